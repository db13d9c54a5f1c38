//! Records whose quoted cell holds line breaks.
//!
//! In CSV a quote that is never closed swallows the rest of the file. Here it never swallows a
//! record: the line with the quote is given up as a bad one, and the records after it are read.

use super::table::TableReader;
use crate::{
    error::{Error, ErrorKind},
    limits,
    phrase::say,
    read::{cells, entry::Reader},
};

/// The lines so far of a record whose quoted cell hasn't closed yet.
pub(super) struct OpenRecord {
    pub(super) text: String,
    pub(super) last_line: usize,
    /// Whether one of its lines would be a record on its own.
    holds_a_record: bool,
}

/// What another line does to an open record.
pub(super) enum Continuation {
    StillOpen,
    Closed,
    /// The line is no part of the record, whose quote was a stray one.
    Unrelated,
}

impl OpenRecord {
    /// Starts a record at the line with this number, which ends inside a quoted cell.
    pub(super) fn new(number: usize, line: &str, table: &TableReader, reader: &mut Reader) -> Self {
        let holds_a_record = table.has_cards_in_last_card_column(line, reader);
        Self { text: line.to_owned(), last_line: number, holds_a_record }
    }

    /// Takes the next line into the record, unless it is likelier to be a record of its own.
    pub(super) fn add(
        &mut self,
        number: usize,
        line: &str,
        table: &TableReader,
        reader: &mut Reader,
    ) -> Continuation {
        let has_closing_quote = line.replace("\"\"", "").contains('"');
        let is_record = table.resembles_record(line, reader);
        // The line that closes a cell may hold all the record's cards, if none came before it.
        let would_swallow = is_record && (self.holds_a_record || !has_closing_quote);
        if would_swallow || self.text.len() + line.len() > limits::LINE_BYTES {
            return Continuation::Unrelated;
        }
        self.text.extend(["\n", line]);
        self.last_line = number;
        self.holds_a_record |= is_record;
        if cells::stays_open(line, table.delimiter()) {
            Continuation::StillOpen
        } else {
            Continuation::Closed
        }
    }

    /// The error for a record whose quote never closed. It points at the last quote of the first
    /// line.
    pub(super) fn error(&self) -> Error {
        let first_line = self.text.lines().next().unwrap_or_default();
        let quote = first_line.rfind('"').unwrap_or(0);
        Error::new(ErrorKind::Malformed, say!(reader_unclosed_quote))
            .at(quote..quote + 1)
            .advise(say!(reader_close_the_quote))
    }
}
