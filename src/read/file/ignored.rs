//! Reporting the labels and closing comments that are passed over on lines of cards.

use super::note::Note;
use crate::{read::words::Span, text::quoted};

/// A file may have a label on every line, so only the first of each kind gets a note.
#[derive(Default)]
pub(super) struct IgnoredText {
    has_noted_label: bool,
    has_noted_comment: bool,
}

impl IgnoredText {
    pub(super) fn label(&mut self, line: &str, label: Span) -> Option<Note> {
        if std::mem::replace(&mut self.has_noted_label, true) {
            return None;
        }
        let label = quoted(line[label].trim());
        Some(Note::new(format!("ignoring the label {label}, and any later ones")))
    }

    /// Whether it is worth looking for a comment in this line.
    pub(super) fn may_want_comment(&self, line: &str) -> bool {
        !self.has_noted_comment && memchr::memchr(b'#', line.as_bytes()).is_some()
    }

    pub(super) fn comment(&mut self, line: &str, comment: Span) -> Note {
        self.has_noted_comment = true;
        let comment = quoted(&line[comment]);
        Note::new(format!("ignoring the comment {comment}, and any later ones"))
    }
}
