//! The suit method's two calls. Jokers sort highest and make no pair.

use crate::{
    cards::{Card, Orientations, Row, playing},
    interface::Roles,
    parts::{
        card_order::CardOrder, card_set::Bits, pairs::Pairs, suit_count::SuitCount,
        units::circle::Count,
    },
    rules::{KeyPosition, PairChoice, Rules},
};

/// The ten pairs of a hand, as `first-typed` orders them, each followed by the other three cards.
const PAIRS: [[u8; 5]; 10] = [
    [0, 1, 2, 3, 4],
    [0, 2, 1, 3, 4],
    [0, 3, 1, 2, 4],
    [0, 4, 1, 2, 3],
    [1, 2, 0, 3, 4],
    [1, 3, 0, 2, 4],
    [1, 4, 0, 2, 3],
    [2, 3, 0, 1, 4],
    [2, 4, 0, 1, 3],
    [3, 4, 0, 1, 2],
];

/// For each position of the key, the positions of the other three.
const BESIDE_KEY: [[usize; 3]; 4] = [[1, 2, 3], [0, 2, 3], [0, 1, 3], [0, 1, 2]];

#[derive(Clone)]
pub(crate) struct Suits {
    pub(crate) rules: Rules,
    pub(crate) card_order: CardOrder,
    pairs: Pairs,
}

/// What the magician makes of a row.
#[derive(Clone, Copy)]
pub(crate) struct Reading {
    pub(crate) position: usize,
    pub(crate) key: Card,
    pub(crate) others: [Card; 3],
    pub(crate) step: usize,
    pub(crate) hidden: Card,
}

impl Roles for Suits {
    #[inline]
    fn assist(&self, hand: &[Card], round: u64, laid: &mut [Card]) -> Option<Orientations> {
        self.assist_from(52, hand, round, laid)
    }

    #[inline]
    fn reveal(&self, row: Row<'_>, round: u64, hidden: &mut [Card]) -> Option<()> {
        self.name(row.plain()?, round).map(|card| hidden[0] = card)
    }
}

impl Suits {
    pub(crate) fn new(rules: &Rules) -> Self {
        let card_order = CardOrder::new(rules);
        Self { rules: rules.clone(), pairs: Pairs::new(rules, &card_order), card_order }
    }

    /// `None` unless these are five distinct cards of a deck of 52 to 54, and two share a suit.
    #[inline(always)]
    pub(crate) fn assist_from(
        &self,
        deck: u64,
        hand: &[Card],
        round: u64,
        laid: &mut [Card],
    ) -> Option<Orientations> {
        let hand: &[Card; 5] = hand.try_into().ok()?;
        (hand.iter().fold(0, |all, card| all | card.0) < 64).then_some(())?;
        let places = hand.map(|card| self.card_order.place(card));
        let held = places.iter().fold(0u64, |held, place| held | 1 << place);
        let pair = self.pairs.lowest(places, held)?;
        let mut rest = held ^ 1 << pair[0] ^ 1 << pair[1];
        let [low, middle] = [(); 2].map(|()| self.card_order.take_lowest(&mut rest));
        // Jokers, and what lies beyond them, keep their places. A repeat leaves no fifth card.
        (held >> deck == 0 && rest != 0).then_some(())?;
        let laid: &mut [Card; 5] = laid.try_into().ok()?;
        if self.rules.pair_choice == PairChoice::FirstTyped {
            *laid = self.answer(hand, same_suit_pairs(hand).trailing_zeros() as usize, round);
            return Some(Orientations::PLAIN);
        }
        let [key, hidden] = pair.map(|place| self.card_order.card(place));
        let sorted = [low, middle, self.card_order.take_lowest(&mut rest)];
        self.lay_in(laid, key, hidden, self.rules.direction.steps(key, hidden), sorted, round);
        Some(Orientations::PLAIN)
    }

    pub(crate) fn assist_all(&self, hand: &[Card], round: u64) -> impl Iterator<Item = [Card; 5]> {
        let found = same_suit_pairs(hand);
        let mut pairs: Vec<usize> = (0..10).filter(|pair| found >> pair & 1 == 1).collect();
        pairs.sort_by_key(|&pair| self.preference(hand, pair));
        pairs.into_iter().map(move |pair| self.answer(hand, pair, round))
    }

    /// The key and the hidden card of each valid answer to a hand, the default first.
    pub(crate) fn valid_pairs(&self, hand: &[Card], round: u64) -> Vec<[Card; 2]> {
        self.assist_all(hand, round).map(|laid| [self.read(&laid, round).key, laid[4]]).collect()
    }

    /// The assistant picks the pair for which this is least. Its low byte is the pair.
    fn preference(&self, hand: &[Card], pair: usize) -> usize {
        let (key, hidden, _) = self.split(hand, pair);
        let (key, hidden) =
            (usize::from(self.card_order.place(key)), usize::from(self.card_order.place(hidden)));
        match self.rules.pair_choice {
            PairChoice::LowestKey => key << 16 | hidden << 8 | pair,
            PairChoice::LowestHidden => hidden << 16 | key << 8 | pair,
            PairChoice::FirstTyped => pair,
        }
    }

    /// The pair's key, its hidden card, and the step from one to the other.
    fn split(&self, hand: &[Card], pair: usize) -> (Card, Card, usize) {
        let cards = [0, 1].map(|at| hand[usize::from(PAIRS[pair][at])]);
        let steps = self.rules.direction.steps(cards[0], cards[1]);
        let key = usize::from(steps > 6);
        (cards[key], cards[1 - key], steps.min(13 - steps))
    }

    pub(crate) fn answer(&self, hand: &[Card], pair: usize, round: u64) -> [Card; 5] {
        let (key, hidden, step) = self.split(hand, pair);
        let others = [2, 3, 4].map(|at| hand[usize::from(PAIRS[pair][at])]);
        self.lay(key, hidden, step, self.card_order.sorted(others), round)
    }

    /// The row, and then the hidden card.
    #[inline]
    pub(crate) fn lay(
        &self,
        key: Card,
        hidden: Card,
        step: usize,
        sorted: [Card; 3],
        round: u64,
    ) -> [Card; 5] {
        let mut cards = [hidden; 5];
        self.lay_in(&mut cards, key, hidden, step, sorted, round);
        cards
    }

    /// The same in place, since a copy of cards just written stalls the processor.
    #[inline(always)]
    fn lay_in(
        &self,
        cards: &mut [Card; 5],
        key: Card,
        hidden: Card,
        step: usize,
        sorted: [Card; 3],
        round: u64,
    ) {
        let position = match &self.rules.key_position {
            KeyPosition::Fixed(position) => *position,
            moving => moving.get(round, &[key, sorted[0], sorted[1], sorted[2]]),
        } % 4;
        (cards[position], cards[4]) = (key, hidden);
        for (at, card) in BESIDE_KEY[position].into_iter().zip(self.card_order.lay(sorted, step)) {
            cards[at] = card;
        }
    }

    /// `None` unless these are four distinct playing cards that name a fifth.
    #[inline]
    pub(crate) fn name(&self, row: &[Card], round: u64) -> Option<Card> {
        let row: &[Card; 4] = row.try_into().ok()?;
        Bits::new(52, row)?;
        Some(self.read(row, round).hidden).filter(|hidden| !row.contains(hidden))
    }

    /// Reads a row of four, even if it names a card that is face up.
    #[inline(always)]
    pub(crate) fn read(&self, row: &[Card], round: u64) -> Reading {
        self.read_from(row, self.rules.key_position.get(round, &[row[0], row[1], row[2], row[3]]))
    }

    /// Reads a row as if the key lay at this position.
    #[inline(always)]
    pub(crate) fn read_from(&self, row: &[Card], position: usize) -> Reading {
        let others = BESIDE_KEY[position].map(|at| row[at]);
        let (key, step) = (row[position], self.card_order.step(others));
        Reading { position, key, others, step, hidden: self.rules.direction.count(key, step) }
    }

    /// The count that a reading makes. Its key must be no joker.
    pub(crate) fn count(&self, &Reading { key, step, .. }: &Reading) -> Count {
        SuitCount { direction: self.rules.direction, key, step }.into()
    }
}

/// A bit for each of [`PAIRS`] whose cards share a suit. Five cards in four suits set one at least.
pub(crate) fn same_suit_pairs(hand: &[Card]) -> u32 {
    let suits = [0, 1, 2, 3, 4].map(|at| playing::suit(hand[at]));
    let same = |pair: usize| {
        let [a, b] = [0, 1].map(|at| suits[usize::from(PAIRS[pair][at])]);
        a == b && a < 4
    };
    (0..10).fold(0, |pairs, pair| pairs | u32::from(same(pair)) << pair)
}
