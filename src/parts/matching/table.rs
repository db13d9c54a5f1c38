//! A matching as a table that can be played from.
//!
//! The table gives each hand one of its subsets to show. The hands that show the same subset form
//! its **group**, in the order of their numbers, and a hand's index in its group is the number of
//! the order that it lays. If a subset's group is the hands 7 and 12, then hand 12 lays order
//! number 1. The magician reads the subset and that number from the row, and finds hand 12 in the
//! group.

use super::{
    numbering::{ColexNumbering, MOST_HAND},
    solve::{MatchingProgress, assign_subsets},
};
use crate::{
    cards::{Card, Cards},
    interface::Field,
    parts::{
        card_set::{CardSet, SortedCards},
        general::Core,
        order,
        rung::Watcher,
    },
    trick::Size,
};

/// A matching in which every hand has a row. Hands and subsets are kept as their numbers.
pub(crate) struct MatchingTable {
    numbering: ColexNumbering,
    /// For each hand, the subset that it shows.
    subsets: Vec<u32>,
    /// Every subset's group of hands, one after another.
    groups: Vec<u32>,
    /// Where each subset's group starts in `groups`, and then where the last one ends.
    group_starts: Vec<u32>,
}

impl MatchingTable {
    /// Builds the table from the subset that each hand shows. Returns `None` if one is shown by
    /// more hands than it has orders.
    pub(crate) fn new(numbering: ColexNumbering, subsets: Vec<u32>) -> Option<Self> {
        // This is a counting sort. Each bound is first its group's size, and then its group's end.
        // Filling the group from the back leaves it at the group's start.
        let mut bounds = vec![0u32; numbering.subset_count() + 1];
        for &subset in &subsets {
            bounds[subset as usize] += 1;
        }
        if *bounds.iter().max()? > numbering.capacity() {
            return None;
        }
        for subset in 1..bounds.len() {
            bounds[subset] += bounds[subset - 1];
        }
        let mut groups = vec![0; subsets.len()];
        for (hand, &subset) in subsets.iter().enumerate().rev() {
            bounds[subset as usize] -= 1;
            groups[bounds[subset as usize] as usize] = hand as u32;
        }
        Some(Self { numbering, subsets, groups, group_starts: bounds })
    }

    /// Builds the table as a plan file stores it: `next_choice` gives, for each hand in turn, an
    /// index into [`ColexNumbering::choices`]. Returns `None` if those don't make a matching.
    pub(crate) fn from_choices(
        numbering: ColexNumbering,
        mut next_choice: impl FnMut() -> Option<u64>,
    ) -> Option<Self> {
        let mut subsets = Vec::new();
        numbering.each_hand(|hand| {
            let index = usize::try_from(next_choice()?).ok()?;
            subsets.push(numbering.subset(hand, *numbering.choices.get(index)?));
            Some(())
        })?;
        Self::new(numbering, subsets)
    }

    /// Calls `visit` with each index that [`Self::from_choices`] needs to build this table again.
    pub(crate) fn each_choice(&self, mut visit: impl FnMut(u64)) {
        let mut subsets = self.subsets.iter();
        let shown = &mut [Card(0); MOST_HAND][..self.numbering.size.show];
        self.numbering.each_hand(|hand| {
            self.numbering.fill(*subsets.next()?, shown);
            let mask = mask_of(shown, hand);
            visit(self.numbering.choices.partition_point(|&choice| choice < mask) as u64);
            Some(())
        });
    }

    /// Runs the solver, and keeps its choice for every hand. Returns `None` if `go_on` stops it.
    pub(crate) fn solve(
        numbering: ColexNumbering,
        go_on: &mut dyn FnMut(MatchingProgress) -> bool,
    ) -> Option<Self> {
        let subsets = assign_subsets(&numbering, go_on)?;
        Self::new(numbering, subsets)
    }

    /// Rearranges an ascending hand into the cards that it shows and those that it hides, each
    /// ascending. Returns the hand's index in its group.
    pub(crate) fn split(&self, hand: &mut [Card]) -> u64 {
        let hand_number = self.numbering.number(hand);
        let subset = self.subsets[hand_number as usize];
        let shown = &mut [Card(0); MOST_HAND][..self.numbering.size.show];
        self.numbering.fill(subset, shown);

        let hidden: Cards = hand.iter().copied().filter(|card| !shown.contains(card)).collect();
        let (start, rest) = hand.split_at_mut(shown.len());
        start.copy_from_slice(shown);
        rest.copy_from_slice(&hidden);
        self.group(subset).partition_point(|&other| other < hand_number) as u64
    }

    /// Undoes [`Self::split`]: finds the hand with this index in the group of some shown cards, and
    /// fills `hidden` with the rest of it. Returns `None` if the group has no such hand.
    pub(crate) fn complete(&self, shown: &[Card], index: u64, hidden: &mut [Card]) -> Option<()> {
        // The buffer holds the shown cards in ascending order, and later the whole hand.
        let buffer = &mut [Card(0); MOST_HAND][..self.numbering.size.hand];
        SortedCards::new(self.numbering.size.deck, shown, buffer)?;
        let subset = self.numbering.number(&buffer[..shown.len()]);
        let hand_number = *self.group(subset).get(usize::try_from(index).ok()?)?;
        self.numbering.fill(hand_number, buffer);

        let not_shown = buffer.iter().filter(|card| !shown.contains(card));
        for (slot, &card) in hidden.iter_mut().zip(not_shown) {
            *slot = card;
        }
        Some(())
    }

    /// The hands that show a subset, in ascending order.
    fn group(&self, subset: u32) -> &[u32] {
        let start = self.group_starts[subset as usize];
        let end = self.group_starts[subset as usize + 1];
        &self.groups[start as usize..end as usize]
    }
}

/// A mask with a bit for each place in the hand whose card is shown.
#[inline]
fn mask_of(shown: &[Card], hand: &[Card]) -> u16 {
    hand.iter().rev().fold(0, |mask, card| (mask << 1) | u16::from(shown.contains(card)))
}

impl Core for MatchingTable {
    const IS_TABLE: bool = true;

    /// Rearranges an ascending hand into the row and the hidden cards. The row is the hand's
    /// subset, in the order whose number is the hand's index in its group.
    fn assist(
        &self,
        _size: Size,
        _held: &mut impl CardSet,
        hand: &mut [Card],
        _watcher: &mut impl Watcher,
    ) {
        let order_number = self.split(hand);
        let row = &mut hand[..self.numbering.size.show];
        let shown = &mut [Card(0); MOST_HAND][..row.len()];
        shown.copy_from_slice(row);
        order::arrange(&SortedCards::from_ascending(shown), order_number, row);
    }

    /// Finds the hand in the group of the row's subset, and fills `hidden` with the rest of its
    /// cards. Returns `None` if the group has no hand for the row's order.
    fn reveal(
        &self,
        _size: Size,
        _held: &mut impl CardSet,
        row: &[Card],
        hidden: &mut [Card],
    ) -> Option<()> {
        self.complete(row, order::number(row), hidden)
    }

    /// A table has no rungs, and so no piles for them to work in.
    fn pile_sizes(&self, _size: Size) -> Vec<u64> {
        Vec::new()
    }

    /// The table, for `cheney dump`: for each hand in turn, a mask of the places whose cards it
    /// shows.
    fn dump(&self) -> (&'static str, Vec<(&'static str, Field)>) {
        let mut masks = Vec::new();
        self.each_choice(|index| masks.push(self.numbering.choices[index as usize].into()));
        ("matching", vec![("shown", Field::Small(masks))])
    }
}
