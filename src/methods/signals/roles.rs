//! Circles and a table, and the two calls that follow from them.

use std::hint::select_unpredictable;

use super::pattern::Pattern;
use crate::{
    cards::{Answer, Card, Deck, Orientations, Row, first_repeat},
    interface::Roles,
    limits,
    parts::order,
    rules::{Direction, KeyPosition, PairChoice, Rules, Sorting},
};

/// Room for any hand.
const ROOM: usize = limits::PATTERN + 1;
const _: () = assert!(ROOM * ROOM <= 64, "the pairs of a hand are the bits of a word");

pub(super) struct Signals {
    pub(super) deck: Deck,
    pub(super) rules: Rules,
    /// The keys of a rules file that make a difference.
    pub(super) keys: Vec<&'static str>,
    /// Each as it is written, which is the way that `up` counts.
    pub(super) circles: Vec<Vec<Card>>,
    pub(super) outsiders: Vec<(Card, Pattern)>,
    /// The patterns from step 1, for each position that the rules can give the key. Written
    /// patterns are all under the first.
    pub(super) tables: Vec<Vec<Pattern>>,
    /// By card.
    seats: Vec<Seat>,
}

/// Where a card is, among the circles and in the order.
#[derive(Clone, Copy, Default)]
struct Seat {
    /// An outsider's is beyond the circles, and its own.
    circle: u32,
    at: u32,
    /// The circle's length, and the longest step in it.
    length: u32,
    reach: u32,
    height: u32,
}

/// What a row says.
#[derive(Clone, Copy)]
pub(super) struct Reading<'a> {
    pub(super) pattern: &'a Pattern,
    pub(super) says: Says,
}

#[derive(Clone, Copy)]
pub(super) enum Says {
    Step { key: Card, step: usize },
    Outsider(Card),
}

/// Each card's place in an order, which for names and numbers is the deck's.
pub(super) fn heights(deck: &Deck, sorting: Sorting) -> impl Fn(Card) -> u32 + use<'_> {
    let places = sorting.places();
    move |card| match deck.is_playing_cards() {
        true => places[deck.in_whole_pack(card).0 as usize].into(),
        false => card.0 as u32,
    }
}

impl Signals {
    /// Each card of the deck is in one circle, or is an outsider.
    pub(super) fn new(
        deck: Deck,
        rules: Rules,
        keys: Vec<&'static str>,
        circles: Vec<Vec<Card>>,
        outsiders: Vec<(Card, Pattern)>,
        tables: Vec<Vec<Pattern>>,
    ) -> Self {
        let (mut seats, height) =
            (vec![Seat::default(); deck.size() as usize], heights(&deck, rules.sorting));
        let alone = outsiders.iter().map(|(card, _)| std::slice::from_ref(card));
        for (circle, cards) in (0..).zip(circles.iter().map(Vec::as_slice).chain(alone)) {
            let (length, reach) =
                (cards.len() as u32, (cards.len() / 2).min(tables[0].len()) as u32);
            for (at, &card) in (0..).zip(cards) {
                seats[card.0 as usize] = Seat { circle, at, length, reach, height: height(card) };
            }
        }
        drop(height);
        Self { deck, rules, keys, circles, outsiders, tables, seats }
    }

    #[inline]
    fn seat(&self, card: Card) -> Seat {
        self.seats[card.0 as usize]
    }

    pub(super) fn show(&self) -> usize {
        self.tables[0][0].slots.len()
    }

    pub(super) fn height(&self, card: Card) -> u32 {
        self.seat(card).height
    }

    pub(super) fn sorted(&self, cards: &[Card]) -> Vec<Card> {
        let mut cards = cards.to_vec();
        cards.sort_by_key(|&card| self.height(card));
        cards
    }

    /// A card's circle; `None` for an outsider.
    pub(super) fn circle(&self, card: Card) -> Option<&[Card]> {
        self.circles.get(self.seat(card).circle as usize).map(Vec::as_slice)
    }

    /// An outsider's pattern.
    #[inline]
    pub(super) fn own_pattern(&self, card: Card) -> Option<&Pattern> {
        let outsider = (self.seat(card).circle as usize).checked_sub(self.circles.len())?;
        Some(&self.outsiders[outsider].1)
    }

    /// The longest step from this key.
    pub(super) fn reach(&self, key: Card) -> usize {
        self.seat(key).reach as usize
    }

    /// The steps from one card to another of its circle, the way that the rules count.
    #[inline]
    pub(super) fn steps(&self, from: Card, to: Card) -> Option<usize> {
        let (from, to) =
            if self.rules.direction == Direction::Up { (from, to) } else { (to, from) };
        let (from, to) = (self.seat(from), self.seat(to));
        let steps = if to.at < from.at { to.at + from.length - from.at } else { to.at - from.at };
        (from.circle == to.circle).then_some(steps as usize)
    }

    /// The step from a key to a card that it can stand for.
    #[inline]
    pub(super) fn step_to(&self, key: Card, hidden: Card) -> Option<usize> {
        self.steps(key, hidden).filter(|step| (1..=self.reach(key)).contains(step))
    }

    /// The place in its circle that lies this many steps from a card, at most once round.
    #[inline]
    pub(super) fn place_after(&self, card: Card, steps: usize) -> usize {
        let Seat { at, length, .. } = self.seat(card);
        let at = if self.rules.direction == Direction::Up {
            at + steps as u32
        } else {
            at + length - steps as u32
        };
        (if at >= length { at - length } else { at }) as usize
    }

    /// The card that lies this many steps from one that is no outsider.
    #[inline]
    pub(super) fn count(&self, key: Card, step: usize) -> Card {
        self.circles[self.seat(key).circle as usize][self.place_after(key, step)]
    }

    /// The table in force when these cards are shown, in any order.
    #[inline]
    pub(super) fn table(&self, round: u64, shown: impl Iterator<Item = Card>) -> &[Pattern] {
        &self.tables[match &self.rules.key_position {
            _ if self.tables.len() == 1 => 0,
            KeyPosition::Fixed(position) => *position,
            moving => moving.get(round, &self.in_whole_pack(shown)),
        }]
    }

    pub(super) fn in_whole_pack(&self, cards: impl Iterator<Item = Card>) -> Vec<Card> {
        cards.map(|card| self.deck.in_whole_pack(card)).collect()
    }

    /// The pattern that a row fits, even if it names no card. Its faces must be of the deck.
    #[inline]
    pub(super) fn read(&self, row: Row<'_>, round: u64) -> Option<Reading<'_>> {
        let mut faces = [Card(0); ROOM];
        faces
            .iter_mut()
            .zip(row.seen())
            .for_each(|(face, seen)| *face = seen.face().unwrap_or(Card(0)));
        let fits = |pattern: &Pattern| {
            pattern.orientations == row.orientations()
                && pattern.is_in_order(|at| self.height(faces[at]))
        };
        let table = self.table(round, faces[..self.show()].iter().copied());
        if let Some(at) = table.iter().position(fits) {
            let says = Says::Step { key: faces[table[at].key?], step: at + 1 };
            return Some(Reading { pattern: &table[at], says });
        }
        let (card, pattern) = self.outsiders.iter().find(|(_, pattern)| fits(pattern))?;
        Some(Reading { pattern, says: Says::Outsider(*card) })
    }

    /// The card that a reading names, which may lie face up.
    #[inline]
    pub(super) fn named(&self, says: Says) -> Option<Card> {
        match says {
            Says::Step { key, step } => (step <= self.reach(key)).then(|| self.count(key, step)),
            Says::Outsider(card) => Some(card),
        }
    }

    /// Each key of a hand and card that it can stand for, by their places there.
    pub(super) fn pairs<'a>(
        &'a self,
        hand: &'a [Card],
    ) -> impl Iterator<Item = (usize, usize)> + 'a {
        let all =
            (0..hand.len()).flat_map(move |key| (0..hand.len()).map(move |hidden| (key, hidden)));
        all.filter(move |&(key, hidden)| self.step_to(hand[key], hand[hidden]).is_some())
    }

    /// The assistant picks the pair for which this is least.
    #[inline]
    fn preference(&self, hand: &[Card], key: usize, hidden: usize) -> (u32, u32) {
        let heights = (self.height(hand[key]), self.height(hand[hidden]));
        match self.rules.pair_choice {
            PairChoice::LowestKey => heights,
            PairChoice::LowestHidden => (heights.1, heights.0),
            PairChoice::FirstTyped => {
                (key.min(hidden) as u32, 2 * key.max(hidden) as u32 + u32::from(key > hidden))
            }
        }
    }

    /// The default key and hidden card. An outsider is its own key.
    #[inline]
    pub(super) fn choose(&self, hand: &[Card]) -> Option<(Card, Card)> {
        let outsiders = hand.iter().filter(|&&card| self.own_pattern(card).is_some());
        if let Some(&card) = outsiders.min_by_key(|&&card| self.height(card)) {
            return Some((card, card));
        }
        let mut seats = [Seat::default(); ROOM];
        seats.iter_mut().zip(hand).for_each(|(seat, &card)| *seat = self.seat(card));
        // A bit for each pair of one circle spares a branch for each, which could only be guessed.
        let mut pairs = 0u64;
        for second in 1..hand.len().min(ROOM) {
            for first in 0..second {
                let is_pair = seats[first].circle == seats[second].circle;
                pairs |= u64::from(is_pair) << (ROOM * second + first);
            }
        }
        let mut best = u64::MAX;
        while pairs != 0 {
            let at = pairs.trailing_zeros() as usize;
            pairs &= pairs - 1;
            for (key, hidden) in [(at % ROOM, at / ROOM), (at / ROOM, at % ROOM)] {
                let (first, second) = self.preference(hand, key, hidden);
                let places = (ROOM * key + hidden) as u64;
                let this = u64::from(first) << 32 | u64::from(second) << 8 | places;
                let is_near = self.step_to(hand[key], hand[hidden]).is_some();
                best = best.min(select_unpredictable(is_near, this, u64::MAX));
            }
        }
        let places = usize::from(best as u8);
        (best != u64::MAX).then(|| (hand[places / ROOM], hand[places % ROOM]))
    }

    /// The pattern that hides a card of a hand behind a key, or an outsider behind itself.
    #[inline]
    pub(super) fn pattern(
        &self,
        hand: &[Card],
        key: Card,
        hidden: Card,
        round: u64,
    ) -> Option<&Pattern> {
        self.own_pattern(hidden).or_else(|| {
            let shown = hand.iter().copied().filter(|&card| card != hidden);
            self.table(round, shown).get(self.step_to(key, hidden)? - 1)
        })
    }

    /// Every valid answer to a good hand.
    pub(super) fn all(&self, hand: &[Card], round: u64) -> Vec<Answer> {
        let outsiders =
            hand.iter().filter(|&&card| self.own_pattern(card).is_some()).map(|&card| (card, card));
        let mut answers = Vec::new();
        for (key, hidden) in
            outsiders.chain(self.pairs(hand).map(|(key, hidden)| (hand[key], hand[hidden])))
        {
            let Some(pattern) = self.pattern(hand, key, hidden, round) else { continue };
            let mut others = self.sorted(hand);
            others.retain(|&card| card != key && card != hidden);
            for rank in 0..(1..=others.len()).product() {
                let mut cards = vec![hidden; hand.len()];
                pattern.lay(
                    key,
                    (0..others.len()).map(|at| others[order::place(others.len(), rank, at)]),
                    &mut cards,
                );
                if pattern.is_in_order(|at| self.height(cards[at])) {
                    answers.push(Answer {
                        cards: cards.into(),
                        show: self.show(),
                        orientations: pattern.orientations,
                    });
                }
            }
        }
        answers
    }

    #[inline]
    fn are_distinct(&self, cards: &[Card]) -> bool {
        cards.iter().all(|card| card.0 < self.deck.size()) && first_repeat(cards).is_none()
    }
}

impl Roles for Signals {
    fn assist(&self, hand: &[Card], round: u64, laid: &mut [Card]) -> Option<Orientations> {
        self.are_distinct(hand).then_some(())?;
        let (key, hidden) = self.choose(hand)?;
        let pattern = self.pattern(hand, key, hidden, round)?;
        let (mut others, mut count) = ([Card(0); ROOM], 0);
        for &card in hand.iter().filter(|&&card| card != key && card != hidden) {
            (others[count], count) = (card, count + 1);
        }
        others[..count].sort_unstable_by_key(|&card| self.height(card));
        pattern.lay(key, others.into_iter(), laid);
        laid[hand.len() - 1] = hidden;
        Some(pattern.orientations)
    }

    fn reveal(&self, row: Row<'_>, round: u64, hidden: &mut [Card]) -> Option<()> {
        let (mut faces, mut count) = ([Card(0); ROOM], 0);
        for face in row.seen().filter_map(|seen| seen.face()) {
            (faces[count], count) = (face, count + 1);
        }
        self.are_distinct(&faces[..count]).then_some(())?;
        hidden[0] = self.named(self.read(row, round)?.says)?;
        (!faces[..count].contains(&hidden[0])).then_some(())
    }
}
