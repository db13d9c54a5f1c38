//! How a card lies, as a routine writes it: `9D:down`, `9D:turned`, and `XX` for a back.

use super::{
    found::Found,
    vocabulary::{says_how_a_card_lies, words_of},
    words::{Span, comment_in},
};
use crate::{
    cards::{
        Card, Orientation, Orientations,
        row::UNSEEN,
        write::{BACK, DOWN, TURNED},
    },
    error::{Error, ErrorKind, Result},
    text::quoted,
};

/// The marks of a text, taken out of it.
pub(super) struct Marks {
    /// The text, with spaces in their places.
    pub(super) rest: String,
    backs: Vec<Span>,
    suffixes: Vec<Span>,
}

/// The length of this word, if the text starts with it whole, in any letter case.
fn starts_with(text: &str, word: &str) -> Option<usize> {
    let (start, rest) = text.split_at_checked(word.len())?;
    (start.eq_ignore_ascii_case(word) && !rest.starts_with(char::is_alphanumeric))
        .then_some(word.len())
}

/// Whether a name holds anything that would be taken for a mark.
pub(crate) fn has_mark(name: &str) -> bool {
    name.contains(':') || Marks::find(name, std::slice::from_ref(&(0..name.len()))).is_some()
}

impl Marks {
    /// `None` if there are none.
    pub(super) fn find(text: &str, spans: &[Span]) -> Option<Self> {
        if !text.bytes().any(|byte| matches!(byte, b':' | b'x' | b'X')) {
            return None;
        }
        let mut backs = Vec::new();
        let mut suffixes = Vec::new();
        for span in spans {
            let end = comment_in(text, span.clone()).map_or(span.end, |comment| comment.start);
            let part = &text[span.start..end];
            for (at, _) in part.match_indices([':', 'x', 'X']) {
                let span = |length| span.start + at..span.start + at + length;
                let is_word = !part[..at].ends_with(char::is_alphanumeric);
                backs.extend(starts_with(&part[at..], BACK).filter(|_| is_word).map(span));
                suffixes.extend(
                    [DOWN, TURNED].iter().find_map(|mark| starts_with(&part[at..], mark)).map(span),
                );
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

    /// Puts the backs among the cards that were found in the rest, and refuses a mark on no card.
    /// `spans` are the parts of the text in the order they were read. Returns how the cards lie.
    pub(super) fn restore(
        &self,
        text: &str,
        spans: &[Span],
        may_hide: bool,
        found: &mut Found,
    ) -> Result<Orientations> {
        let refuse = |message: String, span: &Span| {
            Err(Error::new(ErrorKind::Malformed, message).at(span.clone()))
        };
        let is_within = |back: &&Span| found.iter().any(|(_, card)| card.contains(&back.start));
        if let Some(back) = self.backs.iter().find(|back| !may_hide || is_within(back)) {
            return refuse(
                format!("`{BACK}` is a face-down card of a row; this one must be named"),
                back,
            );
        }
        found.extend(self.backs.iter().map(|span| (UNSEEN, span.clone())));
        let part = |at: usize| spans.iter().position(|span| span.contains(&at));
        found.sort_by_key(|(_, span)| (part(span.start), span.start));
        let marked: Vec<Span> =
            found.iter().map(|(_, span)| span.end..suffix(text, span.end).1).collect();
        let is_loose = |mark: &&Span| !marked.iter().any(|span| span.contains(&mark.start));
        match self.suffixes.iter().find(is_loose) {
            Some(mark) => refuse(
                format!(
                    "{} must follow its card at once, as in 9D{DOWN}",
                    quoted(&text[mark.clone()])
                ),
                mark,
            ),
            None => orientations(text, found),
        }
    }
}

/// What the marks after a card say, and where they end.
fn suffix(text: &str, end: usize) -> (Orientation, usize) {
    let (mut orientation, mut at) =
        (Orientation::default(), end + usize::from(text[end..].starts_with("\":")));
    loop {
        match [DOWN, TURNED].map(|mark| starts_with(&text[at..], mark)) {
            [Some(length), _] => (orientation.down, at) = (true, at + length),
            [_, Some(length)] => (orientation.turned, at) = (true, at + length),
            _ => return (orientation, at),
        }
    }
}

/// How the cards that were found in a text lie.
pub(super) fn orientations(text: &str, found: &Found) -> Result<Orientations> {
    let orientations = found.iter().map(|(card, span)| {
        let (orientation, _) = suffix(text, span.end);
        Orientation { down: orientation.down || *card == UNSEEN, ..orientation }
    });
    Orientations::of(orientations).ok_or_else(|| {
        Error::new(ErrorKind::Malformed, "no routine lays a card so far along face down or turned")
    })
}

/// Splits a word such as `9D:down` into the card's name and how it lies.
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

#[inline]
fn without_ending<'a>(word: &'a str, ending: &str) -> Option<&'a str> {
    let (rest, end) = word.split_at_checked(word.len().checked_sub(ending.len())?)?;
    (end == ending).then_some(rest)
}

/// Refuses a row in which brackets set some cards apart, as in `4H (7C) 9D`. Where cards may lie
/// face down or turned, that is how people write it.
#[inline]
pub(crate) fn refuse_uneven_brackets(text: &str, row: &[(Card, Span)]) -> Result<()> {
    let is_opening = |byte: &u8| matches!(byte, b'(' | b'[' | b'{');
    let is_closing = |byte: &u8| matches!(byte, b')' | b']' | b'}');
    if !text.as_bytes().iter().any(is_opening) {
        return Ok(());
    }
    // How many brackets are open where a card starts.
    let depth = |(_, span): &&(Card, Span)| {
        let before = text.as_bytes()[..span.start].iter();
        before.clone().filter(|byte| is_opening(byte)).count() as isize
            - before.filter(|byte| is_closing(byte)).count() as isize
    };
    let (Some(outermost), Some(innermost)) =
        (row.iter().min_by_key(depth), row.iter().max_by_key(depth))
    else {
        return Ok(());
    };
    if depth(&outermost) == depth(&innermost) {
        return Ok(());
    }
    let span = innermost.1.clone();
    let message = format!("the brackets round {} may say how it lies", quoted(&text[span.clone()]));
    Err(Error::new(ErrorKind::Ambiguous, message).at(span).advise(HOW))
}

/// Whether a label or a column's name may be saying how a card lies.
pub(super) fn mentions_lie(text: &str) -> bool {
    words_of(text).iter().any(|word| says_how_a_card_lies(word))
}

/// How to write that instead.
pub(super) const HOW: &str = "write it on the card, as 9D:down or 9D:turned, or XX for a back";
