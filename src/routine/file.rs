//! Routine files, and the list of those that are built in.

use std::str::FromStr;

use super::roles::Routine;
use crate::{
    advice::SettingsPhrase,
    error::{Error, ErrorKind, Result},
    interface::{BuiltIn, MethodEntry, RoutineFile},
    methods::METHODS,
    phrase::{Choice, say},
    rules::{
        self, Rules,
        toml::{FileKind, Table, error_at, parse, unknown_key, whole_number},
    },
    text::{nearest, quoted},
};

/// The version of the file format.
const VERSION: u64 = 1;
/// The keys that every routine file may have. Each method adds its own.
const COMMON_KEYS: [&str; 3] = ["version", "method", "rules"];

impl Routine {
    /// The names of the built-in routines, easiest first.
    pub fn names() -> impl Iterator<Item = &'static str> {
        listed().into_iter().map(|routine| routine.name)
    }

    /// The built-in routine with this name, in any letter case.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::InvalidRoutine`] if it isn't one of [`Routine::names`].
    pub fn named(name: &str) -> Result<Self> {
        load(built_in(name)?.file, None)
    }
}

impl FromStr for Routine {
    type Err = Error;

    /// Reads a routine file, and proves that it works for every hand.
    fn from_str(text: &str) -> Result<Self> {
        load(text, None)
    }
}

/// A built-in routine, as a list shows it.
#[derive(Clone, Copy, Debug)]
pub struct Listed {
    /// Its name.
    pub name: &'static str,
    /// Its routine file.
    pub file: &'static str,
}

impl Listed {
    /// A line on what the routine is like.
    pub fn description(&self) -> SettingsPhrase {
        say!(routine_description, name = Choice(self.name))
    }

    /// What the routine offers a performer, if it is one of the few that a newcomer is shown.
    pub fn offer(&self) -> Option<SettingsPhrase> {
        match self.name {
            "classic" => Some(say!(routine_offer_classic)),
            "jokers" => Some(say!(routine_offer_jokers)),
            "four-card" => Some(say!(routine_offer_four_card)),
            "any-card" => Some(say!(routine_offer_any_card)),
            _ => None,
        }
    }
}

/// The built-in routines, easiest first.
pub fn listed() -> Vec<Listed> {
    let mut routines: Vec<&BuiltIn> = METHODS.iter().flat_map(|method| method.routines).collect();
    routines.sort_by_key(|routine| routine.difficulty);
    routines.into_iter().map(|&BuiltIn { name, file, .. }| Listed { name, file }).collect()
}

/// The built-in routine with this name, in any letter case.
pub fn built_in(name: &str) -> Result<Listed> {
    let found = listed().into_iter().find(|routine| routine.name.eq_ignore_ascii_case(name));
    found.ok_or_else(|| unknown_routine(name))
}

/// The error for a name that no built-in routine has. It suggests a near name, or else lists them
/// all.
fn unknown_routine(name: &str) -> Error {
    let advice = match nearest(&name.to_lowercase(), Routine::names()) {
        Some(near) => say!(routine_did_you_mean, name = near),
        None => say!(routine_names, names = Vec::from_iter(Routine::names()).join(", ")),
    };
    Error::new(ErrorKind::InvalidRoutine, say!(routine_unknown, name = quoted(name))).advise(advice)
}

/// Reads a routine file. If `rules` are given, they replace the file's own.
pub fn load(text: &str, rules: Option<&Rules>) -> Result<Routine> {
    let routine = parse(text, FileKind::Routine, |table| read(table, rules));
    let routine = routine.map_err(as_routine_error)?;
    // An unchanged copy of a built-in routine's file is that routine.
    let original = listed().into_iter().find(|built_in| built_in.file == text);
    Ok(Routine { name: original.map(|built_in| built_in.name), has_marks: true, ..routine })
}

/// Changes an error of kind `InvalidRules` to `InvalidRoutine`. Routine files are read by code that
/// rules files share, and which gives its errors the first kind.
fn as_routine_error(error: Error) -> Error {
    if error.kind() == ErrorKind::InvalidRules {
        error.of_kind(ErrorKind::InvalidRoutine)
    } else {
        error
    }
}

/// Makes the routine that a parsed file describes. The keys that all files have are read here, and
/// the method that the file names reads the rest. `other_rules` replace the file's own.
fn read(table: &Table, other_rules: Option<&Rules>) -> Result<Routine> {
    check_version(table)?;
    let method = read_method(table)?;
    check_keys(table, method)?;
    // The file's own rules must be valid, even if they are replaced.
    let own_rules = read_rules(table)?;
    let routine_file = RoutineFile { table, rules: other_rules.cloned().unwrap_or(own_rules) };
    let (trick, scheme) = (method.make)(&routine_file)?;
    let followed_keys = scheme.rules().map_or(&[][..], |(_, keys)| keys);
    check_rules_are_followed(&routine_file.rules, followed_keys)?;
    Ok(Routine::of(&trick, method.name, scheme))
}

/// Fails unless the file gives the version that this release reads. A later version has an error of
/// its own, since the file may be right and the program too old.
fn check_version(table: &Table) -> Result<()> {
    let value = table.get("version");
    let span = value.map_or(0..0, |value| value.span());
    match value.and_then(whole_number) {
        Some(VERSION) => Ok(()),
        Some(version) if version > VERSION => {
            Err(error_at(span, say!(routine_file_too_new))
                .advise(say!(routine_file_too_new_advice)))
        }
        _ => Err(error_at(span, say!(routine_file_needs_version, version = VERSION))),
    }
}

/// The method that the file's key `method` names, in any letter case.
fn read_method(table: &Table) -> Result<&'static MethodEntry> {
    let value = table.get("method");
    let name = value.and_then(|value| value.get_ref().as_str()).unwrap_or_default().trim();
    if let Some(method) = METHODS.iter().find(|method| method.name.eq_ignore_ascii_case(name)) {
        return Ok(method);
    }
    let names: Vec<String> = METHODS.iter().map(|method| format!("\"{}\"", method.name)).collect();
    let span = value.map_or(0..0, |value| value.span());
    Err(error_at(span, say!(routine_file_unknown_method, names = names.join(", "))))
}

/// Fails if the file has a key that its method doesn't take.
fn check_keys(table: &Table, method: &MethodEntry) -> Result<()> {
    let allowed = [&COMMON_KEYS[..], method.keys].concat();
    for key in table.keys() {
        let name: &str = key.get_ref();
        if allowed.contains(&name) {
            continue;
        }
        let error = unknown_key(name, key.span(), &allowed);
        if rules::file::KEYS.contains(&name) {
            return Err(error.advise_instead(say!(routine_file_move_key_to_rules)));
        }
        return Err(error.within(say!(routine_file_under_method, method = method.name)));
    }
    Ok(())
}

/// The file's own rules: a table, the name of a preset, or the default if it gives none.
fn read_rules(table: &Table) -> Result<Rules> {
    let Some(value) = table.get("rules") else { return Ok(Rules::default()) };
    if let Some(rules_table) = value.get_ref().as_table() {
        rules::file::read(rules_table)
    } else if let Some(name) = value.get_ref().as_str() {
        Rules::preset(name).map_err(|error| error.at(value.span()))
    } else {
        Err(error_at(value.span(), say!(routine_file_bad_rules)))
    }
}

/// Fails if the rules differ from the default in a key that the routine would ignore.
fn check_rules_are_followed(rules: &Rules, followed_keys: &[&str]) -> Result<()> {
    let mut changes = rules.differences_from(&Rules::default()).into_iter();
    let Some((key, value)) = changes.find(|(key, _)| !followed_keys.contains(key)) else {
        return Ok(());
    };
    let advice = if followed_keys.is_empty() {
        say!(routine_has_no_rules)
    } else {
        say!(routine_rule_keys, keys = followed_keys.join(", "))
    };
    Err(Error::new(ErrorKind::InvalidRules, say!(routine_ignores_rule, key, value)).advise(advice))
}
