//! The second step's uneven cells, whose sizes follow the exact loads that the first step leaves.

use crate::{parts::ladder_step::Token, trick::Size};

/// The first step leaves a hand of m with c = m − 1 cards, and L = n − m + 1 cards outside it.
#[derive(Clone, Copy)]
pub(super) struct Loads {
    pub(super) hand: u64,
    pub(super) outside: u64,
}

impl Loads {
    /// `None` unless the marks never fall.
    pub(super) fn new(size: Size) -> Option<Self> {
        let (hand, outside) = (size.hand as u64, size.deck - size.hand as u64 + 1);
        (size.hand >= size.show + 2 && outside / (hand - 1) >= outside.div_ceil(hand))
            .then_some(Self { hand, outside })
    }

    /// T(s): how many tokens arrive at c cards of this sum. Its period is m, and each adds to L.
    pub(super) fn at(self, sum: u64) -> u64 {
        let sum = sum % self.hand;
        (sum + self.outside).div_ceil(self.hand) - sum.div_ceil(self.hand)
    }

    /// The most tokens that the second step leaves at any cards.
    pub(super) fn heaviest(self) -> u128 {
        let (Self { hand, outside }, cells) = (self, self.outside + 1);
        let part = |first: u64| (first..first + cells % hand).map(|sum| self.at(sum)).sum::<u64>();
        let least = u128::from(cells / hand) * u128::from(outside)
            + u128::from((0..hand).map(part).min().unwrap_or(0));
        (u128::from(cells) * u128::from(outside)).div_ceil((hand - 1).into()) - least
    }
}

/// B(y), the first point of each cell. After c × m cells the marks repeat, L points higher.
pub(super) struct Marks {
    period: Vec<u64>,
    rise: u64,
}

impl Marks {
    pub(super) fn new(loads: Loads) -> Self {
        let (Loads { hand, outside }, mut passed) = (loads, 0);
        let mark = |cell: u64| {
            let mark =
                (u128::from(cell) * u128::from(outside)).div_ceil((hand - 1).into()) - passed;
            passed += u128::from(loads.at(cell + hand - 1));
            mark as u64
        };
        Self { period: (0..hand * (hand - 1)).map(mark).collect(), rise: outside }
    }

    #[inline]
    pub(super) fn of<T: Token>(&self, cell: T) -> T {
        let (periods, rest) = cell.div_rem(&T::from(self.period.len() as u64));
        periods * T::from(self.rise) + T::from(self.period[rest.small() as usize])
    }

    /// The last cell whose mark is at most this point.
    #[inline]
    pub(super) fn cell<T: Token>(&self, point: &T) -> T {
        let (periods, rest) = point.div_rem(&T::from(self.rise));
        let (rest, cells) = (rest.small(), self.period.len() as u64);
        periods * T::from(cells)
            + T::from(self.period.partition_point(|&mark| mark <= rest) as u64 - 1)
    }
}
