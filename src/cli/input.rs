//! Taking lines of cards from the arguments, a file or a pipe, and reporting the bad ones.

use std::{
    io::{self, IsTerminal},
    path::{Path, PathBuf},
};

use cheney::{
    Error, Routine,
    unstable::{
        read::{Batch, Columns, Entry, Note, Outcome, Record, Want, join},
        routines::routine_info,
        text::{grouped, plural},
    },
};
use clap::Args;
use serde_json::json;

use crate::cli::{
    files::{self, Event},
    output::Output,
    report::{Failure, Result, Source, Status, note},
};

/// After this many messages of a kind, further ones are only counted.
const MOST_MESSAGES: usize = 20;

#[derive(Args, Default)]
pub struct InputOptions {
    /// The cards, in any notation. With none, lines are read from --file or standard input
    #[arg(value_name = "CARDS", help_heading = "Input")]
    cards: Vec<String>,

    /// Read one case a line from this file
    #[arg(long, value_name = "F", conflicts_with = "cards", help_heading = "Input")]
    file: Option<PathBuf>,

    /// Pass over the first N lines unread
    #[arg(long, value_name = "N", conflicts_with = "cards", help_heading = "Input")]
    skip: Option<usize>,

    /// What each column holds, in the place of a header: hand, shown, hidden, round, or any other
    /// word for a column without cards, as in name,hidden,shown
    #[arg(long, value_name = "LIST", conflicts_with = "cards", help_heading = "Input")]
    columns: Option<Columns>,

    /// The first line gives the number of cases, as in many contests
    #[arg(long, conflicts_with = "cards", help_heading = "Input")]
    count_first: bool,
}

/// What stands on standard output for a bad line.
#[derive(Clone, Copy)]
pub enum BadLine {
    Mark,
    Json,
    Nothing,
}

impl BadLine {
    pub fn json_if(json: bool) -> Self {
        if json { Self::Json } else { Self::Mark }
    }
}

/// What a command does with its input.
pub trait Handler {
    /// Answers one entry. An error makes its line a bad one.
    fn answer(
        &mut self,
        line: usize,
        entry: &Entry,
        output: &mut Output,
    ) -> std::result::Result<(), Error>;

    /// Called before each entry or bad line.
    fn begin(&mut self, _output: &mut Output) {}
}

impl<F: FnMut(usize, &Entry, &mut Output) -> std::result::Result<(), Error>> Handler for F {
    fn answer(
        &mut self,
        line: usize,
        entry: &Entry,
        output: &mut Output,
    ) -> std::result::Result<(), Error> {
        self(line, entry, output)
    }
}

/// A reader for a routine's trick, whose first line is in the routine's round.
pub fn batch(routine: &Routine, want: Want) -> Batch {
    let routine_info = routine_info(routine);
    Batch::new(routine.trick(), want, routine_info.round, routine_info.read_options)
}

impl InputOptions {
    /// All the lines of a file that a flag names.
    pub fn of_file(path: &Path) -> Self {
        Self { file: Some(path.into()), ..Self::default() }
    }

    /// Feeds every entry to the handler. The status is 2 if any line was bad.
    pub fn run(&self, mut batch: Batch, bad_line: BadLine, handler: &mut impl Handler) -> Result {
        if !self.cards.is_empty() {
            return self.run_arguments(batch, bad_line, handler);
        }
        if let Some(columns) = &self.columns {
            batch.expect_columns(columns.clone());
        }
        let file = self.file.as_deref().filter(|&path| path != "-");
        if file.is_none() && io::stdin().is_terminal() {
            note(format_args!("type the cards, one case a line; {END_OF_INPUT} ends"));
            batch.expect_no_titles();
        }
        let name = file.map_or("stdin".into(), Path::to_string_lossy);
        let mut run = Run::new(&name, bad_line);
        let skip = self.skip.unwrap_or(0);
        let mut awaits_count = self.count_first;
        let each = |event: Event| match event {
            Event::Line(number, _) if number <= skip => Ok(()),
            Event::Line(number, text) if awaits_count => {
                run.promised = count_line(&name, number, text)?;
                awaits_count = run.promised.is_none();
                Ok(())
            }
            Event::Line(number, text) => batch.line(
                number,
                text,
                #[inline(always)]
                |record, outcome| run.take(record, outcome, handler),
            ),
            Event::NotText(number) => {
                note(format_args!(
                    "line {number} is not UTF-8 text; if a card there is refused, save the file as UTF-8"
                ));
                Ok(())
            }
            Event::Waiting => {
                batch.pause(&mut |record, outcome| run.take(record, outcome, handler))?;
                run.output.flush()
            }
        };
        let mut input: Box<dyn io::Read> = match file {
            Some(path) => Box::new(files::open(path)?),
            None => Box::new(io::stdin().lock()),
        };
        files::each_line(&name, &mut input, each).map_err(|stop| stop.after(run.status()))?;
        let ended = batch.finish(&mut |record, outcome| run.take(record, outcome, handler));
        ended.map_err(|stop| stop.after(run.status()))?;
        if awaits_count {
            return Err(Failure::usage(format_args!("{name} has no count of cases"), COUNT_HELP));
        }
        run.finish(batch.has_header())
    }

    fn run_arguments(
        &self,
        mut batch: Batch,
        bad_line: BadLine,
        handler: &mut impl Handler,
    ) -> Result {
        let text = join(batch.deck(), &self.cards, " ");
        let mut output = Output::default();
        let answered = batch.only(&text).and_then(|(entry, notes)| {
            notes.into_iter().for_each(note);
            handler.answer(1, entry, &mut output)
        });
        let Err(error) = answered else {
            return output.flush().map(|()| Status::Yes);
        };
        if let BadLine::Json = bad_line {
            output.line(json!({ "line": 1, "error": error.to_string() }));
            output.flush().map_err(|stop| stop.after(Status::BadInput))?;
        }
        if Path::new(&text).is_file() {
            let help = format!("to read the file of that name, write --file {text}");
            return Err(Failure::usage(error.message(), &help));
        }
        Err(Failure::at(&error, Source { text: &text, place: None }))
    }
}

const COUNT_HELP: &str = "under --count-first, the first line is the number of cases that follow";

/// The number of cases that a line promises, unless it is blank.
#[cold]
fn count_line(name: &str, number: usize, text: &str) -> Result<Option<u64>> {
    let text = text.trim();
    (!text.is_empty()).then(|| text.parse()).transpose().map_err(|_| {
        Failure::usage(format_args!("{name}:{number}: `{text}` is not a count"), COUNT_HELP)
    })
}

pub const END_OF_INPUT: &str = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };

/// The state of one pass over a file.
struct Run<'a> {
    name: &'a str,
    bad_line: BadLine,
    output: Output,
    read: usize,
    bad: usize,
    skipped: usize,
    noted: usize,
    /// How many bad lines are so only because their header was refused, and that reason.
    under_refused_header: usize,
    header_fault: Option<Error>,
    /// Why the first skipped line is no hand, in case no line is one.
    first_skipped: Option<Failure>,
    /// The number of cases that a count line gave.
    promised: Option<u64>,
}

impl<'a> Run<'a> {
    fn new(name: &'a str, bad_line: BadLine) -> Self {
        Self {
            name,
            bad_line,
            output: Output::default(),
            read: 0,
            bad: 0,
            skipped: 0,
            noted: 0,
            under_refused_header: 0,
            header_fault: None,
            first_skipped: None,
            promised: None,
        }
    }

    #[inline(always)]
    fn take(&mut self, record: Record, outcome: Outcome, handler: &mut impl Handler) -> Result<()> {
        match outcome {
            Outcome::Read(entry) => {
                self.read += 1;
                handler.begin(&mut self.output);
                match handler.answer(record.line, entry, &mut self.output) {
                    Ok(()) => self.output.relieve(),
                    Err(error) => self.refuse(&error, record),
                }
            }
            Outcome::Bad(error) => {
                handler.begin(&mut self.output);
                self.refuse_unread(error, record)
            }
            Outcome::Skipped(error) => {
                self.skip(&error, record);
                Ok(())
            }
            Outcome::Note(text) => {
                self.note(&text, record);
                Ok(())
            }
        }
    }

    #[cold]
    fn note(&mut self, text: &Note, record: Record) {
        self.noted += 1;
        if self.noted <= MOST_MESSAGES {
            note(format_args!("line {}: {text}", record.line));
        }
    }

    fn failure(&self, error: &Error, Record { line, text }: Record) -> Failure {
        let first_line = line - text.matches('\n').count();
        Failure::at(error, Source { text, place: Some((self.name, first_line)) })
    }

    #[cold]
    fn skip(&mut self, error: &Error, record: Record) {
        self.skipped += 1;
        if self.first_skipped.is_none() {
            self.first_skipped = Some(self.failure(error, record));
        }
        if self.skipped <= MOST_MESSAGES {
            let start: String = record.text.trim().chars().take(50).collect();
            note(format_args!("skipped line {}, which is not a hand: {start}", record.line));
        }
    }

    /// An error of the reader's that points at no place in its line is about the header. It comes
    /// for every record, and is worth saying once.
    #[cold]
    fn refuse_unread(&mut self, error: Error, record: Record) -> Result<()> {
        if self.header_fault.as_ref() == Some(&error) {
            self.under_refused_header += 1;
            self.mark_bad(&error, record);
            return self.output.relieve();
        }
        self.refuse(&error, record)?;
        if error.spans().is_empty() {
            self.header_fault = Some(error);
        }
        Ok(())
    }

    #[cold]
    fn refuse(&mut self, error: &Error, record: Record) -> Result<()> {
        self.mark_bad(error, record);
        if self.bad - self.under_refused_header <= MOST_MESSAGES {
            self.output.flush()?;
            self.failure(error, record).report();
        }
        self.output.relieve()
    }

    fn mark_bad(&mut self, error: &Error, record: Record) {
        self.bad += 1;
        match self.bad_line {
            BadLine::Mark => self.output.line('?'),
            BadLine::Json => {
                self.output.line(json!({ "line": record.line, "error": error.to_string() }))
            }
            BadLine::Nothing => {}
        }
    }

    fn finish(mut self, has_header: bool) -> Result {
        self.output.flush().map_err(|stop| stop.after(self.status()))?;
        let bad = self.bad - self.under_refused_header;
        for (count, what) in
            [(self.skipped, "skipped line"), (self.noted, "note"), (bad, "bad line")]
        {
            if count > MOST_MESSAGES {
                let (all, more) = (plural(count, what), count - MOST_MESSAGES);
                note(format_args!("{all} in all; the last {more} have no message"));
            }
        }
        let found = (self.read + self.bad) as u64;
        if let Some(promised) = self.promised.filter(|&promised| promised != found) {
            let (name, promised, found) = (self.name, plural(promised, "case"), grouped(found));
            let message = format_args!("the count line says {promised}, but {name} has {found}");
            return Err(Failure::usage(message, COUNT_HELP));
        }
        if found == 0 && (self.skipped > 0 || has_header) {
            self.first_skipped.map(Failure::report);
            let message = format_args!("{} has text, but no line of cards", self.name);
            return Err(Failure::new(Status::BadInput, message, None));
        }
        Ok(self.status())
    }

    fn status(&self) -> Status {
        if self.bad > 0 { Status::BadInput } else { Status::Yes }
    }
}
