//! Giving rows to the hands that a codebook lacks, or proving that they can't all have one.
//!
//! A [`Flow`] first chooses which cards each of those hands shows. Only if all of them are placed
//! is the codebook changed: each hand then takes the first order of its cards that is still free.
//!
//! A hand that is given as a `u32` is its number in lexicographic order. [`crate::parts::order`]
//! explains the numbers of a row's orders.

use super::{
    book::{Codebook, FILLED_IN, Line},
    flow::{Bottleneck, Flow},
};
use crate::{
    cards::{Card, Cards, Hand, blank},
    parts::{card_set::SortedCards, order},
};

/// The orders of ten cards. A codebook has fewer hands, so a row with so many never needs a search.
const LONG_ROW_ORDERS: u32 = 3_628_800;

/// Hands that have fewer free rows between them than they have members.
#[derive(Clone, Debug)]
pub struct Shortage {
    /// The hands, none of which has a line.
    pub hands: Vec<Hand>,
    /// The rows that they can lay, and that no line has.
    pub free: Vec<Vec<Card>>,
    /// The lines that have all the other rows that they can lay.
    pub taken: Vec<Line>,
}

impl Codebook {
    /// Adds a line for each missing hand, and changes none. If that can't be done, it adds none.
    pub fn finish(&mut self) -> Result<(), Shortage> {
        let missing = Vec::from_iter(self.missing_numbers());
        let ways = self.trick.variant.ways(self.trick.hand(), self.trick.show());
        let Ok(orders @ ..LONG_ROW_ORDERS) = u32::try_from(ways) else {
            self.finish_long_rows(missing);
            return Ok(());
        };

        let mut flow = Flow::new(self, orders);
        let mut unplaced = Vec::new();
        for hand in missing {
            if !flow.place(hand) {
                unplaced.push(hand);
            }
        }
        if !unplaced.is_empty() {
            return Err(self.shortage(&flow, unplaced));
        }
        for (cards, hands) in flow.into_groups() {
            // Each hand goes on from the order that the one before it took.
            let mut order_numbers = 0..;
            for hand in hands {
                self.claim_first_free(hand, &cards, &mut order_numbers);
            }
        }
        Ok(())
    }

    /// Finishes a codebook whose rows have so many orders that a free one is certain. Each missing
    /// hand shows its lowest cards. It tries their orders from its own number on, so that hands
    /// with the same lowest cards seldom try the same order.
    fn finish_long_rows(&mut self, missing: Vec<u32>) {
        let show = self.trick.show();
        for hand in missing {
            let mut order_numbers = (hand..).map(|number| number % LONG_ROW_ORDERS);
            self.claim_first_free(hand, &self.hand(hand)[..show], &mut order_numbers);
        }
    }

    /// Gives a hand the first of these orders of some ascending cards that no line has.
    fn claim_first_free(
        &mut self,
        hand: u32,
        cards: &[Card],
        order_numbers: &mut impl Iterator<Item = u32>,
    ) {
        for number in order_numbers {
            let owner = self.claim_row(hand, &arranged(cards, number), FILLED_IN);
            if owner.is_none() {
                return;
            }
        }
    }

    /// The proof that some hands can't all be placed, with every row that they could lay.
    fn shortage(&self, flow: &Flow<'_>, unplaced: Vec<u32>) -> Shortage {
        let Bottleneck { mut hands, subsets } = flow.small_bottleneck(unplaced);
        let mut free = Vec::new();
        let mut taken = Vec::new();
        for subset in subsets {
            let cards = flow.cards(subset);
            for number in 0..flow.orders {
                let row = arranged(&cards, number);
                match self.line_for_row(&row) {
                    Some(line) => taken.push(line),
                    None => free.push(row.to_vec()),
                }
            }
        }
        hands.sort_unstable();
        free.sort_unstable();
        taken.sort_unstable_by_key(|line| line.number);
        Shortage { hands: hands.into_iter().map(|hand| self.hand(hand)).collect(), free, taken }
    }
}

/// Some ascending cards, in the order that has this number.
fn arranged(ascending: &[Card], order_number: u32) -> Cards {
    let mut cards = Cards::from_slice(ascending);
    let mut row = blank(ascending.len());
    order::arrange(&SortedCards::from_ascending(&mut cards), u64::from(order_number), &mut row);
    row
}
