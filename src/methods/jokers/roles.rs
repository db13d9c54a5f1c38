//! The two calls, with one joker or two.

use crate::{
    cards::{
        Card, Orientations, Row,
        playing::{self, FIRST_JOKER, SECOND_JOKER},
    },
    interface::Roles,
    methods::suits::roles::{Reading, Suits},
    rules::{PairChoice, Rules, rank_sum},
};

/// The step by which one joker names the other.
pub(super) const OTHER_JOKER: usize = 5;

pub(super) struct Jokers {
    /// 53 or 54.
    pub(super) deck: u64,
    pub(super) suits: Suits,
}

/// Why no hand leads to a row whose key is a joker.
#[derive(Clone, Copy)]
pub(super) enum Unused {
    /// The other three are not of three suits.
    Suits,
    /// The step names nothing.
    Step,
    /// The rank that fits is above the king.
    Rank(usize),
}

#[inline]
pub(super) fn is_joker(card: Card) -> bool {
    card.0 >= FIRST_JOKER.0
}

/// The step for a card that a joker names. For a rank, it is the four that holds it.
pub(super) fn step_of(hidden: Card) -> usize {
    if is_joker(hidden) { OTHER_JOKER } else { rank_sum(&[hidden]).div_ceil(4) }
}

impl Roles for Jokers {
    #[inline]
    fn assist(&self, hand: &[Card], round: u64, laid: &mut [Card]) -> Option<Orientations> {
        self.suits.assist_from(self.deck, hand, round, laid).or_else(|| {
            laid.copy_from_slice(&self.without_pair(hand, round)?);
            Some(Orientations::PLAIN)
        })
    }

    #[inline]
    fn reveal(&self, row: Row<'_>, round: u64, hidden: &mut [Card]) -> Option<()> {
        let row: &[Card; 4] = row.plain()?.try_into().ok()?;
        self.suits.card_order.held(self.deck, row)?;
        let reading = self.suits.read(row, round);
        let card = if is_joker(reading.key) { self.name(&reading).ok()? } else { reading.hidden };
        (!row.contains(&card)).then(|| hidden[0] = card)
    }
}

impl Jokers {
    pub(super) fn new(deck: u64, rules: &Rules) -> Self {
        Self { deck, suits: Suits::new(rules) }
    }

    /// The answer to a hand that has no pair. `None` unless it is a hand.
    fn without_pair(&self, hand: &[Card], round: u64) -> Option<[Card; 5]> {
        let hand: &[Card; 5] = hand.try_into().ok()?;
        self.suits.card_order.held(self.deck, hand)?;
        let mut jokers = hand.iter().copied().filter(|&card| is_joker(card));
        let (key, hidden) = match (jokers.next()?, jokers.next(), self.suits.rules.pair_choice) {
            (key, None, _) => {
                let suit = self.suit_to_hide(hand);
                (key, *hand.iter().find(|&&card| playing::suit(card) == suit)?)
            }
            (first, Some(second), PairChoice::FirstTyped) => (first, second),
            (.., PairChoice::LowestKey) => (FIRST_JOKER, SECOND_JOKER),
            (.., PairChoice::LowestHidden) => (SECOND_JOKER, FIRST_JOKER),
        };
        Some(self.lay(hand, key, hidden, round))
    }

    /// The row in which a joker names this card of the hand, and then that card.
    fn lay(&self, hand: &[Card], key: Card, hidden: Card, round: u64) -> [Card; 5] {
        let mut rest = hand.iter().copied().filter(|&card| card != key && card != hidden);
        let sorted = self.suits.card_order.sorted([(); 3].map(|()| rest.next().unwrap_or(key)));
        self.suits.lay(key, hidden, step_of(hidden), sorted, round)
    }

    pub(super) fn assist_all(&self, hand: &[Card], round: u64) -> Vec<[Card; 5]> {
        let mut all = Vec::from_iter(self.suits.assist_all(hand, round));
        if let Some(answer) = all.is_empty().then(|| self.without_pair(hand, round)).flatten() {
            all.push(answer);
            if is_joker(answer[4]) {
                all.push(self.lay(hand, answer[4], self.suits.read(&answer, round).key, round));
            }
        }
        all
    }

    /// The suit that the ranks of a hand with one joker and no pair choose.
    pub(super) fn suit_to_hide(&self, hand: &[Card]) -> usize {
        self.suits.card_order.sorting.suits[rank_sum(hand) % 4]
    }

    /// The remainder that stands for a suit.
    pub(super) fn remainder(&self, suit: usize) -> usize {
        self.suits.card_order.sorting.suits.iter().position(|&each| each == suit).unwrap_or(0)
    }

    /// The hidden card of a row whose key is a joker.
    pub(super) fn name(
        &self,
        &Reading { key, others, step, .. }: &Reading,
    ) -> Result<Card, Unused> {
        let missing = others.iter().fold(0b1111u32, |all, &card| all & !(1 << playing::suit(card)));
        if missing.count_ones() != 1 {
            return Err(Unused::Suits);
        }
        let suit = missing.trailing_zeros() as usize;
        // The rank that brings the sum to the suit's remainder, from 0 within its four.
        let within = (self.remainder(suit) + 3 - rank_sum(&others) % 4) % 4;
        match (step, 4 * (step - 1) + within) {
            (OTHER_JOKER, _) if self.deck == 54 => {
                Ok(if key == FIRST_JOKER { SECOND_JOKER } else { FIRST_JOKER })
            }
            (OTHER_JOKER.., _) => Err(Unused::Step),
            (_, rank @ 13..) => Err(Unused::Rank(rank + 1)),
            (_, rank) => Ok(playing::card(rank, suit)),
        }
    }
}
