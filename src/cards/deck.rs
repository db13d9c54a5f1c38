//! Decks: how many cards there are, and what is printed on them.

use std::sync::Arc;

use super::{Card, Language, names::Names};
use crate::{
    error::{Error, ErrorKind, Result},
    limits,
    phrase::say,
};

/// The cards that hands are drawn from, lowest first, and their names.
///
/// ```
/// use cheney::{Deck, Style};
///
/// let deck = Deck::named(["Mercury", "Venus", "Earth", "Mars"])?;
/// let cards = deck.read("mars, venus")?;
/// assert_eq!(deck.write(&cards, Style::Short), "Mars,Venus");
/// # Ok::<(), cheney::Error>(())
/// ```
#[derive(Clone, Debug, Eq)]
pub struct Deck {
    size: u64,
    pub(crate) faces: Faces,
    /// For a short pack, which lacks some playing cards, a bit for each of the 54 that it has.
    /// For any other deck this is 0.
    ///
    /// A short pack numbers its cards from 0 without gaps, so a card's index tells its rank and
    /// suit only after [`Deck::in_whole_pack`].
    pub(crate) pack: u64,
    /// The language that playing cards are read and written in, and that lessons are given in.
    pub(crate) language: Language,
}

impl PartialEq for Deck {
    /// Ignores the language, because playing cards are the same cards in any language.
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.faces == other.faces && self.pack == other.pack
    }
}

/// What is printed on the cards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Faces {
    Playing,
    Numbered { first: u64 },
    Named(Arc<Names>),
}

impl Deck {
    /// The 52 playing cards: clubs, diamonds, hearts and spades, each from ace to king.
    pub const fn standard() -> Self {
        Self { size: 52, faces: Faces::Playing, pack: 0, language: Language::ENGLISH }
    }

    /// Playing cards for 52, with one or two jokers on top for 53 and 54; for any other size,
    /// cards numbered from 1.
    ///
    /// # Errors
    ///
    /// As for [`Deck::numbered`].
    pub fn new(size: u64) -> Result<Self> {
        match size {
            52..=54 => Self::checked(size, Faces::Playing),
            _ => Self::numbered(size, 1),
        }
    }

    /// Cards numbered from `first`.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::InvalidDeck`] for fewer than 2 cards or a `first` other than 0 and 1;
    /// [`ErrorKind::TooLarge`] for more than 10<sup>18</sup>.
    pub fn numbered(size: u64, first: u64) -> Result<Self> {
        if first > 1 {
            let message = say!(cards_deck_first_number, first);
            return Err(Error::new(ErrorKind::InvalidDeck, message));
        }
        Self::checked(size, Faces::Numbered { first })
    }

    /// Cards with these names, lowest first. Space around a name is dropped.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::InvalidDeck`] if there are fewer than two names, two match (ignoring case,
    /// spacing and Unicode normal form), or one is empty, is `?`, starts with `#` or holds a
    /// control character. [`ErrorKind::TooLarge`] for over 1,000,000 names, or one of over 200
    /// characters.
    pub fn named<S: AsRef<str>>(names: impl IntoIterator<Item = S>) -> Result<Self> {
        let mut checked_names = Names::default();
        for name in names {
            checked_names.push(name.as_ref())?;
        }
        Self::of_names(checked_names)
    }

    /// A deck of some of the 54 playing cards, in their usual order. Bit n of `pack` is set if the
    /// deck has card n of the whole pack. Fails for fewer than two cards.
    pub(crate) fn of_pack(pack: u64) -> Result<Self> {
        let deck = Self::checked(pack.count_ones().into(), Faces::Playing)?;
        // The first 52, 53 or 54 cards are an ordinary deck, and must compare equal to one.
        let is_ordinary = deck.size >= 52 && pack + 1 == 1 << deck.size;
        if is_ordinary { Ok(deck) } else { Ok(Self { pack, ..deck }) }
    }

    /// Converts a playing card of this deck to the same card of the whole pack of 54.
    #[inline]
    pub(crate) fn in_whole_pack(&self, card: Card) -> Card {
        if self.pack == 0 {
            return card;
        }
        // Card n is the nth set bit, so clear the lowest set bit n times.
        let mut bits = self.pack;
        for _ in 0..card.0.min(64) {
            bits &= bits.wrapping_sub(1);
        }
        Card(bits.trailing_zeros().into())
    }

    /// Converts a card of the whole pack to the same card of this deck, or `None` if this deck
    /// lacks it. This is the inverse of [`Deck::in_whole_pack`].
    #[inline]
    pub(crate) fn own(&self, card: Card) -> Option<Card> {
        if self.pack == 0 {
            return self.card(card.0);
        }
        let is_in_pack = card.0 < 64 && self.pack >> card.0 & 1 == 1;
        if !is_in_pack {
            return None;
        }
        let lower_cards = self.pack & ((1 << card.0) - 1);
        Some(Card(lower_cards.count_ones().into()))
    }

    /// For a deck of playing cards, a bit for each card of the whole pack that it has.
    #[inline]
    pub(crate) fn playing_cards_as_bits(&self) -> u64 {
        if self.pack == 0 { (1 << self.size) - 1 } else { self.pack }
    }

    /// All 54 playing cards, in this deck's language. The reader parses a short pack's cards with
    /// it, so that it can name a card that the short pack lacks.
    pub(crate) fn whole_pack(&self) -> Self {
        Self { size: 54, language: self.language, ..Self::standard() }
    }

    /// Like [`Deck::named`], for a caller that has added the names one by one, so as to say where
    /// in its file a bad one is.
    pub(crate) fn of_names(names: Names) -> Result<Self> {
        Self::checked(names.len() as u64, Faces::Named(Arc::new(names)))
    }

    /// Makes a deck, unless its size is out of range.
    fn checked(size: u64, faces: Faces) -> Result<Self> {
        if size < 2 {
            return Err(Error::new(ErrorKind::InvalidDeck, say!(cards_deck_too_small, size)));
        }
        if size > limits::DECK {
            return Err(Error::new(ErrorKind::TooLarge, say!(cards_deck_too_large)));
        }
        Ok(Self { size, faces, pack: 0, language: Language::ENGLISH })
    }

    /// How many cards there are.
    #[inline]
    pub const fn size(&self) -> u64 {
        self.size
    }

    /// The card at this place, from 0, if the deck is that large.
    #[inline]
    pub const fn card(&self, index: u64) -> Option<Card> {
        if index < self.size { Some(Card(index)) } else { None }
    }

    /// Whether these are playing cards, with or without jokers.
    pub fn is_playing_cards(&self) -> bool {
        matches!(self.faces, Faces::Playing)
    }
}

/// The same deck, whose playing cards are read and written in this language. This and the functions
/// below are not methods, so that they stay out of the stable API.
pub fn in_language(deck: Deck, language: Language) -> Deck {
    Deck { language, ..deck }
}

/// The language that a deck's playing cards are read and written in.
pub fn language_of(deck: &Deck) -> Language {
    deck.language
}

/// A playing card of this deck, as a card of the pack of 54, which has a rank and a suit.
/// `None` if the deck is not of playing cards, or lacks the card.
pub fn playing_card(deck: &Deck, card: Card) -> Option<Card> {
    if deck.is_playing_cards() && card.0 < deck.size {
        Some(deck.in_whole_pack(card))
    } else {
        None
    }
}
