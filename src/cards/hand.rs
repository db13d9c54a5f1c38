//! A card, and a hand of distinct cards.

use std::ops::Deref;

use smallvec::SmallVec;

use crate::{
    error::{Error, ErrorKind, Result},
    phrase::say,
};

/// Hands up to this size never touch the heap.
const INLINE: usize = 8;

/// A list of cards, which may repeat.
pub(crate) type Cards = SmallVec<[Card; INLINE]>;

/// A buffer of `count` cards, for the caller to overwrite.
#[inline]
pub(crate) fn blank(count: usize) -> Cards {
    if count <= INLINE {
        // Filling the whole inline array takes a few fixed stores, and no loop.
        Cards::from_buf_and_len([Card(0); INLINE], count)
    } else {
        Cards::from_elem(Card(0), count)
    }
}

/// A card, known by its place in a [`Deck`](crate::Deck). Cards compare in deck order.
///
/// The deck makes cards and names them:
///
/// ```
/// use cheney::{Deck, Style};
///
/// let deck = Deck::standard();
/// let card = deck.card(13).unwrap();
/// assert_eq!(deck.write(&[card], Style::Words), "ace of diamonds");
/// assert_eq!(deck.card(52), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(pub(crate) u64);

impl Card {
    /// The card's place in its deck, from 0.
    pub const fn index(self) -> u64 {
        self.0
    }
}

/// Distinct cards, in the order they were given. It dereferences to a slice of them.
///
/// The order matters only to rules with `pair_choice = "first-typed"`, and to a routine in which
/// the spectator chooses the hidden card, which is then the last.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Hand(pub(crate) Cards);

impl Hand {
    /// Collects cards into a hand.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::RepeatedCard`] if two of them are the same.
    ///
    /// ```
    /// use cheney::{Deck, Hand};
    ///
    /// let deck = Deck::standard();
    /// assert!(Hand::new([0, 7, 51].map(|i| deck.card(i).unwrap())).is_ok());
    /// assert!(Hand::new([0, 7, 7].map(|i| deck.card(i).unwrap())).is_err());
    /// ```
    pub fn new(cards: impl IntoIterator<Item = Card>) -> Result<Self> {
        let cards: Cards = cards.into_iter().collect();
        Self::check(&cards)?;
        Ok(Self(cards))
    }

    /// Fails if two of the cards are the same.
    #[inline]
    pub(crate) fn check(cards: &[Card]) -> Result<()> {
        match first_repeat(cards) {
            Some((first, second)) => Err(repeated_card(first, second)),
            None => Ok(()),
        }
    }
}

/// The error for the same card at two positions, which count from 0.
#[cold]
fn repeated_card(first: usize, second: usize) -> Error {
    let message = say!(cards_repeated, first = first + 1, second = second + 1);
    Error::new(ErrorKind::RepeatedCard, message).advise(say!(cards_repeated_advice))
}

impl Deref for Hand {
    type Target = [Card];

    #[inline]
    fn deref(&self) -> &[Card] {
        &self.0
    }
}

/// Finds the first card that repeats an earlier one, and returns the positions of both, in order.
#[inline]
pub(crate) fn first_repeat(cards: &[Card]) -> Option<(usize, usize)> {
    for second in 1..cards.len() {
        for first in 0..second {
            if cards[first] == cards[second] {
                return Some((first, second));
            }
        }
    }
    None
}
