//! Plans of piles: the ladder's step, taken in whichever pile the token says.

use super::shapes::{MOST_PILES, Shapes};
use crate::{
    cards::Card,
    interface::Field,
    parts::{
        card_set::Held,
        general::Core,
        ladder_step::{self, Pile, Step, Token, Watcher},
        order,
    },
    trick::{Size, count::factorial},
};

/// A plan that has passed the validity check, which proves it for every hand.
pub(crate) struct Piles {
    pub(crate) shapes: Shapes,
    piles: Vec<Pile>,
    /// What [`locate`] gives for each of the lowest cards.
    low_cards: Box<[[u8; 2]; LOW_CARDS as usize]>,
    /// For each shape above the row's size, and each pile in turn, the way down through it.
    exits: Vec<Door>,
    /// For each shape, and each pile in turn, the way up through it.
    entries: Vec<Door>,
    fits_a_word: bool,
}

const LOW_CARDS: u64 = 128;

/// A card's pile, and its number within it.
fn locate(piles: &[Pile], card: u64) -> (u64, u64) {
    let pile = piles.partition_point(|pile| pile.first <= card) - 1;
    (pile as u64, card - piles[pile].first)
}

/// A shape's doors are searched four at a time, so shut ones fill the last four.
#[inline(always)]
fn stride(piles: usize) -> usize {
    piles.div_ceil(4) * 4
}

/// A way between two shapes that differ by one card in one pile, seen from one of them.
#[derive(Clone, Copy, Default)]
struct Door {
    /// This shape's block of tokens for the pile ends before this one.
    end: u64,
    /// Added, modulo 2⁶⁴, to a token of this shape it gives the offset in the block.
    to_offset: u64,
    /// Where the other shape's block for the pile starts.
    other_start: u64,
    /// The tokens that leave the upper shape through the pile.
    tokens: u64,
    /// The other shape's number.
    other: u32,
    /// The upper shape's cards in earlier piles, and in this one.
    before: u16,
    count: u16,
}

/// The tokens that arrive when `tokens` leave through a pile of `pile` cards with `count` held.
#[inline]
pub(crate) fn inflow(tokens: u64, pile: u64, count: u16) -> Option<u64> {
    const EXACT: u64 = (1 << 63) / 512;
    let free = pile - u64::from(count) + 1;
    match tokens.checked_mul(free) {
        // The search spends most of its time here, and some processors divide slowly.
        Some(product @ ..EXACT) => Some((product + u64::from(count) - 1).per(count.into())),
        Some(product) => Some(product.div_ceil(count.into())),
        None => (u128::from(tokens) * u128::from(free)).div_ceil(count.into()).try_into().ok(),
    }
}

/// Rows of more cards have more orders than a plan's 64-bit tokens can count.
pub(crate) const MOST_SHOWN: usize = 20;

impl Piles {
    /// Builds a plan from the top down and checks it. For each shape above the row's size, in
    /// order, `share` gives the tokens of each pile that holds a card, but the last such pile,
    /// which takes what is left of the load. `None` if that isn't a valid plan.
    pub(crate) fn new(shapes: Shapes, mut share: impl FnMut() -> Option<u64>) -> Option<Self> {
        let (size, width) = (shapes.size, stride(shapes.piles.len()));
        let orders = u64::try_from(factorial(size.show)).ok()?;
        let mut exits = vec![Door::default(); shapes.level(size.show).start * width];
        let mut entries = vec![Door::default(); shapes.count() * width];
        let mut most = orders;
        for level in (size.show..=size.hand).rev() {
            for (number, shape) in shapes.iter(level) {
                // So far each entry's `end` is just its inflow. Lay the blocks end to end.
                let mut load = u64::from(level == size.hand);
                for (pile, entry) in entries[number * width..][..width].iter_mut().enumerate() {
                    if entry.end > 0 {
                        exits[entry.other as usize * width + pile].other_start = load;
                    }
                    entry.to_offset = load.wrapping_neg();
                    load = load.checked_add(entry.end)?;
                    entry.end = load;
                }
                most = most.max(load);
                if level == size.show {
                    (load <= orders).then_some(())?;
                    continue;
                }
                let last = shape.iter().rposition(|&count| count > 0)?;
                let (mut start, mut before) = (0, 0);
                for pile in 0..width {
                    let count = shape.get(pile).copied().unwrap_or(0);
                    let tokens = match count {
                        0 => 0,
                        _ if pile == last => load - start,
                        _ => share().filter(|&tokens| tokens <= load - start)?,
                    };
                    let mut door =
                        Door { end: start + tokens, tokens, before, count, ..Door::default() };
                    if tokens > 0 {
                        let below = shapes.number_below(&shape, level, pile);
                        let end = inflow(tokens, shapes.piles[pile], count)?;
                        entries[below * width + pile] =
                            Door { end, other_start: start, other: number as u32, ..door };
                        (door.to_offset, door.other) = (start.wrapping_neg(), below as u32);
                    }
                    exits[number * width + pile] = door;
                    (start, before) = (door.end, before + count);
                }
            }
        }
        let piles = (0..shapes.piles.len()).map(|pile| Pile {
            first: shapes.piles[..pile].iter().sum(),
            size: shapes.piles[pile],
        });
        let bits = ladder_step::bits_needed(size, &most.into());
        let (piles, fits_a_word) = (piles.collect::<Vec<_>>(), bits <= 64);
        let low_cards = Box::new(std::array::from_fn(|card| {
            <[u64; 2]>::from(locate(&piles, card as u64)).map(|n| n as u8)
        }));
        (bits <= 128).then_some(Self { shapes, piles, low_cards, exits, entries, fits_a_word })
    }

    /// What [`Piles::new`] asks for to build this plan again.
    pub(crate) fn shares(&self) -> Vec<u64> {
        let mut shares = Vec::new();
        for exits in self.exits.chunks(stride(self.piles.len())) {
            shares.extend(exits.iter().filter(|exit| exit.count > 0).map(|exit| exit.tokens));
            shares.pop();
        }
        shares
    }

    /// The number of these cards' shape. Each pile's sum is added to `sums`.
    #[inline(always)]
    fn survey<T: Token + Copy>(&self, cards: &[Card], sums: &mut [T; MOST_PILES]) -> usize {
        let mut shape = [0; MOST_PILES];
        for card in cards {
            let (pile, within) = match card.0 < LOW_CARDS {
                true => self.low_cards[card.0 as usize].map(u64::from).into(),
                false => locate(&self.piles, card.0),
            };
            let pile = pile as usize % MOST_PILES;
            shape[pile] += 1;
            sums[pile] = sums[pile] + T::from(within);
        }
        self.shapes.number(&shape, cards.len())
    }

    /// The pile whose block holds a shape's token, its door, and its step.
    #[inline(always)]
    fn find<'a, T: Token>(
        &self,
        doors: &'a [Door],
        shape: usize,
        token: u64,
    ) -> Option<(usize, &'a Door, Step<T>)> {
        let (first, mut pile) = (shape * stride(self.piles.len()), 0);
        let door = loop {
            let four: &[Door; 4] = doors[first + pile..].first_chunk()?;
            let passed: usize = four.iter().map(|door| usize::from(door.end <= token)).sum();
            pile += passed;
            match four.get(passed) {
                Some(door) => break door,
                None if pile >= self.piles.len() => return None,
                None => {}
            }
        };
        let (before, count) = (door.before.into(), door.count.into());
        Some((
            pile,
            door,
            Step { pile: self.piles[pile], before, count, tokens: door.tokens.into() },
        ))
    }

    #[inline(never)]
    fn descend<T: Token + Copy>(
        &self,
        held: &mut impl Held,
        hand: &mut [Card],
        watcher: &mut impl Watcher,
    ) {
        let (show, mut sums) = (self.shapes.size.show, [T::zero(); MOST_PILES]);
        let (mut shape, mut token) = (self.survey(hand, &mut sums), 0);
        let (row, dropped) = hand.split_at_mut(show);
        for dropped in dropped {
            // In a valid plan every token has a block.
            let Some((pile, door, step)) = self.find::<T>(&self.exits, shape, token) else {
                return;
            };
            let offset = token.wrapping_add(door.to_offset).into();
            let (card, next) = step.down(held, &mut sums[pile], offset, watcher);
            (*dropped, shape, token) = (card, door.other as usize, door.other_start + next.small());
        }
        order::arrange(held, token, row);
    }

    #[inline(never)]
    fn climb<T: Token + Copy>(
        &self,
        held: &mut impl Held,
        row: &[Card],
        hidden: &mut [Card],
    ) -> Option<()> {
        let mut sums = [T::zero(); MOST_PILES];
        let (mut shape, mut token) = (self.survey(row, &mut sums), order::rank::<u64>(row));
        for hidden in hidden {
            let (pile, door, step) = self.find::<T>(&self.entries, shape, token)?;
            let offset = token.wrapping_add(door.to_offset).into();
            let (card, before) = step.up(held, &mut sums[pile], offset)?;
            (*hidden, shape, token) =
                (card, door.other as usize, door.other_start + before.small());
        }
        Some(())
    }
}

impl Core for Piles {
    fn dump(&self) -> (&'static str, Vec<(&'static str, Field)>) {
        let (size, width) = (self.shapes.size, self.piles.len());
        let shapes = (size.show + 1..=size.hand).rev().flat_map(|level| self.shapes.iter(level));
        let shapes =
            shapes.map(|(_, shape)| Field::Small(shape.into_iter().map(u32::from).collect()));
        let exits = self.exits.chunks(stride(width));
        let shares = exits.map(|exits| Field::large(exits[..width].iter().map(|exit| exit.tokens)));
        let piles = ("piles", Field::large(&self.shapes.piles));
        (
            "piles",
            vec![
                piles,
                ("shapes", Field::Lists(shapes.collect())),
                ("tokens", Field::Lists(shares.collect())),
            ],
        )
    }

    fn piles(&self, _: Size) -> Vec<u64> {
        self.shapes.piles.clone()
    }

    #[inline(always)]
    fn assist(&self, _: Size, held: &mut impl Held, hand: &mut [Card], watcher: &mut impl Watcher) {
        match self.fits_a_word {
            true => self.descend::<u64>(held, hand, watcher),
            false => self.descend::<u128>(held, hand, watcher),
        }
    }

    #[inline(always)]
    fn reveal(
        &self,
        _: Size,
        held: &mut impl Held,
        row: &[Card],
        hidden: &mut [Card],
    ) -> Option<()> {
        match self.fits_a_word {
            true => self.climb::<u64>(held, row, hidden),
            false => self.climb::<u128>(held, row, hidden),
        }
    }
}
