//! Reading the cards of a signals routine from its file. The deck is whatever cards the file lists.
//!
//! A circle is a line of playing cards (`"AC 2C 3C"`), or an array of names or of numbers. The
//! first circle decides which kind the file has.

use std::ops::Range;

use crate::{
    advice::SettingsPhrase,
    cards::{Card, Deck, names::Names},
    error::{Error, ErrorKind, Result},
    limits,
    phrase::{Grouped, say},
    read::{Expect, marks::has_mark, read_line},
    rules::toml::{Value, error_at, whole_number},
    text::quoted,
};

/// One entry of a file's `outsiders`.
pub(super) struct OutsiderEntry<'a> {
    /// The card as it is written, and the span of that text.
    pub(super) name: &'a str,
    pub(super) name_span: Range<usize>,
    pub(super) pattern: &'a Value<'a>,
}

/// The deck of a routine, and how its cards are grouped.
pub(super) struct ListedCards {
    pub(super) deck: Deck,
    pub(super) circles: Vec<Vec<Card>>,
    /// A card for each [`OutsiderEntry`], in the same order.
    pub(super) outsiders: Vec<Card>,
}

/// Reads the cards of a file's `circles` and `outsiders`.
pub(super) fn read_cards(
    circles: &Value<'_>,
    outsiders: &[OutsiderEntry<'_>],
) -> Result<ListedCards> {
    let circles = non_empty_array(circles, || say!(signals_file_no_circles))?;
    if circles[0].get_ref().is_str() {
        read_playing_cards(circles, outsiders)
    } else {
        read_named_cards(circles, outsiders)
    }
}

/// The items of an array. Any other value, or an empty array, is an error with this message.
pub(super) fn non_empty_array<'a>(
    value: &'a Value<'a>,
    message: impl FnOnce() -> SettingsPhrase,
) -> Result<&'a [Value<'a>]> {
    match value.get_ref().as_array() {
        Some(items) if !items.is_empty() => Ok(items),
        _ => Err(error_at(value.span(), message())),
    }
}

/// The error for a value that isn't of the same kind as the first circle's cards.
fn mixed_kinds(value: &Value<'_>) -> Error {
    error_at(value.span(), say!(signals_file_mixed_cards))
}

/// Reads circles that are lines of playing cards. The deck is the short pack of just the cards that
/// are listed.
fn read_playing_cards(
    circle_values: &[Value<'_>],
    outsider_entries: &[OutsiderEntry<'_>],
) -> Result<ListedCards> {
    let mut pack = 0;
    let mut circles = Vec::new();
    for value in circle_values {
        let text = value.get_ref().as_str().ok_or_else(|| mixed_kinds(value))?;
        circles.push(add_playing_cards(&mut pack, text, value.span(), None)?);
    }
    let mut outsiders = Vec::new();
    for entry in outsider_entries {
        let one_card = Some(1);
        let span = entry.name_span.clone();
        outsiders.extend(add_playing_cards(&mut pack, entry.name, span, one_card)?);
    }
    // So far the cards have their numbers in the whole pack. The deck numbers only its own cards.
    let deck = Deck::of_pack(pack)?;
    let renumber = |cards: Vec<Card>| -> Vec<Card> {
        cards.into_iter().filter_map(|card| deck.own(card)).collect()
    };
    let circles = circles.into_iter().map(renumber).collect();
    let outsiders = renumber(outsiders);
    Ok(ListedCards { deck, circles, outsiders })
}

/// Reads a line of playing cards, which must have `count` of them if that is given. Adds the cards
/// to `pack`, which has a bit for each card of the whole pack that the file has listed so far.
fn add_playing_cards(
    pack: &mut u64,
    text: &str,
    span: Range<usize>,
    count: Option<usize>,
) -> Result<Vec<Card>> {
    let whole_pack = Deck::standard().whole_pack();
    // The cards are read as a row, which keeps their order. `counts` is replaced, so the 0 is
    // unused.
    let expect = Expect { counts: count.map(|count| [count; 2]), ..Expect::row(0) };
    let cards = read_line(&whole_pack, text, expect).map_err(|error| {
        let error = error.of_kind(ErrorKind::InvalidRoutine).placed(span.clone());
        error.advise_instead(say!(signals_file_how_to_write_cards))
    })?;
    if cards.is_empty() {
        return Err(error_at(span, say!(signals_file_empty_circle)));
    }
    if let Some(&repeat) = cards.iter().find(|card| *pack >> card.0 & 1 == 1) {
        let card = whole_pack.mention(repeat);
        return Err(error_at(span, say!(signals_file_repeated_card, card)));
    }
    for card in &cards {
        *pack |= 1 << card.0;
    }
    Ok(cards.to_vec())
}

/// Reads circles of names or of numbers. A number is just a name that is written in digits.
fn read_named_cards(
    circle_values: &[Value<'_>],
    outsider_entries: &[OutsiderEntry<'_>],
) -> Result<ListedCards> {
    let bad_circle = || say!(signals_file_bad_circle);
    let first_card = &non_empty_array(&circle_values[0], bad_circle)?[0];
    let is_numbered = first_card.get_ref().is_integer();

    let mut names = Names::default();
    let mut circles = Vec::new();
    for value in circle_values {
        if value.get_ref().is_str() {
            return Err(mixed_kinds(value));
        }
        let mut circle = Vec::new();
        for item in non_empty_array(value, bad_circle)? {
            let name = if is_numbered {
                whole_number(item).map(|number| number.to_string())
            } else {
                item.get_ref().as_str().map(String::from)
            };
            let name = name.ok_or_else(|| mixed_kinds(item))?;
            circle.push(add_name(&mut names, &name, item.span())?);
        }
        circles.push(circle);
    }
    let mut outsiders = Vec::new();
    for entry in outsider_entries {
        outsiders.push(add_name(&mut names, entry.name, entry.name_span.clone())?);
    }
    Ok(ListedCards { deck: Deck::of_names(names)?, circles, outsiders })
}

/// Adds a name to the deck's names, and returns the card that now has that name. A name is refused
/// if it would be read as a card with a mark for face down or turned.
fn add_name(names: &mut Names, name: &str, span: Range<usize>) -> Result<Card> {
    if names.len() == limits::SIGNAL_CARDS {
        let message = say!(signals_file_too_many_cards, most = Grouped(limits::SIGNAL_CARDS));
        return Err(Error::new(ErrorKind::TooLarge, message).at(span));
    }
    if has_mark(name) {
        let message = say!(signals_file_name_like_orientation, name = quoted(name));
        return Err(error_at(span, message).advise(say!(signals_file_how_to_name)));
    }
    names.push(name).map_err(|error| error.of_kind(ErrorKind::InvalidRoutine).placed(span))?;
    Ok(Card(names.len() as u64 - 1))
}
