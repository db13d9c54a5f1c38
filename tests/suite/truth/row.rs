//! A row of cards that a test can build and change.

use cheney::{
    Answer, Card,
    unstable::row::{Laid, Orientation, Orientations, whole_answer},
};

/// The shown cards from the left, with the faces of those that lie face down.
#[derive(Clone)]
pub struct Row {
    pub cards: Vec<Card>,
    pub orientations: Vec<Orientation>,
}

impl Row {
    /// A row in which every card lies face up and straight.
    pub fn plain(cards: Vec<Card>) -> Self {
        Self { orientations: vec![Orientation::default(); cards.len()], cards }
    }

    pub fn of(answer: &Answer) -> Self {
        let cards = answer.shown().to_vec();
        let orientations =
            (0..cards.len()).map(|at| whole_answer(answer).orientations.at(at)).collect();
        Self { cards, orientations }
    }

    /// The row as the library takes it.
    pub fn laid(&self) -> Laid<'_> {
        let orientations = Orientations::of(self.orientations.iter().copied()).unwrap();
        Laid { cards: &self.cards, orientations }
    }

    pub fn position(&self, card: Card) -> Option<usize> {
        self.cards.iter().position(|&other| other == card)
    }

    pub fn face_up(&self) -> Vec<Card> {
        let positions = (0..self.cards.len()).filter(|&at| !self.orientations[at].down);
        positions.map(|at| self.cards[at]).collect()
    }

    /// The positions of the cards that lie turned.
    pub fn turned(&self) -> Vec<usize> {
        (0..self.cards.len()).filter(|&at| self.orientations[at].turned).collect()
    }

    pub fn last_three(&self) -> &[Card] {
        &self.cards[self.cards.len() - 3..]
    }

    /// The row with one card moved. The others keep their order, and each position keeps its
    /// orientation.
    pub fn with_card_at(&self, card: Card, position: usize) -> Self {
        let mut cards = without(&self.cards, &[card]);
        cards.insert(position, card);
        Self { cards, orientations: self.orientations.clone() }
    }
}

/// The cards that are left when some are taken out, in the same order.
pub fn without(cards: &[Card], taken_out: &[Card]) -> Vec<Card> {
    cards.iter().copied().filter(|card| !taken_out.contains(card)).collect()
}
