//! The set of cards that a partner holds while going down or up the ladder.
//!
//! A card's **place** in a set is how many cards of the set are lower. The assistant removes the
//! card at a given place. The magician adds the card at a given place among those *outside* the
//! set. For {1, 4, 6, 9, 13}, `remove(3)` takes out 9. The cards outside the set are then 0, 2, 3,
//! 5, 7, 8, 9 and so on, so `add_free(6)` puts 9 back.
//!
//! [`SortedCards`] serves any deck, and [`CardBits`] is quicker for a deck of up to 64. Neither
//! branches on the cards' values to add or remove one. So their loops unroll when the length is
//! known, and the processor has nothing to mispredict when it isn't.

use std::hint::select_unpredictable;

use crate::cards::Card;

/// A set of distinct cards of one deck.
pub(crate) trait CardSet {
    /// Takes out the card at this place, counting from 0 in ascending order.
    fn remove(&mut self, place: usize) -> Card;

    /// Adds the card at this place, counting from 0 among the deck's cards that are not in the set.
    fn add_free(&mut self, place: u64) -> Card;

    /// Writes the set's cards in ascending order. `cards` must be exactly as long as the set.
    fn write(&self, cards: &mut [Card]);
}

/// A set that is kept in ascending order in a borrowed buffer.
pub(crate) struct SortedCards<'a> {
    /// The first `count` are the set. The rest of the buffer is room for cards that are added.
    buffer: &'a mut [Card],
    count: usize,
}

impl<'a> SortedCards<'a> {
    /// Sorts a copy of `cards` into the start of `buffer`. Returns `None` unless they are distinct
    /// cards of the deck.
    #[inline]
    pub(crate) fn new(deck: u64, cards: &[Card], buffer: &'a mut [Card]) -> Option<Self> {
        let sorted = &mut buffer[..cards.len()];
        sorted.copy_from_slice(cards);
        sort(sorted);
        if !ascends(sorted) || sorted.last()?.0 >= deck {
            return None;
        }
        Some(Self { buffer, count: cards.len() })
    }

    /// Wraps cards that are known to be distinct and ascending, without a check, so that
    /// `order::arrange` can read them. The set has no room to grow.
    #[inline]
    pub(crate) fn from_ascending(cards: &'a mut [Card]) -> Self {
        Self { count: cards.len(), buffer: cards }
    }
}

impl CardSet for SortedCards<'_> {
    /// Takes out the card at this place, and moves the higher cards down to close the gap.
    #[inline]
    fn remove(&mut self, place: usize) -> Card {
        self.count -= 1;
        let removed = self.buffer[place];
        // Every slot is rewritten, so that the loop's length doesn't depend on `place`.
        for at in 0..self.count {
            self.buffer[at] =
                select_unpredictable(at < place, self.buffer[at], self.buffer[at + 1]);
        }
        removed
    }

    /// Finds the card at this place among those outside the set, and inserts it in order.
    #[inline]
    fn add_free(&mut self, place: u64) -> Card {
        // Going up the set, each card that is not above the answer so far pushes it up by one.
        let mut card = Card(place);
        for held in &self.buffer[..self.count] {
            card.0 += u64::from(held.0 <= card.0);
        }
        self.buffer[self.count] = card;
        self.count += 1;
        insert_last(&mut self.buffer[..self.count]);
        card
    }

    #[inline]
    fn write(&self, cards: &mut [Card]) {
        cards.copy_from_slice(&self.buffer[..self.count]);
    }
}

/// Whether each card is higher than the one before it, which also means that none is repeated.
#[inline]
pub(crate) fn ascends(cards: &[Card]) -> bool {
    for at in 1..cards.len() {
        if cards[at - 1].0 >= cards[at].0 {
            return false;
        }
    }
    true
}

/// An insertion sort takes quadratic time, so more cards than this get the standard sort.
const MOST_FOR_INSERTION_SORT: usize = 16;

/// Sorts cards into ascending order, by a branchless insertion sort if they are few.
#[inline]
pub(crate) fn sort(cards: &mut [Card]) {
    if cards.len() > MOST_FOR_INSERTION_SORT {
        return cards.sort_unstable();
    }
    for end in 1..cards.len() {
        insert_last(&mut cards[..end + 1]);
    }
}

/// Moves the last card to its place among the others, which are already ascending.
#[inline]
fn insert_last(cards: &mut [Card]) {
    let last = cards.len() - 1;
    let mut carried = cards[last].0;
    // Each slot keeps the lower of its own card and the carried one, and passes the higher on.
    for card in &mut cards[..last] {
        let here = card.0;
        let stays = here < carried;
        card.0 = select_unpredictable(stays, here, carried);
        carried = select_unpredictable(stays, carried, here);
    }
    cards[last].0 = carried;
}

/// A set of cards from a deck of at most 64, with a bit for each card.
#[derive(Clone, Copy)]
pub(crate) struct CardBits {
    bits: u64,
    /// Eight running totals, one in each byte: how many bits are set in the same byte of `bits` and
    /// in the lower ones. They let `remove` find a card by its place without a loop.
    totals: u64,
}

/// A one in each byte. Multiplying a byte by this copies it into all eight.
const ONES: u64 = u64::MAX / 0xFF;

/// The running totals of the set of all 64 cards: 8, 16, …, 64.
const FULL_TOTALS: u64 = 0x4038_3028_2018_1008;

/// At `[byte][n]`, the index of the byte's nth set bit, counting from 0.
const NTH_SET_BIT: &[[u8; 8]; 256] = &{
    let mut table = [[0; 8]; 256];
    let mut byte = 0;
    while byte < 256 {
        let mut found = 0;
        let mut bit = 0;
        while bit < 8 {
            if (byte >> bit) & 1 == 1 {
                table[byte][found] = bit;
                found += 1;
            }
            bit += 1;
        }
        byte += 1;
    }
    table
};

/// For each byte, how many bits are set in it and in the lower bytes, as `CardBits::totals` keeps
/// them.
///
/// This is the usual parallel population count, which adds up pairs of bits, then nibbles, then
/// bytes. The final multiplication adds each byte's count to all the higher bytes.
#[inline]
fn running_totals(bits: u64) -> u64 {
    let pairs = bits - ((bits >> 1) & (0x55 * ONES));
    let nibbles = (pairs & (0x33 * ONES)) + ((pairs >> 2) & (0x33 * ONES));
    let bytes = (nibbles + (nibbles >> 4)) & (0x0F * ONES);
    bytes.wrapping_mul(ONES)
}

impl CardBits {
    /// The largest deck that it can hold.
    pub(crate) const MOST_CARDS: u64 = 64;

    /// The set of these cards, from a deck of at most 64. Returns `None` unless they are distinct
    /// cards of the deck.
    #[inline]
    pub(crate) fn new(deck: u64, cards: &[Card]) -> Option<Self> {
        let mut bits = 0u64;
        for card in cards {
            if card.0 >= deck {
                return None;
            }
            bits |= 1 << (card.0 % 64);
        }
        let totals = running_totals(bits);
        // The top byte counts the whole set, which is too small if a card was repeated.
        if totals >> 56 != cards.len() as u64 {
            return None;
        }
        Some(Self { bits, totals })
    }

    /// Fills `cards` with the cards that are in this set but not in `other`, in ascending order.
    #[inline]
    pub(crate) fn write_without(self, other: Self, cards: &mut [Card]) {
        let mut bits = self.bits & !other.bits;
        for card in cards {
            *card = Card(bits.trailing_zeros().into());
            // This clears the lowest set bit.
            bits &= bits.wrapping_sub(1);
        }
    }

    /// The cards, of all 64, that are not in this set.
    #[inline]
    fn complement(self) -> Self {
        Self { bits: !self.bits, totals: FULL_TOTALS - self.totals }
    }
}

impl CardSet for CardBits {
    /// Takes out the card at this place. It finds the card's byte from the running totals, and then
    /// its bit from a table.
    #[inline]
    fn remove(&mut self, place: usize) -> Card {
        // Adding 127 − place to a total sets its top bit just if the total exceeds `place`. So this
        // has a one in the card's byte and in each higher byte.
        let from_card_up = ((self.totals + (0x7F - place as u64) * ONES) >> 7) & ONES;
        // The extra bit tells the compiler that the shift is below 64.
        let byte_shift = (from_card_up | 1 << 56).trailing_zeros();
        let byte = (self.bits >> byte_shift) as u8;
        // The low byte of this counts the cards in lower bytes, and `% 8` discards the rest of it.
        let cards_before = (self.totals << 8 >> byte_shift) as usize;
        let place_in_byte = place.wrapping_sub(cards_before) % 8;
        let card = byte_shift + u32::from(NTH_SET_BIT[usize::from(byte)][place_in_byte]);
        self.bits ^= 1 << card;
        self.totals -= from_card_up;
        Card(card.into())
    }

    /// Adds the card at this place among those outside the set, by removing it from the complement.
    #[inline]
    fn add_free(&mut self, place: u64) -> Card {
        let mut free = self.complement();
        let card = free.remove(place as usize);
        *self = free.complement();
        card
    }

    #[inline]
    fn write(&self, cards: &mut [Card]) {
        self.write_without(Self { bits: 0, totals: 0 }, cards);
    }
}
