//! Taking the lines of one input in turn, and saying what becomes of each.
//!
//! Most lines are reported at once. Those under a header are held back until its layout is decided,
//! and those inside a quoted cell until it closes.
//!
//! A *heading* is a line without a record that may be a table's header or just a title. The lines
//! that are held back to decide which are its *sample*. Both are in `sample`.

use std::num::NonZeroU64;

use super::{
    classify::{Classifier, LineClass, Mode},
    columns::{self, Columns},
    comment,
    grouping::GroupColumn,
    layout::Layout,
    note::Note,
    quoted::{Continuation, OpenRecord},
    sample::{Decision, Heading, Sample, not_a_record},
};
use crate::{
    cards::Deck,
    error::{Error, ErrorKind},
    phrase::say,
    read::{
        entry::{Entry, Reader, Want},
        expect::ReadOptions,
    },
    text::quoted,
    trick::Trick,
};

/// What became of a line. Nothing is said of one that is blank, a comment or a plain header.
#[derive(Debug)]
pub enum Outcome<'a> {
    /// It holds what was wanted.
    Read(&'a Entry),
    /// It is a hand gone wrong, or stands under a header that was refused.
    Bad(Error),
    /// It stands above the first hand and looks like a title. The error says why it is no hand.
    Skipped(Error),
    /// The user should hear this about it. Another outcome may follow.
    Note(Note),
    /// A table starts here, and this is its column that [`Batch::group_by`] asked for.
    Grouping(Result<GroupColumn, Error>),
}

/// A line, or the lines of a record whose quoted cell holds line breaks.
#[derive(Clone, Copy, Debug)]
pub struct Record<'a> {
    /// The number of its last line.
    pub line: usize,
    /// The text that an error's spans point into.
    pub text: &'a str,
}

/// Whoever is told of each outcome. An error of theirs stops the reading.
type Listener<'a, E> = dyn FnMut(Record, Outcome) -> Result<(), E> + 'a;

/// Lines that can't be reported yet.
enum PendingLines {
    /// The first records under a heading.
    UnderHeading(Box<Heading>, Sample),
    /// The first records of a file whose columns are given.
    UnderColumns(Sample),
    OpenRecord(Box<OpenRecord>),
}

/// Reads the lines of one input in turn.
pub struct Batch {
    classifier: Classifier,
    pending: Option<PendingLines>,
    /// The layout that the user gave, if any.
    columns: Option<Columns>,
    /// The name of the column by which the caller groups the records, if it does.
    group_name: Option<String>,
}

impl Batch {
    /// A reader of lines that each hold `want`. The first record is played in `round`, and each
    /// later one in the next, unless it gives its own.
    pub fn new(trick: &Trick, want: Want, round: NonZeroU64, read_options: ReadOptions) -> Self {
        let classifier = Classifier::new(Reader::new(trick, want, read_options), round);
        Self { classifier, pending: None, columns: None, group_name: None }
    }

    /// Takes no line for a title, as suits a person who types one hand after another.
    pub fn expect_no_titles(&mut self) {
        self.classifier.allows_titles = false;
    }

    /// Takes the hidden cards of an answer to come first, unless an arrow or a header places them.
    pub fn expect_hidden_first(&mut self) {
        self.classifier.reader.hidden_first = true;
    }

    /// Reads the input as a table with these columns, whatever its header says.
    pub fn expect_columns(&mut self, columns: Columns) {
        self.columns = Some(columns);
        self.pending = Some(PendingLines::UnderColumns(Sample::default()));
    }

    /// Asks for an [`Outcome::Grouping`] at the start of each table, for the column with this name.
    pub fn group_by(&mut self, name: &str) {
        self.group_name = Some(name.to_owned());
    }

    /// Whether a table's header has been read.
    pub fn has_header(&self) -> bool {
        self.classifier.has_header()
    }

    /// The deck that it reads.
    pub fn deck(&self) -> &Deck {
        &self.classifier.reader.scanner.deck
    }

    /// Reads text that is known to be one entry, such as a command's arguments, so it is never
    /// taken for a title or a comment. The notes are about any text in it that was ignored.
    pub fn only(&mut self, text: &str) -> Result<(&Entry, Vec<Note>), Error> {
        self.classifier.read_line(text)?;
        Ok((&self.classifier.reader.entry, std::mem::take(&mut self.classifier.notes)))
    }

    /// Takes the next line of the input, whose number is `line`, and tells `each` of the records
    /// that it completes. That may be none, or many that were held back.
    #[inline]
    pub fn line<E>(
        &mut self,
        line: usize,
        text: &str,
        mut each: impl FnMut(Record, Outcome) -> Result<(), E>,
    ) -> Result<(), E> {
        let record = Record { line, text };
        if self.pending.is_some() {
            self.hold_or_report(record, &mut each)
        } else {
            self.report(record, each)
        }
    }

    /// Reports the records that are held back, for when the input has stalled and its writer may be
    /// waiting for the results. A table's layout is then decided from those records alone.
    pub fn pause<E>(&mut self, each: &mut Listener<'_, E>) -> Result<(), E> {
        loop {
            let heading = match &self.pending {
                Some(PendingLines::UnderHeading(heading, sample))
                    if sample.has_whole_record(heading) =>
                {
                    Some(heading.clone())
                }
                Some(PendingLines::UnderColumns(sample)) if sample.has_records() => None,
                _ => return Ok(()),
            };
            self.release(each)?;
            // If the heading was taken for a title and no record has read yet, the evidence was too
            // poor. The heading is held again, so that the next record may still show it to be a
            // header.
            let is_undecided = self.pending.is_none()
                && self.classifier.allows_titles
                && matches!(self.classifier.mode, Mode::Lines);
            if is_undecided && let Some(mut heading) = heading {
                heading.is_reported = true;
                self.pending = Some(PendingLines::UnderHeading(heading, Sample::default()));
            }
        }
    }

    /// Ends the input, and reports all that is still held back. A quoted cell that is still open is
    /// a bad line.
    pub fn finish<E>(&mut self, each: &mut Listener<'_, E>) -> Result<(), E> {
        while self.pending.is_some() {
            self.release(each)?;
        }
        Ok(())
    }

    /// Classifies a line while nothing is held back, and tells `each` what became of it.
    #[inline(always)]
    fn report<E>(
        &mut self,
        record: Record,
        mut each: impl FnMut(Record, Outcome) -> Result<(), E>,
    ) -> Result<(), E> {
        let class = self.classifier.classify(record.line, record.text);
        if !self.classifier.notes.is_empty() {
            self.give_notes(record, &mut each)?;
        }
        let LineClass::Entry = class else {
            return self.report_non_entry(class, record, &mut each);
        };
        self.classifier.count_record();
        each(record, Outcome::Read(&self.classifier.reader.entry))
    }

    /// The rare half of [`Self::report`], for a line that gave no entry. It reports a bad line or a
    /// title, and starts holding lines back after a heading or an open quote.
    #[cold]
    fn report_non_entry<E>(
        &mut self,
        class: LineClass,
        record: Record,
        each: &mut Listener<'_, E>,
    ) -> Result<(), E> {
        match class {
            LineClass::Entry | LineClass::Nothing => {}
            LineClass::Bad(error) => return self.refuse(error, record, each),
            LineClass::Title(error) => return each(record, Outcome::Skipped(error)),
            LineClass::Open(open) => self.pending = Some(PendingLines::OpenRecord(open)),
            // Where like files are joined, the layout that their first records gave stands.
            LineClass::Heading(_)
                if self.classifier.repeats_header(record.text) && self.classifier.has_records => {}
            LineClass::Heading(heading) if self.columns.is_none() => {
                self.pending = Some(PendingLines::UnderHeading(heading, Sample::default()));
            }
            LineClass::Heading(_) => {
                let message = say!(reader_another_header);
                let error = Error::new(ErrorKind::Ambiguous, message).at(0..record.text.len());
                return self.refuse(error.advise(say!(reader_one_table_at_a_time)), record, each);
            }
        }
        Ok(())
    }

    /// Reports a bad record. It uses up a round, so that the records after it keep theirs.
    fn refuse<E>(
        &mut self,
        error: Error,
        record: Record,
        each: &mut Listener<'_, E>,
    ) -> Result<(), E> {
        self.classifier.count_record();
        each(record, Outcome::Bad(error))
    }

    /// Passes on the notes that the classifier has collected, as being about this record.
    #[cold]
    fn give_notes<E>(&mut self, record: Record, each: &mut Listener<'_, E>) -> Result<(), E> {
        self.classifier.notes.drain(..).try_for_each(|note| each(record, Outcome::Note(note)))
    }

    /// Adds a line to those that are held back, or reports it if none are. A line that ends the
    /// wait releases the others.
    #[cold]
    fn hold_or_report<E>(&mut self, record: Record, each: &mut Listener<'_, E>) -> Result<(), E> {
        let Record { line, text } = record;
        let reader = &mut self.classifier.reader;
        let sample = match (&mut self.pending, &self.classifier.mode) {
            (Some(PendingLines::OpenRecord(open)), Mode::Table(table)) => {
                return match open.add(line, text, table, reader) {
                    Continuation::StillOpen => Ok(()),
                    Continuation::Closed => {
                        let text = std::mem::take(&mut open.text);
                        self.pending = None;
                        self.report(Record { line, text: &text }, each)
                    }
                    Continuation::Unrelated => self.release_before(record, each),
                };
            }
            (Some(PendingLines::UnderHeading(heading, sample)), _) => {
                if sample.is_ended_by(text, heading, reader) {
                    return self.release_before(record, each);
                }
                sample
            }
            (Some(PendingLines::UnderColumns(sample)), _) if sample.has_records() => sample,
            (Some(PendingLines::UnderColumns(_)), _) => {
                return self.take_first_under_columns(record, each);
            }
            _ => return self.report(record, each),
        };
        sample.add(line, text, reader);
        if sample.is_full() { self.release(each) } else { Ok(()) }
    }

    /// Releases the held lines, and then takes a line that turned out not to belong with them.
    fn release_before<E>(&mut self, record: Record, each: &mut Listener<'_, E>) -> Result<(), E> {
        self.release(each)?;
        self.hold_or_report(record, each)
    }

    /// Takes a line before the first record of a file whose columns the user gave. It skips a title
    /// or the header, and starts a sample at the first record, from which to find the delimiter.
    fn take_first_under_columns<E>(
        &mut self,
        record: Record,
        each: &mut Listener<'_, E>,
    ) -> Result<(), E> {
        let Record { line, text } = record;
        let error = not_a_record().at(0..text.len());
        let may_be_unknown = false;
        let heading = Heading::new(line, text, &error, may_be_unknown, &mut self.classifier.reader);
        let is_surely_header = heading.is_some_and(|heading| heading.is_recognised);
        if !is_surely_header && !comment::is_record(text, &mut self.classifier.reader) {
            return self.report(record, each);
        }
        let has_cards = self.classifier.may_be_a_hand(text)
            || columns::has_cell_of_cards(text, &mut self.classifier.reader);
        if !is_surely_header && (has_cards || self.has_header()) {
            let mut sample = Sample::default();
            sample.add(line, text, &mut self.classifier.reader);
            self.pending = Some(PendingLines::UnderColumns(sample));
            return Ok(());
        }
        if is_surely_header || self.columns.as_ref().is_some_and(|all| all.may_have_header(text)) {
            self.classifier.remember_header(text);
            let note = Note::new(say!(reader_skipping_header, header = quoted(text)));
            return each(record, Outcome::Note(note));
        }
        each(record, Outcome::Skipped(error))
    }

    /// Decides on the lines that are held back, and takes each of them again in that light. One of
    /// them may be another heading, so lines may be held again afterwards.
    fn release<E>(&mut self, each: &mut Listener<'_, E>) -> Result<(), E> {
        let sample = match self.pending.take() {
            None => return Ok(()),
            Some(PendingLines::OpenRecord(open)) => {
                let record = Record { line: open.last_line, text: &open.text };
                return self.refuse(open.error(), record, each);
            }
            Some(PendingLines::UnderHeading(heading, sample)) => {
                self.decide_on(*heading, &sample, each)?;
                sample
            }
            Some(PendingLines::UnderColumns(sample)) => {
                if let Some(columns) = &self.columns {
                    let layout = columns.layout(&sample.records(), &mut self.classifier.reader);
                    let line = sample.lines.first().map_or(1, |(line, _)| *line);
                    self.start_table(layout, Record { line, text: "" }, each)?;
                    self.classifier.allows_titles = false;
                }
                sample
            }
        };
        sample
            .lines
            .iter()
            .try_for_each(|(line, text)| self.hold_or_report(Record { line: *line, text }, each))
    }

    /// Reads the records from here on by this layout. `header` is where the table starts.
    fn start_table<E>(
        &mut self,
        layout: Layout,
        header: Record,
        each: &mut Listener<'_, E>,
    ) -> Result<(), E> {
        let find = |name: &String| GroupColumn::find(&layout, name, self.deck());
        let grouping = self.group_name.as_ref().map(find);
        let group_column = grouping.iter().flatten().map(|column| column.index).next();
        self.classifier.start_table(layout, group_column);
        match grouping {
            Some(grouping) => each(header, Outcome::Grouping(grouping)),
            None => Ok(()),
        }
    }

    /// Takes a heading for a title or a header, as the lines under it show.
    fn decide_on<E>(
        &mut self,
        heading: Heading,
        sample: &Sample,
        each: &mut Listener<'_, E>,
    ) -> Result<(), E> {
        let record = Record { line: heading.number, text: &heading.text };
        match sample.decide(&heading, &mut self.classifier.reader) {
            Decision::Title if heading.is_reported => Ok(()),
            // Among records there are no titles, though the header of an empty file may be joined
            // on.
            Decision::Title
                if self.classifier.has_records
                    && !self.classifier.allows_titles
                    && sample.has_records() =>
            {
                self.refuse(heading.error, record, each)
            }
            Decision::Title => each(record, Outcome::Skipped(heading.error)),
            Decision::Header { layout, may_have_subtitles } => {
                self.classifier.remember_header(&heading.text);
                self.classifier.allows_titles &= may_have_subtitles;
                self.start_table(layout, record, each)?;
                self.give_notes(record, each)
            }
            Decision::Refused(error) => {
                let error = error.within(say!(reader_under_header, line = heading.number));
                self.classifier.remember_header(&heading.text);
                self.classifier.mode = Mode::Refused(error.clone());
                // With no record to be bad in its place, the header must carry the message itself.
                if sample.has_records() { Ok(()) } else { each(record, Outcome::Bad(error)) }
            }
        }
    }
}
