//! Numbers for sets of cards, from 0, in lexicographic order.
//!
//! A set's number is found by counting the sets that come *after* it. Such a set first differs by
//! having a higher card in some place. If a card has `later` cards of the set above it, and `gap`
//! other cards of the deck, then C(gap + later, later + 1) sets first differ there.
//!
//! For example, a deck of 5 has 10 pairs. In {1, 3}, the 1 has `later` = 1 and `gap` = 2, which
//! gives the 3 pairs {2, 3}, {2, 4} and {3, 4}. The 3 has `later` = 0 and `gap` = 1, which gives
//! {1, 4}. So 4 pairs come after {1, 3}, and its number is 9 − 4 = 5.

use crate::cards::Card;

/// Numbers the sets of one size from one deck. There must be fewer than 2⁶⁴ of them.
pub(super) struct LexNumbering {
    deck: u64,
    /// How many values a gap can have: from 0 to the number of cards outside a set.
    gaps: usize,
    /// C(gap + later, later + 1), at `[later × gaps + gap]`.
    sets_after: Vec<u64>,
    /// How many sets there are.
    count: u64,
}

impl LexNumbering {
    /// Builds the table of binomials for sets of `set_size` cards from a deck of `deck`.
    pub(super) fn new(deck: u64, set_size: usize) -> Self {
        let gaps = deck as usize - set_size + 1;
        // The first row is C(gap, 1), and the others follow by Pascal's rule.
        let mut sets_after: Vec<u64> = (0..gaps as u64).collect();
        for _ in 1..set_size {
            let row_start = sets_after.len();
            sets_after.resize(row_start + gaps, 0);
            for index in row_start + 1..row_start + gaps {
                sets_after[index] = sets_after[index - 1] + sets_after[index - gaps];
            }
        }
        // Each card of the first set has the largest gap, and every other set comes after that one.
        let count = 1 + sets_after.chunks(gaps).map(|row| row[gaps - 1]).sum::<u64>();
        Self { deck, gaps, sets_after, count }
    }

    /// The number of a set, which must be of this numbering's size: how many sets come before it.
    #[inline]
    pub(super) fn number(&self, ascending: &[Card]) -> u64 {
        let mut after = 0;
        for (later, card) in ascending.iter().rev().enumerate() {
            let gap = (self.deck - 1 - card.0) as usize - later;
            after += self.sets_after[later * self.gaps + gap];
        }
        self.count - 1 - after
    }

    /// Fills `cards` with the set that has this number, in ascending order.
    pub(super) fn fill(&self, number: u64, cards: &mut [Card]) {
        let mut after = self.count - 1 - number;
        // From the lowest card up, take the largest gap whose count fits in what is left.
        for (later, card) in (0..cards.len()).rev().zip(cards) {
            let row = &self.sets_after[later * self.gaps..][..self.gaps];
            let gap = row.partition_point(|&count| count <= after) - 1;
            after -= row[gap];
            *card = Card(self.deck - 1 - (gap + later) as u64);
        }
    }
}
