//! Finding the lowest pair of a suit in a set of cards, with a few table look-ups.
//!
//! A pair is a key and a hidden card 1 to 6 steps from it. The rules ask for the pair with the
//! lowest key, or else for the one with the lowest hidden card. Whichever card they compare is
//! called the pair's **decider** here, and the other card is its **partner**.
//!
//! Each card held is the partner of six possible deciders. The lowest of all those deciders that is
//! itself held belongs to the wanted pair. Say that keys decide, and the clubs held are 2C, 5C and
//! 9C. The 5C is a partner of the 2C, the 9C of the 5C, and the 2C of the 9C. The lowest decider is
//! the 2C, and its lowest partner held is the 5C.
//!
//! Cards are given by their places in a [`CardOrder`], and a set has a bit for each place.

use super::card_order::CardOrder;
use crate::{
    cards::Card,
    rules::{PairChoice, Rules},
};

/// The tables that find the lowest pair under one set of rules.
#[derive(Clone)]
pub(crate) struct PairFinder {
    /// Whether the decider is the hidden card, and not the key.
    hidden_decides: bool,
    /// For each decider, the set of its possible partners.
    partners: [u64; 64],
    /// For each partner, the set of its possible deciders.
    deciders: [u64; 64],
}

impl PairFinder {
    /// A place that no card has, and that is therefore in no pair.
    pub(crate) const NO_CARD: u8 = 63;

    /// Fills the tables with every pair that the rules allow: each of the 52 cards that have a suit
    /// as the key, with each step.
    pub(crate) fn new(rules: &Rules, card_order: &CardOrder) -> Self {
        let hidden_decides = rules.pair_choice == PairChoice::LowestHidden;
        let mut partners = [0; 64];
        let mut deciders = [0; 64];
        for key_card in (0..52).map(Card) {
            let key = card_order.place(key_card);
            for step in 1..=6 {
                let hidden = card_order.place(rules.direction.count(key_card, step));
                let (decider, partner) = if hidden_decides { (hidden, key) } else { (key, hidden) };
                partners[usize::from(decider)] |= 1 << partner;
                deciders[usize::from(partner)] |= 1 << decider;
            }
        }
        Self { hidden_decides, partners, deciders }
    }

    /// The places of the key and the hidden card of the lowest pair, if there is a pair.
    ///
    /// `places` and `held` are the same cards, as a list and as a set. The list may be padded with
    /// [`PairFinder::NO_CARD`].
    #[inline]
    pub(crate) fn lowest<const N: usize>(&self, places: [u8; N], held: u64) -> Option<[u8; 2]> {
        let mut possible_deciders = 0;
        for place in places {
            // Every place is below 64 already. Saying so spares a bounds check.
            possible_deciders |= self.deciders[usize::from(place % 64)];
        }
        let held_deciders = held & possible_deciders;
        if held_deciders == 0 {
            return None;
        }
        let decider = held_deciders.trailing_zeros() as u8;
        let held_partners = self.partners[usize::from(decider % 64)] & held;
        let partner = held_partners.trailing_zeros() as u8;
        Some(if self.hidden_decides { [partner, decider] } else { [decider, partner] })
    }
}
