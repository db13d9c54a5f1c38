//! Rules files: reading and writing.
//!
//! In this file a key is a TOML key, such as `sort`. Only `key_position` and the choices of
//! `pair_choice` are about the key card.

use std::{fmt, str::FromStr};

use super::{
    Direction, KeyPosition, ORDERS, PairChoice, Rules,
    toml::{FileKind, Table, Value, error_at, parse, unknown_key, whole_number},
};
use crate::{
    advice::SettingsPhrase,
    cards::playing,
    error::{Error, Result},
    phrase::say,
};

/// The keys of a rules file, in the order that they are written.
pub(crate) const KEYS: [&str; 8] = [
    "sort",
    "suit_order",
    "ace",
    "rank_order",
    "table",
    "direction",
    "key_position",
    "pair_choice",
];

// The words that a key may have as its value, each with its meaning. That of `sort` is whether
// ranks are compared first, and that of `ace` is whether the ace is high.
const SORTS: [(&str, bool); 2] = [("suit-first", false), ("rank-first", true)];
const ACES: [(&str, bool); 2] = [("low", false), ("high", true)];
const DIRECTIONS: [(&str, Direction); 2] = [("up", Direction::Up), ("down", Direction::Down)];
const PAIR_CHOICES: [(&str, PairChoice); 3] = [
    ("lowest-key", PairChoice::LowestKey),
    ("lowest-hidden", PairChoice::LowestHidden),
    ("first-typed", PairChoice::FirstTyped),
];

impl FromStr for Rules {
    type Err = Error;

    /// Reads a rules file. Keys that it leaves out keep the value they have in `classic`.
    fn from_str(text: &str) -> Result<Self> {
        parse(text, FileKind::Rules, read)
    }
}

/// Reads the table of a rules file, or the `[rules]` table of a routine file.
pub(crate) fn read(table: &Table) -> Result<Rules> {
    let mut rules = Rules::default();
    for (key, value) in table {
        let name: &str = key.get_ref();
        match name {
            "sort" => rules.sorting.rank_first = read_choice(name, value, &SORTS)?,
            "suit_order" => rules.sorting.suits = read_suit_order(value)?,
            "ace" => rules.sorting.ace_high = read_choice(name, value, &ACES)?,
            "rank_order" => rules.sorting.ranks = Some(read_rank_order(value)?),
            "table" => rules.table = read_step_table(value)?,
            "direction" => rules.direction = read_choice(name, value, &DIRECTIONS)?,
            "key_position" => rules.key_position = read_key_position(value)?,
            "pair_choice" => rules.pair_choice = read_choice(name, value, &PAIR_CHOICES)?,
            _ => return Err(unknown_key(name, key.span(), &KEYS)),
        }
    }
    if rules.sorting.ace_high
        && let Some(rank_order) = table.get("rank_order")
    {
        let error = error_at(rank_order.span(), say!(rules_file_rank_order_with_ace));
        return Err(error.advise(say!(rules_file_rank_order_with_ace_advice)));
    }
    Ok(rules)
}

/// The value's text. Any other kind of value counts as empty text, which every key refuses.
fn text_of<'a>(value: &'a Value) -> &'a str {
    value.get_ref().as_str().unwrap_or_default()
}

/// Reads one of a few words, in any letter case, and with `_` or a space allowed for a hyphen.
fn read_choice<T: Copy>(key: &str, value: &Value, choices: &[(&str, T)]) -> Result<T> {
    let typed = text_of(value).trim().replace(['_', ' '], "-");
    for &(word, meaning) in choices {
        if word.eq_ignore_ascii_case(&typed) {
            return Ok(meaning);
        }
    }
    let words = choices.iter().map(|(word, _)| SettingsPhrase::verbatim(toml_string(word)));
    let list = words.reduce(|earlier, last| say!(rules_file_choices, earlier, last));
    Err(error_at(
        value.span(),
        say!(rules_file_bad_choice, key, choices = list.unwrap_or_default()),
    ))
}

/// The numbers as an array, if they are `0..N` in some order. An item that couldn't be read is
/// `None`.
fn permutation<const N: usize>(items: impl Iterator<Item = Option<usize>>) -> Option<[usize; N]> {
    let numbers: Vec<usize> = items.collect::<Option<_>>()?;
    let numbers: [usize; N] = numbers.try_into().ok()?;
    if (0..N).all(|number| numbers.contains(&number)) { Some(numbers) } else { None }
}

/// Reads four suit letters or symbols, such as `"CHSD"`.
fn read_suit_order(value: &Value) -> Result<[usize; 4]> {
    let signs = text_of(value).chars().filter(|c| !c.is_whitespace());
    let Some(suits) = permutation(signs.map(playing::suit_of_sign)) else {
        let error = error_at(value.span(), say!(rules_file_bad_suit_order));
        return Err(error.advise(say!(rules_file_bad_suit_order_advice)));
    };
    Ok(suits)
}

/// Reads thirteen ranks, such as `"KA23456789TJQ"`. Spaces, commas and `<` may stand between them.
fn read_rank_order(value: &Value) -> Result<[u8; 13]> {
    let text = text_of(value).to_ascii_uppercase().replace("10", "T");
    let letters = text.bytes().filter(|byte| !b" ,<".contains(byte));
    let rank_of = |letter| playing::RANK_LETTERS.iter().position(|&each| each == letter);
    let Some(ranks) = permutation::<13>(letters.map(rank_of)) else {
        let error = error_at(value.span(), say!(rules_file_bad_rank_order));
        return Err(error.advise(say!(rules_file_bad_rank_order_advice)));
    };
    Ok(ranks.map(|rank| rank as u8))
}

/// Reads the order of three cards that stands for each of the six steps, as in `["LMH", "LHM", …]`.
/// The result holds indexes into [`ORDERS`].
fn read_step_table(value: &Value) -> Result<[usize; 6]> {
    let items = value.get_ref().as_array().into_iter().flatten();
    let Some(table) = permutation(items.map(order_index)) else {
        let advice = say!(rules_file_bad_table_advice, table = format!("{ORDERS:?}"));
        return Err(error_at(value.span(), say!(rules_file_bad_table)).advise(advice));
    };
    Ok(table)
}

/// The index in [`ORDERS`] of an order such as `"MLH"`.
fn order_index(value: &Value) -> Option<usize> {
    let typed = text_of(value).trim();
    ORDERS.iter().position(|order| order.eq_ignore_ascii_case(typed))
}

/// Reads `3`, `{ round = [1, 2] }` or `{ rank_sum = [1, 2, 3, 4] }`.
fn read_key_position(value: &Value) -> Result<KeyPosition> {
    let Some(table) = value.get_ref().as_table() else {
        return match read_position(value) {
            Ok(position) => Ok(KeyPosition::Fixed(position)),
            Err(error) => Err(error.advise(say!(rules_file_bad_position_advice))),
        };
    };
    let entries: Vec<_> = table.iter().collect();
    let [(key, list)] = entries[..] else {
        return Err(error_at(value.span(), say!(rules_file_bad_moving_key)));
    };
    let items = list.get_ref().as_array().into_iter().flatten();
    let positions: Vec<usize> = items.map(read_position).collect::<Result<_>>()?;
    let name: &str = key.get_ref();
    match name {
        "round" if positions.is_empty() => Err(error_at(list.span(), say!(rules_file_empty_round))),
        "round" => Ok(KeyPosition::Round(positions.into())),
        "rank_sum" => match positions.try_into() {
            Ok(four_positions) => Ok(KeyPosition::RankSum(four_positions)),
            Err(_) => Err(error_at(list.span(), say!(rules_file_bad_rank_sum))),
        },
        _ => Err(unknown_key(name, key.span(), &["round", "rank_sum"])),
    }
}

/// Reads a position in the row. A file counts positions from 1, and the code counts from 0.
fn read_position(value: &Value) -> Result<usize> {
    match whole_number(value) {
        Some(position @ 1..=4) => Ok(position as usize - 1),
        _ => Err(error_at(value.span(), say!(rules_file_bad_position))),
    }
}

/// Puts quotes round text that needs no escapes.
fn toml_string(text: &str) -> String {
    format!("\"{text}\"")
}

/// The word that has this meaning, as a TOML string.
fn write_choice<T: PartialEq>(choices: &[(&str, T)], meaning: T) -> String {
    let choice = choices.iter().find(|(_, each)| *each == meaning);
    let (word, _) = choice.expect("every meaning has a word");
    toml_string(word)
}

/// The letters of some suits or ranks, as a TOML string.
fn write_letters(letters: &[u8]) -> String {
    toml_string(&String::from_utf8_lossy(letters))
}

/// The value of `key_position` as a file writes it, which `read_key_position` reads back.
fn write_key_position(key_position: &KeyPosition) -> String {
    match key_position {
        KeyPosition::Fixed(position) => (position + 1).to_string(),
        KeyPosition::Round(cycle) => write_positions("round", cycle),
        KeyPosition::RankSum(positions) => write_positions("rank_sum", positions),
    }
}

/// An inline table with one list, such as `{ round = [1, 2] }`.
fn write_positions(key: &str, positions: &[usize]) -> String {
    let from_one: Vec<usize> = positions.iter().map(|position| position + 1).collect();
    format!("{{ {key} = {from_one:?} }}")
}

impl Rules {
    /// Each key of a rules file, with its value as the file writes it. `rank_order` is left out
    /// unless it is set.
    pub(crate) fn settings(&self) -> Vec<(&'static str, String)> {
        let suit_letters = self.sorting.suits.map(|suit| playing::SUIT_LETTERS[suit]);
        let mut settings = vec![
            ("sort", write_choice(&SORTS, self.sorting.rank_first)),
            ("suit_order", write_letters(&suit_letters)),
            ("ace", write_choice(&ACES, self.sorting.ace_high)),
        ];
        if let Some(ranks) = self.sorting.ranks {
            let rank_letters = ranks.map(|rank| playing::RANK_LETTERS[usize::from(rank)]);
            settings.push(("rank_order", write_letters(&rank_letters)));
        }
        settings.extend([
            // The debug form of an array of plain strings is also its TOML form.
            ("table", format!("{:?}", self.table.map(|order| ORDERS[order]))),
            ("direction", write_choice(&DIRECTIONS, self.direction)),
            ("key_position", write_key_position(&self.key_position)),
            ("pair_choice", write_choice(&PAIR_CHOICES, self.pair_choice)),
        ]);
        settings
    }

    /// Those of [`Rules::settings`] that are not as `other` has them.
    pub(crate) fn differences_from(&self, other: &Self) -> Vec<(&'static str, String)> {
        let theirs = other.settings();
        self.settings().into_iter().filter(|setting| !theirs.contains(setting)).collect()
    }
}

/// Each key of a rules file, with its value in these rules as the file writes it. This is not a
/// public method, so that it stays out of the stable API.
pub fn settings(rules: &Rules) -> Vec<(&'static str, String)> {
    rules.settings()
}

impl fmt::Display for Rules {
    /// Writes a rules file with every key.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (key, value) in self.settings() {
            writeln!(f, "{key} = {value}")?;
        }
        Ok(())
    }
}
