//! Cards as text. This is the one place that says how a line of cards is written.
//!
//! A line is cards with a separator between them. Each card is its name and then its marks, as in
//! `5C,9D:down,XX:turned`. [`push_line`] writes every line; the public functions only choose its
//! arguments.

use std::fmt::Write;

use super::{
    Card, Deck, Faces, Language, Orientation, Placed,
    deck::in_language,
    language::CardWords,
    playing::{self, FIRST_JOKER, SECOND_JOKER},
};
use crate::{
    advice::SettingsPhrase,
    chars::{in_quotes, needs_quotes},
    phrase::say,
};

/// What stands between cards, unless the user asks for something else.
pub const SEPARATOR: &str = ",";
/// The name of a face-down card whose face isn't known.
pub(crate) const BACK: &str = "XX";
/// The mark after the name of a face-down card.
pub(crate) const DOWN: &str = ":down";
/// The mark after the name of a card that is turned sideways.
pub(crate) const TURNED: &str = ":turned";

/// How playing cards are written. Every style reads back as the same cards.
///
/// Numbered and named cards have only one form.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// `TD`
    #[default]
    Short,
    /// `10D`
    Ten,
    /// `10♦`
    Symbols,
    /// `ten of diamonds`
    Words,
    /// `🃊`
    Glyphs,
    /// `10 ♦`
    Spaced,
}

impl Deck {
    /// The cards with commas between them; names are quoted as in CSV where they need it.
    ///
    /// A card that this deck doesn't have is written `?`.
    ///
    /// ```
    /// use cheney::{Deck, Style};
    ///
    /// let deck = Deck::standard();
    /// let cards = deck.read("Td as")?;
    /// assert_eq!(deck.write(&cards, Style::Symbols), "10♦,A♠");
    /// # Ok::<(), cheney::Error>(())
    /// ```
    pub fn write(&self, cards: &[Card], style: Style) -> String {
        let mut text = String::with_capacity(4 * cards.len());
        push_line(self, cards, style, SEPARATOR, &mut text);
        text
    }

    /// One card's name, never quoted; `?` if this deck doesn't have the card.
    pub fn name(&self, card: Card, style: Style) -> String {
        let mut text = String::new();
        self.push_name(card, style, &mut text);
        text
    }

    /// A card in the middle of a sentence: "the ten of hearts", "card 17", "Mars".
    pub(crate) fn mention(&self, card: Card) -> SettingsPhrase {
        // The name is in the sentence's language, whatever language the cards are typed in.
        let name = in_language(self.clone(), Language::spoken()).name(card, Style::Words);
        match self.faces {
            Faces::Playing => {
                let card = self.in_whole_pack(card);
                let rank = match card {
                    FIRST_JOKER => 0,
                    SECOND_JOKER => 14,
                    _ => playing::rank(card) + 1,
                };
                say!(cards_mention_playing, name, rank)
            }
            Faces::Numbered { .. } => say!(cards_mention_numbered, number = name),
            Faces::Named(_) => SettingsPhrase::verbatim(name),
        }
    }

    /// Appends one card's name, without quotes or marks, or `?` if this deck doesn't have the card.
    #[inline]
    fn push_name(&self, card: Card, style: Style, text: &mut String) {
        if card.0 >= self.size() {
            text.push('?');
            return;
        }
        match &self.faces {
            Faces::Playing => {
                push_playing_card(self.in_whole_pack(card), style, self.language.words(), text);
            }
            Faces::Numbered { first } => {
                // Writing to a string can't fail.
                let _ = write!(text, "{}", card.0 + first);
            }
            Faces::Named(names) => text.push_str(names.name(card)),
        }
    }
}

/// As [`Deck::write`], for cards that lie in any way.
pub fn write_placed(deck: &Deck, cards: &[Placed], style: Style) -> String {
    write_separated(deck, cards, style, SEPARATOR)
}

/// As [`write_placed`], with any text between the cards.
pub fn write_separated(deck: &Deck, cards: &[Placed], style: Style, separator: &str) -> String {
    let mut text = String::new();
    push_line(deck, cards, style, separator, &mut text);
    text
}

/// A card's name, never quoted, with its marks: `9D`, `9D:down:turned` or `XX`.
pub fn placed_name(deck: &Deck, card: Placed, style: Style) -> String {
    marked(card, |face| deck.name(face, style))
}

/// A card with its marks, where the function `name` gives the name of a face. It lets a caller
/// write names in its own way, as a game's log does for spreadsheets.
pub(crate) fn marked(card: Placed, name: impl Fn(Card) -> String) -> String {
    let mut text = String::new();
    push_card(card, |face, text| text.push_str(&name(face)), &mut text);
    text
}

/// Short labels for the cards of a circle in a lesson. If they are of one suit, these are just
/// their ranks, as the corner of a card prints them.
pub fn corner_names(deck: &Deck, cards: &[Card], style: Style) -> Vec<String> {
    if are_of_one_suit(deck, cards) {
        let words = deck.language.words();
        let ranks = cards.iter().map(|&card| playing::rank(deck.in_whole_pack(card)));
        return ranks.map(|rank| words.corner(rank).to_owned()).collect();
    }
    // Names in words are too long to stand round a circle.
    let style = if style == Style::Words { Style::Symbols } else { style };
    cards.iter().map(|&card| deck.name(card, style)).collect()
}

/// Whether these are playing cards of a single suit. A joker has no suit.
fn are_of_one_suit(deck: &Deck, cards: &[Card]) -> bool {
    let suit = |card: Card| playing::suit(deck.in_whole_pack(card));
    deck.is_playing_cards()
        && cards.iter().all(|&card| suit(card) < 4 && suit(card) == suit(cards[0]))
}

/// Appends the cards, with the separator between them.
///
/// This is inlined so that [`Deck::write`], whose separator is fixed and whose cards have no marks,
/// pays for neither.
#[inline]
fn push_line(
    deck: &Deck,
    cards: &[impl Copy + Into<Placed>],
    style: Style,
    separator: &str,
    text: &mut String,
) {
    let push_name = |face, text: &mut String| push_quoted_name(deck, face, style, separator, text);
    for (position, &card) in cards.iter().enumerate() {
        if position > 0 {
            text.push_str(separator);
        }
        push_card(card.into(), push_name, text);
    }
}

/// Appends a card's name and then its marks. `push_name` appends the name of a face.
#[inline]
fn push_card(card: Placed, push_name: impl Fn(Card, &mut String), text: &mut String) {
    match card.face {
        Some(face) => push_name(face, text),
        None => text.push_str(BACK),
    }
    push_marks(card.face.is_some(), card.orientation, text);
}

/// Appends the marks that say how a card lies. `has_face` is false for a card that is written as
/// [`BACK`].
#[inline]
pub(super) fn push_marks(has_face: bool, orientation: Orientation, text: &mut String) {
    // The name of a back already says that the card is face down.
    if orientation.down && has_face {
        text.push_str(DOWN);
    }
    if orientation.turned {
        text.push_str(TURNED);
    }
}

/// Appends a card's name, in quotes if it would otherwise not read back as one card.
#[inline]
fn push_quoted_name(deck: &Deck, card: Card, style: Style, separator: &str, text: &mut String) {
    let start = text.len();
    deck.push_name(card, style, text);
    if !matches!(deck.faces, Faces::Named(_)) {
        return;
    }
    let name = &text[start..];
    // In a line without commas, only quotes keep the words of a name together.
    let would_split = !separator.contains(',') && name.contains(' ');
    if would_split || needs_quotes(name) {
        let name = text.split_off(start);
        text.push_str(&in_quotes(&name));
    }
}

/// Appends the name of a card of the whole pack.
#[inline]
fn push_playing_card(card: Card, style: Style, words: &CardWords, text: &mut String) {
    let rank = playing::rank(card);
    let suit = playing::suit(card);
    match (style, card) {
        (Style::Glyphs, _) => text.push(playing::glyph(card)),
        (Style::Words, FIRST_JOKER) => text.push_str(words.jokers[0]),
        (Style::Words, SECOND_JOKER) => text.push_str(words.jokers[1]),
        (_, FIRST_JOKER) => text.push_str("JK1"),
        (_, SECOND_JOKER) => text.push_str("JK2"),
        (Style::Short, _) => {
            text.push(char::from(playing::RANK_LETTERS[rank]));
            text.push(char::from(playing::SUIT_LETTERS[suit]));
        }
        (Style::Ten, _) => {
            text.push_str(playing::RANKS[rank]);
            text.push(char::from(playing::SUIT_LETTERS[suit]));
        }
        (Style::Symbols | Style::Spaced, _) => {
            text.push_str(words.corner(rank));
            if style == Style::Spaced {
                text.push(' ');
            }
            text.push(playing::SUIT_SYMBOLS[suit]);
        }
        (Style::Words, _) => match words.of {
            Some(of) => text.extend([words.rank(rank), " ", of, " ", words.suit(suit)]),
            None => text.extend([words.suit(suit), " ", words.rank(rank)]),
        },
    }
}
