//! Mistakes in hiding two cards of eight.

use cheney::Card;

use super::{Guesses, NO_MISTAKE, Rows, one_key};
use crate::truth::{
    circles::Count,
    oracle::Oracle,
    reading::TwoKeys,
    row::{Row, without},
};

/// A hand can have scores of answers, so the assistant tries only this many first pairs.
const PAIRS_TRIED: usize = 2;

/// What a row must say for these two counts.
fn signs_for(oracle: &Oracle, one: Count, other: Count) -> TwoKeys {
    let is_one_lower = oracle.place(one.key, &[other.key]) == 0;
    let [lower, higher] = if is_one_lower { [one, other] } else { [other, one] };
    let keys = TwoKeys {
        lower: lower.key,
        higher: higher.key,
        lower_step: lower.step,
        pointer: 0,
        added: 0,
    };
    with_higher_step(keys, higher.step)
}

fn with_higher_step(keys: TwoKeys, step: usize) -> TwoKeys {
    let added = if step > 3 { 3 } else { 0 };
    TwoKeys { pointer: step - added, added, ..keys }
}

fn lay(oracle: &Oracle, shown: &[Card], keys: TwoKeys) -> Row {
    let mut cards = vec![keys.lower, keys.higher];
    if keys.added == 3 {
        cards.reverse();
    }
    cards.push(oracle.sorted(&without(shown, &cards))[keys.pointer - 1]);
    cards.extend(oracle.in_order(&without(shown, &cards), keys.lower_step));
    Row::plain(cards)
}

/// The mistakes that either partner makes by putting one sign in the place of another.
fn wrong_signs(right: TwoKeys) -> Vec<(&'static str, TwoKeys)> {
    let higher_step = right.pointer + right.added;
    let swapped = with_higher_step(TwoKeys { lower_step: higher_step, ..right }, right.lower_step);
    let mut signs = vec![
        ("swapped-steps", swapped),
        ("key-order", TwoKeys { added: 3 - right.added, ..right }),
        ("from-top", TwoKeys { pointer: 5 - right.pointer, ..right }),
    ];
    signs.extend((1..=3).map(|pointer| ("wrong-pointer", TwoKeys { pointer, ..right })));
    signs.extend((1..=6).map(|lower_step| ("misread-order", TwoKeys { lower_step, ..right })));
    signs
}

pub fn assistant(oracle: &Oracle, hand: &[Card]) -> Rows {
    let mut rows = Rows::new();
    for one in oracle.counts_in(hand).into_iter().take(PAIRS_TRIED) {
        let rest = without(hand, &[one.key, one.hidden]);
        let other = oracle.counts_in(&rest).pop().unwrap();
        let lay_with = |other: Count, keys: TwoKeys| {
            lay(oracle, &without(hand, &[one.hidden, other.hidden]), keys)
        };
        let lay_pairs = |other: Count| lay_with(other, signs_for(oracle, one, other));

        let right = lay_pairs(other);
        // The pointer goes before the keys.
        rows.push(("keys-first", right.with_card_at(right.cards[2], 0)));
        rows.push((NO_MISTAKE, right));
        for (mistake, keys) in wrong_signs(signs_for(oracle, one, other)) {
            rows.push((mistake, lay_with(other, keys)));
        }
        for (mistake, reversed) in one_key::reversed_pairs(oracle, other) {
            rows.push((mistake, lay_pairs(reversed)));
        }
        for across in one_key::counts_across_circles(oracle, &rest) {
            rows.push(("wrong-suit", lay_pairs(across)));
        }
    }
    rows
}

pub fn magician(oracle: &Oracle, row: &Row) -> Guesses {
    let mut guesses = Guesses::new();
    for (mistake, keys) in wrong_signs(oracle.read_two_keys(row)) {
        if keys.pointer <= 3 {
            let lower = oracle.count(keys.lower, keys.lower_step).unwrap();
            let higher = oracle.count(keys.higher, keys.pointer + keys.added).unwrap();
            guesses.push((mistake, vec![lower.hidden, higher.hidden]));
        }
    }
    let counts = oracle.counts(row);
    for [miscounted, other] in [[counts[0], counts[1]], [counts[1], counts[0]]] {
        for (mistake, card) in one_key::miscounts(oracle, miscounted) {
            guesses.push((mistake, vec![card, other.hidden]));
        }
    }
    // Nobody names one card twice.
    guesses.retain(|(_, cards)| cards[0] != cards[1]);
    guesses
}
