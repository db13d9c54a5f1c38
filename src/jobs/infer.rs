//! Reading rounds of the classic trick, to infer the rules from.

use std::num::NonZeroU64;

use crate::{
    cards::{Deck, Language, deck::in_language},
    error::{Error, ErrorKind, Result},
    methods::suits::infer::Evidence,
    read::{
        Manner,
        batch::{Batch, Outcome, Record},
        entry::{Entry, Want},
        lines::decode,
    },
    trick::Trick,
};

/// What reading a text of rounds passed over.
#[derive(Clone, Debug, Default)]
pub struct PassedOver {
    /// The numbers of the lines that were taken for titles.
    pub titles: Vec<usize>,
    /// The cards that weren't read, in words.
    pub notes: Vec<String>,
}

impl Evidence {
    /// Reads a whole text of rounds, up to the first bad line, which the error names.
    pub fn read(text: &str, language: Language, passed: &mut PassedOver) -> Result<Self> {
        let trick = Trick::new(in_language(Deck::standard(), language), 5, 4)?;
        let mut batch = Batch::new(
            &trick,
            Want::Answers,
            NonZeroU64::MIN,
            Manner { by_round: true, ..Manner::default() },
        );
        let (mut evidence, mut first_skipped) = (Self::default(), None);
        let mut take = |Record { line, .. }: Record, outcome: Outcome| {
            let at_line = |error: Error| error.within(format_args!("line {line}"));
            match outcome {
                Outcome::Read(entry) => evidence.add_entry(line, entry).map_err(at_line)?,
                Outcome::Bad(error) => return Err(at_line(error)),
                Outcome::Skipped(error) => {
                    first_skipped.get_or_insert(at_line(error));
                    passed.titles.push(line);
                }
                Outcome::Note(note) => passed.notes.push(format!("line {line}: {note}")),
            }
            Ok(())
        };
        for (number, line) in (1..).zip(decode(text.as_bytes()).lines()) {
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
