//! A card's orientation, as a routine writes it: `9D:down`, `9D:turned`, and `XX` for a back.
//!
//! The modules that find cards know nothing of these marks. So the marks are first overwritten with
//! spaces, which keeps every card at its span, and are applied once the cards have been found. In
//! `4H XX 9D:turned` the cards found are 4H and 9D. Then the back goes between them, and the suffix
//! turns the nine.
//!
//! A *back* is a face-down card that isn't named. In a list of cards it is the placeholder
//! `UNSEEN`.

use std::slice::from_ref;

use super::{
    found::Found,
    span::{TextSpan, without_comment},
    vocabulary::{says_how_a_card_lies, words_of},
};
use crate::{
    cards::{
        Card, Orientation, Orientations,
        row::UNSEEN,
        write::{BACK, DOWN, TURNED},
    },
    error::{Error, ErrorKind, Result},
    phrase::say,
    text::quoted,
};

/// The marks of a text, taken out of it.
pub(super) struct OrientationMarks {
    /// The text, with spaces where the marks were.
    pub(super) rest: String,
    /// Each `XX`.
    backs: Vec<TextSpan>,
    /// Each `:down` and `:turned`.
    suffixes: Vec<TextSpan>,
}

impl OrientationMarks {
    /// The marks in these spans of a text, or `None` if there are none.
    pub(super) fn find(text: &str, spans: &[TextSpan]) -> Option<Self> {
        // Every mark starts with one of these, and most lines have none.
        if !text.bytes().any(|byte| matches!(byte, b':' | b'x' | b'X')) {
            return None;
        }
        let mut backs = Vec::new();
        let mut suffixes = Vec::new();
        for span in spans {
            let part = &text[without_comment(text, span.clone())];
            for (at, _) in part.match_indices([':', 'x', 'X']) {
                let (before, here) = part.split_at(at);
                let start = span.start + at;
                if starts_with_mark(here, BACK) && !before.ends_with(char::is_alphanumeric) {
                    backs.push(start..start + BACK.len());
                }
                for suffix in [DOWN, TURNED] {
                    if starts_with_mark(here, suffix) {
                        suffixes.push(start..start + suffix.len());
                    }
                }
            }
        }
        if backs.is_empty() && suffixes.is_empty() {
            return None;
        }
        let mut rest = text.to_owned();
        for span in backs.iter().chain(&suffixes) {
            rest.replace_range(span.clone(), &" ".repeat(span.len()));
        }
        Some(Self { rest, backs, suffixes })
    }

    /// Puts the backs among the cards that were found in the rest, and returns the orientations of
    /// them all. `spans` are the parts of the text, in the order in which they were read.
    /// `may_hide` says whether backs are allowed.
    pub(super) fn restore(
        &self,
        text: &str,
        spans: &[TextSpan],
        may_hide: bool,
        found: &mut Found,
    ) -> Result<Orientations> {
        self.refuse_misplaced_back(may_hide, found)?;
        found.extend(self.backs.iter().map(|span| (UNSEEN, span.clone())));
        // A table's cells may be read in another order than they are written.
        let part_with = |at: usize| spans.iter().position(|span| span.contains(&at));
        found.sort_by_key(|(_, span)| (part_with(span.start), span.start));
        self.refuse_loose_suffix(text, found)?;
        orientations(text, found)
    }

    /// Refuses a back where every card must be named, or inside a card, as in `nine XX of clubs`.
    fn refuse_misplaced_back(&self, may_hide: bool, found: &Found) -> Result<()> {
        for back in &self.backs {
            if !may_hide || found.iter().any(|(_, card)| card.contains(&back.start)) {
                let message = say!(reader_back_must_be_named, back = BACK);
                return Err(Error::new(ErrorKind::Malformed, message).at(back.clone()));
            }
        }
        Ok(())
    }

    /// Refuses a suffix that isn't attached to a card, as in `9D :down`.
    fn refuse_loose_suffix(&self, text: &str, found: &Found) -> Result<()> {
        let mut attached = Vec::with_capacity(found.len());
        for (_, card) in found {
            let (_, end) = read_suffixes(text, card.end);
            attached.push(card.end..end);
        }
        for suffix in &self.suffixes {
            if !attached.iter().any(|span| span.contains(&suffix.start)) {
                let message = say!(reader_loose_mark, mark = quoted(&text[suffix.clone()]));
                return Err(Error::new(ErrorKind::Malformed, message).at(suffix.clone()));
            }
        }
        Ok(())
    }
}

/// Whether a text starts with this mark, in any letter case, and the word ends there.
fn starts_with_mark(text: &str, mark: &str) -> bool {
    let Some((start, rest)) = text.split_at_checked(mark.len()) else { return false };
    start.eq_ignore_ascii_case(mark) && !rest.starts_with(char::is_alphanumeric)
}

/// Whether a name holds anything that would be taken for a mark. A routine file may not give a card
/// such a name.
pub(crate) fn has_mark(name: &str) -> bool {
    name.contains(':') || OrientationMarks::find(name, from_ref(&(0..name.len()))).is_some()
}

/// What the suffixes after a card say, and where they end.
fn read_suffixes(text: &str, end_of_card: usize) -> (Orientation, usize) {
    let mut orientation = Orientation::default();
    let mut at = end_of_card;
    // In `"9D":down`, a closing quote stands between the card and its suffix.
    if text[at..].starts_with("\":") {
        at += 1;
    }
    loop {
        if starts_with_mark(&text[at..], DOWN) {
            orientation.down = true;
            at += DOWN.len();
        } else if starts_with_mark(&text[at..], TURNED) {
            orientation.turned = true;
            at += TURNED.len();
        } else {
            return (orientation, at);
        }
    }
}

/// The orientations of the cards that were found in a text.
pub(super) fn orientations(text: &str, found: &Found) -> Result<Orientations> {
    let orientations = found.iter().map(|(card, span)| {
        let (orientation, _) = read_suffixes(text, span.end);
        Orientation { down: orientation.down || *card == UNSEEN, ..orientation }
    });
    Orientations::of(orientations)
        .ok_or_else(|| Error::new(ErrorKind::Malformed, say!(reader_mark_too_far_along)))
}

/// Splits a word such as `9D:down` into the card's name and its orientation. This is for the
/// scanner's fast path, so it knows the suffixes only as we write them: in order, in lower case.
pub(super) fn split_word(word: &str) -> (&str, Orientation) {
    let mut name = word;
    let mut orientation = Orientation::default();
    if let Some(rest) = without_ending(name, TURNED) {
        name = rest;
        orientation.turned = true;
    }
    if let Some(rest) = without_ending(name, DOWN) {
        name = rest;
        orientation.down = true;
    }
    (name, orientation)
}

/// The word without this ending, if it has it.
#[inline]
fn without_ending<'a>(word: &'a str, ending: &str) -> Option<&'a str> {
    let (rest, end) = word.split_at_checked(word.len().checked_sub(ending.len())?)?;
    if end == ending { Some(rest) } else { None }
}

/// Refuses a row in which brackets set some cards apart, as in `4H (7C) 9D`. Where cards may lie
/// face down or turned, that is how people write it. Brackets round the whole row, or round every
/// card, are allowed.
#[inline]
pub(crate) fn refuse_uneven_brackets(text: &str, row: &[(Card, TextSpan)]) -> Result<()> {
    if !text.bytes().any(is_opening_bracket) {
        return Ok(());
    }
    let spans = row.iter().map(|(_, span)| span);
    let depth = |span: &TextSpan| open_brackets(&text[..span.start]);
    let Some(innermost) = spans.clone().max_by_key(|span| depth(span)) else { return Ok(()) };
    if spans.map(depth).min() == Some(depth(innermost)) {
        return Ok(());
    }
    let message = say!(reader_brackets_may_mark, card = quoted(&text[innermost.clone()]));
    Err(Error::new(ErrorKind::Ambiguous, message)
        .at(innermost.clone())
        .advise(say!(reader_mark_the_card)))
}

/// How many more brackets a text opens than it closes.
fn open_brackets(text: &str) -> isize {
    let opened = text.bytes().filter(|&byte| is_opening_bracket(byte)).count();
    let closed = text.bytes().filter(|byte| matches!(byte, b')' | b']' | b'}')).count();
    opened as isize - closed as isize
}

#[inline]
fn is_opening_bracket(byte: u8) -> bool {
    matches!(byte, b'(' | b'[' | b'{')
}

/// Whether a word or a column's name may be saying how a card lies.
pub(super) fn mentions_orientation(text: &str) -> bool {
    words_of(text).iter().any(|word| says_how_a_card_lies(word))
}
