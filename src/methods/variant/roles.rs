//! The two roles, each of which is the two stages in turn.

use super::{laying::Laying, split::Split};
use crate::{
    cards::{Card, Orientations, Row, blank},
    interface::Roles,
    parts::token_int::TokenInt,
    trick::{Size, variant::Variant},
};

/// The method, set up for one trick.
pub(super) struct VariantRoles<T> {
    pub(super) size: Size,
    pub(super) variant: Variant,
    pub(super) split: Split<T>,
    pub(super) laying: Laying<T>,
}

impl<T: TokenInt> Roles for VariantRoles<T> {
    #[inline]
    fn assist(&self, hand: &[Card], _round: u64, laid: &mut [Card]) -> Option<Orientations> {
        let mut cards = blank(hand.len());
        let token = self.split.split(self.size, hand, &mut cards, &mut ())?;
        let (shown, hidden) = cards.split_at_mut(self.size.show);
        let (row, after_row) = laid.split_at_mut(laid.len() - hidden.len());
        after_row.copy_from_slice(hidden);
        Some(self.laying.lay(shown, hidden, token, row))
    }

    #[inline]
    fn reveal(&self, row: Row<'_>, _round: u64, hidden: &mut [Card]) -> Option<()> {
        let reading = self.laying.read(row)?;
        self.split.complete(self.size, &reading.shown, self.laying.token(&reading), hidden)
    }
}
