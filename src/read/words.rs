//! Cutting a line into words, for the decks whose names hold no punctuation.
//!
//! The line `7H, ten of clubs. # Ann` has four words. Its closing full stop and its comment are
//! dropped.
//!
//! | Word | Gap before it |
//! |---|---|
//! | `7H` | `Break`, the start of the text |
//! | `ten` | `Break`, a comma |
//! | `of` | `Space` |
//! | `clubs` | `Space` |
//!
//! Every byte of a large file passes through here, so the splitter works on bytes, and looks each
//! one up in a table of classes. It decodes a character only if the first byte leaves the class
//! open. On the way it packs each word into a number, `0x3768` for `7H`, so that the lexicon can
//! look the word up without reading it again.

use super::span::TextSpan;
use crate::chars::{fold, is_delimiter, is_invisible, is_separator, is_wrapping};

/// What stands before a word or a piece of one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    /// Nothing: the piece continues a word.
    None,
    /// Spaces, which a card may have inside it.
    Space,
    /// Punctuation or the start of the text, which no card spans.
    Break,
}

/// The bytes of a word of up to 8 bytes as one number, with ASCII letters in lower case.
pub(super) type PackedWord = u64;

pub(super) struct Word {
    pub(super) gap: Gap,
    pub(super) span: TextSpan,
    /// The word's last 8 bytes, which are the whole word unless it is longer.
    pub(super) packed: PackedWord,
}

// The classes of characters. They are plain numbers for two reasons. `SPACE` and `BREAK` are 0 and
// 1, so that a bitwise or combines the characters of a gap. And the class of a byte of a word is
// the very byte to pack, so that one look-up both classifies it and puts it in lower case.

/// White space.
const SPACE: u8 = 0;
/// A delimiter, a quote or a bracket.
const BREAK: u8 = 1;
/// An invisible character. It is skipped before a word, and doesn't end one.
const INVISIBLE: u8 = 2;
/// A full stop or a `#`. It is part of a word, unless it closes the line or starts a comment.
const STOP: u8 = 3;
/// The first of a character's several bytes, if the character could be in any of the classes above.
const UNDECIDED: u8 = 4;
/// This class and all higher ones are bytes of a word.
const IN_WORD: u8 = 5;
/// A character of a word that isn't printable ASCII.
const OTHER: u8 = 0x7F;

/// The class of a character: one of the constants above, or for printable ASCII in a word, its own
/// byte in lower case.
const fn class_of(c: char) -> u8 {
    match c {
        _ if is_delimiter(c) || is_wrapping(c) => BREAK,
        _ if c.is_whitespace() => SPACE,
        _ if is_invisible(c) => INVISIBLE,
        _ if fold(c) == '.' || c == '#' => STOP,
        '!'..='~' => c.to_ascii_lowercase() as u8,
        _ => OTHER,
    }
}

/// The class of each byte of UTF-8.
static CLASSES: [u8; 256] = {
    let mut classes = [0; 256];
    let mut byte = 0;
    while byte < 256 {
        classes[byte] = match byte as u8 {
            ascii @ ..0x80 => class_of(ascii as char),
            // Outside ASCII, every space, separator and invisible character starts with one of
            // these.
            0xC2 | 0xE1..=0xE3 | 0xEF => UNDECIDED,
            other => other,
        };
        byte += 1;
    }
    classes
};

/// An iterator over the words of a span, without a ` #` comment or a closing full stop.
pub(super) struct WordSplitter<'a> {
    /// The text as far as the span's end.
    text: &'a str,
    /// Where the span starts.
    start: usize,
    /// The next byte to look at.
    at: usize,
    /// `BREAK` or `SPACE`, for what has been passed since the last word.
    gap: u8,
}

impl<'a> WordSplitter<'a> {
    /// Starts at the beginning of `span`. The words' spans are offsets into the whole of `text`.
    #[inline]
    pub(super) fn new(text: &'a str, span: TextSpan) -> Self {
        Self { text: &text[..span.end], start: span.start, at: span.start, gap: BREAK }
    }
}

impl Iterator for WordSplitter<'_> {
    type Item = Word;

    /// Finds the next word and the gap before it, and packs the word, in one pass over the bytes.
    #[inline(always)]
    fn next(&mut self) -> Option<Word> {
        let bytes = self.text.as_bytes();
        let mut at = self.at;
        let mut gap = self.gap;

        // Skip to the word's first byte. The gap becomes a break if any character in it is one.
        let mut class = loop {
            match CLASSES[usize::from(*bytes.get(at)?)] {
                class @ IN_WORD.. => break class,
                class @ ..=BREAK => {
                    at += 1;
                    gap |= class;
                }
                _ => match classify_character(self.text, self.start, at) {
                    (IN_WORD.., _) => break bytes[at],
                    (class, length) => {
                        at += length;
                        // The mask makes an invisible character count as a space.
                        gap |= class & BREAK;
                    }
                },
            }
        };

        // Pack the word's bytes. The character that ends the word is consumed too, and starts the
        // next gap, so that no byte is looked up twice.
        let start = at;
        let mut packed = 0;
        (self.at, self.gap) = loop {
            at += 1;
            packed = packed << 8 | PackedWord::from(class);
            let Some(&byte) = bytes.get(at) else { break (at, SPACE) };
            class = CLASSES[usize::from(byte)];
            if class >= IN_WORD {
                continue;
            } else if class <= BREAK {
                break (at + 1, class);
            }
            // The suit symbols are common, and no separator starts with their first two bytes, so
            // they are spared the slow path.
            let is_suit = byte == 0xE2 && bytes.get(at + 1) == Some(&0x99);
            if !is_suit
                && let (class @ ..=BREAK, length) = classify_character(self.text, self.start, at)
            {
                break (at + length, class);
            }
            class = byte;
        };
        let gap = if gap == BREAK { Gap::Break } else { Gap::Space };
        Some(Word { gap, span: start..at, packed })
    }
}

/// The class and the length of the character at `at`, in a span that begins at `start`. This is the
/// slow path, for a character whose first byte doesn't settle its class.
///
/// A comment or a closing full stop is reported as one space that lasts to the end of the text.
#[cold]
#[inline(never)]
fn classify_character(text: &str, start: usize, at: usize) -> (u8, usize) {
    let c = text[at..].chars().next().unwrap_or_default();
    match class_of(c) {
        STOP if c == '#' && text[start..at].ends_with([' ', '\t']) => (SPACE, text.len() - at),
        STOP if c != '#' && has_no_words(&text[at + c.len_utf8()..]) => (SPACE, text.len() - at),
        STOP => (OTHER, c.len_utf8()),
        class => (class, c.len_utf8()),
    }
}

/// Whether the rest of a line is nothing but punctuation and a comment. A full stop before such
/// text closes the line, and is no part of a word.
fn has_no_words(rest: &str) -> bool {
    let (gap, more) = rest.split_at(rest.len() - rest.trim_start_matches(is_separator).len());
    more.is_empty() || more.starts_with('#') && gap.ends_with([' ', '\t'])
}

/// The words of several spans of a text, one span after another.
#[inline]
pub(super) fn words_in(text: &str, spans: &[TextSpan]) -> impl Iterator<Item = Word> {
    spans.iter().flat_map(|span| WordSplitter::new(text, span.clone()))
}
