//! Kleber's rule, which is the ladder with one hidden card.
//!
//! Number the cards from 0, and say that the hand has m of them.
//!
//! 1. The assistant divides the hand's sum by m. The remainder is the **place** of the card to
//!    hide: how many cards of the hand are lower than it.
//! 2. Numbering the deck again without the shown cards takes that place off the hidden card's
//!    number. So the shown cards and this **renumbered** card add up to a multiple of m.
//! 3. The magician can thus get the renumbered card's remainder, on division by m, from the shown
//!    cards' sum. The row's order says the quotient.
//!
//! For example, 17, 38, 62, 116 and 120 add up to 353, which leaves 3, so 116 is hidden. It is
//! renumbered 113 = 22 × 5 + 3, so the assistant lays order number 22. The shown cards add up to
//! 237, which is 3 short of a multiple of 5.

use super::{
    rungs::Ladder,
    small::{self, return_if_small_hand},
};
use crate::{
    cards::{Card, Orientations, Row},
    interface::Roles,
    parts::{general::General, rung::card_sum},
};

/// Plays small hands from tables, and any others by the ladder. Both give the same rows.
pub(super) struct Kleber {
    pub(super) ladder: General<Ladder>,
}

impl Roles for Kleber {
    /// Fills `laid` with the row and then the hidden card. The macro returns the fast path's answer
    /// for a hand of three to six cards, so only other sizes reach the ladder.
    fn assist(&self, hand: &[Card], round: u64, laid: &mut [Card]) -> Option<Orientations> {
        return_if_small_hand!(hand.len(), small::assist(self.ladder.size.deck, hand, laid));
        self.ladder.assist(hand, round, laid)
    }

    /// Finds the hidden card from the row, by the fast path if the hand is small, as in `assist`.
    fn reveal(&self, row: Row<'_>, round: u64, hidden: &mut [Card]) -> Option<()> {
        let cards = row.plain()?;
        return_if_small_hand!(cards.len() + 1, small::reveal(self.ladder.size.deck, cards, hidden));
        self.ladder.reveal(row, round, hidden)
    }
}

/// The numbers that a person works out in a round, for lessons, drills and diagnoses.
#[derive(Clone, Copy)]
pub(super) struct Arithmetic {
    pub(super) hand_size: u64,
    pub(super) shown_sum: u128,
    pub(super) hand_sum: u128,
    /// How many shown cards are lower than the hidden one.
    pub(super) place: u64,
    /// The hidden card's number in the deck without the shown cards.
    pub(super) renumbered: u64,
    /// `renumbered` divided by the hand's size, which is the number of the order to lay.
    pub(super) order: u64,
    /// What that division leaves.
    pub(super) remainder: u64,
}

impl Arithmetic {
    /// Works out the numbers for a row and a hidden card, whether or not the rule would hide that
    /// card or lay that row. So a diagnosis can also work back from a wrong answer.
    pub(super) fn new(row: &[Card], hidden: Card) -> Self {
        let hand_size = row.len() as u64 + 1;
        let shown_sum: u128 = card_sum(row);
        let place = row.iter().filter(|&&card| card < hidden).count() as u64;
        let renumbered = hidden.0 - place;
        Self {
            hand_size,
            shown_sum,
            hand_sum: shown_sum + u128::from(hidden.0),
            place,
            renumbered,
            order: renumbered / hand_size,
            remainder: renumbered % hand_size,
        }
    }
}
