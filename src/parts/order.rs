//! A row's order as a number, and back.
//!
//! List the k! orders of k cards lexicographically, and number them from 0. An order's number can
//! be read from its Lehmer code: each position has a **digit**, the count of lower cards after it,
//! and the digits are worth (k − 1)!, (k − 2)! and so on. The row 120, 62, 17, 38 has the digits 3,
//! 2, 0, 0, so its number is 3 × 6 + 2 × 2 = 22.
//!
//! A card's **place** is how many cards of the row are lower, so that row has the places
//! 3, 2, 0, 1.

use smallvec::SmallVec;

use super::{card_set::CardSet, token_int::TokenInt};
use crate::cards::Card;

/// Rows of up to this many cards are laid from a table.
const TABLE_CARDS: usize = 7;
/// The factorial of [`TABLE_CARDS`].
const TABLE_ORDERS: usize = 5040;

/// At `[number][position]`, the place of the card there, for rows of seven cards.
///
/// It serves shorter rows too. The first k! orders leave the lowest 7 − k cards where they are, so
/// their last k positions run through the orders of k cards.
static ORDERS: [[u8; TABLE_CARDS]; TABLE_ORDERS] = {
    let mut orders = [[0; TABLE_CARDS]; TABLE_ORDERS];
    let mut number = 0;
    while number < TABLE_ORDERS {
        orders[number] = places_of_order(number);
        number += 1;
    }
    orders
};

/// Works out one row of [`ORDERS`].
const fn places_of_order(number: usize) -> [u8; TABLE_CARDS] {
    let mut places = [0; TABLE_CARDS];
    // A list of the places not yet used, four bits each, with the lowest in the lowest bits.
    let mut unused = 0x654_3210_u32;
    let mut worth = TABLE_ORDERS;
    let mut position = 0;
    while position < TABLE_CARDS {
        let cards_left = TABLE_CARDS - position;
        worth /= cards_left;
        let digit = number / worth % cards_left;
        let shift = 4 * digit;
        places[position] = ((unused >> shift) & 0xF) as u8;
        // Take that entry out of the list, and close the gap.
        let lower = unused & ((1 << shift) - 1);
        let higher = unused >> (shift + 4);
        unused = (higher << shift) | lower;
        position += 1;
    }
    places
}

/// The place of the card at `position`, when `count` cards lie in the order with this number.
/// `count` is at most 7. A number of `count`! or more gives a meaningless place below `count`.
/// Other modules build their own tables from this at compile time.
#[inline]
pub(crate) const fn place(count: usize, number: usize, position: usize) -> usize {
    let padding = TABLE_CARDS - count;
    (ORDERS[number][padding + position] as usize).saturating_sub(padding)
}

/// Fills `row` with all the cards of a set, in the order that has this number.
#[inline(always)]
pub(crate) fn arrange<T: TokenInt>(cards: &impl CardSet, number: T, row: &mut [Card]) {
    if row.len() <= TABLE_CARDS {
        arrange_by_table(cards, number.saturating_u64() as usize, row);
    } else {
        arrange_by_digits(cards, number, row);
    }
}

/// The quick path of [`arrange`], for a row of up to seven cards. The cards go at the end of a row
/// of seven, where [`ORDERS`] says which to lay at each position.
#[inline]
fn arrange_by_table(cards: &impl CardSet, number: usize, row: &mut [Card]) {
    let padding = TABLE_CARDS - row.len();
    let places = &ORDERS[number];
    // With eight slots, the `%` below is a mask that spares a bounds check.
    let mut ascending = [Card(0); TABLE_CARDS + 1];
    cards.write(&mut ascending[padding..TABLE_CARDS]);
    for (slot, &place) in row.iter_mut().zip(&places[padding..]) {
        *slot = ascending[usize::from(place) % ascending.len()];
    }
}

/// The path of [`arrange`] for a row of any length. It splits the number into its digits, and lays
/// a card for each.
#[inline]
fn arrange_by_digits<T: TokenInt>(cards: &impl CardSet, mut number: T, row: &mut [Card]) {
    let count = row.len();
    cards.write(row);
    // From the right, the digits are in base 1, 2, 3 and so on. The last digit is always 0.
    let mut digits = SmallVec::<[u16; 32]>::from_elem(0, count);
    for base in 2..count + 1 {
        let quotient = number.clone().div_by_count(base);
        let remainder = number - quotient.clone() * T::from(base as u64);
        digits[count - base] = remainder.saturating_u64() as u16;
        number = quotient;
    }
    // The cards from `position` on are still ascending, so the digit says which to bring forward.
    for (position, digit) in digits.into_iter().enumerate() {
        row[position..=position + usize::from(digit)].rotate_right(1);
    }
}

/// How many of the later cards are lower than the one at `position`.
#[inline]
pub(crate) fn digit(row: &[Card], position: usize) -> u64 {
    row[position + 1..].iter().map(|later| u64::from(later.0 < row[position].0)).sum()
}

/// The number of a row's order.
#[inline(always)]
pub(crate) fn number<T: TokenInt>(row: &[Card]) -> T {
    if row.len() > TABLE_CARDS {
        return number_unpadded(row);
    }
    // A short row is padded in front with the lowest card, whose digit is 0, so that one unrolled
    // loop serves every length. In the padding the subtraction wraps, and `get` finds nothing.
    let padding = TABLE_CARDS - row.len();
    let padded: [Card; TABLE_CARDS] =
        std::array::from_fn(|at| *row.get(at.wrapping_sub(padding)).unwrap_or(&Card(0)));
    number_unpadded::<u64>(&padded).into()
}

/// The number of a row's order, from its digits by Horner's rule. It is quicker than [`number`]
/// where the compiler knows the row's length.
#[inline]
pub(crate) fn number_unpadded<T: TokenInt>(row: &[Card]) -> T {
    let mut number = T::zero();
    for position in 0..row.len() - 1 {
        let base = (row.len() - position) as u64;
        number = number * T::from(base) + T::from(digit(row, position));
    }
    number
}
