//! Rules, and inferring them.

use cheney::unstable::{
    Language,
    advice::{Key, Settings, worded},
    game::random_rules,
    infer::{Evidence, Inference, PassedOver},
    preset_name,
    read::decode_toml,
};
use pyo3::{prelude::*, types::PyDict};

use crate::{
    cards::hand,
    convert::{language, maybe_whole, read_trick, whole},
    errors::{arguments, raise, refuse},
};

/// What two partners agree on. `Rules("mit")` is a preset; as a string, rules are a rules file.
#[pyclass(module = "cheney", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct Rules(pub cheney::Rules);

#[pymethods]
impl Rules {
    #[new]
    #[pyo3(signature = (preset = "classic"))]
    fn new(preset: &str) -> PyResult<Self> {
        cheney::Rules::preset(preset).map(Self).map_err(raise)
    }

    /// The names of the presets.
    #[staticmethod]
    fn presets() -> Vec<&'static str> {
        cheney::Rules::presets().collect()
    }

    /// Reads a rules file's text, or its bytes in any encoding that the command reads.
    #[staticmethod]
    fn parse(text: &Bound<'_, PyAny>) -> PyResult<Self> {
        let text = match text.extract::<&[u8]>() {
            Ok(bytes) => decode_toml(bytes).map_err(raise)?,
            Err(_) => text.extract::<String>()?,
        };
        text.parse().map(Self).map_err(raise)
    }

    /// The secret rules of `cheney rules random --seed`.
    #[staticmethod]
    fn random(#[pyo3(from_py_with = whole)] seed: u64) -> Self {
        Self(random_rules(seed))
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        match preset_name(&self.0) {
            Some(name) => format!("Rules('{name}')"),
            None => format!("Rules.parse('''\n{}''')", self.0),
        }
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((py.get_type::<Self>().getattr("parse")?, (self.0.to_string(),)))
    }
}

/// Rules, or a preset's name.
pub fn read_rules(rules: &Bound<'_, PyAny>) -> PyResult<cheney::Rules> {
    match rules.cast::<Rules>() {
        Ok(rules) => Ok(rules.get().0.clone()),
        Err(_) => cheney::Rules::preset(&rules.extract::<String>()?).map_err(raise),
    }
}

/// The fields of a `cheney.Inference`.
#[pyfunction]
pub fn infer<'py>(
    text: &str,
    deck: &Bound<'py, PyAny>,
    #[pyo3(from_py_with = maybe_whole)] numbered_from: Option<u64>,
    #[pyo3(from_py_with = language)] language: Language,
    columns: Option<&str>,
) -> PyResult<Bound<'py, PyDict>> {
    let py = deck.py();
    let deck = read_trick(deck, 5, 4, numbered_from, language)?.deck().clone();
    let columns = columns.map(str::parse).transpose().map_err(raise)?;
    let mut passed = PassedOver::default();
    let inference = py.detach(|| {
        Evidence::read(text, deck.clone(), columns, &mut passed).map(|rounds| rounds.infer())
    });
    // Advice may name only the arguments that `infer` has.
    let word = |settings: &Settings| {
        let own = [Key::NumberedFrom, Key::Language, Key::Columns];
        let has_all = settings.0.iter().all(|(key, _)| own.contains(key));
        if has_all { arguments(settings) } else { None }
    };
    let notes =
        passed.notes.iter().map(|(line, note)| format!("line {line}: {}", note.worded(word)));
    let fields = PyDict::new(py);
    fields.set_item("skipped_lines", &passed.titles)?;
    fields.set_item("notes", notes.collect::<Vec<_>>())?;
    match inference.map_err(|error| refuse(worded(&error, word)))? {
        Inference::NoFit(lines) => fields.set_item("suspect_lines", lines)?,
        Inference::Fits(found) => {
            let next_hand = found.next_hand.map(|cards| hand(py, &deck, &cards));
            fields.set_item("next_hand", next_hand.transpose()?)?;
            fields.set_item(
                "undecided",
                found.undecided.iter().map(|open| open.key).collect::<Vec<_>>(),
            )?;
            fields.set_item("ways", found.ways)?;
            fields.set_item("rules", Rules(found.rules))?;
        }
    }
    Ok(fields)
}
