//! Cards as the page draws them.

use cheney::{
    Deck, Style,
    unstable::{
        playing::{playing_card, rank, suit},
        row::{self, Placed, laid},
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
        let card @ Placed { face, orientation } = card.into();
        let name = |style| face.map(|face| deck.name(face, style));
        let suited = face.and_then(|face| playing_card(deck, face)).filter(|&face| suit(face) < 4);
        Self {
            id: placed_name(deck, card, Style::Short),
            face: name(Style::Short),
            label: name(Style::Symbols).unwrap_or_else(|| "?".into()),
            name: name(Style::Words).unwrap_or_else(|| "a card".into()),
            rank: suited.map(rank),
            suit: suited.map(suit),
            down: orientation.down,
            turned: orientation.turned,
        }
    }

    pub fn all(deck: &Deck, cards: &[impl Copy + Into<Placed>]) -> Vec<Self> {
        cards.iter().map(|&card| Self::new(deck, card)).collect()
    }
}

/// Whether cards may lie face down, and whether turned.
#[derive(Serialize, Tsify)]
pub struct Lie {
    down: bool,
    turned: bool,
}

impl From<row::Orientation> for Lie {
    fn from(row::Orientation { down, turned }: row::Orientation) -> Self {
        Self { down, turned }
    }
}

#[derive(Serialize, Tsify)]
pub struct Answer {
    shown: Vec<Card>,
    /// The same row, without the faces of the cards that lie face down.
    seen: Vec<Card>,
    hidden: Vec<Card>,
}

impl Answer {
    pub fn new(deck: &Deck, answer: &cheney::Answer) -> Self {
        let shown = laid(answer).first(answer.shown().len()).placed();
        Self {
            shown: Card::all(deck, &shown),
            seen: Card::all(deck, &answer.seen()),
            hidden: Card::all(deck, answer.hidden()),
        }
    }
}
