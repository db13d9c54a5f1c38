//! Drawing an error as a compiler does: the message, the line with the bad part underlined, and help.

use std::ops::Range;

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Renderer, Snippet};
use cheney::{Error, unstable::text::printable};

/// An excerpt keeps about this many characters on each side of the place of the error.
const CONTEXT_CHARACTERS: usize = 200;

/// The renderer trims an excerpt to fit in this many columns.
const TERMINAL_WIDTH: usize = 100;

/// The text that an error's spans point into. A span is the range of bytes that is at fault.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    text: &'a str,
    /// The name of the file or stream that the text is from, if any.
    name: Option<&'a str>,
    /// The number, from 1, of the text's first line.
    first_line: usize,
}

impl<'a> Source<'a> {
    /// Text that the user typed, as arguments or at a prompt.
    pub fn typed(text: &'a str) -> Self {
        Self { text, name: None, first_line: 1 }
    }

    /// Text that starts at this line of a file or of standard input.
    pub fn in_file(name: &'a str, first_line: usize, text: &'a str) -> Self {
        Self { text, name: Some(name), first_line }
    }
}

/// Draws an error that points at no text.
pub fn render_error(message: &str, help: Option<&str>) -> String {
    render(message, None, help)
}

/// Draws an error in a user's text, with an excerpt if the error says where in the text it is.
pub fn render_error_in(error: &Error, source: Source) -> String {
    if !error.spans().is_empty() {
        return render(error.message(), Some(snippet(source, error.spans())), error.help());
    }
    let message = match source.name {
        Some(name) => format!("{name}:{}: {}", source.first_line, error.message()),
        None => error.message().to_owned(),
    };
    render_error(&message, error.help())
}

/// Draws an error from its parts, in colour, with any control characters made visible.
fn render<'a>(
    message: &'a str,
    snippet: Option<Snippet<'a, Annotation<'a>>>,
    help: Option<&'a str>,
) -> String {
    let mut group = Group::with_title(Level::ERROR.primary_title(printable(message)));
    if let Some(snippet) = snippet {
        group = group.element(snippet);
    }
    if let Some(help) = help {
        group = group.element(Level::HELP.message(printable(help)));
    }
    Renderer::styled().term_width(TERMINAL_WIDTH).render(&[group])
}

/// The line of the first span, made printable and cut to a readable length. The first span is
/// underlined as the error, and a second one in the same excerpt as its context.
fn snippet<'a>(source: Source<'a>, spans: &[Range<usize>]) -> Snippet<'a, Annotation<'a>> {
    let text = source.text;
    let Range { start, end } = excerpt_around(text, spans[0].start.min(text.len()));
    let lines_before = text[..start].matches('\n').count();

    // A control character and its printable form may differ in length, so offsets are measured anew.
    let in_excerpt = |offset: usize| printable(&text[start..offset.min(end)]).len();
    let visible_spans = spans.iter().filter(|span| (start..=end).contains(&span.start));
    let annotations = [AnnotationKind::Primary, AnnotationKind::Context]
        .into_iter()
        .zip(visible_spans)
        .map(|(kind, span)| kind.span(in_excerpt(span.start)..in_excerpt(span.end)));

    Snippet::source(printable(&text[start..end]))
        .line_start(source.first_line + lines_before)
        .path(source.name.map(printable))
        .annotations(annotations)
}

/// The byte range of the line that holds this offset, or of the nearby part of a very long line.
fn excerpt_around(text: &str, offset: usize) -> Range<usize> {
    let line_start = text[..offset].rfind('\n').map_or(0, |newline| newline + 1);
    let line_end = text[offset..].find('\n').map_or(text.len(), |newline| offset + newline);
    let start = match text[line_start..offset].char_indices().nth_back(CONTEXT_CHARACTERS) {
        Some((cut, _)) => line_start + cut,
        None => line_start,
    };
    let end = match text[offset..line_end].char_indices().nth(CONTEXT_CHARACTERS) {
        Some((cut, _)) => offset + cut,
        None => line_end,
    };
    start..end
}
