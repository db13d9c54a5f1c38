//! The classic trick's two calls, which need no `Trick`.
//!
//! Setting a routine up costs more than playing a hand by it, and these calls are often made in a
//! loop with the same rules. So two routines are kept between calls: the default one, and the one
//! for the rules and the language that were asked for last.

use std::sync::Mutex;

use cheney::{Rules, unstable::Language};
use pyo3::{prelude::*, sync::PyOnceLock};

use crate::{
    answer::{Answer, answer},
    convert::{read_language, read_whole},
    routine::Routine,
    rules::read_rules,
};

/// Be the assistant in the classic trick: which four cards to show, in what order.
///
/// `round` matters only if the rules move the key from round to round.
#[pyfunction]
#[pyo3(signature = (cards, *, rules = None, round = 1, language = Language::ENGLISH))]
pub fn assist(
    cards: &Bound<'_, PyAny>,
    rules: Option<&Bound<'_, PyAny>>,
    #[pyo3(from_py_with = read_whole)] round: u64,
    #[pyo3(from_py_with = read_language)] language: Language,
) -> PyResult<Answer> {
    answer(classic_routine(cards.py(), rules, language)?, cards, round)
}

/// Be the magician in the classic trick: the hidden card, as a hand of one.
#[pyfunction]
#[pyo3(signature = (cards, *, rules = None, round = 1, language = Language::ENGLISH))]
pub fn reveal<'py>(
    cards: &Bound<'py, PyAny>,
    rules: Option<&Bound<'_, PyAny>>,
    #[pyo3(from_py_with = read_whole)] round: u64,
    #[pyo3(from_py_with = read_language)] language: Language,
) -> PyResult<Bound<'py, PyAny>> {
    classic_routine(cards.py(), rules, language)?.get().reveal(cards, round)
}

/// The classic trick's routine for a call's `rules` and `language` arguments, from a cache if
/// possible.
fn classic_routine<'py>(
    py: Python<'py>,
    rules: Option<&Bound<'_, PyAny>>,
    language: Language,
) -> PyResult<Bound<'py, Routine>> {
    match rules {
        Some(rules) => cached_routine(py, read_rules(rules)?, language),
        None if language == Language::ENGLISH => default_routine(py),
        None => cached_routine(py, Rules::default(), language),
    }
}

/// The routine for the default rules in English. It is set up once, and has its own cache so that
/// the commonest call takes no lock and compares no rules.
fn default_routine(py: Python<'_>) -> PyResult<Bound<'_, Routine>> {
    static DEFAULT: PyOnceLock<Py<Routine>> = PyOnceLock::new();
    let set_up = || Py::new(py, Routine::classic(&Rules::default(), Language::ENGLISH));
    Ok(DEFAULT.get_or_try_init(py, set_up)?.bind(py).clone())
}

/// A routine, and what it was set up from.
struct Cached {
    rules: Rules,
    language: Language,
    routine: Py<Routine>,
}

/// The routine of the last call, if that had the same rules and language, or else a new one.
fn cached_routine(
    py: Python<'_>,
    rules: Rules,
    language: Language,
) -> PyResult<Bound<'_, Routine>> {
    // Waiting for a lock while holding the GIL could deadlock, so a busy cache is simply not used.
    static LAST: Mutex<Option<Cached>> = Mutex::new(None);
    if let Ok(Some(last)) = LAST.try_lock().as_deref()
        && last.rules == rules
        && last.language == language
    {
        return Ok(last.routine.bind(py).clone());
    }
    let routine = Bound::new(py, Routine::classic(&rules, language))?;
    if let Ok(mut last) = LAST.try_lock() {
        *last = Some(Cached { rules, language, routine: routine.clone().unbind() });
    }
    Ok(routine)
}
