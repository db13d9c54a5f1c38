//! Rules: reading, inventing and inferring them.

use std::num::NonZeroU64;

use cheney::{
    Deck, Rules, Trick,
    unstable::{
        game::{hints, random_rules, summary},
        infer::{Evidence, Inference},
        preset_users,
        read::{self, Batch, Outcome, Want},
        settings,
    },
};
use serde_json::{Value, json};

use crate::{
    Fault, Result,
    setting::{faces, number},
};

fn describe(rules: &Rules) -> Value {
    let is_same = |name: &&str| Rules::preset(name).as_ref() == Ok(rules);
    let values: serde_json::Map<_, _> =
        settings(rules).into_iter().map(|(key, value)| (key.into(), value.into())).collect();
    json!({
        "file": rules.to_string(),
        "preset": Rules::presets().find(is_same),
        "values": values,
        "summary": summary(rules),
        "hints": hints(rules),
    })
}

pub fn presets() -> Result {
    let preset = |name| {
        Ok(
            json!({ "name": name, "users": preset_users(name), "file": Rules::preset(name)?.to_string() }),
        )
    };
    Rules::presets().map(preset).collect()
}

pub fn read((file,): (String,)) -> Result {
    let at_line = |error: cheney::Error| match error.spans().first() {
        Some(span) => {
            Fault(format!("line {}: {error}", file[..span.start].matches('\n').count() + 1))
        }
        None => error.into(),
    };
    Ok(describe(&file.parse().map_err(at_line)?))
}

pub fn secret((seed,): (String,)) -> Result {
    Ok(describe(&random_rules(number(&seed, "the secret")?)))
}

/// A file's bytes as text, as the command would read them.
pub fn decode((bytes,): (Vec<u8>,)) -> Result {
    Ok(read::decode(&bytes).into())
}

pub fn infer((text,): (String,)) -> Result {
    let mut batch = Batch::for_unknown_rules(&Trick::classic(), Want::Answers, NonZeroU64::MIN);
    let (mut evidence, mut skipped) = (Evidence::default(), Vec::new());
    for (number, line) in (1..).zip(text.lines()) {
        let at_line = |error| Fault(format!("line {number}: {error}"));
        match batch.line(line) {
            Outcome::Nothing => {}
            Outcome::Skipped(error) => skipped.push((number, at_line(error))),
            Outcome::Bad(error) => return Err(at_line(error)),
            Outcome::Read(entry) => evidence.add_entry(number, &entry).map_err(at_line)?,
        }
    }
    batch.finish().map_or(Ok(()), Err)?;
    if evidence.rounds() == 0 {
        let none = Fault("give one round a line: the four shown cards, then the hidden one".into());
        return Err(skipped.into_iter().next().map_or(none, |(_, fault)| fault));
    }
    let skipped: Vec<_> = skipped.into_iter().map(|(number, _)| number).collect();
    Ok(match evidence.infer() {
        Inference::NoFit(lines) => json!({ "rules": null, "suspects": lines, "skipped": skipped }),
        Inference::Fits(found) => json!({
            "rules": describe(&found.rules),
            "ways": found.ways,
            "undecided": found.undecided,
            "nextHand": found.next_hand.map(|hand| faces(&Deck::standard(), &hand)),
            "skipped": skipped,
        }),
    })
}
