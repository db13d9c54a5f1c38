//! Numbered cards.

use std::{borrow::Cow, collections::BTreeSet};

use super::{
    found::{Expect, Found, Miss},
    words::{Span, Words},
};
use crate::{
    advice::{Key, Settings},
    cards::{Card, Deck},
    chars::{fold, folded},
    error::{Error, ErrorKind},
    phrase::english,
    text::quoted,
};

pub(super) fn scan(
    deck: &Deck,
    first: u64,
    text: &str,
    spans: &[Span],
    found: &mut Found,
) -> Result<(), Miss> {
    for span in spans {
        let start = found.len();
        for word in Words::new(text, span.clone()) {
            match card(deck, first, &text[word.span.clone()]) {
                Some(card) => found.push((card, word.span)),
                None => return Err(Miss::NotANumber(word.span)),
            }
        }
        if let Some(span) = thousands(deck, first, text, &found[start..]) {
            let message = format!("{} could be one card or two", quoted(&text[span.clone()]));
            let error = Error::new(ErrorKind::Ambiguous, message).at(span);
            return Err(error.advise("write each number with nothing between its digits").into());
        }
    }
    Ok(())
}

/// The first `1,200` in a line like `1,200; 7; 31`, where every bare comma or no-break space could
/// stand between the thousands of a card, and something else stands between cards.
fn thousands(deck: &Deck, first: u64, text: &str, found: &[(Card, Span)]) -> Option<Span> {
    let (mut grouped, mut has_other_gap) = (None, false);
    for pair in found.windows(2).take_while(|_| deck.size() >= 1000) {
        let (left, right) = (pair[0].1.clone(), pair[1].1.clone());
        if !matches!(&text[left.end..right.start], "," | "\u{A0}" | "\u{2009}" | "\u{202F}") {
            has_other_gap = true;
            continue;
        }
        let whole = left.start..right.end;
        (left.len() <= 3 && right.len() == 3).then_some(())?;
        card(deck, first, &[&text[left], &text[right]].concat())?;
        grouped.get_or_insert(whole);
    }
    grouped.filter(|_| has_other_gap)
}

pub(super) fn card(deck: &Deck, first: u64, word: &str) -> Option<Card> {
    deck.card(number(word)?.checked_sub(first)?)
}

pub(super) fn number(word: &str) -> Option<u64> {
    digits(word)?.parse().ok()
}

/// A word's digits, if it is a whole number. A spreadsheet may have written 17 as `17.0` or
/// `1.70E+01`; but `1.7E+05` may have been rounded, so it is no number here.
fn digits(word: &str) -> Option<Cow<'_, str>> {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    if is_digits(word) {
        return Some(word.into());
    }
    let word = folded(word);
    let (number, exponent) = word.split_once("e+").unwrap_or((&word, "0"));
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let (moved, zeros) = fraction.split_at_checked(exponent.parse().ok()?)?;
    // In `1.000` the point may stand between thousands.
    let is_exact =
        zeros.bytes().all(|byte| byte == b'0') && (zeros.len() != 3 || word.contains('e'));
    let digits = format!("{whole}{moved}");
    let is_number = !whole.is_empty() && !number.ends_with('.') && is_digits(&digits);
    (is_exact && is_number).then_some(digits.into())
}

pub(super) fn not_a_card(deck: &Deck, first: u64, word: &str) -> Error {
    let error = match digits(word) {
        Some(_) => {
            Error::new(ErrorKind::OutsideDeck, format!("{} is not in this deck", quoted(word)))
        }
        None => Error::new(ErrorKind::UnknownCard, format!("{} is not a card", quoted(word))),
    };
    let (last, other) = (deck.size() - 1 + first, 1 - first);
    let error = error.advise(format!("the cards are numbered {first} to {last}"));
    match number(word) == Some(if first == 1 { 0 } else { last + 1 }) {
        true => error.advise(english!("{} starts them at {other}", Key::NumberedFrom.is(other))),
        false => error,
    }
}

/// For a text that was read as playing cards: the setting under which it reads as numbered cards,
/// if it is the right count of different numbers.
pub(super) fn suggest_deck(text: &str, spans: &[Span], expect: Expect) -> Option<Settings> {
    let words = spans.iter().flat_map(|span| Words::new(text, span.clone()));
    let numbers = words.map(|word| number(&text[word.span])).collect::<Option<Vec<u64>>>()?;
    let different = BTreeSet::from_iter(&numbers);
    if different.len() < numbers.len() || !expect.allows(numbers.len()) {
        return None;
    }
    let first = (**different.first()?).min(1);
    let cards_needed = (**different.last()? - first).saturating_add(1);
    if cards_needed <= 52 {
        return Some(Key::NumberedFrom.is(first));
    }
    // The line doesn't say how large its deck is.
    Some(Settings(vec![(Key::Deck, None)]))
}

/// How many of these words are numbers, or slips for them.
pub(super) fn count_near(words: &[&str]) -> usize {
    let is_near = |word: &&&str| {
        2 * word.chars().filter(|&c| fold(c).is_ascii_digit()).count() >= word.chars().count()
    };
    words.iter().filter(is_near).count()
}
