//! Rules: reading, inventing and inferring them.

use cheney::{
    Deck, Rules,
    unstable::{
        game::{hints, random_rules, summary},
        infer::{Evidence, Inference, PassedOver},
        preset_name, preset_users, read, settings,
    },
};
use serde_json::{Value, json};

use crate::{
    Fault, Result,
    setting::{faces, number},
};

fn describe(rules: &Rules) -> Value {
    let values: serde_json::Map<_, _> =
        settings(rules).into_iter().map(|(key, value)| (key.into(), value.into())).collect();
    json!({
        "file": rules.to_string(),
        "preset": preset_name(rules),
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
    let mut passed = PassedOver::default();
    let evidence = Evidence::read(&text, Default::default(), &mut passed)?;
    let PassedOver { titles: skipped, notes } = passed;
    Ok(match evidence.infer() {
        Inference::NoFit(lines) => {
            json!({ "rules": null, "suspects": lines, "skipped": skipped, "notes": notes })
        }
        Inference::Fits(found) => json!({
            "rules": describe(&found.rules),
            "ways": found.ways,
            "undecided": found.undecided,
            "nextHand": found.next_hand.map(|hand| faces(&Deck::standard(), &hand)),
            "skipped": skipped, "notes": notes,
        }),
    })
}
