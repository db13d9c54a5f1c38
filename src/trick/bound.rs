//! Which tricks are possible: those with no more hands than rows.
//!
//! The magician sees only the row, so each hand needs a row of its own. Hall's marriage theorem
//! shows that having enough rows is also sufficient. A deck of 52 has 2,598,960 hands of five and
//! 6,497,400 rows of four, so the classic trick is possible. With 124 cards the two counts are
//! equal, and with 125 the trick is impossible.
//!
//! The same test decides every [variant](super::variant). A set of shown cards makes one row for
//! each way to lay it. Where the spectator chooses the hidden cards, a hand counts once for each
//! choice.

use std::fmt;

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::{
    count::{binomial, falling_factorial},
    size::{Size, Trick, check_hand, check_show},
    variant::Variant,
};
use crate::{cards::Deck, error::Result, limits};

/// A whole number of any size. It displays in decimal.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(pub(crate) BigUint);

impl Count {
    /// The number, if it fits.
    pub fn to_u64(&self) -> Option<u64> {
        self.0.to_u64()
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The two counts that decide whether a trick is possible.
///
/// ```
/// let bound = cheney::Trick::classic().bound();
/// assert_eq!(bound.hands().to_u64(), Some(2_598_960));
/// assert_eq!(bound.rows().to_u64(), Some(6_497_400));
/// assert!(bound.is_possible());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bound {
    hands: Count,
    rows: Count,
}

impl Bound {
    /// How many hands the spectator can pick. In a variant where the spectator also chooses the
    /// hidden cards, a hand counts once for each choice.
    pub fn hands(&self) -> &Count {
        &self.hands
    }

    /// How many rows the assistant can lay.
    pub fn rows(&self) -> &Count {
        &self.rows
    }

    /// Whether there are no more hands than rows, which is exactly when a strategy exists.
    pub fn is_possible(&self) -> bool {
        self.hands <= self.rows
    }
}

impl Trick {
    /// The trick's hands and rows, counted exactly.
    pub fn bound(&self) -> Bound {
        self.variant.bound(self.size())
    }
}

/// The largest deck for which showing `show` cards of a hand of `hand` is possible.
///
/// # Errors
///
/// As for [`Trick::new`].
///
/// ```
/// assert_eq!(cheney::largest_deck(5, 4)?.to_u64(), Some(124));
/// # Ok::<(), cheney::Error>(())
/// ```
pub fn largest_deck(hand: usize, show: usize) -> Result<Count> {
    Variant::PLAIN.largest_deck(hand, show)
}

/// The fewest cards of a hand of `hand` that must be shown with a deck of `deck`, or `None` if
/// even hiding one is impossible.
///
/// # Errors
///
/// As for [`Deck::new`] and [`Trick::new`].
///
/// ```
/// assert_eq!(cheney::fewest_shown(52, 13)?, Some(7));
/// assert_eq!(cheney::fewest_shown(52, 4)?, None);
/// # Ok::<(), cheney::Error>(())
/// ```
pub fn fewest_shown(deck: u64, hand: usize) -> Result<Option<usize>> {
    Variant::PLAIN.fewest_shown(deck, hand)
}

impl Variant {
    /// Counts the hands and the rows of a trick of these sizes, in this variant.
    pub(crate) fn bound(self, Size { deck, hand, show }: Size) -> Bound {
        Bound {
            hands: Count(binomial(deck, hand) * self.choices(hand, show)),
            rows: Count(binomial(deck, show) * self.ways(hand, show)),
        }
    }

    /// How many choices of hidden cards the spectator has with one hand. It is 1 if the assistant
    /// chooses.
    pub(crate) fn choices(self, hand: usize, show: usize) -> BigUint {
        if self.spectator_hides { binomial(hand as u64, show) } else { 1u8.into() }
    }

    /// The largest deck for which this variant is possible, with `show` cards of a hand of `hand`
    /// shown. Fails if those sizes make no trick.
    pub fn largest_deck(self, hand: usize, show: usize) -> Result<Count> {
        check_hand(limits::DECK, hand)?;
        check_show(hand, show)?;
        // Let x cards lie outside the hand, and let h be hidden. Once the common factors are
        // cancelled, "hands ≤ rows" reads (x + 1) … (x + h) ≤ `limit`. For the classic sizes that
        // is x + 1 ≤ 5!, so x is 119 and the deck is 124.
        let limit = self.ways(hand, show) * falling_factorial(hand as u64, hand - show)
            / self.choices(hand, show);
        let hidden = (hand - show) as u32;
        // The largest x is at most h below the hth root of the limit, so count down from the root.
        let mut outside = limit.nth_root(hidden);
        while (1..=hidden).map(|i| &outside + i).product::<BigUint>() > limit {
            outside -= 1u8;
        }
        Ok(Count(outside + hand))
    }

    /// The fewest cards of a hand that must be shown for this variant to be possible, or `None` if
    /// even hiding one is impossible. Fails if the sizes make no trick.
    pub fn fewest_shown(self, deck: u64, hand: usize) -> Result<Option<usize>> {
        check_hand(Deck::new(deck)?.size(), hand)?;
        // These are the counts with no card shown. Each pass updates them for one more card.
        let mut hands = binomial(deck, hand);
        let mut rows = BigUint::from(1u8);
        for show in 1..hand {
            // The sets of shown cards grow from C(deck, show − 1) to C(deck, show).
            rows = &rows * (deck + 1 - show as u64) / show;
            rows *= self.arrangement_factor(hand, show) as u64 * u64::from(self.turns);
            if self.spectator_hides {
                // The spectator's choices grow from C(hand, show − 1) to C(hand, show).
                hands = &hands * (hand + 1 - show) / show;
            }
            if hands <= rows {
                return Ok(Some(show));
            }
        }
        Ok(None)
    }
}
