//! Taking lines of cards from the arguments, a file or a pipe.
//!
//! The library's [`Batch`] turns lines into entries, and a command's [`Handler`] answers each one.
//! A bad line doesn't stop the command: it is reported, and the exit status becomes 2.

mod handler;
mod pass;

use std::{
    io::{self, IsTerminal},
    path::{Path, PathBuf},
};

use cheney::{
    Routine,
    unstable::{
        read::{Batch, Columns, Want, join},
        routines::routine_info,
        text::{grouped, plural},
    },
};
use clap::Args;

pub use self::handler::{BadLine, Handler};
use self::{handler::json_error, pass::InputPass};
use crate::cli::{
    files::{self, LineEvent},
    output::Output,
    report::{CommandError, Result, Source, Status, note},
};

/// The help for every error about the line that gives the number of cases.
const COUNT_HELP: &str = "under --count-first, the first line is the number of cases that follow";

/// The keys that end the input on a terminal.
const END_OF_INPUT: &str = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };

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

/// A reader for a routine's trick, whose first line is in the routine's round. `want` says whether
/// the lines are hands, rows or answers.
pub fn batch_for(routine: &Routine, want: Want) -> Batch {
    let info = routine_info(routine);
    Batch::new(routine.trick(), want, info.round, info.read_options)
}

impl InputOptions {
    /// The options that read all the lines of this file. They let the file of `--codebook` be read
    /// in the same way as a command's own input.
    pub fn of_file(path: &Path) -> Self {
        Self { file: Some(path.into()), ..Self::default() }
    }

    /// The same options, for an input that does or doesn't start with the number of its cases.
    pub fn with_count_first(self, count_first: bool) -> Self {
        Self { count_first, ..self }
    }

    /// Reads the input with `batch`, and gives every entry to the handler. `bad_line` says what to
    /// print in the place of a bad line's answer. The status is `BadInput` if any line was bad.
    pub fn run(&self, mut batch: Batch, bad_line: BadLine, handler: &mut impl Handler) -> Result {
        if !self.cards.is_empty() {
            return self.run_on_arguments(batch, bad_line, handler);
        }
        if let Some(columns) = &self.columns {
            batch.expect_columns(columns.clone());
        }
        match &self.file {
            Some(path) if path != Path::new("-") => {
                let mut file = files::open(path)?;
                self.run_on_lines(&path.to_string_lossy(), &mut file, batch, bad_line, handler)
            }
            _ => {
                if io::stdin().is_terminal() {
                    note(format_args!("type the cards, one case a line; {END_OF_INPUT} ends"));
                    batch.expect_no_titles();
                }
                self.run_on_lines("stdin", &mut io::stdin().lock(), batch, bad_line, handler)
            }
        }
    }

    /// Answers the lines of a file or of standard input, which messages call `name`.
    fn run_on_lines(
        &self,
        name: &str,
        input: &mut dyn io::Read,
        mut batch: Batch,
        bad_line: BadLine,
        handler: &mut impl Handler,
    ) -> Result {
        let mut pass = InputPass::new(name, bad_line);
        let lines_to_skip = self.skip.unwrap_or(0);
        let mut awaits_count = self.count_first;
        let mut promised_count = None;
        let on_event = |event: LineEvent| match event {
            LineEvent::Line(number, _) if number <= lines_to_skip => Ok(()),
            LineEvent::Line(number, text) if awaits_count => {
                promised_count = parse_count_line(name, number, text)?;
                awaits_count = promised_count.is_none();
                Ok(())
            }
            LineEvent::Line(number, text) => batch.line(
                number,
                text,
                #[inline(always)]
                |record, outcome| pass.handle(record, outcome, handler),
            ),
            LineEvent::NotText(number) => {
                note(format_args!(
                    "line {number} is not UTF-8 text; \
                     if a card there is refused, save the file as UTF-8"
                ));
                Ok(())
            }
            // The person or program that writes the input may be waiting for the answers so far.
            LineEvent::Waiting => {
                batch.pause(&mut |record, outcome| pass.handle(record, outcome, handler))?;
                pass.flush()
            }
        };
        files::each_line(name, input, on_event)
            .and_then(|()| {
                batch.finish(&mut |record, outcome| pass.handle(record, outcome, handler))
            })
            .map_err(|error| error.with_status_at_least(pass.status()))?;

        if awaits_count {
            return Err(CommandError::usage(
                format_args!("{name} has no count of cases"),
                COUNT_HELP,
            ));
        }
        pass.finish()?;
        if let Some(promised) = promised_count {
            require_count(name, promised, pass.cases())?;
        }
        pass.require_cards(batch.has_header())?;
        Ok(pass.status())
    }

    /// Answers the one case that the arguments spell.
    fn run_on_arguments(
        &self,
        mut batch: Batch,
        bad_line: BadLine,
        handler: &mut impl Handler,
    ) -> Result {
        let text = join(batch.deck(), &self.cards, " ");
        let mut output = Output::default();
        let line_number = 1;
        let answered = batch.only(&text).and_then(|(entry, notes)| {
            notes.into_iter().for_each(note);
            handler.answer(line_number, entry, &mut output)
        });
        let Err(error) = answered else {
            output.flush()?;
            return Ok(Status::Yes);
        };
        if let BadLine::Json = bad_line {
            output.line(json_error(line_number, &error));
            output.flush().map_err(|error| error.with_status_at_least(Status::BadInput))?;
        }
        if Path::new(&text).is_file() {
            let help = format!("to read the file of that name, write --file {text}");
            return Err(CommandError::usage(error.message(), &help));
        }
        Err(CommandError::at(&error, Source::typed(&text)))
    }
}

/// The number of cases that the first line promises under `--count-first`, or `None` if the line is
/// blank. The input's `name` and the line's `number` are for the error.
#[cold]
fn parse_count_line(name: &str, number: usize, text: &str) -> Result<Option<u64>> {
    let text = text.trim();
    if text.is_empty() {
        return Ok(None);
    }
    let count = text.parse().map_err(|_| {
        CommandError::usage(format_args!("{name}:{number}: `{text}` is not a count"), COUNT_HELP)
    })?;
    Ok(Some(count))
}

/// Fails unless the input had as many cases as its count line promised.
fn require_count(name: &str, promised: u64, found: u64) -> Result<()> {
    if promised == found {
        return Ok(());
    }
    let promised = plural(promised, "case");
    let message = format!("the count line says {promised}, but {name} has {}", grouped(found));
    Err(CommandError::usage(message, COUNT_HELP))
}
