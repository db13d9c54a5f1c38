//! Python's arguments as the library's values. Most of these functions are named in a
//! `#[pyo3(from_py_with = …)]` attribute, which applies one to an argument.

use std::num::NonZeroU64;

use cheney::{
    Deck, Trick,
    unstable::{
        Language, Role, in_language,
        variant::{Variant, VariantRequest},
    },
};
use pyo3::{exceptions::PyTypeError, prelude::*};

use crate::errors::{library_error, package_error};

/// A whole number that isn't negative. As in Python itself, anything with `__index__` will do.
pub fn read_whole(number: &Bound<'_, PyAny>) -> PyResult<u64> {
    let Ok(integer) = number.call_method0("__index__") else {
        return Err(PyTypeError::new_err(format!("expected a whole number, not {number:?}")));
    };
    match integer.extract() {
        Ok(whole) => Ok(whole),
        Err(_) if integer.lt(0)? => Err(package_error("a number here can't be negative")),
        Err(_) => Err(package_error("a number here must be below 2**64")),
    }
}

/// Like [`read_whole`], for an argument that may be Python's `None`.
pub fn read_whole_or_none(number: &Bound<'_, PyAny>) -> PyResult<Option<u64>> {
    if number.is_none() {
        return Ok(None);
    }
    read_whole(number).map(Some)
}

/// A count. One that is too large for a `usize` becomes the largest, for the library to refuse.
pub fn read_size(number: &Bound<'_, PyAny>) -> PyResult<usize> {
    Ok(read_whole(number)?.try_into().unwrap_or(usize::MAX))
}

/// The language that a code such as `"de"` names. Python's `None` means English.
pub fn read_language(code: &Bound<'_, PyAny>) -> PyResult<Language> {
    match code.extract::<Option<&str>>()? {
        Some(code) => code.parse().map_err(library_error),
        None => Ok(Language::ENGLISH),
    }
}

/// Refuses the round 0, since rounds are counted from 1.
pub fn read_round(number: u64) -> PyResult<NonZeroU64> {
    NonZeroU64::new(number).ok_or_else(|| package_error("rounds are whole numbers from 1"))
}

pub fn read_role(name: &str) -> PyResult<Role> {
    match name {
        "assistant" => Ok(Role::Assistant),
        "magician" => Ok(Role::Magician),
        _ => Err(package_error("the roles are \"assistant\" and \"magician\"")),
    }
}

/// A variant as the Python code passes it on: `spectator_hides`, `turns`, `unordered` and
/// `hidden_in_row`. Stored pickles hold this tuple, so its order never changes.
pub fn read_variant(arguments: &Bound<'_, PyAny>) -> PyResult<Variant> {
    let (spectator_hides, turns, unordered, hidden_in_row) = arguments.extract()?;
    let turns = Some(read_whole(&turns)?);
    let request = VariantRequest { spectator_hides, turns, unordered, hidden_in_row };
    request.variant().map_err(library_error)
}

/// The trick that the arguments of `cheney.Trick` describe, with its cards named in `language`. See
/// [`read_deck`] for `deck` and `numbered_from`.
pub fn read_trick(
    deck: &Bound<'_, PyAny>,
    hand: usize,
    show: usize,
    numbered_from: Option<u64>,
    language: Language,
) -> PyResult<Trick> {
    let deck = in_language(read_deck(deck, numbered_from)?, language);
    Trick::new(deck, hand, show).map_err(library_error)
}

/// A deck from a list of its cards' names, or from its size. With a size, `numbered_from` makes it
/// a deck of numbers that starts at that one.
fn read_deck(size_or_names: &Bound<'_, PyAny>, numbered_from: Option<u64>) -> PyResult<Deck> {
    if let Ok(names) = size_or_names.extract::<Vec<String>>() {
        if numbered_from.is_some() {
            return Err(package_error("numbered_from doesn't go with a deck of names"));
        }
        return Deck::named(names).map_err(library_error);
    }
    let size = read_whole(size_or_names)?;
    let deck = match numbered_from {
        Some(first) => Deck::numbered(size, first),
        None => Deck::new(size),
    };
    deck.map_err(library_error)
}
