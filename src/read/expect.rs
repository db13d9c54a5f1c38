//! What the caller expects of a text: how many cards, and what the routine allows.

use crate::{cards::Orientation, trick::Trick};

/// What a piece of text should hold.
#[derive(Clone, Copy)]
pub(crate) struct Expect {
    /// The two numbers of cards that are right, the smaller first. They are equal if only one
    /// number is right, and `None` allows any.
    pub(crate) counts: Option<[usize; 2]>,
    /// Whether the order matters, which rules out a hand written suit by suit.
    pub(crate) ordered: bool,
    /// Whether the text may start with a row, whose face-down cards needn't be named.
    pub(crate) may_hide: bool,
}

impl Expect {
    /// Any number of cards, in any notation.
    pub(crate) const ANY: Self = Self { counts: None, ordered: false, may_hide: true };

    /// Exactly `count` cards whose order doesn't matter, all of them named.
    pub(crate) const fn hand(count: usize) -> Self {
        Self { counts: Some([count; 2]), ordered: false, may_hide: false }
    }

    /// Exactly `count` cards in order, of which some may be written as backs (`XX`).
    pub(crate) const fn row(count: usize) -> Self {
        Self { counts: Some([count; 2]), ordered: true, may_hide: true }
    }

    /// A row of `show` cards, alone or followed by its hidden cards, which makes `all` cards.
    pub(crate) const fn answer(show: usize, all: usize) -> Self {
        Self { counts: Some([show, all]), ordered: true, may_hide: true }
    }

    /// Whether this number of cards is right.
    #[inline]
    pub(super) fn allows(self, count: usize) -> bool {
        self.counts.is_none_or(|[fewer, most]| count == most || count == fewer)
    }
}

/// What a routine asks of the reader.
#[derive(Clone, Copy, Debug, Default)]
pub struct ReadOptions {
    /// Whether the answer depends on the round. If not, a round that is given is never checked.
    pub by_round: bool,
    /// Whether cards may be written as face down or turned.
    pub has_marks: bool,
    /// Whether some rows do have such cards, so that text beside a row may be saying which.
    pub uses_orientations: bool,
    /// Whether a hand's last cards are the spectator's choice, so that a hand must have an order.
    pub ends_in_choice: bool,
    /// Whether a table is a sheet of hands to give rows to: a record with no row is passed over,
    /// and a column `hand` is never taken for the answer beside other columns.
    pub is_worksheet: bool,
}

impl ReadOptions {
    /// What a trick's variant asks of the reader, whatever method plays it.
    pub fn of_trick(trick: &Trick) -> Self {
        let uses_orientations = trick.variant.orientations() != Orientation::default();
        Self {
            has_marks: uses_orientations,
            uses_orientations,
            ends_in_choice: trick.variant.spectator_hides,
            ..Self::default()
        }
    }

    /// What to expect of a hand of this many cards, under this routine.
    pub(crate) const fn hand(self, count: usize) -> Expect {
        Expect { ordered: self.ends_in_choice, ..Expect::hand(count) }
    }
}
