//! Diagnoses of wrong answers when two cards are hidden.
//!
//! Both partners' mistakes are found in one way. An assistant who hides two cards, like a magician
//! who names them, has taken the row to name those cards. Each card is matched with a key, and each
//! of the two counts is then checked alone.
//!
//! The row is two keys, a **pointer** and three more cards. [`super`] explains what each says.

use super::{
    roles::{TwoKeyReading, TwoOfEight},
    words::{key_order, pointer_meaning},
};
use crate::{
    cards::{Card, playing},
    catalogue::caption,
    interface::{Case, Diagnoses, Diagnosis, Mistake, Role, Skill},
    lesson::CardPhrase,
    parts::{
        pointer::{self, FROM_TOP, WRONG_POINTER},
        suit_count::SuitCount,
        units::circle::KeyCount,
    },
    phrase::say,
    wording::suit_name,
};

/// Laying the two keys first and in the right order, and reading that order.
pub(super) const KEYS: Skill = Skill::new("keys", caption!(skill_keys_title), caption!(skill_keys));
pub(super) const KEY_ORDER: Mistake = Mistake::new("key-order", caption!(mistake_key_order), KEYS);
pub(super) const SWAPPED_STEPS: Mistake =
    Mistake::new("swapped-steps", caption!(mistake_swapped_steps), KEYS);
pub(super) const NOT_KEYS: Mistake = Mistake::new("keys-first", caption!(mistake_keys_first), KEYS);

/// Why no hand leads to a row of six distinct cards.
pub(super) fn refusal(method: &TwoOfEight, row: &[Card]) -> CardPhrase {
    match method.read(row).hidden() {
        None => pointer_meaning(method, row),
        Some([card, other]) if card == other => say!(eight_same_card, card),
        Some([first, second]) => {
            say!(
                method_row_names_shown_card,
                card = if row.contains(&first) { first } else { second }
            )
        }
    }
}

/// The steps from a count's key to a card. `None` if the card is of another suit.
fn steps_to(count: SuitCount, card: Card) -> Option<usize> {
    let has_same_suit = playing::suit(count.key) == playing::suit(card);
    has_same_suit.then(|| count.direction.steps(count.key, card))
}

/// The diagnoses of a partner who took the case's row to name these two cards, which it doesn't.
pub(super) fn diagnose(method: &TwoOfEight, case: &Case<'_>, cards: [Card; 2]) -> Diagnoses {
    let row = case.answer.shown();
    let reading = method.read(row);
    let TwoKeyReading { lower, higher, .. } = reading;
    let mut diagnoses = Diagnoses::new();

    let names_them = |card_order: &_| {
        TwoKeyReading::new(card_order, lower.direction, row).hidden() == Some(cards)
    };
    diagnoses.extend(method.card_order.sorted_otherwise(row, names_them));
    if has_steps_swapped(&reading, cards) {
        diagnoses.push(SWAPPED_STEPS.diagnosis(say!(
            eight_steps_swapped,
            lower = lower.key,
            higher = higher.key
        )));
    }

    let [of_lower, of_higher] = match_with_keys(&reading, cards);
    let lacks_a_key = steps_to(lower, of_lower).is_none() || steps_to(higher, of_higher).is_none();
    if case.role == Role::Assistant && lacks_a_key {
        diagnoses.extend(keys_elsewhere(method, row, cards));
    }
    diagnoses.extend(of_both_keys(method, case, [of_lower, of_higher]));

    // Less likely diagnoses come last. If both keys are of one suit, each card may go with the
    // other key, which is worth saying if one of the counts is then right.
    let other_steps = [steps_to(lower, of_higher), steps_to(higher, of_lower)];
    if let [Some(lower_step), Some(higher_step)] = other_steps
        && (lower_step == lower.step || higher_step == higher.step)
    {
        for diagnosis in of_both_keys(method, case, [of_higher, of_lower]) {
            if diagnoses.iter().all(|earlier| earlier.mistake != diagnosis.mistake) {
                diagnoses.push(diagnosis);
            }
        }
    }
    if case.role == Role::Assistant && !lacks_a_key {
        diagnoses.extend(keys_only_misplaced(method, row, cards));
    }
    diagnoses
}

/// The diagnoses of taking the lower key to name one card, and the higher key another.
fn of_both_keys(
    method: &TwoOfEight,
    case: &Case<'_>,
    [of_lower, of_higher]: [Card; 2],
) -> Diagnoses {
    let TwoKeyReading { lower, higher, .. } = method.read(case.answer.shown());
    let mut diagnoses =
        of_one_key(case, lower, of_lower, |step| of_last_three(method, case, of_lower, step));
    diagnoses.extend(of_one_key(case, higher, of_higher, |step| {
        of_pointer(method, case, of_higher, step)
    }));
    diagnoses
}

/// Whether these are the cards that each key names with the other key's step.
fn has_steps_swapped(reading: &TwoKeyReading, [one, other]: [Card; 2]) -> bool {
    let TwoKeyReading { lower, higher, pointer_place, .. } = *reading;
    let is_swapped = |of_lower: Card, of_higher: Card| {
        steps_to(lower, of_lower) == Some(higher.step)
            && steps_to(higher, of_higher) == Some(lower.step)
    };
    // A pointer that is the highest of its four says no step at all.
    pointer_place < 3 && (is_swapped(one, other) || is_swapped(other, one))
}

/// The two cards, with the one that most likely goes with the lower key first.
fn match_with_keys(reading: &TwoKeyReading, [one, other]: [Card; 2]) -> [Card; 2] {
    // A card scores 3 for having the key's suit, 4 if its step could also be said, and 5 if that
    // step is the one that the row says.
    let fit = |count: SuitCount, card: Card| match steps_to(count, card) {
        Some(step) if step == count.step => 5,
        Some(1..=6) => 4,
        Some(_) => 3,
        None => 0,
    };
    let as_given = fit(reading.lower, one) + fit(reading.higher, other);
    let swapped = fit(reading.lower, other) + fit(reading.higher, one);
    if swapped > as_given { [other, one] } else { [one, other] }
}

/// The diagnosis that fits if both hidden cards have keys in the row, but not as its first two.
fn keys_elsewhere(method: &TwoOfEight, row: &[Card], hidden: [Card; 2]) -> Option<Diagnosis> {
    let keys_for = |card: Card| {
        row.iter().copied().filter(move |&key| {
            playing::suit(key) == playing::suit(card)
                && method.rules.direction.steps(key, card) <= 6
        })
    };
    let [first, second] = hidden;
    let mut choices =
        keys_for(first).flat_map(|key| keys_for(second).map(move |other| (key, other)));
    let (first_key, second_key) = choices.find(|(key, other)| key != other)?;
    Some(NOT_KEYS.diagnosis(say!(eight_keys_elsewhere, first, second, first_key, second_key)))
}

/// The diagnosis that fits if the row would name the hidden cards with two of its cards moved to
/// the front.
fn keys_only_misplaced(method: &TwoOfEight, row: &[Card], hidden: [Card; 2]) -> Option<Diagnosis> {
    for later in 2..row.len() {
        for earlier in 0..later {
            let keys = [row[earlier], row[later]];
            let mut mended = keys.to_vec();
            mended.extend(row.iter().filter(|card| !keys.contains(card)));
            let reading = method.read(&mended);
            if reading.hidden() == Some(hidden) {
                let TwoKeyReading { lower, higher, .. } = reading;
                return Some(NOT_KEYS.diagnosis(say!(
                    eight_keys_elsewhere,
                    first = lower.hidden(),
                    second = higher.hidden(),
                    first_key = lower.key,
                    second_key = higher.key
                )));
            }
        }
    }
    None
}

/// The diagnoses of taking one key to name this card. There are none if it does name it.
/// `of_step` gives those of mistaking the step for another from 1 to 6.
fn of_one_key(
    case: &Case<'_>,
    count: SuitCount,
    card: Card,
    of_step: impl Fn(usize) -> Diagnoses,
) -> Diagnoses {
    let key = count.key;
    match (steps_to(count, card), case.role) {
        (None, _) => vec![Mistake::WRONG_SUIT.diagnosis(say!(
            eight_key_needs_suit,
            key,
            card,
            suit = suit_name(playing::suit(key))
        ))],
        (Some(7..), Role::Assistant) => {
            KeyCount::from(SuitCount::between(count.direction, key, card)).pair_swapped()
        }
        (Some(step), Role::Assistant) => of_step(step),
        (Some(step), Role::Magician) if step == count.step => Diagnoses::new(),
        (Some(step), Role::Magician) => {
            let count = KeyCount::from(count);
            let mut diagnoses = count.reversed_or_stopped(card);
            diagnoses.extend(count.off_by_one_at_end(card));
            let is_possible_step = (1..=6).contains(&step);
            if is_possible_step {
                diagnoses.extend(of_step(step));
            }
            if !is_possible_step || count.is_one_step_out(card) {
                diagnoses.push(count.miscounted());
            }
            diagnoses
        }
    }
}

/// The diagnoses of taking the last three cards to say this step, from the lower key to this card.
fn of_last_three(method: &TwoOfEight, case: &Case<'_>, card: Card, step: usize) -> Diagnoses {
    let card_order = &method.card_order;
    let TwoKeyReading { lower, last_three, .. } = method.read(case.answer.shown());
    if step == lower.step {
        return Diagnoses::new();
    }
    let contrast = match case.role {
        Role::Assistant => say!(
            eight_lower_step_needed,
            card,
            step,
            key = lower.key,
            letters = card_order.letters(step)
        ),
        Role::Magician => say!(eight_step_from_key, step, key = lower.key, said = lower.step),
    };
    vec![
        Mistake::MISREAD_ORDER
            .diagnosis(CardPhrase::statements([card_order.meaning(last_three), contrast])),
    ]
}

/// The diagnoses of taking the pointer and the keys' order to say this step, from the higher key
/// to this card.
fn of_pointer(method: &TwoOfEight, case: &Case<'_>, card: Card, step: usize) -> Diagnoses {
    let row = case.answer.shown();
    let reading = method.read(row);
    let key = reading.higher.key;
    // The signs that would say this step.
    let is_higher_first = step > 3;
    let added = if is_higher_first { 3 } else { 0 };
    let place = step - added - 1;

    let contrast = match case.role {
        Role::Assistant => {
            say!(eight_higher_step_needed, key, card, step, added, number = place + 1)
        }
        Role::Magician => say!(eight_step_from_key, key, said = reading.higher.step, step),
    };
    let mut diagnoses = Diagnoses::new();
    if place != reading.pointer_place {
        let is_from_top = pointer::read_from_top(&method.card_order, &row[2..]) == place;
        let detail = CardPhrase::statements([pointer_meaning(method, row), contrast.clone()]);
        diagnoses
            .extend(pointer::fitting([(FROM_TOP, is_from_top), (WRONG_POINTER, true)], &detail));
    }
    if is_higher_first != reading.is_higher_first {
        diagnoses
            .push(KEY_ORDER.diagnosis(CardPhrase::statements([key_order(&reading), contrast])));
    }
    diagnoses
}
