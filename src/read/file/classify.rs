//! Saying what one line of a file is: a record, a title, a header or nothing.
//!
//! A *title* is text above the records, which is skipped. A *header* names a table's columns. A
//! *heading* is a line that could be either, which `batch` decides from the lines after it.

use std::num::NonZeroU64;

use super::{
    columns, comment,
    ignored::IgnoredText,
    layout::Layout,
    note::Note,
    quoted::OpenRecord,
    sample::{Heading, not_a_record},
    table::TableReader,
};
use crate::{
    advice::SettingName,
    chars::is_blank,
    error::{Error, ErrorKind, Result},
    limits,
    phrase::say,
    read::{entry::Reader, found::line_too_long, span::comment_in},
};

/// How records are being read.
pub(super) enum Mode {
    /// Each line on its own, since no header has come.
    Lines,
    Table(Box<TableReader>),
    /// Not at all: each record is bad, for this reason.
    Refused(Error),
}

/// What a line turned out to be.
pub(super) enum LineClass {
    /// A record, which is now the reader's entry.
    Entry,
    Bad(Error),
    Title(Error),
    /// A blank line, a comment, or a worksheet's hand without an answer.
    Nothing,
    /// Perhaps a header. The lines after it will tell.
    Heading(Box<Heading>),
    /// The start of a record whose quoted cell holds line breaks.
    Open(Box<OpenRecord>),
}

/// Reads lines in the light of those that came before them.
pub(super) struct Classifier {
    pub(super) reader: Reader,
    pub(super) mode: Mode,
    /// The round of the next record.
    round: NonZeroU64,
    /// The last header, which may be repeated where two files are joined.
    header: Option<String>,
    /// Whether a line without cards may be a title. The first record that reads ends that.
    pub(super) allows_titles: bool,
    /// Whether any record has come, good or bad.
    pub(super) has_records: bool,
    ignored: IgnoredText,
    /// The notes that haven't been passed on yet.
    pub(super) notes: Vec<Note>,
}

impl Classifier {
    /// A classifier for the top of a file, whose first record is played in `round`.
    pub(super) fn new(reader: Reader, round: NonZeroU64) -> Self {
        Self {
            reader,
            mode: Mode::Lines,
            round,
            header: None,
            allows_titles: true,
            has_records: false,
            ignored: IgnoredText::default(),
            notes: Vec::new(),
        }
    }

    pub(super) fn has_header(&self) -> bool {
        self.header.is_some()
    }

    /// Keeps a header's text, so that [`Self::repeats_header`] can recognise it later.
    pub(super) fn remember_header(&mut self, text: &str) {
        // A joined file keeps the byte-order mark before its header.
        self.header = Some(text.trim_start_matches(is_blank).to_owned());
    }

    /// Whether a line is the last header again, as happens where two files were joined.
    pub(super) fn repeats_header(&self, text: &str) -> bool {
        self.header.as_deref() == Some(text.trim_start_matches(is_blank))
    }

    /// Reads the records from here on by this layout, and adds any note that describes it.
    /// `group_column` is the column that the caller reads for itself, if any.
    pub(super) fn start_table(&mut self, layout: Layout, group_column: Option<usize>) {
        self.notes.extend(layout.report(&self.reader, group_column));
        self.mode = Mode::Table(Box::new(TableReader::new(layout, &self.reader)));
    }

    /// Moves on to the next round, after a good record or a bad one.
    #[inline]
    pub(super) fn count_record(&mut self) {
        self.round = self.round.saturating_add(1);
        self.has_records = true;
    }

    /// Reads a text as a plain line, not as a table's record, into the reader's entry. It keeps
    /// track of the round, and notes any text that was ignored.
    #[inline(always)]
    pub(super) fn read_line(&mut self, text: &str) -> Result<()> {
        self.reader.entry.round = self.round;
        self.reader.ignored_label = None;
        self.reader.read_line(text)?;
        // A label may have given the round, and the next line's follows from it.
        self.round = self.reader.entry.round;
        // A comment can only follow the last card, and most lines end there.
        let last_card = self.reader.scanner.found.last();
        let ends_in_card = last_card.is_some_and(|(_, span)| span.end == text.len());
        if !ends_in_card || self.reader.ignored_label.is_some() {
            self.note_ignored_text(text);
        }
        Ok(())
    }

    /// Says what the line with this number is. If it is a record, it is read into the reader's
    /// entry.
    #[inline(always)]
    pub(super) fn classify(&mut self, number: usize, text: &str) -> LineClass {
        if comment::needs_closer_look(text)
            && let Some(class) = self.classify_unusual(number, text)
        {
            return class;
        }
        if !matches!(self.mode, Mode::Lines) {
            return self.classify_under_header(number, text);
        }
        match self.read_line(text) {
            Ok(()) => {
                self.allows_titles = false;
                LineClass::Entry
            }
            Err(error) => self.classify_unread(number, text, error),
        }
    }

    /// The part of [`Self::classify`] for a line after a header. It is read by the table's layout,
    /// or is bad if the header was refused.
    #[inline(never)]
    fn classify_under_header(&mut self, number: usize, text: &str) -> LineClass {
        let read = match &mut self.mode {
            Mode::Lines => self.read_line(text),
            Mode::Refused(error) => Err(error.clone()),
            Mode::Table(table) => {
                if table.cut(text) {
                    return LineClass::Open(Box::new(OpenRecord::new(
                        number,
                        text,
                        table,
                        &mut self.reader,
                    )));
                }
                if self.reader.read_options.is_worksheet && table.is_unanswered() {
                    return LineClass::Nothing;
                }
                self.reader.entry.round = self.round;
                self.reader.ignored_label = None;
                table.read(text, &mut self.reader, &mut self.notes)
            }
        };
        if let Err(error) = read {
            return self.classify_unread(number, text, error);
        }
        self.allows_titles = false;
        self.note_ignored_text(text);
        LineClass::Entry
    }

    /// Notes any label or closing comment in the line that was read last.
    #[inline(never)]
    fn note_ignored_text(&mut self, text: &str) {
        if let Some(label) = self.reader.ignored_label.take() {
            self.notes.extend(self.ignored.note_label(text, label));
        }
        if !self.ignored.may_want_comment(text) {
            return;
        }
        let comment = match &self.mode {
            Mode::Table(table) if text.contains(table.delimiter()) => table.comment_in_cards(text),
            _ => {
                let last_card = self.reader.scanner.found.iter().map(|(_, span)| span.end).max();
                comment_in(text, last_card.unwrap_or(0)..text.len())
            }
        };
        if let Some(comment) = comment {
            self.notes.push(self.ignored.note_comment(text, comment));
        }
    }

    /// Recognises a line that is too long, blank or a comment, or a header that starts with `#`.
    /// `None` if the line should be read as a record after all.
    fn classify_unusual(&mut self, number: usize, text: &str) -> Option<LineClass> {
        if text.len() > limits::LINE_BYTES {
            return Some(LineClass::Bad(line_too_long().at(0..0)));
        }
        if comment::holds_nothing(text, &mut self.reader) {
            return Some(LineClass::Nothing);
        }
        let comment = comment::comment_text(text, &mut self.reader)?;
        if matches!(&self.mode, Mode::Table(table) if table.is_numbered_record(text, comment)) {
            return None;
        }
        if comment::may_be_header(text)
            && let Some(heading) = self.as_heading(number, text, &not_a_record())
        {
            return Some(LineClass::Heading(Box::new(heading)));
        }
        self.notes.extend(comment::note_for(comment, &mut self.reader));
        Some(LineClass::Nothing)
    }

    /// Says what a line is that failed to read with this error: a heading, a title, or a hand gone
    /// wrong.
    #[cold]
    fn classify_unread(&mut self, number: usize, text: &str, error: Error) -> LineClass {
        let is_plain_line = matches!(self.mode, Mode::Lines);
        // On a plain line, these errors are only given once its cards have been recognised.
        if is_plain_line && matches!(error.kind(), ErrorKind::Ambiguous | ErrorKind::Malformed) {
            return LineClass::Bad(error);
        }
        if let Some(heading) = self.as_heading(number, text, &error) {
            return LineClass::Heading(Box::new(heading));
        }
        let has_cells = match &self.mode {
            Mode::Lines => false,
            Mode::Table(table) => text.contains(table.delimiter()),
            Mode::Refused(_) => true,
        };
        if self.allows_titles && !has_cells && !self.may_be_a_hand(text) {
            return LineClass::Title(error);
        }
        LineClass::Bad(if is_plain_line { self.advise_on_plain_line(text, error) } else { error })
    }

    /// Adds the advice that only a file's line can get: to give the columns if it looks like a
    /// table's record, or else to skip it if it may be a title.
    fn advise_on_plain_line(&mut self, text: &str, error: Error) -> Error {
        if error.kind() == ErrorKind::UnknownCard
            && let Some(advice) = columns::suggest_for_line(text, &mut self.reader)
        {
            return error.advise_instead(advice);
        }
        if self.allows_titles && !self.reader.is_foreign(text) {
            return error.advise(say!(reader_skip_title, setting = SettingName::Skip));
        }
        error
    }

    /// Whether a line that doesn't read may have been meant to.
    pub(super) fn may_be_a_hand(&self, text: &str) -> bool {
        self.reader.scanner.resembles_cards(text, self.reader.show) || self.reader.is_foreign(text)
    }

    /// The line as a heading, if it may be a header here. Before the first record any list of names
    /// may be. After that, only a line that is surely one is.
    fn as_heading(&mut self, number: usize, text: &str, error: &Error) -> Option<Heading> {
        let is_at_top = self.allows_titles && matches!(self.mode, Mode::Lines);
        let may_be_unknown = self.repeats_header(text)
            || is_at_top && !self.has_records && !self.reader.is_foreign(text);
        let heading = Heading::new(number, text, error, may_be_unknown, &mut self.reader)?;
        let may_be_header = may_be_unknown
            || heading.is_recognised
            || heading.has_plain_name_of_cards() && (is_at_top || self.has_header());
        if may_be_header { Some(heading) } else { None }
    }
}
