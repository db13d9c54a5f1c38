//! The assistant's and the magician's roles in the signals method, which [`super`] describes.
//!
//! A card's **height** is its place in the sorting order. A key's **reach** is the longest step
//! that it can take, which is at most half its circle. An **outsider** is a card in no circle.

use std::hint::select_unpredictable;

use super::{
    circles::{Seat, Signals},
    pattern::Pattern,
};
use crate::{
    cards::{Answer, Card, Orientations, Row, first_repeat},
    interface::Roles,
    limits,
    parts::order,
    rules::PairChoice,
};

/// The most cards that a hand can have. Arrays of this size keep both roles free of allocation.
const MAX_HAND: usize = limits::PATTERN + 1;
const _: () = assert!(MAX_HAND * MAX_HAND <= 64, "a set of a hand's pairs must fit in a u64");

/// What the magician makes of a row.
#[derive(Clone, Copy)]
pub(super) struct PatternReading<'a> {
    /// The pattern that the row fits.
    pub(super) pattern: &'a Pattern,
    pub(super) says: Says,
}

/// What a row's pattern says about the hidden card.
#[derive(Clone, Copy)]
pub(super) enum Says {
    /// The hidden card is this many steps from this key.
    Step { key: Card, step: usize },
    /// The hidden card is this outsider.
    Outsider(Card),
}

impl Roles for Signals {
    /// Fills `laid` with the row and then the hidden card. Returns `None` unless the hand is of
    /// distinct cards of the deck.
    fn assist(&self, hand: &[Card], round: u64, laid: &mut [Card]) -> Option<Orientations> {
        if !self.are_distinct_in_deck(hand) {
            return None;
        }
        let (key, hidden) = self.default_pair(hand)?;
        let pattern = self.pattern_for(hand, key, hidden, round)?;
        let mut others = [Card(0); MAX_HAND];
        let mut count = 0;
        for &card in hand.iter().filter(|&&card| card != key && card != hidden) {
            others[count] = card;
            count += 1;
        }
        others[..count].sort_unstable_by_key(|&card| self.height(card));
        // The pattern takes only as many cards as it has room for, so the padding is never laid.
        pattern.lay(key, others.into_iter(), laid);
        laid[hand.len() - 1] = hidden;
        Some(pattern.orientations)
    }

    /// Fills `hidden` with the card that the row names. Returns `None` if no hand leads to the row.
    fn reveal(&self, row: Row<'_>, round: u64, hidden: &mut [Card]) -> Option<()> {
        let mut faces = [Card(0); MAX_HAND];
        let mut count = 0;
        for face in row.seen().filter_map(|seen| seen.face()) {
            faces[count] = face;
            count += 1;
        }
        let faces = &faces[..count];
        if !self.are_distinct_in_deck(faces) {
            return None;
        }
        hidden[0] = self.named_card(self.read(row, round)?.says)?;
        if faces.contains(&hidden[0]) { None } else { Some(()) }
    }
}

impl Signals {
    /// Whether these are cards of the deck, with no repeat. Both roles check this first, because
    /// looking up a card from outside the deck would panic.
    #[inline]
    fn are_distinct_in_deck(&self, cards: &[Card]) -> bool {
        cards.iter().all(|card| card.0 < self.deck.size()) && first_repeat(cards).is_none()
    }

    /// Finds the pattern that a row fits, even if the row names no card. The row's faces must be
    /// cards of the deck.
    #[inline]
    pub(super) fn read(&self, row: Row<'_>, round: u64) -> Option<PatternReading<'_>> {
        // A face-down card is left as card 0. No pattern takes its key or a ranked card from one.
        let mut faces = [Card(0); MAX_HAND];
        for (face, seen) in faces.iter_mut().zip(row.seen()) {
            *face = seen.face().unwrap_or(Card(0));
        }
        let fits = |pattern: &Pattern| {
            pattern.orientations == row.orientations()
                && pattern.is_in_order(|position| self.height(faces[position]))
        };
        let table = self.table(round, faces[..self.show()].iter().copied());
        if let Some(index) = table.iter().position(fits) {
            let pattern = &table[index];
            let says = Says::Step { key: faces[pattern.key?], step: index + 1 };
            return Some(PatternReading { pattern, says });
        }
        let (card, pattern) = self.outsiders.iter().find(|(_, pattern)| fits(pattern))?;
        Some(PatternReading { pattern, says: Says::Outsider(*card) })
    }

    /// The card that a row names, even if that card lies face up. Returns `None` if the step is
    /// beyond the key's reach.
    #[inline]
    pub(super) fn named_card(&self, says: Says) -> Option<Card> {
        match says {
            Says::Step { key, step } if step <= self.reach(key) => Some(self.card_after(key, step)),
            Says::Step { .. } => None,
            Says::Outsider(card) => Some(card),
        }
    }

    /// Every key in a hand with every card of the hand that the key can name, as indices of the
    /// hand.
    pub(super) fn pairs<'a>(
        &'a self,
        hand: &'a [Card],
    ) -> impl Iterator<Item = (usize, usize)> + 'a {
        let any_two =
            (0..hand.len()).flat_map(move |key| (0..hand.len()).map(move |hidden| (key, hidden)));
        any_two.filter(move |&(key, hidden)| self.step_to(hand[key], hand[hidden]).is_some())
    }

    /// The default key and hidden card of a hand. If the hand has outsiders, the lowest is hidden,
    /// and is returned as its own key.
    #[inline]
    pub(super) fn default_pair(&self, hand: &[Card]) -> Option<(Card, Card)> {
        let outsiders = hand.iter().filter(|&&card| self.outsider_pattern(card).is_some());
        if let Some(&card) = outsiders.min_by_key(|&&card| self.height(card)) {
            return Some((card, card));
        }
        // Each candidate is packed into one number: its preference in the high bits, and its two
        // indices in the low byte. The best candidate is then the minimum, which takes no branch.
        let mut best = u64::MAX;
        let mut pairs = self.same_circle_pairs(hand);
        while pairs != 0 {
            let bit = pairs.trailing_zeros() as usize;
            pairs &= pairs - 1;
            let earlier = bit % MAX_HAND;
            let later = bit / MAX_HAND;
            for (key, hidden) in [(earlier, later), (later, earlier)] {
                let (primary, secondary) = self.preference(hand, key, hidden);
                let indices = (MAX_HAND * key + hidden) as u64;
                let candidate = u64::from(primary) << 32 | u64::from(secondary) << 8 | indices;
                let is_in_reach = self.step_to(hand[key], hand[hidden]).is_some();
                best = best.min(select_unpredictable(is_in_reach, candidate, u64::MAX));
            }
        }
        if best == u64::MAX {
            return None;
        }
        let indices = usize::from(best as u8);
        Some((hand[indices / MAX_HAND], hand[indices % MAX_HAND]))
    }

    /// The set of the pairs in a hand that share a circle. The pair of the indices `earlier` and
    /// `later` has the bit `MAX_HAND * later + earlier`. Collecting the pairs as bits avoids a
    /// branch for each, which the processor couldn't predict.
    #[inline]
    fn same_circle_pairs(&self, hand: &[Card]) -> u64 {
        let mut seats = [Seat::default(); MAX_HAND];
        for (seat, &card) in seats.iter_mut().zip(hand) {
            *seat = self.seat(card);
        }
        let mut pairs = 0;
        for later in 1..hand.len().min(MAX_HAND) {
            for earlier in 0..later {
                let is_pair = seats[earlier].circle == seats[later].circle;
                pairs |= u64::from(is_pair) << (MAX_HAND * later + earlier);
            }
        }
        pairs
    }

    /// A sort key for the pair with these indices in the hand. The default pair has the least.
    #[inline]
    fn preference(&self, hand: &[Card], key: usize, hidden: usize) -> (u32, u32) {
        let key_height = self.height(hand[key]);
        let hidden_height = self.height(hand[hidden]);
        match self.rules.pair_choice {
            PairChoice::LowestKey => (key_height, hidden_height),
            PairChoice::LowestHidden => (hidden_height, key_height),
            PairChoice::FirstTyped => {
                let earlier = key.min(hidden) as u32;
                let later = key.max(hidden) as u32;
                // Two cards half a circle apart can each name the other. The lowest bit then makes
                // the earlier card the key.
                (earlier, 2 * later + u32::from(key > hidden))
            }
        }
    }

    /// The pattern by which a key names a card of the hand. An outsider has its own pattern,
    /// whatever the key. Returns `None` if the card is beyond the key's reach.
    #[inline]
    pub(super) fn pattern_for(
        &self,
        hand: &[Card],
        key: Card,
        hidden: Card,
        round: u64,
    ) -> Option<&Pattern> {
        if let Some(pattern) = self.outsider_pattern(hidden) {
            return Some(pattern);
        }
        let shown = hand.iter().copied().filter(|&card| card != hidden);
        self.table(round, shown).get(self.step_to(key, hidden)? - 1)
    }

    /// Every valid answer to a hand of distinct cards of the deck.
    pub(super) fn answers_to(&self, hand: &[Card], round: u64) -> Vec<Answer> {
        let mut answers = Vec::new();
        for &card in hand {
            if self.outsider_pattern(card).is_some() {
                answers.extend(self.answers_with(hand, card, card, round));
            }
        }
        for (key, hidden) in self.pairs(hand) {
            answers.extend(self.answers_with(hand, hand[key], hand[hidden], round));
        }
        answers
    }

    /// Every answer with this key and hidden card. A pattern may leave some cards free to lie in
    /// any order, so every order of the other cards is tried.
    fn answers_with(&self, hand: &[Card], key: Card, hidden: Card, round: u64) -> Vec<Answer> {
        let Some(pattern) = self.pattern_for(hand, key, hidden, round) else { return Vec::new() };
        let mut others = self.sorted(hand);
        others.retain(|&card| card != key && card != hidden);
        let count = others.len();
        let orders = (1..=count).product();

        let mut answers = Vec::new();
        for order_number in 0..orders {
            let reordered =
                (0..count).map(|index| others[order::place(count, order_number, index)]);
            // The row overwrites all but the last card, which stays the hidden one.
            let mut cards = vec![hidden; hand.len()];
            pattern.lay(key, reordered, &mut cards);
            if pattern.is_in_order(|position| self.height(cards[position])) {
                let orientations = pattern.orientations;
                answers.push(Answer::new(cards.into(), self.show(), orientations));
            }
        }
        answers
    }
}
