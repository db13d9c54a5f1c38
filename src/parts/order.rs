//! A row's order as a number: its place, from 0, when all orders are listed lexicographically.

use super::{card_set::Held, ladder_step::Token};
use crate::cards::Card;

/// Rows of up to this many cards are laid from a table.
const SHORT: usize = 7;

/// The orders of seven cards, each as the places of its cards. The
/// first k! of them end in the orders of k cards.
static ORDERS: [[u8; SHORT]; 5040] = {
    let (mut orders, mut rank) = ([[0; SHORT]; 5040], 0);
    while rank < orders.len() {
        // The places not yet used, a hexadecimal digit each.
        let (mut left, mut at, mut worth) = (0x654_3210_u32, 0, 5040);
        while at < SHORT {
            worth /= SHORT - at;
            let shift = 4 * (rank / worth % (SHORT - at));
            orders[rank][at] = (left >> shift & 0xF) as u8;
            left ^= (left ^ left >> 4) >> shift << shift;
            at += 1;
        }
        rank += 1;
    }
    orders
};

/// Which of `count` ascending cards lies at `at` in a short row with this rank.
#[inline(always)]
pub(crate) const fn place(count: usize, rank: usize, at: usize) -> usize {
    (ORDERS[rank][SHORT - count + at] as usize).saturating_sub(SHORT - count)
}

/// Lays all the held cards in the order that has this rank. They stay held.
#[inline(always)]
pub(crate) fn arrange<T: Token>(held: &impl Held, mut rank: T, row: &mut [Card]) {
    let count = row.len();
    if count <= SHORT {
        let (mut cards, order) = ([Card(0); SHORT + 1], &ORDERS[rank.small() as usize]);
        held.write(&mut cards[SHORT - count..SHORT]);
        for (slot, &place) in row.iter_mut().zip(&order[SHORT - count..]) {
            *slot = cards[usize::from(place) % cards.len()];
        }
        return;
    }
    // From the right, each digit of the rank says how many later cards are lower.
    held.write(row);
    let mut digits = smallvec::SmallVec::<[u16; 32]>::from_elem(0, count);
    for base in 2..count + 1 {
        let rest = rank.clone().per(base);
        digits[count - base] = (rank - rest.clone() * T::from(base as u64)).small() as u16;
        rank = rest;
    }
    for (at, digit) in digits.into_iter().enumerate() {
        row[at..=at + usize::from(digit)].rotate_right(1);
    }
}

/// How many of the later cards are lower than the one at `place`.
#[inline(always)]
pub(crate) fn digit(row: &[Card], place: usize) -> u64 {
    row[place + 1..].iter().map(|later| u64::from(later.0 < row[place].0)).sum()
}

/// The rank of a row.
#[inline(always)]
pub(crate) fn rank<T: Token>(row: &[Card]) -> T {
    // A short row is padded in front with low cards, which adds nothing, so that one unrolled
    // loop serves every length.
    if row.len() <= SHORT {
        let pad = SHORT - row.len();
        let padded: [Card; SHORT] =
            std::array::from_fn(|at| *row.get(at.wrapping_sub(pad)).unwrap_or(&Card(0)));
        return rank_of::<u64>(&padded).into();
    }
    rank_of(row)
}

/// The same, for a row whose length the compiler knows.
#[inline(always)]
pub(crate) fn rank_of<T: Token>(row: &[Card]) -> T {
    let mut rank = T::zero();
    for place in 0..row.len() - 1 {
        rank = rank * T::from((row.len() - place) as u64) + T::from(digit(row, place));
    }
    rank
}
