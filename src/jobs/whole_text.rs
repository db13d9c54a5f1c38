//! Reading a text that is all in memory, as the page and Python have it.
//!
//! The command streams its input through a [`Batch`] instead, and reports every bad line.

use crate::{
    advice::{Settings, SettingsPhrase},
    error::{Error, Result},
    phrase::say,
    read::{
        entry::Entry,
        file::{Batch, Note, Outcome, Record},
        lines::with_plain_line_ends,
    },
};

/// What the reader passed over in a text.
#[derive(Clone, Debug, Default)]
pub struct PassedOver {
    /// The lines that were taken for titles: each one's number, and why it is not a line of cards.
    titles: Vec<(usize, Error)>,
    /// The reader's notes, each with the number of its line.
    notes: Vec<(usize, Note)>,
}

impl PassedOver {
    /// The numbers of the lines that were taken for titles.
    pub fn title_lines(&self) -> Vec<usize> {
        self.titles.iter().map(|(line, _)| *line).collect()
    }

    /// The reader's notes in a front end's own terms, each after its line's number. `word` answers
    /// `None` for settings that the front end doesn't have, and advice that names those is left
    /// out.
    pub fn worded_notes(&self, word: impl Fn(&Settings) -> Option<String>) -> Vec<String> {
        self.notes.iter().map(|(line, note)| with_line_number(*line, &note.worded(&word))).collect()
    }

    /// Why the first title is not a line of cards, if any line was taken for a title.
    pub(super) fn first_title_error(&self) -> Option<&Error> {
        self.titles.first().map(|(_, error)| error)
    }
}

/// "line 3", as the context of an error.
pub(super) fn line_name(line: usize) -> SettingsPhrase {
    say!(text_line, line)
}

/// A finished message, after the number of the line that it is about.
pub fn with_line_number(line: usize, message: &str) -> String {
    let located: SettingsPhrase = say!(error_in_context, context = line_name(line), message);
    located.to_string()
}

/// Gives each entry of a text to `add_entry`, with its line's number. It stops at the first line
/// that is bad, or that `add_entry` refuses. `name_line` says how an error names its line.
pub(super) fn read_entries(
    mut batch: Batch,
    text: &str,
    name_line: fn(usize) -> SettingsPhrase,
    mut add_entry: impl FnMut(usize, &Entry) -> Result<()>,
) -> Result<PassedOver> {
    let mut passed_over = PassedOver::default();
    let mut take_outcome = |Record { line, .. }: Record, outcome: Outcome| {
        let locate = |error: Error| error.within(name_line(line));
        match outcome {
            Outcome::Read(entry) => add_entry(line, entry).map_err(locate)?,
            Outcome::Bad(error) => return Err(locate(error)),
            Outcome::Skipped(error) => passed_over.titles.push((line, locate(error))),
            Outcome::Note(note) => passed_over.notes.push((line, note)),
            Outcome::Grouping(_) => {}
        }
        Ok(())
    };
    for (number, line) in (1..).zip(with_plain_line_ends(text).lines()) {
        batch.line(number, line, &mut take_outcome)?;
    }
    batch.finish(&mut take_outcome)?;
    Ok(passed_over)
}
