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

#[derive(Serialize, Tsify)]
pub struct Listed {
    name: &'static str,
    about: &'static str,
}

/// Easiest first.
pub fn routines() -> Result<Vec<Listed>> {
    Ok(listed().into_iter().map(|each| Listed { name: each.name, about: each.about }).collect())
}

/// A built-in routine, by as much of these rules as it has keys for.
pub fn named(name: &str, rules: Option<&Rules>) -> Result<Routine> {
    let file = built_in(name)?.file;
    let routine = load(file, None)?;
    let Some(rules) = rules else { return Ok(routine) };
    let [followed, _] = divide(rules, &routine);
    Ok(load(file, Some(&followed.join("\n").parse()?))?)
}

/// The lines of these rules that differ from `classic`: those that the routine follows, and those
/// that mean nothing to it.
pub fn divide(rules: &Rules, routine: &Routine) -> [Vec<String>; 2] {
    let keys = routine_info(routine).rule_keys;
    let changed = differences(rules, &Rules::default()).into_iter();
    let (followed, unused): (Vec<_>, _) = changed.partition(|(key, _)| keys.contains(key));
    [followed, unused]
        .map(|lines| lines.iter().map(|(key, value)| format!("{key} = {value}")).collect())
}
