//! Cards as the page draws them.

use cheney::{
    Deck, Style,
    unstable::{
        playing::{rank, suit},
        row::{Placed, laid},
        text::placed_name,
    },
};
use serde::Serialize;
use tsify::Tsify;

/// A card as it lies.
#[derive(Serialize, Tsify)]
pub struct Card {
    /// In short style and with its lie, which reads back.
    id: String,
    /// In short style, unless the reader isn't to know it.
    face: Option<String>,
    label: String,
    name: String,
    rank: Option<usize>,
    suit: Option<usize>,
    down: bool,
    turned: bool,
}

impl Card {
    pub fn new(deck: &Deck, card: impl Into<Placed>) -> Self {
        let card @ Placed { face, lie } = card.into();
        let name = |style| face.map(|face| deck.name(face, style));
        let suited = face.filter(|&face| deck.is_playing_cards() && suit(face) < 4);
        Self {
            id: placed_name(deck, card, Style::Short),
            face: name(Style::Short),
            label: name(Style::Symbols).unwrap_or_else(|| "?".into()),
            name: name(Style::Words).unwrap_or_else(|| "a card".into()),
            rank: suited.map(rank),
            suit: suited.map(suit),
            down: lie.down,
            turned: lie.turned,
        }
    }

    pub fn all(deck: &Deck, cards: &[impl Copy + Into<Placed>]) -> Vec<Self> {
        cards.iter().map(|&card| Self::new(deck, card)).collect()
    }
}

#[derive(Serialize, Tsify)]
pub struct Answer {
    shown: Vec<Card>,
    hidden: Vec<Card>,
}

impl Answer {
    pub fn new(deck: &Deck, answer: &cheney::Answer) -> Self {
        let shown = laid(answer).first(answer.shown().len()).placed();
        Self { shown: Card::all(deck, &shown), hidden: Card::all(deck, answer.hidden()) }
    }
}
