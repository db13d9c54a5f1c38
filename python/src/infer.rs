//! Working out a partner's rules.

use cheney::{
    Deck,
    unstable::{
        Language,
        advice::{SettingName, Settings, worded},
        infer::{Findings, Inference, infer_from_text},
    },
};
use pyo3::{prelude::*, types::PyDict};

use crate::{
    cards::to_hand,
    convert::{read_language, read_trick, read_whole_or_none},
    errors::{keyword_arguments, library_error, package_error},
    rules::Rules,
};

/// Rules are worked out only for the classic trick's sizes: a hand of five, with four cards shown.
const HAND: usize = 5;
const SHOW: usize = 4;

// `infer` in `_infer.py` wraps this, and documents the arguments.
/// The fields of a `cheney.Inference`, by name. Those that keep their defaults are left out.
#[pyfunction]
pub fn infer<'py>(
    text: &str,
    deck: &Bound<'py, PyAny>,
    #[pyo3(from_py_with = read_whole_or_none)] numbered_from: Option<u64>,
    #[pyo3(from_py_with = read_language)] language: Language,
    columns: Option<&str>,
) -> PyResult<Bound<'py, PyDict>> {
    let py = deck.py();
    let deck = read_trick(deck, HAND, SHOW, numbered_from, language)?.deck().clone();
    let columns = columns.map(str::parse).transpose().map_err(library_error)?;
    let (inference, passed_over) = py
        .detach(|| infer_from_text(text, deck.clone(), columns))
        .map_err(|error| package_error(worded(&error, infer_arguments)))?;

    let fields = PyDict::new(py);
    fields.set_item("skipped_lines", passed_over.title_lines())?;
    fields.set_item("notes", passed_over.worded_notes(infer_arguments))?;
    match inference {
        Inference::Fits(findings) => set_findings(&fields, &deck, *findings)?,
        Inference::NoFit(suspect_lines) => fields.set_item("suspect_lines", suspect_lines)?,
    }
    Ok(fields)
}

/// Fills in the fields of a `cheney.Inference` for the case in which some rules fit every round.
fn set_findings(fields: &Bound<'_, PyDict>, deck: &Deck, findings: Findings) -> PyResult<()> {
    if let Some(hand) = &findings.next_hand {
        fields.set_item("next_hand", to_hand(fields.py(), deck, hand)?)?;
    }
    fields.set_item("undecided", findings.undecided_keys())?;
    fields.set_item("ways", findings.ways)?;
    fields.set_item("rules", Rules(findings.rules))
}

/// Words the options that a piece of advice names as keyword arguments of `cheney.infer`. It is
/// `None` if the advice names any option but the three below, and that advice is then left out.
fn infer_arguments(settings: &Settings) -> Option<String> {
    let advisable_keys = [SettingName::NumberedFrom, SettingName::Language, SettingName::Columns];
    if settings.0.iter().all(|(key, _)| advisable_keys.contains(key)) {
        keyword_arguments(settings)
    } else {
        None
    }
}
