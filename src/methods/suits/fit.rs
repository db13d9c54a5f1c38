//! Rules that fit some rounds, with the key's positions left open where the rounds don't decide
//! them.
//!
//! However the key moves, the rounds fall into **classes** within which it lies at one position. A
//! cycle of three rounds has three classes: rounds 1, 4, 7 and so on are the first. A key that
//! moves by the sum of the ranks has four classes, one for each remainder of that sum.

use std::ops::Range;

use crate::{
    cards::Card,
    rules::{Direction, KeyPosition, Rules, Sorting, rank_sum},
};

/// The longest cycle of positions that is considered.
pub(super) const LONGEST_CYCLE: usize = 8;

/// How many classes all the movements have together. They are numbered in one run: the class of the
/// cycle of one round, the two of the cycle of two, and so on, and then the four of the ranks' sum.
pub(super) const CLASSES: usize = LONGEST_CYCLE * (LONGEST_CYCLE + 1) / 2 + 4;

/// A set of positions in a row has a bit for each. This set has all four.
pub(super) const ANY_POSITION: u8 = 0b1111;

/// The keys of a rules file on which a [`Fit`] has just one value.
pub(super) const DECIDED_KEYS: [&str; 5] = ["sort", "suit_order", "ace", "table", "direction"];

/// What decides the key's position in a round.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum KeyMovement {
    /// The positions repeat after this many rounds. A cycle of one round is a fixed position.
    Cycle(usize),
    /// The position depends on the sum of the shown ranks, modulo 4.
    RankSum,
}

impl KeyMovement {
    /// Every movement that is considered, simplest first.
    pub(super) const ALL: [Self; 9] = {
        use KeyMovement::{Cycle, RankSum};
        [Cycle(1), Cycle(2), Cycle(3), Cycle(4), RankSum, Cycle(5), Cycle(6), Cycle(7), Cycle(8)]
    };

    /// The numbers of this movement's classes, among all [`CLASSES`].
    pub(super) fn classes(self) -> Range<usize> {
        match self {
            Self::Cycle(length) => {
                // The shorter cycles come first, and have 1 + 2 + … + (length - 1) classes.
                let first = length * (length - 1) / 2;
                first..first + length
            }
            Self::RankSum => CLASSES - 4..CLASSES,
        }
    }

    /// The number of the class that a round is in.
    pub(super) fn class(self, round: u64, row: &[Card]) -> usize {
        let remainder = match self {
            Self::Cycle(length) => ((round - 1) % length as u64) as usize,
            Self::RankSum => rank_sum(row) % 4,
        };
        self.classes().start + remainder
    }
}

/// A family of rules that fit. They differ only in where the key lies.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    pub(super) sorting: Sorting,
    pub(super) direction: Direction,
    /// As in [`Rules`], but in bytes, because there may be a million fits.
    pub(super) table: [u8; 6],
    pub(super) movement: KeyMovement,
    /// For each class of the movement, the set of positions that fit. Later entries are unused.
    pub(super) position_sets: [u8; LONGEST_CYCLE],
}

impl Fit {
    /// One of the family's rules. `pick` is given each class of the movement in turn, from 0, with
    /// the positions that fit that class, and returns one of those positions.
    pub(super) fn rules(&self, mut pick: impl FnMut(usize, &[usize]) -> usize) -> Rules {
        let mut positions = Vec::new();
        for (class, set) in self.used_position_sets().iter().enumerate() {
            let choices: Vec<usize> = (0..4).filter(|position| set >> position & 1 == 1).collect();
            positions.push(pick(class, &choices));
        }
        let key_position = match (self.movement, &positions[..]) {
            (_, &[only]) => KeyPosition::Fixed(only),
            (KeyMovement::RankSum, &[a, b, c, d]) => KeyPosition::RankSum([a, b, c, d]),
            _ => KeyPosition::Round(positions.into()),
        };
        Rules {
            sorting: self.sorting,
            direction: self.direction,
            table: self.table.map(usize::from),
            key_position,
            ..Rules::default()
        }
    }

    /// The set of positions for each class of the movement, without the unused entries.
    fn used_position_sets(&self) -> &[u8] {
        &self.position_sets[..self.movement.classes().len()]
    }

    /// How many of the family's rules play differently from all those with a simpler movement. The
    /// cycle 1, 2, 1, 2 isn't counted, for instance, because the fit with a cycle of two counts it.
    pub(super) fn ways(&self) -> u64 {
        let sets = self.used_position_sets();
        match self.movement {
            KeyMovement::Cycle(length) => count_with_period(sets, length),
            // Only the period 1 is left out: it is a fixed position.
            KeyMovement::RankSum => count_with_period(sets, 4) + count_with_period(sets, 2),
        }
    }

    /// For each of [`DECIDED_KEYS`], whether its value here differs from its value in `rules`.
    ///
    /// This is asked of every fit, so it can't afford the text that [`Rules::differences_from`]
    /// makes.
    pub(super) fn differences_from(&self, rules: &Rules) -> [bool; DECIDED_KEYS.len()] {
        [
            self.sorting.rank_first != rules.sorting.rank_first,
            self.sorting.suits != rules.sorting.suits,
            self.sorting.ace_high != rules.sorting.ace_high,
            self.table.map(usize::from) != rules.table,
            self.direction != rules.direction,
        ]
    }

    /// A sort key that is least for the simplest fit. Fits are compared first by how the key moves,
    /// and then by how many settings differ from those of `base`.
    pub(super) fn complexity(&self, base: &Rules) -> (Option<usize>, usize) {
        let movement_rank = KeyMovement::ALL.iter().position(|&each| each == self.movement);
        let differences =
            self.differences_from(base).into_iter().filter(|&differs| differs).count();
        let key_must_move = match base.key_position {
            KeyPosition::Fixed(position) => self.position_sets[0] >> position & 1 == 0,
            _ => false,
        };
        (movement_rank, differences + usize::from(key_must_move))
    }
}

/// Counts the ways to pick a position from each set so that the shortest period of the picks is
/// `period`, which must divide the number of sets.
fn count_with_period(position_sets: &[u8], period: usize) -> u64 {
    // Picks that are `period` apart must be equal, so they come from the intersection of their
    // sets.
    let mut repeating = 1;
    for first in 0..period {
        let sets = position_sets[first..].iter().step_by(period);
        let intersection = sets.fold(ANY_POSITION, |common, set| common & set);
        repeating *= u64::from(intersection.count_ones());
    }
    // That count includes the picks that repeat sooner, whose period divides this one.
    let divisors = (1..period).filter(|&shorter| period.is_multiple_of(shorter));
    let repeating_sooner: u64 =
        divisors.map(|shorter| count_with_period(position_sets, shorter)).sum();
    repeating - repeating_sooner
}
