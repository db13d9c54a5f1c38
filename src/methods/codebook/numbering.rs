//! Sets of cards as their places, from 0, in lexicographic order.

use crate::cards::Card;

/// The sets of one size from one deck, which must be fewer than 2⁶⁴.
pub(super) struct Numbering {
    deck: u64,
    /// How many cards lie outside a set, and one more.
    gaps: usize,
    /// At `[later × gaps + gap]`: for a card with `later` cards of the set above it and `gap` others,
    /// how many sets that share the cards before it have a higher one in its place.
    higher: Vec<u64>,
    pub(super) count: u64,
}

impl Numbering {
    pub(super) fn new(deck: u64, size: usize) -> Self {
        let gaps = deck as usize - size + 1;
        let mut higher: Vec<u64> = (0..gaps as u64).collect();
        for at in gaps..size * gaps {
            higher.push(if at % gaps == 0 { 0 } else { higher[at - 1] + higher[at - gaps] });
        }
        let count = 1 + higher.chunks(gaps).map(|row| row[gaps - 1]).sum::<u64>();
        Self { deck, gaps, higher, count }
    }

    #[inline]
    pub(super) fn number(&self, ascending: &[Card]) -> u64 {
        let higher = |(later, card): (usize, &Card)| {
            self.higher[later * self.gaps + (self.deck - 1 - card.0) as usize - later]
        };
        self.count - 1 - ascending.iter().rev().enumerate().map(higher).sum::<u64>()
    }

    /// Fills `cards` with the set that has this number, ascending.
    pub(super) fn fill(&self, number: u64, cards: &mut [Card]) {
        let mut rest = self.count - 1 - number;
        for (later, card) in cards.iter_mut().rev().enumerate().rev() {
            let row = &self.higher[later * self.gaps..][..self.gaps];
            let gap = row.partition_point(|&higher| higher <= rest) - 1;
            rest -= row[gap];
            *card = Card(self.deck - 1 - (gap + later) as u64);
        }
    }
}
