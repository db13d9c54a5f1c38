//! Cutting a line into cells as in CSV, keeping each cell's span for error messages.
//!
//! The `csv` crate gives no spans within a line and takes one delimiter, so it isn't used.

use std::borrow::Cow;

use super::span::{TextSpan, trim};
use crate::chars::is_blank;

/// What may separate the columns of a table, likeliest first. A space stands for any run of spaces.
pub(super) const DELIMITERS: [char; 5] = [',', ';', '\t', '|', ' '];

/// Fills `cells` by cutting a whole line at one of the [`DELIMITERS`]. Like [`split`], it returns
/// whether the line ends inside a quoted cell.
#[inline]
pub(super) fn split_line(line: &str, delimiter: char, cells: &mut Vec<TextSpan>) -> bool {
    let is_open = split(line, 0..line.len(), |c| c == delimiter, cells);
    if delimiter == ' ' {
        cells.retain(|cell| !cell.is_empty());
    }
    is_open
}

/// Like [`split_line`], for a caller that has no buffer to reuse and doesn't ask about open quotes.
pub(super) fn of_line(line: &str, delimiter: char) -> Vec<TextSpan> {
    let mut cells = Vec::new();
    split_line(line, delimiter, &mut cells);
    cells
}

/// Whether a line that starts inside a quoted cell also ends inside one.
pub(super) fn stays_open(line: &str, delimiter: char) -> bool {
    // The added quote stands for the open one. The space keeps it apart from a quote in the line.
    split_line(&format!("\" {line}"), delimiter, &mut Vec::new())
}

/// Gives a line exactly `width` cells. Missing ones are empty, and those beyond the last column
/// belong to it, as the hand of `Ann,7H,2D,6D,5C,6C` does under `name,hand`.
pub(super) fn fit_to_width(line: &str, cells: &mut Vec<TextSpan>, width: usize) {
    let last_filled = cells.iter().skip(width).rfind(|cell| !cell.is_empty());
    if let Some(end) = last_filled.map(|cell| cell.end) {
        cells[width - 1].end = end;
    }
    cells.resize(width, line.len()..line.len());
}

/// The length of the quoted text that this starts with, through its closing quote.
pub(super) fn quoted_length(text: &str) -> Option<usize> {
    if !text.starts_with('"') {
        return None;
    }
    // A doubled quote closes the text and opens it again at once, so each pass takes one pair.
    let mut end = 0;
    while text[end..].starts_with('"') {
        let inside = text[end + 1..].find('"')?;
        end += inside + 2;
    }
    Some(end)
}

/// Fills `cells` with each cell, without the space around it but with its quotes. Returns whether a
/// quote was opened and not closed, as when a cell holds a line break.
#[inline]
pub(super) fn split(
    text: &str,
    span: TextSpan,
    is_delimiter: impl Fn(char) -> bool,
    cells: &mut Vec<TextSpan>,
) -> bool {
    cells.clear();
    let mut cell_start = span.start;
    // Where to look for the next delimiter, which is after any quoted text in this cell.
    let mut from = span.start;
    let mut is_open = false;
    loop {
        let mut chars = text[from..span.end].char_indices();
        let Some((offset, c)) = chars.find(|&(_, c)| is_delimiter(c) || c == '"') else {
            cells.push(trimmed(text, cell_start..span.end));
            return is_open;
        };
        let at = from + offset;
        if c != '"' {
            cells.push(trimmed(text, cell_start..at));
            cell_start = at + c.len_utf8();
            from = cell_start;
            continue;
        }
        // A quote opens at the start of a cell, after the bracket that opens a list, or after a
        // space, since quoted names may follow one another.
        let starts_cell = from == cell_start
            && text[cell_start..at].chars().all(|c| is_blank(c) || c == '[' || c == '(');
        let may_open = if starts_cell { !is_open } else { text[..at].ends_with(' ') };
        let rest = &text[at..span.end];
        if may_open && let Some(length) = quoted_length(rest) {
            from = at + length;
        } else {
            // The quote is an ordinary character, and so is any other before the next delimiter.
            is_open |= starts_cell;
            from = at + rest.find(&is_delimiter).unwrap_or(rest.len());
        }
    }
}

/// A cell without the space around it.
#[inline]
fn trimmed(text: &str, cell: TextSpan) -> TextSpan {
    // Most cells have nothing to trim, which two bytes show without decoding any character.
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

/// Whether a cell is quoted as a whole.
pub(super) fn is_quoted(cell: &str) -> bool {
    quoted_length(cell) == Some(cell.len())
}

/// A cell's text without its quotes, if it is quoted as a whole.
pub(super) fn unquote(cell: &str) -> Cow<'_, str> {
    if is_quoted(cell) { cell[1..cell.len() - 1].replace("\"\"", "\"").into() } else { cell.into() }
}
