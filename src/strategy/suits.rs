//! The suit method: a key gives the hidden card's suit, and the order of three cards the step.

use super::held::Bits;
use crate::{
    cards::{Card, playing},
    rules::{PairChoice, Rules},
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

/// For each order, which of low, middle and high lies at each place.
const LAYOUTS: [[u8; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// For each position of the key, the positions of the other three.
const BESIDE_KEY: [[usize; 3]; 4] = [[1, 2, 3], [0, 2, 3], [0, 1, 3], [0, 1, 2]];

#[derive(Clone)]
pub(crate) struct Suits {
    pub(crate) rules: Rules,
    /// Each card's place in the rules' order.
    places: [u8; 52],
    /// The card at each place.
    cards: [u8; 64],
    /// For each place, a bit for each that lies 1 to 6 steps ahead of it, and for each behind it.
    ahead: [u64; 64],
    behind: [u64; 64],
    /// The step that each order means.
    steps: [u8; 6],
}

/// What the magician makes of a row.
#[derive(Clone, Copy)]
pub(crate) struct Reading {
    pub(crate) position: usize,
    pub(crate) key: Card,
    pub(crate) others: [Card; 3],
    pub(crate) order: usize,
    pub(crate) step: usize,
    pub(crate) hidden: Card,
}

impl Suits {
    pub(crate) fn new(rules: &Rules) -> Self {
        let places = rules.sorting.places();
        let (mut cards, mut steps) = ([0; 64], [0; 6]);
        (0..52).for_each(|card| cards[usize::from(places[card])] = card as u8);
        (0..6).for_each(|step| steps[rules.table[step]] = step as u8 + 1);
        let (mut ahead, mut behind) = ([0; 64], [0; 64]);
        for (key, step) in (0..52).flat_map(|key| (1..=6).map(move |step| (Card(key), step))) {
            let [from, to] =
                [key, rules.direction.count(key, step)].map(|card| places[card.0 as usize]);
            ahead[usize::from(from)] |= 1 << to;
            behind[usize::from(to)] |= 1 << from;
        }
        Self { rules: rules.clone(), places, cards, ahead, behind, steps }
    }

    #[inline]
    fn card(&self, place: u8) -> Card {
        Card(self.cards[usize::from(place % 64)].into())
    }

    #[inline(always)]
    pub(crate) fn place(&self, card: Card) -> u8 {
        self.places[card.0 as usize]
    }

    /// `None` unless these are five distinct playing cards.
    pub(crate) fn assist(&self, hand: &[Card], round: u64, laid: &mut [Card]) -> Option<()> {
        let hand: &[Card; 5] = hand.try_into().ok()?;
        let mut places = [0; 5];
        for (place, card) in places.iter_mut().zip(hand) {
            *place = *self.places.get(usize::try_from(card.0).ok()?)?;
        }
        let held = places.iter().fold(0u64, |held, place| held | 1 << place);
        (places.iter().map(|place| 1u64 << place).sum::<u64>() == held).then_some(())?;
        let pair = |key: u8, hidden: u8, rest: u64| {
            let [key, hidden] = [key, hidden].map(|place| self.card(place));
            let mut rest = rest;
            let sorted = [(); 3].map(|()| {
                let place = rest.trailing_zeros();
                rest &= rest.wrapping_sub(1);
                self.card(place as u8)
            });
            self.lay(key, hidden, self.rules.direction.steps(key, hidden), sorted, round)
        };
        let (near, far) = match self.rules.pair_choice {
            PairChoice::LowestKey => (&self.ahead, false),
            PairChoice::LowestHidden => (&self.behind, true),
            PairChoice::FirstTyped => {
                let first = same_suit_pairs(hand).trailing_zeros() as usize;
                laid.copy_from_slice(&self.answer(hand, first, round));
                return Some(());
            }
        };
        let partners = |place: u8| near[usize::from(place % 64)] & held;
        let paired =
            places.iter().fold(0, |all, &place| all | u64::from(partners(place) != 0) << place);
        let lowest = paired.trailing_zeros() as u8;
        let partner = partners(lowest).trailing_zeros() as u8;
        let (key, hidden) = if far { (partner, lowest) } else { (lowest, partner) };
        laid.copy_from_slice(&pair(key, hidden, held ^ 1 << key ^ 1 << hidden));
        Some(())
    }

    pub(crate) fn assist_all(&self, hand: &[Card], round: u64) -> impl Iterator<Item = [Card; 5]> {
        let found = same_suit_pairs(hand);
        let mut pairs: Vec<usize> = (0..10).filter(|pair| found >> pair & 1 == 1).collect();
        pairs.sort_by_key(|&pair| self.preference(hand, pair));
        pairs.into_iter().map(move |pair| self.answer(hand, pair, round))
    }

    /// The assistant picks the pair for which this is least. Its low byte is the pair.
    #[inline(always)]
    fn preference(&self, hand: &[Card], pair: usize) -> usize {
        let (key, hidden, _) = self.split(hand, pair);
        let (key, hidden) = (usize::from(self.place(key)), usize::from(self.place(hidden)));
        match self.rules.pair_choice {
            PairChoice::LowestKey => key << 16 | hidden << 8 | pair,
            PairChoice::LowestHidden => hidden << 16 | key << 8 | pair,
            PairChoice::FirstTyped => pair,
        }
    }

    /// The pair's key, its hidden card, and the step from one to the other.
    #[inline(always)]
    fn split(&self, hand: &[Card], pair: usize) -> (Card, Card, usize) {
        let cards = [0, 1].map(|at| hand[usize::from(PAIRS[pair][at])]);
        let steps = self.rules.direction.steps(cards[0], cards[1]);
        let key = usize::from(steps > 6);
        (cards[key], cards[1 - key], steps.min(13 - steps))
    }

    #[inline(always)]
    pub(crate) fn answer(&self, hand: &[Card], pair: usize, round: u64) -> [Card; 5] {
        let (key, hidden, step) = self.split(hand, pair);
        let others = [2, 3, 4].map(|at| hand[usize::from(PAIRS[pair][at])]);
        self.lay(key, hidden, step, self.sorted(others), round)
    }

    /// The row, and then the hidden card.
    #[inline]
    fn lay(
        &self,
        key: Card,
        hidden: Card,
        step: usize,
        sorted: [Card; 3],
        round: u64,
    ) -> [Card; 5] {
        let position = self.rules.key_position.get(round, &[key, sorted[0], sorted[1], sorted[2]]);
        let mut cards = [hidden; 5];
        cards[position] = key;
        for (at, which) in BESIDE_KEY[position].into_iter().zip(LAYOUTS[self.rules.table[step - 1]])
        {
            cards[at] = sorted[usize::from(which)];
        }
        cards
    }

    /// Low, middle and high.
    #[inline(always)]
    pub(crate) fn sorted(&self, three: [Card; 3]) -> [Card; 3] {
        let [a, b, c] = three.map(|card| self.place(card));
        let (low, high) = (a.min(b).min(c), a.max(b).max(c));
        [low, a ^ b ^ c ^ low ^ high, high].map(|place| self.card(place))
    }

    /// `None` unless these are four distinct playing cards that name a fifth.
    pub(crate) fn reveal(&self, row: &[Card], round: u64) -> Option<Card> {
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
        let [a, b, c] = others.map(|card| self.place(card));
        let order = 2 * (usize::from(b < a) + usize::from(c < a)) + usize::from(c < b);
        let (key, step) = (row[position], usize::from(self.steps[order]));
        Reading {
            position,
            key,
            others,
            order,
            step,
            hidden: self.rules.direction.count(key, step),
        }
    }
}

/// A bit for each of [`PAIRS`] whose cards share a suit. Five cards in four suits set one at least.
#[inline(always)]
pub(crate) fn same_suit_pairs(hand: &[Card]) -> u32 {
    let suits = [0, 1, 2, 3, 4].map(|at| playing::suit(hand[at]));
    let same =
        |pair: usize| suits[usize::from(PAIRS[pair][0])] == suits[usize::from(PAIRS[pair][1])];
    (0..10).fold(0, |pairs, pair| pairs | u32::from(same(pair)) << pair)
}
