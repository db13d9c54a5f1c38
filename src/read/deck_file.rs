//! Deck files: one name a line, lowest first.

use super::{cells, found::line_too_long};
use crate::{
    advice::SettingsPhrase,
    cards::{Deck, names::Names},
    chars::{in_quotes, is_blank, is_delimiter},
    error::Result,
    limits,
    phrase::say,
    text::quoted,
};

/// Collects a deck from the lines of its file.
#[derive(Default)]
pub struct DeckFile {
    names: Names,
    /// The first line that was passed over as a spreadsheet's empty row, but may have been a name.
    empty_row: Option<String>,
    /// Whether any name has empty cells after it, which shows that a spreadsheet wrote the file.
    has_empty_cells: bool,
}

impl DeckFile {
    /// Adds the name on the file's next line, which may be quoted as in CSV. It passes over blank
    /// lines, lines of nothing but delimiters, and a spreadsheet's opening `sep=;`.
    pub fn line(&mut self, line: &str) -> Result<()> {
        if line.len() > limits::LINE_BYTES {
            return Err(line_too_long());
        }
        // A spreadsheet may add empty cells after the name.
        let cells = line.trim_matches(is_blank);
        let name = cells.trim_end_matches(|c| is_blank(c) || is_delimiter(c));
        if name.is_empty() && !cells.is_empty() {
            self.empty_row.get_or_insert_with(|| cells.into());
        }
        if name.is_empty() || self.names.len() == 0 && cells::is_sep_line(line) {
            return Ok(());
        }
        self.has_empty_cells |= name != cells;
        let start = line.len() - line.trim_start_matches(is_blank).len();
        let added = self.names.push(&cells::unquote(name));
        added.map_err(|error| error.at(start..start + name.len()))
    }

    /// A warning if a line such as `,` was passed over as an empty row, though it may have been
    /// meant as a name. There is none if the file plainly came from a spreadsheet.
    pub fn note(&self) -> Option<String> {
        if self.has_empty_cells {
            return None;
        }
        let row = self.empty_row.as_ref()?;
        let note: SettingsPhrase =
            say!(reader_empty_row_in_deck, row = quoted(row), name = quoted(&in_quotes(row)));
        Some(note.to_string())
    }

    /// The deck of all the names read.
    pub fn finish(self) -> Result<Deck> {
        Deck::of_names(self.names)
    }
}
