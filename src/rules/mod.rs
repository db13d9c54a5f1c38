//! What two partners agree on before they play the suit method.

pub(crate) mod file;
mod key_position;
mod preset;
mod sorting;
pub(crate) mod toml;
pub(crate) mod wording;

use std::fmt;

pub(crate) use key_position::{KeyPosition, rank_sum};
pub use preset::{is_contest_preset, preset_description, preset_name};
pub(crate) use sorting::{KING_LOWEST, SORTING_KEYS, Sorting};

use crate::cards::{Card, playing};

/// The agreement behind the five-card trick: how three cards are sorted, which order means which
/// step, where the key lies, and so on.
///
/// Rules parse from a rules file and display as one. The default is the preset `classic`.
///
/// ```
/// use cheney::Rules;
///
/// let rules: Rules = r#"sort = "rank-first""#.parse()?;
/// assert_eq!(rules, Rules::preset("mit")?);
/// assert_eq!(rules.to_string().parse::<Rules>()?, rules);
/// assert!("key_position = 5".parse::<Rules>().is_err());
/// # Ok::<(), cheney::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(crate) sorting: Sorting,
    /// For each step from 1 to 6, the order that stands for it, as an index into [`ORDERS`].
    pub(crate) table: [usize; 6],
    pub(crate) direction: Direction,
    pub(crate) key_position: KeyPosition,
    pub(crate) pair_choice: PairChoice,
}

/// The orders of a low, a middle and a high card, lexicographically.
pub(crate) const ORDERS: [&str; 6] = ["LMH", "LHM", "MLH", "MHL", "HLM", "HML"];

/// Which way the step is counted round the circle of ranks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Direction {
    Up,
    Down,
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Self::Up { "up" } else { "down" })
    }
}

impl Direction {
    pub(crate) fn opposite(self) -> Self {
        if self == Self::Up { Self::Down } else { Self::Up }
    }

    /// Counts `steps` ranks (at most 13) in this direction, and gives the card of the same suit
    /// there.
    #[inline]
    pub(crate) fn count(self, from: Card, steps: usize) -> Card {
        let steps_up = if self == Self::Up { steps } else { 13 - steps };
        playing::card((playing::rank(from) + steps_up) % 13, playing::suit(from))
    }

    /// How many ranks, from 0 to 12, it is from one card to another in this direction.
    #[inline]
    pub(crate) fn steps(self, from: Card, to: Card) -> usize {
        // Counting down from one card is as far as counting up from the other.
        let (from, to) = if self == Self::Up { (from, to) } else { (to, from) };
        (13 + playing::rank(to) - playing::rank(from)) % 13
    }
}

/// Which pair the assistant uses when a hand has several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum PairChoice {
    /// The pair whose key sorts lowest.
    LowestKey,
    /// The pair whose hidden card sorts lowest.
    LowestHidden,
    /// The pair that comes first in the hand as it was given.
    FirstTyped,
}

/// The same rules, written in the simplest way. Rules that play alike have the same simplest form,
/// so it is the one to compare. This is not a method, so that it stays out of the stable API.
pub fn simplest(rules: &Rules) -> Rules {
    Rules {
        sorting: rules.sorting.simplest(),
        key_position: rules.key_position.shortest(),
        ..rules.clone()
    }
}

impl Default for Rules {
    /// The preset `classic`. A rules file starts from these values.
    fn default() -> Self {
        Self {
            sorting: Sorting {
                rank_first: false,
                // Clubs, diamonds, hearts, spades.
                suits: [0, 1, 2, 3],
                ace_high: false,
                ranks: None,
            },
            table: [0, 1, 2, 3, 4, 5],
            direction: Direction::Up,
            key_position: KeyPosition::Fixed(0),
            pair_choice: PairChoice::LowestKey,
        }
    }
}
