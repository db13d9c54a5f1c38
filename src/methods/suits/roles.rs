//! The assistant's and the magician's roles in the suit method.
//!
//! The jokers method builds on these roles, so a hand here may hold jokers. They sort highest, and
//! are never part of a pair.
//!
//! A card's **place** is its index in the rules' sorting order, as [`CardOrder`] gives it.

use crate::{
    cards::{Card, Orientations, Row, playing},
    interface::Roles,
    parts::{
        card_order::CardOrder, card_set::CardBits, pairs::PairFinder, suit_count::SuitCount,
        units::circle::KeyCount,
    },
    rules::{KeyPosition, PairChoice, Rules},
};

/// The ten ways to pick two of a hand's five cards, in the order that `first-typed` prefers them.
/// Each has the indices of the two cards, and then those of the other three. In this file, a `pair`
/// that is a number is an index into this table.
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

/// For each position of the key in a row, the positions of the other three cards.
const BESIDE_KEY: [[usize; 3]; 4] = [[1, 2, 3], [0, 2, 3], [0, 1, 3], [0, 1, 2]];

/// The suit method, set up for one set of rules.
#[derive(Clone)]
pub(crate) struct Suits {
    pub(crate) rules: Rules,
    pub(crate) card_order: CardOrder,
    pair_finder: PairFinder,
}

/// What the magician makes of a row.
#[derive(Clone, Copy)]
pub(crate) struct SuitReading {
    /// The key's position in the row, from 0.
    pub(crate) position: usize,
    pub(crate) key: Card,
    /// The three cards beside the key, as they lie.
    pub(crate) others: [Card; 3],
    /// The step that the order of `others` says, from 1 to 6.
    pub(crate) step: usize,
    /// The card that is `step` steps from the key.
    pub(crate) hidden: Card,
}

impl Roles for Suits {
    /// Fills `laid` with the row and then the hidden card. Returns `None` unless the hand is of
    /// distinct cards of the deck.
    #[inline]
    fn assist(&self, hand: &[Card], round: u64, laid: &mut [Card]) -> Option<Orientations> {
        self.assist_in_deck(52, hand, round, laid)
    }

    /// Fills `hidden` with the card that the row names. Returns `None` if no hand leads to the row.
    #[inline]
    fn reveal(&self, row: Row<'_>, round: u64, hidden: &mut [Card]) -> Option<()> {
        hidden[0] = self.named_card(row.plain()?, round)?;
        Some(())
    }
}

impl Suits {
    pub(crate) fn new(rules: &Rules) -> Self {
        let card_order = CardOrder::new(rules);
        let pair_finder = PairFinder::new(rules, &card_order);
        Self { rules: rules.clone(), card_order, pair_finder }
    }

    /// Like [`Roles::assist`], for a deck of 52 to 54 cards. Returns `None` unless the hand is five
    /// distinct cards of that deck, two of which share a suit.
    ///
    /// The hand is held as a set with a bit for each card's place in the sorting order. That makes
    /// the cards come out lowest first without being sorted, and checks the hand along the way.
    #[inline(always)]
    pub(crate) fn assist_in_deck(
        &self,
        deck_size: u64,
        hand: &[Card],
        round: u64,
        laid: &mut [Card],
    ) -> Option<Orientations> {
        let hand: &[Card; 5] = hand.try_into().ok()?;
        // `CardOrder`'s tables have 64 entries. One comparison checks that all five are below that.
        if hand.iter().fold(0, |bits, card| bits | card.0) >= 64 {
            return None;
        }
        let places = hand.map(|card| self.card_order.place(card));
        let held = places.iter().fold(0u64, |held, place| held | 1 << place);
        let pair_places = self.pair_finder.lowest(places, held)?;
        let mut rest = held ^ 1 << pair_places[0] ^ 1 << pair_places[1];
        let low = self.card_order.take_lowest(&mut rest);
        let middle = self.card_order.take_lowest(&mut rest);
        // From the jokers up, a card's place is its own number, so a card outside the deck sets a
        // bit beyond the deck's size. A hand with a repeat has no fifth card left in the set.
        if held >> deck_size != 0 || rest == 0 {
            return None;
        }
        let laid: &mut [Card; 5] = laid.try_into().ok()?;
        if self.rules.pair_choice == PairChoice::FirstTyped {
            // A set doesn't remember the order in which the cards were typed.
            let first_pair = same_suit_pairs(hand).trailing_zeros() as usize;
            *laid = self.answer(hand, first_pair, round);
            return Some(Orientations::PLAIN);
        }
        let [key, hidden] = pair_places.map(|place| self.card_order.card(place));
        let sorted = [low, middle, self.card_order.take_lowest(&mut rest)];
        let step = self.rules.direction.steps(key, hidden);
        self.lay_into(laid, key, hidden, step, sorted, round);
        Some(Orientations::PLAIN)
    }

    /// Every valid answer to a hand, the default first. Each is the row and then the hidden card.
    pub(crate) fn assist_all(&self, hand: &[Card], round: u64) -> impl Iterator<Item = [Card; 5]> {
        let mut pairs = usable_pairs(hand);
        pairs.sort_by_key(|&pair| self.preference(hand, pair));
        pairs.into_iter().map(move |pair| self.answer(hand, pair, round))
    }

    /// The key and the hidden card of each valid answer to a hand, the default first.
    pub(crate) fn valid_pairs(&self, hand: &[Card], round: u64) -> Vec<[Card; 2]> {
        self.assist_all(hand, round).map(|laid| [self.read(&laid, round).key, laid[4]]).collect()
    }

    /// A sort key for the pairs of a hand. By default, the assistant uses the pair with the least.
    fn preference(&self, hand: &[Card], pair: usize) -> (u8, u8, usize) {
        let (key, hidden, _) = self.split_pair(hand, pair);
        let key_place = self.card_order.place(key);
        let hidden_place = self.card_order.place(hidden);
        match self.rules.pair_choice {
            PairChoice::LowestKey => (key_place, hidden_place, pair),
            PairChoice::LowestHidden => (hidden_place, key_place, pair),
            PairChoice::FirstTyped => (0, 0, pair),
        }
    }

    /// The pair's key, its hidden card, and the step from the key to the hidden card.
    fn split_pair(&self, hand: &[Card], pair: usize) -> (Card, Card, usize) {
        let cards = [0, 1].map(|column| hand[usize::from(PAIRS[pair][column])]);
        let steps = self.rules.direction.steps(cards[0], cards[1]);
        // If the second card is more than 6 steps from the first, the second is the key. Indexing
        // avoids a branch that the processor couldn't predict.
        let key_index = usize::from(steps > 6);
        (cards[key_index], cards[1 - key_index], steps.min(13 - steps))
    }

    /// The answer that uses this pair of the hand: the row, and then the hidden card.
    pub(super) fn answer(&self, hand: &[Card], pair: usize, round: u64) -> [Card; 5] {
        let (key, hidden, step) = self.split_pair(hand, pair);
        let others = [2, 3, 4].map(|column| hand[usize::from(PAIRS[pair][column])]);
        self.lay(key, hidden, step, self.card_order.sorted(others), round)
    }

    /// Lays the key and three `sorted` cards to say a step. Returns the row and then the hidden
    /// card.
    #[inline]
    pub(crate) fn lay(
        &self,
        key: Card,
        hidden: Card,
        step: usize,
        sorted: [Card; 3],
        round: u64,
    ) -> [Card; 5] {
        let mut laid = [hidden; 5];
        self.lay_into(&mut laid, key, hidden, step, sorted, round);
        laid
    }

    /// Like [`Suits::lay`], but writes straight into the caller's array. Copying an array whose
    /// cards have just been written one by one stalls the processor.
    #[inline(always)]
    fn lay_into(
        &self,
        laid: &mut [Card; 5],
        key: Card,
        hidden: Card,
        step: usize,
        sorted: [Card; 3],
        round: u64,
    ) {
        // A fixed position is the usual case, and needs no array of the shown cards.
        let key_position = match &self.rules.key_position {
            KeyPosition::Fixed(position) => *position,
            moving => moving.get(round, &[key, sorted[0], sorted[1], sorted[2]]),
        };
        // The position is below 4 already. Saying so lets the compiler drop its bounds checks.
        let key_position = key_position % 4;
        laid[key_position] = key;
        laid[4] = hidden;
        let others = self.card_order.lay(sorted, step);
        for (position, card) in BESIDE_KEY[key_position].into_iter().zip(others) {
            laid[position] = card;
        }
    }

    /// The card that a row names. Returns `None` unless the row is four distinct cards of the 52,
    /// and the card that it names is not one of them.
    #[inline]
    pub(crate) fn named_card(&self, row: &[Card], round: u64) -> Option<Card> {
        let row: &[Card; 4] = row.try_into().ok()?;
        // Making the set checks that the cards are distinct and in the deck.
        CardBits::new(52, row)?;
        let hidden = self.read(row, round).hidden;
        if row.contains(&hidden) { None } else { Some(hidden) }
    }

    /// Reads the first four cards as a row, even if they name a card that is face up. Diagnoses
    /// need that for wrong rows. Any fifth card is ignored, so a whole answer can be passed.
    #[inline]
    pub(crate) fn read(&self, row: &[Card], round: u64) -> SuitReading {
        let position = self.rules.key_position.get(round, &[row[0], row[1], row[2], row[3]]);
        self.read_from(row, position)
    }

    /// Reads a row as if the key lay at this position, whatever the rules say. That shows what a
    /// partner who looks for the key elsewhere would make of the row.
    #[inline]
    pub(crate) fn read_from(&self, row: &[Card], position: usize) -> SuitReading {
        let others = BESIDE_KEY[position].map(|other| row[other]);
        let key = row[position];
        let step = self.card_order.step(others);
        let hidden = self.rules.direction.count(key, step);
        SuitReading { position, key, others, step, hidden }
    }

    /// A reading's count from the key to the hidden card, for teaching. The key must not be a
    /// joker.
    pub(crate) fn count_to_teach(&self, reading: &SuitReading) -> KeyCount {
        SuitCount { direction: self.rules.direction, key: reading.key, step: reading.step }.into()
    }
}

/// A set with a bit for each of [`PAIRS`] whose two cards share a suit. It is never empty for a
/// hand without jokers, since there are five cards and only four suits.
pub(crate) fn same_suit_pairs(hand: &[Card]) -> u32 {
    let suits = [0, 1, 2, 3, 4].map(|index| playing::suit(hand[index]));
    let mut pairs = 0;
    for (pair, indices) in PAIRS.iter().enumerate() {
        let first_suit = suits[usize::from(indices[0])];
        let second_suit = suits[usize::from(indices[1])];
        // Both jokers have the suit 4, but they aren't a pair.
        pairs |= u32::from(first_suit == second_suit && first_suit < 4) << pair;
    }
    pairs
}

/// The members of [`same_suit_pairs`], as a list.
pub(super) fn usable_pairs(hand: &[Card]) -> Vec<usize> {
    let pairs = same_suit_pairs(hand);
    (0..PAIRS.len()).filter(|pair| pairs >> pair & 1 == 1).collect()
}
