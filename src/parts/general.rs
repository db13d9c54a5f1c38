//! What the methods for any trick have in common.
//!
//! The assistant first makes [the jump](super::jump), if the hand is over half the deck. Then a
//! [`Core`] drops the other hidden cards and orders the row. The magician undoes the two in
//! reverse. The ladder, the fine ladder, a plan of piles and a matching are the four cores.
//! [`General`] wraps any of them: it checks the cards, makes the jump and sorts the hidden cards.

use std::{panic::RefUnwindSafe, sync::Arc};

use super::{
    card_set::{self, CardBits, CardSet, SortedCards},
    jump,
    rung::Watcher,
};
use crate::{
    cards::{Card, Cards, Orientations, Row, blank},
    interface::{Field, Role, Roles},
    lesson::CardPhrase,
    trick::Size,
};

/// A way from a hand that needs no jump to its row, and back. `size` is the trick after the jump.
pub(crate) trait Core: Send + Sync + RefUnwindSafe {
    /// Whether it looks hands up in a table. If so, `assist` is given the hand in ascending order.
    const IS_TABLE: bool = false;

    /// Rearranges `hand` into the row, followed by the dropped cards in any order. `held` starts as
    /// the set of the hand's cards. Unless the core is a table, it must leave `held` as the set of
    /// the row's cards, and tell `watcher` about each rung.
    fn assist(
        &self,
        size: Size,
        held: &mut impl CardSet,
        hand: &mut [Card],
        watcher: &mut impl Watcher,
    );

    /// Fills `hidden` with the dropped cards in any order, or returns `None` if no hand leads to
    /// the row. `held` starts as the set of the row's cards. Unless the core is a table, it must
    /// leave `held` as the set of the whole hand.
    fn reveal(
        &self,
        size: Size,
        held: &mut impl CardSet,
        row: &[Card],
        hidden: &mut [Card],
    ) -> Option<()>;

    /// The sizes of the piles that its [rungs](super::rung) work in, from the lowest cards up. A
    /// lesson needs them to say which pile each card is dropped from.
    fn pile_sizes(&self, size: Size) -> Vec<u64>;

    /// The name of its kind and its tables, as `cheney dump` prints them.
    fn dump(&self) -> (&'static str, Vec<(&'static str, Field)>);

    /// Any sentences that its lesson adds after the rule for a rung.
    fn lesson_remark(&self, _role: Role) -> CardPhrase {
        CardPhrase::default()
    }
}

/// Plays any trick that the jump reduces to the size of its core.
pub(crate) struct General<C> {
    /// The trick after the jump.
    pub(crate) size: Size,
    pub(crate) core: Arc<C>,
}

impl<C: Core> General<C> {
    /// Fills `laid` with the row and then the hidden cards, like [`Roles::assist`], and tells
    /// `watcher` about each rung so that a lesson can show the working.
    #[inline(never)]
    pub(crate) fn assist_watched(
        &self,
        hand: &[Card],
        laid: &mut [Card],
        watcher: &mut impl Watcher,
    ) -> Option<()> {
        let Size { deck, hand: kept, show } = self.size;
        if self.fits_in_bits(hand.len()) {
            let whole_hand = CardBits::new(deck, hand)?;
            let mut held = whole_hand;
            laid.copy_from_slice(hand);
            self.core.assist(self.size, &mut held, laid, watcher);
            // Only the row is still held. Reading the rest from the bits spares a sort.
            whole_hand.write_without(held, &mut laid[show..]);
        } else {
            // This checks the hand, and leaves it in `laid` in ascending order.
            SortedCards::new(deck, hand, laid)?;
            if hand.len() > kept {
                jump::down(laid, kept);
            }
            let mut buffer = Cards::from_slice(&laid[..kept]);
            let mut held = SortedCards::from_ascending(&mut buffer);
            self.core.assist(self.size, &mut held, &mut laid[..kept], watcher);
            card_set::sort(&mut laid[show..]);
        }
        Some(())
    }

    /// Whether the cards can be held as [`CardBits`], which is quicker. That takes a small deck, no
    /// jump and no table.
    #[inline]
    fn fits_in_bits(&self, hand_size: usize) -> bool {
        self.size.deck <= CardBits::MOST_CARDS && hand_size == self.size.hand && !C::IS_TABLE
    }
}

impl<C: Core> Roles for General<C> {
    /// Plays the assistant with `()` as the watcher, which records nothing.
    #[inline]
    fn assist(&self, hand: &[Card], _round: u64, laid: &mut [Card]) -> Option<Orientations> {
        self.assist_watched(hand, laid, &mut ())?;
        Some(Orientations::PLAIN)
    }

    /// Has the core find the cards that it dropped, then undoes any jump, and leaves all the hidden
    /// cards in ascending order.
    #[inline(never)]
    fn reveal(&self, row: Row<'_>, _round: u64, hidden: &mut [Card]) -> Option<()> {
        let row = row.plain()?;
        let Size { deck, hand: kept, show } = self.size;
        if self.fits_in_bits(show + hidden.len()) {
            let shown = CardBits::new(deck, row)?;
            let mut held = shown;
            self.core.reveal(self.size, &mut held, row, hidden)?;
            // The whole hand is now held. Reading the hidden cards from the bits spares a sort.
            held.write_without(shown, hidden);
        } else {
            let mut buffer = blank(kept);
            let mut held = SortedCards::new(deck, row, &mut buffer)?;
            self.core.reveal(self.size, &mut held, row, &mut hidden[..kept - show])?;
            jump::undo(self.size, row, hidden)?;
        }
        Some(())
    }
}
