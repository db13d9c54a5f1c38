//! What marking gives: each pupil's answers, and the places in the table that they came from.

use std::ops::Range;

use super::answer::Verdict;
use crate::{
    advice::SettingsPhrase,
    cards::Answer,
    chars::in_quotes,
    error::Error,
    interface::Role,
    jobs::worksheet::SheetNumber,
    read::{grid::GridRecord, lines::with_plain_line_ends},
};

/// A piece of the table's text: a cell, or a whole line.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "page", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "page", serde(rename_all = "camelCase"))]
pub struct Excerpt {
    /// What it says. A cell is without its quotes.
    pub text: String,
    /// Whether it is a whole line.
    pub is_line: bool,
    /// Its first byte, and the one after its last, once the table's lines end in `\n`.
    span: (usize, usize),
}

impl Excerpt {
    pub(super) fn new(text: &str, span: &Range<usize>, is_line: bool) -> Self {
        Self { text: text.to_owned(), is_line, span: (span.start, span.end) }
    }

    /// A record's cell. One that the record stops short of is blank, and lies at the record's end.
    pub(super) fn of_cell(record: &GridRecord, column: usize) -> Self {
        let end = record.span.end..record.span.end;
        let span = record.cells.get(column).map_or(&end, |cell| &cell.span);
        Self::new(record.text_at(column), span, false)
    }
}

/// The table with other text in the place of an excerpt of it. `None` if the excerpt isn't of this
/// table.
pub fn corrected(table: &str, excerpt: &Excerpt, text: &str) -> Option<String> {
    let table = with_plain_line_ends(table);
    let (start, end) = excerpt.span;
    let needs_quotes = !excerpt.is_line && text.contains([',', ';', '\t', '"']);
    let text = if needs_quotes { in_quotes(text) } else { text.to_owned() };
    Some([table.get(..start)?, &text, table.get(end..)?].concat())
}

/// One pupil's answer to one problem.
#[derive(Clone, Debug)]
pub struct MarkedAnswer {
    /// The problem's number.
    pub number: u64,
    /// The pupil's role in it.
    pub role: Role,
    /// What the pupil wrote.
    pub cell: Excerpt,
    /// What came of it.
    pub verdict: Verdict,
    /// A right answer.
    pub solution: Answer,
}

/// What keeps a whole line from being marked, until the teacher corrects it.
#[derive(Clone, Debug)]
pub struct Obstacle {
    /// The cell or the line to correct.
    pub excerpt: Excerpt,
    /// What is wrong with it.
    pub error: Error,
}

/// A pupil's line, marked.
#[derive(Clone, Debug)]
pub struct MarkedSheet {
    /// The sheet that the answers were marked against.
    pub number: SheetNumber,
    /// An answer for each problem that the table has a column for.
    pub answers: Vec<MarkedAnswer>,
}

/// One line of the table.
#[derive(Clone, Debug)]
pub struct Pupil {
    /// The number of the line.
    pub line: usize,
    /// The name as it was written. It may be empty.
    pub name: String,
    /// The marks, unless something keeps the line from being marked.
    pub sheet: Result<MarkedSheet, Obstacle>,
}

/// A class's table, marked.
#[derive(Clone, Debug)]
pub struct Marking {
    /// In the table's order.
    pub pupils: Vec<Pupil>,
    /// The numbers of the problems that the table has columns for.
    pub problems: Vec<u64>,
    /// Statements of how the table was read.
    pub reading: Vec<SettingsPhrase>,
}
