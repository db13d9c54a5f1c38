//! What a command does with the good and the bad lines of its input.

use cheney::{
    Error,
    unstable::read::{Entry, GroupColumn},
};
use serde_json::{Value, json};

use crate::cli::output::Output;

/// What a command does with each entry, which is the cards that were read from one line. A closure
/// with the arguments of `answer` is a handler.
pub trait Handler {
    /// Answers the entry on this line. An error makes the line a bad one.
    fn answer(&mut self, line: usize, entry: &Entry, output: &mut Output) -> Result<(), Error>;

    /// Is called before each entry or bad line of a file or of standard input. `assist --all` uses
    /// it to put a blank line between one hand's answers and the next's.
    fn before_case(&mut self, _text: &str, _output: &mut Output) {}

    /// Is called at the start of each table, if the reader was asked to group its records.
    fn group_by(&mut self, _column: GroupColumn) {}
}

impl<F: FnMut(usize, &Entry, &mut Output) -> Result<(), Error>> Handler for F {
    /// Calls the closure, so that a simple command needs no type of its own for a handler.
    fn answer(&mut self, line: usize, entry: &Entry, output: &mut Output) -> Result<(), Error> {
        self(line, entry, output)
    }
}

/// What stands on standard output for a bad line, so that later answers still match their cases.
#[derive(Clone, Copy)]
pub enum BadLine {
    /// A line with only `?`.
    QuestionMark,
    /// An object with the line's number and the error.
    Json,
    /// Nothing, for a command that doesn't answer line by line.
    Nothing,
}

impl BadLine {
    /// An object if the answers are JSON, and otherwise a question mark.
    pub fn json_if(is_json: bool) -> Self {
        if is_json { Self::Json } else { Self::QuestionMark }
    }
}

/// The object that [`BadLine::Json`] stands for.
pub fn json_error(line: usize, error: &Error) -> Value {
    json!({ "line": line, "error": error.to_string() })
}
