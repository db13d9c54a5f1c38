//! One pass over the lines of an input: answering the good ones, and reporting and counting the
//! rest.

use cheney::{
    Error,
    unstable::{
        read::{Note, Outcome, Record},
        text::plural,
    },
};

use super::handler::{BadLine, Handler, json_error};
use crate::cli::{
    output::Output,
    report::{CommandError, Result, Source, Status, note},
};

/// After this many messages of a kind, further ones are only counted.
const MOST_MESSAGES: usize = 20;

/// The note about a skipped line quotes this many of its characters.
const QUOTED_CHARACTERS: usize = 50;

/// The output and the counts of one pass.
pub struct InputPass<'a> {
    /// What messages call the input.
    name: &'a str,
    bad_line: BadLine,
    output: Output,
    /// How many cases there were, good or bad.
    cases: u64,
    /// How many of them the reader or the handler refused.
    bad_lines: usize,
    /// How many lines weren't cases at all, such as titles.
    skipped_lines: usize,
    /// How many notes the reader has made about lines, printed or not.
    notes: usize,
    /// Why the table's header was refused, if it was.
    header_error: Option<Error>,
    /// How many of the bad lines only repeated `header_error`, and so had no message.
    header_error_repeats: usize,
    /// Why the first skipped line is not a hand. It is reported if no line turns out to be one.
    first_skip_reason: Option<CommandError>,
}

impl<'a> InputPass<'a> {
    /// Starts a pass over the input that messages call `name`.
    pub fn new(name: &'a str, bad_line: BadLine) -> Self {
        Self {
            name,
            bad_line,
            output: Output::default(),
            cases: 0,
            bad_lines: 0,
            skipped_lines: 0,
            notes: 0,
            header_error: None,
            header_error_repeats: 0,
            first_skip_reason: None,
        }
    }

    /// Acts on what the reader made of one record, which is usually one line. This runs for every
    /// line of a large file, so it is inlined, and all but the path of a good entry is kept out of
    /// it as `#[cold]`.
    #[inline(always)]
    pub fn handle(
        &mut self,
        record: Record,
        outcome: Outcome,
        handler: &mut impl Handler,
    ) -> Result<()> {
        match outcome {
            Outcome::Read(entry) => {
                self.cases += 1;
                handler.before_case(record.text, &mut self.output);
                match handler.answer(record.line, entry, &mut self.output) {
                    Ok(()) => self.output.flush_if_full(),
                    Err(error) => self.refuse(&error, record),
                }
            }
            Outcome::Bad(error) => {
                self.cases += 1;
                handler.before_case(record.text, &mut self.output);
                self.refuse_unreadable(error, record)
            }
            Outcome::Skipped(error) => {
                self.skip(&error, record);
                Ok(())
            }
            Outcome::Note(text) => {
                self.note_about(&text, record);
                Ok(())
            }
            Outcome::Grouping(column) => {
                handler.group_by(column.map_err(|error| self.error_at(&error, record))?);
                Ok(())
            }
        }
    }

    /// Counts the reader's note about a record, and prints it unless there have been too many.
    #[cold]
    fn note_about(&mut self, text: &Note, record: Record) {
        self.notes += 1;
        if self.notes <= MOST_MESSAGES {
            note(format_args!("line {}: {text}", record.line));
        }
    }

    /// Counts a line that isn't a case, such as a title, and says so unless there have been too
    /// many. `error` is why it couldn't be read as cards.
    #[cold]
    fn skip(&mut self, error: &Error, record: Record) {
        self.skipped_lines += 1;
        if self.first_skip_reason.is_none() {
            self.first_skip_reason = Some(self.error_at(error, record));
        }
        if self.skipped_lines <= MOST_MESSAGES {
            let start: String = record.text.trim().chars().take(QUOTED_CHARACTERS).collect();
            note(format_args!("skipped line {}, which is not a hand: {start}", record.line));
        }
    }

    /// Refuses a record that the reader couldn't read. An error that points at no place in its line
    /// is about the table's header. The reader repeats it for every record, but it is printed once.
    #[cold]
    fn refuse_unreadable(&mut self, error: Error, record: Record) -> Result<()> {
        if self.header_error.as_ref() == Some(&error) {
            self.header_error_repeats += 1;
            self.add_bad_line(&error, record);
            return self.output.flush_if_full();
        }
        self.refuse(&error, record)?;
        if error.spans().is_empty() {
            self.header_error = Some(error);
        }
        Ok(())
    }

    /// Counts a bad line, and prints its error unless there have been too many.
    #[cold]
    fn refuse(&mut self, error: &Error, record: Record) -> Result<()> {
        self.add_bad_line(error, record);
        if self.bad_lines_worth_a_message() <= MOST_MESSAGES {
            // On a terminal, the error must come after the answers to earlier lines.
            self.output.flush()?;
            self.error_at(error, record).report();
        }
        self.output.flush_if_full()
    }

    /// Counts a bad line, and writes what stands for it on standard output.
    fn add_bad_line(&mut self, error: &Error, record: Record) {
        self.bad_lines += 1;
        match self.bad_line {
            BadLine::QuestionMark => self.output.line('?'),
            BadLine::Json => self.output.line(json_error(record.line, error)),
            BadLine::Nothing => {}
        }
    }

    /// How many bad lines count towards [`MOST_MESSAGES`]. Repeats of the header's error don't.
    fn bad_lines_worth_a_message(&self) -> usize {
        self.bad_lines - self.header_error_repeats
    }

    /// The error, drawn with the record's text and its place in the input.
    fn error_at(&self, error: &Error, record: Record) -> CommandError {
        // A record spans several lines if a quoted cell holds line breaks. Its number is the
        // last's.
        let first_line = record.line - record.text.matches('\n').count();
        CommandError::at(error, Source::in_file(self.name, first_line, record.text))
    }

    /// Prints the answers so far.
    pub fn flush(&mut self) -> Result<()> {
        self.output.flush()
    }

    /// Prints the last answers, and says how many messages were held back.
    pub fn finish(&mut self) -> Result<()> {
        self.flush().map_err(|error| error.with_status_at_least(self.status()))?;
        note_held_back(self.skipped_lines, "skipped line");
        note_held_back(self.notes, "note");
        note_held_back(self.bad_lines_worth_a_message(), "bad line");
        Ok(())
    }

    /// How many cases the input had, good or bad.
    pub fn cases(&self) -> u64 {
        self.cases
    }

    /// Fails if the input had text but no case, since it is then probably the wrong file. An empty
    /// input is fine. `has_header` says whether the reader found a table's header.
    pub fn require_cards(&mut self, has_header: bool) -> Result<()> {
        let has_text = self.skipped_lines > 0 || has_header;
        if self.cases > 0 || !has_text {
            return Ok(());
        }
        if let Some(reason) = self.first_skip_reason.take() {
            reason.report();
        }
        let message = format_args!("{} has text, but no line of cards", self.name);
        if has_header {
            return Err(CommandError::usage(message, "fill in at least one line under the header"));
        }
        Err(CommandError::new(Status::BadInput, message, None))
    }

    /// The exit status that the lines so far call for.
    pub fn status(&self) -> Status {
        if self.bad_lines > 0 { Status::BadInput } else { Status::Yes }
    }
}

/// Gives the total for a kind of message, if some of them weren't printed.
fn note_held_back(count: usize, kind: &str) {
    if count > MOST_MESSAGES {
        let held_back = count - MOST_MESSAGES;
        note(format_args!("{} in all; the last {held_back} have no message", plural(count, kind)));
    }
}
