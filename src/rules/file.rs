//! Rules files: reading and writing.

use std::{fmt, str::FromStr};

use super::{
    Direction, KeyPosition, ORDERS, PairChoice, Rules,
    toml::{Table, Value, fault, parse, unknown_key, whole_number},
};
use crate::{
    cards::playing,
    error::{Error, Result},
};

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
        parse(text, "rules", "ace = \"high\"", read)
    }
}

pub(crate) fn read(table: &Table) -> Result<Rules> {
    let mut rules = Rules::default();
    for (key, value) in table {
        match &**key.get_ref() {
            "sort" => rules.sorting.rank_first = choice("sort", value, &SORTS)?,
            "suit_order" => rules.sorting.suits = suit_order(value)?,
            "ace" => rules.sorting.ace_high = choice("ace", value, &ACES)?,
            "rank_order" => rules.sorting.ranks = Some(rank_order(value)?),
            "table" => rules.table = step_table(value)?,
            "direction" => rules.direction = choice("direction", value, &DIRECTIONS)?,
            "key_position" => rules.key_position = key_position(value)?,
            "pair_choice" => rules.pair_choice = choice("pair_choice", value, &PAIR_CHOICES)?,
            other => return Err(unknown_key(other, key.span(), &KEYS)),
        }
    }
    if let Some(value) = table.get("rank_order").filter(|_| rules.sorting.ace_high) {
        let error = fault(value.span(), "`rank_order` doesn't go with `ace = \"high\"`");
        return Err(error.advise("drop `ace`: the order says where the ace is"));
    }
    Ok(rules)
}

fn choice<T: Copy>(key: &str, value: &Value, choices: &[(&str, T)]) -> Result<T> {
    let word = value.get_ref().as_str().unwrap_or_default().trim().replace(['_', ' '], "-");
    let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(&word));
    found.map(|&(_, choice)| choice).ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(|(name, _)| format!("\"{name}\"")).collect();
        fault(value.span(), format!("`{key}` must be {}", names.join(" or ")))
    })
}

/// The numbers `0..N`, each once, in the order found.
fn permutation<const N: usize>(found: impl Iterator<Item = Option<usize>>) -> Option<[usize; N]> {
    let found: [usize; N] = found.collect::<Option<Vec<_>>>()?.try_into().ok()?;
    (0..N).all(|each| found.contains(&each)).then_some(found)
}

fn suit_order(value: &Value) -> Result<[usize; 4]> {
    let signs = value.get_ref().as_str().unwrap_or_default().chars();
    permutation(signs.filter(|c| !c.is_whitespace()).map(playing::suit_of_sign)).ok_or_else(|| {
        fault(value.span(), "`suit_order` must have each of C, D, H and S once")
            .advise("write the lowest suit first: suit_order = \"CHSD\"")
    })
}

fn rank_order(value: &Value) -> Result<[u8; 13]> {
    let text = value.get_ref().as_str().unwrap_or_default().to_ascii_uppercase().replace("10", "T");
    let signs = text.bytes().filter(|sign| !b" ,<".contains(sign));
    let ranks =
        permutation(signs.map(|sign| playing::RANK_LETTERS.iter().position(|&rank| rank == sign)));
    ranks.map(|ranks: [usize; 13]| ranks.map(|rank| rank as u8)).ok_or_else(|| {
        fault(value.span(), "`rank_order` must have each of the 13 ranks once")
            .advise("write the lowest rank first: rank_order = \"KA23456789TJQ\"")
    })
}

fn step_table(value: &Value) -> Result<[usize; 6]> {
    let order = |item: &Value| {
        let name = item.get_ref().as_str()?.trim();
        ORDERS.iter().position(|order| order.eq_ignore_ascii_case(name))
    };
    let items = value.get_ref().as_array();
    items.and_then(|items| permutation(items.iter().map(order))).ok_or_else(|| {
        fault(value.span(), "`table` must list each of the six orders once, for steps 1 to 6")
            .advise(format!("for example, table = {ORDERS:?}"))
    })
}

fn key_position(value: &Value) -> Result<KeyPosition> {
    let Some(table) = value.get_ref().as_table() else {
        return position(value).map(KeyPosition::Fixed).map_err(|error| {
            error.advise("to move the key, write { round = [1, 2] } or { rank_sum = [1, 2, 3, 4] }")
        });
    };
    let [(key, list)] = table.iter().collect::<Vec<_>>()[..] else {
        return Err(fault(value.span(), "`key_position` takes one of `round` and `rank_sum`"));
    };
    let items = list.get_ref().as_array().into_iter().flatten();
    let positions = items.map(position).collect::<Result<Vec<_>>>()?;
    match &**key.get_ref() {
        "round" if positions.is_empty() => {
            Err(fault(list.span(), "`round` must list at least one position, like [1, 2, 3, 4]"))
        }
        "round" => Ok(KeyPosition::Round(positions.into())),
        "rank_sum" => positions.try_into().map(KeyPosition::RankSum).map_err(|_| {
            fault(list.span(), "`rank_sum` must list four positions, for remainders 0, 1, 2 and 3")
        }),
        other => Err(unknown_key(other, key.span(), &["round", "rank_sum"])),
    }
}

fn position(value: &Value) -> Result<usize> {
    match whole_number(value) {
        Some(position @ 1..=4) => Ok(position as usize - 1),
        _ => Err(fault(value.span(), "a `key_position` must be 1, 2, 3 or 4")),
    }
}

impl Rules {
    /// Each key of a rules file, with its value as the file writes it. `rank_order` is left out
    /// unless it is set.
    pub(crate) fn settings(&self) -> Vec<(&'static str, String)> {
        fn name<T: PartialEq>(choices: &[(&str, T)], value: T) -> String {
            let named = choices.iter().filter(|(_, choice)| *choice == value);
            named.map(|(name, _)| format!("\"{name}\"")).collect()
        }
        let list = |key, positions: &[usize]| {
            format!("{{ {key} = {:?} }}", positions.iter().map(|p| p + 1).collect::<Vec<_>>())
        };
        let suits = self.sorting.suits.map(|suit| char::from(playing::SUIT_LETTERS[suit]));
        let ranks = self
            .sorting
            .ranks
            .map(|ranks| ranks.map(|rank| char::from(playing::RANK_LETTERS[usize::from(rank)])));
        let values = [
            name(&SORTS, self.sorting.rank_first),
            format!("\"{}\"", String::from_iter(suits)),
            name(&ACES, self.sorting.ace_high),
            ranks.map(|ranks| format!("\"{}\"", String::from_iter(ranks))).unwrap_or_default(),
            format!("{:?}", self.table.map(|order| ORDERS[order])),
            name(&DIRECTIONS, self.direction),
            match &self.key_position {
                KeyPosition::Fixed(position) => (position + 1).to_string(),
                KeyPosition::Round(cycle) => list("round", cycle),
                KeyPosition::RankSum(positions) => list("rank_sum", positions),
            },
            name(&PAIR_CHOICES, self.pair_choice),
        ];
        KEYS.into_iter().zip(values).filter(|(_, value)| !value.is_empty()).collect()
    }

    /// Those of [`Rules::settings`] that are not as `other` has them.
    pub(crate) fn differences_from(&self, other: &Self) -> Vec<(&'static str, String)> {
        let theirs = other.settings();
        self.settings().into_iter().filter(|setting| !theirs.contains(setting)).collect()
    }
}

/// Each key of a rules file, with its value in these rules as the file writes it.
pub fn settings(rules: &Rules) -> Vec<(&'static str, String)> {
    rules.settings()
}

/// The keys on which `rules` differ from `other`, each with its value in `rules`.
pub fn differences(rules: &Rules, other: &Rules) -> Vec<(&'static str, String)> {
    rules.differences_from(other)
}

impl fmt::Display for Rules {
    /// Writes a rules file with every key.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.settings().iter().try_for_each(|(key, value)| writeln!(f, "{key} = {value}"))
    }
}
