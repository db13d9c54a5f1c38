//! Spans of a text. The reader passes these around, not slices, so that an error can point at its
//! cause in the line.

use std::ops::Range;

/// A range of bytes in a text.
pub(crate) type TextSpan = Range<usize>;

/// The span without the characters at its ends that pass a test.
#[inline]
pub(super) fn trim(text: &str, span: TextSpan, test: impl Fn(char) -> bool) -> TextSpan {
    let start = span.end - text[span.clone()].trim_start_matches(&test).len();
    start..start + text[start..span.end].trim_end_matches(&test).len()
}

/// The comment at the end of a span: a `#` after a space or a tab, and all that follows it.
pub(super) fn comment_in(text: &str, span: TextSpan) -> Option<TextSpan> {
    let part = &text[span.clone()];
    let (at, _) = part.match_indices('#').find(|&(at, _)| part[..at].ends_with([' ', '\t']))?;
    Some(span.start + at..span.end)
}

/// The span as far as its comment, if it has one.
pub(super) fn without_comment(text: &str, span: TextSpan) -> TextSpan {
    match comment_in(text, span.clone()) {
        Some(comment) => span.start..comment.start,
        None => span,
    }
}

/// The shortest span that holds all of these, which may come in any order. With none, it is `0..0`.
pub(super) fn covering(spans: impl Iterator<Item = TextSpan>) -> TextSpan {
    spans.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or(0..0)
}
