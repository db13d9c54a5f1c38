//! Cards as the page draws them: alone, in an answer, and in a sentence.

use cheney::{
    Deck, Style,
    unstable::{
        advice::Segment,
        lesson::CardPhrase,
        page_wording::{UNSEEN_CARD, mention},
        playing::{playing_card, rank, suit},
        row::{Placed, whole_answer},
        text::placed_name,
    },
};
use serde::Serialize;
use tsify::Tsify;

/// How many suits a pack has. The library numbers them from 0 and gives the jokers a higher number,
/// so only a card whose suit is below this has a real rank and suit.
const SUITS: usize = 4;

/// A card as it lies.
#[derive(Serialize, Tsify)]
pub struct Card {
    /// Its short name and its orientation, as text that the library reads back.
    id: String,
    /// Its short name, or `None` if it lies face down and is shown as the magician sees it.
    face: Option<String>,
    /// Its name with a suit symbol, to draw.
    label: String,
    /// Its name in words.
    name: String,
    /// Its name within a sentence, as in "the two of clubs". A numbered card has just its number.
    mention: String,
    /// From 0 for an ace to 12 for a king. Only a playing card that isn't a joker has one.
    rank: Option<usize>,
    /// From 0 to 3 for clubs, diamonds, hearts and spades. It is present if `rank` is.
    suit: Option<usize>,
    /// Whether it lies face down.
    down: bool,
    /// Whether it lies sideways.
    turned: bool,
}

impl Card {
    /// Looks up all that the page needs to draw a card, since the page knows nothing of decks.
    /// `card` is a plain `cheney::Card`, which lies face up and straight, or a `Placed`, which has
    /// an orientation and may lack its face.
    pub fn new(deck: &Deck, card: impl Into<Placed>) -> Self {
        let placed: Placed = card.into();
        let name_in = |style| placed.face.map(|face| deck.name(face, style));
        let playing = placed.face.and_then(|face| playing_card(deck, face));
        let suited = playing.filter(|&card| suit(card) < SUITS);
        let name = name_in(Style::Words).unwrap_or_else(|| UNSEEN_CARD.to_string());
        let mention = match placed.face {
            Some(face) if playing.is_some() => mention(deck, face),
            _ => name.clone(),
        };
        Self {
            id: placed_name(deck, placed, Style::Short),
            face: name_in(Style::Short),
            label: name_in(Style::Symbols).unwrap_or_else(|| "?".into()),
            name,
            mention,
            rank: suited.map(rank),
            suit: suited.map(suit),
            down: placed.orientation.down,
            turned: placed.orientation.turned,
        }
    }

    /// Converts each card as [`Card::new`] does, and keeps their order.
    pub fn all(deck: &Deck, cards: &[impl Copy + Into<Placed>]) -> Vec<Self> {
        cards.iter().map(|&card| Self::new(deck, card)).collect()
    }
}

/// A hand as the assistant splits it.
#[derive(Serialize, Tsify)]
pub struct Answer {
    /// The row, as the assistant knows it.
    shown: Vec<Card>,
    /// The same row, without the faces of the cards that lie face down.
    seen: Vec<Card>,
    hidden: Vec<Card>,
}

impl Answer {
    /// Gives the row as each partner knows it, so that the page can draw either view.
    pub fn new(deck: &Deck, answer: &cheney::Answer) -> Self {
        // `answer.shown()` has no orientations, so the row is cut from the front of the whole
        // answer, which has them.
        let shown = whole_answer(answer).first(answer.shown().len()).placed();
        Self {
            shown: Card::all(deck, &shown),
            seen: Card::all(deck, &answer.seen()),
            hidden: Card::all(deck, answer.hidden()),
        }
    }
}

/// A part of a sentence: some words, or a card to draw among them.
#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum Span {
    Text(String),
    Card(Card),
}

impl Span {
    /// The parts of a phrase, in order.
    pub fn all(deck: &Deck, phrase: &CardPhrase) -> Vec<Self> {
        phrase.segments().into_iter().map(|segment| Self::new(deck, segment)).collect()
    }

    /// Converts one part of a phrase. The library calls a card within a phrase an item.
    fn new(deck: &Deck, segment: Segment<'_, Placed>) -> Self {
        match segment {
            Segment::Text(text) => Self::Text(text),
            Segment::Item(&card) => Self::Card(Card::new(deck, card)),
        }
    }
}
