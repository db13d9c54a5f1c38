//! The ways to cut a deck into piles that are worth trying, with the fewest shapes first.
//!
//! A **cut** is some piles of good sizes, and one pile of the cards that are left. Splitting
//! another good pile off that last one can only add shapes. So a priority queue that starts with
//! the uncut deck gives the cuts in order. For a deck of 31, the uncut deck leads to 29 + 2,
//! 23 + 8, 17 + 14 and so on, and 23 + 8 leads in turn to 23 + 7 + 1, 23 + 5 + 3 and others.
//!
//! [`super::shapes`] explains shapes. The fewer a cut has, the smaller its plan and the quicker its
//! search.

use std::collections::{BTreeSet, HashSet};

use super::shapes::Shapes;
use crate::trick::Size;

/// A rung with c cards and t tokens, in a pile of b, loses nothing to rounding when c divides
/// t (b + 1). These sizes are one less than numbers with many divisors, so they lose little.
const GOOD_PILES: [u64; 13] = [119, 71, 59, 47, 35, 29, 23, 17, 11, 7, 5, 3, 1];

/// Every cut whose shapes are few enough for a plan, each given once.
pub(super) fn cuts(size: Size) -> impl Iterator<Item = Shapes> {
    let uncut = Cut { shape_count: 0, good_piles: Vec::new(), cards_left: size.deck };
    let mut queue = BTreeSet::from([uncut]);
    let all_cuts = std::iter::from_fn(move || {
        let cut = queue.pop_first()?;
        queue.extend(cut.splits(size));
        shapes_of(size, &cut.good_piles, cut.cards_left)
    });
    // The cards that are left may make a good pile themselves, so two cuts can have the same piles.
    let mut seen = HashSet::new();
    all_cuts.filter(move |shapes| seen.insert(shapes.piles.clone()))
}

/// An entry in the queue. The order of its fields is the queue's priority.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Cut {
    shape_count: usize,
    /// From the largest to the smallest.
    good_piles: Vec<u64>,
    cards_left: u64,
}

impl Cut {
    /// The cuts that take one more good pile, no larger than the last, from the cards that are
    /// left.
    fn splits(&self, size: Size) -> Vec<Self> {
        let mut splits = Vec::new();
        for pile in GOOD_PILES {
            let is_out_of_order = self.good_piles.last().is_some_and(|&last| pile > last);
            if is_out_of_order || pile >= self.cards_left {
                continue;
            }
            let good_piles = [&self.good_piles[..], &[pile]].concat();
            let cards_left = self.cards_left - pile;
            if let Some(shapes) = shapes_of(size, &good_piles, cards_left) {
                splits.push(Self { shape_count: shapes.count(), good_piles, cards_left });
            }
        }
        splits
    }
}

/// The shapes of a cut, with its largest pile first, or `None` if they are too many for a plan.
fn shapes_of(size: Size, good_piles: &[u64], cards_left: u64) -> Option<Shapes> {
    let mut piles = [good_piles, &[cards_left]].concat();
    piles.sort_by(|a, b| b.cmp(a));
    Shapes::new(size, &piles)
}
