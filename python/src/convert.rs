//! Python's arguments as the library's values.

use std::num::NonZeroU64;

use cheney::{
    Deck, Trick,
    unstable::{Language, Role, in_language},
};
use pyo3::{exceptions::PyTypeError, prelude::*};

use crate::errors::{raise, refuse};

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
    code.extract::<Option<&str>>()?.map_or(Ok(Language::ENGLISH), str::parse).map_err(raise)
}

pub fn round(number: u64) -> PyResult<NonZeroU64> {
    NonZeroU64::new(number).ok_or_else(|| refuse("rounds are whole numbers from 1"))
}

pub fn read_role(role: &str) -> PyResult<Role> {
    let named = [Role::Assistant, Role::Magician].into_iter().find(|each| each.to_string() == role);
    named.ok_or_else(|| refuse("the roles are \"assistant\" and \"magician\""))
}

/// A deck's size or its names, and the other sizes.
pub fn read_trick(
    deck: &Bound<'_, PyAny>,
    hand: usize,
    show: usize,
    first: Option<u64>,
    language: Language,
) -> PyResult<Trick> {
    let deck = match (deck.extract::<Vec<String>>(), first) {
        (Ok(names), None) => Deck::named(names),
        (Ok(_), Some(_)) => return Err(refuse("numbered_from doesn't go with a deck of names")),
        (Err(_), None) => Deck::new(whole(deck)?),
        (Err(_), Some(first)) => Deck::numbered(whole(deck)?, first),
    };
    deck.and_then(|deck| Trick::new(in_language(deck, language), hand, show)).map_err(raise)
}
