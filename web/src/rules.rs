//! Rules: reading, inventing and inferring them.

use std::collections::BTreeMap;

use cheney::{
    Deck,
    unstable::{
        game::{hints, random_rules, summary},
        infer::{Evidence, Inference, PassedOver},
        preset_name, preset_users, settings,
    },
};
use serde::Serialize;
use sha2::{Digest, Sha256};
use tsify::Tsify;

use crate::{
    cards::Card,
    fault::{Fault, Result},
    setting::number,
};

#[derive(Serialize, Tsify)]
pub struct Rules {
    file: String,
    preset: Option<&'static str>,
    /// Each key's value, as the file writes it.
    values: BTreeMap<&'static str, String>,
    summary: Summary,
    hints: Vec<String>,
}

#[derive(Serialize, Tsify)]
struct Summary {
    key: String,
    sorting: String,
    table: Vec<&'static str>,
    counting: String,
}

impl From<&cheney::Rules> for Rules {
    fn from(rules: &cheney::Rules) -> Self {
        let words = summary(rules);
        Self {
            file: rules.to_string(),
            preset: preset_name(rules),
            values: settings(rules).into_iter().collect(),
            summary: Summary {
                key: words.key,
                sorting: words.sorting,
                table: words.table.into(),
                counting: words.counting,
            },
            hints: hints(rules),
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct Preset {
    name: &'static str,
    users: Option<&'static str>,
    file: String,
}

pub fn presets() -> Result<Vec<Preset>> {
    let preset = |name| {
        let file = cheney::Rules::preset(name)?.to_string();
        Ok(Preset { name, users: preset_users(name), file })
    };
    cheney::Rules::presets().map(preset).collect()
}

/// Reads a rules file.
pub fn rules(file: String) -> Result<Rules> {
    let at_line = |error: cheney::Error| {
        let line = error.spans().first().map(|span| file[..span.start].matches('\n').count() + 1);
        let fault = Fault::from(error);
        match line {
            Some(line) => format!("line {line}: {}", fault.error).into(),
            None => fault,
        }
    };
    Ok(Rules::from(&file.parse().map_err(at_line)?))
}

pub fn secret(seed: String) -> Result<Rules> {
    Ok(Rules::from(&random_rules(number(&seed, "the secret")?)))
}

/// The secret of a teacher's class: twelve digits of a hash of their key, which don't give the key
/// back. Links depend on it, so it never changes.
pub fn class_secret(key: String) -> Result<String> {
    if key.len() != 32 || !key.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        return Err("a teacher's key is 32 digits and letters a to f".to_owned().into());
    }
    let hash = Sha256::digest(format!("cheney class {}", key.to_ascii_lowercase()));
    let number = hash[..8].iter().fold(0, |number, &byte| (number << 8) | u64::from(byte));
    Ok((100_000_000_000 + number % 900_000_000_000).to_string())
}

#[derive(Serialize, Tsify)]
pub struct Inferred {
    /// The lines that were taken for titles.
    skipped: Vec<usize>,
    notes: Vec<String>,
    fit: Option<Fit>,
    /// If no rules fit, the lines without which some would.
    suspects: Vec<usize>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Fit {
    /// The simplest of the ways.
    rules: Rules,
    ways: u64,
    /// Among which rules they were counted, as words that follow "among rules".
    among: &'static str,
    /// Whether some with the king lowest fit too, though they weren't counted.
    king_lowest_fits: bool,
    /// The keys of a rules file on which the ways differ.
    undecided: Vec<&'static str>,
    next_hand: Option<Vec<Card>>,
}

pub fn infer(text: String) -> Result<Inferred> {
    let mut passed = PassedOver::default();
    let evidence = Evidence::read(&text, Deck::standard(), None, &mut passed)?;
    let (fit, suspects) = match evidence.infer() {
        Inference::NoFit(lines) => (None, lines),
        Inference::Fits(found) => {
            let fit = Fit {
                rules: Rules::from(&found.rules),
                ways: found.ways,
                among: found.among,
                king_lowest_fits: found.king_lowest_fits,
                undecided: found.undecided.iter().map(|open| open.key).collect(),
                next_hand: found.next_hand.map(|hand| Card::all(&Deck::standard(), &hand)),
            };
            (Some(fit), Vec::new())
        }
    };
    // The page has none of the settings that a note's advice may name.
    let notes =
        passed.notes.iter().map(|(line, note)| format!("line {line}: {}", note.worded(|_| None)));
    Ok(Inferred { skipped: passed.titles, notes: notes.collect(), fit, suspects })
}
