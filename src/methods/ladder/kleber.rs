//! Kleber's rule: the ladder with one hidden card.

use super::{
    rungs::Ladder,
    small::{self, by_hand_size},
};
use crate::{
    cards::{Card, Orientations, Row},
    interface::Roles,
    parts::general::General,
};

pub(super) struct Kleber(pub(super) General<Ladder>);

impl Roles for Kleber {
    fn assist(&self, hand: &[Card], round: u64, laid: &mut [Card]) -> Option<Orientations> {
        by_hand_size!(hand.len(), small::assist(self.0.size.deck, hand, laid));
        self.0.assist(hand, round, laid)
    }

    fn reveal(&self, row: Row<'_>, round: u64, hidden: &mut [Card]) -> Option<()> {
        let cards = row.plain()?;
        by_hand_size!(cards.len() + 1, small::reveal(self.0.size.deck, cards, hidden));
        self.0.reveal(row, round, hidden)
    }
}

/// The rule as people do it, on cards numbered from 0. The hidden card's number in the deck without
/// the shown cards is `order` × the hand's size + `remainder`.
#[derive(Clone, Copy)]
pub(super) struct Mental {
    /// The hand's size.
    pub(super) size: u64,
    pub(super) shown_sum: u128,
    /// The sum of the whole hand.
    pub(super) sum: u128,
    /// How many shown cards are below the hidden one.
    pub(super) below: u64,
    pub(super) renumbered: u64,
    pub(super) order: u64,
    pub(super) remainder: u64,
}

impl Mental {
    pub(super) fn new(row: &[Card], hidden: Card) -> Self {
        let (size, shown_sum) = (row.len() as u64 + 1, row.iter().map(|c| u128::from(c.0)).sum());
        let below = row.iter().filter(|&&card| card < hidden).count() as u64;
        let (renumbered, sum) = (hidden.0 - below, shown_sum + u128::from(hidden.0));
        let (order, remainder) = (renumbered / size, renumbered % size);
        Self { size, shown_sum, sum, below, renumbered, order, remainder }
    }
}
