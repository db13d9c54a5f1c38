//! The ladder's rungs, and the way down and up them.

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use crate::{
    cards::Card,
    interface::Field,
    parts::{
        card_set::Held,
        general::Core,
        ladder_step::{self, Pile, Step, Token, Watcher},
        order,
    },
    trick::{Size, count::factorial},
};

/// The number of tokens at each rung, from the full hand's 1 down to the row's, in the narrowest
/// integer that the steps fit.
pub(crate) enum Ladder {
    Word(Vec<u64>),
    Double(Vec<u128>),
    Big(Vec<BigUint>),
}

impl Ladder {
    /// `None` if the last rung has more tokens than a row has orders.
    pub(crate) fn new(size: Size) -> Option<Self> {
        Self::of(size, rungs(size, vec![1u8.into()]))
    }

    pub(crate) fn of(size: Size, tokens: Vec<BigUint>) -> Option<Self> {
        let orders = factorial(size.show);
        if tokens.last()? > &orders {
            return None;
        }
        Some(match ladder_step::bits_needed(size, tokens.iter().fold(&orders, Ord::max)) {
            ..=64 => Self::Word(tokens.iter().filter_map(BigUint::to_u64).collect()),
            65..=128 => Self::Double(tokens.iter().filter_map(BigUint::to_u128).collect()),
            _ => Self::Big(tokens),
        })
    }
}

impl Core for Ladder {
    fn dump(&self) -> (&'static str, Vec<(&'static str, Field)>) {
        let tokens = match self {
            Self::Word(tokens) => Field::large(tokens),
            Self::Double(tokens) => Field::large(tokens),
            Self::Big(tokens) => Field::large(tokens),
        };
        ("ladder", vec![("tokens", tokens)])
    }

    fn piles(&self, size: Size) -> Vec<u64> {
        vec![size.deck]
    }

    #[inline(always)]
    fn assist(
        &self,
        size: Size,
        held: &mut impl Held,
        hand: &mut [Card],
        watcher: &mut impl Watcher,
    ) {
        match self {
            Self::Word(tokens) => descend(size, tokens, held, hand, watcher),
            Self::Double(tokens) => descend(size, tokens, held, hand, watcher),
            Self::Big(tokens) => descend(size, tokens, held, hand, watcher),
        }
    }

    #[inline(always)]
    fn reveal(
        &self,
        size: Size,
        held: &mut impl Held,
        row: &[Card],
        hidden: &mut [Card],
    ) -> Option<()> {
        match self {
            Self::Word(tokens) => climb(size, tokens, held, row, hidden),
            Self::Double(tokens) => climb(size, tokens, held, row, hidden),
            Self::Big(tokens) => climb(size, tokens, held, row, hidden),
        }
    }
}

/// The tokens of every rung, given those of the first few.
pub(crate) fn rungs(size: Size, mut tokens: Vec<BigUint>) -> Vec<BigUint> {
    for count in (size.show as u64 + 1..=(size.hand + 1 - tokens.len()) as u64).rev() {
        tokens.push(ladder_step::cell_start(
            (size.deck - count + 1).into(),
            &tokens[tokens.len() - 1],
            count,
        ));
    }
    tokens
}

/// The step down from `count` cards.
#[inline(always)]
pub(crate) fn step<T: Token>(size: Size, tokens: &[T], count: usize) -> Step<T> {
    let tokens = tokens[size.hand - count].clone();
    Step { pile: Pile { first: 0, size: size.deck }, before: 0, count, tokens }
}

fn descend<T: Token>(
    size: Size,
    tokens: &[T],
    held: &mut impl Held,
    hand: &mut [Card],
    watcher: &mut impl Watcher,
) {
    let (mut token, mut sum) = (T::zero(), ladder_step::sum(hand));
    for left in (size.show..size.hand).rev() {
        (hand[left], token) = step(size, tokens, left + 1).down(held, &mut sum, token, watcher);
    }
    order::arrange(held, token, &mut hand[..size.show]);
}

fn climb<T: Token>(
    size: Size,
    tokens: &[T],
    held: &mut impl Held,
    row: &[Card],
    hidden: &mut [Card],
) -> Option<()> {
    let (mut token, mut sum): (T, T) = (order::rank(row), ladder_step::sum(row));
    if token >= tokens[size.hand - size.show] {
        return None;
    }
    for (count, hidden) in (size.show + 1..).zip(hidden) {
        (*hidden, token) = step(size, tokens, count).up(held, &mut sum, token)?;
    }
    Some(())
}
