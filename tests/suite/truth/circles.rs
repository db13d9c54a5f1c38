//! The oracle's circles, and the patterns that say a step round one.
//!
//! The classic trick counts as a routine of four circles, whose patterns are a key and three cards.

use cheney::{Card, unstable::row::Orientation};
use itertools::Itertools;

use super::{
    oracle::Oracle,
    row::{Row, without},
};

/// A key, a step, and the card that lies so many steps from the key.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Count {
    pub key: Card,
    pub step: usize,
    pub hidden: Card,
}

impl Oracle {
    /// A card's circle, in the order in which it is counted up. `None` for a joker or an outsider.
    pub fn circle(&self, card: Card) -> Option<&[Card]> {
        self.circles.iter().find(|circle| circle.contains(&card)).map(Vec::as_slice)
    }

    /// A card's circle, in the rules' direction.
    pub fn circle_as_counted(&self, card: Card) -> Vec<Card> {
        let mut circle = self.circle(card).unwrap_or_default().to_vec();
        if self.counts_down {
            circle.reverse();
        }
        circle
    }

    /// The steps from one card to another. `None` unless they share a circle.
    pub fn steps(&self, from: Card, to: Card) -> Option<usize> {
        let circle = self.circle_as_counted(from);
        let start = circle.iter().position(|&card| card == from)?;
        let end = circle.iter().position(|&card| card == to)?;
        Some((end + circle.len() - start) % circle.len())
    }

    /// Counts from a key. `None` if the key is in no circle.
    pub fn count(&self, key: Card, step: usize) -> Option<Count> {
        let circle = self.circle_as_counted(key);
        let start = circle.iter().position(|&card| card == key)?;
        Some(Count { key, step, hidden: circle[(start + step) % circle.len()] })
    }

    /// The card that the classic trick counts to, round a suit of 13, if the deck has it.
    pub fn count_round_suit(&self, key: Card, step: usize) -> Option<Card> {
        let suit = self.suit(key)?;
        let steps_up = if self.counts_down { 13 - step } else { step };
        self.card((self.rank(key) - 1 + steps_up) % 13 + 1, suit)
    }

    /// The card at which a count from this key runs off the end of its circle.
    pub fn end_of_circle(&self, key: Card) -> Card {
        *self.circle_as_counted(key).last().unwrap()
    }

    pub fn wraps(&self, count: Count) -> bool {
        self.steps(count.key, self.end_of_circle(count.key)).unwrap() < count.step
    }

    /// The longest step that a row can say. The circles of a routine all have one length.
    pub fn longest_step(&self) -> usize {
        let patterns = self.own_patterns.map_or(6, <[_]>::len);
        patterns.min(self.circles[0].len() / 2)
    }

    /// Every way to take a key and a hidden card from a hand.
    pub fn counts_in(&self, hand: &[Card]) -> Vec<Count> {
        let mut counts = Vec::new();
        for (&key, &hidden) in hand.iter().cartesian_product(hand) {
            if let Some(step) = self.steps(key, hidden)
                && (1..=self.longest_step()).contains(&step)
            {
                counts.push(Count { key, step, hidden });
            }
        }
        counts
    }

    /// The cards of the other circles that stand where this card does in its own.
    pub fn twins(&self, card: Card) -> Vec<Card> {
        let Some(circle) = self.circle(card) else { return Vec::new() };
        let index = circle.iter().position(|&other| other == card).unwrap();
        self.circles.iter().map(|circle| circle[index]).filter(|&twin| twin != card).collect()
    }

    /// The pattern of each step from 1, for a row of these cards.
    pub fn patterns(&self, shown: &[Card]) -> Vec<String> {
        if let Some(patterns) = self.own_patterns {
            return patterns.iter().copied().map(String::from).collect();
        }
        let with_key = |order: &String| {
            let mut marks = order.clone();
            marks.insert(self.key_position(shown), 'K');
            marks.chars().join(" ")
        };
        self.orders.iter().map(with_key).collect()
    }

    /// Whether some pattern has this mark, such as `-` for a card that lies face down.
    pub fn has_mark(&self, mark: char) -> bool {
        self.own_patterns.unwrap_or_default().iter().any(|pattern| pattern.contains(mark))
    }

    pub fn outsider_pattern(&self, card: Card) -> Option<&'static str> {
        self.outsiders.iter().find(|(outsider, _)| *outsider == card).map(|(_, pattern)| *pattern)
    }

    /// Lays cards in a pattern. `key` is not used if the pattern has no key.
    pub fn lay_pattern(&self, pattern: &str, key: Card, shown: &[Card]) -> Row {
        let others = if pattern.contains('K') { without(shown, &[key]) } else { shown.to_vec() };
        let sorted = self.sorted(&others);
        let mut unused = sorted.iter().copied();
        let mut row = Row::plain(Vec::new());
        for mark in pattern.split(' ') {
            row.cards.push(match &mark[..1] {
                "K" => key,
                "L" => sorted[0],
                "M" => sorted[1],
                "H" => sorted[sorted.len() - 1],
                _ => unused.next().unwrap(),
            });
            row.orientations
                .push(Orientation { down: mark.starts_with('-'), turned: mark.ends_with('~') });
        }
        row
    }

    /// The row of a hand that hides one card, and says a step from a key.
    pub fn lay_count(&self, hand: &[Card], count: Count) -> Row {
        let shown = without(hand, &[count.hidden]);
        self.lay_pattern(&self.patterns(&shown)[count.step - 1], count.key, &shown)
    }

    pub fn fits(&self, pattern: &str, row: &Row) -> bool {
        let key = row.cards[key_position_in(pattern).unwrap_or(0)];
        let laid = self.lay_pattern(pattern, key, &row.cards);
        // A pattern here compares all the cards beside its key, or none of them.
        let compares_cards = pattern.contains('L');
        laid.orientations == row.orientations && (!compares_cards || laid.cards == row.cards)
    }

    /// The key and the step that a row says, if it has a step's pattern. The key may be a joker.
    pub fn key_and_step(&self, row: &Row) -> Option<(Card, usize)> {
        let patterns = self.patterns(&row.cards);
        let index = patterns.iter().position(|pattern| self.fits(pattern, row))?;
        Some((row.cards[key_position_in(&patterns[index])?], index + 1))
    }

    /// The outsider whose pattern a row has.
    pub fn outsider_of(&self, row: &Row) -> Option<Card> {
        self.outsiders.iter().find(|(_, pattern)| self.fits(pattern, row)).map(|(card, _)| *card)
    }
}

pub fn key_position_in(pattern: &str) -> Option<usize> {
    pattern.split(' ').position(|mark| mark.starts_with('K'))
}
