//! The two calls.

use crate::cards::{Card, Orientations, Row};

/// Both roles, as a computer plays them. Every slice has the length that the trick gives it, and
/// rounds count from 1.
pub(crate) trait Roles {
    /// Fills `laid` with the row and then the hidden cards ascending, and says how the row lies.
    /// `None` unless the hand is of distinct cards of the deck.
    fn assist(&self, hand: &[Card], round: u64, laid: &mut [Card]) -> Option<Orientations>;

    /// Fills `hidden` with the hidden cards, ascending. `None` unless the faces are of distinct
    /// cards of the deck, and some hand leads to the row.
    fn reveal(&self, row: Row<'_>, round: u64, hidden: &mut [Card]) -> Option<()>;
}
