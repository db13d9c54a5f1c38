//! Shapes, and their numbers.
//!
//! When the deck is cut into piles, the **shape** of a set of cards is how many of them lie in each
//! pile, and its **level** is how many there are in all. Shapes are numbered level by level, from
//! the hand's size down to the row's, and lexicographically within a level. With piles of 29 and 2,
//! a hand of 6 and a row of 4:
//!
//! | Level | Shapes | Numbers |
//! |---|---|---|
//! | 6 | (4, 2), (5, 1), (6, 0) | 0, 1, 2 |
//! | 5 | (3, 2), (4, 1), (5, 0) | 3, 4, 5 |
//! | 4 | (2, 2), (3, 1), (4, 0) | 6, 7, 8 |

use std::ops::Range;

use smallvec::SmallVec;

use crate::{limits, trick::Size};

/// A count of cards for each pile.
pub(crate) type Shape = SmallVec<[u16; 16]>;

/// The most piles that a plan may have. Playing a hand keeps arrays of this length on the stack.
pub(crate) const MOST_PILES: usize = 32;

/// The shapes of one trick, for one cut of its deck.
#[derive(Clone)]
pub(crate) struct Shapes {
    pub(crate) size: Size,
    /// The piles' sizes, from the lowest cards up.
    pub(crate) piles: Vec<u64>,
    /// At `[pile][total]`, the ways to spread fewer than `total` cards over the piles after `pile`.
    /// These prefix sums may wrap round 2⁶⁴, since only their differences are used, and those are
    /// small.
    ways_with_fewer: Vec<Vec<u64>>,
    /// The number of each level's first shape, from the top level down, and then the count of all
    /// shapes.
    level_starts: Vec<usize>,
}

impl Shapes {
    /// Counts and numbers the shapes for piles of these sizes. Returns `None` unless the piles make
    /// up the deck and have few enough shapes for a plan.
    pub(crate) fn new(size: Size, piles: &[u64]) -> Option<Self> {
        let cards = piles.iter().try_fold(0u64, |sum, &pile| sum.checked_add(pile));
        if cards != Some(size.deck) || piles.contains(&0) || piles.len() > MOST_PILES {
            return None;
        }

        // At `[total]`, the ways to spread that many cards over the piles taken so far, from the
        // last.
        let mut ways = vec![0u64; size.hand + 1];
        ways[0] = 1;
        let mut ways_with_fewer = Vec::new();
        for &pile_size in piles.iter().rev() {
            ways_with_fewer.push(prefix_sums(&ways));
            add_pile(&mut ways, pile_size);
        }
        ways_with_fewer.reverse();

        let mut count = 0usize;
        let mut level_starts = vec![count];
        for level in (size.show..=size.hand).rev() {
            count = count.checked_add(ways[level].try_into().ok()?)?;
            level_starts.push(count);
        }
        if count > limits::PLAN_CELLS / piles.len() {
            return None;
        }
        Some(Self { size, piles: piles.to_vec(), ways_with_fewer, level_starts })
    }

    /// How many shapes there are, at all levels.
    pub(crate) fn count(&self) -> usize {
        self.level_starts[self.level_starts.len() - 1]
    }

    /// The numbers of the shapes of `level` cards.
    pub(crate) fn numbers(&self, level: usize) -> Range<usize> {
        let depth = self.size.hand - level;
        self.level_starts[depth]..self.level_starts[depth + 1]
    }

    /// The number of a shape of `level` cards. Any counts after the last pile's are ignored.
    #[inline]
    pub(crate) fn number(&self, shape: &[u16], level: usize) -> usize {
        let mut number = self.level_starts[self.size.hand - level];
        let mut cards_left = level;
        // For each pile, count the shapes that agree with this one so far, but have fewer cards in
        // that pile. They put more than `cards_after` cards, and at most `cards_left`, in the later
        // piles.
        for (fewer, &count) in self.ways_with_fewer.iter().zip(shape) {
            let cards_after = cards_left - usize::from(count);
            number += fewer[cards_left + 1].wrapping_sub(fewer[cards_after + 1]) as usize;
            cards_left = cards_after;
        }
        number
    }

    /// The number of the shape that has one card fewer in `pile`. That is where a rung through the
    /// pile leads from this shape of `level` cards.
    pub(crate) fn number_below(&self, shape: &[u16], level: usize, pile: usize) -> usize {
        let mut below = Shape::from_slice(shape);
        below[pile] -= 1;
        self.number(&below, level - 1)
    }

    /// Each shape of `level` cards, paired with its number, in the order of those numbers.
    pub(crate) fn iter(&self, level: usize) -> impl Iterator<Item = (usize, Shape)> {
        let mut first = Shape::from_elem(0, self.piles.len());
        self.fill_from_back(&mut first, 0, level as u64);
        self.numbers(level).zip(std::iter::successors(Some(first), |shape| self.successor(shape)))
    }

    /// The next shape of the same level. The last pile that can take a card from a later pile does
    /// so, and the other cards of the later piles go as far back as they can.
    #[inline]
    fn successor(&self, shape: &[u16]) -> Option<Shape> {
        let mut later_cards = 0;
        for pile in (0..shape.len()).rev() {
            let count = u64::from(shape[pile]);
            if later_cards > 0 && count < self.piles[pile] {
                let mut next = Shape::from_slice(shape);
                next[pile] += 1;
                self.fill_from_back(&mut next, pile + 1, later_cards - 1);
                return Some(next);
            }
            later_cards += count;
        }
        None
    }

    /// Spreads `cards` over the piles from `first_pile` on, filling the last ones first. That gives
    /// the lexicographically first way to spread them.
    fn fill_from_back(&self, shape: &mut [u16], first_pile: usize, mut cards: u64) {
        for pile in (first_pile..shape.len()).rev() {
            shape[pile] = cards.min(self.piles[pile]) as u16;
            cards -= u64::from(shape[pile]);
        }
    }
}

/// The sums of the first 0, 1, 2, … values, modulo 2⁶⁴.
fn prefix_sums(values: &[u64]) -> Vec<u64> {
    let mut sum = 0u64;
    let mut sums = vec![sum];
    for &value in values {
        sum = sum.wrapping_add(value);
        sums.push(sum);
    }
    sums
}

/// Updates the ways to spread each total of cards, for one more pile that takes up to `pile_size`.
fn add_pile(ways: &mut [u64], pile_size: u64) {
    // Going down, each total is worked out before the smaller ones that it reads are overwritten.
    for total in (0..ways.len()).rev() {
        let least = (total as u64).saturating_sub(pile_size) as usize;
        ways[total] = ways[least..=total].iter().fold(0, |sum, &count| sum.saturating_add(count));
    }
}
