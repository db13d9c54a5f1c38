//! Python's values as the library's, and its errors as Python's.

use std::num::NonZeroU64;

use cheney::{
    Deck,
    unstable::{Language, read::join},
};
use pyo3::{
    exceptions::PyTypeError,
    prelude::*,
    types::{PyBytes, PyFrozenSet, PyInt, PyList, PySet, PyString, PyTuple},
};

use crate::cards::Card;

pyo3::import_exception!(cheney._errors, CheneyError);

pub fn refuse(message: impl ToString) -> PyErr {
    CheneyError::new_err(message.to_string())
}

/// A whole number that isn't negative.
pub fn whole(number: &Bound<'_, PyAny>) -> PyResult<u64> {
    let number = number
        .call_method0("__index__")
        .map_err(|_| PyTypeError::new_err(format!("expected a whole number, not {number:?}")))?;
    match number.extract() {
        Ok(number) => Ok(number),
        Err(_) if number.lt(0)? => Err(refuse("a number here can't be negative")),
        Err(_) => Err(refuse("a number here must be below 2**64")),
    }
}

pub fn maybe_whole(number: &Bound<'_, PyAny>) -> PyResult<Option<u64>> {
    (!number.is_none()).then(|| whole(number)).transpose()
}

pub fn size(number: &Bound<'_, PyAny>) -> PyResult<usize> {
    Ok(whole(number)?.try_into().unwrap_or(usize::MAX))
}

pub fn language(code: &Bound<'_, PyAny>) -> PyResult<Language> {
    code.extract::<Option<&str>>()?.map_or(Ok(Language::ENGLISH), str::parse).map_err(refuse)
}

pub fn round(number: u64) -> PyResult<NonZeroU64> {
    NonZeroU64::new(number).ok_or_else(|| refuse("rounds are whole numbers from 1"))
}

/// Calls `read` with the cards as one line: a string as it is, or else a card, or any number of
/// names, numbers and cards. A set has no order, so it won't do where that matters.
pub fn with_text<T>(
    deck: &Deck,
    cards: &Bound<'_, PyAny>,
    is_ordered: bool,
    read: impl FnOnce(&str) -> PyResult<T>,
) -> PyResult<T> {
    if let Ok(text) = cards.cast::<PyString>() {
        return read(&text.to_string_lossy());
    }
    if cards.is_instance_of::<PyBytes>() {
        return Err(PyTypeError::new_err("cards are text, not bytes; decode them first"));
    }
    if is_ordered && (cards.is_instance_of::<PySet>() || cards.is_instance_of::<PyFrozenSet>()) {
        return Err(refuse("a set has no order, so it can't be a row; give a list"));
    }
    if cards.is_instance_of::<Card>() || cards.is_instance_of::<PyInt>() {
        return read(&join(deck, &[cards.str()?.to_string()], ","));
    }
    // An endless iterator ends in a message about the count.
    let (mut names, most) = (Vec::new(), 2 * cheney::unstable::limits::HAND);
    for item in cards.try_iter()?.take(most) {
        // A row and its hidden cards may come as a pair.
        let item = item?;
        let is_group = item.is_instance_of::<PyList>() || item.is_instance_of::<PyTuple>();
        let group = if is_group { item.extract()? } else { vec![item] };
        for card in group {
            names.push(card.str()?.to_string_lossy().into_owned());
        }
    }
    read(&join(deck, &names, ","))
}
