//! The classic trick's two calls, which need no `Trick`.

use cheney::unstable::Language;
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
    let make = || {
        let rules = rules.map(read_rules).transpose()?.unwrap_or_default();
        Py::new(py, Routine::classic(&rules, language))
    };
    match rules.is_none() && language == Language::ENGLISH {
        true => Ok(USUAL.get_or_try_init(py, make)?.bind(py).clone()),
        false => Ok(make()?.into_bound(py)),
    }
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
