//! Which tricks are possible: those with no more hands than rows.
//!
//! The magician sees only the row, so each hand needs a row of its own. Hall's marriage theorem
//! shows that having enough rows is also sufficient. A deck of 52 has 2,598,960 hands of five and
//! 6,497,400 rows of four, so the classic trick is possible. With 124 cards the two counts are
//! equal, and with 125 the trick is impossible.

use std::fmt;

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::{
    count::{binomial, factorial, falling_factorial},
    size::{Size, Trick, check_hand, check_show},
};
use crate::{
    advice::{SettingName, SettingsPhrase},
    cards::Deck,
    error::{Error, ErrorKind, Result},
    limits,
    phrase::{Grouped, say},
};

/// With one card hidden, a hand of this size is enough for the largest deck.
const HAND_FOR_ANY_DECK: usize = 20;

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
    /// Counts the hands and the rows of a trick of these sizes.
    pub(crate) fn bound(self) -> Bound {
        Bound {
            hands: Count(binomial(self.deck, self.hand)),
            rows: Count(falling_factorial(self.deck, self.show)),
        }
    }
}

/// Fails with both counts and the nearest tricks that work, unless the trick is possible.
pub fn require_possible(trick: &Trick) -> Result<()> {
    let size = trick.size();
    let bound = trick.bound();
    if bound.is_possible() {
        return Ok(());
    }
    let message = say!(
        trick_impossible,
        trick = size.to_string(),
        hands = Grouped(bound.hands()),
        rows = Grouped(bound.rows()),
    );
    Err(Error::new(ErrorKind::Impossible, message).advise(nearest_possible_tricks(size)?))
}

/// Advice for an impossible trick. It offers a smaller deck, and also a way to keep the deck if
/// there is one: to show more cards, or else to take a larger hand.
fn nearest_possible_tricks(size: Size) -> Result<SettingsPhrase> {
    let largest = largest_deck(size.hand, size.show)?;
    let deck = Grouped(&largest);
    let deck_settings = SettingName::Deck.is(&largest).into_aside();
    if let Some(show) = fewest_shown(size.deck, size.hand)? {
        let settings = SettingName::Show.is(show).into_aside();
        return Ok(say!(trick_try_smaller_deck_or_show_more, deck, deck_settings, show, settings));
    }
    let works = |&hand: &usize| Size { hand, show: hand - 1, ..size }.bound().is_possible();
    if let Some(hand) = (size.hand..=HAND_FOR_ANY_DECK).find(works) {
        let settings = SettingName::Hand.is(hand).and(SettingName::Show, hand - 1).into_aside();
        return Ok(say!(
            trick_try_smaller_deck_or_larger_hand,
            deck,
            deck_settings,
            hand,
            settings
        ));
    }
    Ok(say!(trick_try_smaller_deck, deck, deck_settings))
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

/// A change to the trick that alters its counts: who picks the hidden cards, and whether a shown
/// card can lie in more than one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant {
    /// Whether the spectator chooses which cards are hidden.
    pub spectator_hides: bool,
    /// How many ways each shown card can lie, from 1.
    pub turns: u32,
}

impl Variant {
    /// The usual trick: the assistant picks the hidden cards, and every card lies the same way.
    pub const PLAIN: Self = Self { spectator_hides: false, turns: 1 };

    /// The two counts in this variant. A hand counts once for each choice that the spectator has,
    /// and a row once for each way that its cards can lie.
    pub fn bound(self, trick: &Trick) -> Bound {
        let Bound { hands, rows } = trick.bound();
        Bound {
            hands: Count(hands.0 * self.spectator_choices(trick.hand(), trick.show())),
            rows: Count(rows.0 * self.ways_to_lie(trick.show())),
        }
    }

    /// In how many ways the spectator can split one hand into shown and hidden cards.
    fn spectator_choices(self, hand: usize, show: usize) -> BigUint {
        if self.spectator_hides { binomial(hand as u64, show) } else { 1u8.into() }
    }

    /// In how many ways the cards of one row can lie.
    fn ways_to_lie(self, show: usize) -> BigUint {
        BigUint::from(self.turns).pow(show as u32)
    }

    /// The largest deck for which this variant is possible, with `show` cards of a hand of `hand`
    /// shown. Fails if those sizes make no trick.
    pub fn largest_deck(self, hand: usize, show: usize) -> Result<Count> {
        check_hand(limits::DECK, hand)?;
        check_show(hand, show)?;
        // Let x cards lie outside the hand, and let h be hidden. Once the common factors are
        // cancelled, "hands ≤ rows" reads (x + 1) … (x + h) ≤ `limit`. For the classic sizes that
        // is x + 1 ≤ 5!, so x is 119 and the deck is 124.
        let limit = factorial(hand) * self.ways_to_lie(show) / self.spectator_choices(hand, show);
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
            let cards_left = deck + 1 - show as u64;
            rows *= u128::from(cards_left) * u128::from(self.turns);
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
