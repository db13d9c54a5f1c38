//! The ladder as a whole: how many tokens each level has, and the way down and up its rungs.
//!
//! A **level** is a number of cards held, from the hand's size down to the row's, and a
//! [rung] joins each level to the next. The hand has one token, 0. A rung with
//! t tokens and c cards, from a deck of n, leaves ⌈t (n − c + 1) / c⌉ tokens. The last token is
//! laid as the row's order, so the ladder plays a trick if the last level has no more tokens than
//! the row has orders.
//!
//! For a deck of 14, a hand of 5 and a row of 3, the levels have 1, 2 and 6 tokens, and 3! = 6. The
//! hand 1, 4, 6, 9, 13 drops the 9 and takes the token 1. Then it drops the 1 and takes the token
//! 0. So the row is 4, 6, 13, which is order number 0.
//!
//! A **token** is a number that the assistant carries down the rungs, to remember what the cards
//! still held can't tell. Every `size` here is the trick that is left after [the
//! jump](crate::parts::jump).

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use crate::{
    cards::Card,
    interface::Field,
    parts::{
        card_set::CardSet,
        general::Core,
        order,
        rung::{self, Pile, Rung, Watcher},
        token_int::{TokenInt, bits_needed},
    },
    trick::{Size, count::factorial},
};

/// The number of tokens at each level, from the hand's down to the row's, in the narrowest integer
/// type that the rungs' arithmetic fits.
pub(crate) enum Ladder {
    U64(Vec<u64>),
    U128(Vec<u128>),
    Big(Vec<BigUint>),
}

impl Ladder {
    /// The ladder for a trick after the jump, or `None` if it doesn't reach that trick.
    pub(crate) fn new(size: Size) -> Option<Self> {
        Self::with_token_counts(size, extend_token_counts(size, vec![1u8.into()]))
    }

    /// Stores each level's token count in the narrowest type that will do. The fine ladder calls
    /// this with counts of its own. Returns `None` if the last level has more tokens than a row has
    /// orders.
    pub(crate) fn with_token_counts(size: Size, counts: Vec<BigUint>) -> Option<Self> {
        let orders = factorial(size.show);
        if counts.last()? > &orders {
            return None;
        }
        // The magician may be shown any order, so the orders must fit too.
        let most_tokens = counts.iter().fold(&orders, Ord::max);
        Some(match bits_needed(size, most_tokens) {
            ..=64 => Self::U64(counts.iter().filter_map(BigUint::to_u64).collect()),
            65..=128 => Self::U128(counts.iter().filter_map(BigUint::to_u128).collect()),
            _ => Self::Big(counts),
        })
    }
}

impl Core for Ladder {
    /// Rearranges `hand` into the row and the dropped cards, by [`descend`] in this ladder's
    /// integer type.
    #[inline]
    fn assist(
        &self,
        size: Size,
        held: &mut impl CardSet,
        hand: &mut [Card],
        watcher: &mut impl Watcher,
    ) {
        match self {
            Self::U64(counts) => descend(size, counts, held, hand, watcher),
            Self::U128(counts) => descend(size, counts, held, hand, watcher),
            Self::Big(counts) => descend(size, counts, held, hand, watcher),
        }
    }

    /// Finds the dropped cards from the row, by [`climb`] in this ladder's integer type.
    #[inline]
    fn reveal(
        &self,
        size: Size,
        held: &mut impl CardSet,
        row: &[Card],
        hidden: &mut [Card],
    ) -> Option<()> {
        match self {
            Self::U64(counts) => climb(size, counts, held, row, hidden),
            Self::U128(counts) => climb(size, counts, held, row, hidden),
            Self::Big(counts) => climb(size, counts, held, row, hidden),
        }
    }

    /// The ladder doesn't cut the deck, so its rungs work in one pile of all the cards.
    fn pile_sizes(&self, size: Size) -> Vec<u64> {
        vec![size.deck]
    }

    /// The method's name and each level's token count, for `cheney dump`.
    fn dump(&self) -> (&'static str, Vec<(&'static str, Field)>) {
        let counts = match self {
            Self::U64(counts) => Field::large(counts),
            Self::U128(counts) => Field::large(counts),
            Self::Big(counts) => Field::large(counts),
        };
        ("ladder", vec![("tokens", counts)])
    }
}

/// Given the token counts of the first few levels, adds those of the levels below them. The ladder
/// starts from the hand's one token, and the fine ladder from three levels that it has counted more
/// tightly.
pub(crate) fn extend_token_counts(size: Size, mut counts: Vec<BigUint>) -> Vec<BigUint> {
    let lowest_known = size.hand + 1 - counts.len();
    for level in (size.show as u64 + 1..=lowest_known as u64).rev() {
        // The tokens below a rung are the points of one cell for each card that could be added.
        let cells = size.deck - level + 1;
        counts.push(rung::cell_start(cells.into(), &counts[counts.len() - 1], level));
    }
    counts
}

/// The rung between `level` cards and one card fewer.
#[inline]
pub(crate) fn rung_below<T: TokenInt>(size: Size, token_counts: &[T], level: usize) -> Rung<T> {
    Rung {
        pile: Pile { first: 0, size: size.deck },
        held_before: 0,
        count: level,
        tokens: token_counts[size.hand - level].clone(),
    }
}

/// The assistant's role: goes down the ladder, and lays the last token as the row's order. `held`
/// starts as the set of the hand's cards, and `hand` ends as the row followed by the dropped cards.
fn descend<T: TokenInt>(
    size: Size,
    token_counts: &[T],
    held: &mut impl CardSet,
    hand: &mut [Card],
    watcher: &mut impl Watcher,
) {
    let token = drop_cards(size, token_counts, held, hand, watcher);
    order::arrange(held, token, &mut hand[..size.show]);
}

/// Drops a card from `held` at each rung, and returns the last token. `hand` starts as the cards
/// that are held, and the dropped cards are written over its end.
#[inline(always)]
pub(crate) fn drop_cards<T: TokenInt>(
    size: Size,
    token_counts: &[T],
    held: &mut impl CardSet,
    hand: &mut [Card],
    watcher: &mut impl Watcher,
) -> T {
    let mut token = T::zero();
    let mut sum = rung::card_sum(hand);
    for cards_left in (size.show..size.hand).rev() {
        let rung = rung_below(size, token_counts, cards_left + 1);
        (hand[cards_left], token) = rung.down(held, &mut sum, token, watcher);
    }
    token
}

/// The magician's role: reads the row's order as the last token, and goes up the ladder. `held`
/// starts as the set of the row's cards. Returns `None` if no hand leads to the row.
fn climb<T: TokenInt>(
    size: Size,
    token_counts: &[T],
    held: &mut impl CardSet,
    row: &[Card],
    hidden: &mut [Card],
) -> Option<()> {
    find_cards(size, token_counts, held, rung::card_sum(row), order::number(row), hidden)
}

/// Undoes [`drop_cards`]: from the last token, finds a card at each rung and adds it to `held`,
/// whose cards add up to `sum`. Returns `None` if no hand leads to those cards and this token.
#[inline(always)]
pub(crate) fn find_cards<T: TokenInt>(
    size: Size,
    token_counts: &[T],
    held: &mut impl CardSet,
    mut sum: T,
    mut token: T,
    hidden: &mut [Card],
) -> Option<()> {
    if token >= token_counts[size.hand - size.show] {
        return None;
    }
    for (level, slot) in (size.show + 1..).zip(hidden) {
        (*slot, token) = rung_below(size, token_counts, level).up(held, &mut sum, token)?;
    }
    Some(())
}
