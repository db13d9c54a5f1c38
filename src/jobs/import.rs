//! Merging one practice history into another.

use std::collections::HashMap;

use serde_json::{Map, Value};

use super::history::History;
use crate::{
    error::{Error, ErrorKind, Result},
    phrase::say,
};

/// What another history adds to one's own.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
pub struct Import {
    /// The lines to add, oldest first. They include any that a later release wrote.
    pub lines: Vec<String>,
    /// How many of the other history's lines were there already.
    pub known: usize,
    /// How many of its lines are damaged, and left out.
    pub damaged: usize,
}

/// A line in a form that is the same however the line was spaced, or its keys ordered.
#[derive(PartialEq, Eq, Hash)]
struct CanonicalLine {
    /// The time of the answer, or 0 if the line gives none.
    time: u64,
    json: String,
}

impl CanonicalLine {
    /// The canonical form of a history's line, or `None` if the line is blank or damaged. A line
    /// from a later release has one too, so that an import doesn't lose it.
    fn of(line: &str) -> Option<Self> {
        let mut history = History::default();
        history.line(line);
        if history.damaged > 0 {
            return None;
        }
        let mut object: Map<String, Value> = serde_json::from_str(line).ok()?;
        object.sort_keys();
        let time = object.get("time").and_then(Value::as_u64).unwrap_or(0);
        Some(Self { time, json: Value::from(object).to_string() })
    }
}

/// Finds the lines of the history `other` that the history `own` lacks, so that importing a file
/// twice adds nothing the second time. Fails if `other` is not a history.
pub fn import(own: &str, other: &str) -> Result<Import> {
    // Identical lines are separate answers, so each of one's own lines matches only one other.
    let mut unmatched: HashMap<CanonicalLine, usize> = HashMap::new();
    for canonical in own.lines().filter_map(CanonicalLine::of) {
        *unmatched.entry(canonical).or_default() += 1;
    }

    let mut new_lines = Vec::new();
    let mut known = 0;
    let mut damaged = 0;
    for line in other.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let Some(canonical) = CanonicalLine::of(line) else {
            damaged += 1;
            continue;
        };
        match unmatched.get_mut(&canonical) {
            Some(count) if *count > 0 => {
                *count -= 1;
                known += 1;
            }
            _ => new_lines.push((canonical.time, line)),
        }
    }
    if new_lines.is_empty() && known == 0 {
        return Err(Error::new(ErrorKind::Malformed, say!(practice_import_empty)));
    }

    new_lines.sort_by_key(|&(time, _)| time);
    let lines = new_lines.into_iter().map(|(_, line)| line.to_owned()).collect();
    Ok(Import { lines, known, damaged })
}
