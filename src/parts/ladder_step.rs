//! One step of the ladder, down or up, inside one pile of cards.
//!
//! The dropped card's place among the pile's cards not held is r = x − p, so s − p = s′ + r: both
//! partners name the same point on a line cut into cells of t/c tokens. The assistant's c cells
//! end at s, and the magician's b − c + 1 cells begin at s′.

use std::fmt::Display;

use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::ToPrimitive;

use super::card_set::Held;
use crate::{cards::Card, trick::Size};

/// An integer wide enough for one trick's arithmetic.
pub(crate) trait Token: Integer + Clone + From<u64> + ToPrimitive + Display {
    /// Division by a number of cards in a hand.
    #[inline(always)]
    fn per(self, count: usize) -> Self {
        self / Self::from(count as u64)
    }

    /// A value that is known to be below the deck's size, or the number of tokens in a plan.
    #[inline(always)]
    fn small(&self) -> u64 {
        self.to_u64().unwrap_or(u64::MAX)
    }
}

impl Token for u64 {
    /// Multiplies by 2⁶³ / count, rounded up, which is exact while self × count < 2⁶³.
    #[inline(always)]
    fn per(self, count: usize) -> Self {
        const RECIPROCALS: &[u64; 512] = &{
            let (mut all, mut count) = ([0; 512], 1);
            while count < 512 {
                all[count] = (1u64 << 63).div_ceil(count as u64);
                count += 1;
            }
            all
        };
        ((u128::from(2 * self) * u128::from(RECIPROCALS[count % 512])) >> 64) as u64
    }
}

impl Token for u128 {}
impl Token for BigUint {}

/// Bits enough for every product in a step, if no count of tokens exceeds `most`.
pub(crate) fn bits_needed(size: Size, most: &BigUint) -> u64 {
    ((most + 1u8) * (size.deck + 2) * (size.hand + 1).pow(2)).bits() + 1
}

/// Consecutive cards of the deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pile {
    pub(crate) first: u64,
    pub(crate) size: u64,
}

/// The sum of some cards, numbered from 0.
#[inline(always)]
pub(crate) fn sum<T: Token>(cards: &[Card]) -> T {
    cards.iter().fold(T::zero(), |sum, card| sum + T::from(card.0))
}

/// ⌈sum × tokens / count⌉: the first token of a cell.
#[inline(always)]
pub(crate) fn cell_start<T: Token>(sum: T, tokens: &T, count: u64) -> T {
    (sum * tokens.clone() + T::from(count - 1)).per(count as usize)
}

/// A step between `count` cards of a pile and one fewer.
pub(crate) struct Step<T> {
    pub(crate) pile: Pile,
    /// How many cards are held in the piles before this one.
    pub(crate) before: usize,
    pub(crate) count: usize,
    /// How many tokens leave through the pile.
    pub(crate) tokens: T,
}

/// A step down, as it was taken.
pub(crate) struct Descent<'a, T> {
    pub(crate) step: &'a Step<T>,
    pub(crate) card: Card,
    pub(crate) sum: &'a T,
    pub(crate) token: &'a T,
    pub(crate) point: &'a T,
    pub(crate) place: usize,
    pub(crate) next: &'a T,
}

/// Watches the assistant work, to explain it. `()` watches nothing and costs nothing.
pub(crate) trait Watcher {
    fn descend<T: Token>(&mut self, descent: Descent<'_, T>);
}

impl Watcher for () {
    #[inline(always)]
    fn descend<T: Token>(&mut self, _: Descent<'_, T>) {}
}

impl<T: Token> Step<T> {
    /// Drops a card, and returns it with the token that remembers it. `sum` is kept as the sum of
    /// the cards held in the pile, numbered from 0 within it.
    #[inline(always)]
    pub(crate) fn down(
        &self,
        held: &mut impl Held,
        sum: &mut T,
        token: T,
        watcher: &mut impl Watcher,
    ) -> (Card, T) {
        let (count, tokens) = (self.count as u64, &self.tokens);
        let point =
            cell_start(sum.clone() + T::one() - T::from(count), tokens, count) + token.clone();
        let place =
            (sum.clone() - point.clone() * T::from(count) / tokens.clone()).small() as usize;
        let card = held.remove(self.before + place);
        let rest = sum.clone() - T::from(card.0 - self.pile.first);
        let next = point.clone() - cell_start(rest.clone(), tokens, count);
        watcher.descend(Descent {
            step: self,
            card,
            sum,
            token: &token,
            point: &point,
            place,
            next: &next,
        });
        *sum = rest;
        (card, next)
    }

    /// Undoes [`Step::down`], if any hand leads here: adds the card, and returns it with the token
    /// before.
    #[inline(always)]
    pub(crate) fn up(&self, held: &mut impl Held, sum: &mut T, next: T) -> Option<(Card, T)> {
        let (count, tokens) = (self.count as u64, &self.tokens);
        let point = next + cell_start(sum.clone(), tokens, count);
        let free = (point.clone() * T::from(count) / tokens.clone() - sum.clone()).small();
        if free > self.pile.size - count {
            return None;
        }
        let card = held.add_free(self.pile.first - self.before as u64 + free);
        *sum = sum.clone() + T::from(card.0 - self.pile.first);
        let start = cell_start(sum.clone() + T::one() - T::from(count), tokens, count);
        (start <= point && point < start.clone() + tokens.clone()).then(|| (card, point - start))
    }
}
