//! Cutting a line into words, for the decks whose names hold no punctuation.

use super::Span;

/// What stands before a word or a piece of one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    /// Nothing: it is the same word.
    None,
    /// Spaces, which a card may have inside it.
    Space,
    /// Punctuation or the start of the text, which no card spans.
    Break,
}

pub(super) struct Word {
    pub(super) gap: Gap,
    pub(super) span: Span,
}

/// Characters that take no room: variation selectors, direction marks, a stray byte-order mark,
/// and the end-of-file mark of old Windows programs.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{1A}' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202C}' | '\u{2060}')
        || matches!(c, '\u{2066}'..='\u{2069}' | '\u{FE0E}' | '\u{FE0F}' | '\u{FEFF}')
}

/// Whether a character is white space or invisible.
pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace() || is_invisible(c)
}

/// The ASCII character, in lower case, that a full-width form or a dash stands for.
pub(super) fn fold(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - 0xFEE0) as u8),
        '‐'..='—' | '−' => '-',
        '、' => ',',
        '。' => '.',
        c => c,
    }
    .to_ascii_lowercase()
}

pub(super) fn is_delimiter(c: char) -> bool {
    matches!(fold(c), ',' | ';' | '\t' | '|')
}

/// Quotes and list brackets.
pub(super) fn is_wrapping(c: char) -> bool {
    matches!(fold(c), '"' | '\'' | '`' | '(' | ')' | '[' | ']' | '{' | '}' | '‘'..='„' | '«' | '»')
}

/// The span without the characters at its ends that pass a test.
pub(super) fn trim(text: &str, span: Span, test: impl Fn(char) -> bool) -> Span {
    let start = span.end - text[span.clone()].trim_start_matches(&test).len();
    start..start + text[start..span.end].trim_end_matches(&test).len()
}

/// The span without a `#` comment at its end, or the punctuation around it.
pub(super) fn content(text: &str, span: Span) -> Span {
    let end = text[span.clone()].find(" #").into_iter().chain(text[span.clone()].find("\t#")).min();
    let span = span.start..end.map_or(span.end, |end| span.start + end);
    trim(text, span, |c| is_blank(c) || is_delimiter(c) || is_wrapping(c))
}

/// The words of a span, without a comment or a closing full stop.
pub(super) fn split(text: &str, span: Span) -> impl Iterator<Item = Word> {
    let mut rest = content(text, span);
    if let Some(stop) = text[rest.clone()].chars().next_back().filter(|&c| fold(c) == '.') {
        rest.end -= stop.len_utf8();
    }
    let is_break = |c| is_delimiter(c) || is_wrapping(c);
    let mut gap = Gap::Break;
    std::iter::from_fn(move || {
        let start = rest.start + text[rest.clone()].find(|c| !is_blank(c) && !is_break(c))?;
        if text[rest.start..start].contains(is_break) {
            gap = Gap::Break;
        }
        let length = text[start..rest.end].find(|c: char| c.is_whitespace() || is_break(c));
        rest.start = length.map_or(rest.end, |length| start + length);
        Some(Word { gap: std::mem::replace(&mut gap, Gap::Space), span: start..rest.start })
    })
}

/// A word folded to ASCII where it can be, without invisible characters.
pub(super) fn folded(word: &str) -> String {
    word.chars().filter(|&c| !is_invisible(c)).map(fold).collect()
}
