//! The library's errors as Python's, with their advice in Python's terms.

use cheney::{
    Error,
    unstable::advice::{SettingName, Settings, worded},
};
use pyo3::prelude::*;

pyo3::import_exception!(cheney._errors, CheneyError);

/// A `CheneyError` with a message of the package's own.
pub fn package_error(message: impl Into<String>) -> PyErr {
    CheneyError::new_err(message.into())
}

/// A `CheneyError` for an error of the library's. Its advice names keyword arguments where the
/// command's would name flags, and advice about an option that Python lacks is left out.
pub fn library_error(error: Error) -> PyErr {
    package_error(worded(&error, keyword_arguments))
}

/// Words the options that a piece of advice names as keyword arguments, such as `hand=5, show=4`.
/// It is `None` if Python lacks any of them, which tells the library to leave that advice out.
pub fn keyword_arguments(settings: &Settings) -> Option<String> {
    let mut arguments = Vec::new();
    for (key, value) in &settings.0 {
        arguments.push(keyword_argument(*key, value.as_deref())?);
    }
    Some(arguments.join(", "))
}

/// One option as Python source: `hand=5` or `method="suits"`, or just `hand=` if the advice gives
/// no value. It is `None` for an option that Python lacks.
fn keyword_argument(key: SettingName, value: Option<&str>) -> Option<String> {
    let is_string = match key {
        SettingName::SpectatorHides | SettingName::Unordered | SettingName::HiddenInRow => false,
        SettingName::Deck
        | SettingName::Turns
        | SettingName::Hand
        | SettingName::Show
        | SettingName::NumberedFrom
        | SettingName::Round
        | SettingName::Sample => false,
        SettingName::Method
        | SettingName::Routine
        | SettingName::Rules
        | SettingName::Plan
        | SettingName::Language
        | SettingName::Columns => true,
        SettingName::Skip | SettingName::HiddenFirst => return None,
    };
    let keyword = key.name().replace('-', "_");
    Some(match value {
        Some(value) if is_string => format!("{keyword}=\"{value}\""),
        Some(value) => format!("{keyword}={value}"),
        None if key.is_switch() => format!("{keyword}=True"),
        None => format!("{keyword}="),
    })
}
