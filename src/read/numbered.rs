//! Numbered cards. Throughout, `first` is the number of the deck's lowest card, which is 0 or 1.

use std::{borrow::Cow, collections::BTreeSet};

use super::{
    expect::Expect,
    found::{Found, ScanFailure},
    span::TextSpan,
    words::{WordSplitter, words_in},
};
use crate::{
    advice::{SettingName, Settings, SettingsPhrase},
    cards::{Card, Deck},
    chars::{fold, folded},
    error::{Error, ErrorKind},
    phrase::say,
    text::quoted,
};

/// What may stand between the thousands of a number: a comma, a no-break space or a thin space.
const THOUSANDS_SEPARATORS: [&str; 4] = [",", "\u{A0}", "\u{2009}", "\u{202F}"];

/// Adds the cards of these spans to `found`. Every word must be one.
pub(super) fn scan(
    deck: &Deck,
    first: u64,
    text: &str,
    spans: &[TextSpan],
    found: &mut Found,
) -> Result<(), ScanFailure> {
    for span in spans {
        let earlier_cards = found.len();
        for word in WordSplitter::new(text, span.clone()) {
            match card(deck, first, &text[word.span.clone()]) {
                Some(card) => found.push((card, word.span)),
                None => return Err(ScanFailure::NotANumber(word.span)),
            }
        }
        if let Some(span) = find_grouped_number(deck, first, text, &found[earlier_cards..]) {
            let message = say!(reader_one_card_or_two, text = quoted(&text[span.clone()]));
            let error = Error::new(ErrorKind::Ambiguous, message).at(span);
            return Err(error.advise(say!(reader_no_thousands_separator)).into());
        }
    }
    Ok(())
}

/// Finds two cards that may be one number with its thousands grouped, as in `1,200; 7; 31`.
///
/// That is possible only if something else stands between some of the cards, and every bare
/// separator in the line could be inside a card of this deck. So `1,200,7,31` is four cards.
fn find_grouped_number(
    deck: &Deck,
    first: u64,
    text: &str,
    found: &[(Card, TextSpan)],
) -> Option<TextSpan> {
    if deck.size() < 1000 {
        return None;
    }
    let mut first_grouped = None;
    let mut has_other_gap = false;
    for pair in found.windows(2) {
        let left = &pair[0].1;
        let right = &pair[1].1;
        if !THOUSANDS_SEPARATORS.contains(&&text[left.end..right.start]) {
            has_other_gap = true;
            continue;
        }
        if left.len() > 3 || right.len() != 3 {
            return None;
        }
        let joined = [&text[left.clone()], &text[right.clone()]].concat();
        // The two together must be a card of this deck.
        card(deck, first, &joined)?;
        first_grouped.get_or_insert(left.start..right.end);
    }
    if has_other_gap { first_grouped } else { None }
}

/// The card of this deck whose number a word is.
pub(super) fn card(deck: &Deck, first: u64, word: &str) -> Option<Card> {
    deck.card(number(word)?.checked_sub(first)?)
}

/// The whole number that a word is.
pub(super) fn number(word: &str) -> Option<u64> {
    digits(word)?.parse().ok()
}

/// A word's digits, if it is a whole number of any size.
///
/// A spreadsheet may have written 17 as `17.0` or `1.70E+01`, and those are read. But `1.7E+05`
/// doesn't give all its digits and may have been rounded, so it is no number here.
fn digits(word: &str) -> Option<Cow<'_, str>> {
    if is_digits(word) {
        return Some(word.into());
    }
    let word = folded(word);
    let (mantissa, exponent) = word.split_once("e+").unwrap_or((&word, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    if whole.is_empty() || mantissa.ends_with('.') {
        return None;
    }
    // The exponent moves the point past some of the fraction, and only zeros may be left after it.
    let (moved, remainder) = fraction.split_at_checked(exponent.parse().ok()?)?;
    let is_whole = remainder.bytes().all(|byte| byte == b'0');
    // In `1.000` the point may stand between thousands.
    let may_be_grouped = remainder.len() == 3 && !word.contains('e');
    let digits = format!("{whole}{moved}");
    if is_whole && !may_be_grouped && is_digits(&digits) { Some(digits.into()) } else { None }
}

#[inline]
fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The number of the deck's highest card.
fn last_number(deck: &Deck, first: u64) -> u64 {
    deck.size() - 1 + first
}

/// The error for a word that is not the number of a card.
pub(super) fn not_a_card(deck: &Deck, first: u64, word: &str) -> Error {
    let error = if digits(word).is_some() {
        Error::new(ErrorKind::OutsideDeck, say!(reader_not_in_deck, word = quoted(word)))
    } else {
        Error::new(ErrorKind::UnknownCard, say!(reader_not_a_card, word = quoted(word)))
    };
    error.advise(say!(reader_numbering, first, last = last_number(deck, first)))
}

/// For a number just off one end of the deck: the advice to number the cards from 0 and not from 1,
/// or the other way round.
pub(super) fn suggest_numbering(deck: &Deck, first: u64, word: &str) -> Option<SettingsPhrase> {
    let only_in_other_numbering = if first == 1 { 0 } else { last_number(deck, first) + 1 };
    if number(word) != Some(only_in_other_numbering) {
        return None;
    }
    let other_first = 1 - first;
    let setting = SettingName::NumberedFrom.is(other_first);
    Some(say!(reader_other_numbering, setting, first = other_first))
}

/// For a text that was read as playing cards: the setting under which it reads as numbered cards,
/// if it is the right count of different numbers.
pub(super) fn suggest_deck(text: &str, spans: &[TextSpan], expect: Expect) -> Option<Settings> {
    let mut numbers = BTreeSet::new();
    for word in words_in(text, spans) {
        let is_new = numbers.insert(number(&text[word.span])?);
        if !is_new {
            return None;
        }
    }
    if !expect.allows(numbers.len()) {
        return None;
    }
    let lowest = *numbers.first()?;
    let highest = *numbers.last()?;
    // A deck is numbered from 1, unless the line has a 0.
    let first = lowest.min(1);
    let cards_needed = (highest - first).saturating_add(1);
    // The default deck is large enough, so only its numbering need be set.
    if cards_needed <= 52 {
        return Some(SettingName::NumberedFrom.is(first));
    }
    // The line doesn't say how large its deck is.
    Some(Settings(vec![(SettingName::Deck, None)]))
}

/// How many of these words are numbers or typos for them, which is to say at least half digits.
pub(super) fn count_number_like(words: &[&str]) -> usize {
    words.iter().filter(|word| is_half_digits(word)).count()
}

/// Whether at least half of a word's characters are digits, as in the typo `1O`.
fn is_half_digits(word: &str) -> bool {
    let digit_count = word.chars().filter(|&c| fold(c).is_ascii_digit()).count();
    2 * digit_count >= word.chars().count()
}
