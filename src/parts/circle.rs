//! Counting round the thirteen cards of a suit.

use crate::{
    cards::{Card, playing},
    lesson::{Figure, Words},
    phrase::say,
    rules::Direction,
    seam::{Diagnoses, Diagnosis, Mistake},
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

    /// "4 up from the key JC is 2C".
    pub(crate) fn reached(self) -> Words {
        let Self { direction, key, step } = self;
        say!("{step} {direction} from the key {} is {}", key, self.hidden())
    }

    /// Accounts of an assistant who hid its key, and showed its hidden card as the key.
    pub(crate) fn swapped(self) -> Diagnoses {
        let (hid, showed, way, steps) = (self.key, self.hidden(), self.direction, 13 - self.step);
        let swap = say!("{}, so show {} and hide {}", self.words(), hid, showed);
        let no_wrap = Mistake::NO_WRAP.here(say!("round the circle, {}", swap.clone()));
        let too_far = say!("{} is {steps} {way} from {}, too far; {}", hid, showed, swap);
        self.wraps()
            .then_some(no_wrap)
            .into_iter()
            .chain([Mistake::WRONG_WAY.here(too_far)])
            .collect()
    }

    /// Whether it passes between king and ace, and this guess is the last rank before that.
    fn stops_at(self, guess: Card) -> bool {
        self.wraps() && playing::rank(guess) == if self.direction == Direction::Up { 12 } else { 0 }
    }

    /// Accounts of a magician's guess in its suit that went the other way, or stopped at the end.
    pub(crate) fn turned_or_stopped(self, guess: Card) -> Diagnoses {
        let mut all = Diagnoses::new();
        if self.direction.steps(self.key, guess) == 13 - self.step {
            all.push(Mistake::WRONG_WAY.here(self.reached()));
        }
        if self.stops_at(guess) {
            let detail = say!("king and ace are neighbours, so {}", self.reached());
            all.push(Mistake::NO_WRAP.here(detail));
        }
        all
    }

    /// The account of a guess in its suit that gained or lost a step between king and ace.
    pub(crate) fn tripped(self, guess: Card) -> Option<Diagnosis> {
        let is_near = self.direction.steps(self.key, guess).abs_diff(self.step) == 1;
        let detail = say!("from king to ace is one step, so {}", self.reached());
        (self.wraps() && is_near && !self.stops_at(guess)).then(|| Mistake::NO_WRAP.here(detail))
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
