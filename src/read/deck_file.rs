//! Deck files: one name a line, lowest first.

use super::{
    cells, line_too_long,
    words::{is_blank, is_delimiter},
};
use crate::{
    cards::{Deck, names::Names},
    error::{Error, ErrorKind, Result},
    limits,
};

/// Collects a deck from the lines of its file.
#[derive(Default)]
pub struct DeckFile(Names);

impl DeckFile {
    /// Takes the next line. Blank lines are passed over, and a name may be quoted as in CSV.
    pub fn line(&mut self, line: &str) -> Result<()> {
        if line.len() > limits::LINE_BYTES {
            return Err(line_too_long());
        }
        // A spreadsheet may add empty cells after the name.
        let name =
            line.trim_start_matches(is_blank).trim_end_matches(|c| is_blank(c) || is_delimiter(c));
        if name.is_empty() {
            return Ok(());
        }
        let start = line.len() - line.trim_start_matches(is_blank).len();
        let added = match name.contains(['\u{FFFD}', '\0']) {
            true => Err(Error::new(ErrorKind::InvalidDeck, "this name is not UTF-8 text")
                .advise("save the file as UTF-8")),
            false => self.0.push(&cells::unquote(name)),
        };
        added.map_err(|error| error.at(start..start + name.len()))
    }

    /// The deck of all the names read.
    pub fn finish(self) -> Result<Deck> {
        Deck::of_names(self.0)
    }
}
