//! Reading cards as people write them. Nothing is guessed: text has one reading or is refused.

mod by_suit;
mod cells;
mod named;
mod numbered;
mod pieces;
mod playing;
mod words;

#[cfg(feature = "unstable")]
pub(crate) mod batch;
#[cfg(feature = "unstable")]
pub(crate) mod deck_file;
#[cfg(feature = "unstable")]
pub(crate) mod lines;
#[cfg(feature = "unstable")]
mod table;

use std::{collections::HashMap, ops::Range};

pub(crate) use self::words::is_invisible;
use crate::{
    cards::{Card, Cards, Deck, Faces, Hand, first_repeat},
    error::{Error, ErrorKind, Result},
    limits,
    text::plural,
    trick::Trick,
};

/// What may stand between a hand and its answer.
const ARROWS: [&str; 3] = ["->", "=>", "→"];

pub(crate) type Span = Range<usize>;

/// Cards, each with its place in the text.
pub(crate) type Found = Vec<(Card, Span)>;

/// What a piece of text should hold.
#[derive(Clone, Copy)]
pub(crate) struct Expect {
    /// The numbers of cards that are right; the same one twice if there is only one. `None` for any.
    pub(crate) counts: Option<[usize; 2]>,
    /// Whether the order matters, which rules out a hand written suit by suit.
    pub(crate) ordered: bool,
}

impl Expect {
    pub(crate) const ANY: Self = Self { counts: None, ordered: false };

    pub(crate) const fn hand(count: usize) -> Self {
        Self { counts: Some([count; 2]), ordered: false }
    }

    pub(crate) const fn row(count: usize) -> Self {
        Self { counts: Some([count; 2]), ordered: true }
    }

    fn allows(self, count: usize) -> bool {
        self.counts.is_none_or(|counts| counts.contains(&count))
    }
}

impl Deck {
    /// Reads any number of distinct cards from one line, in any notation.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::UnknownCard`], [`ErrorKind::OutsideDeck`], [`ErrorKind::RepeatedCard`] or
    /// [`ErrorKind::Ambiguous`], with the place in the text; [`ErrorKind::TooLarge`] for over 1 MiB.
    ///
    /// ```
    /// use cheney::{Deck, Style};
    ///
    /// let deck = Deck::standard();
    /// let cards = deck.read("the ace of spades, 10♦; h7")?;
    /// assert_eq!(deck.write(&cards, Style::Short), "AS,TD,7H");
    /// assert!(deck.read("Xc").is_err());
    /// # Ok::<(), cheney::Error>(())
    /// ```
    pub fn read(&self, text: &str) -> Result<Vec<Card>> {
        Ok(read_line(self, text, Expect::ANY)?.to_vec())
    }
}

impl Trick {
    /// Reads a hand from one line, keeping the order it was typed in.
    ///
    /// # Errors
    ///
    /// As for [`Deck::read`], and [`ErrorKind::WrongCount`].
    pub fn read_hand(&self, text: &str) -> Result<Hand> {
        read_line(self.deck(), text, Expect::hand(self.hand())).map(Hand)
    }

    /// Reads the shown cards from one line.
    ///
    /// # Errors
    ///
    /// As for [`Trick::read_hand`], and [`ErrorKind::Malformed`] for cards written suit by suit,
    /// which have no order.
    pub fn read_row(&self, text: &str) -> Result<Vec<Card>> {
        Ok(read_line(self.deck(), text, Expect::row(self.show()))?.to_vec())
    }
}

/// Whether the reader would take part of a bare name for punctuation.
pub(crate) fn needs_quotes(name: &str) -> bool {
    name.contains(|c| words::is_delimiter(c) || c == '"')
        || ARROWS.iter().any(|arrow| name.contains(arrow))
}

/// A name quoted as in CSV.
pub(crate) fn in_quotes(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

/// Several texts, such as a command's arguments, as one line. One that is a whole name stays one card.
pub fn join(deck: &Deck, parts: &[String], gap: &str) -> String {
    let part = |part: &String| match &deck.faces {
        Faces::Named(names)
            if (part.contains(' ') || needs_quotes(part)) && names.find(part).is_some() =>
        {
            in_quotes(part)
        }
        _ => part.clone(),
    };
    parts.iter().map(part).collect::<Vec<_>>().join(gap)
}

pub(crate) fn line_too_long() -> Error {
    Error::new(ErrorKind::TooLarge, "the line is longer than 1 MiB")
        .advise("put one hand on a line")
}

#[inline]
pub(crate) fn read_line(deck: &Deck, text: &str, expect: Expect) -> Result<Cards> {
    match read_plain(deck, text, expect) {
        Some(cards) => Ok(cards),
        None => read_spans(deck, text, std::slice::from_ref(&(0..text.len())), expect),
    }
}

/// The cards of a line that is right and written as the command writes it; else `None`.
#[inline]
pub(crate) fn read_plain(deck: &Deck, text: &str, expect: Expect) -> Option<Cards> {
    if !deck.is_playing_cards() {
        return None;
    }
    playing::scan_plain(text.as_bytes()).filter(|cards| expect.allows(cards.len()))
}

/// Reads the cards in these parts of a line, such as cells of a table, as one list.
pub(crate) fn read_spans(deck: &Deck, text: &str, spans: &[Span], expect: Expect) -> Result<Cards> {
    let found = read_found(deck, text, spans, expect)?;
    match expect.counts {
        Some(counts) if !expect.allows(found.len()) => Err(wrong_count(&found, spans, counts)),
        _ => Ok(found.iter().map(|&(card, _)| card).collect()),
    }
}

/// The same, but any number of distinct cards will do, and each comes with its place.
pub(crate) fn read_found(deck: &Deck, text: &str, spans: &[Span], expect: Expect) -> Result<Found> {
    if text.len() > limits::LINE_BYTES {
        return Err(line_too_long());
    }
    let found = match &deck.faces {
        Faces::Playing => playing::scan(deck, text, spans, expect),
        Faces::Numbered { first } => numbered::scan(deck, *first, text, spans),
        Faces::Named(names) => named::scan(deck, names, text, spans, expect),
    }?;
    match find_repeat(&found.iter().map(|&(card, _)| card).collect::<Cards>()) {
        Some((first, second)) => Err(repeated(deck, found[first].0)
            .at(found[second].1.clone())
            .at(found[first].1.clone())),
        None => Ok(found),
    }
}

pub(crate) fn repeated(deck: &Deck, card: Card) -> Error {
    Error::new(ErrorKind::RepeatedCard, format!("{} appears twice", deck.mention(card)))
        .advise("a deck has each card once, so replace one of them")
}

fn find_repeat(cards: &[Card]) -> Option<(usize, usize)> {
    if cards.len() <= limits::HAND {
        return first_repeat(cards);
    }
    let mut seen = HashMap::new();
    cards.iter().enumerate().find_map(|(second, card)| Some((seen.insert(card, second)?, second)))
}

fn wrong_count(found: &Found, spans: &[Span], [fewer, most]: [usize; 2]) -> Error {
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

fn two_readings(deck: &Deck, readings: [&Found; 2], span: Span) -> Error {
    let [first, second] = readings.map(|found| {
        deck.write(&found.iter().map(|&(card, _)| card).collect::<Vec<_>>(), crate::Style::Short)
    });
    Error::new(ErrorKind::Ambiguous, format!("this reads both as {first} and as {second}"))
        .at(span)
        .advise("put commas between the cards")
}

/// Whether text that isn't a hand might be one gone wrong, rather than a title: it is half
/// cards and near-cards, or has as many as the `count` that a line should.
#[cfg(feature = "unstable")]
pub(crate) fn resembles_cards(deck: &Deck, text: &str, count: usize) -> bool {
    let words: Vec<&str> = words::split(text, 0..text.len()).map(|w| &text[w.span]).collect();
    let (near, all) = match &deck.faces {
        _ if words.iter().all(|&word| word == "?") => return true,
        Faces::Playing => (playing::count_near(&words), words.len()),
        Faces::Numbered { .. } => (numbered::count_near(&words), words.len()),
        Faces::Named(names) => named::count_near(names, text),
    };
    2 * near >= all || near >= count.max(3)
}
