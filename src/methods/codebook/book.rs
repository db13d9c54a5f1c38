//! The lines of a codebook, which can be looked up by hand or by row, and what is wrong with them.
//!
//! A line is rejected if its row has a card from outside its hand (a **stray**), or if another hand
//! already has that row (a **clash**). Each accepted line becomes an **entry**. A codebook can have
//! millions, so an entry keeps only numbers, and a [`Line`] is made from it when one is asked for.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use super::numbering::LexNumbering;
use crate::{
    cards::{Answer, Card, Cards, Hand, Orientations, blank},
    error::{Error, ErrorKind, Result},
    limits,
    parts::card_set,
    phrase::{Grouped, say},
    trick::{Trick, impossible::require_possible, variant::Layout},
};

/// How many clashes, strays and missing hands are kept as examples.
const MOST_EXAMPLES: usize = 1000;

/// Stands for a hand's first entry when no line has the hand.
const MISSING: u32 = u32::MAX;
/// Stands for a hand's first entry when all its lines were rejected. Real entries are below this.
const REJECTED: u32 = u32::MAX - 1;

/// The line number of an entry that was filled in, and not read.
pub(super) const FILLED_IN: usize = 0;

/// A strategy written out hand by hand, whole or in part. A hand may have several rows.
pub struct Codebook {
    pub(super) trick: Trick,
    /// Numbers the hands in lexicographic order. A `hand_number` is one of these numbers.
    pub(super) hands: LexNumbering,
    entries: Vec<BookEntry>,
    /// The entries' rows, one after another. Within the limit on hands, every card fits a `u16`.
    rows: Vec<u16>,
    /// The index of each entry, hashed by its row.
    entry_by_row: HashTable<u32>,
    /// For each hand, the index of its first entry, or [`MISSING`] or [`REJECTED`].
    first_entry: Vec<u32>,
    /// The other entries of each hand that has several.
    later_entries: FxHashMap<u32, Vec<u32>>,
    /// How many hands have an entry.
    hands_covered: usize,
    clashes: Examples<[Line; 2]>,
    strays: Examples<Stray>,
}

/// An accepted line, without its row.
#[derive(Clone, Copy)]
struct BookEntry {
    hand_number: u32,
    line_number: u32,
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
    /// The line's number.
    pub line: usize,
    /// Its hand.
    pub hand: Hand,
    /// Its row.
    pub row: Vec<Card>,
    /// The card that isn't in the hand.
    pub card: Card,
}

/// How many there are of something, and the first thousand.
#[derive(Clone, Debug)]
pub struct Examples<T> {
    /// How many there are in all.
    pub count: usize,
    /// The first of them.
    pub first: Vec<T>,
}

impl<T> Examples<T> {
    const NONE: Self = Self { count: 0, first: Vec::new() };

    /// Counts one more, and keeps it unless there are enough examples already.
    fn add(&mut self, example: T) {
        self.count += 1;
        if self.count <= MOST_EXAMPLES {
            self.first.push(example);
        }
    }
}

impl Codebook {
    /// An empty codebook. Fails if the trick is impossible or too large. A line is only a list of
    /// cards, so the one variant that it takes is that their order says nothing.
    pub fn new(trick: &Trick) -> Result<Self> {
        let mut rest_of_variant = trick.variant;
        if rest_of_variant.layout == Layout::Unordered {
            rest_of_variant.layout = Layout::Ordered;
        }
        rest_of_variant.require_plain(say!(variant_refused_by_codebook))?;
        require_possible(trick)?;
        let hand_count = count_hands(trick)?;
        require_room(hand_count * trick.show())?;
        Ok(Self {
            trick: trick.clone(),
            hands: LexNumbering::new(trick.deck().size(), trick.hand()),
            entries: Vec::new(),
            rows: Vec::new(),
            entry_by_row: HashTable::with_capacity(hand_count),
            first_entry: vec![MISSING; hand_count],
            later_entries: FxHashMap::default(),
            hands_covered: 0,
            clashes: Examples::NONE,
            strays: Examples::NONE,
        })
    }

    /// Its trick.
    pub fn trick(&self) -> &Trick {
        &self.trick
    }

    /// Adds a line, whose number counts from 1, or records it as a stray or a clash.
    ///
    /// `answer` is distinct cards of the deck: the row, and then the hidden cards. Those may be
    /// left out if the hand is given as `dealt`. It fails only if the codebook is full.
    pub fn add(&mut self, line: usize, dealt: Option<&Hand>, answer: &Hand) -> Result<()> {
        require_room(self.rows.len() + self.trick.show())?;
        let row = &answer[..self.trick.show()];
        let mut hand = dealt.unwrap_or(answer).0.clone();
        card_set::sort(&mut hand);
        let hand_number = self.hands.number(&hand) as u32;

        if let Some(dealt) = dealt
            && let Some(&card) = answer.iter().find(|card| !dealt.contains(card))
        {
            self.strays.add(Stray { line, hand: dealt.clone(), row: row.into(), card });
            self.note_rejected(hand_number);
            return Ok(());
        }
        // A line that only repeats an earlier one is harmless.
        if let Some(owner) = self.claim_row(hand_number, row, line)
            && self.entries[owner as usize].hand_number != hand_number
        {
            let this_line = Line { number: Some(line), answer: answer_of(&hand, row) };
            self.clashes.add([self.line_of_entry(owner), this_line]);
            self.note_rejected(hand_number);
        }
        Ok(())
    }

    /// Keeps a hand whose line was rejected from being reported as missing too.
    fn note_rejected(&mut self, hand_number: u32) {
        let first = &mut self.first_entry[hand_number as usize];
        if *first == MISSING {
            *first = REJECTED;
        }
    }

    /// Gives a hand a row, as an entry from this line number, and returns `None`. If the row is
    /// taken, it changes nothing and returns the index of the entry that has the row.
    #[inline]
    pub(super) fn claim_row(&mut self, hand_number: u32, row: &[Card], line: usize) -> Option<u32> {
        let row = self.packed(row);
        let new_entry = self.entries.len() as u32;
        let row_of = |entry: &u32| &self.rows[*entry as usize * row.len()..][..row.len()];
        let slot = self.entry_by_row.entry(
            hash_row(&row),
            |other| *row_of(other) == *row,
            |other| hash_row(row_of(other)),
        );
        let owner = *slot.or_insert(new_entry).get();
        if owner != new_entry {
            return Some(owner);
        }

        let line_number = line.try_into().unwrap_or(u32::MAX);
        self.entries.push(BookEntry { hand_number, line_number });
        self.rows.extend_from_slice(&row);
        let first = &mut self.first_entry[hand_number as usize];
        if is_entry(*first) {
            self.later_entries.entry(hand_number).or_default().push(new_entry);
        } else {
            *first = new_entry;
            self.hands_covered += 1;
        }
        None
    }

    /// The line that has this row. The row's cards must be of the deck.
    pub(super) fn line_for_row(&self, row: &[Card]) -> Option<Line> {
        let row = self.packed(row);
        let entry =
            self.entry_by_row.find(hash_row(&row), |&entry| *self.row_of_entry(entry) == *row)?;
        Some(self.line_of_entry(*entry))
    }

    /// A row as it is stored and hashed, with 16 bits to a card to save memory. If its order says
    /// nothing it is sorted, so that two orders of the same cards are one row.
    #[inline]
    fn packed(&self, row: &[Card]) -> SmallVec<[u16; 16]> {
        let mut cards: SmallVec<_> = row.iter().map(|card| card.0 as u16).collect();
        if self.trick.variant.layout == Layout::Unordered {
            cards.sort_unstable();
        }
        cards
    }

    /// The lines for a hand, given both its number and its cards in ascending order.
    pub(super) fn lines_for_hand(
        &self,
        hand_number: usize,
        hand: &[Card],
    ) -> impl Iterator<Item = Line> {
        let first = Some(self.first_entry[hand_number]).filter(|&entry| is_entry(entry));
        let later = self.later_entries.get(&(hand_number as u32)).into_iter().flatten().copied();
        first.into_iter().chain(later).map(|entry| self.line_with_hand(entry, hand))
    }

    /// The row of the entry with this index, as it is stored.
    fn row_of_entry(&self, entry: u32) -> &[u16] {
        &self.rows[entry as usize * self.trick.show()..][..self.trick.show()]
    }

    /// The row of every entry.
    pub(super) fn rows(&self) -> impl Iterator<Item = Cards> {
        self.rows.chunks(self.trick.show()).map(unpacked)
    }

    /// Rebuilds the whole line of the entry with this index, from the numbers that are stored for
    /// it.
    fn line_of_entry(&self, entry: u32) -> Line {
        self.line_with_hand(entry, &self.hand(self.entries[entry as usize].hand_number))
    }

    /// Like [`Codebook::line_of_entry`], for a caller that already has the entry's hand in
    /// ascending order. That spares working the hand out from its number.
    fn line_with_hand(&self, entry: u32, hand: &[Card]) -> Line {
        let line_number = self.entries[entry as usize].line_number as usize;
        let number = if line_number == FILLED_IN { None } else { Some(line_number) };
        Line { number, answer: answer_of(hand, &unpacked(self.row_of_entry(entry))) }
    }

    /// The hand that has this number, in ascending order.
    pub(super) fn hand(&self, number: u32) -> Hand {
        let mut cards = blank(self.trick.hand());
        self.hands.fill(number.into(), &mut cards);
        Hand(cards)
    }

    /// The numbers of the hands that no line has.
    pub(super) fn missing_numbers(&self) -> impl Iterator<Item = u32> {
        let numbers = 0..self.first_entry.len() as u32;
        numbers.filter(|&number| self.first_entry[number as usize] == MISSING)
    }

    /// Its lines, with the hands in lexicographic order.
    pub fn lines(&self) -> impl Iterator<Item = Line> {
        self.trick.all_hands().enumerate().flat_map(|(number, hand)| {
            // The lines borrow `hand`, so they are collected. Most hands have just one.
            self.lines_for_hand(number, &hand).collect::<SmallVec<[Line; 1]>>()
        })
    }

    /// How many hands the trick has.
    pub fn all_hands(&self) -> usize {
        self.first_entry.len()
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
        let first = self.missing_numbers().take(MOST_EXAMPLES).map(|number| self.hand(number));
        Examples { count: self.missing_numbers().count(), first: first.collect() }
    }

    /// Whether it has no clash and no stray.
    pub fn is_sound(&self) -> bool {
        self.clashes.count + self.strays.count == 0
    }

    /// Whether it is a strategy: it is sound, and every hand has a row.
    pub fn is_whole(&self) -> bool {
        self.is_sound() && self.hands_covered == self.first_entry.len()
    }
}

/// How many hands a trick has. Fails if they are too many for a codebook.
fn count_hands(trick: &Trick) -> Result<usize> {
    let bound = trick.bound();
    if let Some(count) = bound.hands().to_u64()
        && count <= limits::CODEBOOK_HANDS
    {
        return Ok(count as usize);
    }
    let message = say!(
        codebook_too_many_hands,
        trick = trick.size().to_string(),
        hands = Grouped(bound.hands()),
        most = Grouped(limits::CODEBOOK_HANDS),
    );
    Err(Error::new(ErrorKind::TooLarge, message))
}

/// Fails if rows with this many cards in all would be over the limit on a codebook's size.
fn require_room(cards: usize) -> Result<()> {
    if cards > limits::CODEBOOK_CARDS {
        let message = say!(codebook_too_many_cards, most = Grouped(limits::CODEBOOK_CARDS));
        return Err(Error::new(ErrorKind::TooLarge, message));
    }
    Ok(())
}

/// Whether a value in `first_entry` is the index of an entry, and not [`MISSING`] or [`REJECTED`].
fn is_entry(value: u32) -> bool {
    value < REJECTED
}

/// The cards of a row that [`Codebook::packed`] gave.
#[inline]
fn unpacked(row: &[u16]) -> Cards {
    row.iter().map(|&card| Card(card.into())).collect()
}

/// The hash under which `entry_by_row` keeps the entry that has this packed row.
#[inline]
fn hash_row(row: &[u16]) -> u64 {
    FxBuildHasher.hash_one(row)
}

/// The answer that shows `row`, and hides the rest of an ascending hand.
fn answer_of(hand: &[Card], row: &[Card]) -> Answer {
    let mut cards = Cards::from_slice(row);
    cards.extend(hand.iter().copied().filter(|card| !row.contains(card)));
    Answer::new(cards, row.len(), Orientations::PLAIN)
}
