//! `cheney._native`: the library and the command, which the Python package wraps.

#![cfg(feature = "bindings")]

mod answer;
mod bound;
mod cards;
mod classic;
mod convert;
mod errors;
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
        routine::{Routine, routine_file, routines},
        rules::{Rules, infer},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Runs the `cheney` command, and returns its exit status.
    #[pyfunction]
    fn command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
        py.detach(|| cheney::unstable::cli::run(arguments))
    }
}
