//! Reading and marking one cell: a pupil's answer to one problem.

use crate::{
    advice::SettingsPhrase,
    cards::{Answer, Cards, Laid, Orientations},
    error::{Error, Result},
    interface::{Diagnosis, Role},
    jobs::{
        check::{diagnose_assistant, diagnose_magician},
        worksheet::Problem,
    },
    phrase::say,
    read::Expect,
    routine::Routine,
};

/// What came of one answer.
#[derive(Clone, Debug)]
pub enum Verdict {
    /// It is one of the valid answers.
    Right,
    /// It is an answer, but not a valid one. This is the likeliest diagnosis.
    Wrong(Diagnosis),
    /// The cell is blank.
    Unanswered,
    /// The cell can't be read as an answer, for this reason. It counts as neither right nor wrong.
    Unread(Error),
}

/// Reads the cards that a role is asked for: the hidden ones, or a row that they may follow.
pub(super) fn read(routine: &Routine, role: Role, text: &str) -> Result<(Cards, Orientations)> {
    let trick = routine.trick();
    let expect = match role {
        Role::Magician => Expect::hand(trick.hand() - trick.show()),
        Role::Assistant => Expect::answer(trick.show(), trick.hand()),
    };
    // A pupil may press Enter between the cards, in a form's box or a spreadsheet's cell.
    routine.read(&text.replace('\n', " "), expect)
}

/// Marks the text of a cell. It leaves the routine set to the problem's round.
pub(super) fn mark(routine: &mut Routine, problem: &Problem, text: &str) -> Verdict {
    if text.is_empty() {
        return Verdict::Unanswered;
    }
    routine.set_round(problem.number);
    let diagnoses = read(routine, problem.role, text).and_then(|(cards, orientations)| {
        if problem.role == Role::Magician {
            diagnose_magician(routine, problem.answers[0].laid().row(), &cards)
        } else {
            diagnose_assistant(routine, Some(&problem.hand), Laid { cards: &cards, orientations })
        }
    });
    match diagnoses {
        Ok(diagnoses) => diagnoses.into_iter().next().map_or(Verdict::Right, Verdict::Wrong),
        // The reader's own advice is for someone at a keyboard, who may have the wrong deck.
        Err(error) => Verdict::Unread(error.advise_instead(what_is_asked(routine, problem.role))),
    }
}

fn what_is_asked(routine: &Routine, role: Role) -> SettingsPhrase {
    let trick = routine.trick();
    match role {
        Role::Magician => say!(marking_asks_for_hidden, count = trick.hand() - trick.show()),
        Role::Assistant => say!(marking_asks_for_row, count = trick.show()),
    }
}

/// A right answer to set beside a pupil's. Of an assistant's several, it is one that shows the
/// cards which the pupil chose, if any does, since the diagnosis is about those.
pub(super) fn solution_for<'a>(routine: &Routine, problem: &'a Problem, text: &str) -> &'a Answer {
    let default = &problem.answers[0];
    let (Role::Assistant, Ok((cards, _))) = (problem.role, read(routine, problem.role, text))
    else {
        return default;
    };
    let row = &cards[..routine.trick().show()];
    let shows_same_cards = |answer: &&Answer| row.iter().all(|card| answer.shown().contains(card));
    problem.answers.iter().find(shows_same_cards).unwrap_or(default)
}
