//! Cards as text.

use std::fmt::Write;

use super::{
    Card, Deck, Faces, Language, Placed,
    language::Words,
    playing::{self, FIRST_JOKER, SECOND_JOKER},
};
use crate::chars::{in_quotes, needs_quotes};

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
        push_cards(self, cards, style, &mut text);
        text
    }

    /// One card's name, never quoted; `?` if this deck doesn't have the card.
    pub fn name(&self, card: Card, style: Style) -> String {
        let mut text = String::new();
        self.push_name(card, style, &mut text);
        text
    }

    /// A card in the middle of a sentence: "the ten of hearts", "card 17", "Mars".
    pub(crate) fn mention(&self, card: Card) -> String {
        let name =
            super::deck::in_language(self.clone(), Language::ENGLISH).name(card, Style::Words);
        match self.faces {
            Faces::Playing => format!("the {name}"),
            Faces::Numbered { .. } => format!("card {name}"),
            Faces::Named(_) => name,
        }
    }

    #[inline]
    fn push_name(&self, card: Card, style: Style, text: &mut String) {
        match &self.faces {
            _ if card.0 >= self.size() => text.push('?'),
            Faces::Playing => {
                push_playing(self.in_whole_pack(card), style, self.language.words(), text)
            }
            Faces::Numbered { first } => drop(write!(text, "{}", card.0 + first)),
            Faces::Named(names) => text.push_str(names.name(card)),
        }
    }
}

/// What stands for a face-down card whose face isn't known, and the marks after a card.
pub(crate) const BACK: &str = "XX";
pub(crate) const DOWN: &str = ":down";
pub(crate) const TURNED: &str = ":turned";

/// A card as `name` writes it, with how it lies.
pub fn marked(card: Placed, name: impl Fn(Card) -> String) -> String {
    let mut text = card.face.map_or(BACK.into(), name);
    text.extend((card.orientation.down && card.face.is_some()).then_some(DOWN));
    text.extend(card.orientation.turned.then_some(TURNED));
    text
}

/// A card's name, never quoted, with how it lies: `9D`, `9D:down:turned` or `XX`.
pub fn placed_name(deck: &Deck, card: Placed, style: Style) -> String {
    marked(card, |card| deck.name(card, style))
}

/// Names for the cards of a circle: just their ranks, if they are of one suit.
pub fn corner_names(deck: &Deck, cards: &[Card], style: Style) -> Vec<String> {
    let suit = |card: &Card| playing::suit(deck.in_whole_pack(*card));
    let is_one_suit = deck.is_playing_cards()
        && cards.iter().all(|card| suit(card) < 4 && suit(card) == suit(&cards[0]));
    let name = |&card: &Card| match is_one_suit {
        true => deck.language.words().corner(playing::rank(deck.in_whole_pack(card))).to_owned(),
        false => deck.name(card, if style == Style::Words { Style::Symbols } else { style }),
    };
    cards.iter().map(name).collect()
}

/// As [`Deck::write`], for cards that lie in any way.
pub fn write_placed(deck: &Deck, cards: &[Placed], style: Style) -> String {
    let names = cards.iter().map(|&card| marked(card, |card| deck.write(&[card], style)));
    names.collect::<Vec<_>>().join(",")
}

fn push_cards(deck: &Deck, cards: &[Card], style: Style, text: &mut String) {
    for (place, &card) in cards.iter().enumerate() {
        if place > 0 {
            text.push(',');
        }
        let start = text.len();
        deck.push_name(card, style, text);
        if matches!(deck.faces, Faces::Named(_)) && needs_quotes(&text[start..]) {
            let name = text.split_off(start);
            text.push_str(&in_quotes(&name));
        }
    }
}

#[inline]
fn push_playing(card: Card, style: Style, words: &Words, text: &mut String) {
    let (rank, suit) = (playing::rank(card), playing::suit(card));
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
            text.extend((style == Style::Spaced).then_some(' '));
            text.push(playing::SUIT_SYMBOLS[suit]);
        }
        (Style::Words, _) => match words.of {
            Some(of) => text.extend([words.rank(rank), " ", of, " ", words.suit(suit)]),
            None => text.extend([words.suit(suit), " ", words.rank(rank)]),
        },
    }
}
