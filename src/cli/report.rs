//! Exit statuses, and everything that goes to standard error.

use std::{
    fmt::Display,
    io::{self, Write},
    time::Duration,
};

use cheney::{Error, ErrorKind, unstable::text::printable};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub use crate::cli::snippet::Source;
use crate::cli::snippet::{render_error, render_error_in};

/// A message that is too long keeps this many characters at each end.
const KEPT_AT_EACH_END: usize = 150;

/// The length for a [`progress_bar`] that shows no total, or is told its total later.
pub const UNKNOWN_LENGTH: u64 = 0;

/// The exit status. The greater of two is the worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// Success, or a verdict of yes.
    Yes = 0,
    /// A verdict of no, such as a wrong answer or an impossible trick.
    No = 1,
    /// Bad input or usage.
    BadInput = 2,
}

impl Status {
    /// The status of a command that answers a question, such as whether every answer was right.
    pub fn yes_if(verdict: bool) -> Self {
        if verdict { Self::Yes } else { Self::No }
    }
}

/// Without a parameter, this is the result of a whole command.
pub type Result<T = Status> = std::result::Result<T, CommandError>;

/// Why a command stops early: a message for standard error, and the status to exit with.
pub struct CommandError {
    status: Status,
    /// The message, ready to print. Only a closed pipe has none.
    message: Option<String>,
}

impl CommandError {
    /// An error with any status. For bad input, [`Self::usage`] also shortens what it quotes.
    pub fn new(status: Status, message: impl Display, help: Option<&str>) -> Self {
        Self { status, message: Some(render_error(&message.to_string(), help)) }
    }

    /// Bad input or usage, with help on what to do instead.
    pub fn usage(message: impl Display, help: &str) -> Self {
        Self::new(Status::BadInput, shortened(message), Some(&shortened(help)))
    }

    /// Nobody is reading the output any more, as in `cheney deal --all | head`. The command stops,
    /// but it isn't an error.
    pub fn closed_pipe() -> Self {
        Self { status: Status::Yes, message: None }
    }

    /// Whether [`Self::closed_pipe`] made this error.
    pub fn is_closed_pipe(&self) -> bool {
        self.message.is_none()
    }

    /// The operating system's error for an action such as "read hands.txt".
    pub fn system(action: impl Display, error: &io::Error) -> Self {
        let cause = cause_of(error);
        Self::new(Status::BadInput, format!("can't {}: {cause}", shortened(action)), None)
    }

    /// An error in a user's text, shown with the place that it points at.
    pub fn at(error: &Error, source: Source) -> Self {
        Self { status: Status::BadInput, message: Some(render_error_in(error, source)) }
    }

    /// Raises the status to one that the command had reached before it had to stop. For example, a
    /// closed pipe must not turn an earlier wrong answer into a success.
    pub fn with_status_at_least(self, status: Status) -> Self {
        Self { status: self.status.max(status), ..self }
    }

    /// Prints the message, and returns the exit status.
    pub fn report(self) -> Status {
        if let Some(message) = &self.message {
            print_to_stderr(message);
        }
        self.status
    }
}

impl From<Error> for CommandError {
    /// Converts an error of the library. An impossible trick, or one without a strategy, is a
    /// verdict of no on a fair question. Any other error is bad input.
    fn from(error: Error) -> Self {
        let is_verdict = matches!(error.kind(), ErrorKind::Impossible | ErrorKind::NoStrategy);
        let status = if is_verdict { Status::No } else { Status::BadInput };
        Self::new(status, error.message(), error.help())
    }
}

/// The operating system's words for an error, as in "no such file or directory".
pub fn cause_of(error: &io::Error) -> String {
    // The standard library adds "(os error 2)", and has no way to ask for the words alone.
    error.to_string().split(" (os error").next().unwrap_or_default().to_lowercase()
}

/// Prints a line on standard error. The text must already be safe to print.
pub fn print_to_stderr(text: impl Display) {
    let _ = writeln!(anstream::stderr(), "{text}");
}

/// Prints a line that starts with "note:" on standard error. The text may quote a user's input.
pub fn note(text: impl Display) {
    print_to_stderr(format_args!("note: {}", printable(&text.to_string())));
}

/// Cuts the middle out of a very long text, such as a message that repeats a huge argument.
fn shortened(text: impl Display) -> String {
    let text = text.to_string();
    let head_end = text.char_indices().nth(KEPT_AT_EACH_END);
    let tail_start = text.char_indices().nth_back(KEPT_AT_EACH_END);
    match (head_end, tail_start) {
        (Some((head_end, _)), Some((tail_start, _))) if head_end < tail_start => {
            format!("{}…{}", &text[..head_end], &text[tail_start..])
        }
        _ => text,
    }
}

/// A bar on standard error, drawn only on a terminal, which clears itself when dropped. `length` is
/// the total amount of work, and `template` is in the syntax of the `indicatif` crate.
pub fn progress_bar(length: u64, template: &str) -> ProgressBar {
    let style =
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(length).with_style(style).with_finish(ProgressFinish::AndClear)
}

/// A time as "0.42 s", or from ten seconds on as "12 s".
pub fn seconds(time: Duration) -> String {
    let decimals = if time.as_secs() < 10 { 2 } else { 0 };
    format!("{:.decimals$} s", time.as_secs_f64())
}
