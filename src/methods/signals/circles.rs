//! A routine's circles and tables, and how to count round the circles.
//!
//! A **circle** does the job of a suit, and an **outsider** is a card in no circle. [`super`]
//! describes the method.

use super::pattern::Pattern;
use crate::{
    cards::{Card, Deck},
    rules::{Direction, KeyPosition, Rules, Sorting},
};

/// The signals method, set up for one routine.
pub(super) struct Signals {
    pub(super) deck: Deck,
    pub(super) rules: Rules,
    /// The keys of a rules file that affect this routine.
    pub(super) rule_keys: Vec<&'static str>,
    /// The cards of each circle in the order of the file, which is the direction `up`.
    pub(super) circles: Vec<Vec<Card>>,
    /// Each card that is in no circle, with the pattern that names it.
    pub(super) outsiders: Vec<(Card, Pattern)>,
    /// A table has the pattern for each step, from 1. A file that lists its patterns has one table.
    /// With `table = "rules"` there are four, one for each position of the key.
    pub(super) tables: Vec<Vec<Pattern>>,
    /// Each card's seat, indexed by the card.
    seats: Vec<Seat>,
}

/// Where a card is among the circles and in the sorting order, so that nothing is searched for in
/// play.
#[derive(Clone, Copy, Default)]
pub(super) struct Seat {
    /// The index of the card's circle. Each outsider counts as a circle of one card, and those are
    /// numbered after the real circles.
    pub(super) circle: u32,
    /// The card's index in its circle.
    index: u32,
    circle_length: u32,
    /// The longest step in the circle: half its length, or less if the table is shorter than that.
    reach: u32,
    /// The card's place in the sorting order.
    height: u32,
}

/// A function that gives each card's height, which is its place in a sorting order. Named and
/// numbered cards ignore the sorting, and keep the order of their deck.
pub(super) fn heights(deck: &Deck, sorting: Sorting) -> impl Fn(Card) -> u32 + use<'_> {
    let places = sorting.places();
    move |card| {
        if deck.is_playing_cards() {
            places[deck.in_whole_pack(card).0 as usize].into()
        } else {
            card.0 as u32
        }
    }
}

/// The seat of each card of the deck, for a table with this many steps.
fn seats(
    deck: &Deck,
    sorting: Sorting,
    circles: &[Vec<Card>],
    outsiders: &[(Card, Pattern)],
    steps: usize,
) -> Vec<Seat> {
    let height = heights(deck, sorting);
    let circles_of_one = outsiders.iter().map(|(card, _)| std::slice::from_ref(card));
    let all_circles = circles.iter().map(Vec::as_slice).chain(circles_of_one);
    let mut seats = vec![Seat::default(); deck.size() as usize];
    for (circle, cards) in (0..).zip(all_circles) {
        let circle_length = cards.len() as u32;
        let reach = (cards.len() / 2).min(steps) as u32;
        for (index, &card) in (0..).zip(cards) {
            seats[card.0 as usize] =
                Seat { circle, index, circle_length, reach, height: height(card) };
        }
    }
    seats
}

impl Signals {
    /// Sets up the method from what `file::read` has read, and works out each card's seat. Each
    /// card of the deck must be in exactly one circle, or be an outsider.
    pub(super) fn new(
        deck: Deck,
        rules: Rules,
        rule_keys: Vec<&'static str>,
        circles: Vec<Vec<Card>>,
        outsiders: Vec<(Card, Pattern)>,
        tables: Vec<Vec<Pattern>>,
    ) -> Self {
        let seats = seats(&deck, rules.sorting, &circles, &outsiders, tables[0].len());
        Self { deck, rules, rule_keys, circles, outsiders, tables, seats }
    }

    /// Where a card of the deck is among the circles and in the sorting order.
    #[inline]
    pub(super) fn seat(&self, card: Card) -> Seat {
        self.seats[card.0 as usize]
    }

    /// How many cards a row has, which is the length of any pattern.
    pub(super) fn show(&self) -> usize {
        self.tables[0][0].slots.len()
    }

    /// A card's place in the sorting order.
    pub(super) fn height(&self, card: Card) -> u32 {
        self.seat(card).height
    }

    /// These cards, lowest first by the rules' sorting. A diagnosis shows the right order with it,
    /// and it fixes the order in which answers are listed.
    pub(super) fn sorted(&self, cards: &[Card]) -> Vec<Card> {
        let mut cards = cards.to_vec();
        cards.sort_by_key(|&card| self.height(card));
        cards
    }

    /// A card's circle, or `None` for an outsider.
    pub(super) fn circle(&self, card: Card) -> Option<&[Card]> {
        self.circles.get(self.seat(card).circle as usize).map(Vec::as_slice)
    }

    /// An outsider's pattern, or `None` for a card of a circle.
    #[inline]
    pub(super) fn outsider_pattern(&self, card: Card) -> Option<&Pattern> {
        let outsider = (self.seat(card).circle as usize).checked_sub(self.circles.len())?;
        Some(&self.outsiders[outsider].1)
    }

    /// The longest step that this card can take as a key. It is 0 for an outsider.
    pub(super) fn reach(&self, key: Card) -> usize {
        self.seat(key).reach as usize
    }

    /// The number of steps from one card to another, in the rules' direction. Returns `None` if the
    /// two cards are not in the same circle.
    #[inline]
    pub(super) fn steps(&self, from: Card, to: Card) -> Option<usize> {
        // Counting down from one card to another is the same as counting up the other way.
        let (from, to) =
            if self.rules.direction == Direction::Up { (from, to) } else { (to, from) };
        let from = self.seat(from);
        let to = self.seat(to);
        let steps = if to.index < from.index {
            to.index + from.circle_length - from.index
        } else {
            to.index - from.index
        };
        (from.circle == to.circle).then_some(steps as usize)
    }

    /// The step by which a key names a card. Returns `None` if the card is beyond the key's reach.
    #[inline]
    pub(super) fn step_to(&self, key: Card, hidden: Card) -> Option<usize> {
        self.steps(key, hidden).filter(|step| (1..=self.reach(key)).contains(step))
    }

    /// The index in a card's circle that is this many steps from the card. The steps may go round
    /// the circle at most once, so a subtraction can stand in for a slower division.
    #[inline]
    pub(super) fn index_after(&self, card: Card, steps: usize) -> usize {
        let Seat { index, circle_length, .. } = self.seat(card);
        let unwrapped = if self.rules.direction == Direction::Up {
            index + steps as u32
        } else {
            index + circle_length - steps as u32
        };
        let wrapped =
            if unwrapped >= circle_length { unwrapped - circle_length } else { unwrapped };
        wrapped as usize
    }

    /// The card that is this many steps from a key. The key must not be an outsider.
    #[inline]
    pub(super) fn card_after(&self, key: Card, step: usize) -> Card {
        self.circles[self.seat(key).circle as usize][self.index_after(key, step)]
    }

    /// The table that applies in this round when these cards are shown. Their order doesn't matter.
    #[inline]
    pub(super) fn table(&self, round: u64, shown: impl Iterator<Item = Card>) -> &[Pattern] {
        if self.tables.len() == 1 {
            return &self.tables[0];
        }
        // A fixed position is the usual case, and needs no list of the shown cards.
        let key_position = match &self.rules.key_position {
            KeyPosition::Fixed(position) => *position,
            moving => moving.get(round, &self.in_whole_pack(shown)),
        };
        &self.tables[key_position]
    }

    /// These cards as the whole pack of 54 numbers them. A short pack numbers its own cards without
    /// gaps, so their ranks and suits, which may place the key, can be told only after this.
    pub(super) fn in_whole_pack(&self, cards: impl Iterator<Item = Card>) -> Vec<Card> {
        cards.map(|card| self.deck.in_whole_pack(card)).collect()
    }
}
