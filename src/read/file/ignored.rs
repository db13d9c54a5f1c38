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
    /// The note that this label was ignored, or `None` if an earlier label has had one.
    pub(super) fn note_label(&mut self, line: &str, label: TextSpan) -> Option<Note> {
        if self.has_noted_label {
            return None;
        }
        self.has_noted_label = true;
        let label = quoted(line[label].trim());
        Some(Note::new(say!(reader_ignoring_label, label)))
    }

    /// Whether it is worth looking for a comment in this line: it has a `#`, and no comment has had
    /// a note yet.
    pub(super) fn may_want_comment(&self, line: &str) -> bool {
        !self.has_noted_comment && memchr::memchr(b'#', line.as_bytes()).is_some()
    }

    /// The note that this comment was ignored. Ask [`Self::may_want_comment`] first, so that only
    /// one is given.
    pub(super) fn note_comment(&mut self, line: &str, comment: TextSpan) -> Note {
        self.has_noted_comment = true;
        let comment = quoted(&line[comment]);
        Note::new(say!(reader_ignoring_comment, comment))
    }
}
