//! What the reader says about text that it passed over.

use std::fmt;

use crate::advice::{Settings, SettingsPhrase};

/// Something that the user should hear, though nothing was refused. It displays in the command's
/// words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    text: SettingsPhrase,
    advice: Option<SettingsPhrase>,
}

impl Note {
    pub(super) fn new(text: SettingsPhrase) -> Self {
        Self { text, advice: None }
    }

    /// Adds what the user can do about it. It is kept apart from the text, so that a front end
    /// without the setting that it names can leave it out.
    pub(super) fn advise(self, advice: SettingsPhrase) -> Self {
        Self { advice: Some(advice), ..self }
    }

    /// The note in a front end's own terms. `word` answers `None` for settings that the front end
    /// doesn't have, and advice that names those is left out.
    pub fn worded(&self, word: impl Fn(&Settings) -> Option<String>) -> String {
        let mut statements = vec![self.text.clone()];
        if let Some(advice) = &self.advice
            && advice.items().all(|settings| word(settings).is_some())
        {
            statements.push(advice.clone());
        }
        SettingsPhrase::statements(statements).worded(|settings| word(settings).unwrap_or_default())
    }
}

impl fmt::Display for Note {
    /// Words each setting as the command's flag.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(|settings| Some(settings.flags())))
    }
}
