//! Mistakes with a joker. A hand with a pair has those of the classic trick too.

use cheney::Card;

use super::{Guesses, NO_MISTAKE, Rows, one_key};
use crate::truth::{
    circles::Count,
    oracle::Oracle,
    reading::OTHER_JOKER_STEP,
    row::{Row, without},
};

pub fn assistant(oracle: &Oracle, hand: &[Card]) -> Rows {
    let has_pair = !oracle.counts_in(hand).is_empty();
    let mut rows = if has_pair { one_key::assistant(oracle, hand) } else { Rows::new() };
    for joker in oracle.jokers_in(hand) {
        let other_joker = without(&oracle.jokers_in(hand), &[joker]).pop();
        let Some(hidden) = other_joker.or(card_for_sum(oracle, hand, oracle.rank_sum(hand))) else {
            continue;
        };
        let count = after_joker(oracle, joker, hidden);
        if has_pair {
            rows.push(("missed-pair", oracle.lay_count(hand, count)));
        } else {
            rows.extend(with_joker_as_key(oracle, hand, count));
        }
    }
    rows
}

/// A card of the suit that a sum's remainder picks.
fn card_for_sum(oracle: &Oracle, hand: &[Card], sum: usize) -> Option<Card> {
    hand.iter().copied().find(|&card| oracle.suit(card) == Some(oracle.suit_order[sum % 4]))
}

fn after_joker(oracle: &Oracle, key: Card, hidden: Card) -> Count {
    Count { key, step: oracle.step_after_joker(hidden), hidden }
}

/// The rows of a hand with no pair, for which `count` is right.
fn with_joker_as_key(oracle: &Oracle, hand: &[Card], count: Count) -> Rows {
    let lay = |count: Count| oracle.lay_count(hand, count);
    let mut rows = vec![(NO_MISTAKE, lay(count))];
    for position in 0..4 {
        rows.push(("key-place", lay(count).with_card_at(count.key, position)));
    }
    for step in 1..=6 {
        rows.push(("misread-order", lay(Count { step, ..count })));
    }

    let sum = oracle.rank_sum(hand);
    let by_sum =
        |sum| card_for_sum(oracle, hand, sum).map(|card| after_joker(oracle, count.key, card));
    if oracle.is_joker(count.hidden) {
        // The assistant goes by the sum, as if there were only one joker, and takes the next suit
        // if the hand lacks that one.
        rows.extend((sum..sum + 4).find_map(by_sum).map(|count| ("other-joker", lay(count))));
        return rows;
    }
    rows.extend(by_sum(sum + 1).map(|count| ("wrong-sum", lay(count))));
    rows.push(("joker-key", Row::plain(without(hand, &[count.key]))));
    let rounded_down = oracle.rank(count.hidden) / 4;
    if rounded_down > 0 {
        rows.push(("wrong-four", lay(Count { step: rounded_down, ..count })));
    }
    rows
}

pub fn magician(oracle: &Oracle, row: &Row) -> Guesses {
    let (key, step) = oracle.key_and_step(row).unwrap();
    if oracle.is_joker(key) {
        let guesses = after_joker_as_key(oracle, row, key, step);
        return guesses.into_iter().filter_map(|(name, card)| Some((name, vec![card?]))).collect();
    }
    let mut guesses = one_key::magician(oracle, row);
    // Step 5 names the other joker only if the joker that is shown is the key.
    if let [joker] = oracle.jokers_in(&row.cards)[..]
        && step == OTHER_JOKER_STEP
    {
        guesses.extend(oracle.other_joker(joker).map(|card| ("joker-key", vec![card])));
    }
    guesses
}

/// A guess is `None` if its mistake leads to no card.
fn after_joker_as_key(
    oracle: &Oracle,
    row: &Row,
    joker: Card,
    step: usize,
) -> Vec<(&'static str, Option<Card>)> {
    let name = |step: usize| oracle.read_after_joker(row, joker, step);
    let mut guesses = Vec::from_iter((1..=5).map(|step| ("misread-order", name(step))));
    if step == OTHER_JOKER_STEP {
        // The magician looks for a rank, and takes the last that there is.
        guesses
            .push(("other-joker", oracle.missing_suit(row).and_then(|suit| oracle.card(13, suit))));
        return guesses;
    }

    let hidden = name(step).unwrap();
    let suit = oracle.suit(hidden).unwrap();
    let rank = oracle.rank(hidden);
    // A wrong sum picks another rank of the right four.
    guesses.extend((4 * step - 3..=4 * step).map(|rank| ("wrong-sum", oracle.card(rank, suit))));
    guesses.push(("wrong-four", oracle.card(rank + 4, suit)));
    guesses.extend(oracle.twins(hidden).into_iter().map(|twin| ("wrong-suit", Some(twin))));
    guesses
}
