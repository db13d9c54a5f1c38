//! `cheney._native`: the library and the command, which the Python package wraps.
//!
//! Functions named `read_…` turn Python's values into the library's, and those named `to_…` go the
//! other way. The doc comment of anything that Python can see is its docstring.

// Without this feature the crate is empty, so that the workspace builds without Python.
#![cfg(feature = "bindings")]

mod answer;
mod bound;
mod cards;
mod classic;
mod convert;
mod errors;
mod infer;
mod interrupt;
mod judge;
mod lesson;
mod routine;
mod rules;
mod text;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use std::ffi::OsString;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        answer::{Answer, answer, answers},
        bound::{bound, fewest_shown, largest_deck},
        cards::Card,
        classic::{assist, reveal},
        infer::infer,
        routine::{Routine, routine_file, routines},
        rules::Rules,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Runs the `cheney` command, and returns its exit status.
    #[pyfunction]
    fn command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
        // The command never calls Python, so it releases the GIL while it runs.
        py.detach(|| cheney::unstable::cli::run(arguments))
    }
}
