//! One rung of the ladder: the assistant drops a card, and the magician finds it again.
//!
//! The assistant carries a **token**, a number u below t that remembers what the cards still held
//! can't tell. A rung turns c cards and a token into c − 1 cards and a new token, and can be
//! undone. It works inside one **pile** of b consecutive cards, which it numbers from 0. For the
//! plain ladder, the pile is the whole deck.
//!
//! # Why it can be undone
//!
//! Say that the c cards add up to s. Dropping the card x, which has p held cards below it, leaves
//! the sum s′ = s − x. Among the cards that are then not held, x has the place r = x − p. So
//! s − p = s′ + r. The assistant knows s and the magician knows s′, so if they can agree on this
//! one number, then the assistant has p and the magician has r.
//!
//! They agree on it through a line of **points**, cut into **cells** of t / c points each. The
//! number that they share is that of a cell. The assistant's t tokens are the points of the c cells
//! that end with cell s, so a token picks a point z, its cell, and thus p. The new token u′ is how
//! far z lies past the start of cell s′, which is all that the magician needs to find z again.
//!
//! | Down | Up |
//! |---|---|
//! | z = ⌈(s − c + 1) t / c⌉ + u | z = ⌈s′ t / c⌉ + u′ |
//! | p = s − ⌊z c / t⌋ | r = ⌊z c / t⌋ − s′ |
//! | u′ = z − ⌈s′ t / c⌉ | u = z − ⌈(s − c + 1) t / c⌉ |
//!
//! The magician's points cover b − c + 1 cells, so u′ is below ⌈t (b − c + 1) / c⌉.
//!
//! # Example
//!
//! The assistant holds 1, 4, 6, 9 and 13, so c = 5 and s = 33, with t = 1 and u = 0. Then
//! z = ⌈29 / 5⌉ = 6, which is in cell 30, so p = 3 and the 9 is dropped. That leaves s′ = 24 and
//! u′ = 6 − ⌈24 / 5⌉ = 1.
//!
//! The magician has 1, 4, 6 and 13, and u′ = 1. Then z = 5 + 1 = 6, in cell 30, so r = 6. The cards
//! not held begin 0, 2, 3, 5, 7, 8, 9, and the one at place 6 is the 9.

use super::{card_set::CardSet, token_int::TokenInt};
use crate::cards::Card;

/// Consecutive cards of the deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pile {
    /// The number of its lowest card.
    pub(crate) first: u64,
    pub(crate) size: u64,
}

/// The sum of some cards, numbered from 0.
#[inline]
pub(crate) fn card_sum<T: TokenInt>(cards: &[Card]) -> T {
    cards.iter().fold(T::zero(), |sum, card| sum + T::from(card.0))
}

/// The first point of a cell, on a rung with this many tokens and `count` cards: ⌈cell × tokens /
/// count⌉.
#[inline]
pub(crate) fn cell_start<T: TokenInt>(cell: T, tokens: &T, count: u64) -> T {
    (cell * tokens.clone() + T::from(count - 1)).div_by_count(count as usize)
}

/// The rung between `count` cards of a pile and one card fewer.
pub(crate) struct Rung<T> {
    pub(crate) pile: Pile,
    /// How many cards are held in the piles before this one.
    pub(crate) held_before: usize,
    /// c: how many cards are held in this pile above the rung.
    pub(crate) count: usize,
    /// t: how many tokens go down this rung.
    pub(crate) tokens: T,
}

/// The working of one move down a rung, for a lesson to show.
pub(crate) struct Descent<'a, T> {
    pub(crate) rung: &'a Rung<T>,
    /// The card that was dropped.
    pub(crate) card: Card,
    /// s: the sum of the pile's held cards, before the drop.
    pub(crate) sum: &'a T,
    /// u: the token before the drop.
    pub(crate) token: &'a T,
    /// z: the point that the token picks.
    pub(crate) point: &'a T,
    /// p: the dropped card's place among the pile's held cards.
    pub(crate) place: usize,
    /// u′: the token after the drop.
    pub(crate) next_token: &'a T,
}

/// Is told of each move that the assistant makes, so that a lesson shows the real working.
pub(crate) trait Watcher {
    /// Takes note of one move. It is called once for each rung, from the top down.
    fn record<T: TokenInt>(&mut self, descent: Descent<'_, T>);
}

/// The watcher for ordinary play, which compiles to nothing.
impl Watcher for () {
    #[inline]
    fn record<T: TokenInt>(&mut self, _descent: Descent<'_, T>) {}
}

impl<T: TokenInt> Rung<T> {
    /// Drops a card from `held`, and returns it with the next token.
    ///
    /// `sum` is the sum of the pile's held cards, numbered within the pile. It is kept up to date.
    #[inline]
    pub(crate) fn down(
        &self,
        held: &mut impl CardSet,
        sum: &mut T,
        token: T,
        watcher: &mut impl Watcher,
    ) -> (Card, T) {
        let point = self.first_point_above(sum) + token.clone();
        let place = (sum.clone() - self.cell_of(&point)).saturating_u64() as usize;
        let card = held.remove(self.held_before + place);
        let sum_left = sum.clone() - T::from(card.0 - self.pile.first);
        let next_token = point.clone() - self.first_point_below(&sum_left);
        watcher.record(Descent {
            rung: self,
            card,
            sum,
            token: &token,
            point: &point,
            place,
            next_token: &next_token,
        });
        *sum = sum_left;
        (card, next_token)
    }

    /// Undoes [`Rung::down`]: adds the dropped card to `held` and `sum`, and returns it with the
    /// earlier token. Returns `None` if no hand leads to these cards and this token.
    #[inline(always)]
    pub(crate) fn up(
        &self,
        held: &mut impl CardSet,
        sum: &mut T,
        next_token: T,
    ) -> Option<(Card, T)> {
        let point = next_token + self.first_point_below(sum);
        let free_place = (self.cell_of(&point) - sum.clone()).saturating_u64();
        if free_place > self.pile.size - self.count as u64 {
            return None;
        }
        let free_before = self.pile.first - self.held_before as u64;
        let card = held.add_free(free_before + free_place);
        *sum = sum.clone() + T::from(card.0 - self.pile.first);

        // The point must be one of those that the assistant has with these cards.
        let first_point = self.first_point_above(sum);
        if point < first_point || point >= first_point.clone() + self.tokens.clone() {
            return None;
        }
        Some((card, point - first_point))
    }

    /// The point of token 0 above the rung, where c cards add up to `sum`.
    #[inline]
    fn first_point_above(&self, sum: &T) -> T {
        let count = self.count as u64;
        cell_start(sum.clone() + T::one() - T::from(count), &self.tokens, count)
    }

    /// The point of token 0 below the rung, where c − 1 cards add up to `sum`.
    #[inline]
    fn first_point_below(&self, sum: &T) -> T {
        cell_start(sum.clone(), &self.tokens, self.count as u64)
    }

    /// The cell that a point lies in: ⌊z c / t⌋.
    #[inline]
    fn cell_of(&self, point: &T) -> T {
        point.clone() * T::from(self.count as u64) / self.tokens.clone()
    }
}
