//! A trick: its three sizes, and its variant.

use std::fmt;

use super::variant::{Layout, Variant};
use crate::{
    advice::{SettingName, Settings},
    cards::Deck,
    error::{Error, ErrorKind, Result},
    limits,
    phrase::{Grouped, say},
};

/// A deck, the size of the spectator's hand, and how many of its cards are shown.
///
/// A trick need not be possible: [`Trick::bound`] tells, and a [`Strategy`](crate::Strategy)
/// plays it. The trick of a [`Routine`](crate::Routine) whose method is `variant` also carries that
/// variant, such as that the shown cards may be turned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trick {
    pub(crate) deck: Deck,
    hand: usize,
    show: usize,
    pub(crate) variant: Variant,
}

impl Trick {
    /// Five of the 52 playing cards, four of them shown.
    pub const fn classic() -> Self {
        Self { deck: Deck::standard(), hand: 5, show: 4, variant: Variant::PLAIN }
    }

    /// The trick in which `hand` cards are picked from the deck and `show` of them are shown.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::InvalidTrick`] unless 1 ≤ `show` < `hand` ≤ the deck's size;
    /// [`ErrorKind::TooLarge`] for a hand of over 500.
    ///
    /// ```
    /// use cheney::{Deck, Trick};
    ///
    /// assert!(Trick::new(Deck::standard(), 13, 7).is_ok());
    /// assert!(Trick::new(Deck::standard(), 5, 5).is_err());
    /// ```
    pub fn new(deck: Deck, hand: usize, show: usize) -> Result<Self> {
        check_hand(deck.size(), hand)?;
        check_show(hand, show)?;
        Ok(Self { deck, hand, show, variant: Variant::PLAIN })
    }

    /// The deck.
    #[inline]
    pub const fn deck(&self) -> &Deck {
        &self.deck
    }

    /// How many cards the spectator picks.
    #[inline]
    pub const fn hand(&self) -> usize {
        self.hand
    }

    /// How many of them the assistant shows.
    #[inline]
    pub const fn show(&self) -> usize {
        self.show
    }

    /// How many cards the magician must name.
    #[inline]
    pub(crate) const fn hidden(&self) -> usize {
        self.hand - self.show
    }

    /// Whether the hidden cards lie face down in the row.
    #[inline]
    pub(crate) const fn is_hidden_in_row(&self) -> bool {
        matches!(self.variant.layout, Layout::HiddenInRow)
    }

    /// How many cards a row has: the shown ones, and any hidden ones that lie among them.
    #[inline]
    pub(crate) const fn row_length(&self) -> usize {
        if self.is_hidden_in_row() { self.hand } else { self.show }
    }

    /// The trick's three sizes, for code that doesn't care what is printed on the cards.
    #[inline]
    pub(crate) const fn size(&self) -> Size {
        Size { deck: self.deck.size(), hand: self.hand, show: self.show }
    }
}

// These serve the front ends. They aren't methods, so that they stay out of the stable API.

/// The same deck and sizes, in this variant.
pub fn in_variant(trick: Trick, variant: Variant) -> Trick {
    Trick { variant, ..trick }
}

/// A trick's variant.
pub const fn variant_of(trick: &Trick) -> Variant {
    trick.variant
}

/// How many cards a trick's row has: the shown ones, and any hidden ones that lie among them.
pub const fn row_length(trick: &Trick) -> usize {
    trick.row_length()
}

/// The three sizes of a trick, without the faces of its cards. It displays as `(52, 5, 4)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Size {
    pub(crate) deck: u64,
    pub(crate) hand: usize,
    pub(crate) show: usize,
}

impl Size {
    /// The settings that give this trick.
    pub(crate) fn settings(self) -> Settings {
        SettingName::Deck
            .is(self.deck)
            .and(SettingName::Hand, self.hand)
            .and(SettingName::Show, self.show)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {}, {})", self.deck, self.hand, self.show)
    }
}

/// Fails unless a hand of this size can be picked from the deck and split into two parts.
pub(crate) fn check_hand(deck: u64, hand: usize) -> Result<()> {
    if hand > limits::HAND {
        let message = say!(trick_hand_too_large, limit = limits::HAND, hand);
        return Err(Error::new(ErrorKind::TooLarge, message));
    }
    if hand < 2 {
        return Err(Error::new(ErrorKind::InvalidTrick, say!(trick_hand_too_small)));
    }
    if hand as u64 > deck {
        return Err(Error::new(ErrorKind::InvalidTrick, say!(trick_hand_exceeds_deck, hand, deck)));
    }
    Ok(())
}

/// Fails unless at least one card of the hand is shown, and at least one is hidden.
pub(crate) fn check_show(hand: usize, show: usize) -> Result<()> {
    if (1..hand).contains(&show) {
        return Ok(());
    }
    let message = say!(trick_cannot_show, show = Grouped(show), hand);
    Err(Error::new(ErrorKind::InvalidTrick, message).advise(say!(trick_cannot_show_advice)))
}
