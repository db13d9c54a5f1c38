//! Diagnoses of wrong answers under the jokers method.
//!
//! A **pair** is two cards of one suit. A **four** is the run of ranks that a step stands for when
//! the key is a joker: A 2 3 4 for step 1, and so on. [`super`] describes the method.

use super::{
    roles::{Jokers, OTHER_JOKER, UnusedRow, is_joker, step_of},
    words::{rank_that_fits, step_for, suit_chosen, suit_word},
};
use crate::{
    cards::{Card, playing},
    catalogue::caption,
    interface::{Case, Diagnoses, Diagnosis, Mistake, Skill},
    lesson::CardPhrase,
    methods::suits::{mistakes as suit_method, roles::SuitReading},
    parts::units::key::better_pair,
    phrase::say,
    rules::rank_sum,
    wording::ordinal,
};

/// Telling whether a hand has a pair, one joker and no pair, or both jokers and no pair.
pub(super) const HAND_KIND: Skill =
    Skill::new("case", caption!(skill_case_title), caption!(skill_case));
/// Using the sum of the ranks, to choose the suit to hide or to find the hidden rank.
pub(super) const SUM: Skill = Skill::new("sum", caption!(skill_sum_title), caption!(skill_sum));
/// Knowing which four each step stands for.
pub(super) const FOUR: Skill = Skill::new("four", caption!(skill_four_title), caption!(skill_four));

pub(super) const MISSED_PAIR: Mistake =
    Mistake::new("missed-pair", caption!(mistake_missed_pair), HAND_KIND);
pub(super) const JOKER_KEY: Mistake =
    Mistake::new("joker-key", caption!(mistake_joker_key), HAND_KIND);
pub(super) const MISSED_OTHER_JOKER: Mistake =
    Mistake::new("other-joker", caption!(mistake_other_joker), HAND_KIND);
pub(super) const JOKER_LOW: Mistake =
    Mistake::new("joker-low", caption!(mistake_joker_low), Skill::SORT);
pub(super) const WRONG_SUM: Mistake = Mistake::new("wrong-sum", caption!(mistake_wrong_sum), SUM);
pub(super) const WRONG_FOUR: Mistake =
    Mistake::new("wrong-four", caption!(mistake_wrong_four), FOUR);

/// Why no hand leads to a row whose key is a joker.
pub(super) fn refusal(
    &SuitReading { others, step, .. }: &SuitReading,
    unused: UnusedRow,
) -> CardPhrase {
    match unused {
        UnusedRow::Suits => say!(jokers_not_three_suits, cards = CardPhrase::spaced(&others)),
        UnusedRow::Step => say!(jokers_unused_step, step),
        UnusedRow::Rank(rank) => say!(jokers_rank_too_high, rank),
    }
}

/// The diagnosis of a guess in the wrong suit, when the key is a joker.
pub(super) fn missing_suit(hidden: Card) -> Diagnosis {
    Mistake::WRONG_SUIT.diagnosis(say!(jokers_suit_not_shown, suit = suit_word(hidden)))
}

/// The diagnosis that fits if the row would name this card with the jokers sorted lowest, when they
/// really sort highest. The key must not be a joker.
fn joker_low(jokers: &Jokers, reading: &SuitReading, card: Card) -> Option<Diagnosis> {
    let card_order = &jokers.suits.card_order;
    let sorted = card_order.sorted(reading.others);
    let mut jokers_first = sorted;
    jokers_first.rotate_right(sorted.iter().filter(|&&card| is_joker(card)).count());
    let step = (1..=6).find(|&step| card_order.lay(jokers_first, step) == reading.others)?;
    if jokers.suits.rules.direction.count(reading.key, step) != card {
        return None;
    }
    Some(JOKER_LOW.diagnosis(say!(jokers_sort_highest, sorted = CardPhrase::ascending(&sorted))))
}

/// The diagnoses of an assistant whose wrong answer is the case's.
pub(super) fn of_assistant(jokers: &Jokers, case: &Case<'_>) -> Diagnoses {
    match jokers.suits.valid_pairs(case.hand, case.round).first() {
        Some(&pair) => of_hand_with_pair(jokers, case, pair),
        None => of_hand_without_pair(jokers, case),
    }
}

/// The diagnoses of an assistant whose hand has a pair, and so should have been played by the suit
/// method. `pair` is a key and a hidden card that the assistant could have used.
fn of_hand_with_pair(jokers: &Jokers, case: &Case<'_>, pair: [Card; 2]) -> Diagnoses {
    let row = case.answer.shown();
    let hidden = case.hidden()[0];
    let reading = jokers.suits.read(row, case.round);
    let mut diagnoses = Diagnoses::new();
    if !is_joker(reading.key) && !is_joker(hidden) {
        diagnoses.extend(joker_low(jokers, &reading, hidden));
        diagnoses.extend(suit_method::of_assistant(&jokers.suits, row, hidden, case.round));
        return diagnoses;
    }

    // A joker at the key's position may just mean that the true key lies elsewhere.
    if !is_joker(hidden) {
        diagnoses = suit_method::of_assistant(&jokers.suits, row, hidden, case.round);
        diagnoses.retain(|diagnosis| diagnosis.mistake == Mistake::KEY_POSITION);
    }
    let [key, hidden] = pair;
    let has_pair = say!(jokers_has_pair, key, hidden);
    diagnoses
        .push(MISSED_PAIR.diagnosis(CardPhrase::statements([has_pair, better_pair(key, hidden)])));
    diagnoses
}

/// The diagnoses of an assistant whose hand has no pair, and so needs a joker as its key. The
/// assistant's choices are checked in turn, and the first wrong one is reported: showing a joker,
/// its position, the card to hide, and the order of the other three.
fn of_hand_without_pair(jokers: &Jokers, case: &Case<'_>) -> Diagnoses {
    let row = case.answer.shown();
    let hidden = case.hidden()[0];
    let reading = jokers.suits.read(row, case.round);
    let has_both_jokers = case.hand.iter().filter(|&&card| is_joker(card)).count() == 2;

    let Some(position) = row.iter().position(|&card| is_joker(card)) else {
        return vec![JOKER_KEY.diagnosis(say!(jokers_joker_hidden, joker = hidden))];
    };
    let key = if is_joker(reading.key) { reading.key } else { row[position] };
    if key != reading.key && has_valid_key_position(jokers, case, &reading) {
        return vec![Mistake::KEY_POSITION.diagnosis(say!(
            jokers_key_misplaced,
            key,
            position = ordinal(position),
            right_position = ordinal(reading.position)
        ))];
    }
    if has_both_jokers && !is_joker(hidden) {
        return vec![MISSED_OTHER_JOKER.diagnosis(say!(jokers_other_shown, key))];
    }
    let suit = jokers.suit_to_hide(case.hand);
    let to_hide = case.hand.iter().copied().find(|&card| playing::suit(card) == suit);
    if !has_both_jokers
        && let Some(right) = to_hide
        && right != hidden
    {
        let advice = say!(jokers_hide_instead, right, hidden);
        return vec![
            WRONG_SUM.diagnosis(CardPhrase::statements([suit_chosen(jokers, case.hand), advice])),
        ];
    }
    of_wrong_step(jokers, &reading, hidden)
}

/// Whether a valid row has its key where the magician looks for it in this one. If the shown ranks
/// place the key, hiding the wrong card can move it.
fn has_valid_key_position(jokers: &Jokers, case: &Case<'_>, reading: &SuitReading) -> bool {
    let answers = jokers.assist_all(case.hand, case.round);
    answers
        .iter()
        .any(|answer| jokers.suits.read(&answer[..4], case.round).position == reading.position)
}

/// The diagnoses of an assistant who has the right joker as the key and hides the right card, but
/// whose other three cards say the wrong step.
fn of_wrong_step(jokers: &Jokers, reading: &SuitReading, hidden: Card) -> Diagnoses {
    let card_order = &jokers.suits.card_order;
    let step = step_of(hidden);
    let detail = CardPhrase::statements([
        card_order.meaning(reading.others),
        step_for(hidden),
        say!(jokers_order_needed, step, letters = card_order.letters(step)),
    ]);
    let mut diagnoses = Diagnoses::from_iter(card_order.sorted_to_say(reading.others, step));
    // The step is the rank divided by 4 and rounded up. People round down instead, or add 1 to a
    // quotient that is already whole.
    let quotient = rank_sum(&[hidden]) / 4;
    if is_joker(hidden) {
        diagnoses.push(MISSED_OTHER_JOKER.diagnosis(detail.clone()));
    } else if [quotient, quotient + 1].contains(&reading.step) {
        diagnoses.push(WRONG_FOUR.diagnosis(detail.clone()));
    }
    diagnoses.push(Mistake::MISREAD_ORDER.diagnosis(detail));
    diagnoses
}

/// The diagnoses of a magician who named `guess` instead of the case's hidden card.
pub(super) fn of_magician(jokers: &Jokers, case: &Case<'_>, guess: Card) -> Diagnoses {
    let row = case.answer.shown();
    let reading = jokers.suits.read(row, case.round);
    if is_joker(reading.key) {
        return of_guess_after_joker(jokers, &reading, case.hidden()[0], guess);
    }
    if is_joker(guess) {
        return vec![JOKER_KEY.diagnosis(say!(jokers_key_is_plain, key = reading.key))];
    }
    let mut diagnoses = Diagnoses::from_iter(joker_low(jokers, &reading, guess));
    diagnoses.extend(suit_method::of_magician(&jokers.suits, row, guess, case.round));
    diagnoses
}

/// The diagnoses of a magician who named `guess` instead of `hidden`, when the key is a joker.
fn of_guess_after_joker(
    jokers: &Jokers,
    reading: &SuitReading,
    hidden: Card,
    guess: Card,
) -> Diagnoses {
    let SuitReading { key, others, step, .. } = *reading;
    let card_order = &jokers.suits.card_order;
    let taken_step = step_of(guess);
    let misread = card_order.misread(others, taken_step);
    // Whether the guess would be right if the three cards said the step that stands for it.
    let fits_taken_step = jokers
        .named_card(&SuitReading { step: taken_step, ..*reading })
        .is_ok_and(|card| card == guess);

    let mut diagnoses = Diagnoses::new();
    if fits_taken_step {
        diagnoses.extend(card_order.sorted_to_say(others, taken_step));
    }
    if step == OTHER_JOKER {
        let names_other = say!(jokers_step_names_other, key, hidden);
        diagnoses.push(
            MISSED_OTHER_JOKER
                .diagnosis(CardPhrase::statements([card_order.meaning(others), names_other])),
        );
        if fits_taken_step {
            diagnoses.push(misread);
        }
    } else if is_joker(guess) {
        diagnoses.push(misread);
    } else if playing::suit(guess) != playing::suit(hidden) {
        diagnoses.push(missing_suit(hidden));
    } else {
        if taken_step != step {
            // A magician who starts the four at 4 × step lands in the next four, or next to the
            // hidden card.
            if taken_step == step + 1 || guess.0.abs_diff(hidden.0) == 1 {
                diagnoses.push(WRONG_FOUR.diagnosis(step_for(hidden)));
            }
            diagnoses.push(misread);
        }
        if !fits_taken_step {
            diagnoses.push(WRONG_SUM.diagnosis(rank_that_fits(jokers, others, hidden)));
        }
    }
    diagnoses
}
