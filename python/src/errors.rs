//! The library's errors as Python's, with their advice in Python's terms.

use cheney::{
    Error,
    unstable::advice::{Key, Settings, worded},
};
use pyo3::prelude::*;

pyo3::import_exception!(cheney._errors, CheneyError);

/// An error of the package's own.
pub fn refuse(message: impl Into<String>) -> PyErr {
    CheneyError::new_err(message.into())
}

/// An error of the library's.
pub fn raise(error: Error) -> PyErr {
    refuse(worded(&error, arguments))
}

/// Settings as keyword arguments, `hand=5, show=4`, if Python has them all.
pub fn arguments(settings: &Settings) -> Option<String> {
    let argument = |(key, value): &(Key, Option<String>)| {
        let quote = match key {
            Key::Deck | Key::Hand | Key::Show | Key::NumberedFrom | Key::Round | Key::Sample => "",
            Key::Method | Key::Routine | Key::Rules | Key::Plan | Key::Language | Key::Columns => {
                "\""
            }
            Key::Skip | Key::HiddenFirst => return None,
        };
        let value = value.as_ref().map(|value| format!("{quote}{value}{quote}"));
        Some(format!("{}={}", key.name().replace('-', "_"), value.unwrap_or_default()))
    };
    Some(settings.0.iter().map(argument).collect::<Option<Vec<_>>>()?.join(", "))
}
