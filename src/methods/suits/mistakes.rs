//! Which step of the suit method went wrong.

use super::roles::{Reading, Suits};
use crate::{
    cards::{Card, playing},
    interface::{Diagnoses, Diagnosis, Mistake},
    parts::{
        suit_count::SuitCount,
        units::{circle::Count, key::misplaced_key},
    },
    phrase::english,
    rules::Direction,
    text::ordinal,
};

/// A position other than the true one from which the row would name this card.
fn key_elsewhere(suits: &Suits, row: &[Card], reading: &Reading, card: Card) -> Option<usize> {
    let names_it = |at: usize| row[at].0 < 52 && suits.read_from(row, at).hidden == card;
    (0..4).find(|&at| at != reading.position && names_it(at))
}

/// The diagnoses of an assistant who laid this row and hid this card, which the row doesn't name.
pub(crate) fn of_assistant(suits: &Suits, row: &[Card], hidden: Card, round: u64) -> Diagnoses {
    let reading = suits.read(row, round);
    if playing::suit(reading.key) != playing::suit(hidden) {
        return key_of_another_suit(suits, row, hidden, round);
    }

    let direction = suits.rules.direction;
    let key = reading.key;
    let steps = direction.steps(key, hidden);
    let mut diagnoses = Diagnoses::new();
    diagnoses.extend(suits.card_order.sorted_to_say(reading.others, steps));
    if let Some(at) = key_elsewhere(suits, row, &reading, hidden) {
        diagnoses.push(misplaced_key(row[at], at, reading.position));
    }
    if steps > 6 {
        diagnoses.extend(Count::from(SuitCount::between(direction, key, hidden)).pair_swapped());
    } else {
        let meaning = suits.card_order.meaning(reading.others);
        let needed = suits.card_order.letters(steps);
        let detail = english!("{}; {} to {} is step {steps}, {needed}", meaning, key, hidden);
        diagnoses.push(Mistake::MISREAD_ORDER.here(detail));
    }
    diagnoses
}

/// The diagnoses of a row in which the card at the key's position isn't of the hidden card's suit.
fn key_of_another_suit(suits: &Suits, row: &[Card], hidden: Card, round: u64) -> Diagnoses {
    let reading = suits.read(row, round);
    let hand = [row, &[hidden]].concat();
    let pairs = suits.valid_pairs(&hand, round);
    let mut diagnoses = Diagnoses::new();

    // Sharing the hidden card's suit isn't enough to be its key: the step must be at most 6 too.
    let could_be_key = |&card: &Card| pairs.contains(&[card, hidden]);
    let meant_key =
        key_elsewhere(suits, row, &reading, hidden).or_else(|| row.iter().position(could_be_key));
    if let Some(at) = meant_key {
        diagnoses.push(misplaced_key(row[at], at, reading.position));
    }

    // The advice keeps as much as it can of what the assistant chose.
    let likeness =
        |pair: &&[Card; 2]| (pair[1] == hidden, pair[0] == hidden, pair[0] == reading.key);
    if let Some(&[better_key, better_hidden]) = pairs.iter().rev().max_by_key(likeness) {
        diagnoses.push(Mistake::WRONG_SUIT.here(english!(
            "the key {} and the hidden card {} must share a suit; make {} the key and hide {}",
            reading.key,
            hidden,
            better_key,
            better_hidden
        )));
    }
    diagnoses
}

pub(crate) fn of_magician(suits: &Suits, row: &[Card], guess: Card, round: u64) -> Diagnoses {
    let (reading, way, mut all) = (suits.read(row, round), suits.rules.direction, Diagnoses::new());
    let (Reading { key, hidden, step, others, .. }, count) = (reading, suits.count(&reading));
    let (same_suit, steps) = (playing::suit(guess) == playing::suit(key), way.steps(key, guess));
    let same_rank = playing::rank(guess) == playing::rank(hidden);
    if same_rank {
        all.push(count.left_the_circle());
    } else if same_suit {
        all.extend(count.reversed_or_stopped(guess));
        all.extend(suits.card_order.sorted_to_say(others, steps));
        all.extend(count.off_by_one_at_end(guess));
        if (1..=6).contains(&steps) {
            let detail = english!("{}, not {steps}", suits.card_order.meaning(others));
            all.push(Mistake::MISREAD_ORDER.here(detail));
        }
    }
    if let Some(at) = key_elsewhere(suits, row, &reading, guess) {
        let (right, wrong) = (ordinal(reading.position), ordinal(at));
        let detail = english!("the key is the {right} card, {}, not the {wrong}, {}", key, row[at]);
        all.push(Mistake::KEY_PLACE.here(detail));
    }
    let counts_to_guess = |&card: &Card| {
        card.0 < 52
            && way.steps(card, guess) == step
            && (same_suit || playing::suit(card) == playing::suit(guess))
    };
    if let Some(from) = others.into_iter().find(counts_to_guess) {
        all.push(count.counted_from(from));
    }
    match steps {
        _ if same_rank => {}
        _ if !same_suit => all.push(count.left_the_circle()),
        1..=6 => {}
        _ => all.push(count.miscounted()),
    }
    all
}

/// A rank counted on past the end of the suit, as in `15 Club`: the text with the rank that the
/// count comes round to, and the slip.
pub(super) fn off_the_circle(
    suits: &Suits,
    row: &[Card],
    said: &str,
    round: u64,
) -> Option<(String, Diagnosis)> {
    let (count, way) = (suits.count(&suits.read(row, round)), suits.rules.direction);
    let rank = playing::rank(count.hidden());
    let number = (rank as i32 + 1 + if way == Direction::Up { 13 } else { -13 }).to_string();
    let is_digit = |c: char| c.is_ascii_digit();
    let (before, after) = said
        .rsplit_once(&number)
        .filter(|(before, after)| !before.ends_with(is_digit) && !after.starts_with(is_digit))?;
    let detail = english!(
        "there is no rank {number}; king and ace are neighbours, so {}",
        count.words_from_key()
    );
    Some(([before, playing::RANKS[rank], after].concat(), Mistake::NO_WRAP.here(detail)))
}
