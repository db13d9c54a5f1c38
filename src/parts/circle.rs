//! Counting round the thirteen cards of a suit.

use crate::{
    cards::{Card, playing},
    lesson::{Figure, Words},
    phrase::say,
    rules::Direction,
};

/// A count from a key to the card that it stands for.
#[derive(Clone, Copy)]
pub(crate) struct Count {
    pub(crate) direction: Direction,
    pub(crate) key: Card,
    pub(crate) step: usize,
}

impl Count {
    /// The count between two cards of a suit, from the one that makes it at most 6.
    pub(crate) fn between(direction: Direction, a: Card, b: Card) -> Self {
        match direction.steps(a, b) {
            step @ ..=6 => Self { direction, key: a, step },
            steps => Self { direction, key: b, step: 13 - steps },
        }
    }

    pub(crate) fn hidden(self) -> Card {
        self.direction.count(self.key, self.step)
    }

    /// Whether it passes between king and ace.
    pub(crate) fn wraps(self) -> bool {
        (playing::rank(self.hidden()) < playing::rank(self.key))
            == (self.direction == Direction::Up)
    }

    /// "2C is 4 up from JC".
    pub(crate) fn words(self) -> Words {
        let Self { direction, key, step } = self;
        say!("{} is {step} {direction} from {}", self.hidden(), key)
    }

    pub(crate) fn figure(self) -> Figure {
        let cards = (0..13).map(|rank| playing::card(rank, playing::suit(self.key))).collect();
        let counted = (0..=self.step).map(|step| self.direction.count(self.key, step));
        Figure::Circle { cards, path: counted.map(playing::rank).collect() }
    }
}

/// How to count, as a sentence.
pub(crate) fn counting(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => "Count up from the key; after the king comes the ace.",
        Direction::Down => "Count down from the key; after the ace comes the king.",
    }
}

/// The ranks in a line for a cue card, long enough that no count runs off it.
pub(crate) fn ranks() -> Figure {
    Figure::Sum(Words::join(playing::RANKS.into_iter().cycle().take(19), " "))
}
