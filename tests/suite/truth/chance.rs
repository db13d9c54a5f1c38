//! Seeded random answers: rows, guesses and replies to drills.

use cheney::{
    Card,
    unstable::{
        practice::{Form, Question},
        routines::routine_info,
        row::Orientation,
    },
};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{RngCore, SeedableRng},
};

use super::{attempt::Deal, oracle::Oracle, row::Row};
use crate::rounds::text;

pub struct Chance(ChaCha8Rng);

impl Chance {
    pub fn new() -> Self {
        Self(ChaCha8Rng::seed_from_u64(1950))
    }

    fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    /// Up to `count` of the items, in a random order.
    pub fn draw<T>(&mut self, mut items: Vec<T>, count: usize) -> Vec<T> {
        let count = count.min(items.len());
        (0..count).map(|_| items.swap_remove(self.below(items.len()))).collect()
    }

    /// Lays cards as they are given, and now and then face down or turned if that is allowed.
    fn lay(&mut self, cards: Vec<Card>, allowed: Orientation) -> Row {
        let mut row = Row::plain(cards);
        for orientation in &mut row.orientations {
            orientation.down = allowed.down && self.one_in(3);
            orientation.turned = allowed.turned && self.one_in(3);
        }
        row
    }

    /// A row of a hand. A few rows break the rules that every method has: they take a card from
    /// the deck, show the spectator's card, or lie in a way that the routine never does.
    pub fn row(&mut self, deal: &Deal) -> Row {
        let oracle = deal.oracle;
        let mut cards = deal.hand.to_vec();
        if self.one_in(30) {
            cards = oracle.deck.clone();
        } else if oracle.spectator_chooses() && !self.one_in(10) {
            cards.pop();
        }
        let mut allowed = routine_info(&oracle.routine).orientations;
        if self.one_in(15) {
            allowed = Orientation { down: true, turned: true };
        }
        let cards = self.draw(cards, oracle.routine.trick().show());
        self.lay(cards, allowed)
    }

    /// A guess at the hidden cards. Half the cards come from the circle of a hidden one, since
    /// most diagnoses are of those.
    pub fn guess(&mut self, oracle: &Oracle, hidden: &[Card]) -> Vec<Card> {
        let mut guess = Vec::new();
        while guess.len() < hidden.len() {
            let circle = oracle.circle(hidden[guess.len()]);
            let cards = if self.one_in(2) { circle.unwrap_or(&oracle.deck) } else { &oracle.deck };
            let card = cards[self.below(cards.len())];
            if !guess.contains(&card) {
                guess.push(card);
            }
        }
        guess
    }

    /// A reply of the form that a question wants, as it would be typed.
    pub fn reply(&mut self, oracle: &Oracle, question: &Question) -> String {
        match question.form() {
            Form::FromTable { count, lies: allowed } => {
                let faces = question.cards.iter().filter_map(|card| card.face).collect();
                let cards = self.draw(faces, count);
                text(&oracle.routine, self.lay(cards, allowed).laid())
            }
            Form::FromDeck { .. } => {
                let guess = self.guess(oracle, question.answer.hidden());
                oracle.name(guess[self.below(guess.len())]).into()
            }
            Form::Number { .. } => {
                let limit = if self.one_in(2) { 7 } else { oracle.deck.len() };
                self.below(limit).to_string()
            }
            Form::Suit => ["C", "D", "H", "S"][self.below(4)].into(),
        }
    }
}
