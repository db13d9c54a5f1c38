//! The uneven cells of the fine ladder's second rung.
//!
//! With a deck of n and a hand of m, the first rung leaves c = m − 1 cards, and L = n − c cards lie
//! outside them. If the c cards add up to s, their **load**, the number of tokens that they can
//! have, is exactly
//!
//! ```text
//! T(s) = ⌈(s + L) / m⌉ − ⌈s / m⌉
//! ```
//!
//! T has period m, and any m values in a row add up to L. Cell y starts at the **mark**
//!
//! ```text
//! B(y) = ⌈y L / c⌉ − (T(−1) + T(0) + … + T(y − 2))
//! ```
//!
//! which is chosen so that the c cells that end with cell s hold exactly T(s) points. For n = 30
//! and m = 6, T runs 5, 4, 4, 4, 4, 4, and B starts 0, 1, 1, 2, 3, 4, 5, 6. So cells 2 to 6 hold
//! B(7) − B(2) = 5 points, which is T(6).
//!
//! [`crate::parts::rung`] explains tokens, points and cells.

use crate::{parts::token_int::TokenInt, trick::Size};

/// The loads that the first rung leaves.
#[derive(Clone, Copy)]
pub(super) struct FirstLoads {
    /// m: the size of the hand.
    pub(super) hand: u64,
    /// L: how many cards of the deck lie outside those that the first rung leaves.
    pub(super) outside: u64,
}

impl FirstLoads {
    /// The loads for a trick. Returns `None` if the trick has no second rung, or if a mark could be
    /// lower than the one before, which would give a cell a negative size.
    pub(super) fn new(size: Size) -> Option<Self> {
        if size.hand < size.show + 2 {
            return None;
        }
        let hand = size.hand as u64;
        let loads = Self { hand, outside: size.deck - hand + 1 };
        // From one mark to the next, the first term grows by at least this, and one load is taken
        // off.
        let least_growth = loads.outside / (hand - 1);
        if least_growth < loads.most_after_first_rung() {
            return None;
        }
        Some(loads)
    }

    /// T(s): how many tokens arrive at c cards with this sum.
    pub(super) fn at(self, sum: u64) -> u64 {
        let sum = sum % self.hand;
        (sum + self.outside).div_ceil(self.hand) - sum.div_ceil(self.hand)
    }

    /// The most tokens that the first rung leaves at any set of cards, which is the largest value
    /// of T.
    pub(super) fn most_after_first_rung(self) -> u64 {
        self.outside.div_ceil(self.hand)
    }

    /// A bound on the tokens that the second rung leaves at any set of cards. They are the points
    /// of L + 1 cells in a row, one for each card that the magician could add.
    pub(super) fn most_after_second_rung(self) -> u128 {
        let cells = self.outside + 1;
        self.first_term(cells) - self.least_total(cells)
    }

    /// ⌈y L / c⌉, the first term of B(y).
    fn first_term(self, cell: u64) -> u128 {
        (u128::from(cell) * u128::from(self.outside)).div_ceil((self.hand - 1).into())
    }

    /// The least that `count` values of T in a row can add up to.
    fn least_total(self, count: u64) -> u128 {
        let whole_periods = u128::from(count / self.hand) * u128::from(self.outside);
        let rest = count % self.hand;
        let rest_from = |first: u64| (first..first + rest).map(|sum| self.at(sum)).sum::<u64>();
        whole_periods + u128::from((0..self.hand).map(rest_from).min().unwrap_or(0))
    }
}

/// A table of B. After c × m cells the marks repeat, L points higher, so one period is enough.
pub(super) struct CellMarks {
    first_period: Vec<u64>,
    rise_per_period: u64,
}

impl CellMarks {
    /// Works out B(y) for each cell of the first period.
    pub(super) fn new(loads: FirstLoads) -> Self {
        let FirstLoads { hand, outside } = loads;
        let mut first_period = Vec::new();
        let mut loads_so_far = 0;
        for cell in 0..hand * (hand - 1) {
            first_period.push((loads.first_term(cell) - loads_so_far) as u64);
            // This is T(cell − 1). A period is added so that the argument isn't negative.
            loads_so_far += u128::from(loads.at(cell + hand - 1));
        }
        Self { first_period, rise_per_period: outside }
    }

    /// B(y): the first point of a cell.
    #[inline]
    pub(super) fn mark<T: TokenInt>(&self, cell: T) -> T {
        let (periods, rest) = cell.div_rem(&T::from(self.first_period.len() as u64));
        let in_period = self.first_period[rest.saturating_u64() as usize];
        periods * T::from(self.rise_per_period) + T::from(in_period)
    }

    /// The cell that a point lies in, which is the last whose mark is at most the point.
    #[inline]
    pub(super) fn cell_of<T: TokenInt>(&self, point: &T) -> T {
        let (periods, rest) = point.div_rem(&T::from(self.rise_per_period));
        let rest = rest.saturating_u64();
        let in_period = self.first_period.partition_point(|&mark| mark <= rest) as u64 - 1;
        periods * T::from(self.first_period.len() as u64) + T::from(in_period)
    }
}
