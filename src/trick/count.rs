//! Exact counting, and listing sets of cards in order.

use num_bigint::BigUint;
use num_traits::One;

use crate::cards::{Card, Cards};

/// n (n − 1) … (n − k + 1), for k ≤ n. This is how many rows of k cards a deck of n has.
pub(crate) fn falling_factorial(n: u64, k: usize) -> BigUint {
    (0..k as u64).map(|i| n - i).product()
}

pub(crate) fn factorial(k: usize) -> BigUint {
    falling_factorial(k as u64, k)
}

/// C(n, k). This is how many hands of k cards a deck of n has.
pub(crate) fn binomial(n: u64, k: usize) -> BigUint {
    let Some(complement) = n.checked_sub(k as u64) else { return BigUint::ZERO };
    // C(n, k) = C(n, n − k), so take the shorter product. Each division is exact, because it gives
    // C(n, i + 1).
    let mut ways = BigUint::one();
    for i in 0..complement.min(k as u64) {
        ways = ways * (n - i) / (i + 1);
    }
    ways
}

/// Binary search for the least number in `low..high` that passes a test, or `high` if none does.
/// Every number above one that passes must pass too.
pub(crate) fn first_passing(mut low: u64, mut high: u64, passes: impl Fn(u64) -> bool) -> u64 {
    while low < high {
        let middle = low + (high - low) / 2;
        if passes(middle) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    low
}

/// The set of `size` cards with this index, from 0, when all are listed lexicographically. It lets
/// `verify` start in the middle of the list.
///
/// Mirror each card, so that card c becomes `deck` − 1 − c. If the mirrored cards are
/// a > b > … > z, then C(a, size) + C(b, size − 1) + … + C(z, 1) sets come later in the list. This
/// is the combinatorial number system, and each term is the largest that fits.
///
/// For example, 5 cards make 10 pairs, so 5 pairs come after the one with index 4. Since
/// 5 = C(3, 2) + C(2, 1), the mirrored cards are 3 and 2, and the pair is {1, 2}.
pub(crate) fn nth_set(deck: u64, size: usize, index: &BigUint) -> Cards {
    let mut later_sets = binomial(deck, size) - index - 1u8;
    let mut mirrored = deck;
    let mut cards = Cards::new();
    for remaining in (1..=size).rev() {
        mirrored = first_passing(0, mirrored, |card| binomial(card + 1, remaining) > later_sets);
        later_sets -= binomial(mirrored, remaining);
        cards.push(Card(deck - 1 - mirrored));
    }
    cards
}

/// Changes an ascending set into the next in lexicographic order. Returns false if it was the last.
#[inline]
pub(crate) fn next_set(deck: u64, cards: &mut [Card]) -> bool {
    // Nearly always, only the last card moves.
    if let Some(last) = cards.last_mut()
        && last.0 + 1 < deck
    {
        last.0 += 1;
        return true;
    }
    // Otherwise raise the rightmost card that is lower than in the very last set, and follow it
    // with consecutive cards. In a deck of 6, {0, 2, 5} becomes {0, 3, 4}.
    let lowest_of_last_set = deck - cards.len() as u64;
    let can_rise = |&position: &usize| cards[position].0 < lowest_of_last_set + position as u64;
    let Some(raised) = (0..cards.len()).rev().find(can_rise) else { return false };
    cards[raised].0 += 1;
    for position in raised + 1..cards.len() {
        cards[position].0 = cards[position - 1].0 + 1;
    }
    true
}

/// Goes through the spectator's choices of hidden cards, for hands of one size.
#[derive(Clone)]
pub(crate) struct Choices {
    /// The places in the hand of the cards that are chosen now, ascending. They are kept as cards
    /// so that [`next_set`] can go through them.
    places: Cards,
    hand_size: usize,
}

impl Choices {
    /// Starts at the first choice of `hidden` cards from a hand.
    pub(crate) fn new(hand_size: usize, hidden: usize) -> Self {
        Self { places: (0..hidden as u64).map(Card).collect(), hand_size }
    }

    /// Copies a hand into `arranged`, with the chosen cards last.
    #[inline]
    pub(crate) fn arrange(&self, hand: &[Card], arranged: &mut [Card]) {
        let places = &self.places[..];
        let show = hand.len() - places.len();
        let mut chosen = 0;
        for (place, &card) in hand.iter().enumerate() {
            if places.get(chosen) == Some(&Card(place as u64)) {
                arranged[show + chosen] = card;
                chosen += 1;
            } else {
                arranged[place - chosen] = card;
            }
        }
    }

    /// Moves on to the next choice. After the last, it goes back to the first and returns false.
    #[inline]
    pub(crate) fn advance(&mut self) -> bool {
        if next_set(self.hand_size as u64, &mut self.places) {
            return true;
        }
        for (place, slot) in (0..).zip(&mut self.places) {
            *slot = Card(place);
        }
        false
    }
}
