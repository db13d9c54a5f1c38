//! Cards as the page draws them.

use cheney::{
    Deck, Style,
    unstable::playing::{rank, suit},
};
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
pub struct Card {
    /// In short style, which reads back.
    id: String,
    label: String,
    name: String,
    /// Its place in the deck, by which explanations name it.
    index: String,
    rank: Option<usize>,
    suit: Option<usize>,
}

impl Card {
    pub fn new(deck: &Deck, card: cheney::Card) -> Self {
        let is_suited = deck.is_playing_cards() && suit(card) < 4;
        Self {
            id: deck.name(card, Style::Short).to_string(),
            label: deck.name(card, Style::Symbols).to_string(),
            name: deck.name(card, Style::Words).to_string(),
            index: card.index().to_string(),
            rank: is_suited.then(|| rank(card)),
            suit: is_suited.then(|| suit(card)),
        }
    }

    pub fn all(deck: &Deck, cards: &[cheney::Card]) -> Vec<Self> {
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
        Self { shown: Card::all(deck, answer.shown()), hidden: Card::all(deck, answer.hidden()) }
    }
}
