//! A hand as the partners split it.

use super::{
    hand::{Card, Cards},
    row::{Laid, Orientations, Seen, UNSEEN},
};

/// A hand as the partners split it: the row of shown cards, and the hidden rest.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Answer {
    /// The row, then the hidden cards.
    pub(crate) cards: Cards,
    /// How many of the cards make the row.
    pub(crate) show: usize,
    pub(crate) orientations: Orientations,
    /// Whether the hidden cards lie face down in the row. If so, `cards` has each of them twice.
    pub(crate) is_hidden_in_row: bool,
}

impl Answer {
    /// An answer whose first `show` cards are the row, and whose other cards are hidden.
    #[inline]
    pub(crate) fn new(cards: Cards, show: usize, orientations: Orientations) -> Self {
        Self { cards, show, orientations, is_hidden_in_row: false }
    }

    /// An answer whose first `show` cards lie face up and straight.
    pub(crate) fn plain(cards: &[Card], show: usize) -> Self {
        Self::new(cards.into(), show, Orientations::PLAIN)
    }

    /// The answer of a row that holds the whole hand, and whose face-down cards are the hidden
    /// ones.
    pub(crate) fn hidden_in(row: Laid<'_>) -> Self {
        let show = row.cards.len();
        let mut cards = Cards::from_slice(row.cards);
        cards.extend(row.face_down());
        cards[show..].sort_unstable();
        Self { cards, show, orientations: row.orientations, is_hidden_in_row: true }
    }

    /// The cards of the row, in the order they are laid down. Any that lie face down are among
    /// them.
    #[inline]
    pub fn shown(&self) -> &[Card] {
        &self.cards[..self.show]
    }

    /// The hidden cards, in deck order.
    #[inline]
    pub fn hidden(&self) -> &[Card] {
        &self.cards[self.show..]
    }

    /// The shown cards, then the hidden ones. If those lie face down in the row, it is just the
    /// row.
    #[inline]
    pub fn cards(&self) -> &[Card] {
        if self.is_hidden_in_row { self.shown() } else { &self.cards }
    }

    /// The row as the magician sees it. Only a [`Routine`](crate::Routine) ever lays a card face
    /// down or turned.
    pub fn seen(&self) -> Vec<Seen> {
        self.laid().row().seen().collect()
    }

    /// The row, and how it lies.
    #[inline]
    pub(crate) fn laid(&self) -> Laid<'_> {
        Laid { cards: self.shown(), orientations: self.orientations }
    }

    /// The row as it lies, then any hidden cards that aren't in it.
    #[inline]
    pub(crate) fn whole(&self) -> Laid<'_> {
        Laid { cards: self.cards(), orientations: self.orientations }
    }
}

// The functions below serve the front ends. They aren't methods, so that they stay out of the
// stable API.

/// An answer's row as it lies, then any hidden cards that aren't in it.
#[inline]
pub fn whole_answer(answer: &Answer) -> Laid<'_> {
    answer.whole()
}

/// The hidden cards that lie apart from the row. That is all of them, or none.
#[inline]
pub fn hidden_apart(answer: &Answer) -> &[Card] {
    &answer.cards()[answer.show..]
}

/// Each known card of an answer once, with the hidden ones last. An assistant who is dealt them in
/// this order hides the same cards, even where the spectator chooses.
pub fn hand_of(answer: &Answer) -> Vec<Card> {
    let hidden = answer.hidden();
    let shown = answer.shown().iter().filter(|&card| *card != UNSEEN && !hidden.contains(card));
    shown.chain(hidden).copied().collect()
}
