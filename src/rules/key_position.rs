//! Where the key lies in the row. The key is the shown card that the magician counts from.

use std::{slice, sync::Arc};

use crate::cards::{Card, playing};

/// The rule for the key's position in the row. Positions count from 0.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum KeyPosition {
    /// Always the same position.
    Fixed(usize),
    /// A position for each round in turn, starting again after the last. The list is never empty.
    Round(Arc<[usize]>),
    /// A position for each remainder of the shown cards' [`rank_sum`], divided by 4.
    RankSum([usize; 4]),
}

impl KeyPosition {
    /// The key's position in this round (from 1), given the shown cards in any order.
    #[inline]
    pub(crate) fn get(&self, round: u64, shown: &[Card]) -> usize {
        match self {
            Self::Fixed(position) => *position,
            Self::Round(cycle) => cycle[((round - 1) % cycle.len() as u64) as usize],
            Self::RankSum(positions) => positions[rank_sum(shown) % 4],
        }
    }

    /// The simplest rule that gives the same positions. The cycle 1, 2, 1, 2 becomes 1, 2, and a
    /// list that repeats one position becomes `Fixed`. It lets two rules be compared by what they
    /// do, and not by how they are written.
    pub(crate) fn shortest(&self) -> Self {
        let positions = self.positions();
        let period = shortest_period(positions);
        match self {
            _ if period == 1 => Self::Fixed(positions[0]),
            Self::Round(_) => Self::Round(positions[..period].into()),
            _ => self.clone(),
        }
    }

    /// Whether the key's position depends on the round or on the cards.
    pub(crate) fn is_moving(&self) -> bool {
        !matches!(self, Self::Fixed(_))
    }

    /// Whether the key ever lies at this position.
    pub(crate) fn takes(&self, position: usize) -> bool {
        self.positions().contains(&position)
    }

    /// The positions that the rule lists, in its order and with any repeats.
    fn positions(&self) -> &[usize] {
        match self {
            Self::Fixed(position) => slice::from_ref(position),
            Self::Round(cycle) => cycle,
            Self::RankSum(positions) => positions,
        }
    }

    /// After how many rounds the positions repeat.
    pub(crate) fn period(&self) -> usize {
        if let Self::Round(cycle) = self { cycle.len() } else { 1 }
    }

    /// Enough rounds to try every position: for each position in a cycle, the first round that uses
    /// it. If the round makes no difference, this is round 1 alone.
    pub(crate) fn distinct_rounds(&self) -> Vec<u64> {
        let Self::Round(cycle) = self else { return vec![1] };
        let mut rounds = Vec::new();
        for position in 0..4 {
            if let Some(index) = cycle.iter().position(|&each| each == position) {
                rounds.push(index as u64 + 1);
            }
        }
        rounds
    }
}

/// The length of the shortest run that makes the whole list when it is repeated.
fn shortest_period(positions: &[usize]) -> usize {
    let repeats = |&period: &usize| positions.chunks(period).all(|run| *run == positions[..period]);
    (1..positions.len()).find(repeats).unwrap_or(positions.len())
}

/// The sum of the ranks, with the ace as 1, the king as 13 and a joker as 0. Both partners can work
/// it out, since it doesn't depend on the order of the shown cards.
#[inline]
pub(crate) fn rank_sum(shown: &[Card]) -> usize {
    shown.iter().map(|&card| if card.0 < 52 { playing::rank(card) + 1 } else { 0 }).sum()
}
