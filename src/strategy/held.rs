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

    /// The cards of a short row, highest first, and then anything.
    fn descending(&self) -> [Card; 8];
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

    /// The same, but quicker for a hand that is ascending already, as listed hands are.
    #[inline(always)]
    pub(crate) fn of_hand(deck: u64, cards: &[Card], room: &'a mut [Card]) -> Option<Self> {
        if !ascends(cards) || cards.last()?.0 >= deck {
            return Self::new(deck, cards, room);
        }
        room.copy_from_slice(cards);
        Some(Self { cards: room, count: cards.len() })
    }
}

#[inline(always)]
fn ascends(cards: &[Card]) -> bool {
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

    #[inline(always)]
    fn descending(&self) -> [Card; 8] {
        let mut cards = [Card(0); 8];
        for (at, card) in cards.iter_mut().enumerate().take(self.count) {
            *card = self.cards[self.count - 1 - at];
        }
        cards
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
pub(crate) struct Bits(u64);

impl Bits {
    pub(crate) const MOST_CARDS: u64 = 64;

    /// `None` unless these are distinct cards of the deck.
    #[inline(always)]
    pub(crate) fn new(deck: u64, cards: &[Card]) -> Option<Self> {
        let (mut bits, mut all) = (0u64, 0);
        for card in cards {
            bits |= 1 << (card.0 % 64);
            all |= card.0;
        }
        let fits = all < 64 && bits >> 1 >> (deck - 1) == 0;
        (fits && bits.count_ones() as usize == cards.len()).then_some(Self(bits))
    }

    /// Fills `cards` with those that are here but not in `other`, ascending.
    #[inline(always)]
    pub(crate) fn write_without(self, other: Self, cards: &mut [Card]) {
        let mut bits = self.0 & !other.0;
        for card in cards {
            *card = Card(bits.trailing_zeros().into());
            bits &= bits.wrapping_sub(1);
        }
    }
}

impl Held for Bits {
    #[inline(always)]
    fn remove(&mut self, place: usize) -> Card {
        let card = nth_bit(self.0, place as u64);
        self.0 ^= 1 << card;
        Card(card)
    }

    #[inline(always)]
    fn add_free(&mut self, place: u64) -> Card {
        let card = nth_bit(!self.0, place);
        self.0 ^= 1 << card;
        Card(card)
    }

    #[inline(always)]
    fn write(&self, cards: &mut [Card]) {
        self.write_without(Self(0), cards);
    }

    #[inline(always)]
    fn descending(&self) -> [Card; 8] {
        let (mut bits, mut cards) = (self.0, [Card(0); 8]);
        for card in &mut cards[..7] {
            *card = Card((bits | 1).ilog2().into());
            bits &= !(1 << card.0);
        }
        cards
    }
}

/// The position of set bit number `place`, from 0: running totals of the bytes' counts find its
/// byte, and a table finds it there.
#[inline(always)]
fn nth_bit(bits: u64, place: u64) -> u64 {
    const ONES: u64 = u64::MAX / 0xFF;
    static IN_BYTE: [[u8; 8]; 256] = {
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
    let pairs = bits - ((bits >> 1) & (0x55 * ONES));
    let nibbles = (pairs & (0x33 * ONES)) + ((pairs >> 2) & (0x33 * ONES));
    let totals = ((nibbles + (nibbles >> 4)) & (0x0F * ONES)).wrapping_mul(ONES);
    let beyond = (totals + (0x7F - place) * ONES) & (0x80 * ONES);
    let shift = beyond.trailing_zeros() & 0x38;
    let in_byte = place - ((totals << 8 >> shift) & 0xFF);
    u64::from(shift) + u64::from(IN_BYTE[usize::from((bits >> shift) as u8)][in_byte as usize % 8])
}
