//! Every statement that a diagnosis can make, each with a test of its truth.
//!
//! A diagnosis's detail is a row of statements between semicolons. In "8D 6H AD lie MHL, which
//! means step 4; JC to 3C is step 5, HLM", the first must give the row's own three cards and their
//! order, and the second a count that some valid answer uses.

mod chosen_card;
mod claim;
mod counting;
mod jokers;
mod kleber;
mod rounds;
mod signals;
mod sorting;
mod template;
mod two_of_eight;

use std::collections::BTreeSet;

use cheney::unstable::Role;

use self::claim::{Claim, Template};
use super::attempt::Attempt;

const TABLES: [&[Template]; 8] = [
    chosen_card::TEMPLATES,
    counting::TEMPLATES,
    jokers::TEMPLATES,
    kleber::TEMPLATES,
    rounds::TEMPLATES,
    signals::TEMPLATES,
    sorting::TEMPLATES,
    two_of_eight::TEMPLATES,
];

/// Words that tell a partner what to do with a hand, which a magician never holds.
const ASSISTANTS_VERBS: [&str; 3] = ["show", "hide", "lay"];

/// Checks the details of diagnoses, and remembers which templates they matched.
#[derive(Default)]
pub struct Checker {
    matched: BTreeSet<&'static str>,
}

impl Checker {
    /// Fails with what is wrong with the first statement that is untrue or unknown.
    pub fn check(&mut self, attempt: &Attempt, detail: &str) -> Result<(), String> {
        let has_verb = detail.split(' ').any(|word| ASSISTANTS_VERBS.contains(&word));
        if attempt.role == Role::Magician && has_verb {
            return Err("a magician is told what to show or hide".into());
        }
        let mut rest: &[&str] = &Vec::from_iter(detail.split("; "));
        while !rest.is_empty() {
            // A few messages have a semicolon of their own, so two parts are tried before one.
            if rest.len() >= 2 && self.check_statement(attempt, &rest[..2].join("; "))? {
                rest = &rest[2..];
            } else if self.check_statement(attempt, rest[0])? {
                rest = &rest[1..];
            } else {
                return Err("no template matches".into());
            }
        }
        Ok(())
    }

    /// Returns whether a template matches. Fails if one does, and the statement is untrue.
    fn check_statement(&mut self, attempt: &Attempt, statement: &str) -> Result<bool, String> {
        for &(roles, words, is_true) in TABLES.into_iter().flatten() {
            let Some(values) = template::fit(words, statement) else { continue };
            self.matched.insert(words);
            if !roles.contains(&attempt.role) {
                return Err(format!("said to the wrong partner: {words}"));
            }
            let claim = Claim::new(attempt, values);
            if !claim.has_right_common_values() || !is_true(&claim) {
                return Err(format!("untrue: {words}"));
            }
            return Ok(true);
        }
        Ok(false)
    }

    /// The templates that no statement has matched.
    pub fn unmatched(&self) -> Vec<&'static str> {
        let all = TABLES.into_iter().flatten().map(|&(_, words, _)| words);
        all.filter(|words| !self.matched.contains(words)).collect()
    }
}
