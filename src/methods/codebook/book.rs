//! The lines of a codebook, looked up by hand and by row, and what is wrong with them.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use super::numbering::Numbering;
use crate::{
    cards::{Answer, Card, Cards, Hand, Orientations, blank},
    error::{Error, ErrorKind, Result},
    limits,
    parts::card_set,
    text::grouped,
    trick::{Trick, bound::require_possible},
};

/// How many faults of each kind are kept as examples.
const EXAMPLES: usize = 1000;
/// In the place of a hand's first entry: no line has the hand, or only lines at fault do.
const MISSING: u32 = u32::MAX;
const AT_FAULT: u32 = u32::MAX - 1;

/// A strategy written out hand by hand, whole or in part. A hand may have several rows.
pub struct Codebook {
    pub(super) trick: Trick,
    pub(super) hands: Numbering,
    /// For each entry, its hand's number and its line's, which is 0 if it was filled in.
    entries: Vec<[u32; 2]>,
    /// The rows of the entries, one after another. Within the limits, no deck outgrows these.
    rows: Vec<u16>,
    by_row: HashTable<u32>,
    /// For each hand its first entry, and any later ones.
    first: Vec<u32>,
    later: FxHashMap<u32, Vec<u32>>,
    covered: usize,
    clashes: Examples<[Line; 2]>,
    strays: Examples<Stray>,
}

/// One line of a codebook.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Its number, unless it was filled in.
    pub number: Option<usize>,
    /// Its row, and the rest of its hand.
    pub answer: Answer,
}

/// A line whose answer has a card that its hand doesn't.
#[derive(Clone, Debug)]
pub struct Stray {
    /// Its number.
    pub line: usize,
    /// Its hand.
    pub hand: Hand,
    /// Its row.
    pub row: Vec<Card>,
    /// The card.
    pub card: Card,
}

/// How many there are of something, and the first thousand.
#[derive(Clone, Debug)]
pub struct Examples<T> {
    /// How many.
    pub count: usize,
    /// The first.
    pub first: Vec<T>,
}

impl<T> Examples<T> {
    const NONE: Self = Self { count: 0, first: Vec::new() };

    fn add(&mut self, example: T) {
        self.count += 1;
        self.first.extend((self.count <= EXAMPLES).then_some(example));
    }
}

fn too_large(message: String) -> Error {
    Error::new(ErrorKind::TooLarge, message)
}

fn packed(row: &[Card]) -> SmallVec<[u16; 16]> {
    row.iter().map(|card| card.0 as u16).collect()
}

impl Codebook {
    /// An empty one. Fails if the trick is impossible or too large.
    pub fn new(trick: &Trick) -> Result<Self> {
        require_possible(trick)?;
        let (all, most) = (trick.bound().hands().clone(), limits::CODEBOOK_HANDS);
        let hands = all.to_u64().filter(|&hands| hands <= most).ok_or_else(|| {
            too_large(format!(
                "{} has {} hands, and a codebook holds at most {}",
                trick.size(),
                grouped(&all),
                grouped(most)
            ))
        })? as usize;
        Self::require_room(hands * trick.show())?;
        Ok(Self {
            trick: trick.clone(),
            hands: Numbering::new(trick.deck().size(), trick.hand()),
            entries: Vec::new(),
            rows: Vec::new(),
            by_row: HashTable::with_capacity(hands),
            first: vec![MISSING; hands],
            later: FxHashMap::default(),
            covered: 0,
            clashes: Examples::NONE,
            strays: Examples::NONE,
        })
    }

    fn require_room(cards: usize) -> Result<()> {
        let message = || {
            format!(
                "a codebook's rows hold at most {} cards in all",
                grouped(limits::CODEBOOK_CARDS)
            )
        };
        if cards <= limits::CODEBOOK_CARDS { Ok(()) } else { Err(too_large(message())) }
    }

    /// Its trick.
    pub fn trick(&self) -> &Trick {
        &self.trick
    }

    /// Takes a line, numbered from 1, of distinct cards of the deck: the row and then the hidden
    /// cards, which may be left out if the hand is given as `dealt`.
    pub fn add(&mut self, line: usize, dealt: Option<&Hand>, answer: &Hand) -> Result<()> {
        Self::require_room(self.rows.len() + self.trick.show())?;
        let (given, row) = (dealt.unwrap_or(answer), &answer[..self.trick.show()]);
        let mut hand = given.0.clone();
        card_set::sort(&mut hand);
        let number = self.hands.number(&hand) as u32;
        if let Some(&card) = dealt.and_then(|hand| answer.iter().find(|card| !hand.contains(card)))
        {
            self.strays.add(Stray { line, hand: given.clone(), row: row.into(), card });
        } else if let Some(other) =
            self.claim(number, row, line).filter(|&other| self.entries[other as usize][0] != number)
        {
            let this = Line { number: Some(line), answer: split(&hand, row) };
            self.clashes.add([self.line(other), this]);
        } else {
            return Ok(());
        }
        let first = &mut self.first[number as usize];
        *first = AT_FAULT.min(*first);
        Ok(())
    }

    /// Gives a hand a row, unless that is taken; then it returns the entry that has it.
    #[inline]
    pub(super) fn claim(&mut self, hand: u32, row: &[Card], line: usize) -> Option<u32> {
        let (row, entry) = (packed(row), self.entries.len() as u32);
        let of = |entry: &u32| &self.rows[*entry as usize * row.len()..][..row.len()];
        let hash = |row: &[u16]| FxBuildHasher.hash_one(row);
        let owner = *self
            .by_row
            .entry(hash(&row), |other| *of(other) == *row, |other| hash(of(other)))
            .or_insert(entry)
            .get();
        if owner != entry {
            return Some(owner);
        }
        self.entries.push([hand, line.try_into().unwrap_or(u32::MAX)]);
        self.rows.extend_from_slice(&row);
        match &mut self.first[hand as usize] {
            first @ AT_FAULT.. => (*first, self.covered) = (entry, self.covered + 1),
            _ => self.later.entry(hand).or_default().push(entry),
        }
        None
    }

    /// The line with this row, whose cards are of the deck.
    pub(super) fn with_row(&self, row: &[Card]) -> Option<Line> {
        let row = packed(row);
        let entry = self
            .by_row
            .find(FxBuildHasher.hash_one(&row[..]), |&entry| *self.row(entry) == *row)?;
        Some(self.line(*entry))
    }

    /// The lines for a hand, which is ascending and has this number.
    pub(super) fn with_hand(&self, number: usize, hand: &[Card]) -> impl Iterator<Item = Line> {
        let first = Some(&self.first[number]).filter(|&&entry| entry < AT_FAULT);
        let later = self.later.get(&(number as u32)).into_iter().flatten();
        first.into_iter().chain(later).map(|&entry| self.line_of(entry, hand))
    }

    fn row(&self, entry: u32) -> &[u16] {
        &self.rows[entry as usize * self.trick.show()..][..self.trick.show()]
    }

    /// The row of every entry.
    pub(super) fn rows(&self) -> impl Iterator<Item = Cards> {
        self.rows
            .chunks(self.trick.show())
            .map(|row| row.iter().map(|&card| Card(card.into())).collect())
    }

    fn line(&self, entry: u32) -> Line {
        self.line_of(entry, &self.hand(self.entries[entry as usize][0]))
    }

    fn line_of(&self, entry: u32, hand: &[Card]) -> Line {
        let row: Cards = self.row(entry).iter().map(|&card| Card(card.into())).collect();
        let number = Some(self.entries[entry as usize][1] as usize).filter(|&line| line > 0);
        Line { number, answer: split(hand, &row) }
    }

    pub(super) fn hand(&self, number: u32) -> Hand {
        let mut cards = blank(self.trick.hand());
        self.hands.fill(number.into(), &mut cards);
        Hand(cards)
    }

    /// The numbers of the hands that no line has.
    pub(super) fn lacking(&self) -> impl Iterator<Item = u32> {
        (0..).zip(&self.first).filter(|&(_, &entry)| entry == MISSING).map(|(hand, _)| hand)
    }

    /// Its lines, with the hands in lexicographic order.
    pub fn lines(&self) -> impl Iterator<Item = Line> {
        let hands = self.trick.all_hands().enumerate();
        hands.flat_map(|(number, hand)| {
            self.with_hand(number, &hand).collect::<SmallVec<[Line; 1]>>()
        })
    }

    /// How many hands the trick has.
    pub fn all_hands(&self) -> usize {
        self.first.len()
    }

    /// The pairs of lines that give two hands one row.
    pub fn clashes(&self) -> &Examples<[Line; 2]> {
        &self.clashes
    }

    /// The lines whose answer isn't from their hand.
    pub fn strays(&self) -> &Examples<Stray> {
        &self.strays
    }

    /// The hands that no line has.
    pub fn missing(&self) -> Examples<Hand> {
        let first = self.lacking().take(EXAMPLES).map(|hand| self.hand(hand)).collect();
        Examples { count: self.lacking().count(), first }
    }

    /// Whether every line can stand.
    pub fn is_sound(&self) -> bool {
        self.clashes.count + self.strays.count == 0
    }

    /// Whether it is a strategy: it is sound, and every hand has a row.
    pub fn is_whole(&self) -> bool {
        self.is_sound() && self.covered == self.first.len()
    }
}

/// A row, and the rest of an ascending hand.
fn split(hand: &[Card], row: &[Card]) -> Answer {
    let mut cards = Cards::from_slice(row);
    cards.extend(hand.iter().copied().filter(|card| !row.contains(card)));
    Answer { cards, show: row.len(), orientations: Orientations::PLAIN }
}
