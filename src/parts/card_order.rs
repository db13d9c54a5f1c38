//! Sorting playing cards, and saying a step from 1 to 6 by the order of three of them.
//!
//! A card's **place** is its index, from 0, when the whole pack is sorted as the rules say. Of any
//! three cards, one is then low, one middle and one high. They can lie in six **orders**, and the
//! rules' table gives each order a step. By the classic rules, 7H 6D 8S lie middle, low, high,
//! which is step 3.
//!
//! A set of cards is a `u64` with a bit for each card's place, so its lowest bit is its lowest
//! card.

use crate::{
    cards::Card,
    lesson::CardPhrase,
    rules::{ORDERS, Rules, Sorting},
    wording::order_letters,
};

/// For each of [`ORDERS`], the card at each position: 0 for low, 1 for middle and 2 for high.
const LAYOUTS: [[u8; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// A way of sorting the 54 playing cards, and a table of orders.
///
/// The arrays of cards and places have 64 entries and are indexed modulo 64, so that a look-up
/// needs no bounds check. From the jokers up, a card's place is its own number.
#[derive(Clone)]
pub(crate) struct CardOrder {
    pub(crate) sorting: Sorting,
    /// Each card's place.
    places: [u8; 64],
    /// The card at each place.
    cards: [u8; 64],
    /// For steps 1 to 6, the index in [`ORDERS`].
    order_of_step: [usize; 6],
    /// For each of [`ORDERS`], its step.
    step_of_order: [u8; 6],
}

impl CardOrder {
    pub(crate) fn new(rules: &Rules) -> Self {
        Self::from_parts(rules.sorting, rules.table)
    }

    /// The same table of orders, with another way of sorting. Diagnoses use it to see whether a
    /// person sorted the cards that way.
    pub(crate) fn with_sorting(&self, sorting: Sorting) -> Self {
        Self::from_parts(sorting, self.order_of_step)
    }

    /// Builds the look-up tables in both directions: between cards and places, and between steps
    /// and orders.
    fn from_parts(sorting: Sorting, order_of_step: [usize; 6]) -> Self {
        let places = sorting.places();
        let mut cards = [0; 64];
        for (card, place) in (0..).zip(places) {
            cards[usize::from(place)] = card;
        }
        let mut step_of_order = [0; 6];
        for (step, order) in (1..).zip(order_of_step) {
            step_of_order[order] = step;
        }
        Self { sorting, places, cards, order_of_step, step_of_order }
    }

    /// A card's place in the sorting order.
    #[inline]
    pub(crate) fn place(&self, card: Card) -> u8 {
        self.places[card.0 as usize % 64]
    }

    /// The card at a place in the sorting order.
    #[inline]
    pub(crate) fn card(&self, place: u8) -> Card {
        Card(self.cards[usize::from(place % 64)].into())
    }

    /// Takes the lowest card out of a set. An empty set gives an arbitrary card, and stays empty.
    #[inline]
    pub(crate) fn take_lowest(&self, set: &mut u64) -> Card {
        let place = set.trailing_zeros();
        *set &= set.wrapping_sub(1);
        self.card(place as u8)
    }

    /// The set of these cards. Returns `None` unless they are distinct cards of the deck.
    #[inline]
    pub(crate) fn held(&self, deck_size: u64, cards: &[Card]) -> Option<u64> {
        let mut set = 0u64;
        let mut is_valid = true;
        for &card in cards {
            let bit = 1 << self.place(card);
            // There is no early return, and `&` is not `&&`, so that the loop has no branches.
            is_valid &= (card.0 < deck_size) & (set & bit == 0);
            set |= bit;
        }
        is_valid.then_some(set)
    }

    /// Lays the three cards of a set to say a step.
    #[inline]
    pub(crate) fn lay_set(&self, mut set: u64, step: usize) -> [Card; 3] {
        let low = self.take_lowest(&mut set);
        let middle = self.take_lowest(&mut set);
        let high = self.take_lowest(&mut set);
        self.lay([low, middle, high], step)
    }

    /// Sorts any number of cards, lowest first.
    pub(crate) fn ascending(&self, cards: &[Card]) -> Vec<Card> {
        let mut cards = cards.to_vec();
        cards.sort_by_key(|&card| self.place(card));
        cards
    }

    /// Sorts three cards, lowest first, without a branch.
    #[inline]
    pub(crate) fn sorted(&self, cards: [Card; 3]) -> [Card; 3] {
        let [a, b, c] = cards.map(|card| self.place(card));
        let low = a.min(b).min(c);
        let high = a.max(b).max(c);
        // The lowest and the highest place each come twice here and cancel, leaving the middle one.
        let middle = a ^ b ^ c ^ low ^ high;
        [low, middle, high].map(|place| self.card(place))
    }

    /// Lays three cards, given lowest first, to say a step.
    #[inline(always)]
    pub(crate) fn lay(&self, sorted: [Card; 3], step: usize) -> [Card; 3] {
        let [a, b, c] = LAYOUTS[self.order_of_step[step - 1]];
        [sorted[usize::from(a)], sorted[usize::from(b)], sorted[usize::from(c)]]
    }

    /// The index in [`ORDERS`] of the order that three cards lie in.
    #[inline]
    pub(crate) fn order(&self, laid: [Card; 3]) -> usize {
        let [a, b, c] = laid.map(|card| self.place(card));
        // The orders are listed in twos: those that start low, then middle, then high. In each two,
        // the order whose last cards rise comes first.
        2 * (usize::from(b < a) + usize::from(c < a)) + usize::from(c < b)
    }

    /// The step that the order of three cards says.
    #[inline]
    pub(crate) fn step(&self, laid: [Card; 3]) -> usize {
        usize::from(self.step_of_order[self.order(laid)])
    }

    /// The order that says a step, as letters for low, middle and high, such as `LMH`.
    pub(crate) fn letters(&self, step: usize) -> CardPhrase {
        order_letters(ORDERS[self.order_of_step[step - 1]])
    }
}
