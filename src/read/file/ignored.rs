//! Reporting the labels and closing comments that are passed over on lines of cards.

use super::note::Note;
use crate::{phrase::say, read::span::TextSpan, text::quoted};

/// A file may have a label on every line, so only the first of each kind gets a note.
#[derive(Default)]
pub(super) struct IgnoredText {
    has_noted_label: bool,
    has_noted_comment: bool,
}

impl IgnoredText {
    pub(super) fn label(&mut self, line: &str, label: TextSpan) -> Option<Note> {
        if self.has_noted_label {
            return None;
        }
        self.has_noted_label = true;
        let label = quoted(line[label].trim());
        Some(Note::new(say!(reader_ignoring_label, label)))
    }

    /// Whether it is worth looking for a comment in this line.
    pub(super) fn may_want_comment(&self, line: &str) -> bool {
        !self.has_noted_comment && memchr::memchr(b'#', line.as_bytes()).is_some()
    }

    pub(super) fn comment(&mut self, line: &str, comment: TextSpan) -> Note {
        self.has_noted_comment = true;
        let comment = quoted(&line[comment]);
        Note::new(say!(reader_ignoring_comment, comment))
    }
}
