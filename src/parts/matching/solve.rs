//! The matching solver, which gives each hand one of its subsets to show.
//!
//! A subset's **load** is the number of hands that show it, and its **capacity** is the number of
//! its orders. Fitting every load within the capacity is a flow problem. Its edges are never
//! stored, since a hand's subsets can be worked out from its number. There are two phases:
//!
//! 1. A greedy pass puts each hand on the least loaded of a few of its subsets, picked at random.
//! 2. Push-relabel sweeps move hands off the overloaded subsets. Each subset has a **label**, a
//!    lower bound on the moves needed to get a hand from it to a subset with room. A hand moves
//!    only to a lower label. If a subset stays overloaded for a whole sweep, its label goes up by
//!    one.
//!
//! It uses only integers and one thread, so every platform finds the same matching.
//!
//! # Example
//!
//! With a deck of 3, a hand of 2 and one card shown, the capacity is 1. Say that the greedy pass
//! has {0, 1} and {0, 2} both show 0, and {1, 2} show 1. The full subsets {0} and {1} get the label
//! 1, and {2} gets 0. In the sweep, the hand {0, 1} can't move, since the label of {1} is no lower.
//! The hand {0, 2} moves to {2}, and then every hand has a row.
//!
//! A **subset** is a set of cards that could be shown. Hands and subsets are known by their numbers
//! in a [`ColexNumbering`].

use super::numbering::{ColexNumbering, MOST_HAND};
use crate::{
    cards::Card,
    parts::{card_set::SortedCards, order},
    trick::Trick,
};

/// How far a matching has come.
#[derive(Clone, Copy, Debug)]
pub struct MatchingProgress {
    /// The hands that have a row of their own.
    pub placed: u64,
    /// All the hands.
    pub hands: u64,
}

/// How many subsets the greedy pass compares for each hand.
const GREEDY_TRIES: usize = 4;
/// How many hands the greedy pass places between reports of its progress.
const HANDS_PER_REPORT: usize = 1 << 16;

// The usual constants of a 32-bit linear congruential generator.
const RANDOM_MULTIPLIER: u32 = 1_664_525;
const RANDOM_INCREMENT: u32 = 1_013_904_223;

/// A largest matching of a small trick, possible or not, without the jump (see `parts::jump`). It
/// lists each hand that got a row, as ascending cards, with that row. Returns `None` if the trick
/// is too large for a table.
pub fn largest_matching(trick: &Trick) -> Option<Vec<(Vec<Card>, Vec<Card>)>> {
    let numbering = ColexNumbering::new(trick.size())?;
    let capacity = numbering.capacity();
    let mut subsets = assign_subsets(&numbering, &mut |_| true)?.into_iter();
    let mut orders_used = vec![0; numbering.subset_count()];
    let mut pairs = Vec::new();
    numbering.each_hand(|hand| {
        let subset = subsets.next()?;
        let order_number = orders_used[subset as usize];
        orders_used[subset as usize] += 1;
        if order_number < capacity {
            pairs.push((hand.to_vec(), row_of(&numbering, subset, order_number)));
        }
        Some(())
    })?;
    Some(pairs)
}

/// A subset's cards, in the order that has this number.
fn row_of(numbering: &ColexNumbering, subset: u32, order_number: u32) -> Vec<Card> {
    let mut shown = vec![Card(0); numbering.size.show];
    numbering.fill(subset, &mut shown);
    let mut row = shown.clone();
    order::arrange(&SortedCards::from_ascending(&mut shown), u64::from(order_number), &mut row);
    row
}

/// Gives each hand a subset, with as few hands as possible beyond the subsets' capacity. It reports
/// to `go_on` now and then, and returns `None` if that answers false.
pub(crate) fn assign_subsets(
    numbering: &ColexNumbering,
    go_on: &mut dyn FnMut(MatchingProgress) -> bool,
) -> Option<Vec<u32>> {
    let mut solver = Solver {
        numbering,
        go_on,
        capacity: numbering.capacity(),
        subsets: Vec::with_capacity(numbering.hand_count()),
        loads: vec![0; numbering.subset_count()],
        excess: 0,
    };
    solver.place_greedily()?;
    solver.relieve_overloads()?;
    solver.report()?;
    Some(solver.subsets)
}

/// The state that the two phases share.
struct Solver<'a> {
    numbering: &'a ColexNumbering,
    go_on: &'a mut dyn FnMut(MatchingProgress) -> bool,
    capacity: u32,
    /// For each hand so far, the subset that it shows.
    subsets: Vec<u32>,
    /// For each subset, how many hands show it.
    loads: Vec<u32>,
    /// How many hands are beyond their subset's capacity, in all.
    excess: usize,
}

impl Solver<'_> {
    /// Tells the caller of the progress so far. Returns `None` if the caller wants to stop.
    fn report(&mut self) -> Option<()> {
        let placed = (self.subsets.len() - self.excess) as u64;
        let hands = self.numbering.hand_count() as u64;
        if (self.go_on)(MatchingProgress { placed, hands }) { Some(()) } else { None }
    }

    /// The first phase, which gives every hand a subset. Returns `None` if the caller wants to
    /// stop.
    fn place_greedily(&mut self) -> Option<()> {
        let numbering = self.numbering;
        let mut random = 0;
        numbering.each_hand(|hand| {
            let subset = self.lightly_loaded_subset(hand, &mut random);
            self.excess += usize::from(self.loads[subset as usize] >= self.capacity);
            self.loads[subset as usize] += 1;
            self.subsets.push(subset);
            if self.subsets.len().is_multiple_of(HANDS_PER_REPORT) {
                self.report()?;
            }
            Some(())
        })
    }

    /// The least loaded of a few of a hand's subsets. `random` is the state of a linear
    /// congruential generator, whose top 16 bits pick each one.
    #[inline]
    fn lightly_loaded_subset(&self, hand: &[Card], random: &mut u32) -> u32 {
        let choices = &self.numbering.choices;
        // Each load is packed above its subset's number, so that `min` compares them without a
        // branch.
        let mut best = u64::MAX;
        for _ in 0..GREEDY_TRIES {
            *random = random.wrapping_mul(RANDOM_MULTIPLIER).wrapping_add(RANDOM_INCREMENT);
            let choice = choices[((*random >> 16) as usize * choices.len()) >> 16];
            let subset = self.numbering.subset(hand, choice);
            best = best.min((u64::from(self.loads[subset as usize]) << 32) | u64::from(subset));
        }
        best as u32
    }

    /// The second phase, which sweeps until the matching is as large as it can be. Returns `None`
    /// if the caller wants to stop.
    fn relieve_overloads(&mut self) -> Option<()> {
        // All hands have equally many rows, and all rows equally many hands. So by Hall's theorem,
        // a largest matching leaves out only as many hands as outnumber the rows.
        let rows = self.loads.len() as u64 * u64::from(self.capacity);
        let unavoidable = (self.subsets.len() as u64).saturating_sub(rows);
        let mut labels: Vec<u16> =
            self.loads.iter().map(|&load| u16::from(load >= self.capacity)).collect();
        while self.excess as u64 > unavoidable {
            self.report()?;
            self.sweep(&mut labels);
        }
        Some(())
    }

    /// Tries once to move each hand that is on an overloaded subset. Then it raises the label of
    /// each subset that was overloaded throughout.
    fn sweep(&mut self, labels: &mut [u16]) {
        let capacity = self.capacity;
        let loads = &mut self.loads[..];
        let mut is_stuck: Vec<bool> = loads.iter().map(|&load| load > capacity).collect();
        for (hand_number, subset) in self.subsets.iter_mut().enumerate() {
            let from = *subset as usize;
            if loads[from] <= capacity {
                continue;
            }
            let Some(to) = subset_labelled_below(self.numbering, hand_number, labels, labels[from])
            else {
                continue;
            };
            *subset = to as u32;
            loads[from] -= 1;
            loads[to] += 1;
            self.excess -= usize::from(loads[to] <= capacity);
            is_stuck[from] &= loads[from] > capacity;
            // A subset that is now full is at least one move from any room.
            labels[to] = labels[to].max(u16::from(loads[to] >= capacity));
        }
        for (label, is_stuck) in labels.iter_mut().zip(is_stuck) {
            *label += u16::from(is_stuck);
        }
    }
}

/// One of a hand's subsets whose label is below `limit`, if it has any. That is where a sweep may
/// move the hand, from a subset whose label is `limit`.
#[inline]
fn subset_labelled_below(
    numbering: &ColexNumbering,
    hand_number: usize,
    labels: &[u16],
    limit: u16,
) -> Option<usize> {
    let hand = &mut [Card(0); MOST_HAND][..numbering.size.hand];
    numbering.fill(hand_number as u32, hand);
    // Each hand starts at a different choice, which spreads the moves over the subsets.
    let (earlier, later) = numbering.choices.split_at(hand_number % numbering.choices.len());
    let choices = later.iter().chain(earlier);
    choices.map(|&choice| numbering.subset(hand, choice) as usize).find(|&to| labels[to] < limit)
}
