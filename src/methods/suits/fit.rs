//! Rules that fit some rounds, with the positions of the key left open.

use crate::{
    cards::Card,
    rules::{Direction, KeyPosition, Rules, Sorting, rank_sum},
};

/// The longest cycle of positions that is considered.
pub(super) const LONGEST_CYCLE: usize = 8;
/// A class for each round of each cycle, and four for the ranks' sum.
pub(super) const CLASSES: usize = LONGEST_CYCLE * (LONGEST_CYCLE + 1) / 2 + 4;

/// What moves the key. A cycle of one round is a fixed position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Agreement {
    Cycle(usize),
    RankSum,
}

impl Agreement {
    /// Simplest first.
    pub(super) const ALL: [Self; 9] = {
        use Agreement::{Cycle, RankSum};
        [Cycle(1), Cycle(2), Cycle(3), Cycle(4), RankSum, Cycle(5), Cycle(6), Cycle(7), Cycle(8)]
    };

    pub(super) fn classes(self) -> std::ops::Range<usize> {
        match self {
            Self::Cycle(length) => length * (length - 1) / 2..length * (length + 1) / 2,
            Self::RankSum => CLASSES - 4..CLASSES,
        }
    }

    pub(super) fn class(self, round: u64, row: &[Card]) -> usize {
        self.classes().start
            + match self {
                Self::Cycle(length) => ((round - 1) % length as u64) as usize,
                Self::RankSum => rank_sum(row) % 4,
            }
    }
}

/// Rules that fit, with every position that does for each class.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    pub(super) sorting: Sorting,
    pub(super) direction: Direction,
    pub(super) table: [u8; 6],
    pub(super) scheme: Agreement,
    /// A bit for each position.
    pub(super) positions: [u8; LONGEST_CYCLE],
}

impl Fit {
    /// The rules with the position that `pick` takes from each class's.
    pub(super) fn rules(&self, mut pick: impl FnMut(&[usize]) -> usize) -> Rules {
        let choices = self.positions[..self.scheme.classes().len()].iter();
        let choices =
            choices.map(|bits| (0..4).filter(|at| bits >> at & 1 == 1).collect::<Vec<_>>());
        let positions: Vec<usize> = choices.map(|choices| pick(&choices)).collect();
        let key_position = match (self.scheme, &positions[..]) {
            (_, &[only]) => KeyPosition::Fixed(only),
            (Agreement::RankSum, &[a, b, c, d]) => KeyPosition::RankSum([a, b, c, d]),
            _ => KeyPosition::Round(positions.into()),
        };
        let (sorting, direction, table) =
            (self.sorting, self.direction, self.table.map(usize::from));
        Rules { sorting, direction, table, key_position, ..Rules::default() }
    }

    /// How many of its choices of positions play like none of a simpler scheme.
    pub(super) fn ways(&self) -> u64 {
        /// The cycles of this length whose shortest period it is, among those that repeat to fit.
        fn primitive(positions: &[u8], length: usize) -> u64 {
            let fitting =
                |at| positions[at..].iter().step_by(length).fold(0xF_u8, |all, bits| all & bits);
            let all: u64 = (0..length).map(|at| u64::from(fitting(at).count_ones())).product();
            let shorter = (1..length).filter(|period| length.is_multiple_of(*period));
            all - shorter.map(|period| primitive(positions, period)).sum::<u64>()
        }
        let positions = &self.positions[..self.scheme.classes().len()];
        match self.scheme {
            Agreement::Cycle(length) => primitive(positions, length),
            Agreement::RankSum => primitive(positions, 4) + primitive(positions, 2),
        }
    }

    /// Less is simpler: first by how the key moves, then by the keys that differ from `base`.
    pub(super) fn complexity(&self, base: &Rules) -> (Option<usize>, usize) {
        let differences = [
            self.sorting.rank_first != base.sorting.rank_first,
            self.sorting.suits != base.sorting.suits,
            self.sorting.ace_high != base.sorting.ace_high,
            self.direction != base.direction,
            self.table.map(usize::from) != base.table,
            matches!(base.key_position, KeyPosition::Fixed(at) if self.positions[0] >> at & 1 == 0),
        ];
        let scheme = Agreement::ALL.iter().position(|&scheme| scheme == self.scheme);
        (scheme, differences.into_iter().filter(|&differs| differs).count())
    }
}
