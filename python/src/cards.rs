//! Cards and hands as Python objects.

use std::{
    cmp::Ordering,
    hash::{Hash, Hasher},
};

use cheney::{
    Deck, Style,
    unstable::{
        Language, in_language, language_of, playing,
        row::{Laid, Orientation, Orientations, Placed},
        text::{placed_name, write_placed},
    },
};
use pyo3::{
    prelude::*,
    sync::PyOnceLock,
    types::{PyTuple, PyType},
};

use crate::{
    convert::language,
    errors::{raise, refuse},
};

/// A card. `Card("7H")` makes a playing card; a trick makes the cards of its own deck.
///
/// Cards are equal if they have the same name and place in their decks, and sort in deck order.
#[pyclass(module = "cheney", frozen, eq, ord, hash)]
#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card {
    /// The card's place in its deck, from 0.
    #[pyo3(get)]
    index: u64,
    name: String,
    is_playing: bool,
    language: Aside,
}

/// The language that a card is formatted in, which has no part in what it is equal to.
#[derive(Eq)]
struct Aside(Language);

impl PartialEq for Aside {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Ord for Aside {
    fn cmp(&self, _: &Self) -> Ordering {
        Ordering::Equal
    }
}

impl PartialOrd for Aside {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for Aside {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl Card {
    pub fn of(deck: &Deck, card: cheney::Card) -> Self {
        let name = deck.name(card, Style::Short);
        Self {
            index: card.index(),
            name,
            is_playing: deck.is_playing_cards(),
            language: Aside(language_of(deck)),
        }
    }

    /// The pack of 54 in this card's language, and this card in it, if it is a playing card.
    fn playing(&self) -> Option<(Deck, cheney::Card)> {
        let deck = Deck::new(54).ok().filter(|_| self.is_playing)?;
        // In a short pack `index` counts only that pack's cards, so the name says which card it is.
        let card = *deck.read(&self.name).ok()?.first()?;
        Some((in_language(deck, self.language.0), card))
    }

    fn suited(&self) -> Option<cheney::Card> {
        self.playing().map(|(_, card)| card).filter(|&card| playing::suit(card) < 4)
    }
}

#[pymethods]
impl Card {
    #[new]
    #[pyo3(signature = (name, /, *, language = Language::ENGLISH))]
    fn new(name: &str, #[pyo3(from_py_with = language)] language: Language) -> PyResult<Self> {
        let deck = in_language(Deck::new(54).map_err(raise)?, language);
        match deck.read(name).map_err(raise)?[..] {
            [card] => Ok(Self::of(&deck, card)),
            ref cards => Err(refuse(format!("expected 1 card, found {}", cards.len()))),
        }
    }

    /// What pickles call. Stored pickles name it, so it never changes.
    #[staticmethod]
    #[pyo3(signature = (index, name, is_playing, language = Language::ENGLISH))]
    fn _restore(
        index: u64,
        name: String,
        is_playing: bool,
        #[pyo3(from_py_with = language)] language: Language,
    ) -> Self {
        Self { index, name, is_playing, language: Aside(language) }
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let restore = py.get_type::<Self>().getattr("_restore")?;
        (restore, (self.index, &self.name, self.is_playing, self.language.0.code()))
            .into_pyobject(py)
    }

    /// 1 for an ace to 13 for a king; None if it has no rank.
    #[getter]
    fn rank(&self) -> Option<usize> {
        self.suited().map(|card| playing::rank(card) + 1)
    }

    /// "C", "D", "H" or "S"; None if it has no suit.
    #[getter]
    fn suit(&self) -> Option<char> {
        self.suited().and(self.name.chars().next_back())
    }

    /// The number on a numbered card.
    fn __int__(&self) -> PyResult<u64> {
        let help = "has no number; its `index` is its place in the deck";
        self.name.parse().map_err(|_| refuse(format!("the card {} {help}", self.name)))
    }

    fn __str__(&self) -> &str {
        &self.name
    }

    fn __repr__(&self) -> String {
        if self.is_playing {
            format!("Card('{}')", self.name)
        } else {
            format!("<Card {}>", self.name)
        }
    }

    /// A style of the command's (`f"{card:words}"`), or any format that a string takes.
    fn __format__(&self, py: Python<'_>, spec: &str) -> PyResult<String> {
        let style = match spec {
            "short" => Style::Short,
            "ten" => Style::Ten,
            "symbols" => Style::Symbols,
            "words" => Style::Words,
            "glyphs" => Style::Glyphs,
            "spaced" => Style::Spaced,
            _ => {
                return (&self.name)
                    .into_pyobject(py)?
                    .call_method1("__format__", (spec,))?
                    .extract();
            }
        };
        Ok(self.playing().map_or(self.name.clone(), |(deck, card)| deck.name(card, style)))
    }
}

/// Cards as a `cheney.Hand`.
pub fn hand<'py>(
    py: Python<'py>,
    deck: &Deck,
    cards: &[cheney::Card],
) -> PyResult<Bound<'py, PyAny>> {
    static HAND: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    let cards = PyTuple::new(py, cards.iter().map(|&card| Card::of(deck, card)))?;
    HAND.import(py, "cheney._hand", "Hand")?.call1((cards,))
}

/// Cards as a `cheney.Hand` that knows how they lie.
pub fn laid_hand<'py>(py: Python<'py>, deck: &Deck, laid: Laid<'_>) -> PyResult<Bound<'py, PyAny>> {
    if laid.orientations == Orientations::default() {
        return hand(py, deck, laid.cards);
    }
    let cards = laid.placed();
    let line = write_placed(deck, &cards, Style::Short);
    laid_type(py)?.call1((PyTuple::new(py, cards.iter().map(|&card| placed(deck, card)))?, line))
}

/// Whether this is a hand whose cards don't all lie plainly.
pub fn is_laid(cards: &Bound<'_, PyAny>) -> PyResult<bool> {
    Ok(cards.get_type().is(laid_type(cards.py())?))
}

fn laid_type(py: Python<'_>) -> PyResult<&Bound<'_, PyType>> {
    static LAID: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    LAID.import(py, "cheney._hand", "Laid")
}

/// A card to be drawn: its face if that is known, whether it is down, and whether it is turned.
pub fn placed(deck: &Deck, Placed { face, orientation }: Placed) -> (Option<Card>, bool, bool) {
    (face.map(|card| Card::of(deck, card)), orientation.down, orientation.turned)
}

/// A card as a string that reads back. A name with a mark after it is quoted where it needs it.
pub fn seen_name(deck: &Deck, card: Placed) -> String {
    match card.orientation == Orientation::default() {
        true => placed_name(deck, card, Style::Short),
        false => write_placed(deck, &[card], Style::Short),
    }
}
