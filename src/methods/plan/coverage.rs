//! Counting the possible tricks, and those with a strategy built in.

use std::collections::BTreeSet;

use super::built_in::built_in;
use crate::{
    methods::ladder::rungs::Ladder,
    parts::jump,
    trick::{Size, bound::fewest_shown},
};

/// The possible tricks up to some deck, by what plays them.
#[derive(Clone, Debug, Default)]
pub struct Coverage {
    /// All of them.
    pub possible: u64,
    /// Those that the jump and the ladder play.
    pub ladder: u64,
    /// Those that a built-in plan plays.
    pub plans: u64,
    /// What the jump reduces the rest to, as (n, m, k).
    pub open: Vec<(u64, usize, usize)>,
}

/// Counts the tricks with decks of up to `largest` cards, and hands within the limit.
pub fn coverage(largest: u64) -> Coverage {
    let (mut coverage, mut open) = (Coverage::default(), BTreeSet::new());
    for deck in 2..=largest {
        for hand in 2..=deck as usize {
            let Ok(Some(fewest)) = fewest_shown(deck, hand) else { continue };
            for show in fewest..hand {
                let size = jump::reduce(Size { deck, hand, show });
                coverage.possible += 1;
                if Ladder::new(size).is_some() {
                    coverage.ladder += 1;
                } else if built_in(size).is_some() {
                    coverage.plans += 1;
                } else {
                    open.insert((deck, size.hand, show));
                }
            }
        }
    }
    Coverage { open: open.into_iter().collect(), ..coverage }
}
