//! Marking a learner's answer to a practice question.
//!
//! `response.rs` reads the learner's text, and sets what was given beside what is right. A drill on
//! one skill is marked here, and a whole round by `check.rs`.

use super::{
    check::{diagnose_assistant, diagnose_magician},
    question::Question,
    response::Response,
};
use crate::{
    cards::{Card, Placed},
    error::Result,
    interface::{Diagnosis, Reply},
};

impl Question {
    /// The likeliest diagnosis of a wrong answer, or `None` for a right one. An error means that
    /// the text is no answer at all, and the question stands.
    pub fn mark(&self, text: &str) -> Result<Option<Diagnosis>> {
        Ok(match self.read_response(text)? {
            Response::Row { given } => {
                let diagnoses = diagnose_assistant(&self.routine, Some(&self.hand), given.whole())?;
                diagnoses.into_iter().next()
            }
            Response::Hidden { given } => {
                let diagnoses = diagnose_magician(&self.routine, self.answer.laid().row(), &given)?;
                diagnoses.into_iter().next()
            }
            Response::Card { given, right } => self.mark_reply(given == right, Reply::Card(given)),
            Response::Number { given, right } => {
                self.mark_reply(given == right, Reply::Number(given))
            }
            Response::Laid { given, layouts } => {
                self.mark_plainly(layouts.iter().any(|layout| is_laid_as(&given, layout)))
            }
            Response::Cards { given, right } => self.mark_plainly(*given == *right),
            Response::Set { given, sets } => {
                self.mark_plainly(sets.iter().any(|set| has_all(&given, set)))
            }
            Response::Suit { given, right } => self.mark_plainly(given == right),
        })
    }

    /// Marks an answer of a kind that the coach doesn't diagnose, so a wrong one gets the
    /// question's default diagnosis.
    fn mark_plainly(&self, is_right: bool) -> Option<Diagnosis> {
        if is_right { None } else { Some(self.default_diagnosis.clone()) }
    }

    /// Marks a card or a number, in which the coach may recognise a particular mistake.
    fn mark_reply(&self, is_right: bool, reply: Reply) -> Option<Diagnosis> {
        if is_right {
            return None;
        }
        Some(self.diagnose_reply(reply).unwrap_or_else(|| self.default_diagnosis.clone()))
    }

    /// Asks the method's coach which mistake a wrong reply to this drill shows. `None` if it
    /// recognises none.
    fn diagnose_reply(&self, reply: Reply) -> Option<Diagnosis> {
        self.routine.scheme.coach()?.diagnose_reply(self.skill?, &self.case(), reply)
    }
}

/// Whether cards lie as in a layout. A learner needn't say which card lies face down.
fn is_laid_as(given: &[Placed], layout: &[Placed]) -> bool {
    given.iter().zip(layout).all(|(given, right)| {
        given.orientation == right.orientation && (given.face.is_none() || given.face == right.face)
    })
}

/// Whether the learner gave every card of a set. Reading has checked that there are as many cards
/// as the set has, so this means that they are the same cards.
fn has_all(given: &[Card], set: &[Card]) -> bool {
    set.iter().all(|card| given.contains(card))
}
