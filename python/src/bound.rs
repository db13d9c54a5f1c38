//! Asking which tricks are possible. A trick is possible if it has no more hands than rows.
//!
//! In this file `Bound<'py, _>` is pyo3's reference to a Python object. It has nothing to do with
//! `cheney.Bound`, the class in `_bound.py` that holds those two counts.

use cheney::unstable::{
    Language,
    variant::{Variant, in_variant},
};
use pyo3::{IntoPyObjectExt, prelude::*, types::PyInt};

use crate::{
    convert::{read_size, read_trick, read_variant, read_whole},
    errors::library_error,
};

/// A count as an `int`. It goes by way of a `Decimal`, since `int` refuses a string of over 4,300
/// digits, and counts can be longer.
fn to_int<'py>(py: Python<'py>, count: &cheney::Count) -> PyResult<Bound<'py, PyAny>> {
    let decimal = py.import("decimal")?.getattr("Decimal")?.call1((count.to_string(),))?;
    py.get_type::<PyInt>().call1((decimal,))
}

/// The fields of a `cheney.Bound`: how many hands and rows a trick has, whether it is possible, and
/// its default method.
#[pyfunction]
pub fn bound<'py>(
    deck: &Bound<'py, PyAny>,
    #[pyo3(from_py_with = read_size)] hand: usize,
    #[pyo3(from_py_with = read_size)] show: usize,
    #[pyo3(from_py_with = read_variant)] variant: Variant,
) -> PyResult<Bound<'py, PyAny>> {
    let py = deck.py();
    // What the cards are called makes no difference to the counts.
    let numbered_from = None;
    let sizes = read_trick(deck, hand, show, numbered_from, Language::ENGLISH)?;
    let trick = in_variant(sizes, variant);
    let bound = trick.bound();
    let hands = to_int(py, bound.hands())?;
    let rows = to_int(py, bound.rows())?;
    let method = trick.default_method().map(|method| method.to_string());
    (hands, rows, bound.is_possible(), method).into_bound_py_any(py)
}

/// The largest deck for which showing `show` cards of a hand of `hand` is possible.
#[pyfunction]
pub fn largest_deck(
    py: Python<'_>,
    #[pyo3(from_py_with = read_size)] hand: usize,
    #[pyo3(from_py_with = read_size)] show: usize,
    #[pyo3(from_py_with = read_variant)] variant: Variant,
) -> PyResult<Bound<'_, PyAny>> {
    to_int(py, &variant.largest_deck(hand, show).map_err(library_error)?)
}

/// The fewest cards of the hand that must be shown, or None if even hiding one is impossible.
#[pyfunction]
pub fn fewest_shown(
    #[pyo3(from_py_with = read_whole)] deck: u64,
    #[pyo3(from_py_with = read_size)] hand: usize,
    #[pyo3(from_py_with = read_variant)] variant: Variant,
) -> PyResult<Option<usize>> {
    variant.fewest_shown(deck, hand).map_err(library_error)
}
