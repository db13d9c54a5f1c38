//! Giving rows to the hands that lack one, or proving that they can't all have one.
//!
//! The rows of one set of shown cards are all alike to a hand, so each hand is given a set, up to as
//! many hands as that has free rows. Where all of a hand's sets are full, a search finds a chain of
//! hands that can move on. If there is none, the hands that it reached have one row too few.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    book::{Codebook, Line},
    numbering::Numbering,
};
use crate::{
    cards::{Card, Cards, Hand, blank},
    parts::{
        card_set::{self, Sorted},
        order,
    },
    trick::count::next_set,
};

/// Ten cards have more orders than a codebook has lines, so a set of as many is never full.
const NEVER_FULL: usize = 10;
const ORDERS_OF_TEN: u32 = 3_628_800;
/// How many of the hands that are left without a row are tried for the smallest proof.
const PROOFS: usize = 50;

/// Hands that have fewer free rows between them than they have members.
#[derive(Clone, Debug)]
pub struct Shortage {
    /// The hands, none of which has a line.
    pub hands: Vec<Hand>,
    /// The rows that they can lay, and that no line has.
    pub free: Vec<Vec<Card>>,
    /// The lines that have all the other rows that they can lay.
    pub taken: Vec<Line>,
}

impl Codebook {
    /// Adds a line for each missing hand, and changes none. If that can't be done, it adds none.
    pub fn finish(&mut self) -> Result<(), Shortage> {
        let (lacking, show) = (Vec::from_iter(self.lacking()), self.trick.show());
        if show >= NEVER_FULL {
            for hand in lacking {
                self.claim_next(
                    hand,
                    &self.hand(hand)[..show],
                    &mut (hand..).map(|rank| rank % ORDERS_OF_TEN),
                );
            }
            return Ok(());
        }
        let mut flow = Flow::new(self);
        let stuck: Vec<u32> = lacking.into_iter().filter(|&hand| !flow.place(hand)).collect();
        if !stuck.is_empty() {
            return Err(flow.shortage(stuck));
        }
        let (Flow { sets, shelves, .. }, mut cards) = (flow, blank(show));
        let mut shelves = Vec::from_iter(shelves);
        shelves.sort_unstable_by_key(|(set, _)| *set);
        for (set, shelf) in shelves {
            sets.fill(set, &mut cards);
            let ranks = &mut (0..);
            shelf.hands.into_iter().for_each(|hand| self.claim_next(hand, &cards, ranks));
        }
        Ok(())
    }

    /// Gives a hand the first free order of some ascending cards.
    fn claim_next(&mut self, hand: u32, cards: &[Card], ranks: &mut impl Iterator<Item = u32>) {
        ranks.find(|&rank| self.claim(hand, &arranged(cards, rank), 0).is_none());
    }
}

fn arranged(ascending: &[Card], rank: u32) -> Cards {
    let (mut cards, mut row) = (Cards::from_slice(ascending), blank(ascending.len()));
    order::arrange(&Sorted { count: cards.len(), cards: &mut cards }, u64::from(rank), &mut row);
    row
}

/// A set of shown cards.
#[derive(Default)]
struct Shelf {
    /// How many of its rows the given lines have.
    given: u32,
    /// The hands that it is given to.
    hands: Vec<u32>,
    /// Whether a search through it has failed, as every later one would.
    is_dead: bool,
}

struct Flow<'a> {
    book: &'a Codebook,
    sets: Numbering,
    /// The rows of one set.
    orders: u32,
    shelves: FxHashMap<u64, Shelf>,
}

impl<'a> Flow<'a> {
    fn new(book: &'a Codebook) -> Self {
        let show = book.trick.show();
        let (sets, mut shelves) =
            (Numbering::new(book.trick.deck().size(), show), FxHashMap::<u64, Shelf>::default());
        for mut row in book.rows() {
            card_set::sort(&mut row);
            shelves.entry(sets.number(&row)).or_default().given += 1;
        }
        Self { book, sets, orders: (1..=show as u32).product(), shelves }
    }

    /// The numbers of the sets that a hand can show.
    fn sets_of(&self, hand: u32) -> impl Iterator<Item = u64> {
        let (hand, mut has_next) = (self.book.hand(hand), true);
        let mut places: Cards = (0..self.book.trick.show() as u64).map(Card).collect();
        std::iter::from_fn(move || {
            let cards: Cards = places.iter().map(|place| hand[place.0 as usize]).collect();
            let set = has_next.then(|| self.sets.number(&cards));
            has_next = has_next && next_set(hand.len() as u64, &mut places);
            set
        })
    }

    fn load(&self, set: u64) -> u32 {
        self.shelves.get(&set).map_or(0, |shelf| shelf.given + shelf.hands.len() as u32)
    }

    /// Gives a hand a set, moving others if need be. False if there is no way.
    fn place(&mut self, hand: u32) -> bool {
        // Sparing the fuller sets keeps the searches rare.
        let lightest = self.sets_of(hand).take(20).map(|set| (self.load(set), set)).min();
        if let Some((_, set)) = lightest.filter(|&(load, _)| load < self.orders) {
            self.shelves.entry(set).or_default().hands.push(hand);
            return true;
        }
        // Each hand that is reached, with the set that it has and the hand that wants that.
        let (mut reached, mut seen) = (vec![(hand, 0, 0)], FxHashSet::default());
        let mut at = 0;
        let free = loop {
            let Some(&(hand, ..)) = reached.get(at) else {
                seen.into_iter()
                    .for_each(|set| self.shelves.entry(set).or_default().is_dead = true);
                return false;
            };
            let free = self.sets_of(hand).find(|&set| {
                let full = self.shelves.get(&set).filter(|_| self.load(set) >= self.orders);
                let new = full.filter(|shelf| !shelf.is_dead && seen.insert(set));
                reached.extend(
                    new.iter().flat_map(|shelf| &shelf.hands).map(|&other| (other, set, at)),
                );
                full.is_none()
            });
            match free {
                Some(set) => break set,
                None => at += 1,
            }
        };
        self.shelves.entry(free).or_default().hands.push(reached[at].0);
        while at > 0 {
            let (leaving, set, wanting) = reached[at];
            let hands = self.shelves.entry(set).or_default().hands.iter_mut();
            hands.filter(|hand| **hand == leaving).for_each(|hand| *hand = reached[wanting].0);
            at = wanting;
        }
        true
    }

    /// The hands and sets that a stuck hand reaches, unless the hands are `fewer_than` or more.
    fn reach(&self, stuck: u32, fewer_than: usize) -> Option<(Vec<u32>, FxHashSet<u64>)> {
        let (mut hands, mut sets, mut at) = (vec![stuck], FxHashSet::default(), 0);
        while let Some(&hand) = hands.get(at) {
            let new = self.sets_of(hand).filter(|&set| sets.insert(set));
            hands.extend(
                new.filter_map(|set| self.shelves.get(&set)).flat_map(|shelf| &shelf.hands),
            );
            at = Some(at + 1).filter(|_| hands.len() < fewer_than)?;
        }
        Some((hands, sets))
    }

    fn shortage(&self, mut stuck: Vec<u32>) -> Shortage {
        let free_rows =
            |set| self.shelves.get(&set).map_or(self.orders, |shelf| self.orders - shelf.given);
        stuck.sort_by_cached_key(|&hand| {
            self.sets_of(hand).map(|set| u64::from(free_rows(set))).sum::<u64>()
        });
        let mut best: Option<(Vec<u32>, FxHashSet<u64>)> = None;
        for &hand in stuck.iter().take(PROOFS) {
            best = self
                .reach(hand, best.as_ref().map_or(usize::MAX, |(hands, _)| hands.len()))
                .or(best);
        }
        let (mut hands, sets) = best.unwrap_or_default();
        let (mut free, mut taken, mut cards) =
            (Vec::new(), Vec::new(), blank(self.book.trick.show()));
        for set in sets {
            self.sets.fill(set, &mut cards);
            for row in (0..self.orders).map(|rank| arranged(&cards, rank)) {
                match self.book.with_row(&row) {
                    Some(line) => taken.push(line),
                    None => free.push(row.to_vec()),
                }
            }
        }
        hands.sort_unstable();
        free.sort_unstable();
        taken.sort_unstable_by_key(|line| line.number);
        Shortage {
            hands: hands.into_iter().map(|hand| self.book.hand(hand)).collect(),
            free,
            taken,
        }
    }
}
