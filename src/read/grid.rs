//! A whole text as records of cells, for a table that isn't one round to a line.

use super::{cells, span::TextSpan};

/// A quoted cell may hold this many line breaks. A quote that stays open for longer is a stray one.
const MOST_BREAKS_IN_A_RECORD: usize = 20;

/// One cell of a record.
#[derive(Clone, Debug)]
pub(crate) struct Cell {
    /// Its place in the whole text, with any quotes.
    pub(crate) span: TextSpan,
    /// Its text, without quotes or the space around it.
    pub(crate) text: String,
}

/// One line, or several if a quoted cell holds line breaks.
#[derive(Clone, Debug)]
pub(crate) struct GridRecord {
    /// The number of its first line, from 1.
    pub(crate) line: usize,
    /// Its place in the whole text.
    pub(crate) span: TextSpan,
    pub(crate) cells: Vec<Cell>,
}

impl GridRecord {
    /// The text in a column, which is empty if the record stops short of it.
    pub(crate) fn text_at(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| &cell.text)
    }
}

/// Cuts a text, whose lines end in `\n`, at a delimiter. Records with no text are left out, and so
/// is a line such as `sep=;`.
pub(crate) fn records(text: &str, delimiter: char) -> Vec<GridRecord> {
    let mut records = Vec::new();
    let mut line = 1;
    let mut start = 0;
    while start < text.len() {
        let (span, spans) = record_from(text, start, delimiter);
        let cell = |span: TextSpan| Cell {
            text: cells::unquote(&text[span.clone()]).trim().to_owned(),
            span,
        };
        let cells: Vec<Cell> = spans.into_iter().map(cell).collect();
        let whole = &text[span.clone()];
        start = span.end + 1;
        if cells.iter().any(|cell| !cell.text.is_empty()) && !cells::is_sep_line(whole) {
            records.push(GridRecord { line, span, cells });
        }
        line += 1 + whole.matches('\n').count();
    }
    records
}

/// The span of the record that starts here, and those of its cells.
fn record_from(text: &str, start: usize, delimiter: char) -> (TextSpan, Vec<TextSpan>) {
    let breaks = text[start..].match_indices('\n').map(|(offset, _)| start + offset);
    let mut ends = breaks.chain([text.len()]).take(1 + MOST_BREAKS_IN_A_RECORD).peekable();
    let first_line = start..ends.peek().copied().unwrap_or(text.len());
    let mut spans = Vec::new();
    for end in ends {
        let is_open = cells::split(text, start..end, |c| c == delimiter, &mut spans);
        if !is_open {
            return (start..end, spans);
        }
    }
    cells::split(text, first_line.clone(), |c| c == delimiter, &mut spans);
    (first_line, spans)
}
