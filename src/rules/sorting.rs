//! The order in which partners sort playing cards, to tell low from middle from high.

use std::array;

use crate::cards::playing;

/// The keys of a rules file that say how cards sort.
pub(crate) const SORTING_KEYS: [&str; 4] = ["sort", "suit_order", "ace", "rank_order"];

/// An order of the ranks: the king, and then the ace up to the queen. It is what taking the ranks 1
/// to 13 modulo 13 gives, and inference tries it besides the usual orders.
pub(crate) const KING_LOWEST: [u8; 13] = [12, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11];

/// An order of the playing cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Sorting {
    /// Whether ranks are compared first, and suits break ties. Otherwise suits are compared first.
    pub(crate) rank_first: bool,
    /// The suits, lowest first.
    pub(crate) suits: [usize; 4],
    /// Whether the ace is above the king. This is false whenever `ranks` is given.
    pub(crate) ace_high: bool,
    /// The ranks, lowest first, if a rules file spells them out.
    pub(crate) ranks: Option<[u8; 13]>,
}

impl Sorting {
    /// For each card of the whole pack, how many cards sort below it. The jokers stay on top. The
    /// array is indexed by card, and padded to 64 entries so that a look-up modulo 64 needs no
    /// bounds check.
    pub(crate) fn places(self) -> [u8; 64] {
        let mut places = array::from_fn(|card| card as u8);
        for (suit_place, suit) in self.suits.into_iter().enumerate() {
            for (rank_place, rank) in self.rank_order().into_iter().enumerate() {
                let card = playing::card(rank.into(), suit);
                let place = if self.rank_first {
                    rank_place * 4 + suit_place
                } else {
                    suit_place * 13 + rank_place
                };
                places[card.0 as usize] = place as u8;
            }
        }
        places
    }

    /// The same sorting, without a list of ranks if the ace's place says as much.
    pub(crate) fn simplest(self) -> Self {
        let usual = [false, true].map(|ace_high| Self { ace_high, ranks: None, ..self });
        usual.into_iter().find(|other| other.rank_order() == self.rank_order()).unwrap_or(self)
    }

    /// The ranks, lowest first.
    pub(crate) fn rank_order(self) -> [u8; 13] {
        if let Some(ranks) = self.ranks {
            return ranks;
        }
        // With the ace high, the order starts at the two and wraps round to the ace.
        let lowest = u8::from(self.ace_high);
        array::from_fn(|place| (lowest + place as u8) % 13)
    }
}
