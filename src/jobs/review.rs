//! An answer to a practice question, set beside the right answer that is most like it.

use super::question::{Question, read_number, read_suit};
use crate::{
    cards::{Answer, Card, playing},
    error::Result,
    interface::{Role, Wanted},
    lesson::CardPhrase,
    read::{Expect, read_line},
};

/// What to show once a question is answered.
#[derive(Clone, Debug)]
pub struct Review {
    /// The answer that was given.
    pub given: CardPhrase,
    /// A right answer. Of several, it is the one that the learner came nearest to.
    pub right: CardPhrase,
    /// The round that has that answer, for its lesson.
    pub answer: Answer,
}

impl Question {
    /// Takes any text that [`Question::mark`] does.
    pub fn review(&self, text: &str) -> Result<Review> {
        let mut answer = self.answer.clone();
        let (given, right) = match &self.wanted {
            Wanted::Row => {
                let show = answer.shown().len();
                let said = self.read_table(text, Expect::answer(show, self.hand.len()))?;
                answer = self.nearest(|each| self.likeness(each, &said.cards()[..show]))?;
                (spaced(said.whole().first(show).placed()), spaced(answer.laid().placed()))
            }
            Wanted::Hidden => {
                let named = read_line(self.deck(), text, Expect::hand(answer.hidden().len()))?;
                (spaced(named.to_vec()), spaced(answer.hidden().to_vec()))
            }
            Wanted::Card(card) => {
                (read_line(self.deck(), text, Expect::row(1))?[0].into(), (*card).into())
            }
            Wanted::Laid(ways) => {
                let said = self.read_table(text, Expect::row(ways[0].len()))?.whole().placed();
                let way = first_best(ways, |way| agreeing(way, &said));
                (spaced(said), spaced(way.clone()))
            }
            Wanted::Cards(cards) => {
                let said = self.read_table(text, Expect::row(cards.len()))?;
                (spaced(said.cards().to_vec()), spaced(cards.to_vec()))
            }
            Wanted::Set(sets) => {
                let said = self.read_table(text, Expect::hand(sets[0].len()))?;
                let set = first_best(sets, |set| shared(set, said.cards()));
                if self.role == Role::Assistant && self.cards.len() == self.hand.len() {
                    answer = self.nearest(|each| {
                        (shared(&self.pair(each), set), shared(each.hidden(), set))
                    })?;
                }
                (spaced(said.cards().to_vec()), spaced(set.clone()))
            }
            Wanted::Number(number) => {
                (read_number(text)?.to_string().into(), number.to_string().into())
            }
            Wanted::Suit(suit) => (
                playing::SUIT_WORDS[read_suit(self.deck(), text)?].into(),
                playing::SUIT_WORDS[*suit].into(),
            ),
        };
        Ok(Review { given, right, answer })
    }

    /// The hand's valid answer that scores highest. The default wins a tie.
    fn nearest<S: Ord>(&self, score: impl Fn(&Answer) -> S) -> Result<Answer> {
        Ok(first_best(&self.routine.assist_all(&self.hand)?, score).clone())
    }

    /// An answer's key and hidden card. Empty if its method has no such pair.
    fn pair(&self, answer: &Answer) -> Vec<Card> {
        let case = self.routine.case(Role::Assistant, &self.hand, answer);
        let pair = self.routine.scheme.coach().and_then(|coach| coach.pair(&case));
        pair.map_or(Vec::new(), Vec::from)
    }

    /// How like a valid answer a row is. The choice of a pair counts most, even if the wrong one of
    /// the two was hidden.
    fn likeness(&self, answer: &Answer, row: &[Card]) -> impl Ord + use<> {
        let kept: Vec<Card> = self.hand.iter().copied().filter(|c| !row.contains(c)).collect();
        let pair = self.pair(answer);
        let keeps_one = shared(&pair, &kept) > 0;
        let lays_other =
            answer.shown().iter().zip(row).any(|(a, b)| pair.contains(a) && pair.contains(b));
        (
            answer.shown() == row,
            keeps_one && lays_other,
            shared(answer.hidden(), &kept),
            keeps_one,
            agreeing(answer.shown(), row),
        )
    }
}

fn spaced(cards: Vec<impl Into<CardPhrase>>) -> CardPhrase {
    CardPhrase::join(cards, " ")
}

fn shared(some: &[Card], others: &[Card]) -> usize {
    some.iter().filter(|card| others.contains(card)).count()
}

/// At how many places two rows are alike.
fn agreeing<T: PartialEq>(one: &[T], other: &[T]) -> usize {
    one.iter().zip(other).filter(|(a, b)| a == b).count()
}

fn first_best<T, S: Ord>(choices: &[T], score: impl Fn(&T) -> S) -> &T {
    choices.iter().rev().max_by_key(|choice| score(choice)).expect("a question has a right answer")
}
