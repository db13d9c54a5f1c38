//! What a scan of a text gives: the cards that it found, or the reason why it failed.

use super::span::{TextSpan, covering};
use crate::{
    cards::{Card, Deck, Style},
    error::{Error, ErrorKind},
    phrase::{Grouped, say},
};

/// Cards, each with the span of its name in the text.
pub(crate) type Found = Vec<(Card, TextSpan)>;

/// Why a text didn't read.
///
/// Many scans are only trials, such as of a cell that may not hold cards. So the commonest causes
/// are cheap values, which become an [`Error`] only if the text was meant to read.
pub(super) enum ScanFailure {
    /// The scanner's waiting pieces don't start with a playing card.
    NotACard,
    /// This word is not the number of a card.
    NotANumber(TextSpan),
    /// The text is not a list of the deck's names.
    NotAName,
    /// The number of cards is neither of these.
    WrongCount([usize; 2]),
    /// A rarer cause, whose error is made at once.
    Other(Error),
}

impl ScanFailure {
    /// Whether some word is no card at all, as opposed to a repeated card or a wrong count.
    pub(super) fn is_unknown_word(&self) -> bool {
        matches!(self, Self::NotACard | Self::NotANumber(_) | Self::NotAName)
    }
}

impl From<Error> for ScanFailure {
    fn from(error: Error) -> Self {
        Self::Other(error)
    }
}

/// The error for a card that appears twice.
pub(crate) fn repeated(deck: &Deck, card: Card) -> Error {
    Error::new(ErrorKind::RepeatedCard, say!(reader_repeated_card, card = deck.mention(card)))
        .advise(say!(reader_replace_repeated_card))
}

/// The error for a line of more than `limits::LINE_BYTES`.
pub(crate) fn line_too_long() -> Error {
    Error::new(ErrorKind::TooLarge, say!(reader_line_too_long)).advise(say!(reader_one_hand_a_line))
}

/// The error for a number of cards that is neither `fewer` nor `most`. It points at the surplus
/// cards if there are too many, or else at all the cards, or else at the first of the `spans` that
/// were read.
pub(super) fn wrong_count(found: &Found, spans: &[TextSpan], [fewer, most]: [usize; 2]) -> Error {
    let count = found.len();
    let message = if fewer == most {
        say!(reader_wrong_count, expected = Grouped(most), count)
    } else {
        say!(reader_wrong_count_of_two, fewer, most = Grouped(most), count)
    };
    let advice = if count >= most {
        say!(reader_remove_cards, count = Grouped(count - most))
    } else {
        let next_right_count = if count < fewer { fewer } else { most };
        say!(reader_add_cards, count = Grouped(next_right_count - count))
    };
    let span = if found.is_empty() {
        spans.first().cloned().unwrap_or(0..0)
    } else {
        let blamed = if count >= most { &found[most..] } else { &found[..] };
        covering(blamed.iter().map(|(_, span)| span.clone()))
    };
    Error::new(ErrorKind::WrongCount, message).at(span).advise(advice)
}

/// The error for a text that reads as two different lists of cards.
pub(super) fn two_readings(deck: &Deck, readings: [&Found; 2], span: TextSpan) -> Error {
    let [first, second] = readings.map(|found| write_cards(deck, found));
    Error::new(ErrorKind::Ambiguous, say!(reader_two_readings, first, second))
        .at(span)
        .advise(say!(reader_put_commas))
}

/// The cards in short notation, for a message.
fn write_cards(deck: &Deck, found: &Found) -> String {
    let cards: Vec<Card> = found.iter().map(|&(card, _)| card).collect();
    deck.write(&cards, Style::Short)
}
