//! Chooses the cards to show for each hand that a codebook lacks.
//!
//! The orders of one **subset** of shown cards are all alike to a hand. So each hand is given one
//! of its subsets, and a subset takes as many hands as it has orders that no line uses. When all of
//! a hand's subsets are full, a breadth-first search looks for an augmenting path: a chain of hands
//! in which each takes the subset of the next, and the last moves to a subset with room. If there
//! is none, the hands that the search reached have one row too few between them.
//!
//! # Example
//!
//! Take a deck of 3, a hand of 2 and one card shown, and say that a line has {1, 2} show 2. If
//! {0, 1} has been given the subset {0}, then both subsets of {0, 2} are full. The search reaches
//! {0, 1}, which can move to {1}, and {0, 2} takes its place. Had a second line used the row 1,
//! those two hands would have had only the row 0 between them.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{book::Codebook, numbering::LexNumbering};
use crate::{
    cards::{Card, Cards, blank},
    parts::card_set,
    trick::count::next_set,
};

/// How many of a hand's subsets are compared before a search is begun.
const GREEDY_TRIES: usize = 20;
/// How many of the hands that are left without a row are tried, to find a small proof.
const PROOF_TRIES: usize = 50;

/// Who shows one subset.
#[derive(Default)]
struct SubsetUse {
    /// How many of its orders the codebook's own lines have. Those never move.
    lines: u32,
    /// The missing hands that have been given it.
    hands: Vec<u32>,
    /// Whether a search through it has failed. Any later one would fail too, so it is skipped.
    is_dead_end: bool,
}

impl SubsetUse {
    /// How many of the subset's orders are spoken for, by lines and by missing hands.
    fn load(&self) -> u32 {
        self.lines + self.hands.len() as u32
    }
}

/// A hand that a search has reached. Only `hand` has a meaning for the hand that it starts from.
#[derive(Clone, Copy)]
struct Reached {
    hand: u32,
    /// The subset that the hand has now.
    subset: u64,
    /// The index, in the search's queue, of the hand that wants that subset.
    wanted_by: usize,
}

/// Hands that have one free row too few, and all the subsets that they can show.
#[derive(Default)]
pub(super) struct Bottleneck {
    pub(super) hands: Vec<u32>,
    pub(super) subsets: FxHashSet<u64>,
}

/// The subsets that have been given to missing hands so far. Both are known by their numbers.
pub(super) struct Flow<'a> {
    book: &'a Codebook,
    subsets: LexNumbering,
    /// How many orders a subset has. It has only one, if the order of a row says nothing.
    pub(super) orders: u32,
    /// A subset that nothing has shown is left out.
    uses: FxHashMap<u64, SubsetUse>,
}

impl<'a> Flow<'a> {
    /// Starts with the rows that the codebook's lines have, and no missing hand placed.
    pub(super) fn new(book: &'a Codebook, orders: u32) -> Self {
        let show = book.trick.show();
        let subsets = LexNumbering::new(book.trick.deck().size(), show);
        let mut uses = FxHashMap::<u64, SubsetUse>::default();
        for mut row in book.rows() {
            card_set::sort(&mut row);
            uses.entry(subsets.number(&row)).or_default().lines += 1;
        }
        Self { book, subsets, orders, uses }
    }

    /// Gives a hand a subset, moving other hands if need be. Returns false if there is no way.
    pub(super) fn place(&mut self, hand: u32) -> bool {
        // Sparing the fuller subsets keeps the searches rare.
        let tries = self.subsets_of(hand).take(GREEDY_TRIES);
        if let Some((load, subset)) = tries.map(|subset| (self.load(subset), subset)).min()
            && load < self.orders
        {
            self.uses.entry(subset).or_default().hands.push(hand);
            return true;
        }
        self.place_by_search(hand)
    }

    /// Makes room for a hand by a breadth-first search for a chain of hands to move. If there is no
    /// chain, it marks the subsets that it went through as dead ends, and returns false.
    fn place_by_search(&mut self, hand: u32) -> bool {
        let mut queue = vec![Reached { hand, subset: 0, wanted_by: 0 }];
        let mut seen = FxHashSet::default();
        let mut index = 0;
        while index < queue.len() {
            if let Some(subset) = self.find_room(index, &mut queue, &mut seen) {
                self.move_along_chain(&queue, index, subset);
                return true;
            }
            index += 1;
        }
        for subset in seen {
            self.uses.entry(subset).or_default().is_dead_end = true;
        }
        false
    }

    /// Looks for a subset with room for the hand at `index` in the queue. The hands of each full
    /// subset that it meets for the first time join the queue.
    #[inline]
    fn find_room(
        &self,
        index: usize,
        queue: &mut Vec<Reached>,
        seen: &mut FxHashSet<u64>,
    ) -> Option<u64> {
        for subset in self.subsets_of(queue[index].hand) {
            let Some(full) = self.uses.get(&subset).filter(|used| used.load() >= self.orders)
            else {
                return Some(subset);
            };
            if !full.is_dead_end && seen.insert(subset) {
                let reached = |&hand| Reached { hand, subset, wanted_by: index };
                queue.extend(full.hands.iter().map(reached));
            }
        }
        None
    }

    /// Moves the hand at `index` in the queue to a subset with room. The hand that wanted its old
    /// subset takes its place, and so on back to the start of the queue.
    fn move_along_chain(&mut self, queue: &[Reached], mut index: usize, with_room: u64) {
        self.uses.entry(with_room).or_default().hands.push(queue[index].hand);
        while index > 0 {
            let leaving = queue[index];
            for hand in &mut self.uses.entry(leaving.subset).or_default().hands {
                if *hand == leaving.hand {
                    *hand = queue[leaving.wanted_by].hand;
                }
            }
            index = leaving.wanted_by;
        }
    }

    /// A proof that not every hand can be placed, kept small so that a person can check it. It
    /// searches from a few of the unplaced hands, and keeps the bottleneck that has the fewest
    /// hands.
    pub(super) fn small_bottleneck(&self, mut unplaced: Vec<u32>) -> Bottleneck {
        // A hand with few free rows tends to compete with few other hands.
        unplaced.sort_by_cached_key(|&hand| self.rows_without_line(hand));
        let mut smallest = Bottleneck::default();
        let mut size_to_beat = usize::MAX;
        for &hand in unplaced.iter().take(PROOF_TRIES) {
            if let Some(bottleneck) = self.bottleneck(hand, size_to_beat) {
                size_to_beat = bottleneck.hands.len();
                smallest = bottleneck;
            }
        }
        smallest
    }

    /// All the hands and subsets that a search from an unplaced hand reaches. Returns `None` as
    /// soon as it has `size_to_beat` hands.
    fn bottleneck(&self, unplaced: u32, size_to_beat: usize) -> Option<Bottleneck> {
        let mut hands = vec![unplaced];
        let mut subsets = FxHashSet::default();
        let mut index = 0;
        while let Some(&hand) = hands.get(index) {
            for subset in self.subsets_of(hand) {
                if subsets.insert(subset)
                    && let Some(used) = self.uses.get(&subset)
                {
                    hands.extend(&used.hands);
                }
            }
            if hands.len() >= size_to_beat {
                return None;
            }
            index += 1;
        }
        Some(Bottleneck { hands, subsets })
    }

    /// How many of a hand's rows no line of the codebook has.
    fn rows_without_line(&self, hand: u32) -> u64 {
        let lines = |subset| self.uses.get(&subset).map_or(0, |used| used.lines);
        self.subsets_of(hand).map(|subset| u64::from(self.orders - lines(subset))).sum()
    }

    /// Each subset in use, in lexicographic order: its cards, and the missing hands that were given
    /// it.
    pub(super) fn into_groups(self) -> impl Iterator<Item = (Cards, Vec<u32>)> + use<> {
        let show = self.book.trick.show();
        let numbering = self.subsets;
        let mut uses = Vec::from_iter(self.uses);
        uses.sort_unstable_by_key(|(subset, _)| *subset);
        uses.into_iter().map(move |(subset, used)| (cards_of(&numbering, show, subset), used.hands))
    }

    /// A subset's cards, in ascending order.
    pub(super) fn cards(&self, subset: u64) -> Cards {
        cards_of(&self.subsets, self.book.trick.show(), subset)
    }

    /// The subsets that a hand can show, in lexicographic order.
    fn subsets_of(&self, hand: u32) -> impl Iterator<Item = u64> {
        let hand = self.book.hand(hand);
        // These are places in the hand. They are kept as cards so that `next_set` can go through
        // them.
        let mut places: Cards = (0..self.book.trick.show() as u64).map(Card).collect();
        let mut has_next = true;
        std::iter::from_fn(move || {
            if !has_next {
                return None;
            }
            let cards: Cards = places.iter().map(|place| hand[place.0 as usize]).collect();
            has_next = next_set(hand.len() as u64, &mut places);
            Some(self.subsets.number(&cards))
        })
    }

    /// How many of a subset's orders are spoken for.
    fn load(&self, subset: u64) -> u32 {
        self.uses.get(&subset).map_or(0, SubsetUse::load)
    }
}

/// The `show` cards of the subset with this number, in ascending order. It is not a method, because
/// [`Flow::into_groups`] needs it after taking the flow apart.
#[inline]
fn cards_of(numbering: &LexNumbering, show: usize, subset: u64) -> Cards {
    let mut cards = blank(show);
    numbering.fill(subset, &mut cards);
    cards
}
