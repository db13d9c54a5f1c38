//! A circle of cards and a count along it, in words and figures, with the mistakes made in
//! counting.
//!
//! The methods do their own arithmetic, which must be quick. This is the same for teaching: it
//! serves the thirteen cards of a suit and any circle that a routine file lists.

use crate::{
    cards::{Card, language::spoken_corner, playing},
    interface::{Diagnoses, Diagnosis, Mistake},
    lesson::{CardPhrase, Figure},
    parts::suit_count::SuitCount,
    phrase::{Choice, say},
    rules::Direction,
    wording::suit_name,
};

/// Cards in a ring: after the last comes the first.
#[derive(Clone)]
pub(crate) struct Circle {
    /// The cards, in the order in which they are counted up.
    pub(crate) cards: Vec<Card>,
    pub(crate) direction: Direction,
    /// The longest step that a row can say.
    pub(crate) longest_step: usize,
    /// The circle's suit, if the deck's circles are its suits.
    pub(crate) suit: Option<usize>,
    /// For a circle that a routine file lists, its cards in a few words: "AC to KC, then 2S to 5S".
    /// `None` for the thirteen cards of a suit, whose order everyone knows.
    pub(crate) listing: Option<CardPhrase>,
}

impl Circle {
    /// The thirteen cards of a playing card's suit.
    pub(crate) fn of_suit(card: Card, direction: Direction) -> Self {
        let suit = playing::suit(card);
        let cards = (0..13).map(|rank| playing::card(rank, suit)).collect();
        Self { cards, direction, longest_step: 6, suit: Some(suit), listing: None }
    }

    /// What a learner calls it. A message chooses by this between "suit" and "circle".
    pub(crate) fn group(&self) -> Choice {
        Choice(if self.suit.is_some() { "suit" } else { "circle" })
    }

    /// The mistake of taking a card of another circle for one of this. It has one name for a listed
    /// circle, and another for the usual suits.
    pub(crate) fn wrong_circle(&self) -> Mistake {
        if self.listing.is_some() { Mistake::WRONG_CIRCLE } else { Mistake::WRONG_SUIT }
    }

    /// The mistake of not counting on from the circle's last card to its first.
    fn no_wrap(&self) -> Mistake {
        if self.listing.is_some() { Mistake::NO_WRAP_IN_CIRCLE } else { Mistake::NO_WRAP }
    }

    /// A card's index in `cards`, or `None` if it isn't in this circle.
    fn index_of(&self, card: Card) -> Option<usize> {
        self.cards.iter().position(|&other| other == card)
    }

    /// The index that lies so many steps from another, in the circle's direction. The steps may go
    /// round at most once.
    fn index_after(&self, start: usize, steps: usize) -> usize {
        let length = self.cards.len();
        match self.direction {
            Direction::Up => (start + steps) % length,
            Direction::Down => (start + length - steps) % length,
        }
    }

    /// The steps from one card to another. `None` unless both are in this circle.
    pub(crate) fn steps(&self, from: Card, to: Card) -> Option<usize> {
        let length = self.cards.len();
        let steps_up = (self.index_of(to)? + length - self.index_of(from)?) % length;
        Some(match self.direction {
            Direction::Up => steps_up,
            Direction::Down => (length - steps_up) % length,
        })
    }

    /// The card at which a count runs off the end of the circle, and the one that comes next.
    pub(crate) fn ends(&self) -> [Card; 2] {
        let first = self.cards[0];
        let last = self.cards[self.cards.len() - 1];
        if self.direction == Direction::Up { [last, first] } else { [first, last] }
    }
}

/// A method whose deck is split into circles.
pub(crate) trait HasCircles {
    /// Every circle of the deck.
    fn circles_to_teach(&self) -> Vec<Circle>;
}

/// A table that numbers some circles from 1, and lists the cards of each.
pub(crate) fn circles_figure(circles: &[Circle]) -> Figure {
    let mut rows = vec![vec![say!(heading_circle), say!(heading_cards_in_order)]];
    for (number, circle) in (1..).zip(circles) {
        rows.push(vec![CardPhrase::verbatim(number), circle.listing.clone().unwrap_or_default()]);
    }
    Figure::Table { rows, lit: None }
}

/// A count from a key, round the key's circle, to the card that the key stands for.
#[derive(Clone)]
pub(crate) struct KeyCount {
    pub(crate) circle: Circle,
    pub(crate) key: Card,
    pub(crate) step: usize,
}

impl From<SuitCount> for KeyCount {
    /// Writes out the suit's circle, so that a method's quick count can be explained and drawn.
    fn from(SuitCount { direction, key, step }: SuitCount) -> Self {
        Self { circle: Circle::of_suit(key, direction), key, step }
    }
}

impl KeyCount {
    /// The indices in the circle that the count passes, from the key's to the hidden card's.
    fn path(&self) -> Vec<usize> {
        let start = self.circle.index_of(self.key).expect("a key is in its own circle");
        (0..=self.step).map(|steps| self.circle.index_after(start, steps)).collect()
    }

    /// The card that the count ends on.
    pub(crate) fn hidden(&self) -> Card {
        self.circle.cards[self.path()[self.step]]
    }

    /// Whether the count passes between the circle's last card and its first.
    pub(crate) fn wraps(&self) -> bool {
        let [end, _] = self.circle.ends();
        self.circle.steps(self.key, end).is_some_and(|steps| steps < self.step)
    }

    /// The count as an assistant sees it, with both cards known: "2C is 4 up from JC".
    pub(crate) fn distance(&self) -> CardPhrase {
        let Self { ref circle, key, step } = *self;
        say!(count_distance, step, key, hidden = self.hidden(), direction = circle.direction)
    }

    /// The count as a magician makes it, from the key: "4 up from the key JC is 2C".
    pub(crate) fn result(&self) -> CardPhrase {
        let Self { ref circle, key, step } = *self;
        say!(count_result, step, key, hidden = self.hidden(), direction = circle.direction)
    }

    /// The circle, drawn with the count's path on it.
    pub(crate) fn figure(&self) -> Figure {
        Figure::Circle { cards: self.circle.cards.clone(), path: self.path() }
    }

    /// The diagnoses of an assistant who hid this count's key, and showed its hidden card as the
    /// key.
    pub(crate) fn pair_swapped(&self) -> Diagnoses {
        let Self { ref circle, key, step } = *self;
        let hidden = self.hidden();
        let direction = circle.direction;
        let mut diagnoses = Diagnoses::new();
        if self.wraps() {
            diagnoses.push(circle.no_wrap().diagnosis(say!(
                count_swapped_round_the_end,
                hidden,
                step,
                direction,
                key
            )));
        }
        let long_way = circle.cards.len() - step;
        diagnoses.push(Mistake::WRONG_WAY.diagnosis(say!(
            count_swapped,
            key,
            long_way,
            direction,
            hidden,
            step
        )));
        diagnoses
    }

    /// The diagnoses that fit if a wrong guess was counted the other way, or stopped at the end of
    /// the circle.
    pub(crate) fn reversed_or_stopped(&self, guess: Card) -> Diagnoses {
        let mut diagnoses = Diagnoses::new();
        if self.circle.steps(guess, self.key) == Some(self.step) {
            diagnoses.push(Mistake::WRONG_WAY.diagnosis(self.result()));
        }
        let [end, next] = self.circle.ends();
        if self.wraps() && guess == end {
            let detail = self.result_after(say!(count_after_the_end, end, next));
            diagnoses.push(self.circle.no_wrap().diagnosis(detail));
        }
        diagnoses
    }

    /// The diagnosis that fits if a wrong guess gained or lost a step at the end of the circle.
    pub(crate) fn off_by_one_at_end(&self, guess: Card) -> Option<Diagnosis> {
        let [end, next] = self.circle.ends();
        let is_off_by_one = self.circle.steps(self.key, guess)?.abs_diff(self.step) == 1;
        if !self.wraps() || !is_off_by_one || guess == end {
            return None;
        }
        let detail = self.result_after(say!(count_over_the_end, end, next));
        Some(self.circle.no_wrap().diagnosis(detail))
    }

    /// Whether a guess lies next to the hidden card. Such a guess may come from a misread step, or
    /// from a miscount of the right one.
    pub(crate) fn is_one_step_out(&self, guess: Card) -> bool {
        let hidden = self.hidden();
        self.circle.steps(hidden, guess) == Some(1) || self.circle.steps(guess, hidden) == Some(1)
    }

    /// The diagnosis of a wrong guess in the key's circle that shows no particular mistake.
    pub(crate) fn miscounted(&self) -> Diagnosis {
        Mistake::MISCOUNT.diagnosis(self.result())
    }

    /// The diagnosis of a guess that was counted from another card than the key.
    pub(crate) fn counted_from(&self, other: Card) -> Diagnosis {
        Mistake::WRONG_CARD.diagnosis(self.result_after(say!(count_from_other, other)))
    }

    /// The diagnosis of a guess outside the key's circle.
    pub(crate) fn left_the_circle(&self) -> Diagnosis {
        let key = self.key;
        let detail = match self.circle.listing.clone() {
            Some(circle) => say!(count_circle_of_key, key, circle),
            None => say!(count_suit_of_key, key, suit = suit_name(playing::suit(key))),
        };
        self.circle.wrong_circle().diagnosis(detail)
    }

    /// A statement of what went wrong, and then the right count.
    pub(crate) fn result_after(&self, statement: CardPhrase) -> CardPhrase {
        CardPhrase::statements([statement, self.result()])
    }
}

/// The ranks in a line for a cue card. The first six come again after the king, so that no count
/// runs off the line.
pub(crate) fn ranks_figure() -> Figure {
    let ranks = Vec::from_iter((0..13).map(spoken_corner).cycle().take(13 + 6));
    Figure::Sum(CardPhrase::verbatim(ranks.join(" ")))
}
