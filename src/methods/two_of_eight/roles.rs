//! The assistant's and the magician's roles in the two-of-eight method, which [`super`] describes.
//!
//! A card's **place** is its index in the rules' sorting order. A set of cards, such as `held`, has
//! a bit for each card's place.

use std::hint::select_unpredictable;

use crate::{
    cards::{Card, Orientations, Row, playing},
    interface::Roles,
    parts::{card_order::CardOrder, pairs::PairFinder, pointer, suit_count::SuitCount},
    rules::{Direction, PairChoice, Rules},
};

/// The two-of-eight method, set up for one set of rules.
pub(super) struct TwoOfEight {
    pub(super) rules: Rules,
    pub(super) card_order: CardOrder,
    pair_finder: PairFinder,
}

/// The places of a key and of its hidden card.
type PairPlaces = [u8; 2];

/// What the magician makes of a row.
#[derive(Clone, Copy)]
pub(super) struct TwoKeyReading {
    /// The count from the lower of the two keys.
    pub(super) lower: SuitCount,
    /// The count from the higher key.
    pub(super) higher: SuitCount,
    /// How many of the last three cards are lower than the pointer. No hand leads to 3.
    pub(super) pointer_place: usize,
    /// Whether the higher key lies first, which adds 3 to its step.
    pub(super) is_higher_first: bool,
    /// The last three cards of the row.
    pub(super) last_three: [Card; 3],
}

impl TwoKeyReading {
    /// Reads a row of six under this way of sorting, even if no hand leads to the row. It takes the
    /// sorting as an argument so that a diagnosis can try a mistaken one.
    #[inline]
    pub(super) fn new(card_order: &CardOrder, direction: Direction, row: &[Card]) -> Self {
        let pointer_place = pointer::read(card_order, &row[2..6]);
        let last_three = [row[3], row[4], row[5]];
        let is_higher_first = card_order.place(row[0]) > card_order.place(row[1]);
        // Using the comparison as a number avoids a branch that the processor couldn't predict.
        let lower_position = usize::from(is_higher_first);
        let higher_step = pointer_place + 1 + 3 * lower_position;
        let lower =
            SuitCount { direction, key: row[lower_position], step: card_order.step(last_three) };
        let higher = SuitCount { direction, key: row[1 - lower_position], step: higher_step };
        Self { lower, higher, pointer_place, is_higher_first, last_three }
    }

    /// The cards that the row names, in deck order, even if they are face up or the same card.
    /// Returns `None` if the pointer is the highest of the last four cards, which says no step.
    #[inline]
    pub(super) fn hidden(&self) -> Option<[Card; 2]> {
        if self.pointer_place >= 3 {
            return None;
        }
        Some(in_deck_order(self.lower.hidden(), self.higher.hidden()))
    }
}

/// Two cards in the order of their numbers, which is how [`Roles`] gives hidden cards whatever the
/// rules' sorting.
#[inline]
fn in_deck_order(one: Card, other: Card) -> [Card; 2] {
    [Card(one.0.min(other.0)), Card(one.0.max(other.0))]
}

/// The set of a pair's two cards.
#[inline]
fn as_set([key, hidden]: PairPlaces) -> u64 {
    1 << key | 1 << hidden
}

impl Roles for TwoOfEight {
    /// Fills `laid` with the row and then the two hidden cards. Returns `None` unless the hand is
    /// of distinct cards of the deck.
    #[inline]
    fn assist(&self, hand: &[Card], _round: u64, laid: &mut [Card]) -> Option<Orientations> {
        let hand: &[Card; 8] = hand.try_into().ok()?;
        let held = self.card_order.held(52, hand)?;
        let places = hand.map(|card| self.card_order.place(card));
        let first_pair = self.choose_pair(hand, &places, held)?;
        let second_pair = self.choose_pair(hand, &places, held ^ as_set(first_pair))?;
        laid.copy_from_slice(&self.lay(held, first_pair, second_pair));
        Some(Orientations::PLAIN)
    }

    /// Fills `hidden` with the cards that the row names. Returns `None` if no hand leads to the
    /// row.
    #[inline]
    fn reveal(&self, row: Row<'_>, _round: u64, hidden: &mut [Card]) -> Option<()> {
        let row: &[Card; 6] = row.plain()?.try_into().ok()?;
        let shown_set = self.card_order.held(52, row)?;
        let named = self.read(row).hidden()?;
        // There is no set if both keys name the same card.
        let named_set = self.card_order.held(52, &named)?;
        if named_set & shown_set != 0 {
            return None;
        }
        hidden.copy_from_slice(&named);
        Some(())
    }
}

impl TwoOfEight {
    pub(super) fn new(rules: &Rules) -> Self {
        let card_order = CardOrder::new(rules);
        let pair_finder = PairFinder::new(rules, &card_order);
        Self { rules: rules.clone(), card_order, pair_finder }
    }

    /// Reads a row of six, even if no hand leads to it.
    #[inline]
    pub(super) fn read(&self, row: &[Card]) -> TwoKeyReading {
        TwoKeyReading::new(&self.card_order, self.rules.direction, row)
    }

    /// The pair that the rules prefer, among those cards of the hand that are in the set `unused`.
    /// `places` has the place of each card of the hand.
    #[inline]
    fn choose_pair(&self, hand: &[Card; 8], places: &[u8; 8], unused: u64) -> Option<PairPlaces> {
        if self.rules.pair_choice == PairChoice::FirstTyped {
            return self.pairs_as_typed(hand).find(|&pair| as_set(pair) & !unused == 0);
        }
        // A used card is blanked out, not removed, so that the array's length stays a constant.
        let unused_places = places.map(|place| {
            select_unpredictable(unused >> place & 1 == 1, place, PairFinder::NO_CARD)
        });
        self.pair_finder.lowest(unused_places, unused)
    }

    /// Every pair of a suit in the hand, ordered by the card that was typed earlier and then by the
    /// other card.
    fn pairs_as_typed(&self, hand: &[Card]) -> impl Iterator<Item = PairPlaces> {
        let any_two = hand.iter().enumerate().flat_map(move |(index, &earlier)| {
            hand[index + 1..].iter().map(move |&later| (earlier, later))
        });
        any_two
            .filter(|&(earlier, later)| playing::suit(earlier) == playing::suit(later))
            .map(|(earlier, later)| self.pair_places(earlier, later))
    }

    /// The places of two cards of a suit, the key first. The key is the card from which the other
    /// is at most 6 steps.
    #[inline]
    fn pair_places(&self, one: Card, other: Card) -> PairPlaces {
        let count = SuitCount::between(self.rules.direction, one, other);
        [count.key, count.hidden()].map(|card| self.card_order.place(card))
    }

    /// The answer that uses two separate pairs of the hand `held`: the row, then the hidden cards.
    #[inline]
    fn lay(&self, held: u64, one: PairPlaces, other: PairPlaces) -> [Card; 8] {
        let card_order = &self.card_order;
        let mut rest = held ^ as_set(one) ^ as_set(other);
        let [lower, higher] = select_unpredictable(one[0] < other[0], [one, other], [other, one]);
        let [lower_key, lower_hidden] = lower.map(|place| card_order.card(place));
        let [higher_key, higher_hidden] = higher.map(|place| card_order.card(place));
        let lower_step = self.rules.direction.steps(lower_key, lower_hidden);
        let higher_step = self.rules.direction.steps(higher_key, higher_hidden);

        // The keys swap to add 3. Using the comparison as a number avoids an unpredictable branch.
        let keys = [lower_key, higher_key];
        let swapped = usize::from(higher_step > 3);
        let pointer = pointer::take(card_order, &mut rest, higher_step - 1 - 3 * swapped);
        let last = card_order.lay_set(rest, lower_step);
        let hidden = in_deck_order(lower_hidden, higher_hidden);
        [keys[swapped], keys[1 - swapped], pointer, last[0], last[1], last[2], hidden[0], hidden[1]]
    }

    /// Every valid answer to a hand: one for each two pairs that have no card in common.
    pub(super) fn assist_all(&self, hand: &[Card]) -> Vec<[Card; 8]> {
        let Some(held) = self.card_order.held(52, hand) else { return Vec::new() };
        let mut pairs: Vec<PairPlaces> = self.pairs_as_typed(hand).collect();
        pairs.sort_unstable();
        let mut answers = Vec::new();
        for (index, &one) in pairs.iter().enumerate() {
            for &other in &pairs[index + 1..] {
                if as_set(one) & as_set(other) == 0 {
                    answers.push(self.lay(held, one, other));
                }
            }
        }
        answers
    }
}
