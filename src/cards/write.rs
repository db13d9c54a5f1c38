//! Cards as text.

use std::fmt::Write;

use super::{
    Card, Deck, Faces, Language,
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
        let mut text = String::new();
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
        let name = super::deck::in_language(self.clone(), Language::ENGLISH).name(card, Style::Words);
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
            Faces::Playing => push_playing(card, style, self.language.words(), text),
            Faces::Numbered { first } => drop(write!(text, "{}", card.0 + first)),
            Faces::Named(names) => text.push_str(names.name(card)),
        }
    }
}

/// Appends what [`Deck::write`] returns.
pub fn push_cards(deck: &Deck, cards: &[Card], style: Style, text: &mut String) {
    /// The quick way through large files: each playing card in short style, after a comma.
    const SHORT: &str = "\
        ,AC,2C,3C,4C,5C,6C,7C,8C,9C,TC,JC,QC,KC,AD,2D,3D,4D,5D,6D,7D,8D,9D,TD,JD,QD,KD\
        ,AH,2H,3H,4H,5H,6H,7H,8H,9H,TH,JH,QH,KH,AS,2S,3S,4S,5S,6S,7S,8S,9S,TS,JS,QS,KS";
    if let (Faces::Playing, Style::Short, [first, rest @ ..]) = (&deck.faces, style, cards)
        && cards.iter().all(|card| card.0 < 52)
    {
        let at = |card: &Card| 3 * card.0 as usize;
        text.push_str(&SHORT[at(first) + 1..][..2]);
        return rest.iter().for_each(|card| text.push_str(&SHORT[at(card)..][..3]));
    }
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
        (Style::Symbols, _) => {
            text.push_str(words.corner(rank));
            text.push(playing::SUIT_SYMBOLS[suit]);
        }
        (Style::Words, _) => match words.of {
            Some(of) => text.extend([words.rank(rank), " ", of, " ", words.suit(suit)]),
            None => text.extend([words.suit(suit), " ", words.rank(rank)]),
        },
    }
}
