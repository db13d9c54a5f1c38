//! Mistakes in counting from one key: those of the classic trick, and of the routines of signals.

use cheney::Card;

use super::{Guesses, NO_MISTAKE, Rows};
use crate::truth::{
    circles::Count,
    oracle::{Method, Oracle},
    row::{Row, without},
};

/// The name for taking one step's pattern for another's.
pub fn misreading(oracle: &Oracle) -> &'static str {
    let has_face_down = oracle.has_mark('-');
    if has_face_down { "wrong-pattern" } else { "misread-order" }
}

/// The name for taking a card of one circle to be of another.
fn straying(oracle: &Oracle) -> &'static str {
    if oracle.method == Method::Signals { "wrong-circle" } else { "wrong-suit" }
}

pub fn assistant(oracle: &Oracle, hand: &[Card]) -> Rows {
    let mut rows = Rows::new();
    for count in oracle.counts_in(hand) {
        let right = oracle.lay_count(hand, count);
        for position in 0..right.cards.len() {
            rows.push(("key-place", right.with_card_at(count.key, position)));
        }
        rows.push((NO_MISTAKE, right));
        for step in 1..=oracle.longest_step() {
            rows.push((misreading(oracle), oracle.lay_count(hand, Count { step, ..count })));
        }
        for (mistake, count) in reversed_pairs(oracle, count) {
            rows.push((mistake, oracle.lay_count(hand, count)));
        }
    }
    for count in counts_across_circles(oracle, hand) {
        rows.push((straying(oracle), oracle.lay_count(hand, count)));
    }
    for &outsider in hand {
        rows.extend(hiding_outsider(oracle, hand, outsider));
    }
    rows
}

/// The mistakes that make an assistant hide the key and show the other card of its pair.
pub fn reversed_pairs(oracle: &Oracle, count: Count) -> Vec<(&'static str, Count)> {
    let reversed = Count { key: count.hidden, step: count.step, hidden: count.key };
    let mut pairs = vec![("wrong-way", reversed)];
    // An assistant who doesn't go round the circle takes the earlier card for the key.
    if oracle.wraps(count) {
        pairs.push(("no-wrap", reversed));
    }
    pairs
}

/// The pairs of a hand that would do, if only their two cards shared a circle.
pub fn counts_across_circles(oracle: &Oracle, hand: &[Card]) -> Vec<Count> {
    let mut counts = Vec::new();
    for &key in hand {
        for step in 1..=oracle.longest_step() {
            let Some(count) = oracle.count(key, step) else { continue };
            let held = oracle.twins(count.hidden).into_iter().filter(|twin| hand.contains(twin));
            counts.extend(held.map(|hidden| Count { key, step, hidden }));
        }
    }
    counts
}

/// The rows that hide a card, if it is an outsider: with its own pattern, and with each other one.
fn hiding_outsider(oracle: &Oracle, hand: &[Card], card: Card) -> Rows {
    let Some(own_pattern) = oracle.outsider_pattern(card) else { return Rows::new() };
    let shown = without(hand, &[card]);
    let mut patterns = oracle.patterns(&shown);
    patterns.extend(oracle.outsiders.iter().map(|(_, pattern)| pattern.to_string()));
    let mut rows = Rows::new();
    for pattern in patterns {
        let mistake = if pattern == own_pattern { NO_MISTAKE } else { "wrong-outsider" };
        rows.push((mistake, oracle.lay_pattern(&pattern, shown[0], &shown)));
    }
    rows
}

pub fn magician(oracle: &Oracle, row: &Row) -> Guesses {
    let mut guesses =
        Vec::from_iter(oracle.outsiders.iter().map(|&(card, _)| ("wrong-outsider", card)));
    for count in oracle.counts(row) {
        guesses.extend(miscounts(oracle, count));
        for step in 1..=oracle.longest_step() {
            guesses.push((misreading(oracle), oracle.count(count.key, step).unwrap().hidden));
        }
        for other in row.face_up() {
            guesses.extend(oracle.count(other, count.step).map(|it| ("wrong-card", it.hidden)));
        }
        guesses.extend(with_key_elsewhere(oracle, row).into_iter().map(|card| ("key-place", card)));
        // A magician who is used to the classic trick counts round a suit of 13. Where that gives
        // an outsider, the magician has forgotten the outsiders instead.
        if let Some(card) = oracle.count_round_suit(count.key, count.step)
            && oracle.outsider_pattern(card).is_none()
        {
            guesses.push((straying(oracle), card));
        }
    }
    guesses.into_iter().map(|(mistake, card)| (mistake, vec![card])).collect()
}

/// The cards that a magician counts to, who looks for the key at each position in turn.
fn with_key_elsewhere(oracle: &Oracle, row: &Row) -> Vec<Card> {
    let counts = (0..row.cards.len()).flat_map(|at| oracle.with_key_at(at).counts(row));
    counts.filter(|count| count.step <= oracle.longest_step()).map(|count| count.hidden).collect()
}

/// The wrong cards that a magician comes to, who has the right key and the right step.
pub fn miscounts(oracle: &Oracle, count: Count) -> Vec<(&'static str, Card)> {
    let after = |steps: usize| oracle.count(count.key, steps).unwrap().hidden;
    let length = oracle.circles[0].len();
    let mut guesses = vec![
        ("wrong-way", after(length - count.step)),
        ("miscount", after(count.step - 1)),
        ("miscount", after(count.step + 1)),
    ];
    if oracle.wraps(count) {
        guesses.push(("no-wrap", oracle.end_of_circle(count.key)));
    }
    guesses.extend(oracle.twins(count.hidden).into_iter().map(|twin| (straying(oracle), twin)));
    guesses
}
