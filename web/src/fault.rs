//! Bad input, in the page's terms.

use cheney::unstable::advice::{Key, Settings, advised, worded};
use serde::Serialize;
use tsify::Tsify;

use crate::setting::Setting;

pub type Result<T> = std::result::Result<T, Fault>;

/// A message for the person.
#[derive(Serialize, Tsify)]
pub struct Fault {
    pub error: String,
    /// The name of the library's `ErrorKind`, such as `RepeatedCard`, if the library refused.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    kind: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[tsify(optional)]
    fixes: Vec<Fix>,
}

/// A change of setting that a message advises, for a button to make.
#[derive(Serialize, Tsify)]
struct Fix {
    label: String,
    change: Setting,
}

impl From<String> for Fault {
    fn from(error: String) -> Self {
        Self { error, kind: None, fixes: Vec::new() }
    }
}

impl From<serde_json::Error> for Fault {
    fn from(error: serde_json::Error) -> Self {
        error.to_string().into()
    }
}

impl From<cheney::Error> for Fault {
    fn from(error: cheney::Error) -> Self {
        let (mut text, mut fixes) = (worded(&error, words), Vec::new());
        for (words, change) in advised(&error).filter_map(|each| words(each).zip(change(each))) {
            // A setting in brackets repeats what its sentence has just said.
            text = text.replace(&format!(" ({words})"), "");
            fixes.push(Fix { label: format!("Play with {words}"), change });
        }
        Self { error: text, kind: Some(format!("{:?}", error.kind())), fixes }
    }
}

/// `None` for settings that the page doesn't have.
fn words(settings: &Settings) -> Option<String> {
    let each = settings.0.iter().map(|(key, value)| match (key, value) {
        (Key::Deck, Some(size)) => Some(format!("a deck of {size}")),
        (Key::Hand, Some(size)) => Some(format!("a hand of {size}")),
        (Key::Show, Some(count)) => Some(format!("{count} shown")),
        (Key::NumberedFrom, Some(first)) => Some(format!("a deck numbered from {first}")),
        (Key::NumberedFrom, None) => Some("a numbered deck".into()),
        (Key::Routine, Some(name)) => Some(format!("the routine {name}")),
        (Key::Method, Some(name)) => Some(format!("the {name} method")),
        // The advice that names a plan also quotes the command that finds one.
        (Key::Plan, Some(_)) => Some("that plan to the command that plays".into()),
        _ => None,
    });
    Some(each.collect::<Option<Vec<_>>>()?.join(" and "))
}

fn change(settings: &Settings) -> Option<Setting> {
    let mut change = Setting::default();
    for (key, value) in &settings.0 {
        let field = match key {
            Key::Routine => &mut change.routine,
            Key::Deck => &mut change.deck,
            Key::Hand => &mut change.hand,
            Key::Show => &mut change.show,
            Key::NumberedFrom => &mut change.from,
            Key::Method => &mut change.method,
            _ => return None,
        };
        *field = Some(value.clone()?);
    }
    Some(change)
}
