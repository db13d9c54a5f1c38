//! Playing a plan: the jump, then a ladder, piles or a matching.

use super::{
    held::{self, Bits, Held, Sorted},
    jump,
    kleber::{self, by_hand_size},
    step::Watcher,
};
use crate::{
    cards::{Card, Cards, blank},
    plan::{Core, Plan},
    trick::Size,
};

impl Plan {
    /// Fills `laid`, which is as long as the hand, with the row and then the hidden cards
    /// ascending. `None` unless the hand is of distinct cards of the deck.
    #[inline(always)]
    pub(crate) fn assist(&self, hand: &[Card], laid: &mut [Card]) -> Option<()> {
        if self.is_klebers && hand.len() == self.size.hand {
            by_hand_size!(hand.len(), kleber::assist(self.size.deck, hand, laid));
        }
        self.assist_watched(hand, laid, &mut ())
    }

    /// Fills `hidden` with the rest of the hand, ascending. `None` unless the row is of distinct
    /// cards of the deck and some hand leads to it.
    #[inline(always)]
    pub(crate) fn reveal(&self, row: &[Card], hidden: &mut [Card]) -> Option<()> {
        if self.is_klebers && hidden.len() == 1 {
            by_hand_size!(row.len() + 1, kleber::reveal(self.size.deck, row, hidden));
        }
        self.reveal_any(row, hidden)
    }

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
            self.descend(&mut held, laid, watcher);
            all.write_without(held, &mut laid[show..]);
        } else {
            Sorted::new(deck, hand, laid)?;
            if hand.len() > kept {
                jump::down(laid, kept);
            }
            let held = &mut Sorted { cards: &mut Cards::from_slice(&laid[..kept]), count: kept };
            self.descend(held, &mut laid[..kept], watcher);
            held::sort(&mut laid[show..]);
        }
        Some(())
    }

    /// Whether the quicker way of holding cards will do: a small deck, no jump and no table.
    #[inline(always)]
    fn fits_in_bits(&self, hand: usize) -> bool {
        self.size.deck <= Bits::MOST_CARDS
            && hand == self.size.hand
            && !matches!(*self.core, Core::Matching(_))
    }

    #[inline(always)]
    fn descend(&self, held: &mut impl Held, hand: &mut [Card], watcher: &mut impl Watcher) {
        match &*self.core {
            Core::Ladder(ladder) => ladder.assist(self.size, held, hand, watcher),
            Core::Piles(piles) => piles.assist(held, hand, watcher),
            Core::Matching(matching) => matching.assist(hand),
        }
    }

    #[inline(never)]
    fn reveal_any(&self, row: &[Card], hidden: &mut [Card]) -> Option<()> {
        let Size { deck, hand: kept, show } = self.size;
        if self.fits_in_bits(show + hidden.len()) {
            let shown = Bits::new(deck, row)?;
            let mut held = shown;
            self.climb(&mut held, row, hidden)?;
            held.write_without(shown, hidden);
        } else {
            let (found, jumped) = hidden.split_at_mut(kept - show);
            self.climb(&mut Sorted::new(deck, row, &mut blank(kept))?, row, found)?;
            if !jumped.is_empty() {
                let mut kept = [row, found].concat();
                held::sort(&mut kept);
                jumped.copy_from_slice(&jump::up(deck, &kept, jumped.len())?);
            }
            held::sort(hidden);
        }
        Some(())
    }

    #[inline(always)]
    fn climb(&self, held: &mut impl Held, row: &[Card], hidden: &mut [Card]) -> Option<()> {
        match &*self.core {
            Core::Ladder(ladder) => ladder.reveal(self.size, held, row, hidden),
            Core::Piles(piles) => piles.reveal(held, row, hidden),
            Core::Matching(matching) => matching.reveal(row, hidden),
        }
    }
}
