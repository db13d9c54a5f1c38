//! The cuts of a deck into piles that are worth trying, fewest shapes first.

use std::collections::{BTreeSet, HashSet};

use super::shapes::Shapes;
use crate::trick::Size;

/// A step loses nothing to rounding when the count held divides the tokens times the pile's size
/// plus one, so these sizes, one less than numbers with many divisors, lose little.
const GOOD_PILES: [u64; 13] = [119, 71, 59, 47, 35, 29, 23, 17, 11, 7, 5, 3, 1];

/// Every cut into piles of good sizes and one pile of what is left, as far as a plan can hold
/// their shapes. Splitting a pile only adds shapes, so a queue gives them in order.
pub(super) fn cuts(size: Size) -> impl Iterator<Item = Shapes> {
    // The count of shapes, the good piles from largest to smallest, and the cards left.
    let mut queue = BTreeSet::from([(0, Vec::new(), size.deck)]);
    let mut seen = HashSet::new();
    let shapes = move |good: &[u64], left: u64| {
        let mut piles = [good, &[left]].concat();
        piles.sort_by(|a, b| b.cmp(a));
        Shapes::new(size, &piles)
    };
    std::iter::from_fn(move || {
        let (_, good, left) = queue.pop_first()?;
        for pile in GOOD_PILES {
            if pile < left && good.last().is_none_or(|&last| pile <= last) {
                let good = [&good[..], &[pile]].concat();
                queue
                    .extend(shapes(&good, left - pile).map(|cut| (cut.count(), good, left - pile)));
            }
        }
        shapes(&good, left)
    })
    .filter(move |cut| seen.insert(cut.piles.clone()))
}
