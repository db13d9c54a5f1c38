//! The built-in routines, and how far a person's rules hold for one.

use cheney::{
    Routine, Rules,
    unstable::{
        differences,
        routines::{built_in, listed, load, routine_info},
    },
};
use serde::Serialize;
use tsify::Tsify;

use crate::fault::Result;

/// A built-in routine, as a menu shows it.
#[derive(Serialize, Tsify)]
pub struct Listed {
    name: &'static str,
    about: String,
    /// What it offers, if it is one of the few that a newcomer is shown.
    offer: Option<String>,
}

/// The built-in routines, easiest first.
pub fn routines() -> Result<Vec<Listed>> {
    let routines = listed().into_iter();
    Ok(routines
        .map(|each| Listed {
            name: each.name,
            about: each.description().to_string(),
            offer: each.offer().map(|offer| offer.to_string()),
        })
        .collect())
}

/// Loads a built-in routine, and applies those of a person's rules that mean something to it. The
/// others are dropped, since a person's rules stay set as they move among routines.
pub fn load_built_in(name: &str, rules: Option<&Rules>) -> Result<Routine> {
    let file = built_in(name)?.file;
    // The routine is first loaded with its own rules, to learn which keys it follows.
    let routine = load(file, None)?;
    let Some(rules) = rules else { return Ok(routine) };
    let followed: Rules = RuleLines::new(rules, &routine).followed.join("\n").parse()?;
    Ok(load(file, Some(&followed))?)
}

/// The lines of a rules file that differ from the default rules, divided by whether a routine
/// follows them.
#[derive(Default)]
pub struct RuleLines {
    /// The lines that the routine follows.
    pub followed: Vec<String>,
    /// The lines that mean nothing to the routine.
    pub unused: Vec<String>,
}

impl RuleLines {
    /// Writes a `key = value` line for each rule that isn't the default, and puts it in one list or
    /// the other.
    pub fn new(rules: &Rules, routine: &Routine) -> Self {
        let followed_keys = routine_info(routine).rule_keys;
        let mut lines = Self::default();
        for (key, value) in differences(rules, &Rules::default()) {
            let line = format!("{key} = {value}");
            if followed_keys.contains(&key) {
                lines.followed.push(line);
            } else {
                lines.unused.push(line);
            }
        }
        lines
    }
}
