//! The error that a call returns to the page.

use cheney::unstable::{
    advice::{SettingName, Settings, advised},
    page_wording::{Refusal, button_label, error_text},
};
use serde::Serialize;
use tsify::Tsify;

use crate::setting::{ON, Setting};

pub type Result<T> = std::result::Result<T, Fault>;

/// Why a call failed, as a message for the person.
#[derive(Serialize, Tsify)]
pub struct Fault {
    error: String,
    /// The name of the library's `ErrorKind`, such as `RepeatedCard`, if the library refused.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    kind: Option<String>,
    /// The buttons to show with the message, one for each change of setting that it advises.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[tsify(optional)]
    fixes: Vec<Fix>,
}

impl Fault {
    /// A finished message, with no kind and no buttons.
    pub fn plain(message: String) -> Self {
        Self { error: message, kind: None, fixes: Vec::new() }
    }
}

/// A `Refusal` is an error that this crate finds for itself, such as a field that isn't a number.
/// The library holds its wording, in `page_wording`.
impl From<Refusal<'_>> for Fault {
    fn from(refusal: Refusal<'_>) -> Self {
        Self::plain(refusal.to_string())
    }
}

/// Bad JSON is the page's bug and not the person's mistake, so serde's own message will do.
impl From<serde_json::Error> for Fault {
    fn from(error: serde_json::Error) -> Self {
        Self::plain(error.to_string())
    }
}

/// Words an error of the library's in the page's terms, and turns its advice into buttons.
impl From<cheney::Error> for Fault {
    fn from(error: cheney::Error) -> Self {
        Self {
            error: error_text(&error),
            kind: Some(format!("{:?}", error.kind())),
            fixes: advised(&error).filter_map(Fix::new).collect(),
        }
    }
}

/// A change of setting that a message advises, for a button to make.
#[derive(Serialize, Tsify)]
struct Fix {
    /// The text on the button.
    label: String,
    /// The new values. Only the fields that the advice names are set.
    change: Setting,
}

impl Fix {
    /// The button for one piece of advice, such as to use a hand of 6 and show 5. `advised` lists
    /// the options that the advice names, each with the value to give it. The result is `None` if
    /// the page lacks one of those options, or if the advice gives it no value.
    fn new(advised: &Settings) -> Option<Self> {
        let mut change = Setting::default();
        for (key, value) in &advised.0 {
            let field = match key {
                SettingName::Routine => &mut change.routine,
                SettingName::Deck => &mut change.deck,
                SettingName::Hand => &mut change.hand,
                SettingName::Show => &mut change.show,
                SettingName::NumberedFrom => &mut change.from,
                SettingName::Method => &mut change.method,
                SettingName::SpectatorHides => &mut change.spectator_hides,
                SettingName::Turns => &mut change.turns,
                SettingName::Unordered => &mut change.unordered,
                SettingName::HiddenInRow => &mut change.hidden_in_row,
                _ => return None,
            };
            *field = Some(if key.is_switch() { ON.into() } else { value.clone()? });
        }
        Some(Self { label: button_label(advised)?, change })
    }
}
