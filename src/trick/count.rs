//! Exact counting, and listing sets of cards in order.

use num_bigint::BigUint;
use num_traits::One;

use crate::cards::{Card, Cards};

/// n (n − 1) … (n − k + 1), for k ≤ n: the rows of k cards.
pub(crate) fn falling(n: u64, k: usize) -> BigUint {
    (0..k as u64).map(|i| n - i).product()
}

pub(crate) fn factorial(k: usize) -> BigUint {
    falling(k as u64, k)
}

/// C(n, k): the hands of k cards.
pub(crate) fn binomial(n: u64, k: usize) -> BigUint {
    let Some(rest) = n.checked_sub(k as u64) else { return BigUint::ZERO };
    (0..rest.min(k as u64)).fold(BigUint::one(), |ways, i| ways * (n - i) / (i + 1))
}

/// The least number in `low..high` that passes a test which all higher ones pass too, or `high`.
pub(crate) fn least(mut low: u64, mut high: u64, passes: impl Fn(u64) -> bool) -> u64 {
    while low < high {
        let middle = low + (high - low) / 2;
        if passes(middle) { high = middle } else { low = middle + 1 }
    }
    low
}

/// The set of `size` cards with this place, from 0, when all are listed lexicographically.
pub(crate) fn nth_set(deck: u64, size: usize, place: &BigUint) -> Cards {
    // Counted from the end, with the deck turned over, the order is the combinatorial number
    // system's.
    let mut rest = binomial(deck, size) - place - 1u8;
    let mut above = deck;
    let mut cards = Cards::new();
    for left in (1..=size).rev() {
        above = least(0, above, |top| binomial(top + 1, left) > rest);
        rest -= binomial(above, left);
        cards.push(Card(deck - 1 - above));
    }
    cards
}

/// Steps an ascending set to the next in lexicographic order; false after the last.
#[inline(always)]
pub(crate) fn next_set(deck: u64, cards: &mut [Card]) -> bool {
    if let Some(last) = cards.last_mut().filter(|last| last.0 + 1 < deck) {
        last.0 += 1;
        return true;
    }
    let lowest_of_last_set = deck - cards.len() as u64;
    let movable = |&at: &usize| cards[at].0 < lowest_of_last_set + at as u64;
    let Some(at) = (0..cards.len()).rev().find(movable) else { return false };
    cards[at].0 += 1;
    for next in at + 1..cards.len() {
        cards[next].0 = cards[next - 1].0 + 1;
    }
    true
}
