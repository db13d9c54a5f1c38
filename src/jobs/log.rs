//! The log of a game: its rounds as a CSV file, which a spreadsheet may open and save again.

use super::game::Round;
use crate::{
    cards::{Card, Deck, Faces, Style, write::marked},
    error::{Error, ErrorKind, Result},
    read::Expect,
    routine::Routine,
    text::{grouped, quoted},
    trick::Trick,
};

/// The first line of a new log: `round,shown1,…,hidden1,…`.
pub fn log_header(trick: &Trick) -> String {
    let columns = |name, count| (1..=count).map(move |number| format!(",{name}{number}"));
    let hidden = columns("hidden", trick.hand() - trick.show());
    ["round".to_owned()].into_iter().chain(columns("shown", trick.show())).chain(hidden).collect()
}

/// Whether a log of this trick needs a byte-order mark for a spreadsheet to show its names.
pub fn log_needs_mark(trick: &Trick) -> bool {
    names(trick.deck()).any(|(_, name)| !name.is_ascii())
}

/// A round as a line of a new log.
pub fn log_line(trick: &Trick, round: &Round) -> String {
    LogLayout { delimiter: ',' }.line(trick, round)
}

/// Fails if the deck has a card that no cell could hold as text and give back.
pub fn require_loggable(deck: &Deck) -> Result<()> {
    names(deck).find(|&(card, _)| cell(deck, card).is_none()).map_or(Ok(()), |(_, name)| {
        let message = format!("a log can't tell {} from the names like it", quoted(name));
        Err(Error::new(ErrorKind::InvalidDeck, message).advise("rename it"))
    })
}

/// A warning, if a spreadsheet that saves the log again may rewrite some of this deck's cards.
pub fn log_hazard(deck: &Deck) -> Option<String> {
    let (example, count) = match deck.faces {
        Faces::Numbered { .. } => {
            let last = deck.name(deck.card(deck.size() - 1)?, Style::Short);
            (is_rewritten(&last).then_some(last)?, "long card numbers".to_owned())
        }
        _ => {
            let mut found = names(deck).map(|(_, name)| name).filter(|name| is_rewritten(name));
            let first = found.next()?.to_owned();
            (first, format!("{} of this deck's names", grouped(1 + found.count())))
        }
    };
    Some(format!(
        "a spreadsheet may change {count}, such as {}; import the log's columns as text",
        quoted(&example)
    ))
}

/// How the lines of one log are written.
#[derive(Clone, Copy, Debug)]
pub struct LogLayout {
    delimiter: char,
}

impl LogLayout {
    /// Whether a line may stand above the header: it is blank, or names the delimiter as `sep=;` does.
    pub fn is_preamble(line: &str) -> bool {
        let line = line.trim().trim_start_matches('"');
        line.is_empty() || line.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("sep="))
    }

    /// The layout of a log of this trick, if this is its header.
    pub fn of_header(trick: &Trick, line: &str) -> Option<Self> {
        let (header, line) = (log_header(trick), line.replace('"', "").to_lowercase());
        let fits = |&delimiter: &char| {
            let mut columns = line.split(delimiter).map(str::trim);
            // A teacher may have added columns of notes on the right.
            header.split(',').all(|name| columns.next() == Some(name))
                && columns.next().is_none_or(|next| !next.starts_with("hidden"))
        };
        [',', ';', '\t', '|'].into_iter().find(fits).map(|delimiter| Self { delimiter })
    }

    /// A round as a line. A card that [`require_loggable`] refuses is written `?`.
    pub fn line(self, trick: &Trick, round: &Round) -> String {
        let name = |card| cell(trick.deck(), card).unwrap_or_else(|| "?".into());
        let cells = round.answer.whole().placed().into_iter().map(|card| marked(card, name));
        cells.fold(round.number.to_string(), |line, cell| format!("{line}{}{cell}", self.delimiter))
    }

    /// The first cell of a recorded round that holds no card of this deck, ready for a message.
    pub fn foreign_cell(self, routine: &Routine, line: &str) -> Option<String> {
        let mut is_quoted = false;
        let mut cells = line.split(|c| {
            is_quoted ^= c == '"';
            c == self.delimiter && !is_quoted
        });
        // Any other line is somebody's note.
        cells.next()?.trim().trim_matches('"').parse::<u64>().ok()?;
        let is_foreign =
            |cell: &&str| !routine.read(cell, Expect::ANY).is_ok_and(|(cards, _)| cards.len() < 2);
        cells.take(routine.trick().hand()).find(is_foreign).map(quoted)
    }
}

fn names(deck: &Deck) -> impl Iterator<Item = (Card, &str)> {
    (0..deck.size()).map(Card).map_while(|card| match &deck.faces {
        Faces::Named(names) => Some((card, names.name(card))),
        _ => None,
    })
}

fn is_formula(name: &str) -> bool {
    name.starts_with(['=', '+', '-', '@'])
}

/// A name that a spreadsheet would run as a formula gets a lead, which the reader takes off again.
/// That is an apostrophe, unless it would spell another name of the deck.
fn cell(deck: &Deck, card: Card) -> Option<String> {
    let plain = deck.write(&[card], Style::Short);
    let (quote, name) = plain.split_at(usize::from(plain.starts_with('"')));
    if !is_formula(name) {
        return Some(plain);
    }
    let cells = ["'", "' ", "[", "[ "].map(|lead| format!("{quote}{lead}{name}"));
    cells.into_iter().find(|cell| deck.read(cell).is_ok_and(|cards| cards == [card]))
}

/// Whether a spreadsheet would take this for a number, date or time, and save it in another form.
fn is_rewritten(name: &str) -> bool {
    /// A longer number is saved as `1.23457E+11`.
    const SAFE_DIGITS: usize = 11;
    const MONTHS: &str =
        "january february march april may june july august september october november december";
    if name.bytes().all(|byte| byte.is_ascii_digit()) {
        return name.len() > SAFE_DIGITS || name.len() > 1 && name.starts_with('0');
    }
    let name = name.to_lowercase();
    let is_unit = |word: &str| match word {
        "" => true,
        "am" | "pm" => name.starts_with(|c: char| c.is_ascii_digit()),
        "e" => name.parse::<f64>().is_ok(),
        _ => word.len() >= 3 && MONTHS.split(' ').any(|month| month.starts_with(word)),
    };
    !is_formula(&name)
        && name.contains(|c: char| c.is_ascii_digit())
        && name.split(|c: char| c.is_ascii_digit() || " .,/:-+%()$€£".contains(c)).all(is_unit)
}
