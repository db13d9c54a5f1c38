//! The classic trick's two calls, which need no `Trick`.

use std::sync::Mutex;

use cheney::{Rules, unstable::Language};
use pyo3::{prelude::*, sync::PyOnceLock};

use crate::{
    answer::{Answer, answer},
    convert::{language, whole},
    routine::Routine,
    rules::read_rules,
};

fn classic<'py>(
    py: Python<'py>,
    rules: Option<&Bound<'_, PyAny>>,
    language: Language,
) -> PyResult<Bound<'py, Routine>> {
    static USUAL: PyOnceLock<Py<Routine>> = PyOnceLock::new();
    // A loop calls with the same rules each time, and they cost more to prepare than to play by.
    static LAST: Mutex<Option<(Rules, Language, Py<Routine>)>> = Mutex::new(None);
    if rules.is_none() && language == Language::ENGLISH {
        let make = || Py::new(py, Routine::classic(&Rules::default(), language));
        return Ok(USUAL.get_or_try_init(py, make)?.bind(py).clone());
    }
    let rules = rules.map(read_rules).transpose()?.unwrap_or_default();
    if let Ok(Some(last)) = LAST.try_lock().as_deref()
        && (&last.0, last.1) == (&rules, language)
    {
        return Ok(last.2.bind(py).clone());
    }
    let routine = Bound::new(py, Routine::classic(&rules, language))?;
    if let Ok(mut last) = LAST.try_lock() {
        *last = Some((rules, language, routine.clone().unbind()));
    }
    Ok(routine)
}

/// Be the assistant in the classic trick: which four cards to show, in what order.
#[pyfunction]
#[pyo3(signature = (cards, *, rules = None, round = 1, language = Language::ENGLISH))]
pub fn assist(
    cards: &Bound<'_, PyAny>,
    rules: Option<&Bound<'_, PyAny>>,
    #[pyo3(from_py_with = whole)] round: u64,
    #[pyo3(from_py_with = language)] language: Language,
) -> PyResult<Answer> {
    answer(classic(cards.py(), rules, language)?, cards, round)
}

/// Be the magician in the classic trick: the hidden card, as a hand of one.
#[pyfunction]
#[pyo3(signature = (cards, *, rules = None, round = 1, language = Language::ENGLISH))]
pub fn reveal<'py>(
    cards: &Bound<'py, PyAny>,
    rules: Option<&Bound<'_, PyAny>>,
    #[pyo3(from_py_with = whole)] round: u64,
    #[pyo3(from_py_with = language)] language: Language,
) -> PyResult<Bound<'py, PyAny>> {
    classic(cards.py(), rules, language)?.get().reveal(cards, round)
}
