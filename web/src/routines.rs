//! The built-in routines, and how far a person's rules hold for one.

use cheney::{
    Routine, Rules,
    unstable::routines::{RuleLines, built_in, listed, load},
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
