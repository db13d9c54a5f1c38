//! The two calls, for two hidden cards.

use std::hint::select_unpredictable;

use crate::{
    cards::{Card, Orientations, Row, playing},
    interface::Roles,
    parts::{card_order::CardOrder, pairs::Pairs, pointer, suit_count::SuitCount},
    rules::{Direction, PairChoice, Rules},
};

pub(super) struct TwoOfEight {
    pub(super) rules: Rules,
    pub(super) card_order: CardOrder,
    pairs: Pairs,
}

/// The places of a key and its hidden card.
type Pair = [u8; 2];

/// What the magician makes of a row.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub(super) lower: SuitCount,
    pub(super) higher: SuitCount,
    /// The pointer's place among the last four, from 0. At 3 it says nothing.
    pub(super) place: usize,
    pub(super) is_higher_first: bool,
    pub(super) last: [Card; 3],
}

impl Reading {
    /// Reads a row of six under this way of sorting, even if no hand leads to it.
    #[inline]
    pub(super) fn new(card_order: &CardOrder, direction: Direction, row: &[Card]) -> Self {
        let (place, last) = (pointer::read(card_order, &row[2..6]), [row[3], row[4], row[5]]);
        let is_higher_first = card_order.place(row[0]) > card_order.place(row[1]);
        let first = usize::from(is_higher_first);
        let lower = SuitCount { direction, key: row[first], step: card_order.step(last) };
        let higher = SuitCount { direction, key: row[1 - first], step: place + 1 + 3 * first };
        Self { lower, higher, place, is_higher_first, last }
    }

    /// The cards that it names, in deck order, even if they are face up or the same.
    #[inline]
    pub(super) fn hidden(&self) -> Option<[Card; 2]> {
        (self.place < 3).then(|| in_deck_order(self.lower.hidden(), self.higher.hidden()))
    }
}

#[inline]
fn in_deck_order(a: Card, b: Card) -> [Card; 2] {
    [Card(a.0.min(b.0)), Card(a.0.max(b.0))]
}

#[inline]
fn bits([key, hidden]: Pair) -> u64 {
    1 << key | 1 << hidden
}

impl Roles for TwoOfEight {
    #[inline]
    fn assist(&self, hand: &[Card], _: u64, laid: &mut [Card]) -> Option<Orientations> {
        let hand: &[Card; 8] = hand.try_into().ok()?;
        let (held, places) =
            (self.card_order.held(52, hand)?, hand.map(|card| self.card_order.place(card)));
        let choose = |held: u64| match self.rules.pair_choice {
            PairChoice::FirstTyped => self.as_typed(hand).find(|&pair| bits(pair) & !held == 0),
            _ => {
                let left = |at: u8| select_unpredictable(held >> at & 1 == 1, at, Pairs::GONE);
                self.pairs.lowest(places.map(left), held)
            }
        };
        let first = choose(held)?;
        laid.copy_from_slice(&self.lay(held, first, choose(held ^ bits(first))?));
        Some(Orientations::PLAIN)
    }

    #[inline]
    fn reveal(&self, row: Row<'_>, _: u64, hidden: &mut [Card]) -> Option<()> {
        let row: &[Card; 6] = row.plain()?.try_into().ok()?;
        let (held, named) = (self.card_order.held(52, row)?, self.read(row).hidden()?);
        (self.card_order.held(52, &named)? & held == 0).then(|| hidden.copy_from_slice(&named))
    }
}

impl TwoOfEight {
    pub(super) fn new(rules: &Rules) -> Self {
        let card_order = CardOrder::new(rules);
        Self { rules: rules.clone(), pairs: Pairs::new(rules, &card_order), card_order }
    }

    #[inline]
    pub(super) fn read(&self, row: &[Card]) -> Reading {
        Reading::new(&self.card_order, self.rules.direction, row)
    }

    /// Every pair of a suit, by the earlier of its cards and then the later.
    fn as_typed(&self, hand: &[Card]) -> impl Iterator<Item = Pair> {
        let both =
            (0..hand.len()).flat_map(move |at| hand[at + 1..].iter().map(move |&b| (hand[at], b)));
        both.filter(|&(a, b)| playing::suit(a) == playing::suit(b)).map(|(a, b)| {
            let count = SuitCount::between(self.rules.direction, a, b);
            [count.key, count.hidden()].map(|card| self.card_order.place(card))
        })
    }

    /// The row for two separate pairs of those held, and then the hidden cards.
    #[inline]
    fn lay(&self, held: u64, a: Pair, b: Pair) -> [Card; 8] {
        let (card_order, mut rest) = (&self.card_order, held ^ bits(a) ^ bits(b));
        let by_key = select_unpredictable(a[0] < b[0], [a, b], [b, a]);
        let [lower, higher] = by_key.map(|pair| pair.map(|place| card_order.card(place)));
        let [low_step, high_step] =
            [lower, higher].map(|[key, hidden]| self.rules.direction.steps(key, hidden));
        let keys = [lower[0], higher[0]];
        let first = usize::from(high_step > 3);
        let pointer = pointer::take(card_order, &mut rest, high_step - 1 - 3 * first);
        let ([x, y, z], [p, q]) =
            (card_order.lay_set(rest, low_step), in_deck_order(lower[1], higher[1]));
        [keys[first], keys[1 - first], pointer, x, y, z, p, q]
    }

    /// An answer for each two separate pairs.
    pub(super) fn assist_all(&self, hand: &[Card]) -> Vec<[Card; 8]> {
        let Some(held) = self.card_order.held(52, hand) else { return Vec::new() };
        let mut pairs = Vec::from_iter(self.as_typed(hand));
        pairs.sort_unstable();
        let twos = pairs
            .iter()
            .enumerate()
            .flat_map(|(at, &a)| pairs[at + 1..].iter().map(move |&b| (a, b)));
        twos.filter(|&(a, b)| bits(a) & bits(b) == 0).map(|(a, b)| self.lay(held, a, b)).collect()
    }
}
