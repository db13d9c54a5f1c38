//! A partner's answer, with all that is needed to judge a diagnosis of it.

use cheney::{
    Card, Hand,
    unstable::{
        Role,
        diagnose::{Diagnoses, diagnose_assistant, diagnose_magician},
    },
};
use itertools::Itertools;

use super::{
    circles::Count,
    oracle::Oracle,
    row::{Row, without},
};
use crate::rounds::text;

/// A hand, and its valid answers.
pub struct Deal<'a> {
    pub oracle: &'a Oracle,
    pub hand: Hand,
    /// The row of each valid answer, the default one first.
    pub valid_rows: Vec<Row>,
    /// Every count that some valid answer uses.
    pub valid_counts: Vec<Count>,
}

impl<'a> Deal<'a> {
    pub fn new(oracle: &'a Oracle, hand: Hand) -> Self {
        let valid_rows =
            oracle.routine.assist_all(&hand).unwrap().iter().map(Row::of).collect_vec();
        let valid_counts = valid_rows.iter().flat_map(|row| oracle.counts(row)).collect();
        Self { oracle, hand, valid_rows, valid_counts }
    }

    /// The cards that a row of this hand leaves hidden, in the deck's order.
    pub fn hidden_by(&self, row: &Row) -> Vec<Card> {
        without(&self.hand, &row.cards).into_iter().sorted().collect()
    }

    pub fn is_valid_pair(&self, key: Card, hidden: Card) -> bool {
        self.valid_counts.iter().any(|count| count.key == key && count.hidden == hidden)
    }
}

pub struct Attempt<'a> {
    pub deal: &'a Deal<'a>,
    pub role: Role,
    /// The row that an assistant laid or a magician saw. In a drill it is the row of the round
    /// that the question comes from, played rightly.
    pub row: Row,
    /// The cards that the partner took the row to name, in the deck's order: those that an
    /// assistant hid, or a magician named. A drill that asks for no such card has the right ones.
    pub taken: Vec<Card>,
    /// The cards that lay face up before the partner.
    pub table: Vec<Card>,
}

impl<'a> Attempt<'a> {
    pub fn of_assistant(deal: &'a Deal, row: Row) -> Self {
        let taken = deal.hidden_by(&row);
        Self { deal, role: Role::Assistant, row, taken, table: deal.hand.to_vec() }
    }

    pub fn of_magician(deal: &'a Deal, row: &Row, mut guess: Vec<Card>) -> Self {
        guess.sort();
        Self { deal, role: Role::Magician, row: row.clone(), taken: guess, table: row.face_up() }
    }

    /// Whether a whole round was played rightly, by the oracle's reading.
    pub fn is_right(&self) -> bool {
        let oracle = self.deal.oracle;
        let is_too_long = |count: &Count| count.step > oracle.longest_step();
        if oracle.counts(&self.row).iter().any(is_too_long) {
            return false;
        }
        oracle.read(&self.row).as_ref() == Some(&self.taken)
    }

    /// What the library says of a whole round.
    pub fn diagnoses(&self) -> Diagnoses {
        let routine = &self.deal.oracle.routine;
        let diagnoses = match self.role {
            Role::Assistant => diagnose_assistant(routine, Some(&self.deal.hand), self.row.laid()),
            Role::Magician => diagnose_magician(routine, self.row.laid().row(), &self.taken),
        };
        diagnoses.unwrap()
    }

    /// The attempt in a line, for the message of a failure.
    pub fn describe(&self) -> String {
        let oracle = self.deal.oracle;
        let row = text(&oracle.routine, self.row.laid());
        let taken = self.taken.iter().map(|&card| oracle.name(card)).join(",");
        format!("{} in round {}: {row} for {taken}", self.role, oracle.round)
    }
}
