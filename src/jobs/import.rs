//! Merging one practice history into another.

use std::collections::HashMap;

use serde_json::{Map, Value};

use super::history::History;
use crate::error::{Error, ErrorKind, Result};

/// What another history adds to one's own.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Import {
    /// The lines to add, oldest first. Those of a later release are among them.
    pub lines: Vec<String>,
    /// How many of its lines were there already.
    pub known: usize,
    /// How many are damaged, and left out.
    pub damaged: usize,
}

/// A line's time, and its text however it was spaced or its keys ordered; `None` if it is damaged.
fn identity(line: &str) -> Option<(u64, String)> {
    let mut history = History::default();
    history.line(line);
    let mut record: Map<String, Value> =
        serde_json::from_str(line).ok().filter(|_| history.damaged == 0)?;
    record.sort_keys();
    Some((record.get("time").and_then(Value::as_u64).unwrap_or(0), Value::from(record).to_string()))
}

/// Importing a file twice adds nothing the second time. Fails if `other` is no history.
pub fn import(own: &str, other: &str) -> Result<Import> {
    let (mut held, mut import, mut new) = (HashMap::new(), Import::default(), Vec::new());
    own.lines().filter_map(identity).for_each(|record| *held.entry(record).or_insert(0usize) += 1);
    for line in other.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let Some(record) = identity(line) else {
            import.damaged += 1;
            continue;
        };
        match held.get_mut(&record).filter(|count| **count > 0) {
            Some(count) => (*count, import.known) = (*count - 1, import.known + 1),
            None => new.push((record.0, line.to_owned())),
        }
    }
    if new.is_empty() && import.known == 0 {
        return Err(Error::new(ErrorKind::Malformed, "that file holds no practice history"));
    }
    new.sort_by_key(|(time, _)| *time);
    Ok(Import { lines: new.into_iter().map(|(_, line)| line).collect(), ..import })
}
