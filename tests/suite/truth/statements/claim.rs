//! A statement that has matched a template, and the questions that templates ask about it.

use cheney::{Card, unstable::Role};

use super::template::Values;
use crate::truth::{
    attempt::{Attempt, Deal},
    circles::Count,
    oracle::Oracle,
    row::{Row, without},
};

pub const SUIT_NAMES: [&str; 4] = ["clubs", "diamonds", "hearts", "spades"];
const ORDINALS: [&str; 6] = ["first", "second", "third", "fourth", "fifth", "sixth"];

/// The roles to whom a statement may be made.
pub const ASSISTANT: &[Role] = &[Role::Assistant];
pub const MAGICIAN: &[Role] = &[Role::Magician];
pub const EITHER: &[Role] = &[Role::Assistant, Role::Magician];

/// Who may hear a statement, its words, and the test of whether it is true.
pub type Template = (&'static [Role], &'static str, fn(&Claim) -> bool);

pub struct Claim<'a> {
    pub oracle: &'a Oracle,
    pub deal: &'a Deal<'a>,
    pub row: &'a Row,
    pub attempt: &'a Attempt<'a>,
    values: Values<'a>,
}

/// The values in the statement's holes.
impl<'a> Claim<'a> {
    pub fn new(attempt: &'a Attempt, values: Values<'a>) -> Self {
        Self { oracle: attempt.deal.oracle, deal: attempt.deal, row: &attempt.row, attempt, values }
    }

    fn value(&self, hole: &str) -> Option<&'a str> {
        self.values.iter().find(|(name, _)| *name == hole).map(|(_, value)| *value)
    }

    pub fn text(&self, hole: &str) -> &'a str {
        self.value(hole).unwrap_or_else(|| panic!("no hole {hole} in {:?}", self.values))
    }

    pub fn number(&self, hole: &str) -> usize {
        self.text(hole).parse().unwrap_or_else(|_| panic!("no number in {:?}", self.values))
    }

    pub fn card_named(&self, name: &str) -> Card {
        self.oracle.card_named(name).unwrap_or_else(|| panic!("no card in {:?}", self.values))
    }

    pub fn card(&self, hole: &str) -> Card {
        self.card_named(self.text(hole))
    }

    pub fn cards(&self, hole: &str) -> Vec<Card> {
        let names = self.text(hole).split([' ', ',', '<']).filter(|name| !name.is_empty());
        names.map(|name| self.card_named(name)).collect()
    }

    /// A position in the row, from 0.
    pub fn position(&self, hole: &str) -> usize {
        ORDINALS.iter().position(|&word| word == self.text(hole)).unwrap()
    }

    /// The suit in the hole `suit`.
    pub fn suit(&self) -> usize {
        SUIT_NAMES.iter().position(|&word| word == self.text("suit")).unwrap()
    }

    /// The count in the holes `key`, `step` and `hidden`.
    pub fn count(&self) -> Count {
        Count { key: self.card("key"), step: self.number("step"), hidden: self.card("hidden") }
    }

    /// Checks the holes that mean the same in every template: `direction`, `group`, and `letters`,
    /// which is the order that says `step`.
    pub fn has_right_common_values(&self) -> bool {
        let oracle = self.oracle;
        let direction = if oracle.counts_down { "down" } else { "up" };
        let is_one_suit = |circle: &Vec<Card>| {
            oracle.is_playing_cards
                && oracle.suit(circle[0]) == oracle.suit(circle[circle.len() - 1])
        };
        let group = if oracle.circles.iter().all(is_one_suit) { "suit" } else { "circle" };
        let says_step = |letters: &str| {
            oracle.orders.iter().position(|order| order == letters).map(|index| index + 1)
                == Some(self.number("step"))
        };
        self.value("direction").is_none_or(|word| word == direction)
            && self.value("group").is_none_or(|word| word == group)
            && self.value("letters").is_none_or(says_step)
    }
}

/// The facts of the attempt.
impl Claim<'_> {
    /// The one card that the partner hid or named.
    pub fn taken(&self) -> Card {
        self.attempt.taken[0]
    }

    /// Whether the partner hid or named the card in this hole.
    pub fn is_taken(&self, hole: &str) -> bool {
        self.attempt.taken.contains(&self.card(hole))
    }

    /// The one card that the row leaves hidden.
    pub fn hidden(&self) -> Card {
        self.deal.hidden_by(self.row)[0]
    }

    /// The key that a magician finds in a row with one key.
    pub fn key(&self) -> Option<Card> {
        Some(self.oracle.key_and_step(self.row)?.0)
    }

    /// The step that a magician reads in a row with one key.
    pub fn step(&self) -> Option<usize> {
        Some(self.oracle.key_and_step(self.row)?.1)
    }

    /// The row's counts whose keys the partner could see. A drill may ask about one of two.
    pub fn counts(&self) -> Vec<Count> {
        let mut counts = self.oracle.counts(self.row);
        counts.retain(|count| self.attempt.table.contains(&count.key));
        counts
    }

    /// Whether the card in the hole `key` is one that a magician counts from.
    pub fn names_a_key(&self) -> bool {
        self.counts().iter().any(|count| count.key == self.card("key"))
    }

    /// Whether some valid answer has the cards in the holes `key` and `hidden` as a pair.
    pub fn names_a_valid_pair(&self) -> bool {
        self.deal.is_valid_pair(self.card("key"), self.card("hidden"))
    }

    /// Whether the statement's count is one that the assistant could use for a card that is hidden.
    pub fn names_a_needed_count(&self) -> bool {
        self.deal.valid_counts.contains(&self.count()) && self.is_taken("hidden")
    }

    /// The cards whose order says a step.
    pub fn ordered_cards(&self) -> Vec<Card> {
        if self.oracle.has_one_key() {
            without(&self.row.cards, self.key().as_slice())
        } else {
            self.row.last_three().to_vec()
        }
    }

    /// Whether the holes `pointer`, `height` and `cards` are true of the card at a position, among
    /// itself and those after it.
    pub fn describes_pointer_at(&self, position: usize) -> bool {
        let cards = &self.row.cards[position..];
        let place = self.pointer_place(position);
        let height = if place + 1 == cards.len() { "highest" } else { height_words(place) };
        self.card("pointer") == cards[0]
            && self.text("height") == height
            && self.cards("cards") == self.oracle.sorted(cards)
    }

    /// How many lower cards come after a position.
    pub fn pointer_place(&self, position: usize) -> usize {
        self.oracle.place(self.row.cards[position], &self.row.cards[position..])
    }
}

/// The words for a place among sorted cards, from 0.
pub fn height_words(place: usize) -> &'static str {
    ["lowest", "second lowest", "third lowest", "fourth lowest"][place]
}
