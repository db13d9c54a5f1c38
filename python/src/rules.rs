//! Rules as a Python object.

use cheney::unstable::{game::random_rules, preset_name, read::decode_toml};
use pyo3::prelude::*;

use crate::{convert::read_whole, errors::library_error};

/// What two partners agree on. `Rules("mit")` is a preset; as a string, rules are a rules file.
#[pyclass(module = "cheney", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct Rules(pub cheney::Rules);

#[pymethods]
impl Rules {
    #[new]
    #[pyo3(signature = (preset = "classic"))]
    fn new(preset: &str) -> PyResult<Self> {
        cheney::Rules::preset(preset).map(Self).map_err(library_error)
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
            Ok(bytes) => decode_toml(bytes).map_err(library_error)?,
            Err(_) => text.extract::<String>()?,
        };
        text.parse().map(Self).map_err(library_error)
    }

    /// The secret rules of `cheney rules random --seed`.
    #[staticmethod]
    fn random(#[pyo3(from_py_with = read_whole)] seed: u64) -> Self {
        Self(random_rules(seed))
    }

    // The rules as a rules file, which `parse` reads back.
    fn __str__(&self) -> String {
        self.0.to_string()
    }

    // Python source that makes equal rules: by a preset's name if there is one, or else in full.
    fn __repr__(&self) -> String {
        match preset_name(&self.0) {
            Some(name) => format!("Rules('{name}')"),
            None => format!("Rules.parse('''\n{}''')", self.0),
        }
    }

    // Tells `pickle` to store the rules as a rules file, and to rebuild them with `parse`.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        let restore = py.get_type::<Self>().getattr("parse")?;
        Ok((restore, (self.0.to_string(),)))
    }
}

/// An argument that is a `Rules`, or a preset's name.
pub fn read_rules(rules: &Bound<'_, PyAny>) -> PyResult<cheney::Rules> {
    match rules.cast::<Rules>() {
        Ok(rules) => Ok(rules.get().0.clone()),
        Err(_) => cheney::Rules::preset(&rules.extract::<String>()?).map_err(library_error),
    }
}
