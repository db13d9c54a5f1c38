//! An assistant's answers, held until the magician starts.

use crate::{
    cards::{Card, Cards, Laid, Orientations, Row, row::UNSEEN},
    trick::Trick,
};

/// The answer to each case so far. There may be millions, so all their cards share one list.
#[derive(Clone)]
pub(super) struct Answers {
    /// A hand's worth of cards for each case: the row, and then the hidden cards. [`UNSEEN`] stands
    /// for a card that the assistant didn't give.
    cards: Vec<Card>,
    /// The orientations of each case's row.
    orientations: Vec<Orientations>,
    hand_size: usize,
    row_length: usize,
}

impl Answers {
    /// An empty list, for answers of this trick's sizes.
    pub(super) fn new(trick: &Trick) -> Self {
        Self {
            cards: Vec::new(),
            orientations: Vec::new(),
            hand_size: trick.hand(),
            row_length: trick.row_length(),
        }
    }

    /// How many cases have been answered.
    pub(super) fn count(&self) -> usize {
        self.orientations.len()
    }

    /// Adds the answer to the next case. It may leave out the hidden cards, or all the cards.
    pub(super) fn push(&mut self, answer: Laid<'_>) {
        self.orientations.push(answer.first(self.row_length).orientations);
        self.cards.extend(answer.cards);
        self.cards.resize(self.count() * self.hand_size, UNSEEN);
    }

    /// All the cards of the answer to the case with this index: its row, and then its hidden cards.
    fn cards(&self, case: usize) -> &[Card] {
        &self.cards[case * self.hand_size..][..self.hand_size]
    }

    /// The cards of a case's hand that the assistant may have meant to hide. They are those that it
    /// named as hidden, or else all that it didn't name as part of the row.
    pub(super) fn possibly_hidden(&self, case: usize, hand: &[Card]) -> Cards {
        let (row, hidden) = self.cards(case).split_at(self.row_length);
        if !hidden.is_empty() && !hidden.contains(&UNSEEN) {
            return hidden.into();
        }
        // If the row holds the whole hand, its face-down cards are the hidden ones.
        let not_hidden = if hidden.is_empty() { self.row(case).blanked() } else { row.into() };
        hand.iter().copied().filter(|card| !not_hidden.contains(card)).collect()
    }

    /// A case's row, as the magician sees it.
    pub(super) fn row(&self, case: usize) -> Row<'_> {
        let cards = &self.cards(case)[..self.row_length];
        Laid { cards, orientations: self.orientations[case] }.row()
    }
}
