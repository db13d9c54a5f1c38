//! Counting the possible tricks, and those with a strategy built in.

use std::collections::BTreeSet;

use crate::{
    parts::jump,
    strategy::{Method, general_method},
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
    /// Those that only the fine ladder plays.
    pub fine_ladder: u64,
    /// What the jump reduces the rest to, as (n, m, k).
    pub open: Vec<(u64, usize, usize)>,
}

/// Counts the tricks with decks of up to `largest` cards, and hands within the limit. `done` is
/// told of each deck.
pub fn coverage(largest: u64, done: &mut dyn FnMut(u64)) -> Coverage {
    let (mut coverage, mut open) = (Coverage::default(), BTreeSet::new());
    for deck in 2..=largest {
        for hand in 2..=deck as usize {
            let Ok(Some(fewest)) = fewest_shown(deck, hand) else { continue };
            coverage.possible += (hand - fewest) as u64;
            for show in fewest..hand {
                let size = jump::reduce(Size { deck, hand, show });
                match general_method(size) {
                    // A rung above one that fits its orders fits its own.
                    Some(Method::Ladder) => {
                        coverage.ladder += (hand - show) as u64;
                        break;
                    }
                    Some(Method::FineLadder) => coverage.fine_ladder += 1,
                    Some(_) => coverage.plans += 1,
                    None => drop(open.insert((deck, size.hand, show))),
                }
            }
        }
        done(deck);
    }
    Coverage { open: open.into_iter().collect(), ..coverage }
}
