//! Cards in any of Python's forms, as a line for the library to read.

use cheney::{
    Deck,
    unstable::{limits, read::join},
};
use pyo3::{
    exceptions::PyTypeError,
    prelude::*,
    types::{PyBytes, PyFrozenSet, PyInt, PyList, PySet, PyString, PyTuple},
};

use crate::{
    cards::{Card, is_laid},
    errors::refuse,
};

/// Calls `read` with the cards as one line: a string as it is, or else a card, or any number of
/// names, numbers and cards. A row needs an order, which a set lacks, and keeps how its cards lie.
pub fn with_text<T>(
    deck: &Deck,
    cards: &Bound<'_, PyAny>,
    is_row: bool,
    read: impl FnOnce(&str) -> PyResult<T>,
) -> PyResult<T> {
    if let Ok(text) = cards.cast::<PyString>() {
        return read(&text.to_string_lossy());
    }
    if cards.is_instance_of::<PyBytes>() {
        return Err(PyTypeError::new_err("cards are text, not bytes; decode them first"));
    }
    if is_row && (cards.is_instance_of::<PySet>() || cards.is_instance_of::<PyFrozenSet>()) {
        return Err(refuse("a set has no order, so it can't be a row; give a list"));
    }
    let has_lies = |cards: &Bound<'_, PyAny>| PyResult::Ok(is_row && is_laid(cards)?);
    if cards.is_instance_of::<Card>() || cards.is_instance_of::<PyInt>() || has_lies(cards)? {
        return read(&join(deck, &[cards.str()?.to_string()], ","));
    }
    // An endless iterator ends in a message about the count.
    let mut names = Vec::new();
    for item in cards.try_iter()?.take(2 * limits::HAND) {
        // A row and its hidden cards may come as a pair.
        let item = item?;
        let is_group = item.is_instance_of::<PyList>() || item.is_instance_of::<PyTuple>();
        let group = if is_group && !has_lies(&item)? { item.extract()? } else { vec![item] };
        for card in group {
            names.push(card.str()?.to_string_lossy().into_owned());
        }
    }
    read(&join(deck, &names, ","))
}
