//! Routine files, and the list of those that are built in.

use std::str::FromStr;

use super::roles::Routine;
use crate::{
    error::{Error, ErrorKind, Result},
    interface::{BuiltIn, MethodEntry, Recipe},
    methods::METHODS,
    rules::{
        self, Rules,
        toml::{Table, fault, parse, unknown_key, whole_number},
    },
    text::{nearest, quoted},
};

const VERSION: u64 = 1;
const KEYS: [&str; 3] = ["version", "method", "rules"];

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
    /// A line on what it is like.
    pub about: &'static str,
    /// Its routine file.
    pub file: &'static str,
}

/// The built-in routines, easiest first.
pub fn listed() -> Vec<Listed> {
    let mut all: Vec<&BuiltIn> = METHODS.iter().flat_map(|method| method.routines).collect();
    all.sort_by_key(|routine| routine.level);
    let about =
        |file: &'static str| file.lines().next().unwrap_or_default().trim_start_matches("# ");
    all.into_iter()
        .map(|&BuiltIn { name, file, .. }| Listed { name, about: about(file), file })
        .collect()
}

/// The built-in routine with this name, in any letter case.
pub fn built_in(name: &str) -> Result<Listed> {
    listed().into_iter().find(|routine| routine.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
        let help = match nearest(&name.to_lowercase(), Routine::names()) {
            Some(near) => format!("did you mean `{near}`?"),
            None => format!("the routines are {}", Vec::from_iter(Routine::names()).join(", ")),
        };
        let message = format!("there is no routine {}", quoted(name));
        Error::new(ErrorKind::InvalidRoutine, message).advise(help)
    })
}

/// Reads a routine file, with these rules in the place of its own.
pub fn load(text: &str, rules: Option<&Rules>) -> Result<Routine> {
    let routine = parse(text, "routine", "method = \"suits\"", |table| read(table, rules));
    let name =
        listed().into_iter().find(|routine| routine.file == text).map(|routine| routine.name);
    let of_routine = |error: Error| match error.kind() {
        ErrorKind::InvalidRules => error.of_kind(ErrorKind::InvalidRoutine),
        _ => error,
    };
    routine.map(|routine| Routine { name, has_marks: true, ..routine }).map_err(of_routine)
}

fn read(table: &Table, rules: Option<&Rules>) -> Result<Routine> {
    check_version(table)?;
    let method = method(table)?;
    let keys = [&KEYS[..], method.keys].concat();
    if let Some(key) = table.keys().find(|key| !keys.contains(&&**key.get_ref())) {
        let error = unknown_key(key.get_ref(), key.span(), &keys);
        return Err(match rules::file::KEYS.contains(&&**key.get_ref()) {
            true => error.advise_instead("put it under a line `[rules]`"),
            false => error.within(format!("under the method `{}`", method.name)),
        });
    }
    let own = table.get("rules").map(|value| {
        match (value.get_ref().as_table(), value.get_ref().as_str()) {
            (Some(table), _) => rules::file::read(table),
            (_, Some(name)) => Rules::preset(name).map_err(|error| error.at(value.span())),
            _ => Err(fault(value.span(), "`rules` must be a table, `[rules]`, or a preset's name")),
        }
    });
    let own = own.transpose()?.unwrap_or_default();
    let recipe = Recipe { table, rules: rules.cloned().unwrap_or(own) };
    let (trick, scheme) = (method.make)(&recipe)?;
    require_followed(&recipe.rules, scheme.rules().map_or(&[], |(_, keys)| keys))?;
    Ok(Routine::of(&trick, method.name, scheme))
}

fn check_version(table: &Table) -> Result<()> {
    match table.get("version").map(|value| (whole_number(value), value.span())) {
        Some((Some(VERSION), _)) => Ok(()),
        Some((Some(2..), span)) => {
            Err(fault(span, "this routine file is from a later release").advise("upgrade cheney"))
        }
        other => {
            let span = other.map_or(0..0, |(_, span)| span);
            Err(fault(span, format!("a routine file starts with `version = {VERSION}`")))
        }
    }
}

fn method(table: &Table) -> Result<&'static MethodEntry> {
    let value = table.get("method");
    let name = value.and_then(|value| value.get_ref().as_str()).unwrap_or_default().trim();
    METHODS.iter().find(|method| method.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
        let names: Vec<_> = METHODS.iter().map(|method| format!("\"{}\"", method.name)).collect();
        let message = format!("`method` must be one of {}", names.join(", "));
        fault(value.map_or(0..0, |value| value.span()), message)
    })
}

/// Refuses a setting that differs from `classic` and isn't one of these keys.
pub(crate) fn require_followed(rules: &Rules, keys: &[&str]) -> Result<()> {
    let mut changed = rules.differences_from(&Rules::default()).into_iter();
    let Some((key, value)) = changed.find(|(key, _)| !keys.contains(key)) else { return Ok(()) };
    let help = match keys {
        [] => "it has no rules to agree on".to_owned(),
        keys => format!("its rules can set {}", keys.join(", ")),
    };
    let message = format!("`{key} = {value}` means nothing to this routine");
    Err(Error::new(ErrorKind::InvalidRules, message).advise(help))
}
