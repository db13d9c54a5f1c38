//! Judging solvers that are Python functions. A solver is someone's own code for one role: it is
//! given a list of cards, and returns the row or the hidden cards.

use cheney::{
    Deck, Routine, Style, Trick,
    unstable::{
        Role,
        judge::{Cases, Examiner, Marker, PairTrial, Terms, cases},
        row::{Orientation, Placed},
        text::write_placed,
    },
};
use pyo3::{IntoPyObjectExt, prelude::*, sync::PyOnceLock, types::PyType};

use crate::{
    cards::{Card, readable_name},
    errors::{keyword_arguments, library_error},
    text::{Meant, as_line},
};

/// An assistant that returns the hidden cards too must put them after its row, not before it.
const HIDDEN_FIRST: bool = false;
/// The cases aren't all in one round: each is a round later than the one before it.
const SAME_ROUND: bool = false;

/// The first fields of a `cheney.Judgement`: how many answers were marked, how many were wrong,
/// the name of the commonest mistake, and the report.
pub type Marks = (u64, u64, Option<&'static str>, String);

/// Marks a solver that takes one role of a routine, by checking its reply to each case in `sample`
/// against that routine.
pub fn judge_solver(
    routine: &Routine,
    solver: &Bound<'_, PyAny>,
    role: Role,
    sample: &Cases,
) -> PyResult<Marks> {
    let deck = routine.trick().deck();
    let mut marker = Marker::new(routine, role, HIDDEN_FIRST);
    for case in cases(routine, role, sample, SAME_ROUND) {
        let reply = ask(routine.trick(), solver, role, &case.given())?;
        marker.mark(&case, &reply);
    }
    let report = marker.report();
    let mistake = report.mistake().map(|mistake| mistake.name);
    let message =
        report.describe(&|cards| write_placed(deck, cards, Style::Short), &keyword_arguments);
    Ok((report.marked, report.wrong, mistake, message))
}

/// Marks two solvers against each other, whatever their method: the assistant lays a row for each
/// hand, and the magician must then find the hidden cards. `routine` gives only the terms, such as
/// the trick and whether cards may lie face down.
pub fn judge_pair(
    routine: &Routine,
    assistant: &Bound<'_, PyAny>,
    magician: &Bound<'_, PyAny>,
    sample: &Cases,
) -> PyResult<Marks> {
    let deck = routine.trick().deck();
    let terms = Terms::of_routine(routine);
    let mut pair =
        PairTrial::new(terms, sample, SAME_ROUND, HIDDEN_FIRST).map_err(library_error)?;
    for turn in pair.hands() {
        pair.mark(&turn, &ask(routine.trick(), assistant, Role::Assistant, &turn.given)?);
    }
    // `rows` is `None` if the assistant failed on any hand, and then the magician isn't asked.
    for turn in pair.rows().into_iter().flatten() {
        pair.mark(&turn, &ask(routine.trick(), magician, Role::Magician, &turn.given)?);
    }
    let mistake = pair.mistake().map(|mistake| mistake.name);
    let message =
        pair.describe(&|cards| write_placed(deck, cards, Style::Short), &keyword_arguments);
    Ok((pair.marked(), pair.wrong(), mistake, message))
}

/// Calls a solver with these cards, and returns its reply as a line for the library to mark. A
/// reply that isn't cards becomes `None` or the name of its type, so that the report can say
/// "`None` is not a card".
fn ask(trick: &Trick, solver: &Bound<'_, PyAny>, role: Role, cards: &[Placed]) -> PyResult<String> {
    let py = solver.py();
    let deck = trick.deck();
    py.check_signals()?;
    let mut given = Vec::new();
    for &card in cards {
        given.push(card_for_solver(py, deck, card)?);
    }
    let reply = solver.call1((given,))?;
    let meant = if role == Role::Assistant { Meant::row_of(trick) } else { Meant::Cards };
    // An `Answer` writes its own line. Taken apart, it would give twice any card that is hidden in
    // the row.
    if role == Role::Assistant && is_answer(&reply)? {
        return Ok(reply.str()?.to_string());
    }
    match as_line(deck, &reply, meant) {
        Ok(line) => Ok(line.into_owned()),
        Err(_) if reply.is_none() => Ok("None".to_owned()),
        Err(_) => Ok(reply.get_type().name()?.to_string()),
    }
}

/// Whether a reply is a `cheney.Answer`. The class is looked up by its name, since its module
/// depends on this one.
fn is_answer(reply: &Bound<'_, PyAny>) -> PyResult<bool> {
    static ANSWER: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    reply.is_instance(ANSWER.import(reply.py(), "cheney._native", "Answer")?)
}

/// A `Card` for a card that lies face up and straight. A `Card` has no orientation, so any other
/// becomes a string, such as `XX` or `9D:turned`.
fn card_for_solver<'py>(py: Python<'py>, deck: &Deck, card: Placed) -> PyResult<Bound<'py, PyAny>> {
    match card.face {
        Some(face) if card.orientation == Orientation::default() => {
            Card::of(deck, face).into_bound_py_any(py)
        }
        _ => readable_name(deck, card).into_bound_py_any(py),
    }
}
