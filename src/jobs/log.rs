//! The log of a game: its rounds as a CSV file, which a spreadsheet may open and save again.
//!
//! ```text
//! round,shown1,shown2,shown3,shown4,hidden1
//! 1,JC,8D,6H,AD,2C
//! ```
//!
//! A spreadsheet may change the delimiter, run a card's name such as `=A1` as a formula, or rewrite
//! one such as `007` as a number. This module follows the first, prevents the second, and warns of
//! the third.

use super::{game::Round, gradebook::is_formula};
use crate::{
    advice::SettingsPhrase,
    cards::{Card, Deck, Faces, Style, write::marked},
    error::{Error, ErrorKind, Result},
    phrase::{Grouped, say},
    read::Expect,
    routine::Routine,
    text::quoted,
    trick::Trick,
};

/// The delimiters that a spreadsheet may save a log with.
const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];
/// A spreadsheet saves a number with more digits than this in the form `1.23457E+11`.
const SAFE_DIGITS: usize = 11;
/// The characters that may stand between the digits of a number, a price, a date or a time.
const NUMBER_PUNCTUATION: &str = " .,/:-+%()$€£";
const MONTHS: &str =
    "january february march april may june july august september october november december";

/// The first line of a new log: `round,shown1,…,hidden1,…`. Hidden cards that lie in the row have
/// no columns of their own.
pub fn log_header(trick: &Trick) -> String {
    let mut columns = vec!["round".to_owned()];
    columns.extend((1..=trick.row_length()).map(|number| format!("shown{number}")));
    columns.extend((1..=trick.hand() - trick.row_length()).map(|number| format!("hidden{number}")));
    columns.join(",")
}

/// Whether a log of this trick needs a byte-order mark for a spreadsheet to show its cards' names.
/// Without one, a spreadsheet may not take the file for UTF-8, which matters only to names outside
/// ASCII.
pub fn log_needs_byte_order_mark(trick: &Trick) -> bool {
    named_cards(trick.deck()).any(|(_, name)| !name.is_ascii())
}

/// A round as a line of a new log.
pub fn log_line(trick: &Trick, round: &Round) -> String {
    LogLayout { delimiter: ',' }.line(trick, round)
}

/// Fails if the deck has a card that can't be written in a cell and read back.
pub fn require_loggable(deck: &Deck) -> Result<()> {
    for (card, name) in named_cards(deck) {
        if cell_for(deck, card).is_none() {
            let message = say!(game_log_ambiguous_name, name = quoted(name));
            let help = say!(game_log_ambiguous_name_help);
            return Err(Error::new(ErrorKind::InvalidDeck, message).advise(help));
        }
    }
    Ok(())
}

/// A warning, if a spreadsheet that saves the log again may rewrite some of this deck's cards.
pub fn log_hazard(deck: &Deck) -> Option<String> {
    let warning = match deck.faces {
        Faces::Numbered { .. } => warning_about_numbers(deck)?,
        _ => warning_about_names(deck)?,
    };
    Some(warning.to_string())
}

/// The warning for a numbered deck, if its numbers are too long for a spreadsheet to keep.
fn warning_about_numbers(deck: &Deck) -> Option<SettingsPhrase> {
    // The last card has the longest number.
    let last = deck.name(deck.card(deck.size() - 1)?, Style::Short);
    if !is_rewritten(&last) {
        return None;
    }
    Some(say!(game_log_numbers_at_risk, example = quoted(&last)))
}

/// The warning for a deck of names, if a spreadsheet would rewrite any. It says how many, and
/// quotes the first.
fn warning_about_names(deck: &Deck) -> Option<SettingsPhrase> {
    let mut at_risk = named_cards(deck).filter(|(_, name)| is_rewritten(name));
    let (_, first) = at_risk.next()?;
    let count = Grouped(1 + at_risk.count());
    Some(say!(game_log_names_at_risk, count, example = quoted(first)))
}

/// How the lines of one log are written.
#[derive(Clone, Copy, Debug)]
pub struct LogLayout {
    delimiter: char,
}

impl LogLayout {
    /// Whether a line may stand above the header: it is blank, or names the delimiter as `sep=;`
    /// does.
    pub fn is_preamble(line: &str) -> bool {
        let line = line.trim().trim_start_matches('"');
        line.is_empty() || line.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("sep="))
    }

    /// The layout of a log of this trick, if this line is the header of one.
    pub fn of_header(trick: &Trick, line: &str) -> Option<Self> {
        let header = log_header(trick);
        let line = line.replace('"', "").to_lowercase();
        let mut layouts = DELIMITERS.into_iter().map(|delimiter| Self { delimiter });
        layouts.find(|layout| layout.has_columns(&line, &header))
    }

    /// Whether a line starts with the columns of a new log's header.
    fn has_columns(self, line: &str, header: &str) -> bool {
        let mut columns = line.split(self.delimiter).map(str::trim);
        if !header.split(',').all(|name| columns.next() == Some(name)) {
            return false;
        }
        // A teacher may have added columns of notes on the right. But a further hidden card means
        // that the log is of another trick.
        columns.next().is_none_or(|next| !next.starts_with("hidden"))
    }

    /// A round as a line of this log, without the line end. A card that [`require_loggable`]
    /// refuses is written `?`.
    pub fn line(self, trick: &Trick, round: &Round) -> String {
        let cell = |card| cell_for(trick.deck(), card).unwrap_or_else(|| "?".into());
        let mut line = round.number.to_string();
        for card in round.answer.whole().placed() {
            line.push(self.delimiter);
            line += &marked(card, cell);
        }
        line
    }

    /// The first cell of a logged round that holds anything but a card of this deck, quoted for a
    /// message. A cell may be empty. Such a cell shows that the log is of another deck, or that a
    /// spreadsheet has changed it.
    pub fn foreign_cell(self, routine: &Routine, line: &str) -> Option<String> {
        let mut cells = self.cells(line);
        let round_number = cells.next()?.trim().trim_matches('"');
        if round_number.parse::<u64>().is_err() {
            // The line is somebody's note, and not a round.
            return None;
        }
        cells.take(routine.trick().hand()).find(|cell| !is_card_or_empty(routine, cell)).map(quoted)
    }

    /// Splits a line at each delimiter that is outside quotation marks.
    fn cells(self, line: &str) -> impl Iterator<Item = &str> {
        let mut is_quoted = false;
        line.split(move |character| {
            if character == '"' {
                is_quoted = !is_quoted;
            }
            character == self.delimiter && !is_quoted
        })
    }
}

/// Whether a cell reads as at most one card of the routine's deck.
fn is_card_or_empty(routine: &Routine, cell: &str) -> bool {
    routine.read(cell, Expect::ANY).is_ok_and(|(cards, _)| cards.len() <= 1)
}

/// Each card with its name, for a deck that a user named. Nothing for any other deck.
fn named_cards(deck: &Deck) -> impl Iterator<Item = (Card, &str)> {
    let names = match &deck.faces {
        Faces::Named(names) => Some(names),
        _ => None,
    };
    let cards = (0..deck.size()).map(Card);
    cards.map_while(move |card| Some((card, names?.name(card))))
}

/// A card as a cell, or `None` if no cell is safe and also reads back as that card.
///
/// A name that looks like a formula gets a prefix, which the reader of cards passes over. The
/// prefix is an apostrophe, unless that would spell another name of the deck.
fn cell_for(deck: &Deck, card: Card) -> Option<String> {
    let written = deck.write(&[card], Style::Short);
    // If the name is written in quotation marks, the prefix goes inside them.
    let (opening_quote, name) = match written.strip_prefix('"') {
        Some(name) => ("\"", name),
        None => ("", written.as_str()),
    };
    if !is_formula(name) {
        return Some(written);
    }
    let cells = ["'", "' ", "[", "[ "].map(|prefix| format!("{opening_quote}{prefix}{name}"));
    cells.into_iter().find(|cell| deck.read(cell).is_ok_and(|cards| cards == [card]))
}

/// Whether a spreadsheet would take this name for a number, a date or a time, and save it in
/// another form. It would so take `007`, `1/2`, `3 Mar` and `5pm`, but not `7` or `Apollo 11`.
fn is_rewritten(name: &str) -> bool {
    if name.bytes().all(|byte| byte.is_ascii_digit()) {
        let has_leading_zero = name.len() > 1 && name.starts_with('0');
        return has_leading_zero || name.len() > SAFE_DIGITS;
    }
    // A formula's prefix makes its cell text.
    if is_formula(name) || !name.contains(|c: char| c.is_ascii_digit()) {
        return false;
    }
    let name = name.to_lowercase();
    let mut words = name.split(|c: char| c.is_ascii_digit() || NUMBER_PUNCTUATION.contains(c));
    words.all(|word| is_part_of_value(word, &name))
}

/// Whether a word between the digits of a lower-case name may belong to a number, date or time.
fn is_part_of_value(word: &str, name: &str) -> bool {
    match word {
        "" => true,
        "am" | "pm" => name.starts_with(|c: char| c.is_ascii_digit()),
        // An exponent, as in `1e5`.
        "e" => name.parse::<f64>().is_ok(),
        _ => word.len() >= 3 && MONTHS.split(' ').any(|month| month.starts_with(word)),
    }
}
