//! Rules, and inferring them.

use cheney::{
    Deck,
    unstable::{
        Language,
        advice::{Key, Settings, worded},
        game::random_rules,
        in_language,
        infer::{Evidence, Inference, PassedOver},
        preset_name,
        read::decode,
    },
};
use pyo3::{prelude::*, types::PyDict};

use crate::{
    cards::hand,
    convert::{language, whole},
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
        let text = text.extract::<&[u8]>().map(decode).or_else(|_| text.extract::<String>())?;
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
    py: Python<'py>,
    text: &str,
    #[pyo3(from_py_with = language)] language: Language,
) -> PyResult<Bound<'py, PyDict>> {
    let (mut passed, fields) = (PassedOver::default(), PyDict::new(py));
    let inference =
        py.detach(|| Evidence::read(text, language, &mut passed).map(|rounds| rounds.infer()));
    fields.set_item("skipped_lines", passed.titles)?;
    fields.set_item("notes", passed.notes)?;
    // Of all the settings, `infer` has only the language.
    let word = |settings: &Settings| {
        arguments(settings).filter(|_| settings.0.iter().all(|(key, _)| *key == Key::Language))
    };
    match inference.map_err(|error| refuse(worded(&error, word)))? {
        Inference::NoFit(lines) => fields.set_item("suspect_lines", lines)?,
        Inference::Fits(found) => {
            let deck = in_language(Deck::standard(), language);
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
