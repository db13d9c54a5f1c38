//! Asking what is possible.

use cheney::unstable::Language;
use pyo3::{prelude::*, types::PyInt};

use crate::{
    convert::{read_trick, size, whole},
    errors::raise,
};

/// Python refuses to read over 4,300 decimal digits at once, and counts can be longer.
fn big<'py>(py: Python<'py>, count: &cheney::Count) -> PyResult<Bound<'py, PyAny>> {
    let decimal = py.import("decimal")?.getattr("Decimal")?.call1((count.to_string(),))?;
    py.get_type::<PyInt>().call1((decimal,))
}

/// The hands, the rows, whether the trick is possible, and its default method.
#[pyfunction]
pub fn bound<'py>(
    deck: &Bound<'py, PyAny>,
    #[pyo3(from_py_with = size)] hand: usize,
    #[pyo3(from_py_with = size)] show: usize,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, trick) = (deck.py(), read_trick(deck, hand, show, None, Language::ENGLISH)?);
    let (bound, method) = (trick.bound(), trick.default_method().map(|method| method.to_string()));
    Ok((big(py, bound.hands())?, big(py, bound.rows())?, bound.is_possible(), method)
        .into_pyobject(py)?
        .into_any())
}

/// The largest deck for which showing `show` cards of a hand of `hand` is possible.
#[pyfunction]
pub fn largest_deck(
    py: Python<'_>,
    #[pyo3(from_py_with = size)] hand: usize,
    #[pyo3(from_py_with = size)] show: usize,
) -> PyResult<Bound<'_, PyAny>> {
    big(py, &cheney::largest_deck(hand, show).map_err(raise)?)
}

/// The fewest cards of the hand that must be shown, or None if even hiding one is impossible.
#[pyfunction]
pub fn fewest_shown(
    #[pyo3(from_py_with = whole)] deck: u64,
    #[pyo3(from_py_with = size)] hand: usize,
) -> PyResult<Option<usize>> {
    cheney::fewest_shown(deck, hand).map_err(raise)
}
