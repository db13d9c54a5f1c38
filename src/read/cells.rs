//! Cutting a line into cells as in CSV, keeping each cell's place for error messages.
//!
//! The `csv` crate gives no places within a line and takes one delimiter, so it isn't used.

use std::borrow::Cow;

use super::{
    Span,
    words::{is_blank, trim},
};

/// The length of the quoted text that this starts with, through its closing quote.
pub(super) fn quoted_length(text: &str) -> Option<usize> {
    let mut end = 1 + text.strip_prefix('"')?.find('"')? + 1;
    while text[end..].starts_with('"') {
        end += 1 + text[end + 1..].find('"')? + 1;
    }
    Some(end)
}

pub(super) struct Cells {
    /// Each cell without the space around it, but with its quotes.
    pub(super) spans: Vec<Span>,
    /// Whether a quote was opened and not closed, as when a cell holds a line break.
    pub(super) open: bool,
}

/// A quote opens at the start of a cell, after the bracket that opens a list, or after a space.
pub(super) fn split(text: &str, span: Span, is_delimiter: impl Fn(char) -> bool) -> Cells {
    let (mut cells, mut start) = (Cells { spans: Vec::new(), open: false }, span.start);
    loop {
        let is_lead = |c| (is_blank(c) || c == '[' || c == '(') && !is_delimiter(c);
        let rest = text[start..span.end].trim_start_matches(is_lead);
        let length = if cells.open { None } else { quoted_length(rest) };
        cells.open |= rest.starts_with('"') && length.is_none();
        let mut from = span.end - rest.len() + length.unwrap_or(0);
        // Quoted names may follow one another with only spaces between them.
        while let Some((at, _)) =
            text[from..span.end].char_indices().find(|&(_, c)| is_delimiter(c) || c == '"')
            && text[..from + at].ends_with(' ')
            && let Some(length) = quoted_length(&text[from + at..span.end])
        {
            from += at + length;
        }
        let delimiter = text[from..span.end].char_indices().find(|&(_, c)| is_delimiter(c));
        let end = delimiter.map_or(span.end, |(at, _)| from + at);
        cells.spans.push(trim(text, start..end, is_blank));
        match delimiter {
            Some((_, c)) => start = end + c.len_utf8(),
            None => return cells,
        }
    }
}

/// A cell's text without its quotes, if it is quoted as a whole.
pub(super) fn unquote(cell: &str) -> Cow<'_, str> {
    match quoted_length(cell) == Some(cell.len()) {
        true => cell[1..cell.len() - 1].replace("\"\"", "\"").into(),
        false => cell.into(),
    }
}
