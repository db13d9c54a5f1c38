//! An assistant's answers, held until the magician starts.

use crate::{
    cards::{Card, Laid, Orientations, Row, row::UNSEEN},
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
    show: usize,
}

impl Answers {
    /// An empty list, for answers of this trick's sizes.
    pub(super) fn new(trick: &Trick) -> Self {
        Self {
            cards: Vec::new(),
            orientations: Vec::new(),
            hand_size: trick.hand(),
            show: trick.show(),
        }
    }

    /// How many cases have been answered.
    pub(super) fn count(&self) -> usize {
        self.orientations.len()
    }

    /// Adds the answer to the next case. It may leave out the hidden cards, or all the cards.
    pub(super) fn push(&mut self, answer: Laid<'_>) {
        self.orientations.push(answer.first(self.show).orientations);
        self.cards.extend(answer.cards);
        self.cards.resize(self.count() * self.hand_size, UNSEEN);
    }

    /// All the cards of the answer to the case with this index: its row, and then its hidden cards.
    fn cards(&self, case: usize) -> &[Card] {
        &self.cards[case * self.hand_size..][..self.hand_size]
    }

    /// The cards of a case's row, with the faces of any face-down ones that were given.
    pub(super) fn shown(&self, case: usize) -> &[Card] {
        &self.cards(case)[..self.show]
    }

    /// A case's hidden cards. They are [`UNSEEN`] if the assistant gave only the row.
    pub(super) fn hidden(&self, case: usize) -> &[Card] {
        &self.cards(case)[self.show..]
    }

    /// A case's row, as the magician sees it.
    pub(super) fn row(&self, case: usize) -> Row<'_> {
        Laid { cards: self.shown(case), orientations: self.orientations[case] }.row()
    }
}
