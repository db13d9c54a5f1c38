//! Three playing cards, low, middle and high, whose order says a step from 1 to 6.

use crate::{
    cards::Card,
    rules::{ORDERS, Rules, Sorting},
};

/// For each order, which of low, middle and high lies at each place.
const LAYOUTS: [[u8; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// A way of sorting the 54 playing cards, and a table of orders.
#[derive(Clone)]
pub(crate) struct CardOrder {
    pub(crate) sorting: Sorting,
    /// Each card's place in the order.
    places: [u8; 64],
    /// The card at each place.
    cards: [u8; 64],
    /// The order for each step, and the step for each order.
    table: [usize; 6],
    steps: [u8; 6],
}

impl CardOrder {
    pub(crate) fn new(rules: &Rules) -> Self {
        Self::of(rules.sorting, rules.table)
    }

    /// The same table of orders, with another way of sorting.
    pub(crate) fn with_sorting(&self, sorting: Sorting) -> Self {
        Self::of(sorting, self.table)
    }

    fn of(sorting: Sorting, table: [usize; 6]) -> Self {
        let (places, mut cards, mut steps) = (sorting.places(), [0; 64], [0; 6]);
        (0..64).for_each(|card| cards[usize::from(places[card])] = card as u8);
        (0..6).for_each(|step| steps[table[step]] = step as u8 + 1);
        Self { sorting, places, cards, table, steps }
    }

    #[inline]
    pub(crate) fn place(&self, card: Card) -> u8 {
        self.places[card.0 as usize % 64]
    }

    #[inline]
    pub(crate) fn card(&self, place: u8) -> Card {
        Card(self.cards[usize::from(place % 64)].into())
    }

    /// Takes the lowest card out of a set that has a bit for each place.
    #[inline]
    pub(crate) fn take_lowest(&self, places: &mut u64) -> Card {
        let place = places.trailing_zeros();
        *places &= places.wrapping_sub(1);
        self.card(place as u8)
    }

    /// A set with a bit for each card's place. `None` unless they are distinct cards of the deck.
    #[inline]
    pub(crate) fn held(&self, deck: u64, cards: &[Card]) -> Option<u64> {
        let (mut held, mut is_hand) = (0u64, true);
        for &card in cards {
            let bit = 1 << self.place(card);
            is_hand &= (card.0 < deck) & (held & bit == 0);
            held |= bit;
        }
        is_hand.then_some(held)
    }

    /// Lays the three cards of a set to say a step.
    #[inline]
    pub(crate) fn lay_set(&self, mut places: u64, step: usize) -> [Card; 3] {
        self.lay([(); 3].map(|()| self.take_lowest(&mut places)), step)
    }

    /// Any number of cards, lowest first.
    pub(crate) fn ascending(&self, cards: &[Card]) -> Vec<Card> {
        let mut cards = cards.to_vec();
        cards.sort_by_key(|&card| self.place(card));
        cards
    }

    /// Low, middle and high.
    #[inline]
    pub(crate) fn sorted(&self, cards: [Card; 3]) -> [Card; 3] {
        let [a, b, c] = cards.map(|card| self.place(card));
        let (low, high) = (a.min(b).min(c), a.max(b).max(c));
        [low, a ^ b ^ c ^ low ^ high, high].map(|place| self.card(place))
    }

    /// Lays low, middle and high to say a step.
    #[inline(always)]
    pub(crate) fn lay(&self, sorted: [Card; 3], step: usize) -> [Card; 3] {
        let [a, b, c] = LAYOUTS[self.table[step - 1]];
        [sorted[usize::from(a)], sorted[usize::from(b)], sorted[usize::from(c)]]
    }

    /// Which of [`ORDERS`] these lie in.
    #[inline]
    pub(crate) fn order(&self, laid: [Card; 3]) -> usize {
        let [a, b, c] = laid.map(|card| self.place(card));
        2 * (usize::from(b < a) + usize::from(c < a)) + usize::from(c < b)
    }

    /// The step that these say.
    #[inline]
    pub(crate) fn step(&self, laid: [Card; 3]) -> usize {
        usize::from(self.steps[self.order(laid)])
    }

    /// The order for a step, such as `LMH`.
    pub(crate) fn letters(&self, step: usize) -> &'static str {
        ORDERS[self.table[step - 1]]
    }
}
