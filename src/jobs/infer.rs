//! Inferring a partner's rules from rounds of the classic trick.
//!
//! A front end that streams its input makes a reader with [`Evidence::reader`], gives each entry
//! to [`Evidence::add_entry`], and ends with [`Evidence::conclude`]. For a text that is all in
//! memory, [`infer_from_text`] does all three.

use std::num::NonZeroU64;

use super::whole_text::{PassedOver, line_name, read_entries};
use crate::{
    cards::Deck,
    error::{Error, ErrorKind, Result},
    methods::suits::{
        self,
        findings::Findings,
        infer::{Evidence, Inference},
    },
    phrase::say,
    read::{
        ReadOptions,
        entry::{Entry, Want},
        file::{Batch, Columns},
    },
    rules::Rules,
    trick::Trick,
};

/// The classic trick's sizes.
const HAND: usize = 5;
const SHOW: usize = 4;

/// What a text of rounds says about the rules, and what was passed over in reading it. Reading
/// stops at the first bad line, which the error names. `columns` says what the columns of a table
/// hold, if the user has said.
pub fn infer_from_text(
    text: &str,
    deck: Deck,
    columns: Option<Columns>,
) -> Result<(Inference, PassedOver)> {
    let (evidence, passed_over) = evidence_from_text(text, deck, columns)?;
    Ok((evidence.conclude()?, passed_over))
}

/// Like [`infer_from_text`], for a caller that has more to ask of the rounds.
pub fn evidence_from_text(
    text: &str,
    deck: Deck,
    columns: Option<Columns>,
) -> Result<(Evidence, PassedOver)> {
    let mut batch = Evidence::reader(deck, NonZeroU64::MIN)?;
    if let Some(columns) = columns {
        batch.expect_columns(columns);
    }
    let mut evidence = Evidence::default();
    let passed_over =
        read_entries(batch, text, line_name, |line, entry| evidence.add_entry(line, entry))?;
    // With no round at all, the supposed title was probably meant as one, so say what it lacks.
    if evidence.rounds() == 0
        && let Some(error) = passed_over.first_title_error()
    {
        return Err(error.clone());
    }
    Ok((evidence, passed_over))
}

impl Evidence {
    /// A reader for rounds of the suit method, whose first line is in this round. Any deck of 52
    /// will do, since its cards are taken as four suits of 13.
    pub fn reader(deck: Deck, round: NonZeroU64) -> Result<Batch> {
        let trick = Trick::new(deck, HAND, SHOW)?;
        // Setting the method up is what refuses a deck that it can't play.
        suits::scheme(&trick, &Rules::default())?;
        let read_options = ReadOptions { by_round: true, ..ReadOptions::default() };
        Ok(Batch::new(&trick, Want::Answers, round, read_options))
    }

    /// Adds a round from the reader. Its line holds the row, and the hidden card or the whole hand.
    pub fn add_entry(&mut self, line: usize, entry: &Entry) -> Result<()> {
        let hand = entry.dealt.as_ref().unwrap_or(&entry.cards);
        let row = entry.cards.get(..SHOW).unwrap_or_default();
        let is_from_hand = entry.cards.iter().all(|card| hand.contains(card));
        match hand.iter().find(|card| !row.contains(card)) {
            Some(&hidden) if is_from_hand => self.add(line, entry.round.get(), row, hidden),
            _ => Err(Error::new(ErrorKind::Malformed, say!(text_answer_outside_hand))),
        }
    }

    /// What the rounds say about the rules. Fails if there are no rounds, which all rules would
    /// fit.
    pub fn conclude(&self) -> Result<Inference> {
        if self.rounds() == 0 {
            let error = Error::new(ErrorKind::Malformed, say!(text_no_rounds));
            return Err(error.advise(say!(text_no_rounds_advice)));
        }
        Ok(self.infer())
    }
}

impl Findings {
    /// The keys of a rules file that the rounds leave open: rules that fit all the rounds differ on
    /// each of them.
    pub fn undecided_keys(&self) -> Vec<&'static str> {
        self.undecided.iter().map(|undecided| undecided.key).collect()
    }
}
