//! Setting a learner's answer beside the right answer that is most like it.
//!
//! A question may have several right answers. The hand 2C 5C 7H 9H KS has two pairs, and a learner
//! who chose the hearts, but laid the other cards in the wrong order, should see the right row for
//! the hearts. The default row, which uses the clubs, would not show what went wrong.

use super::{question::Question, response::Response};
use crate::{
    cards::{Answer, Card},
    error::Result,
    interface::Role,
    lesson::CardPhrase,
    wording::suit_name,
};

/// What to show once a question is answered.
#[derive(Clone, Debug)]
pub struct Review {
    /// The answer that was given.
    pub given: CardPhrase,
    /// A right answer. Of several, it is the one that the learner came nearest to.
    pub right: CardPhrase,
    /// The round that has that right answer, for a lesson to explain.
    pub answer: Answer,
}

/// How like a valid answer a learner's row is. The fields are compared in order, so each matters
/// more than all those after it. The choice of a pair counts for much, even if the learner hid the
/// wrong one of the two.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Likeness {
    is_same_row: bool,
    /// Whether the learner hid one card of the answer's pair, and laid the other as the key.
    uses_same_pair: bool,
    same_hidden_cards: usize,
    hides_one_of_pair: bool,
    same_positions: usize,
}

impl Question {
    /// Reviews any text that [`Question::mark`] accepts, whether it is right or wrong.
    pub fn review(&self, text: &str) -> Result<Review> {
        let review = |given, right| Review { given, right, answer: self.answer.clone() };
        Ok(match self.read_response(text)? {
            Response::Row { given } => self.review_row(&given)?,
            Response::Set { given, sets } => self.review_set(&given, sets)?,
            Response::Hidden { given } => review(spaced(&given), spaced(self.answer.hidden())),
            Response::Card { given, right } => review(given.into(), right.into()),
            Response::Laid { given, layouts } => {
                let nearest = first_best(layouts, |layout| count_same_positions(layout, &given));
                review(spaced(&given), spaced(nearest))
            }
            Response::Cards { given, right } => review(spaced(&given), spaced(right)),
            Response::Number { given, right } => {
                review(CardPhrase::verbatim(given), CardPhrase::verbatim(right))
            }
            Response::Suit { given, right } => review(suit_name(given), suit_name(right)),
        })
    }

    /// Reviews an assistant's whole round, against the valid answer that is most like the learner's
    /// row.
    fn review_row(&self, given: &Answer) -> Result<Review> {
        let row = given.whole().first(self.answer.shown().len());
        let answer = self.best_valid_answer(|valid| self.likeness(valid, row.cards))?;
        Ok(Review { given: spaced(&row.placed()), right: spaced(&answer.laid().placed()), answer })
    }

    /// Reviews a choice of cards in any order, against the right set that shares most cards with
    /// it.
    fn review_set(&self, given: &[Card], sets: &[Vec<Card>]) -> Result<Review> {
        let nearest = first_best(sets, |set| count_shared(set, given));
        // An assistant who chooses from the whole hand also decides how the round goes on, so the
        // lesson must be about a round that makes the same choice.
        let chooses_from_hand = self.role == Role::Assistant && self.cards.len() == self.hand.len();
        let answer = if chooses_from_hand {
            self.best_valid_answer(|valid| {
                (count_shared(&self.pair_of(valid), nearest), count_shared(valid.hidden(), nearest))
            })?
        } else {
            self.answer.clone()
        };
        Ok(Review { given: spaced(given), right: spaced(nearest), answer })
    }

    /// The hand's valid answer that scores highest. The default answer wins a tie.
    fn best_valid_answer<S: Ord>(&self, score: impl Fn(&Answer) -> S) -> Result<Answer> {
        let answers = self.routine.assist_all(&self.hand)?;
        Ok(first_best(&answers, score).clone())
    }

    /// An answer's key and hidden card. The list is empty if the method has no such pair.
    fn pair_of(&self, answer: &Answer) -> Vec<Card> {
        let case = self.routine.case(Role::Assistant, &self.hand, answer);
        let pair = self.routine.scheme.coach().and_then(|coach| coach.pair(&case));
        pair.map_or(Vec::new(), Vec::from)
    }

    /// Measures how like one valid answer the learner's row is, so that the nearest can be picked.
    fn likeness(&self, valid: &Answer, row: &[Card]) -> Likeness {
        let hidden: Vec<Card> =
            self.hand.iter().copied().filter(|card| !row.contains(card)).collect();
        let pair = self.pair_of(valid);
        let hides_one_of_pair = count_shared(&pair, &hidden) > 0;
        let mut side_by_side = valid.shown().iter().zip(row);
        let has_key_from_pair =
            side_by_side.any(|(right, given)| pair.contains(right) && pair.contains(given));
        Likeness {
            is_same_row: valid.shown() == row,
            uses_same_pair: hides_one_of_pair && has_key_from_pair,
            same_hidden_cards: count_shared(valid.hidden(), &hidden),
            hides_one_of_pair,
            same_positions: count_same_positions(valid.shown(), row),
        }
    }
}

/// Cards with spaces between them. Unlike `CardPhrase::spaced`, it also takes cards that lie face
/// down or turned.
fn spaced(cards: &[impl Copy + Into<CardPhrase>]) -> CardPhrase {
    CardPhrase::join(cards.iter().copied(), " ")
}

/// How many cards are in both lists.
fn count_shared(some: &[Card], others: &[Card]) -> usize {
    some.iter().filter(|card| others.contains(card)).count()
}

/// At how many positions two rows are alike.
fn count_same_positions<T: PartialEq>(one: &[T], other: &[T]) -> usize {
    one.iter().zip(other).filter(|(a, b)| a == b).count()
}

/// The first of the choices that score highest.
fn first_best<T, S: Ord>(choices: &[T], score: impl Fn(&T) -> S) -> &T {
    // `max_by_key` takes the last of equals, so the choices are reversed.
    choices.iter().rev().max_by_key(|choice| score(choice)).expect("a question has a right answer")
}
