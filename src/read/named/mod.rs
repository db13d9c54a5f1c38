//! Cards with names of their own, which may hold spaces and punctuation.
//!
//! A line is cut into cells at its commas and other delimiters. Usually each cell is one name, and
//! that is the reading. Otherwise `split` cuts the cells into words, and `readings` finds the ways
//! to group those into names.
//!
//! Take a deck with the names `Red`, `Dwarf`, `Red Dwarf` and `Mars`. The line `Red Dwarf Mars` is
//! two cards or three, and the number of cards that is expected decides. If either would do, the
//! line is refused.
//!
//! `names.longest` is the most words that any one name has, which bounds every search here.

mod readings;
mod split;

use std::slice::from_ref;

use self::{
    readings::Readings,
    split::{NameWord, filled_cells, find_card, span_of, words_of_cells},
};
use crate::{
    cards::{Card, Deck, names::Names},
    chars::is_wrapping,
    error::{Error, ErrorKind},
    phrase::say,
    read::{
        expect::Expect,
        found::{Found, ScanFailure, two_readings},
        span::{TextSpan, trim},
    },
    text::quoted,
};

/// Text that may not be cards is searched for names only this far, since each search is slow.
const MOST_WORDS_SEARCHED: usize = 100;

/// The cards that these spans name. It fails if they are no list of names, or if two readings both
/// have a number of cards that `expect` allows.
pub(super) fn scan(
    deck: &Deck,
    names: &Names,
    text: &str,
    spans: &[TextSpan],
    expect: Expect,
) -> Result<Found, ScanFailure> {
    let cells = filled_cells(names, text, spans);
    // A lone cell may be a list with spaces between its names, even if it is a name as a whole.
    let may_be_spaced_list = cells.len() == 1 && !expect.allows(1);
    if !may_be_spaced_list && let Some(found) = one_card_a_cell(names, text, &cells) {
        return Ok(found);
    }

    let words = words_of_cells(names, text, &cells);
    // Someone who put delimiters between names meant a cell that is a name as one card.
    let keeps_cells_whole = cells.len() > 1;
    let readings = Readings::new(names, text, &words, keeps_cells_whole);
    let complete = readings.complete();
    let mut fitting = complete.iter().filter(|reading| expect.allows(reading.card_count));
    match (fitting.next(), fitting.next()) {
        (Some(only), None) => Ok(readings.cards(only)),
        (Some(first), Some(second)) => {
            // A table's cells may be read from right to left, so the last word may not end last.
            let end = words[words.len() - 1].span.end.max(words[0].span.end);
            let both = [&readings.cards(first), &readings.cards(second)];
            Err(two_readings(deck, both, words[0].span.start..end).into())
        }
        // Any reading will do for the scanner to report the wrong number of cards.
        (None, _) => complete.first().map(|any| readings.cards(any)).ok_or(ScanFailure::NotAName),
    }
}

/// The cards of these cells, if each cell is a name.
fn one_card_a_cell(names: &Names, text: &str, cells: &[TextSpan]) -> Option<Found> {
    cells.iter().map(|cell| Some((find_card(names, &text[cell.clone()])?, cell.clone()))).collect()
}

/// The error for a text in which [`scan`] found no list of names. It points at the word where every
/// reading stops. It is kept out of the scan because looking for a similar name is slow.
pub(super) fn not_a_name(names: &Names, text: &str, spans: &[TextSpan]) -> Error {
    let cells = filled_cells(names, text, spans);
    let words = words_of_cells(names, text, &cells);
    let keeps_cells_whole = cells.len() > 1;
    let words_read = Readings::new(names, text, &words, keeps_cells_whole).most_words_read();
    let unread = &words[words_read..];
    let (span, advice) = match find_typo(names, text, unread) {
        Some((span, name)) => (span, say!(reader_did_you_mean, name = quoted(name))),
        None => (unread[0].span.clone(), say!(reader_write_names_in_full)),
    };
    let message = say!(reader_not_in_deck, word = quoted(&text[span.clone()]));
    Error::new(ErrorKind::UnknownCard, message).at(span).advise(advice)
}

/// The longest run at the start of these words that is nearly a name, and that name.
fn find_typo<'a>(names: &'a Names, text: &str, words: &[NameWord]) -> Option<(TextSpan, &'a str)> {
    let in_first_cell = words.iter().take_while(|word| word.cell == words[0].cell);
    let longest = in_first_cell.take(names.longest).count();
    for length in (1..=longest).rev() {
        let span = trim(text, span_of(&words[..length]), is_wrapping);
        if let Some(name) = names.nearest(&text[span.clone()]) {
            return Some((span, name));
        }
    }
    None
}

/// The cards that are named in text that may hold other words too, such as a comment. From left to
/// right, it takes the longest name at each word.
pub(super) fn find_among_words(names: &Names, text: &str, span: TextSpan) -> Found {
    let words = first_words(names, text, span);
    let mut found = Found::new();
    let mut rest = &words[..];
    while !rest.is_empty() {
        match longest_name(names, text, rest) {
            Some((card, length)) => {
                found.push((card, span_of(&rest[..length])));
                rest = &rest[length..];
            }
            None => rest = &rest[1..],
        }
    }
    found
}

/// How many of a line's words are in names or in typos for them, and how many words it has. The two
/// counts help to tell a bad hand from a title.
pub(super) fn count_name_like(names: &Names, text: &str) -> (usize, usize) {
    let words = first_words(names, text, 0..text.len());
    let mut name_like = 0;
    let mut rest = &words[..];
    while !rest.is_empty() {
        let length = match longest_name(names, text, rest) {
            Some((_, length)) => length,
            None => longest_typo(names, text, rest),
        };
        name_like += length;
        rest = &rest[length.max(1)..];
    }
    (name_like, words.len())
}

/// As many of a span's words as are worth searching.
fn first_words(names: &Names, text: &str, span: TextSpan) -> Vec<NameWord> {
    let cells = filled_cells(names, text, from_ref(&span));
    let mut words = words_of_cells(names, text, &cells);
    words.truncate(MOST_WORDS_SEARCHED);
    words
}

/// The card with the longest name that these words start with, and how many words the name has.
fn longest_name(names: &Names, text: &str, words: &[NameWord]) -> Option<(Card, usize)> {
    for length in (1..=names.longest.min(words.len())).rev() {
        if let Some(card) = find_card(names, &text[span_of(&words[..length])]) {
            return Some((card, length));
        }
    }
    None
}

/// The most words at the start of these that are nearly a name, or 0 if none are.
fn longest_typo(names: &Names, text: &str, words: &[NameWord]) -> usize {
    let is_typo = |&length: &usize| names.nearest(&text[span_of(&words[..length])]).is_some();
    (1..=names.longest.min(words.len())).rfind(is_typo).unwrap_or(0)
}
