//! The two things that every method does: assist and reveal.

use crate::cards::{Card, Orientations, Row};

/// Both partners' roles, as a computer plays them. The caller gives every slice the length that the
/// trick needs, so that playing a hand needn't allocate. Rounds count from 1.
pub(crate) trait Roles {
    /// Fills `laid` with the row and then the hidden cards in ascending order, and returns how the
    /// row's cards lie. Hidden cards that lie in the row are written both there and after it.
    /// Returns `None` unless the hand is of distinct cards of the deck.
    fn assist(&self, hand: &[Card], round: u64, laid: &mut [Card]) -> Option<Orientations>;

    /// Fills `hidden` with the hidden cards in ascending order. Returns `None` unless the row's
    /// faces are distinct cards of the deck, and some hand leads to the row.
    fn reveal(&self, row: Row<'_>, round: u64, hidden: &mut [Card]) -> Option<()>;
}
