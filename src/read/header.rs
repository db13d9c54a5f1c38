//! What the names in a table's header say about its columns.

use super::{cells, words::Span};
use crate::{
    chars::{folded, is_wrapping},
    error::{Error, ErrorKind, Result},
    text::quoted,
};

/// What a column of cards holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Hand,
    /// Cards by number: the hand, or beside one the row.
    Card,
    Shown,
    Hidden,
    /// On a mark sheet, whichever part no other column holds.
    Answer,
}

const PLAIN: [(&str, Role); 4] =
    [("hand", Role::Hand), ("card", Role::Card), ("shown", Role::Shown), ("hidden", Role::Hidden)];

const ORDINALS: &str = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh \
    twelfth thirteenth";
const CARDINALS: &str = "one two three four five six seven eight nine ten eleven twelve thirteen";
/// Words of a form's question that say nothing about its column.
const FILLERS: &str = "what which is was are were the your my our enter type choose select please \
    did do you of in this order st nd rd th s no nr num number id";
/// Columns that say who or when, in which `Ah` is a name and `7C` a class.
const LABELS: &str = "name first last surname pupil student player who team class form group room \
    set seat table id no number timestamp date time";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Column {
    pub(super) role: Role,
    /// Whether the name alone decides. If not, it counts only once its cells hold cards.
    pub(super) is_sure: bool,
    number: Option<u64>,
    pub(super) at: usize,
}

pub(super) struct Header {
    /// A space stands for any run of spaces.
    pub(super) delimiter: char,
    /// Each column's name as it is written.
    pub(super) names: Vec<String>,
    /// The columns that may hold cards, by role and then by number.
    pub(super) columns: Vec<Column>,
    pub(super) round: Option<usize>,
}

impl Header {
    /// The header that this line is, if it is one.
    pub(super) fn read(line: &str) -> Option<Result<Self>> {
        let headers =
            [',', ';', '\t', '|', ' '].into_iter().filter_map(|d| Self::split_by(line, d));
        let size = |header: &Self| (header.sure_columns(), header.columns.len());
        headers.rev().max_by_key(|header| header.as_ref().map_or((usize::MAX, 0), size))
    }

    fn split_by(line: &str, delimiter: char) -> Option<Result<Self>> {
        let mut spans = Vec::new();
        split(line, delimiter, &mut spans);
        let name = |span: &Span| line[span.clone()].trim_matches(is_wrapping).trim().to_owned();
        let names: Vec<String> = spans.iter().map(name).collect();
        let keys: Vec<String> = names.iter().map(|name| folded(name)).collect();
        let mut columns: Vec<Column> =
            keys.iter().enumerate().filter_map(|(at, key)| column(key, at)).collect();
        // `first,last` is a pupil's name, unless a series leads up to it.
        let has_second = columns.iter().any(|column| !column.is_sure && column.number == Some(2));
        columns.retain(|column| has_second || column.number != Some(u64::MAX));
        columns.sort_unstable();
        let sure: Vec<_> = columns.iter().filter(|c| c.is_sure && c.role != Role::Answer).collect();
        let is_same = |a: &Column, b: &Column| (a.role, a.number) == (b.role, b.number);
        let series = columns.iter().filter(|c| !c.is_sure && c.number.is_some()).count();
        // "My card list" is a title, and a lone "hand" heads lines that are read whole anyway.
        let is_spaced_out =
            sure.len() > 1 && !is_same(sure[0], sure[1]) || series > 2 && !line.contains(',');
        if columns.iter().all(|column| column.role == Role::Answer)
            || spans.len() == 1
            || delimiter == ' ' && !is_spaced_out
        {
            return None;
        }
        if let Some([a, b]) = sure.windows(2).find(|p| is_same(p[0], p[1]) && p[0].number.is_some())
        {
            let message = format!("two columns are named {}", quoted(&keys[a.at]));
            let error = Error::new(ErrorKind::Malformed, message).advise("rename one of them");
            return Some(Err(error.at(spans[b.at].clone()).at(spans[a.at].clone())));
        }
        let round = (keys.iter().position(|key| key == "round"))
            .or_else(|| keys.iter().position(|key| matches!(words(key)[..], ["round" | "rnd"])));
        Some(Ok(Self { delimiter, names, columns, round }))
    }

    /// How many columns hold cards by their name alone.
    pub(super) fn sure_columns(&self) -> usize {
        self.columns.iter().filter(|column| column.is_sure && column.role != Role::Answer).count()
    }

    /// The first column whose name speaks of a round.
    pub(super) fn mentions_round(&self) -> Option<usize> {
        self.names.iter().position(|name| words(&folded(name)).contains(&"round"))
    }

    pub(super) fn is_label(&self, at: usize) -> bool {
        let name = folded(&self.names[at]);
        let mut words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        words.clone().count() > 0 && words.all(|word| place(LABELS, word).is_some())
    }
}

/// As [`cells::split`], for a whole line.
#[inline]
pub(super) fn split(line: &str, delimiter: char, cells: &mut Vec<Span>) -> bool {
    let is_open = cells::split(line, 0..line.len(), |c| c == delimiter, cells);
    if delimiter == ' ' {
        cells.retain(|span| !span.is_empty());
    }
    is_open
}

fn place(list: &str, word: &str) -> Option<u64> {
    (1..).zip(list.split_whitespace()).find_map(|(place, each)| (each == word).then_some(place))
}

/// The runs of letters and of digits in a folded name, without fillers or a question's number.
fn words(name: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for mut word in name.split(|c: char| !c.is_alphanumeric()) {
        while let Some(first) = word.chars().next() {
            let end = word.find(|c: char| c.is_ascii_digit() != first.is_ascii_digit());
            let run;
            (run, word) = word.split_at(end.unwrap_or(word.len()));
            words.extend(place(FILLERS, run).is_none().then_some(run));
        }
    }
    match words[..] {
        ["q" | "question", _, _, ..] => words.split_off(2),
        _ => words,
    }
}

fn column(name: &str, at: usize) -> Option<Column> {
    let sure = plain(name).map(|(role, number)| Column { role, is_sure: true, number, at });
    sure.or_else(|| worded(name).map(|(role, number)| Column { role, is_sure: false, number, at }))
}

/// A name like `card 2`, `shown_1` or `guess`.
fn plain(name: &str) -> Option<(Role, Option<u64>)> {
    if matches!(name, "answer" | "guess") {
        return Some((Role::Answer, None));
    }
    let is_role = |rest: &&str| PLAIN.iter().any(|(role, _)| role == rest);
    let name = name.strip_prefix("cards ").filter(is_role).unwrap_or(name);
    let (rest, role) =
        PLAIN.iter().find_map(|&(word, role)| Some((name.strip_prefix(word)?, role)))?;
    let rest =
        rest.trim_start_matches([' ', '_']).trim_start_matches("card").trim_start_matches('s');
    match rest.trim_start_matches(|c: char| c.is_whitespace() || "_-#.".contains(c)) {
        "" if !rest.contains('#') => Some((role, None)),
        number => Some((role, Some(number.parse().ok()?))),
    }
}

/// A name like `Row 1`, `second`, `3rd card shown` or `Which card was hidden?`.
fn worded(name: &str) -> Option<(Role, Option<u64>)> {
    let (mut role, mut number, mut is_ordinal) = (None, None, false);
    for word in words(name) {
        let named = match word {
            "hand" | "dealt" | "picked" => Some(Role::Hand),
            "card" | "cards" | "position" | "pos" | "place" | "slot" => Some(Role::Card),
            "shown" | "show" | "showed" | "row" | "laid" => Some(Role::Shown),
            "hidden" | "hide" | "hid" | "secret" => Some(Role::Hidden),
            "answer" | "guess" => Some(Role::Answer),
            _ => None,
        };
        if named.is_some() {
            role = role.filter(|&role| role != Role::Card).or(named);
            continue;
        }
        let ordinal = place(ORDINALS, word).or((word == "last").then_some(u64::MAX));
        let this = ordinal.or_else(|| place(CARDINALS, word)).or_else(|| word.parse().ok())?;
        is_ordinal =
            ordinal.is_some() || ["st", "nd", "rd", "th"].iter().any(|end| name.ends_with(end));
        number.replace(this).is_none().then_some(())?;
    }
    Some((role.or(is_ordinal.then_some(Role::Card))?, number))
}
