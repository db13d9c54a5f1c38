//! Rules: the presets, a person's own, and secret ones.

use std::collections::BTreeMap;

use cheney::unstable::{
    game::{self, Level, Summary, hints, summary},
    is_contest_preset,
    page_wording::{Refusal, error_text, with_line_number},
    preset_description, preset_name, settings, simplest,
};
use serde::Serialize;
use sha2::{Digest, Sha256};
use tsify::Tsify;

use crate::fault::{Fault, Result};

/// How many hexadecimal digits a teacher's key has.
const TEACHER_KEY_DIGITS: usize = 32;
/// The smallest number of twelve digits, which is the length of every class's secret.
const FIRST_CLASS_SECRET: u64 = 100_000_000_000;
/// How many numbers have twelve digits.
const CLASS_SECRETS: u64 = 900_000_000_000;
/// How many animals the page's message `secret_sign` has.
const SIGN_ANIMALS: u8 = 12;

/// A set of rules, in each of the forms that the page shows.
#[derive(Serialize, Tsify)]
pub struct Rules {
    /// The rules as a file.
    file: String,
    /// The name of the preset that has the same rules, if one does.
    preset: Option<&'static str>,
    /// Each key's value, as a file would write it in the simplest way.
    values: BTreeMap<&'static str, String>,
    /// The rules in plain words.
    summary: Summary,
    /// Hints for someone who is trying to work the rules out.
    hints: Vec<String>,
}

impl From<&cheney::Rules> for Rules {
    fn from(rules: &cheney::Rules) -> Self {
        let simplest = simplest(rules);
        Self {
            file: rules.to_string(),
            preset: preset_name(&simplest),
            values: settings(&simplest).into_iter().collect(),
            summary: summary(rules),
            hints: hints(rules),
        }
    }
}

/// A short name for some rules, for partners to compare. Rules that play alike have the same one.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RulesName {
    /// The name of their preset, or else a code of six hexadecimal digits.
    name: String,
    is_custom: bool,
}

impl RulesName {
    /// Partners may have different releases, so the way in which a code is made never changes.
    pub fn of(rules: &cheney::Rules) -> Self {
        let rules = simplest(rules);
        if let Some(preset) = preset_name(&rules) {
            return Self { name: preset.into(), is_custom: false };
        }
        let hash = Sha256::digest(rules.to_string());
        Self { name: hash[..3].iter().map(|byte| format!("{byte:02X}")).collect(), is_custom: true }
    }
}

/// A built-in set of rules, as a menu offers it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Preset {
    name: &'static str,
    /// Who plays by these rules, in words.
    users: Option<String>,
    file: String,
    /// Whether it is a programming contest's, and so of no use to a performer.
    is_for_contest: bool,
}

/// Every preset, each with the rules file that choosing it sets.
pub fn presets() -> Result<Vec<Preset>> {
    let mut presets = Vec::new();
    for name in cheney::Rules::presets() {
        let users = preset_description(name).map(|users| users.to_string());
        let file = cheney::Rules::preset(name)?.to_string();
        presets.push(Preset { name, users, file, is_for_contest: is_contest_preset(name) });
    }
    Ok(presets)
}

/// Reads the text of a rules file. An empty text gives the default rules.
pub fn rules(file: String) -> Result<Rules> {
    let rules = file.parse().map_err(|error| fault_in_file(error, &file))?;
    Ok(Rules::from(&rules))
}

/// Puts a line number before an error in a rules file, if the error points at a place in `file`.
fn fault_in_file(error: cheney::Error, file: &str) -> Fault {
    let Some(span) = error.spans().first() else { return error.into() };
    let line = file[..span.start].matches('\n').count() + 1;
    Fault::plain(with_line_number(line, &error_text(&error)))
}

/// The rules that a class tries to work out, with what it knows them by.
#[derive(Serialize, Tsify)]
pub struct Secret {
    /// The code in its plain form, such as `M77`.
    code: String,
    level: Level,
    /// Two numbers from a hash of the code, which the page shows as an animal and a number. Pupils
    /// compare those, since a digit that is missing from a long code is easily overlooked.
    sign: (u8, u8),
    rules: Rules,
}

impl From<game::Secret> for Secret {
    fn from(secret: game::Secret) -> Self {
        let code = secret.to_string();
        let hash = Sha256::digest(&code);
        let sign = (hash[0] % SIGN_ANIMALS, 10 + hash[1] % 90);
        Self { code, level: secret.level, sign, rules: Rules::from(&secret.rules()) }
    }
}

/// The secret that a code stands for. Its rules are those of `cheney rules random`.
pub fn secret(code: String) -> Result<Secret> {
    Ok(code.parse::<game::Secret>()?.into())
}

/// The secret with this level and number.
pub fn new_secret(level: Level, number: u64) -> Result<Secret> {
    Ok(game::Secret { level, number }.into())
}

/// Derives a class's secret from the key in the
/// teacher's link. The students' link has only the number, and it is a hash, so they can't make the
/// teacher's link from it. Links depend on this function, so it never changes.
pub fn class_secret(key: String, level: Level) -> Result<Secret> {
    if key.len() != TEACHER_KEY_DIGITS || !key.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        return Err(Refusal::BadTeacherKey.into());
    }
    let hash = Sha256::digest(format!("cheney class {}", key.to_ascii_lowercase()));
    let first_bytes: [u8; 8] = std::array::from_fn(|index| hash[index]);
    new_secret(level, FIRST_CLASS_SECRET + u64::from_be_bytes(first_bytes) % CLASS_SECRETS)
}
