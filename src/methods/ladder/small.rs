//! Kleber's rule for small hands, where the ladder's step has a closed form.
//!
//! People play these tricks most, so it is compiled apart for each small hand of M cards, where
//! every loop unrolls and every divisor is known. Larger hands take the ladder to the same rows.

use crate::{
    cards::{Card, Orientations, Row},
    interface::Roles,
    parts::{
        card_set::{self, ascends},
        order,
    },
};

/// Returns `$function::<M>` of the arguments, if the hand's size M is small.
macro_rules! by_hand_size {
    ($hand:expr, $($function:ident)::+($($argument:expr),*)) => {
        match $hand {
            3 => return $($function)::+::<3>($($argument),*),
            4 => return $($function)::+::<4>($($argument),*),
            5 => return $($function)::+::<5>($($argument),*),
            6 => return $($function)::+::<6>($($argument),*),
            _ => {}
        }
    };
}
pub(crate) use by_hand_size;

/// The rule for a hand of M from a deck of this size.
pub(super) struct Small<const M: usize>(pub(super) u64);

impl<const M: usize> Roles for Small<M> {
    #[inline(always)]
    fn assist(&self, hand: &[Card], _: u64, laid: &mut [Card]) -> Option<Orientations> {
        assist::<M>(self.0, hand, laid)
    }

    #[inline(always)]
    fn reveal(&self, row: Row<'_>, _: u64, hidden: &mut [Card]) -> Option<()> {
        reveal::<M>(self.0, row.plain()?, hidden)
    }
}

/// `None` unless the hand is of distinct cards of the deck.
#[inline(always)]
pub(crate) fn assist<const M: usize>(
    deck: u64,
    hand: &[Card],
    laid: &mut [Card],
) -> Option<Orientations> {
    let mut hand: &[Card; M] = hand.try_into().ok()?;
    let mut sorted;
    if !ascends(hand) {
        sorted = *hand;
        card_set::sort(&mut sorted);
        hand = Some(&sorted).filter(|hand| ascends(*hand))?;
    }
    if hand[M - 1].0 >= deck {
        return None;
    }
    let place = (hand.iter().map(|card| card.0 as u32).sum::<u32>() % M as u32) as usize;
    let rank = (hand[place].0 as u32 - place as u32) / M as u32;
    let layout = &const { &layouts::<M>() }[place][rank as usize];
    for at in 0..M - 1 {
        laid[at] = hand[usize::from(layout[at])];
    }
    laid[M - 1] = hand[place];
    Some(Orientations::PLAIN)
}

/// `None` unless the row is of distinct cards of the deck and some hand leads to it.
#[inline(always)]
pub(crate) fn reveal<const M: usize>(deck: u64, row: &[Card], hidden: &mut [Card]) -> Option<()> {
    let row = &row[..M - 1];
    let rank: u64 = order::rank_of(row);
    let sorter = &const { &sorters::<M>() }[rank as usize];
    let sum = row.iter().fold(0u32, |sum, card| sum.wrapping_add(card.0 as u32));
    let free =
        rank * M as u64 + u64::from(M as u32 - 1 - sum.wrapping_add(M as u32 - 1) % M as u32);
    let (mut card, mut below) = (free, 0);
    for at in 0..M - 1 {
        let shown = row[usize::from(sorter[at])].0;
        if at > 0 && shown == below {
            return None;
        }
        (card, below) = (card + u64::from(shown <= card), shown);
    }
    hidden[0] = Card(card);
    (below < deck && card < deck).then_some(())
}

/// The orders of the longest row here.
const RANKS: usize = 120;

/// For the hidden card's place in the hand and the row's rank, the places of the row's cards.
const fn layouts<const M: usize>() -> [[[u8; 8]; RANKS]; M] {
    let (mut layouts, mut cell) = ([[[0; 8]; RANKS]; M], 0);
    while cell < M * RANKS * (M - 1) {
        let (hidden, rank, at) = (cell % M, cell / M % RANKS, cell / M / RANKS);
        let shown = order::place(M - 1, rank, at);
        layouts[hidden][rank][at] = if shown < hidden { shown } else { shown + 1 } as u8;
        cell += 1;
    }
    layouts
}

/// For a row's rank, where its lowest card lies, its next lowest, and so on.
const fn sorters<const M: usize>() -> [[u8; 8]; RANKS] {
    let (mut sorters, mut cell) = ([[0; 8]; RANKS], 0);
    while cell < RANKS * (M - 1) {
        let (rank, at) = (cell % RANKS, cell / RANKS);
        sorters[rank][order::place(M - 1, rank, at)] = at as u8;
        cell += 1;
    }
    sorters
}
