//! Reading rounds of the classic trick, to infer the rules from.

use std::num::NonZeroU64;

use crate::{
    cards::Deck,
    error::{Error, ErrorKind, Result},
    methods::suits::{self, infer::Evidence},
    read::{
        ReadOptions,
        entry::{Entry, Want},
        file::{Batch, Columns, Note, Outcome, Record},
        lines::with_plain_line_ends,
    },
    rules::Rules,
    trick::Trick,
};

/// What reading a text of rounds passed over.
#[derive(Clone, Debug, Default)]
pub struct PassedOver {
    /// The numbers of the lines that were taken for titles.
    pub titles: Vec<usize>,
    /// The reader's notes, each with the number of its line.
    pub notes: Vec<(usize, Note)>,
}

impl Evidence {
    /// A reader for rounds of the suit method, whose first line is in this round. Any deck of 52
    /// will do, as four runs of 13.
    pub fn reader(deck: Deck, round: NonZeroU64) -> Result<Batch> {
        let trick = Trick::new(deck, 5, 4)?;
        suits::scheme(&trick, &Rules::default())?;
        let read_options = ReadOptions { by_round: true, ..ReadOptions::default() };
        Ok(Batch::new(&trick, Want::Answers, round, read_options))
    }

    /// Reads a whole text of rounds, up to the first bad line, which the error names.
    pub fn read(
        text: &str,
        deck: Deck,
        columns: Option<Columns>,
        passed: &mut PassedOver,
    ) -> Result<Self> {
        let mut batch = Self::reader(deck, NonZeroU64::MIN)?;
        if let Some(columns) = columns {
            batch.expect_columns(columns);
        }
        let mut evidence = Self::default();
        let mut first_skipped = None;
        let mut take = |Record { line, .. }: Record, outcome: Outcome| {
            let at_line = |error: Error| error.within(format!("line {line}"));
            match outcome {
                Outcome::Read(entry) => evidence.add_entry(line, entry).map_err(at_line)?,
                Outcome::Bad(error) => return Err(at_line(error)),
                Outcome::Skipped(error) => {
                    first_skipped.get_or_insert(at_line(error));
                    passed.titles.push(line);
                }
                Outcome::Note(note) => passed.notes.push((line, note)),
            }
            Ok(())
        };
        for (number, line) in (1..).zip(with_plain_line_ends(text).lines()) {
            batch.line(number, line, &mut take)?;
        }
        batch.finish(&mut take)?;
        let none = "give one round a line: the four shown cards, then the hidden one";
        match evidence.rounds() {
            0 => Err(first_skipped.unwrap_or_else(|| Error::new(ErrorKind::Malformed, none))),
            _ => Ok(evidence),
        }
    }

    /// Takes a line of answers to the classic trick.
    pub fn add_entry(&mut self, line: usize, entry: &Entry) -> Result<()> {
        let hand = entry.dealt.as_ref().unwrap_or(&entry.cards);
        let row = entry.cards.get(..4).unwrap_or_default();
        match hand.iter().find(|card| !row.contains(card)) {
            Some(&hidden) if entry.cards.iter().all(|card| hand.contains(card)) => {
                self.add(line, entry.round.get(), row, hidden)
            }
            _ => {
                Err(Error::new(ErrorKind::Malformed, "the answer has a card that the hand doesn't"))
            }
        }
    }
}
