//! Cutting a line into cells as in CSV, keeping each cell's place for error messages.
//!
//! The `csv` crate gives no places within a line and takes one delimiter, so it isn't used.

use std::borrow::Cow;

use super::words::{Span, trim};
use crate::chars::is_blank;

/// What may separate the columns of a table, likeliest first. A space stands for any run of spaces.
pub(super) const DELIMITERS: [char; 5] = [',', ';', '\t', '|', ' '];

/// Cuts a whole line at one of the [`DELIMITERS`], as [`split`] does.
#[inline]
pub(super) fn split_line(line: &str, delimiter: char, cells: &mut Vec<Span>) -> bool {
    let is_open = split(line, 0..line.len(), |c| c == delimiter, cells);
    if delimiter == ' ' {
        cells.retain(|cell| !cell.is_empty());
    }
    is_open
}

/// The cells of a whole line.
pub(super) fn of_line(line: &str, delimiter: char) -> Vec<Span> {
    let mut cells = Vec::new();
    split_line(line, delimiter, &mut cells);
    cells
}

/// Whether a line that starts inside a quoted cell also ends inside one.
pub(super) fn stays_open(line: &str, delimiter: char) -> bool {
    split_line(&format!("\" {line}"), delimiter, &mut Vec::new())
}

/// Gives a line exactly `width` cells. Missing ones are empty, and those beyond the last column
/// belong to it, as the hand of `Ann,7H,2D,6D,5C,6C` does under `name,hand`.
pub(super) fn fit_to_width(line: &str, cells: &mut Vec<Span>, width: usize) {
    let last_filled = cells.iter().skip(width).rfind(|cell| !cell.is_empty());
    if let Some(end) = last_filled.map(|cell| cell.end) {
        cells[width - 1].end = end;
    }
    cells.resize(width, line.len()..line.len());
}

/// The length of the quoted text that this starts with, through its closing quote.
pub(super) fn quoted_length(text: &str) -> Option<usize> {
    let mut end = 1 + text.strip_prefix('"')?.find('"')? + 1;
    while text[end..].starts_with('"') {
        end += 1 + text[end + 1..].find('"')? + 1;
    }
    Some(end)
}

/// Fills `cells` with each cell, without the space around it but with its quotes. Returns whether a
/// quote was opened and not closed, as when a cell holds a line break.
#[inline]
pub(super) fn split(
    text: &str,
    span: Span,
    is_delimiter: impl Fn(char) -> bool,
    cells: &mut Vec<Span>,
) -> bool {
    cells.clear();
    let (mut start, mut from, mut is_open) = (span.start, span.start, false);
    loop {
        let mut chars = text[from..span.end].char_indices();
        match chars.find(|&(_, c)| is_delimiter(c) || c == '"').map(|(at, c)| (from + at, c)) {
            Some((at, '"')) => {
                // A quote opens at the start of a cell, after the bracket that opens a list, or
                // after a space, since quoted names may follow one another.
                let is_first = from == start
                    && text[start..at].chars().all(|c| is_blank(c) || c == '[' || c == '(');
                let may_open = if is_first { !is_open } else { text[..at].ends_with(' ') };
                let length = may_open.then(|| quoted_length(&text[at..span.end])).flatten();
                is_open |= is_first && length.is_none();
                from = match length {
                    Some(length) => at + length,
                    None => text[at..span.end].find(&is_delimiter).map_or(span.end, |n| at + n),
                };
            }
            Some((end, delimiter)) => {
                cells.push(bare(text, start..end));
                start = end + delimiter.len_utf8();
                from = start;
            }
            None => {
                cells.push(bare(text, start..span.end));
                return is_open;
            }
        }
    }
}

/// A cell without the space around it.
#[inline]
fn bare(text: &str, cell: Span) -> Span {
    match text.as_bytes()[cell.clone()] {
        [first, .., last] if first.is_ascii_graphic() && last.is_ascii_graphic() => cell,
        _ => trim(text, cell, is_blank),
    }
}

/// Whether this is the line, such as `sep=;`, by which a file tells a spreadsheet its delimiter.
#[cfg(feature = "unstable")]
pub(super) fn is_sep_line(line: &str) -> bool {
    let mut rest = line.trim_start_matches(|c| is_blank(c) || c == '"').chars();
    let is_sep = "sep=".chars().all(|c| rest.next().is_some_and(|d| d.eq_ignore_ascii_case(&c)));
    is_sep
        && rest.next().is_some_and(crate::chars::is_delimiter)
        && rest.all(crate::chars::is_separator)
}

/// A cell's text without its quotes, if it is quoted as a whole.
pub(super) fn unquote(cell: &str) -> Cow<'_, str> {
    match quoted_length(cell) == Some(cell.len()) {
        true => cell[1..cell.len() - 1].replace("\"\"", "\"").into(),
        false => cell.into(),
    }
}
