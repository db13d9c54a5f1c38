//! What the methods for any trick have in common: the jump, then a core that drops the rest.

use std::{panic::RefUnwindSafe, sync::Arc};

use super::{
    card_set::{self, Bits, Held, Sorted},
    jump,
    ladder_step::Watcher,
};
use crate::{
    cards::{Card, Cards, Orientations, Row, blank},
    interface::{Field, Role, Roles},
    trick::Size,
};

/// A way from a hand that needs no jump to its row, and back.
pub(crate) trait Core: Send + Sync + RefUnwindSafe {
    /// Whether it looks hands up, and so needs them ascending.
    const IS_TABLE: bool = false;

    /// Turns a hand, which is also `held`, into the row and, behind it, the dropped cards.
    fn assist(
        &self,
        size: Size,
        held: &mut impl Held,
        hand: &mut [Card],
        watcher: &mut impl Watcher,
    );

    /// Fills `hidden` with the cards dropped on the way to a row, which is also `held`.
    fn reveal(
        &self,
        size: Size,
        held: &mut impl Held,
        row: &[Card],
        hidden: &mut [Card],
    ) -> Option<()>;

    /// The sizes of the piles that its steps go through.
    fn piles(&self, size: Size) -> Vec<u64>;

    /// Its kind and its tables, as a dump has them.
    fn dump(&self) -> (&'static str, Vec<(&'static str, Field)>);

    /// What its lesson adds to the rule for a step, with a space before it.
    fn remark(&self, _role: Role) -> String {
        String::new()
    }
}

/// A core, for any trick that the jump reduces to its size.
pub(crate) struct General<C> {
    /// The trick after the jump.
    pub(crate) size: Size,
    pub(crate) core: Arc<C>,
}

impl<C: Core> General<C> {
    #[inline(never)]
    pub(crate) fn assist_watched(
        &self,
        hand: &[Card],
        laid: &mut [Card],
        watcher: &mut impl Watcher,
    ) -> Option<()> {
        let Size { deck, hand: kept, show } = self.size;
        if self.fits_in_bits(hand.len()) {
            let all = Bits::new(deck, hand)?;
            let mut held = all;
            laid.copy_from_slice(hand);
            self.core.assist(self.size, &mut held, laid, watcher);
            all.write_without(held, &mut laid[show..]);
        } else {
            Sorted::new(deck, hand, laid)?;
            if hand.len() > kept {
                jump::down(laid, kept);
            }
            let held = &mut Sorted { cards: &mut Cards::from_slice(&laid[..kept]), count: kept };
            self.core.assist(self.size, held, &mut laid[..kept], watcher);
            card_set::sort(&mut laid[show..]);
        }
        Some(())
    }

    /// Whether the quicker way of holding cards will do: a small deck, no jump and no table.
    #[inline]
    fn fits_in_bits(&self, hand: usize) -> bool {
        self.size.deck <= Bits::MOST_CARDS && hand == self.size.hand && !C::IS_TABLE
    }
}

impl<C: Core> Roles for General<C> {
    #[inline]
    fn assist(&self, hand: &[Card], _: u64, laid: &mut [Card]) -> Option<Orientations> {
        self.assist_watched(hand, laid, &mut ()).map(|()| Orientations::PLAIN)
    }

    #[inline(never)]
    fn reveal(&self, row: Row<'_>, _: u64, hidden: &mut [Card]) -> Option<()> {
        let (row, Size { deck, hand: kept, show }) = (row.plain()?, self.size);
        if self.fits_in_bits(show + hidden.len()) {
            let shown = Bits::new(deck, row)?;
            let mut held = shown;
            self.core.reveal(self.size, &mut held, row, hidden)?;
            held.write_without(shown, hidden);
        } else {
            let (found, jumped) = hidden.split_at_mut(kept - show);
            self.core.reveal(
                self.size,
                &mut Sorted::new(deck, row, &mut blank(kept))?,
                row,
                found,
            )?;
            if !jumped.is_empty() {
                let mut kept = [row, found].concat();
                card_set::sort(&mut kept);
                jumped.copy_from_slice(&jump::up(deck, &kept, jumped.len())?);
            }
            card_set::sort(hidden);
        }
        Some(())
    }
}
