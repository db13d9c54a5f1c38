//! Which tricks are possible: those with no more hands than rows.

use std::fmt;

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::{
    count::{binomial, factorial, falling},
    size::{Size, Trick, check_hand, check_show},
};
use crate::{
    advice::Key,
    cards::Deck,
    error::{Error, ErrorKind, Result},
    limits,
    phrase::english,
    text::{grouped, plural},
};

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
    /// How many hands the spectator can pick.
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
        self.size().bound()
    }
}

impl Size {
    pub(crate) fn bound(self) -> Bound {
        Bound {
            hands: Count(binomial(self.deck, self.hand)),
            rows: Count(falling(self.deck, self.show)),
        }
    }
}

/// Fails with both counts and the nearest tricks that work, unless the trick is possible.
pub fn require_possible(trick: &Trick) -> Result<()> {
    let (size, bound) = (trick.size(), trick.bound());
    if bound.is_possible() {
        return Ok(());
    }
    let message = format!(
        "the trick {size} is impossible: it has {} but only {}",
        plural(bound.hands(), "hand"),
        plural(bound.rows(), "row"),
    );
    let largest = largest_deck(size.hand, size.show)?;
    let most = grouped(&largest);
    let mut help = english!("it works with a deck of up to {most} ({})", Key::Deck.is(largest));
    match fewest_shown(size.deck, size.hand)? {
        Some(show) => {
            help = help.then(english!(", or with {show} cards shown ({})", Key::Show.is(show)))
        }
        None => {
            // With one card hidden, a hand of 20 is enough for the largest deck.
            let works = |&hand: &usize| Size { hand, show: hand - 1, ..size }.bound().is_possible();
            if let Some(hand) = (size.hand..=20).find(works) {
                let settings = Key::Hand.is(hand).and(Key::Show, hand - 1);
                help = help.then(english!(", or with a hand of {hand} ({})", settings));
            }
        }
    }
    Err(Error::new(ErrorKind::Impossible, message).advise(help))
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

/// What else the partners may use, or must put up with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant {
    /// Whether the spectator chooses which cards are hidden.
    pub spectator_hides: bool,
    /// How many ways each shown card can lie, from 1.
    pub turns: u32,
}

impl Variant {
    /// The assistant chooses, and only the order can speak.
    pub const PLAIN: Self = Self { spectator_hides: false, turns: 1 };

    /// The rows, and the hands, each once for every choice that the spectator has.
    pub fn bound(self, trick: &Trick) -> Bound {
        let Bound { hands, rows } = trick.bound();
        Bound {
            hands: Count(hands.0 * self.choices(trick.hand(), trick.show())),
            rows: Count(rows.0 * self.orientations(trick.show())),
        }
    }

    fn choices(self, hand: usize, show: usize) -> BigUint {
        if self.spectator_hides { binomial(hand as u64, show) } else { 1u8.into() }
    }

    fn orientations(self, show: usize) -> BigUint {
        BigUint::from(self.turns).pow(show as u32)
    }

    /// As [`largest_deck`].
    pub fn largest_deck(self, hand: usize, show: usize) -> Result<Count> {
        check_hand(limits::DECK, hand)?;
        check_show(hand, show)?;
        // With x = n − m and h hidden cards the bound reads (x + 1) … (x + h) ≤ `most`, so x lies at
        // most h below the h-th root of that.
        let (most, hidden) = (
            factorial(hand) * self.orientations(show) / self.choices(hand, show),
            (hand - show) as u32,
        );
        let mut outside = most.nth_root(hidden);
        while (1..=hidden).map(|i| &outside + i).product::<BigUint>() > most {
            outside -= 1u8;
        }
        Ok(Count(outside + hand))
    }

    /// As [`fewest_shown`].
    pub fn fewest_shown(self, deck: u64, hand: usize) -> Result<Option<usize>> {
        check_hand(Deck::new(deck)?.size(), hand)?;
        let (mut hands, mut rows) = (binomial(deck, hand), BigUint::from(1u8));
        Ok((1..hand).find(|&show| {
            rows *= u128::from(deck + 1 - show as u64) * u128::from(self.turns);
            if self.spectator_hides {
                hands = &hands * (hand + 1 - show) / show;
            }
            hands <= rows
        }))
    }
}
