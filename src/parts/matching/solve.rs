//! The matching solver. It never builds the graph of hands and rows: it gives each hand one of its
//! subsets, at most k! hands to a subset, which is a flow whose edges need not be stored.
//!
//! A greedy pass picks lightly loaded subsets; push-relabel sweeps then move hands out of the
//! overloaded ones. It uses integers and one thread, so every platform finds the same matching.

use super::table::{MOST_HAND, Sets};
use crate::{
    cards::Card,
    parts::{card_set::Sorted, order},
    trick::Trick,
};

/// How far a matching has come.
#[derive(Clone, Copy, Debug)]
pub struct Matched {
    /// The hands that have a row of their own.
    pub placed: u64,
    /// All the hands.
    pub hands: u64,
}

/// The subsets that the greedy pass compares for each hand.
const TRIES: usize = 4;

/// A largest matching of a small trick, possible or not, without the jump: each hand that got a
/// row, ascending, and that row. `None` if the trick is too large for a table.
pub fn largest_matching(trick: &Trick) -> Option<Vec<(Vec<Card>, Vec<Card>)>> {
    let sets = Sets::new(trick.size())?;
    let mut subsets = assign(&sets, &mut |_| true)?.into_iter();
    let mut loads = vec![0; sets.count(trick.show())];
    let (mut pairs, capacity) = (Vec::new(), sets.capacity());
    sets.each_hand(|hand| {
        let subset = subsets.next()?;
        let rank = loads[subset as usize];
        loads[subset as usize] += 1;
        if rank < capacity {
            let (mut shown, mut row) = (hand.to_vec(), vec![Card(0); trick.show()]);
            sets.fill(subset, &mut shown[..row.len()]);
            order::arrange(
                &Sorted { cards: &mut shown, count: row.len() },
                u64::from(rank),
                &mut row,
            );
            pairs.push((hand.to_vec(), row));
        }
        Some(())
    })?;
    Some(pairs)
}

/// Each hand's subset, with as few hands as possible beyond the subsets' capacity.
pub(crate) fn assign(sets: &Sets, go_on: &mut dyn FnMut(Matched) -> bool) -> Option<Vec<u32>> {
    let (hands, capacity) = (sets.count(sets.size.hand), sets.capacity());
    let mut loads = vec![0u32; sets.count(sets.size.show)];
    let mut subsets = Vec::with_capacity(hands);
    let mut report =
        |placed: usize| go_on(Matched { placed: placed as u64, hands: hands as u64 }).then_some(());

    let (mut excess, mut noise) = (0, 0u32);
    sets.each_hand(|hand| {
        let mut best = u64::MAX;
        for _ in 0..TRIES {
            noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let choice = sets.choices[((noise >> 16) as usize * sets.choices.len()) >> 16];
            let subset = sets.subset(hand, choice);
            best = best.min(u64::from(loads[subset as usize]) << 32 | u64::from(subset));
        }
        let subset = best as u32;
        excess += usize::from(loads[subset as usize] >= capacity);
        loads[subset as usize] += 1;
        subsets.push(subset);
        if subsets.len() % (1 << 16) == 0 { report(subsets.len() - excess) } else { Some(()) }
    })?;

    // Every hand and every subset has the same number of neighbours, so by Hall's theorem a
    // largest matching leaves over just the hands for which there are no rows.
    let unavoidable = (hands as u64).saturating_sub(loads.len() as u64 * u64::from(capacity));
    // A subset's label never exceeds the moves it takes to get a hand from it to a free row.
    let mut labels: Vec<u16> = loads.iter().map(|&load| u16::from(load >= capacity)).collect();
    let hand = &mut [Card(0); MOST_HAND][..sets.size.hand];
    while excess as u64 > unavoidable {
        report(hands - excess)?;
        let mut stuck: Vec<bool> = loads.iter().map(|&load| load > capacity).collect();
        for (number, subset) in subsets.iter_mut().enumerate() {
            let from = *subset as usize;
            if loads[from] <= capacity {
                continue;
            }
            sets.fill(number as u32, hand);
            let (before, after) = sets.choices.split_at(number % sets.choices.len());
            let mut others = after.iter().chain(before).map(|&c| sets.subset(hand, c) as usize);
            if let Some(to) = others.find(|&to| labels[to] < labels[from]) {
                *subset = to as u32;
                loads[from] -= 1;
                loads[to] += 1;
                excess -= usize::from(loads[to] <= capacity);
                stuck[from] &= loads[from] > capacity;
                labels[to] = labels[to].max(u16::from(loads[to] >= capacity));
            }
        }
        labels.iter_mut().zip(stuck).for_each(|(label, stuck)| *label += u16::from(stuck));
    }
    report(hands - excess)?;
    Some(subsets)
}
