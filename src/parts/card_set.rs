//! The cards that a partner holds while stepping down or up.
//!
//! Nothing here branches on the cards, so loops unroll where their length is known and nothing is
//! mispredicted where it isn't.

use std::hint::select_unpredictable;

use crate::cards::Card;

pub(crate) trait Held {
    /// Takes out the card at this place, from 0, in ascending order.
    fn remove(&mut self, place: usize) -> Card;

    /// Adds the card at this place, from 0, among the deck's cards that are not held.
    fn add_free(&mut self, place: u64) -> Card;

    /// Fills `cards`, which has just the room, with those held, ascending.
    fn write(&self, cards: &mut [Card]);
}

/// The first `count` of some cards, ascending. The rest is room.
pub(crate) struct Sorted<'a> {
    pub(crate) cards: &'a mut [Card],
    pub(crate) count: usize,
}

impl<'a> Sorted<'a> {
    /// Holds these cards in `room`. `None` unless they are distinct cards of the deck.
    #[inline(always)]
    pub(crate) fn new(deck: u64, cards: &[Card], room: &'a mut [Card]) -> Option<Self> {
        let held = &mut room[..cards.len()];
        held.copy_from_slice(cards);
        sort(held);
        (ascends(held) && held.last()?.0 < deck).then_some(Self { cards: room, count: cards.len() })
    }
}

#[inline(always)]
pub(crate) fn ascends(cards: &[Card]) -> bool {
    for at in 1..cards.len() {
        if cards[at - 1].0 >= cards[at].0 {
            return false;
        }
    }
    true
}

impl Held for Sorted<'_> {
    #[inline(always)]
    fn remove(&mut self, place: usize) -> Card {
        self.count -= 1;
        let removed = self.cards[place];
        for at in 0..self.count {
            self.cards[at] = select_unpredictable(at < place, self.cards[at], self.cards[at + 1]);
        }
        removed
    }

    #[inline(always)]
    fn add_free(&mut self, place: u64) -> Card {
        let held = &self.cards[..self.count];
        let card = Card(held.iter().fold(place, |card, held| card + u64::from(held.0 <= card)));
        self.cards[self.count] = card;
        self.count += 1;
        insert_last(&mut self.cards[..self.count]);
        card
    }

    #[inline(always)]
    fn write(&self, cards: &mut [Card]) {
        cards.copy_from_slice(&self.cards[..self.count]);
    }
}

#[inline(always)]
pub(crate) fn sort(cards: &mut [Card]) {
    if cards.len() > 16 {
        return cards.sort_unstable();
    }
    for end in 1..cards.len() {
        insert_last(&mut cards[..end + 1]);
    }
}

/// Sorts cards that are ascending but for the last.
#[inline(always)]
fn insert_last(cards: &mut [Card]) {
    let last = cards.len() - 1;
    let mut carried = cards[last].0;
    for card in &mut cards[..last] {
        let (stays, here) = (card.0 < carried, card.0);
        (card.0, carried) = (
            select_unpredictable(stays, here, carried),
            select_unpredictable(stays, carried, here),
        );
    }
    cards[last].0 = carried;
}

/// Cards of a deck of at most 64, a bit for each.
#[derive(Clone, Copy)]
pub(crate) struct Bits {
    bits: u64,
    /// In each byte, how many bits are set in that byte and the lower ones.
    totals: u64,
}

/// A one in each byte.
const ONES: u64 = u64::MAX / 0xFF;

impl Bits {
    pub(crate) const MOST_CARDS: u64 = 64;

    /// `None` unless these are distinct cards of the deck.
    #[inline(always)]
    pub(crate) fn new(deck: u64, cards: &[Card]) -> Option<Self> {
        let mut bits = 0u64;
        for card in cards {
            bits |= (card.0 < deck).then(|| 1 << (card.0 % 64))?;
        }
        let pairs = bits - ((bits >> 1) & (0x55 * ONES));
        let nibbles = (pairs & (0x33 * ONES)) + ((pairs >> 2) & (0x33 * ONES));
        let totals = ((nibbles + (nibbles >> 4)) & (0x0F * ONES)).wrapping_mul(ONES);
        (totals >> 56 == cards.len() as u64).then_some(Self { bits, totals })
    }

    /// Fills `cards` with those that are here but not in `other`, ascending.
    #[inline(always)]
    pub(crate) fn write_without(self, other: Self, cards: &mut [Card]) {
        let mut bits = self.bits & !other.bits;
        for card in cards {
            *card = Card(bits.trailing_zeros().into());
            bits &= bits.wrapping_sub(1);
        }
    }

    /// The cards that are not here.
    #[inline(always)]
    fn flipped(self) -> Self {
        Self { bits: !self.bits, totals: 0x4038_3028_2018_1008 - self.totals }
    }
}

impl Held for Bits {
    /// The totals find the card's byte, and a table finds it there.
    #[inline(always)]
    fn remove(&mut self, place: usize) -> Card {
        const IN_BYTE: &[[u8; 8]; 256] = &{
            let (mut table, mut at) = ([[0; 8]; 256], 0);
            while at < 256 * 8 {
                let (byte, bit) = (at / 8, at % 8);
                if byte >> bit & 1 == 1 {
                    table[byte][(byte & ((1 << bit) - 1)).count_ones() as usize] = bit as u8;
                }
                at += 1;
            }
            table
        };
        let beyond = ((self.totals + (0x7F - place as u64) * ONES) >> 7) & ONES;
        let shift = (beyond | 1 << 56).trailing_zeros();
        let in_byte = place.wrapping_sub((self.totals << 8 >> shift) as usize) % 8;
        let card = shift + u32::from(IN_BYTE[usize::from((self.bits >> shift) as u8)][in_byte]);
        (self.bits, self.totals) = (self.bits ^ 1 << card, self.totals - beyond);
        Card(card.into())
    }

    #[inline(always)]
    fn add_free(&mut self, place: u64) -> Card {
        let mut free = self.flipped();
        let card = free.remove(place as usize);
        *self = free.flipped();
        card
    }

    #[inline(always)]
    fn write(&self, cards: &mut [Card]) {
        self.write_without(Self { bits: 0, totals: 0 }, cards);
    }
}
