//! Counting the possible tricks, and those with a strategy built in.
//!
//! The jump (`parts/jump.rs`) reduces a trick whose hand is over half the deck to one with a
//! smaller hand. A trick is counted under the method that plays what is left.

use std::collections::BTreeSet;

use crate::{
    parts::jump,
    strategy::{Method, general_method},
    trick::{Size, bound::fewest_shown},
};

/// How many tricks are possible up to some size of deck, and what plays them.
#[derive(Clone, Debug, Default)]
pub struct Coverage {
    /// All the possible tricks.
    pub possible: u64,
    /// Those that the jump and the ladder play.
    pub ladder: u64,
    /// Those that a built-in plan plays.
    pub plans: u64,
    /// Those that only the fine ladder plays.
    pub fine_ladder: u64,
    /// The tricks that no method plays yet, as (deck, hand, shown cards), ascending. Each is listed
    /// as the jump reduces it.
    pub open: Vec<(u64, usize, usize)>,
}

/// Counts the tricks with decks of up to `largest` cards, and hands within the library's limit.
/// `on_deck_done` is called with each size of deck, once its tricks are counted.
pub fn coverage(largest: u64, on_deck_done: &mut dyn FnMut(u64)) -> Coverage {
    let mut coverage = Coverage::default();
    // The jump reduces many tricks to the same one, which is listed once.
    let mut open = BTreeSet::new();
    for deck in 2..=largest {
        for hand in 2..=deck as usize {
            count_tricks(deck, hand, &mut coverage, &mut open);
        }
        on_deck_done(deck);
    }
    Coverage { open: open.into_iter().collect(), ..coverage }
}

/// Counts the possible tricks with this deck and hand, which differ in how many cards they show.
/// Each is added to its count in `coverage`, or to `open` if no method plays it.
fn count_tricks(
    deck: u64,
    hand: usize,
    coverage: &mut Coverage,
    open: &mut BTreeSet<(u64, usize, usize)>,
) {
    let Ok(Some(fewest)) = fewest_shown(deck, hand) else { return };
    coverage.possible += (hand - fewest) as u64;
    for show in fewest..hand {
        let reduced = jump::reduce(Size { deck, hand, show });
        match general_method(reduced) {
            Some(Method::Ladder) => {
                // A ladder that plays this trick also plays every one that shows more cards.
                coverage.ladder += (hand - show) as u64;
                return;
            }
            Some(Method::FineLadder) => coverage.fine_ladder += 1,
            Some(_) => coverage.plans += 1,
            None => {
                open.insert((deck, reduced.hand, show));
            }
        }
    }
}
