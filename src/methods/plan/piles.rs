//! Plans of piles: the ladder, with each rung taken inside one pile of the deck.
//!
//! The ladder misses some tricks only because it rounds its token counts up. In a pile of a
//! suitable size, a [rung](crate::parts::rung) rounds little or not at all. So a plan cuts the deck
//! into piles. The **shape** of a set of cards is its count in each pile. For each shape, the plan
//! says how many tokens leave through each pile, and the token's value picks the pile to drop a
//! card from.
//!
//! # Example
//!
//! The ladder misses the trick (31, 6, 4). This plan, with piles of 29 and 2, plays it:
//!
//! | Shape | Tokens that arrive | Tokens that leave through each pile |
//! |---|---|---|
//! | (6, 0), (5, 1), (4, 2) | 1 each | 1, 0 |
//! | (5, 0) | 4 | 4, 0 |
//! | (4, 1) | 5 | 3, 2 |
//! | (3, 2) | 7 | 1, 6 |
//! | (4, 0) | 20 + 4 | |
//! | (3, 1) | 20 + 3 | |
//! | (2, 2) | 9 | |
//!
//! No row has more than 4! = 24 tokens. Say that the assistant holds the shape (4, 1), with token
//! 4. Tokens 0 to 2 are the first pile's block, so this is token 1 of the second pile's. That
//! pile's rung drops its card, and gives a token u′ below 4. At (4, 0), the first pile's block has
//! the tokens 0 to 19, so the row says 20 + u′. The magician sees from that number which pile to
//! add a card to.

use super::{
    links::{Link, Links, find_link, stride},
    shapes::{MOST_PILES, Shapes},
};
use crate::{
    cards::Card,
    interface::Field,
    parts::{
        card_set::CardSet,
        general::Core,
        order,
        rung::{Pile, Rung, Watcher},
        token_int::{TokenInt, bits_needed},
    },
    trick::Size,
};

/// Rows of more cards have more orders than a plan's 64-bit tokens can count.
pub(crate) const MOST_SHOWN: usize = 20;

/// The cards below this are located by a table, which covers the whole deck of most plans.
const LOW_CARDS: u64 = 128;

/// A plan of piles that has passed the validity check, which proves it for every hand.
pub(crate) struct PilePlan {
    pub(crate) shapes: Shapes,
    piles: Vec<Pile>,
    /// What [`locate`] gives for each of the [`LOW_CARDS`].
    low_card_locations: Box<[[u8; 2]; LOW_CARDS as usize]>,
    /// For each shape above the row's size, its link down through each pile.
    exits: Vec<Link>,
    /// For each shape, its link up through each pile.
    entries: Vec<Link>,
    /// Whether the rungs' arithmetic fits a `u64`. If not, it fits a `u128`.
    fits_u64: bool,
}

/// The index of a card's pile, and the card's number within that pile.
fn locate(piles: &[Pile], card: u64) -> (u64, u64) {
    let pile = piles.partition_point(|pile| pile.first <= card) - 1;
    (pile as u64, card - piles[pile].first)
}

/// Piles of these sizes, one after another from the lowest card.
fn consecutive_piles(sizes: &[u64]) -> Vec<Pile> {
    let mut piles = Vec::with_capacity(sizes.len());
    let mut first = 0;
    for &size in sizes {
        piles.push(Pile { first, size });
        first += size;
    }
    piles
}

impl PilePlan {
    /// Builds a plan from its shares: how many tokens leave each shape through each pile, in the
    /// order that [`Links::new`] describes. Returns `None` if the plan isn't valid, or its
    /// arithmetic would outgrow 128 bits.
    pub(crate) fn new(shapes: Shapes, next_share: impl FnMut() -> Option<u64>) -> Option<Self> {
        let Links { exits, entries, most_tokens } = Links::new(&shapes, next_share)?;
        let bits = bits_needed(shapes.size, &most_tokens.into());
        if bits > 128 {
            return None;
        }
        let piles = consecutive_piles(&shapes.piles);
        let low_card_locations = Box::new(std::array::from_fn(|card| {
            let (pile, within_pile) = locate(&piles, card as u64);
            [pile as u8, within_pile as u8]
        }));
        Some(Self { shapes, piles, low_card_locations, exits, entries, fits_u64: bits <= 64 })
    }

    /// The shares that [`PilePlan::new`] needs to build this plan again. They are what a plan file
    /// stores.
    pub(crate) fn shares(&self) -> Vec<u64> {
        let mut shares = Vec::new();
        for exits in self.exits_by_shape() {
            shares.extend(exits.iter().filter(|exit| exit.count > 0).map(|exit| exit.tokens));
            // The shape's last share is whatever is left of its load, so it isn't stored.
            shares.pop();
        }
        shares
    }

    /// The exits of each shape above the row's size, without their padding.
    fn exits_by_shape(&self) -> impl Iterator<Item = &[Link]> {
        let pile_count = self.piles.len();
        self.exits.chunks(stride(pile_count)).map(move |exits| &exits[..pile_count])
    }

    /// Returns the number of these cards' shape, and adds each card's number within its pile to
    /// that pile's entry in `sums`.
    #[inline(always)]
    fn shape_and_sums<T: TokenInt + Copy>(
        &self,
        cards: &[Card],
        sums: &mut [T; MOST_PILES],
    ) -> usize {
        let mut shape = [0; MOST_PILES];
        for card in cards {
            let (pile, within_pile) = if card.0 < LOW_CARDS {
                let [pile, within_pile] = self.low_card_locations[card.0 as usize];
                (u64::from(pile), u64::from(within_pile))
            } else {
                locate(&self.piles, card.0)
            };
            // The `%` changes nothing, but spares the bounds checks.
            let pile = pile as usize % MOST_PILES;
            shape[pile] += 1;
            sums[pile] = sums[pile] + T::from(within_pile);
        }
        self.shapes.number(&shape, cards.len())
    }

    /// The rung in this pile that a link describes, which does the arithmetic of dropping or adding
    /// a card.
    #[inline]
    fn rung<T: TokenInt>(&self, pile: usize, link: &Link) -> Rung<T> {
        Rung {
            pile: self.piles[pile],
            held_before: link.held_before.into(),
            count: link.count.into(),
            tokens: link.tokens.into(),
        }
    }

    /// The assistant's role: drops each card from the pile that the token picks, and lays the last
    /// token as the row's order.
    #[inline(never)]
    fn descend<T: TokenInt + Copy>(
        &self,
        held: &mut impl CardSet,
        hand: &mut [Card],
        watcher: &mut impl Watcher,
    ) {
        let mut sums = [T::zero(); MOST_PILES];
        let mut shape = self.shape_and_sums(hand, &mut sums);
        let mut token = 0;
        let (row, dropped) = hand.split_at_mut(self.shapes.size.show);
        for slot in dropped {
            // This never returns early, since in a valid plan every token has a block.
            let Some((pile, link)) = find_link(&self.exits, self.piles.len(), shape, token) else {
                return;
            };
            let offset = token.wrapping_add(link.to_offset).into();
            let (card, offset_below) =
                self.rung::<T>(pile, link).down(held, &mut sums[pile], offset, watcher);
            *slot = card;
            shape = link.other_shape as usize;
            token = link.other_start + offset_below.saturating_u64();
        }
        order::arrange(held, token, row);
    }

    /// The magician's role: reads the row's order as the last token, and adds each card to the pile
    /// that the token came through.
    #[inline(never)]
    fn climb<T: TokenInt + Copy>(
        &self,
        held: &mut impl CardSet,
        row: &[Card],
        hidden: &mut [Card],
    ) -> Option<()> {
        let mut sums = [T::zero(); MOST_PILES];
        let mut shape = self.shape_and_sums(row, &mut sums);
        let mut token: u64 = order::number(row);
        for slot in hidden {
            let (pile, link) = find_link(&self.entries, self.piles.len(), shape, token)?;
            let offset = token.wrapping_add(link.to_offset).into();
            let (card, offset_above) =
                self.rung::<T>(pile, link).up(held, &mut sums[pile], offset)?;
            *slot = card;
            shape = link.other_shape as usize;
            token = link.other_start + offset_above.saturating_u64();
        }
        Some(())
    }
}

impl Core for PilePlan {
    /// Rearranges `hand` into the row and the dropped cards, in the integer type that this plan
    /// needs.
    #[inline]
    fn assist(
        &self,
        _size: Size,
        held: &mut impl CardSet,
        hand: &mut [Card],
        watcher: &mut impl Watcher,
    ) {
        if self.fits_u64 {
            self.descend::<u64>(held, hand, watcher);
        } else {
            self.descend::<u128>(held, hand, watcher);
        }
    }

    /// Finds the dropped cards from the row, in the integer type that this plan needs.
    #[inline]
    fn reveal(
        &self,
        _size: Size,
        held: &mut impl CardSet,
        row: &[Card],
        hidden: &mut [Card],
    ) -> Option<()> {
        if self.fits_u64 {
            self.climb::<u64>(held, row, hidden)
        } else {
            self.climb::<u128>(held, row, hidden)
        }
    }

    fn pile_sizes(&self, _size: Size) -> Vec<u64> {
        self.shapes.piles.clone()
    }

    /// The plan's tables, for `cheney dump`: the piles' sizes, each shape above the row's size, and
    /// the tokens that leave each of those shapes through each pile.
    fn dump(&self) -> (&'static str, Vec<(&'static str, Field)>) {
        let size = self.shapes.size;
        let mut shapes = Vec::new();
        for level in (size.show + 1..=size.hand).rev() {
            for (_, shape) in self.shapes.iter(level) {
                shapes.push(Field::Small(shape.into_iter().map(u32::from).collect()));
            }
        }
        let mut tokens = Vec::new();
        for exits in self.exits_by_shape() {
            tokens.push(Field::large(exits.iter().map(|exit| exit.tokens)));
        }
        let fields = vec![
            ("piles", Field::large(&self.shapes.piles)),
            ("shapes", Field::Lists(shapes)),
            ("tokens", Field::Lists(tokens)),
        ];
        ("piles", fields)
    }
}
