//! The settings that a message names. The command words one as a flag, Python as an argument, and
//! the page as a button.

use std::fmt::{self, Display};

use crate::phrase::{Argument, Phrase, say};

/// Something that a user can set. Each is the command's flag of that name. It has nothing to do
/// with the key card of a row.
#[allow(missing_docs)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SettingName {
    Deck,
    Hand,
    Show,
    NumberedFrom,
    SpectatorHides,
    Turns,
    Unordered,
    HiddenInRow,
    Method,
    Routine,
    Rules,
    Plan,
    Language,
    Round,
    Sample,
    Skip,
    HiddenFirst,
    Columns,
}

impl SettingName {
    /// Its name, in lower case with hyphens.
    pub fn name(self) -> &'static str {
        match self {
            Self::Deck => "deck",
            Self::Hand => "hand",
            Self::Show => "show",
            Self::NumberedFrom => "numbered-from",
            Self::SpectatorHides => "spectator-hides",
            Self::Turns => "turns",
            Self::Unordered => "unordered",
            Self::HiddenInRow => "hidden-in-row",
            Self::Method => "method",
            Self::Routine => "routine",
            Self::Rules => "rules",
            Self::Plan => "plan",
            Self::Language => "language",
            Self::Round => "round",
            Self::Sample => "sample",
            Self::Skip => "skip",
            Self::HiddenFirst => "hidden-first",
            Self::Columns => "columns",
        }
    }

    /// Whether it is only ever on or off, and so takes no value.
    pub fn is_switch(self) -> bool {
        matches!(self, Self::SpectatorHides | Self::Unordered | Self::HiddenInRow)
    }

    /// This key with a value, for a message to name. `SettingName::Deck.is(124)` is `--deck 124` to the
    /// command.
    pub(crate) fn is(self, value: impl Display) -> Settings {
        Settings(Vec::new()).and(self, value)
    }
}

/// Keys that go together, each with the value that is meant, if one is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings(pub Vec<(SettingName, Option<String>)>);

impl Settings {
    /// Adds another key with its value, as in `SettingName::Hand.is(5).and(SettingName::Show, 4)`.
    pub(crate) fn and(mut self, key: SettingName, value: impl Display) -> Self {
        self.0.push((key, Some(value.to_string())));
        self
    }

    /// These settings in brackets, after words that have just said the same: "a deck of up to 124
    /// (--deck 124)". A front end that shows a button for them leaves the aside out.
    pub(crate) fn into_aside(self) -> SettingsPhrase {
        say!(aside, settings = self)
    }

    /// As the command's flags: `--hand 5 --show 4`.
    pub fn flags(&self) -> String {
        let flags = self.0.iter().map(|(key, value)| match value {
            Some(value) => format!("--{} {value}", key.name()),
            None => format!("--{}", key.name()),
        });
        flags.collect::<Vec<_>>().join(" ")
    }
}

/// A sentence that may name settings.
pub type SettingsPhrase = Phrase<Settings>;

impl From<Settings> for SettingsPhrase {
    /// A phrase that holds just these settings.
    fn from(settings: Settings) -> Self {
        Self::item(settings)
    }
}

impl From<SettingName> for SettingsPhrase {
    /// Names the setting without a value, as `--rules` does.
    fn from(key: SettingName) -> Self {
        Self::item(Settings(vec![(key, None)]))
    }
}

impl From<Settings> for Argument<Settings> {
    /// Lets settings be an argument of `say!`.
    fn from(settings: Settings) -> Self {
        Self::Phrase(settings.into())
    }
}

impl From<SettingName> for Argument<Settings> {
    /// Lets a key without a value be an argument of `say!`.
    fn from(key: SettingName) -> Self {
        Self::Phrase(key.into())
    }
}

impl Display for SettingsPhrase {
    /// In English, with the settings as the command's flags.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.worded(Settings::flags))
    }
}
