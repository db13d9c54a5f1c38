//! Diagnoses of wrong answers under the suit method.
//!
//! Several mistakes can lead to one wrong answer, so each function lists every diagnosis that fits,
//! the likeliest first. The jokers method calls these functions too, so a row may hold jokers.

use super::roles::{SuitReading, Suits};
use crate::{
    cards::{Card, playing},
    interface::{Diagnoses, Diagnosis, Mistake},
    lesson::CardPhrase,
    parts::{
        suit_count::SuitCount,
        units::{
            circle::KeyCount,
            key::{better_pair, misplaced_key},
        },
    },
    phrase::say,
    rules::Direction,
    wording::ordinal,
};

/// Whether a card is one of the 52, and not a joker. Only such a card can be counted from.
fn has_suit(card: Card) -> bool {
    card.0 < 52
}

/// A position other than the true one at which the key would make the row name this card. If there
/// is one, the partner may have taken the key to lie there.
fn key_elsewhere(suits: &Suits, row: &[Card], reading: &SuitReading, card: Card) -> Option<usize> {
    let names_it = |at: usize| has_suit(row[at]) && suits.read_from(row, at).hidden == card;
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
        diagnoses.extend(KeyCount::from(SuitCount::between(direction, key, hidden)).pair_swapped());
    } else {
        let needed = say!(
            suits_step_needed,
            key,
            hidden,
            step = steps,
            letters = suits.card_order.letters(steps)
        );
        let detail = CardPhrase::statements([suits.card_order.meaning(reading.others), needed]);
        diagnoses.push(Mistake::MISREAD_ORDER.diagnosis(detail));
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

    // The advice keeps as much as it can of what the assistant chose: best the same hidden card,
    // then that card as the key, then the same key. `max_by_key` takes the last of equals, so the
    // list is reversed to prefer the default pair.
    let likeness =
        |pair: &&[Card; 2]| (pair[1] == hidden, pair[0] == hidden, pair[0] == reading.key);
    if let Some(&[better_key, better_hidden]) = pairs.iter().rev().max_by_key(likeness) {
        let must_share = say!(suits_must_share, hidden, key = reading.key);
        let detail = CardPhrase::statements([must_share, better_pair(better_key, better_hidden)]);
        diagnoses.push(Mistake::WRONG_SUIT.diagnosis(detail));
    }
    diagnoses
}

/// The diagnoses of a magician who saw this row and named another card than it does.
pub(crate) fn of_magician(suits: &Suits, row: &[Card], guess: Card, round: u64) -> Diagnoses {
    let reading = suits.read(row, round);
    let SuitReading { key, hidden, step, others, position } = reading;
    let count = suits.count_to_teach(&reading);
    let direction = suits.rules.direction;
    let has_right_suit = playing::suit(guess) == playing::suit(hidden);
    let has_right_rank = playing::rank(guess) == playing::rank(hidden);
    let taken_step = direction.steps(key, guess);
    let is_possible_step = (1..=6).contains(&taken_step);
    let mut diagnoses = Diagnoses::new();

    // The likeliest mistakes are those that leave the suit or the rank right.
    if has_right_rank {
        diagnoses.push(count.left_the_circle());
    }
    if has_right_suit {
        diagnoses.extend(count.reversed_or_stopped(guess));
        diagnoses.extend(suits.card_order.sorted_to_say(others, taken_step));
        diagnoses.extend(count.off_by_one_at_end(guess));
        if is_possible_step {
            diagnoses.push(suits.card_order.misread(others, taken_step));
        }
    }

    // Next come those that take another card for the key.
    if let Some(taken_position) = key_elsewhere(suits, row, &reading, guess) {
        diagnoses.push(Mistake::KEY_POSITION.diagnosis(say!(
            suits_other_key,
            key,
            position = ordinal(position),
            taken_position = ordinal(taken_position),
            taken_key = row[taken_position]
        )));
    }
    let counts_to_guess = |&card: &Card| {
        let gives_suit = has_right_suit || playing::suit(card) == playing::suit(guess);
        has_suit(card) && direction.steps(card, guess) == step && gives_suit
    };
    if let Some(other) = others.into_iter().find(counts_to_guess) {
        diagnoses.push(count.counted_from(other));
    }

    // Last comes a plain statement of what is right.
    if !has_right_suit && !has_right_rank {
        diagnoses.push(count.left_the_circle());
    } else if has_right_suit && (!is_possible_step || count.is_one_step_out(guess)) {
        diagnoses.push(count.miscounted());
    }
    diagnoses
}

/// Recognises a text such as `15 Club`, from a magician who counted on past the end of the suit.
/// Returns the text with the rank that the count comes round to, and the diagnosis.
pub(super) fn off_the_circle(
    suits: &Suits,
    row: &[Card],
    said: &str,
    round: u64,
) -> Option<(String, Diagnosis)> {
    let count = suits.count_to_teach(&suits.read(row, round));
    let rank = playing::rank(count.hidden());
    // Counting on without wrapping gives a number 13 beyond the true rank, which is `rank + 1`.
    let overshoot = if suits.rules.direction == Direction::Up { 13 } else { -13 };
    let number = (rank as i32 + 1 + overshoot).to_string();

    let (before, after) = said.rsplit_once(&number)?;
    // The number must stand alone, and not be part of a longer one.
    let is_digit = |c: char| c.is_ascii_digit();
    if before.ends_with(is_digit) || after.starts_with(is_digit) {
        return None;
    }
    let mended = [before, playing::RANKS[rank], after].concat();
    let detail = count.result_after(say!(suits_no_such_rank, number));
    Some((mended, Mistake::NO_WRAP.diagnosis(detail)))
}
