//! Cards in any of Python's forms, as a line for the library to read.

use std::borrow::Cow;

use cheney::{
    Deck, Trick,
    unstable::{
        limits,
        read::join,
        variant::{Layout, variant_of},
    },
};
use pyo3::{
    exceptions::PyTypeError,
    prelude::*,
    types::{PyBytes, PyFrozenSet, PyInt, PyList, PySet, PyString, PyTuple},
};

use crate::{
    cards::{Card, has_orientations},
    errors::package_error,
};

/// The most items that are taken from an iterable, which is twice the largest hand. An endless
/// iterator thus ends in an error about its cards, and doesn't hang.
const MOST_ITEMS: usize = 2 * limits::HAND;

/// What some cards are meant to be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meant {
    /// Cards whose order and orientations needn't be kept.
    Cards,
    /// A hand that ends in the spectator's choice, and so needs an order.
    HandWithChoice,
    /// A row, perhaps with its hidden cards. It needs an order, and keeps its orientations.
    Row,
    /// A row whose order says nothing. It keeps its orientations.
    UnorderedRow,
}

impl Meant {
    /// What a hand is, in this trick's variant.
    pub fn hand_of(trick: &Trick) -> Self {
        if variant_of(trick).spectator_hides() { Self::HandWithChoice } else { Self::Cards }
    }

    /// What a row is, in this trick's variant.
    pub fn row_of(trick: &Trick) -> Self {
        if variant_of(trick).layout() == Layout::Unordered { Self::UnorderedRow } else { Self::Row }
    }
}

/// Turns an argument that holds cards into one line of text, so that the library's reader does all
/// the checking. The argument may be a string, which is left as it is, or one card or number, or an
/// iterable of names, numbers and cards.
pub fn as_line<'a>(
    deck: &Deck,
    cards: &'a Bound<'_, PyAny>,
    meant: Meant,
) -> PyResult<Cow<'a, str>> {
    if let Ok(text) = cards.cast::<PyString>() {
        return Ok(text.to_string_lossy());
    }
    if cards.is_instance_of::<PyBytes>() {
        return Err(PyTypeError::new_err("cards are text, not bytes; decode them first"));
    }
    let is_set = || cards.is_instance_of::<PySet>() || cards.is_instance_of::<PyFrozenSet>();
    if meant == Meant::Row && is_set() {
        return Err(package_error("a set has no order, so it can't be a row; give a list"));
    }
    if meant == Meant::HandWithChoice && is_set() {
        return Err(package_error("a set has no last card for the spectator to keep; give a list"));
    }
    let is_one_card = cards.is_instance_of::<Card>() || cards.is_instance_of::<PyInt>();
    if is_one_card || must_stay_whole(cards, meant)? {
        return Ok(join(deck, &[cards.str()?.to_string()], ",").into());
    }
    Ok(join(deck, &item_names(cards, meant)?, ",").into())
}

/// The `str` of each item of an iterable. A list or a tuple among the items is flattened, since a
/// row and its hidden cards may come as a pair.
fn item_names(items: &Bound<'_, PyAny>, meant: Meant) -> PyResult<Vec<String>> {
    let mut names = Vec::new();
    for item in items.try_iter()?.take(MOST_ITEMS) {
        let item = item?;
        let is_group = item.is_instance_of::<PyList>() || item.is_instance_of::<PyTuple>();
        let is_flattened = is_group && !must_stay_whole(&item, meant)?;
        let members = if is_flattened { item.extract()? } else { vec![item] };
        for member in members {
            names.push(member.str()?.to_string_lossy().into_owned());
        }
    }
    Ok(names)
}

/// Whether this is a row with a face-down or turned card (a `cheney._hand.Laid`). Only the `str` of
/// the whole row has the orientations, so taking its cards one by one would lose them.
fn must_stay_whole(cards: &Bound<'_, PyAny>, meant: Meant) -> PyResult<bool> {
    Ok(matches!(meant, Meant::Row | Meant::UnorderedRow) && has_orientations(cards)?)
}
