//! What a piece of text should hold, and what was found in it.

use super::words::Span;
use crate::{
    cards::{Card, Deck, Style},
    error::{Error, ErrorKind},
    text::plural,
};

/// Cards, each with its place in the text.
pub(crate) type Found = Vec<(Card, Span)>;

/// What a piece of text should hold.
#[derive(Clone, Copy)]
pub(crate) struct Expect {
    /// The numbers of cards that are right; the same one twice if there is only one. `None` for any.
    pub(crate) counts: Option<[usize; 2]>,
    /// Whether the order matters, which rules out a hand written suit by suit.
    pub(crate) ordered: bool,
    /// Whether it may start with a row, whose face-down cards need no faces.
    pub(crate) may_hide: bool,
}

impl Expect {
    pub(crate) const ANY: Self = Self { counts: None, ordered: false, may_hide: true };

    pub(crate) const fn hand(count: usize) -> Self {
        Self { counts: Some([count; 2]), ordered: false, may_hide: false }
    }

    pub(crate) const fn row(count: usize) -> Self {
        Self { counts: Some([count; 2]), ordered: true, may_hide: true }
    }

    /// A row, with or without the rest of its hand.
    pub(crate) const fn answer(show: usize, hand: usize) -> Self {
        Self { counts: Some([show, hand]), ordered: true, may_hide: true }
    }

    #[inline]
    pub(super) fn allows(self, count: usize) -> bool {
        self.counts.is_none_or(|[fewer, most]| count == most || count == fewer)
    }
}

/// Why text didn't read. The commonest causes are worded only if the reading was meant to succeed.
pub(super) enum Miss {
    /// The scanner's waiting pieces don't start with a card.
    NotACard,
    NotANumber(Span),
    NotAName,
    Count([usize; 2]),
    Worded(Error),
}

impl Miss {
    /// Whether some word is no card at all, as opposed to a repeated card or a wrong count.
    pub(super) fn is_unknown_word(&self) -> bool {
        matches!(self, Self::NotACard | Self::NotANumber(_) | Self::NotAName)
    }
}

impl From<Error> for Miss {
    fn from(error: Error) -> Self {
        Self::Worded(error)
    }
}

pub(crate) fn repeated(deck: &Deck, card: Card) -> Error {
    Error::new(ErrorKind::RepeatedCard, format!("{} appears twice", deck.mention(card)))
        .advise("a deck has each card once, so replace one of them")
}

pub(crate) fn line_too_long() -> Error {
    Error::new(ErrorKind::TooLarge, "the line is longer than 1 MiB")
        .advise("put one hand on a line")
}

pub(super) fn wrong_count(found: &Found, spans: &[Span], [fewer, most]: [usize; 2]) -> Error {
    let wanted = if fewer == most { String::new() } else { format!("{fewer} or ") };
    let message = format!("expected {wanted}{}, found {}", plural(most, "card"), found.len());
    let (places, help) = match found.get(most..) {
        Some(extra) => (extra, format!("remove {}", plural(extra.len(), "card"))),
        None => (
            &found[..],
            format!(
                "add {}",
                plural(if found.len() < fewer { fewer } else { most } - found.len(), "card")
            ),
        ),
    };
    let places = || {
        places
            .iter()
            .map(|(_, span)| span)
            .chain(&spans[..usize::from(found.is_empty()).min(spans.len())])
    };
    let (start, end) = (places().map(|span| span.start).min(), places().map(|span| span.end).max());
    Error::new(ErrorKind::WrongCount, message).at(start.unwrap_or(0)..end.unwrap_or(0)).advise(help)
}

pub(super) fn two_readings(deck: &Deck, readings: [&Found; 2], span: Span) -> Error {
    let [first, second] = readings.map(|found| {
        deck.write(&found.iter().map(|&(card, _)| card).collect::<Vec<_>>(), Style::Short)
    });
    Error::new(ErrorKind::Ambiguous, format!("this reads both as {first} and as {second}"))
        .at(span)
        .advise("put commas between the cards")
}

/// What a routine asks of the reader.
#[derive(Clone, Copy, Debug, Default)]
pub struct ReadOptions {
    /// Whether the answer depends on the round. If not, a round that is given is never at fault.
    pub by_round: bool,
    /// Whether cards may be written as face down or turned.
    pub has_marks: bool,
    /// Whether some rows do have such cards, so that text beside a row may be saying which.
    pub has_unusual_lies: bool,
    /// Whether a hand's last card is the spectator's choice, so that a hand must have an order.
    pub ends_in_choice: bool,
    /// Whether a table is a sheet of hands to give rows to: a record with no row is passed over,
    /// and a column `hand` is never taken for the answer beside other columns.
    pub is_worksheet: bool,
}

impl ReadOptions {
    pub(crate) const fn hand(self, count: usize) -> Expect {
        Expect { ordered: self.ends_in_choice, ..Expect::hand(count) }
    }
}
