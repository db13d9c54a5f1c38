//! Numbered cards.

use super::{Found, Span, playing, words};
use crate::{
    cards::{Card, Deck},
    error::{Error, ErrorKind, Result},
    text::quoted,
};

pub(super) fn scan(deck: &Deck, first: u64, text: &str, spans: &[Span]) -> Result<Found> {
    let words = spans.iter().flat_map(|span| words::split(text, span.clone()));
    words.map(|word| Ok((card(deck, first, text, word.span.clone())?, word.span))).collect()
}

/// A word's digits, if it is a whole number. A spreadsheet may have written 17 as `17.0` or
/// `1.70E+01`; but `1.7E+05` may have been rounded, so it is no number here.
pub(super) fn digits(word: &str) -> Option<String> {
    let word = words::folded(word);
    let (number, exponent) = word.split_once("e+").unwrap_or((&word, "0"));
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let (moved, zeros) = fraction.split_at_checked(exponent.parse().ok()?)?;
    // In `1.000` the point may stand between thousands.
    let is_exact =
        zeros.bytes().all(|byte| byte == b'0') && (zeros.len() != 3 || word.contains('e'));
    let digits = format!("{whole}{moved}");
    let is_number = !whole.is_empty()
        && !number.ends_with('.')
        && digits.bytes().all(|byte| byte.is_ascii_digit());
    (is_exact && is_number).then_some(digits)
}

fn card(deck: &Deck, first: u64, text: &str, span: Span) -> Result<Card> {
    let word = &text[span.clone()];
    let digits = digits(word);
    let number = digits.as_ref().and_then(|digits| digits.parse::<u64>().ok());
    if let Some(card) = number.and_then(|number| deck.card(number.checked_sub(first)?)) {
        return Ok(card);
    }
    let error = match digits {
        Some(_) => {
            Error::new(ErrorKind::OutsideDeck, format!("{} is not in this deck", quoted(word)))
        }
        None => Error::new(ErrorKind::UnknownCard, format!("{} is not a card", quoted(word))),
    };
    let last = deck.size() - 1 + first;
    let error = error.at(span).advise(format!("the cards are numbered {first} to {last}"));
    Err(match (first, number) {
        (1, Some(0)) => error.advise("--numbered-from 0 starts them at 0"),
        (0, Some(number)) if number == last + 1 => {
            error.advise("--numbered-from 1 starts them at 1")
        }
        _ => error,
    })
}

/// How many of these words are numbers, slips for them, or playing cards.
pub(super) fn count_near(words: &[&str]) -> usize {
    let is_near = |word: &&&str| {
        2 * word.chars().filter(|&c| words::fold(c).is_ascii_digit()).count()
            >= word.chars().count()
    };
    words.iter().filter(is_near).count().max(playing::count_near(words))
}
