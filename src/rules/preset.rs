//! The rules that are built in.

use super::Rules;
use crate::{
    advice::SettingsPhrase,
    error::{Error, ErrorKind, Result},
    phrase::{Choice, say},
    text::{nearest, quoted},
};

/// Each preset's name and file. A file's first comment says who plays by the preset, in the same
/// words as the catalogue's message `preset_description`.
const PRESETS: [(&str, &str); 6] = [
    ("classic", include_str!("presets/classic.toml")),
    ("classroom", include_str!("presets/classroom.toml")),
    ("mit", include_str!("presets/mit.toml")),
    ("rotating", include_str!("presets/rotating.toml")),
    ("checkio", include_str!("presets/checkio.toml")),
    ("poj2200", include_str!("presets/poj2200.toml")),
];

impl Rules {
    /// The names of the built-in rules.
    pub fn presets() -> impl Iterator<Item = &'static str> {
        PRESETS.into_iter().map(|(name, _)| name)
    }

    /// The built-in rules with this name, in any letter case.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::InvalidRules`] if it isn't one of [`Rules::presets`].
    pub fn preset(name: &str) -> Result<Self> {
        match find(name) {
            Some((_, file)) => file.parse(),
            None => Err(unknown_preset(name)),
        }
    }
}

/// The name and the file of the preset with this name, in any letter case.
fn find(name: &str) -> Option<(&'static str, &'static str)> {
    PRESETS.into_iter().find(|(preset, _)| preset.eq_ignore_ascii_case(name))
}

/// The error for a name that no preset has. It suggests a near name, or else lists them all.
fn unknown_preset(name: &str) -> Error {
    let advice = match nearest(&name.to_lowercase(), Rules::presets()) {
        Some(near) => say!(preset_did_you_mean, name = near),
        None => say!(preset_names, names = Vec::from_iter(Rules::presets()).join(", ")),
    };
    Error::new(ErrorKind::InvalidRules, say!(preset_unknown, name = quoted(name))).advise(advice)
}

/// The name of the preset that these rules are, if any.
pub fn preset_name(rules: &Rules) -> Option<&'static str> {
    Rules::presets().find(|name| Rules::preset(name).as_ref() == Ok(rules))
}

/// A line on who plays by the preset with this name.
pub fn preset_description(name: &str) -> Option<SettingsPhrase> {
    let (name, _) = find(name)?;
    Some(say!(preset_description, name = Choice(name)))
}

/// Whether a preset is that of a programming contest, which a performer has no use for.
pub fn is_contest_preset(name: &str) -> bool {
    matches!(name, "checkio" | "poj2200")
}
