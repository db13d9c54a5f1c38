//! Rules: the presets, a person's own, and secret ones.

use std::collections::BTreeMap;

use cheney::unstable::{
    game::{Summary, hints, random_rules, summary},
    page_wording::{NumberField, Refusal, error_text, with_line_number},
    preset_description, preset_name, settings,
};
use serde::Serialize;
use sha2::{Digest, Sha256};
use tsify::Tsify;

use crate::{
    fault::{Fault, Result},
    numbers::read_number,
};

/// How many hexadecimal digits a teacher's key has.
const TEACHER_KEY_DIGITS: usize = 32;
/// A class's secret is one of the numbers of twelve digits.
const FIRST_CLASS_SECRET: u64 = 100_000_000_000;
const CLASS_SECRETS: u64 = 900_000_000_000;

#[derive(Serialize, Tsify)]
pub struct Rules {
    /// The rules as a file.
    file: String,
    /// The name of the preset that has the same rules, if one does.
    preset: Option<&'static str>,
    /// Each key's value, as the file writes it.
    values: BTreeMap<&'static str, String>,
    summary: Summary,
    /// Hints for someone who is trying to work the rules out.
    hints: Vec<String>,
}

impl From<&cheney::Rules> for Rules {
    fn from(rules: &cheney::Rules) -> Self {
        Self {
            file: rules.to_string(),
            preset: preset_name(rules),
            values: settings(rules).into_iter().collect(),
            summary: summary(rules),
            hints: hints(rules),
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct Preset {
    name: &'static str,
    /// Who plays by these rules.
    users: Option<String>,
    file: String,
}

pub fn presets() -> Result<Vec<Preset>> {
    let mut presets = Vec::new();
    for name in cheney::Rules::presets() {
        let users = preset_description(name).map(|users| users.to_string());
        let file = cheney::Rules::preset(name)?.to_string();
        presets.push(Preset { name, users, file });
    }
    Ok(presets)
}

/// Reads a rules file.
pub fn rules(file: String) -> Result<Rules> {
    let rules = file.parse().map_err(|error| fault_in_file(error, &file))?;
    Ok(Rules::from(&rules))
}

/// An error in a rules file, after the number of its line if it points at one.
fn fault_in_file(error: cheney::Error, file: &str) -> Fault {
    let Some(span) = error.spans().first() else { return error.into() };
    let line = file[..span.start].matches('\n').count() + 1;
    Fault::plain(with_line_number(line, &error_text(&error)))
}

/// The secret rules that a number stands for.
pub fn secret(seed: String) -> Result<Rules> {
    let seed = read_number(&seed, NumberField::Secret)?;
    Ok(Rules::from(&random_rules(seed)))
}

/// The secret of a teacher's class: twelve digits of a hash of their key, which don't give the key
/// back. Links depend on this function, so it never changes.
pub fn class_secret(key: String) -> Result<String> {
    if key.len() != TEACHER_KEY_DIGITS || !key.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        return Err(Refusal::BadTeacherKey.into());
    }
    let hash = Sha256::digest(format!("cheney class {}", key.to_ascii_lowercase()));
    let first_bytes: [u8; 8] = std::array::from_fn(|index| hash[index]);
    let secret = FIRST_CLASS_SECRET + u64::from_be_bytes(first_bytes) % CLASS_SECRETS;
    Ok(secret.to_string())
}
