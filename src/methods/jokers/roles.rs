//! The assistant's and the magician's roles in the jokers method, which [`super`] describes.

use crate::{
    cards::{
        Card, Orientations, Row,
        playing::{self, FIRST_JOKER, SECOND_JOKER},
    },
    interface::Roles,
    methods::suits::roles::{SuitReading, Suits},
    rules::{PairChoice, Rules, rank_sum},
};

/// The step by which one joker names the other.
pub(super) const OTHER_JOKER: usize = 5;

/// The jokers method, set up for one deck and one set of rules.
pub(super) struct Jokers {
    /// The size of the deck: 53 or 54.
    pub(super) deck_size: u64,
    /// The suit method, which plays every hand that has a pair.
    pub(super) suits: Suits,
}

/// Why no hand leads to a row whose key is a joker.
#[derive(Clone, Copy)]
pub(super) enum UnusedRow {
    /// The three cards beside the key are not of three different suits.
    Suits,
    /// The step is 6, or it is 5 and the deck has no other joker.
    Step,
    /// The row would name this rank, which is above the king's 13.
    Rank(usize),
}

/// Whether a card is either joker. The jokers are numbered after the 52 other cards.
#[inline]
pub(super) fn is_joker(card: Card) -> bool {
    card.0 >= FIRST_JOKER.0
}

/// The step by which a joker names this card: 1 for the ace to 4, 2 for the 5 to 8, 3 for the 9 to
/// queen, 4 for the king, and [`OTHER_JOKER`] for a joker.
pub(super) fn step_of(hidden: Card) -> usize {
    if is_joker(hidden) { OTHER_JOKER } else { playing::rank(hidden) / 4 + 1 }
}

impl Roles for Jokers {
    /// Fills `laid` with the row and then the hidden card. Returns `None` unless the hand is of
    /// distinct cards of the deck.
    #[inline]
    fn assist(&self, hand: &[Card], round: u64, laid: &mut [Card]) -> Option<Orientations> {
        // The suit method plays any valid hand that has a pair.
        if let Some(orientations) = self.suits.assist_in_deck(self.deck_size, hand, round, laid) {
            return Some(orientations);
        }
        laid.copy_from_slice(&self.answer_without_pair(hand, round)?);
        Some(Orientations::PLAIN)
    }

    /// Fills `hidden` with the card that the row names. Returns `None` if no hand leads to the row.
    #[inline]
    fn reveal(&self, row: Row<'_>, round: u64, hidden: &mut [Card]) -> Option<()> {
        let row: &[Card; 4] = row.plain()?.try_into().ok()?;
        // Making the set checks that the cards are distinct and in the deck.
        self.suits.card_order.held(self.deck_size, row)?;
        let reading = self.suits.read(row, round);
        let card =
            if is_joker(reading.key) { self.named_card(&reading).ok()? } else { reading.hidden };
        if row.contains(&card) {
            return None;
        }
        hidden[0] = card;
        Some(())
    }
}

impl Jokers {
    pub(super) fn new(deck_size: u64, rules: &Rules) -> Self {
        Self { deck_size, suits: Suits::new(rules) }
    }

    /// The default answer to a hand that has no pair: the row, and then the hidden card. Returns
    /// `None` unless the hand is five distinct cards of the deck.
    fn answer_without_pair(&self, hand: &[Card], round: u64) -> Option<[Card; 5]> {
        let hand: &[Card; 5] = hand.try_into().ok()?;
        self.suits.card_order.held(self.deck_size, hand)?;
        let mut jokers = hand.iter().copied().filter(|&card| is_joker(card));
        let joker = jokers.next()?;
        let (key, hidden) = if let Some(later_joker) = jokers.next() {
            match self.suits.rules.pair_choice {
                PairChoice::FirstTyped => (joker, later_joker),
                PairChoice::LowestKey => (FIRST_JOKER, SECOND_JOKER),
                PairChoice::LowestHidden => (SECOND_JOKER, FIRST_JOKER),
            }
        } else {
            let suit = self.suit_to_hide(hand);
            (joker, *hand.iter().find(|&&card| playing::suit(card) == suit)?)
        };
        Some(self.lay(hand, key, hidden, round))
    }

    /// The row in which the joker `key` names the card `hidden`, and then that card.
    fn lay(&self, hand: &[Card], key: Card, hidden: Card, round: u64) -> [Card; 5] {
        let mut rest = hand.iter().copied().filter(|&card| card != key && card != hidden);
        // Exactly three cards remain, so the fallback is never used.
        let others = std::array::from_fn(|_| rest.next().unwrap_or(key));
        self.suits.lay(key, hidden, step_of(hidden), self.suits.card_order.sorted(others), round)
    }

    /// Every valid answer to a hand, the default first. Each is the row and then the hidden card.
    pub(super) fn assist_all(&self, hand: &[Card], round: u64) -> Vec<[Card; 5]> {
        let with_pairs: Vec<[Card; 5]> = self.suits.assist_all(hand, round).collect();
        if !with_pairs.is_empty() {
            return with_pairs;
        }
        let Some(default) = self.answer_without_pair(hand, round) else { return Vec::new() };
        let hidden = default[4];
        if !is_joker(hidden) {
            return vec![default];
        }
        // Either joker can name the other.
        let key = self.suits.read(&default, round).key;
        vec![default, self.lay(hand, hidden, key, round)]
    }

    /// The suit to hide from a hand with one joker and no pair. The sum of the ranks, modulo 4, is
    /// an index into the rules' order of suits.
    pub(super) fn suit_to_hide(&self, hand: &[Card]) -> usize {
        self.suits.card_order.sorting.suits[rank_sum(hand) % 4]
    }

    /// The remainder of the ranks' sum that chooses this suit, which is the suit's place in the
    /// rules' order. The magician uses it to undo [`Jokers::suit_to_hide`].
    pub(super) fn remainder(&self, suit: usize) -> usize {
        self.suits.card_order.sorting.suits.iter().position(|&each| each == suit).unwrap_or(0)
    }

    /// The hidden card of a row whose key is a joker, or why no hand leads to the row.
    /// `reading.hidden` is ignored, since a joker has no suit to count round.
    pub(super) fn named_card(&self, reading: &SuitReading) -> Result<Card, UnusedRow> {
        let SuitReading { key, others, step, .. } = *reading;
        // A set with a bit for each suit. The hidden card has the one suit that isn't shown.
        let mut missing_suits = 0b1111u32;
        for card in others {
            missing_suits &= !(1 << playing::suit(card));
        }
        if missing_suits.count_ones() != 1 {
            return Err(UnusedRow::Suits);
        }
        if step == OTHER_JOKER && self.deck_size == 54 {
            return Ok(if key == FIRST_JOKER { SECOND_JOKER } else { FIRST_JOKER });
        }
        if step >= OTHER_JOKER {
            return Err(UnusedRow::Step);
        }
        let suit = missing_suits.trailing_zeros() as usize;
        // The hidden rank must bring the sum to the suit's remainder. `rank` counts from 0 and the
        // sum counts the ace as 1, so 1 is taken off, which modulo 4 is the same as adding 3.
        let place_in_group = (self.remainder(suit) + 3 - rank_sum(&others) % 4) % 4;
        let rank = 4 * (step - 1) + place_in_group;
        if rank >= 13 {
            return Err(UnusedRow::Rank(rank + 1));
        }
        Ok(playing::card(rank, suit))
    }
}
