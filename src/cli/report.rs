//! Exit statuses, and everything that goes to standard error.

use std::{
    fmt::Display,
    io::{self, Write},
    ops::Range,
    time::Duration,
};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use cheney::{Error, ErrorKind, unstable::text::printable};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Yes = 0,
    No = 1,
    BadInput = 2,
}

impl Status {
    pub fn yes_if(verdict: bool) -> Self {
        if verdict { Self::Yes } else { Self::No }
    }
}

pub type Result<T = Status> = std::result::Result<T, Failure>;

/// Why a command stops early: its status, and the message ready to print.
pub struct Failure {
    status: Status,
    message: String,
}

/// The text that an error's spans point into.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub text: &'a str,
    /// The input's name and the number of the text's first line; `None` for arguments.
    pub place: Option<(&'a str, usize)>,
}

impl Failure {
    pub fn new(status: Status, message: impl Display, help: Option<&str>) -> Self {
        Self { status, message: render(&message.to_string(), help, None) }
    }

    pub fn usage(message: impl Display, help: &str) -> Self {
        Self::new(Status::BadInput, shortened(message), Some(&shortened(help)))
    }

    /// Nobody is reading any more, which is no fault.
    pub fn closed_pipe() -> Self {
        Self { status: Status::Yes, message: String::new() }
    }

    pub fn is_closed_pipe(&self) -> bool {
        self.message.is_empty()
    }

    /// What the system said when asked to do something, such as "read hands.txt".
    pub fn system(action: impl Display, error: &io::Error) -> Self {
        let cause = error.to_string();
        let cause = cause.split(" (os error").next().unwrap_or_default().to_lowercase();
        Self::new(Status::BadInput, format!("can't {}: {cause}", shortened(action)), None)
    }

    pub fn at(error: &Error, source: Source) -> Self {
        let message = match source.place {
            Some((name, line)) if error.spans().is_empty() => {
                format!("{name}:{line}: {}", error.message())
            }
            _ => error.message().to_owned(),
        };
        let snippet = (!error.spans().is_empty()).then_some((source, error.spans()));
        Self { status: Status::BadInput, message: render(&message, error.help(), snippet) }
    }

    /// Keeps a verdict that was reached before the command had to stop.
    pub fn after(self, verdict: Status) -> Self {
        Self { status: self.status.max(verdict), ..self }
    }

    pub fn report(self) -> Status {
        if !self.is_closed_pipe() {
            say(&self.message);
        }
        self.status
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let is_verdict = matches!(error.kind(), ErrorKind::Impossible | ErrorKind::NoStrategy);
        let status = if is_verdict { Status::No } else { Status::BadInput };
        Self::new(status, error.message(), error.help())
    }
}

/// Prints a line for the person, whose text is already safe to print.
pub fn say(text: impl Display) {
    let _ = writeln!(anstream::stderr(), "{text}");
}

pub fn note(text: impl Display) {
    say(format_args!("note: {}", printable(&text.to_string())));
}

/// A text that may repeat an argument, without its middle if it is very long.
fn shortened(text: impl Display) -> String {
    let text = text.to_string();
    match (text.char_indices().nth(150), text.char_indices().nth_back(150)) {
        (Some((head, _)), Some((tail, _))) if head < tail => {
            format!("{}…{}", &text[..head], &text[tail..])
        }
        _ => text,
    }
}

fn render(message: &str, help: Option<&str>, snippet: Option<(Source, &[Range<usize>])>) -> String {
    let (message, help) = (printable(message), help.map(printable));
    let mut group = Group::with_title(Level::ERROR.primary_title(message));
    if let Some((source, spans)) = snippet {
        let (text, spans, lines_before) = excerpt(source.text, spans);
        let (name, line) = source.place.map_or((None, 1), |(name, line)| (Some(name), line));
        let kinds = [AnnotationKind::Primary].into_iter().chain([AnnotationKind::Context]);
        let snippet =
            Snippet::source(text).line_start(line + lines_before).path(name.map(printable));
        group =
            group.element(snippet.annotations(kinds.zip(spans).map(|(kind, at)| kind.span(at))));
    }
    group = group.elements(help.map(|help| Level::HELP.message(help)));
    Renderer::styled().term_width(100).render(&[group])
}

/// The line of the first span, printable and cut to a readable length; the spans that fall inside
/// it; and the number of lines before it.
fn excerpt(text: &str, spans: &[Range<usize>]) -> (String, Vec<Range<usize>>, usize) {
    let at = spans[0].start.min(text.len());
    let line_start = text[..at].rfind('\n').map_or(0, |end| end + 1);
    let line_end = text[at..].find('\n').map_or(text.len(), |end| at + end);
    let start =
        text[line_start..at].char_indices().nth_back(200).map_or(0, |(i, _)| i) + line_start;
    let end = text[at..line_end].char_indices().nth(200).map_or(line_end, |(i, _)| at + i);
    let moved = |offset: usize| printable(&text[start..offset.min(end)]).len();
    let inside = spans.iter().filter(|span| (start..=end).contains(&span.start));
    let spans = inside.map(|span| moved(span.start)..moved(span.end)).collect();
    (printable(&text[start..end]).into(), spans, text[..line_start].matches('\n').count())
}

/// A bar on standard error, drawn only on a terminal, which clears itself when dropped.
pub fn progress_bar(length: u64, template: &str) -> ProgressBar {
    let style =
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(length).with_style(style).with_finish(ProgressFinish::AndClear)
}

/// "0.42 s"
pub fn seconds(time: Duration) -> String {
    format!("{:.*} s", if time.as_secs() < 10 { 2 } else { 0 }, time.as_secs_f64())
}
