//! Cards and answers as Python objects.

use std::{
    cmp::Ordering,
    hash::{Hash, Hasher},
};

use cheney::{
    Deck, Style,
    unstable::{Language, Role, cli, in_language, language_of, playing},
};
use pyo3::{
    prelude::*,
    types::{PyIterator, PyTuple},
};

use crate::convert::{language, refuse};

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
    fn of(deck: &Deck, card: cheney::Card) -> Self {
        let name = deck.name(card, Style::Short);
        Self {
            index: card.index(),
            name,
            is_playing: deck.is_playing_cards(),
            language: Aside(language_of(deck)),
        }
    }

    fn playing(&self) -> Option<(Deck, cheney::Card)> {
        let deck = Deck::new(54).ok().filter(|_| self.is_playing)?;
        deck.card(self.index).map(|card| (in_language(deck, self.language.0), card))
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
        let deck = in_language(Deck::new(54).map_err(refuse)?, language);
        match deck.read(name).map_err(refuse)?[..] {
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
    let cards = PyTuple::new(py, cards.iter().map(|&card| Card::of(deck, card)))?;
    py.import("cheney._hand")?.getattr("Hand")?.call1((cards,))
}

/// A hand as the assistant splits it. As a string it is the command's line.
#[pyclass(module = "cheney", frozen)]
pub struct Answer {
    pub strategy: cheney::Strategy,
    pub answer: cheney::Answer,
}

#[pymethods]
impl Answer {
    /// The shown cards, in order.
    #[getter]
    fn shown<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        hand(py, self.strategy.trick().deck(), self.answer.shown())
    }

    /// The hidden cards, in deck order.
    #[getter]
    fn hidden<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        hand(py, self.strategy.trick().deck(), self.answer.hidden())
    }

    /// The steps, as the assistant or the magician takes them.
    #[pyo3(signature = (role = "assistant"))]
    fn explain(&self, role: &str) -> PyResult<String> {
        Ok(cli::plain_explanation(&self.strategy, &self.answer, read_role(role)?, Style::Short))
    }

    fn __str__(&self) -> String {
        self.strategy.trick().deck().write(self.answer.cards(), Style::Short)
    }

    fn __repr__(&self) -> String {
        let write = |cards| self.strategy.trick().deck().write(cards, Style::Short);
        format!(
            "<Answer: show {}, hide {}>",
            write(self.answer.shown()),
            write(self.answer.hidden())
        )
    }

    /// `shown, hidden = answer`
    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        PyTuple::new(py, [self.shown(py)?, self.hidden(py)?])?.try_iter()
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.answer == other.answer && self.__str__() == other.__str__()
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        self.__str__().into_pyobject(py)?.hash()
    }

    fn _repr_html_<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        py.import("cheney._hand")?
            .getattr("draw")?
            .call1((self.shown(py)?, self.answer.hidden().len()))
    }
}

pub fn read_role(role: &str) -> PyResult<Role> {
    let named = [Role::Assistant, Role::Magician].into_iter().find(|each| each.to_string() == role);
    named.ok_or_else(|| refuse("the roles are \"assistant\" and \"magician\""))
}
