//! Judging solvers that are Python functions.

use cheney::{
    Deck, Routine, Style,
    unstable::{
        Role,
        judge::{Cases, Marker, PairTrial, Terms, cases},
        row::{Orientation, Placed},
        text::write_placed,
    },
};
use pyo3::{IntoPyObjectExt, prelude::*};

use crate::{
    cards::{Card, readable_name},
    errors::{keyword_arguments, library_error},
    text::{Meant, as_line},
};

/// The first fields of a `cheney.Judgement`: how many answers were marked, how many were wrong,
/// the name of the commonest mistake, and the report.
pub type Marks = (u64, u64, Option<&'static str>, String);

/// Marks a solver that takes one role of a routine.
pub fn judge_solver(
    routine: &Routine,
    solver: &Bound<'_, PyAny>,
    role: Role,
    sample: Cases,
) -> PyResult<Marks> {
    let deck = routine.trick().deck();
    let mut marker = Marker::new(routine, role, false);
    for case in cases(routine, role, sample, false) {
        let reply = ask(deck, solver, role, &case.given())?;
        marker.mark(&case, &reply);
    }
    let report = marker.report();
    let mistake = report.mistake().map(|mistake| mistake.name);
    let message =
        report.describe(&|cards| write_placed(deck, cards, Style::Short), &keyword_arguments);
    Ok((report.marked, report.wrong, mistake, message))
}

/// Marks two solvers against each other, whatever their method.
pub fn judge_pair(
    routine: &Routine,
    assistant: &Bound<'_, PyAny>,
    magician: &Bound<'_, PyAny>,
    sample: Cases,
) -> PyResult<Marks> {
    let deck = routine.trick().deck();
    let terms = Terms::of_routine(routine);
    let mut pair = PairTrial::new(terms, sample, false, false).map_err(library_error)?;
    for turn in pair.hands() {
        pair.take_row(&turn, &ask(deck, assistant, Role::Assistant, &turn.given)?);
    }
    for turn in pair.rows().into_iter().flatten() {
        pair.take_guess(&turn, &ask(deck, magician, Role::Magician, &turn.given)?);
    }
    let mistake = pair.mistake().map(|mistake| mistake.name);
    let message =
        pair.describe(&|cards| write_placed(deck, cards, Style::Short), &keyword_arguments);
    Ok((pair.marked(), pair.wrong(), mistake, message))
}

/// A solver's reply to these cards, as a line. A reply that isn't cards becomes the name of its
/// type, so that the report can say "`None` is not a card".
fn ask(deck: &Deck, solver: &Bound<'_, PyAny>, role: Role, cards: &[Placed]) -> PyResult<String> {
    let py = solver.py();
    py.check_signals()?;
    let mut given = Vec::new();
    for &card in cards {
        given.push(card_for_solver(py, deck, card)?);
    }
    let reply = solver.call1((given,))?;
    let meant = if role == Role::Assistant { Meant::Row } else { Meant::Cards };
    match as_line(deck, &reply, meant) {
        Ok(line) => Ok(line.into_owned()),
        Err(_) if reply.is_none() => Ok("None".to_owned()),
        Err(_) => Ok(reply.get_type().name()?.to_string()),
    }
}

/// A `Card` for a card that lies face up and straight, and a string for any other.
fn card_for_solver<'py>(py: Python<'py>, deck: &Deck, card: Placed) -> PyResult<Bound<'py, PyAny>> {
    match card.face {
        Some(face) if card.orientation == Orientation::default() => {
            Card::of(deck, face).into_bound_py_any(py)
        }
        _ => readable_name(deck, card).into_bound_py_any(py),
    }
}
