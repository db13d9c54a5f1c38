//! Variants of a trick: who chooses the hidden cards, and what a row can say.
//!
//! One number sums up what a row can say: the **ways** to lay a given set of shown cards. Three
//! cards in order have 3! = 6 ways. If each may also be turned sideways, they have 6 × 2³ = 48.
//! [`super::bound`] counts with the ways, and the method `variant` numbers them.

use num_bigint::BigUint;

use crate::{
    advice::{SettingName, Settings, SettingsPhrase},
    cards::{Orientation, Orientations},
    error::{Error, ErrorKind, Result},
    phrase::{Phrase, say},
};

/// What the magician sees of the order of the cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// The shown cards, in order.
    Ordered,
    /// The shown cards, in an order that says nothing.
    Unordered,
    /// The whole hand in order, with the hidden cards face down.
    HiddenInRow,
}

/// How a trick differs from the plain one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant {
    /// Whether the spectator chooses which cards are hidden. They are then the last of the hand.
    pub(crate) spectator_hides: bool,
    /// How many ways each shown card can lie, from 1.
    pub(crate) turns: u32,
    pub(crate) layout: Layout,
}

/// A variant as a user asks for it, by flags, keys or arguments of these names.
#[derive(Clone, Copy, Debug, Default)]
pub struct VariantRequest {
    /// The spectator chooses which cards are hidden.
    pub spectator_hides: bool,
    /// How many ways each shown card can lie, if the user says.
    pub turns: Option<u64>,
    /// The order of the shown cards says nothing.
    pub unordered: bool,
    /// The hidden cards lie face down in the row.
    pub hidden_in_row: bool,
}

impl VariantRequest {
    /// The variant that is asked for. Fails if there is no such variant.
    pub fn variant(self) -> Result<Variant> {
        let layout = match (self.unordered, self.hidden_in_row) {
            (false, false) => Layout::Ordered,
            (true, false) => Layout::Unordered,
            (false, true) => Layout::HiddenInRow,
            (true, true) => {
                let message = say!(
                    variant_two_layouts,
                    unordered = SettingName::Unordered,
                    in_row = SettingName::HiddenInRow
                );
                return Err(Error::new(ErrorKind::InvalidTrick, message));
            }
        };
        let Ok(turns @ 1..) = u32::try_from(self.turns.unwrap_or(1)) else {
            let message = say!(variant_bad_turns, most = u32::MAX);
            return Err(Error::new(ErrorKind::InvalidTrick, message));
        };
        Ok(Variant { spectator_hides: self.spectator_hides, turns, layout })
    }
}

impl Variant {
    /// The usual trick: the assistant picks the hidden cards, and lays the rest straight, in order.
    pub const PLAIN: Self = Self { spectator_hides: false, turns: 1, layout: Layout::Ordered };

    /// Whether the spectator chooses which cards are hidden.
    pub const fn spectator_hides(self) -> bool {
        self.spectator_hides
    }

    /// How many ways each shown card can lie.
    pub const fn turns(self) -> u32 {
        self.turns
    }

    /// What the magician sees of the order of the cards.
    #[inline]
    pub const fn layout(self) -> Layout {
        self.layout
    }

    /// In how many ways `show` given cards of a hand can be arranged, leaving turns aside.
    pub(crate) fn arrangements(self, hand: usize, show: usize) -> BigUint {
        (1..=show).map(|count| self.arrangement_factor(hand, count)).product()
    }

    /// How many times more arrangements `count` shown cards have than one card fewer.
    pub(super) fn arrangement_factor(self, hand: usize, count: usize) -> usize {
        match self.layout {
            Layout::Ordered => count,
            Layout::Unordered => 1,
            // The new card takes the place of any card that was face down.
            Layout::HiddenInRow => hand + 1 - count,
        }
    }

    /// In how many ways `show` given cards of a hand can be laid.
    pub fn ways(self, hand: usize, show: usize) -> BigUint {
        self.arrangements(hand, show) * BigUint::from(self.turns).pow(show as u32)
    }

    /// Whether its rows have face-down cards, and whether they may have turned ones.
    pub(crate) fn orientations(self) -> Orientation {
        Orientation { down: self.layout == Layout::HiddenInRow, turned: self.turns > 1 }
    }

    /// Where `hidden` cards lie in the row, says what is wrong with the row's face-down cards, if
    /// anything is.
    pub(crate) fn misplaced_backs<T>(self, hidden: usize, row: Orientations) -> Option<Phrase<T>> {
        if self.layout != Layout::HiddenInRow {
            return None;
        }
        let found = row.down.count_ones() as usize;
        if found != hidden {
            Some(say!(variant_wrong_backs, hidden, found))
        } else if row.down & row.turned != 0 {
            Some(say!(variant_back_turned))
        } else {
            None
        }
    }

    /// The settings that ask for it. The plain trick has none.
    pub(crate) fn settings(self) -> Settings {
        let mut settings = Vec::new();
        if self.spectator_hides {
            settings.push((SettingName::SpectatorHides, None));
        }
        if self.turns > 1 {
            settings.push((SettingName::Turns, Some(self.turns.to_string())));
        }
        match self.layout {
            Layout::Ordered => {}
            Layout::Unordered => settings.push((SettingName::Unordered, None)),
            Layout::HiddenInRow => settings.push((SettingName::HiddenInRow, None)),
        }
        Settings(settings)
    }

    /// Fails unless this is the plain trick. `what` is as for [`Variant::refusal`].
    pub(crate) fn require_plain(self, what: SettingsPhrase) -> Result<()> {
        if self == Self::PLAIN { Ok(()) } else { Err(self.refusal(what)) }
    }

    /// The error for something that can't honour this variant. `what` names it, as the subject of a
    /// sentence.
    pub(crate) fn refusal(self, what: impl Into<SettingsPhrase>) -> Error {
        let message = say!(variant_refused, what = what.into(), variant = self.settings());
        Error::new(ErrorKind::InvalidTrick, message)
    }
}
