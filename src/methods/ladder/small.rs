//! A fast path for Kleber's rule with a hand of three to six cards.
//!
//! People play these tricks most, so the code is compiled separately for each hand size M. Then
//! every loop unrolls, every divisor is a constant, and tables do the sorting and arranging. The
//! rows are the same as the ladder's. The module `kleber` explains the rule.
//!
//! A hand of six allows a deck of at most 725 cards, so the sum of a valid hand fits a `u32`.

use crate::{
    cards::{Card, Orientations, Row},
    interface::Roles,
    parts::{
        card_set::{self, ascends},
        order,
    },
};

/// If the hand's size M is small, returns `function::<M>(arguments)` from the enclosing function.
/// Otherwise it does nothing.
macro_rules! return_if_small_hand {
    ($hand_size:expr, $($function:ident)::+($($argument:expr),*)) => {
        match $hand_size {
            3 => return $($function)::+::<3>($($argument),*),
            4 => return $($function)::+::<4>($($argument),*),
            5 => return $($function)::+::<5>($($argument),*),
            6 => return $($function)::+::<6>($($argument),*),
            _ => {}
        }
    };
}
pub(super) use return_if_small_hand;

/// Kleber's rule for a hand of M cards, as [`Roles`]. It lets `verify`'s loop choose M once for a
/// whole batch, and not once for each hand.
pub(super) struct SmallKleber<const M: usize> {
    pub(super) deck: u64,
}

impl<const M: usize> Roles for SmallKleber<M> {
    #[inline]
    fn assist(&self, hand: &[Card], _round: u64, laid: &mut [Card]) -> Option<Orientations> {
        assist::<M>(self.deck, hand, laid)
    }

    #[inline]
    fn reveal(&self, row: Row<'_>, _round: u64, hidden: &mut [Card]) -> Option<()> {
        reveal::<M>(self.deck, row.plain()?, hidden)
    }
}

/// Fills `laid` with the row and then the hidden card. Returns `None` unless the hand is of
/// distinct cards of the deck.
#[inline]
pub(super) fn assist<const M: usize>(
    deck: u64,
    hand: &[Card],
    laid: &mut [Card],
) -> Option<Orientations> {
    let mut hand: &[Card; M] = hand.try_into().ok()?;
    // When every hand is played in turn they come sorted, so a copy is made only if it is needed.
    let mut sorted;
    if !ascends(hand) {
        sorted = *hand;
        card_set::sort(&mut sorted);
        if !ascends(&sorted) {
            return None;
        }
        hand = &sorted;
    }
    if hand[M - 1].0 >= deck {
        return None;
    }
    let sum: u32 = hand.iter().map(|card| card.0 as u32).sum();
    let hidden_place = (sum % M as u32) as usize;
    let renumbered = hand[hidden_place].0 as u32 - hidden_place as u32;
    let order_number = renumbered / M as u32;
    let places = &const { &places_in_hand::<M>() }[hidden_place][order_number as usize];
    for position in 0..M - 1 {
        laid[position] = hand[usize::from(places[position])];
    }
    laid[M - 1] = hand[hidden_place];
    Some(Orientations::PLAIN)
}

/// Finds the hidden card. Returns `None` unless the row is of distinct cards of the deck and some
/// hand leads to it.
#[inline]
pub(super) fn reveal<const M: usize>(deck: u64, row: &[Card], hidden: &mut [Card]) -> Option<()> {
    let row = &row[..M - 1];
    let order_number: u64 = order::number_unpadded(row);
    let positions = &const { &positions_in_row::<M>() }[order_number as usize];
    // The cards aren't checked until the end, so the sum may wrap. Such a row is refused there.
    let sum = row.iter().fold(0u32, |sum, card| sum.wrapping_add(card.0 as u32));
    // This is −sum mod M, with only one division.
    let remainder = M as u32 - 1 - sum.wrapping_add(M as u32 - 1) % M as u32;
    let renumbered = order_number * M as u64 + u64::from(remainder);

    // Going up the shown cards, each one that is not above the answer so far pushes it up by one.
    let mut card = renumbered;
    let mut highest_shown = 0;
    for place in 0..M - 1 {
        let shown = row[usize::from(positions[place])].0;
        if place > 0 && shown == highest_shown {
            return None;
        }
        card += u64::from(shown <= card);
        highest_shown = shown;
    }
    hidden[0] = Card(card);
    let is_in_deck = highest_shown < deck && card < deck;
    is_in_deck.then_some(())
}

/// The orders of the longest row here, which has five cards. The tables have this many for every M,
/// since an array's length can't be computed from M. The spare entries are never read.
const MOST_ORDERS: usize = 120;

/// The slots that the tables give a row: its five cards at most, rounded up to a power of two.
const PADDED_ROW: usize = 8;

/// At `[hidden_place][order_number][position]`, the place in the sorted hand of the card to lay
/// there. With it, the assistant lays a row without any arithmetic on the order.
const fn places_in_hand<const M: usize>() -> [[[u8; PADDED_ROW]; MOST_ORDERS]; M] {
    let mut table = [[[0; PADDED_ROW]; MOST_ORDERS]; M];
    // A `const fn` has no `for`, so one counter runs through all three indices.
    let mut index = 0;
    while index < M * MOST_ORDERS * (M - 1) {
        let hidden_place = index % M;
        let order_number = index / M % MOST_ORDERS;
        let position = index / M / MOST_ORDERS;
        let place_in_row = order::place(M - 1, order_number, position);
        let place = if place_in_row < hidden_place { place_in_row } else { place_in_row + 1 };
        table[hidden_place][order_number][position] = place as u8;
        index += 1;
    }
    table
}

/// At `[order_number]`, the positions of the row's lowest card, its next lowest, and so on. With
/// it, the magician goes up the row's cards without sorting them.
const fn positions_in_row<const M: usize>() -> [[u8; PADDED_ROW]; MOST_ORDERS] {
    let mut table = [[0; PADDED_ROW]; MOST_ORDERS];
    let mut index = 0;
    while index < MOST_ORDERS * (M - 1) {
        let order_number = index % MOST_ORDERS;
        let position = index / MOST_ORDERS;
        table[order_number][order::place(M - 1, order_number, position)] = position as u8;
        index += 1;
    }
    table
}
