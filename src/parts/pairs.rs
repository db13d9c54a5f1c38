//! Finding the lowest pair of a suit in a set of cards.

use super::card_order::CardOrder;
use crate::{
    cards::Card,
    rules::{PairChoice, Rules},
};

#[derive(Clone)]
pub(crate) struct Pairs {
    /// Whether the lowest hidden card decides, and not the lowest key.
    is_by_hidden: bool,
    /// For each place of a card that decides, a bit for the place of each that may be its partner.
    partners: [u64; 64],
    /// The same the other way: for each place, the cards whose partner it may be.
    deciders: [u64; 64],
}

impl Pairs {
    /// A place that no card has.
    pub(crate) const GONE: u8 = 63;

    pub(crate) fn new(rules: &Rules, card_order: &CardOrder) -> Self {
        let is_by_hidden = rules.pair_choice == PairChoice::LowestHidden;
        let (mut partners, mut deciders) = ([0; 64], [0; 64]);
        for (key, step) in (0..52).flat_map(|key| (1..=6).map(move |step| (Card(key), step))) {
            let [key, hidden] =
                [key, rules.direction.count(key, step)].map(|card| card_order.place(card));
            let (own, partner) = if is_by_hidden { (hidden, key) } else { (key, hidden) };
            partners[usize::from(own)] |= 1 << partner;
            deciders[usize::from(partner)] |= 1 << own;
        }
        Self { is_by_hidden, partners, deciders }
    }

    /// The places of the key and the hidden card, if there is a pair. `held` has a bit for each of
    /// `places`, but for any that are [`Pairs::GONE`].
    #[inline]
    pub(crate) fn lowest<const N: usize>(&self, places: [u8; N], held: u64) -> Option<[u8; 2]> {
        let deciders = |place: &u8| self.deciders[usize::from(place % 64)];
        let paired = held & places.iter().map(deciders).fold(0, |all, some| all | some);
        (paired != 0).then_some(())?;
        let lowest = paired.trailing_zeros() as u8;
        let partner = (self.partners[usize::from(lowest % 64)] & held).trailing_zeros() as u8;
        Some(if self.is_by_hidden { [partner, lowest] } else { [lowest, partner] })
    }
}
