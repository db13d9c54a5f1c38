//! The ways to group a line's words into names, found by dynamic programming.
//!
//! A reading of the first so many words is a shorter reading and then one more name. With the names
//! `Red`, `Dwarf`, `Red Dwarf` and `Mars`, the line `Red Dwarf Mars` has these readings.
//!
//! | Words read | Readings |
//! |---|---|
//! | 0 | the empty one |
//! | 1 | Red |
//! | 2 | Red Dwarf; or Red, Dwarf |
//! | 3 | Red Dwarf, Mars; or Red, Dwarf, Mars |
//!
//! There can be exponentially many. But two readings with the same number of cards are enough to
//! show that a line is ambiguous, so no more are kept.

use super::split::{NameWord, find_card, span_of};
use crate::{
    cards::{Card, names::Names},
    limits,
    read::found::Found,
};

/// One way to read the first so many words. It holds its last name, and points back to the reading
/// of the words before that name.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub(super) card_count: usize,
    last_card: Card,
    /// How many words come before the last name.
    words_before: usize,
    /// Which of the readings of those words this one continues.
    previous: usize,
}

pub(super) struct Readings<'a> {
    words: &'a [NameWord],
    /// For each number of words from 0 to all, the readings of that many.
    by_words_read: Vec<Vec<Reading>>,
}

impl<'a> Readings<'a> {
    /// Finds the readings of the first word, of the first two, and so on. No name spans two cells.
    /// With `keeps_cells_whole`, a cell that is a name is not also read as several.
    pub(super) fn new(
        names: &Names,
        text: &str,
        words: &'a [NameWord],
        keeps_cells_whole: bool,
    ) -> Self {
        let mut readings = Self { words, by_words_read: vec![Vec::new(); words.len() + 1] };
        // The empty reading has no last name, so only its count is ever looked at.
        let empty = Reading { card_count: 0, last_card: Card(0), words_before: 0, previous: 0 };
        readings.by_words_read[0].push(empty);
        for start in 0..words.len() {
            if readings.by_words_read[start].is_empty() {
                continue;
            }
            let is_in_cell = |word: &NameWord| word.cell == words[start].cell;
            let starts_cell = start == 0 || !is_in_cell(&words[start - 1]);
            let rest_of_cell = words[start..].iter().take_while(|word| is_in_cell(word));
            let longest = rest_of_cell.take(names.longest).count();
            for end in (start + 1..=start + longest).rev() {
                let name = &text[span_of(&words[start..end])];
                let Some(card) = find_card(names, name) else { continue };
                readings.add_name(card, start, end);
                let ends_cell = !words.get(end).is_some_and(is_in_cell);
                if keeps_cells_whole && starts_cell && ends_cell {
                    break;
                }
            }
        }
        readings
    }

    /// Continues each reading of the words before `start` with a card that `start..end` names.
    fn add_name(&mut self, card: Card, start: usize, end: usize) {
        let (earlier, later) = self.by_words_read.split_at_mut(end);
        let longer = &mut later[0];
        for (previous, reading) in earlier[start].iter().enumerate() {
            // Past the largest hand, one count stands for all, to bound the work.
            let card_count = (reading.card_count + 1).min(limits::HAND + 1);
            if longer.iter().filter(|other| other.card_count == card_count).count() < 2 {
                longer.push(Reading { card_count, last_card: card, words_before: start, previous });
            }
        }
    }

    /// The readings of all the words.
    pub(super) fn complete(&self) -> &[Reading] {
        &self.by_words_read[self.words.len()]
    }

    /// How many words the reading that gets furthest has read.
    pub(super) fn most_words_read(&self) -> usize {
        self.by_words_read.iter().rposition(|readings| !readings.is_empty()).unwrap_or(0)
    }

    /// The cards of one of the complete readings, in order.
    pub(super) fn cards(&self, complete: &Reading) -> Found {
        let mut found = Found::new();
        let mut reading = *complete;
        let mut end = self.words.len();
        while end > 0 {
            let start = reading.words_before;
            found.push((reading.last_card, span_of(&self.words[start..end])));
            reading = self.by_words_read[start][reading.previous];
            end = start;
        }
        found.reverse();
        found
    }
}
