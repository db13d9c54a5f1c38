//! Reading a routine file of the signals method.
//!
//! ```toml
//! circles = ["AC 2C 3C", "AD 2D 3D"]
//! table = ["K *"]
//! outsiders = { AS = "- -" }
//! ```
//!
//! `table` lists the pattern for each step. It may instead be `"rules"`, which stands for the six
//! patterns of the suit method. A file is accepted only if its routine works for every hand.

use super::{
    circles::Signals,
    file_cards::{ListedCards, OutsiderEntry, non_empty_array, read_cards},
    pattern::{Pattern, tables_by_rules},
    validate::{require_distinct_patterns, require_pair_in_every_hand},
};
use crate::{
    cards::{Card, Deck},
    error::{Error, ErrorKind, Result},
    interface::RoutineFile,
    limits,
    phrase::{Grouped, say},
    rules::{
        KeyPosition, Rules, SORTING_KEYS,
        toml::{Value, error_at},
    },
    text::quoted,
    trick::Trick,
};

/// The values of a file's keys, checked for their shape but not yet read as cards and patterns.
struct FileValues<'a> {
    circles: &'a Value<'a>,
    table: &'a Value<'a>,
    /// Whether `table` is `"rules"`.
    is_table_by_rules: bool,
    /// The patterns that `table` lists. There are none if it is `"rules"`.
    step_patterns: &'a [Value<'a>],
    outsiders: Vec<OutsiderEntry<'a>>,
}

/// Reads a routine file, and checks that the routine works for every hand.
pub(super) fn read(routine_file: &RoutineFile<'_>) -> Result<(Trick, Signals)> {
    let rules = &routine_file.rules;
    let values = FileValues::new(routine_file)?;
    let ListedCards { deck, circles, outsiders } = read_cards(values.circles, &values.outsiders)?;
    let tables = values.read_tables(rules)?;
    let outsiders = values.read_outsider_patterns(outsiders)?;

    for (key_position, table) in tables.iter().enumerate() {
        // An outsider's pattern may look like one of a table that the rules never use.
        if !values.is_table_by_rules || rules.key_position.takes(key_position) {
            values.check_patterns(table, &outsiders)?;
        }
    }
    let needs_ranks = matches!(rules.key_position, KeyPosition::RankSum(_));
    if values.is_table_by_rules && needs_ranks && !deck.is_playing_cards() {
        return Err(error_at(values.table.span(), say!(signals_file_rank_sum_without_ranks)));
    }

    let show = tables[0][0].slots.len();
    let trick = Trick::new(deck.clone(), show + 1, show)
        .map_err(|error| error.of_kind(ErrorKind::InvalidRoutine).at(values.circles.span()))?;
    let keys = rule_keys(&deck, values.is_table_by_rules);
    let signals = Signals::new(deck, rules.clone(), keys, circles, outsiders, tables);
    require_pair_in_every_hand(&signals).map_err(|error| error.at(values.circles.span()))?;
    Ok((trick, signals))
}

impl<'a> FileValues<'a> {
    /// Finds the file's keys, and checks that none is missing and that there aren't too many
    /// patterns.
    fn new(routine_file: &RoutineFile<'a>) -> Result<Self> {
        let circles = required(routine_file, "circles", r#"["AC 2C 3C", "AD 2D 3D"]"#)?;
        let table = required(routine_file, "table", r#"["K L H", "K H L"]"#)?;
        let outsiders = outsider_entries(routine_file)?;
        let is_table_by_rules =
            table.get_ref().as_str().is_some_and(|word| word.trim().eq_ignore_ascii_case("rules"));
        let step_patterns = if is_table_by_rules {
            &[]
        } else {
            non_empty_array(table, || say!(signals_file_bad_table))?
        };
        if step_patterns.len() + outsiders.len() > limits::PATTERNS {
            let message = say!(signals_file_too_many_patterns, most = Grouped(limits::PATTERNS));
            return Err(Error::new(ErrorKind::TooLarge, message).at(table.span()));
        }
        Ok(Self { circles, table, is_table_by_rules, step_patterns, outsiders })
    }

    /// The tables of patterns, as [`Signals::tables`] holds them.
    fn read_tables(&self, rules: &Rules) -> Result<Vec<Vec<Pattern>>> {
        if self.is_table_by_rules {
            return Ok(tables_by_rules(rules));
        }
        let mut table = Vec::new();
        for value in self.step_patterns {
            table.push(read_pattern(value, PatternUse::Step)?);
        }
        Ok(vec![table])
    }

    /// Pairs each outsider's card with its pattern.
    fn read_outsider_patterns(&self, cards: Vec<Card>) -> Result<Vec<(Card, Pattern)>> {
        let mut outsiders = Vec::new();
        for (card, entry) in cards.into_iter().zip(&self.outsiders) {
            outsiders.push((card, read_pattern(entry.pattern, PatternUse::Outsider)?));
        }
        Ok(outsiders)
    }

    /// Checks that the magician can tell apart the patterns of one table and those of the
    /// outsiders.
    fn check_patterns(&self, table: &[Pattern], outsiders: &[(Card, Pattern)]) -> Result<()> {
        let mut patterns = Vec::new();
        for (index, pattern) in table.iter().enumerate() {
            // A pattern that comes from the rules has no text, so an error points to `"rules"`.
            let value = self.step_patterns.get(index).unwrap_or(self.table);
            patterns.push((pattern, value.span()));
        }
        for ((_, pattern), entry) in outsiders.iter().zip(&self.outsiders) {
            patterns.push((pattern, entry.pattern.span()));
        }
        require_distinct_patterns(&patterns)
    }
}

/// The value of a key that every file must have. `example` is a value to show if the key is
/// missing.
fn required<'a>(routine_file: &RoutineFile<'a>, key: &str, example: &str) -> Result<&'a Value<'a>> {
    routine_file.get(key).ok_or_else(|| {
        // A missing key has no text to point to, so the error points to the start of the file.
        let error = error_at(0..0, say!(signals_file_missing_key, key));
        error.advise(say!(signals_file_key_example, key, example))
    })
}

/// The entries of `outsiders`, in the order of the file.
fn outsider_entries<'a>(routine_file: &RoutineFile<'a>) -> Result<Vec<OutsiderEntry<'a>>> {
    let Some(value) = routine_file.get("outsiders") else { return Ok(Vec::new()) };
    let Some(table) = value.get_ref().as_table() else {
        return Err(error_at(value.span(), say!(signals_file_bad_outsiders)));
    };
    let mut entries = Vec::new();
    for (name, pattern) in table {
        entries.push(OutsiderEntry { name: name.get_ref(), name_span: name.span(), pattern });
    }
    // The parser sorts a table by its keys, but named cards compare in the order they are written.
    entries.sort_by_key(|entry| entry.name_span.start);
    Ok(entries)
}

/// What a pattern in a file is for. A step's pattern must have a key, and an outsider's must not.
enum PatternUse {
    Step,
    Outsider,
}

/// Reads one pattern of the file, and checks that it has a key just if its use needs one.
fn read_pattern(value: &Value<'_>, used_for: PatternUse) -> Result<Pattern> {
    let Some(text) = value.get_ref().as_str() else {
        return Err(error_at(value.span(), say!(signals_file_pattern_not_text)));
    };
    let pattern = Pattern::read(text).map_err(|message| error_at(value.span(), message))?;
    let message = match (used_for, pattern.key) {
        (PatternUse::Step, Some(_)) | (PatternUse::Outsider, None) => return Ok(pattern),
        (PatternUse::Step, None) => say!(signals_file_pattern_needs_key, pattern = quoted(text)),
        (PatternUse::Outsider, Some(_)) => {
            say!(signals_file_pattern_outsider_with_key, pattern = quoted(text))
        }
    };
    Err(error_at(value.span(), message))
}

/// The keys of a rules file that affect a routine. The sorting matters only for playing cards, and
/// the table and the key's position only if the file takes its patterns from the rules.
fn rule_keys(deck: &Deck, is_table_by_rules: bool) -> Vec<&'static str> {
    let mut keys = vec!["direction", "pair_choice"];
    if deck.is_playing_cards() {
        keys.extend(SORTING_KEYS);
    }
    if is_table_by_rules {
        keys.extend(["table", "key_position"]);
    }
    keys
}
