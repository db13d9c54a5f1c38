//! Numbers for hands and their subsets, so that a matching can be kept in arrays.
//!
//! Sets of one size are numbered from 0 in colexicographic order, which compares their highest
//! cards first. This is the combinatorial number system: the set a < b < c < … has the number
//! C(a, 1) + C(b, 2) + C(c, 3) + …. The pairs begin {0, 1}, {0, 2}, {1, 2}, {0, 3}, {1, 3}, and the
//! last of those has the number C(1, 1) + C(3, 2) = 4.

use num_bigint::BigUint;

use crate::{
    cards::{Card, Cards},
    limits,
    trick::{
        Size,
        count::{binomial, factorial},
    },
};

/// The largest hand that the tables allow for. A table is needed only for a hand of at most half
/// the deck, and even 14 cards from a deck of 28 make too many hands.
pub(crate) const MOST_HAND: usize = 15;

/// The largest deck that the tables allow for. It has more pairs than the limit on hands.
const MOST_DECK: u64 = 10_000;

/// Numbers the sets of cards of a trick that is small enough for a table.
pub(crate) struct ColexNumbering {
    pub(crate) size: Size,
    /// C(card, count) at `[card][count]`.
    binomials: Vec<[u32; MOST_HAND + 1]>,
    /// Every way to choose the shown cards from a sorted hand, in ascending order. Each is a mask
    /// with a bit for each place in the hand, and the lowest card has the lowest bit.
    pub(crate) choices: Vec<u16>,
    capacity: u32,
}

impl ColexNumbering {
    /// Builds the tables for a trick. Returns `None` if the hands, or the sets of any smaller size,
    /// are too many for a matching.
    pub(crate) fn new(size: Size) -> Option<Self> {
        Self::with_ways(size, &factorial(size.show))
    }

    /// Like [`Self::new`], for a variant in which a subset can be laid in this many ways.
    pub(crate) fn with_ways(size: Size, ways: &BigUint) -> Option<Self> {
        let fits = |count| binomial(size.deck, count) <= limits::MATCHING_HANDS.into();
        if size.hand > MOST_HAND || size.deck > MOST_DECK || !(1..=size.hand).all(fits) {
            return None;
        }
        let mut binomials = vec![[0; MOST_HAND + 1]; size.deck as usize + 1];
        binomials[0][0] = 1;
        for card in 1..binomials.len() {
            binomials[card][0] = 1;
            for count in 1..=size.hand {
                binomials[card][count] =
                    binomials[card - 1][count - 1] + binomials[card - 1][count];
            }
        }
        let choices = (0..1u16 << size.hand).filter(|mask| mask.count_ones() as usize == size.show);
        let capacity = ways.try_into().unwrap_or(u32::MAX);
        Some(Self { size, binomials, choices: choices.collect(), capacity })
    }

    pub(crate) fn hand_count(&self) -> usize {
        self.binomials[self.size.deck as usize][self.size.hand] as usize
    }

    /// How many sets of cards could be shown.
    pub(crate) fn subset_count(&self) -> usize {
        self.binomials[self.size.deck as usize][self.size.show] as usize
    }

    /// How many hands may show the same subset, which is the number of ways to lay it.
    pub(crate) fn capacity(&self) -> u32 {
        self.capacity
    }

    /// The number of the subset that one of the [`choices`](Self::choices) picks from an ascending
    /// hand.
    #[inline]
    pub(crate) fn subset(&self, hand: &[Card], mut choice: u16) -> u32 {
        let mut number = 0;
        let mut count = 0;
        while choice != 0 {
            count += 1;
            let card = hand[choice.trailing_zeros() as usize];
            // The `%` changes nothing, but spares a bounds check.
            number += self.binomials[card.0 as usize][count % (MOST_HAND + 1)];
            // This clears the lowest set bit.
            choice &= choice - 1;
        }
        number
    }

    /// The number of a set of cards.
    pub(crate) fn number(&self, ascending: &[Card]) -> u32 {
        let every_card = (1 << ascending.len()) - 1;
        self.subset(ascending, every_card)
    }

    /// Fills `cards` with the set of that size which has this number, in ascending order.
    #[inline]
    pub(crate) fn fill(&self, mut number: u32, cards: &mut [Card]) {
        // From the top, each card is the highest whose term fits in what is left of the number.
        let mut card = self.size.deck as usize;
        for count in (1..=cards.len()).rev() {
            card -= 1;
            while self.binomials[card][count] > number {
                card -= 1;
            }
            number -= self.binomials[card][count];
            cards[count - 1] = Card(card as u64);
        }
    }

    /// Calls `visit` with each hand, as ascending cards, in the order of the hands' numbers. Stops
    /// and returns `None` as soon as `visit` does.
    #[inline]
    pub(crate) fn each_hand(&self, mut visit: impl FnMut(&[Card]) -> Option<()>) -> Option<()> {
        let mut buffer: Cards = (0..self.size.hand as u64).map(Card).collect();
        let hand = &mut buffer[..];
        for _ in 0..self.hand_count() {
            visit(hand)?;
            // Raise the lowest card that has room above it, and send the cards below it to the
            // bottom.
            let mut place = 0;
            while place + 1 < hand.len() && hand[place].0 + 1 == hand[place + 1].0 {
                hand[place] = Card(place as u64);
                place += 1;
            }
            hand[place].0 += 1;
        }
        Some(())
    }
}
