//! Shapes: how many cards of a set lie in each pile. They are numbered level by level, from the
//! hand's size down to the row's, and lexicographically within a level.

use std::ops::Range;

use smallvec::SmallVec;

use crate::{limits, trick::Size};

pub(crate) type Shape = SmallVec<[u16; 16]>;

pub(crate) const MOST_PILES: usize = 32;

#[derive(Clone)]
pub(crate) struct Shapes {
    pub(crate) size: Size,
    pub(crate) piles: Vec<u64>,
    /// At `[pile][total]`: the ways to put fewer than `total` cards into the piles after `pile`,
    /// modulo 2⁶⁴. Only differences are used, and those are small.
    fewer: Vec<Vec<u64>>,
    /// The number of each level's first shape, from the top; then the count of all.
    starts: Vec<usize>,
}

impl Shapes {
    /// `None` unless the piles make up the deck and have few enough shapes for a plan.
    pub(crate) fn new(size: Size, piles: &[u64]) -> Option<Self> {
        let cards = piles.iter().try_fold(0u64, |sum, &pile| sum.checked_add(pile));
        if cards != Some(size.deck) || piles.contains(&0) || piles.len() > MOST_PILES {
            return None;
        }
        let mut ways = vec![0u64; size.hand + 1];
        ways[0] = 1;
        let mut fewer = Vec::new();
        for &pile in piles.iter().rev() {
            let mut sums = vec![0u64];
            ways.iter().for_each(|&count| sums.push(sums[sums.len() - 1].wrapping_add(count)));
            fewer.push(sums);
            for total in (0..=size.hand).rev() {
                let least = (total as u64).saturating_sub(pile) as usize;
                ways[total] = ways[least..=total].iter().fold(0, |sum, &w| sum.saturating_add(w));
            }
        }
        fewer.reverse();
        let mut starts = vec![0usize];
        for level in (size.show..=size.hand).rev() {
            starts.push(starts[starts.len() - 1].checked_add(ways[level].try_into().ok()?)?);
        }
        let shapes = Self { size, piles: piles.to_vec(), fewer, starts };
        (shapes.count() <= limits::PLAN_CELLS / piles.len()).then_some(shapes)
    }

    pub(crate) fn count(&self) -> usize {
        self.starts[self.starts.len() - 1]
    }

    /// The numbers of the shapes of `level` cards.
    pub(crate) fn level(&self, level: usize) -> Range<usize> {
        self.starts[self.size.hand - level]..self.starts[self.size.hand - level + 1]
    }

    /// The number of a shape of `level` cards.
    #[inline]
    pub(crate) fn number(&self, shape: &[u16], level: usize) -> usize {
        let (mut number, mut left) = (self.starts[self.size.hand - level], level);
        for (fewer, &count) in self.fewer.iter().zip(shape) {
            let after = left - usize::from(count);
            number += fewer[left + 1].wrapping_sub(fewer[after + 1]) as usize;
            left = after;
        }
        number
    }

    /// The number of the shape with one card fewer in `pile`.
    pub(crate) fn number_below(&self, shape: &[u16], level: usize, pile: usize) -> usize {
        let mut below = Shape::from_slice(shape);
        below[pile] -= 1;
        self.number(&below, level - 1)
    }

    /// The shapes of `level` cards, with their numbers, in order.
    pub(crate) fn iter(&self, level: usize) -> impl Iterator<Item = (usize, Shape)> {
        let mut first = Shape::from_elem(0, self.piles.len());
        self.fill(&mut first, 0, level as u64);
        self.level(level).zip(std::iter::successors(Some(first), |shape| {
            let mut later = 0;
            let pile = (0..shape.len()).rev().find(|&pile| {
                let can_grow = later > 0 && u64::from(shape[pile]) < self.piles[pile];
                later += if can_grow { 0 } else { u64::from(shape[pile]) };
                can_grow
            })?;
            let mut next = Shape::from_slice(shape);
            next[pile] += 1;
            self.fill(&mut next, pile + 1, later - 1);
            Some(next)
        }))
    }

    /// Puts `cards` into the piles from `first` on, as far back as they go.
    fn fill(&self, shape: &mut [u16], first: usize, mut cards: u64) {
        for pile in (first..shape.len()).rev() {
            shape[pile] = cards.min(self.piles[pile]) as u16;
            cards -= u64::from(shape[pile]);
        }
    }
}
