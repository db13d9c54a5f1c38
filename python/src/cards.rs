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
    types::{PyString, PyTuple, PyType},
};

use crate::{
    convert::read_language,
    errors::{library_error, package_error},
};

/// The size of the pack that has every playing card, jokers included.
const FULL_PACK: u64 = 54;
/// How many suits a pack has. The library numbers them from 0 and gives the jokers a higher number,
/// so only a card whose suit is below this has a real rank and suit.
const SUITS: usize = 4;

/// A card. `Card("7H")` makes a playing card; a trick makes the cards of its own deck.
///
/// Cards are equal if they have the same name and place in their decks, and sort in deck order.
#[pyclass(module = "cheney", frozen, eq, ord, hash)]
#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card {
    /// The card's place in its deck, from 0.
    #[pyo3(get)]
    index: u64,
    /// The short name, which is the same in every language.
    name: String,
    /// Whether it is a playing card, and not a number or a name of the user's.
    is_playing: bool,
    language: FormatLanguage,
}

/// The language that a card is formatted in. All values count as equal, so that the language has no
/// part in the comparisons and the hash that `Card` derives.
#[derive(Eq)]
struct FormatLanguage(Language);

impl PartialEq for FormatLanguage {
    /// Always true, so that the same card in two languages is equal.
    fn eq(&self, _other: &Self) -> bool {
        true
    }
}

impl Ord for FormatLanguage {
    /// Always equal, so that the language never decides how cards sort.
    fn cmp(&self, _other: &Self) -> Ordering {
        Ordering::Equal
    }
}

impl PartialOrd for FormatLanguage {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for FormatLanguage {
    /// Adds nothing, since cards that are equal must have the same hash.
    fn hash<H: Hasher>(&self, _hasher: &mut H) {}
}

impl Card {
    /// The Python object for a card of this deck. The library's card is only an index, and the
    /// object doesn't keep the deck, so this copies what the deck knows about the card.
    pub fn of(deck: &Deck, card: cheney::Card) -> Self {
        Self {
            index: card.index(),
            name: deck.name(card, Style::Short),
            is_playing: deck.is_playing_cards(),
            language: FormatLanguage(language_of(deck)),
        }
    }

    /// The full pack in this card's language, and this card in it, or `None` unless it is a playing
    /// card. A `Card` keeps no deck, so this is how it finds its rank and its longer names.
    fn in_full_pack(&self) -> Option<(Deck, cheney::Card)> {
        if !self.is_playing {
            return None;
        }
        let deck = Deck::new(FULL_PACK).ok()?;
        // In a short pack `index` counts only that pack's cards, so the name says which card it is.
        let card = *deck.read(&self.name).ok()?.first()?;
        Some((in_language(deck, self.language.0), card))
    }

    /// This card in the full pack, or `None` if it is a joker or isn't a playing card.
    fn suited(&self) -> Option<cheney::Card> {
        let (_, card) = self.in_full_pack()?;
        if playing::suit(card) < SUITS { Some(card) } else { None }
    }
}

#[pymethods]
impl Card {
    // Python's `Card("7H")`. It reads the name of exactly one playing card, which may be a joker.
    #[new]
    #[pyo3(signature = (name, /, *, language = Language::ENGLISH))]
    fn new(name: &str, #[pyo3(from_py_with = read_language)] language: Language) -> PyResult<Self> {
        let deck = in_language(Deck::new(FULL_PACK).map_err(library_error)?, language);
        match deck.read(name).map_err(library_error)?[..] {
            [card] => Ok(Self::of(&deck, card)),
            ref cards => Err(package_error(format!("expected 1 card, found {}", cards.len()))),
        }
    }

    /// Unpickles a card. Stored pickles name this method, so it never changes.
    #[staticmethod]
    #[pyo3(signature = (index, name, is_playing, language = Language::ENGLISH))]
    fn _restore(
        index: u64,
        name: String,
        is_playing: bool,
        #[pyo3(from_py_with = read_language)] language: Language,
    ) -> Self {
        Self { index, name, is_playing, language: FormatLanguage(language) }
    }

    // Tells `pickle` to rebuild the card by calling `_restore` with these arguments.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let restore = py.get_type::<Self>().getattr("_restore")?;
        let arguments = (self.index, &self.name, self.is_playing, self.language.0.code());
        (restore, arguments).into_pyobject(py)
    }

    /// 1 for an ace to 13 for a king; None if it has no rank.
    #[getter]
    fn rank(&self) -> Option<usize> {
        self.suited().map(|card| playing::rank(card) + 1)
    }

    /// "C", "D", "H" or "S"; None if it has no suit.
    #[getter]
    fn suit(&self) -> Option<char> {
        // A short name ends in its suit's letter.
        if self.suited().is_some() { self.name.chars().next_back() } else { None }
    }

    /// The number on a numbered card.
    fn __int__(&self) -> PyResult<u64> {
        let name = &self.name;
        let Ok(number) = name.parse() else {
            return Err(package_error(format!(
                "the card {name} has no number; its `index` is its place in the deck"
            )));
        };
        Ok(number)
    }

    fn __str__(&self) -> &str {
        &self.name
    }

    // Only a playing card can be made by `Card(name)`, so only its `repr` looks like that call.
    fn __repr__(&self) -> String {
        if self.is_playing {
            format!("Card('{}')", self.name)
        } else {
            format!("<Card {}>", self.name)
        }
    }

    /// A style of the command's (`f"{card:words}"`), or any format that a string takes.
    fn __format__(&self, py: Python<'_>, spec: &str) -> PyResult<String> {
        let Some(style) = style_named(spec) else {
            let name = PyString::new(py, &self.name);
            return name.call_method1("__format__", (spec,))?.extract();
        };
        Ok(match self.in_full_pack() {
            Some((deck, card)) => deck.name(card, style),
            None => self.name.clone(),
        })
    }
}

/// The style that a format spec such as `words` names, or `None` for any other spec.
fn style_named(name: &str) -> Option<Style> {
    match name {
        "short" => Some(Style::Short),
        "ten" => Some(Style::Ten),
        "symbols" => Some(Style::Symbols),
        "words" => Some(Style::Words),
        "glyphs" => Some(Style::Glyphs),
        "spaced" => Some(Style::Spaced),
        _ => None,
    }
}

/// Cards as a `cheney.Hand`.
pub fn to_hand<'py>(
    py: Python<'py>,
    deck: &Deck,
    cards: &[cheney::Card],
) -> PyResult<Bound<'py, PyAny>> {
    static HAND: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    let cards = PyTuple::new(py, cards.iter().map(|&card| Card::of(deck, card)))?;
    HAND.import(py, "cheney._hand", "Hand")?.call1((cards,))
}

/// A row as a `cheney.Hand`. If a card lies face down or turned, the hand is of the subclass
/// `Laid`, which keeps the orientations.
pub fn to_oriented_hand<'py>(
    py: Python<'py>,
    deck: &Deck,
    row: Laid<'_>,
) -> PyResult<Bound<'py, PyAny>> {
    if row.orientations == Orientations::default() {
        return to_hand(py, deck, row.cards);
    }
    let cards = row.placed();
    let tuples = PyTuple::new(py, cards.iter().map(|&card| to_placed_tuple(deck, card)))?;
    let line = write_placed(deck, &cards, Style::Short);
    laid_class(py)?.call1((tuples, line))
}

/// Whether this is a `cheney.Hand` in which some card lies face down or turned.
pub fn has_orientations(cards: &Bound<'_, PyAny>) -> PyResult<bool> {
    Ok(cards.get_type().is(laid_class(cards.py())?))
}

/// The class `cheney._hand.Laid`, which is imported on first use and then kept.
fn laid_class(py: Python<'_>) -> PyResult<&Bound<'_, PyType>> {
    static LAID: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    LAID.import(py, "cheney._hand", "Laid")
}

/// `cheney._draw.Placed`: a card's face if that is known, whether it lies face down, and whether it
/// is turned.
pub type PlacedTuple = (Option<Card>, bool, bool);

/// A card as it lies, in the form that the Python code draws.
pub fn to_placed_tuple(deck: &Deck, Placed { face, orientation }: Placed) -> PlacedTuple {
    (face.map(|card| Card::of(deck, card)), orientation.down, orientation.turned)
}

/// One card as a string for a Python list, which `text::as_line` can turn back into that card. A
/// card that lies face up and straight is its bare name, since `as_line` quotes a whole name where
/// that is needed. It can't do so once a mark such as `:down` follows the name, so any other card
/// is written with its quotes already in place.
pub fn readable_name(deck: &Deck, card: Placed) -> String {
    if card.orientation == Orientation::default() {
        placed_name(deck, card, Style::Short)
    } else {
        write_placed(deck, &[card], Style::Short)
    }
}
