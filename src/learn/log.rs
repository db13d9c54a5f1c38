//! The log of a game: its rounds as a CSV file.

use super::game::Round;
use crate::{
    cards::{Card, Faces, Style},
    trick::Trick,
};

/// The first line of a log: `round,shown1,…,hidden1,…`.
pub fn log_header(trick: &Trick) -> String {
    let columns = |name, count| (1..=count).map(move |number| format!(",{name}{number}"));
    let hidden = columns("hidden", trick.hand() - trick.show());
    ["round".to_owned()].into_iter().chain(columns("shown", trick.show())).chain(hidden).collect()
}

/// Whether a log of this trick needs a byte-order mark for a spreadsheet to show its names.
pub fn log_needs_mark(trick: &Trick) -> bool {
    let Faces::Named(names) = &trick.deck().faces else { return false };
    (0..trick.deck().size()).any(|card| !names.name(Card(card)).is_ascii())
}

/// A round as a line of CSV. A name that a spreadsheet would run as a formula gets an apostrophe
/// before it, which the reader takes off again.
pub fn log_line(trick: &Trick, round: &Round) -> String {
    let cell = |card: &Card| {
        let mut cell = trick.deck().write(&[*card], Style::Short);
        let start = usize::from(cell.starts_with('"'));
        if cell[start..].starts_with(['=', '+', '-', '@']) {
            cell.insert(start, '\'');
        }
        format!(",{cell}")
    };
    [round.number.to_string()].into_iter().chain(round.answer.cards().iter().map(cell)).collect()
}
