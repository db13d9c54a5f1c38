//! `cheney._native`: the library and the command, which the Python package wraps.

#![cfg(feature = "bindings")]

mod cards;
mod convert;
mod rules;
mod strategy;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use std::ffi::OsString;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        cards::{Answer, Card},
        rules::{Rules, infer},
        strategy::{Strategy, assist, bound, fewest_shown, largest_deck, reveal},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Runs the `cheney` command, and returns its exit status.
    #[pyfunction]
    fn command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
        py.detach(|| cheney::unstable::cli::run(arguments))
    }
}
