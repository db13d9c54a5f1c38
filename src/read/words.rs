//! Cutting a line into words, for the decks whose names hold no punctuation.

use std::ops::Range;

use crate::chars::{fold, is_delimiter, is_invisible, is_separator, is_wrapping};

/// A place in a text.
pub(crate) type Span = Range<usize>;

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

/// A short word's bytes as one number, with ASCII letters in lower case.
pub(super) type Key = u64;

pub(super) struct Word {
    pub(super) gap: Gap,
    pub(super) span: Span,
    /// Of its last bytes, if it has more than a key holds.
    pub(super) key: Key,
}

// What a character does to a word. From `LETTER` on, a class is a byte of one, as its key has it.
const SPACE: u8 = 0;
const BREAK: u8 = 1;
/// Nothing, but it starts none.
const INVISIBLE: u8 = 2;
/// A full stop or a `#`, which may end the words.
const STOP: u8 = 3;
/// The first byte of a character that may be any of those.
const WIDE: u8 = 4;
const LETTER: u8 = 5;
const OTHER: u8 = 0x7F;

const fn class(c: char) -> u8 {
    match c {
        _ if is_delimiter(c) || is_wrapping(c) => BREAK,
        _ if c.is_whitespace() => SPACE,
        _ if is_invisible(c) => INVISIBLE,
        _ if fold(c) == '.' || c == '#' => STOP,
        '!'..='~' => c.to_ascii_lowercase() as u8,
        _ => OTHER,
    }
}

static CLASSES: [u8; 256] = {
    let (mut classes, mut byte) = ([0; 256], 0);
    while byte < 256 {
        classes[byte] = match byte as u8 {
            ascii @ ..0x80 => class(ascii as char),
            0xC2 | 0xE1..=0xE3 | 0xEF => WIDE,
            other => other,
        };
        byte += 1;
    }
    classes
};

/// The words of a span, without a ` #` comment or a closing full stop.
pub(super) struct Words<'a> {
    /// The text as far as the span's end.
    text: &'a str,
    start: usize,
    at: usize,
    /// `BREAK` or `SPACE`, for what has been passed since the last word.
    gap: u8,
}

impl<'a> Words<'a> {
    #[inline]
    pub(super) fn new(text: &'a str, span: Span) -> Self {
        Self { text: &text[..span.end], start: span.start, at: span.start, gap: BREAK }
    }
}

/// The class of the character here, whose first byte leaves it open, and its length. A comment or a
/// closing full stop is space that lasts to the end.
#[cold]
#[inline(never)]
fn look_closer(text: &str, start: usize, at: usize) -> (u8, usize) {
    let c = text[at..].chars().next().unwrap_or_default();
    match class(c) {
        STOP if c == '#' && text[start..at].ends_with([' ', '\t']) => (SPACE, text.len() - at),
        STOP if c != '#' && is_end(&text[at + c.len_utf8()..]) => (SPACE, text.len() - at),
        STOP => (OTHER, c.len_utf8()),
        class => (class, c.len_utf8()),
    }
}

/// Whether nothing is left but punctuation and a comment.
fn is_end(rest: &str) -> bool {
    let (gap, more) = rest.split_at(rest.len() - rest.trim_start_matches(is_separator).len());
    more.is_empty() || more.starts_with('#') && gap.ends_with([' ', '\t'])
}

impl Iterator for Words<'_> {
    type Item = Word;

    #[inline(always)]
    fn next(&mut self) -> Option<Word> {
        let (bytes, mut at, mut gap) = (self.text.as_bytes(), self.at, self.gap);
        let mut class = loop {
            match CLASSES[usize::from(*bytes.get(at)?)] {
                class @ LETTER.. => break class,
                class @ ..=BREAK => (at, gap) = (at + 1, gap | class),
                _ => match look_closer(self.text, self.start, at) {
                    (LETTER.., _) => break bytes[at],
                    (class, length) => (at, gap) = (at + length, gap | class & BREAK),
                },
            }
        };
        let (start, mut key) = (at, 0);
        (self.at, self.gap) = loop {
            (at, key) = (at + 1, key << 8 | Key::from(class));
            let Some(&byte) = bytes.get(at) else { break (at, SPACE) };
            class = CLASSES[usize::from(byte)];
            if class >= LETTER {
                continue;
            } else if class <= BREAK {
                break (at + 1, class);
            }
            // The suits, which are common, lie between the ranges that hold punctuation.
            let is_suit = byte == 0xE2 && bytes.get(at + 1) == Some(&0x99);
            if !is_suit && let (class @ ..=BREAK, length) = look_closer(self.text, self.start, at) {
                break (at + length, class);
            }
            class = byte;
        };
        let gap = if gap == BREAK { Gap::Break } else { Gap::Space };
        Some(Word { gap, span: start..at, key })
    }
}

/// The span without the characters at its ends that pass a test.
#[inline]
pub(super) fn trim(text: &str, span: Span, test: impl Fn(char) -> bool) -> Span {
    let start = span.end - text[span.clone()].trim_start_matches(&test).len();
    start..start + text[start..span.end].trim_end_matches(&test).len()
}

/// The comment at the end of a span: a `#` after a space or a tab, and all that follows it.
pub(super) fn comment_in(text: &str, span: Span) -> Option<Span> {
    let part = &text[span.clone()];
    let (at, _) = part.match_indices('#').find(|&(at, _)| part[..at].ends_with([' ', '\t']))?;
    Some(span.start + at..span.end)
}
