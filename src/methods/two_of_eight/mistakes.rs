//! Which step went wrong, for which key.

use super::{
    lesson::{key_order, pointing},
    roles::{Reading, TwoOfEight},
};
use crate::{
    cards::{Card, playing},
    catalogue::caption,
    interface::{Case, Diagnoses, Diagnosis, Mistake, Role, Skill},
    lesson::CardPhrase,
    parts::{
        pointer::{self, FROM_TOP, WRONG_POINTER},
        suit_count::SuitCount,
        units::circle::Count,
    },
    phrase::english,
};

pub(super) const KEYS: Skill = Skill::new("keys", caption!(skill_keys));
pub(super) const KEY_ORDER: Mistake = Mistake::new("key-order", caption!(mistake_key_order), KEYS);
pub(super) const SWAPPED_STEPS: Mistake =
    Mistake::new("swapped-steps", caption!(mistake_swapped_steps), KEYS);
pub(super) const NOT_KEYS: Mistake = Mistake::new("keys-first", caption!(mistake_keys_first), KEYS);

pub(super) fn refusal(method: &TwoOfEight, row: &[Card]) -> CardPhrase {
    match method.read(row).hidden() {
        None => pointing(method, row),
        Some([a, b]) if a == b => english!("both keys would name {}", a),
        Some([a, b]) => {
            english!("it would name {}, which is face up", if row.contains(&a) { a } else { b })
        }
    }
}

/// The steps from a key to a card of its suit.
fn steps(count: SuitCount, card: Card) -> Option<usize> {
    (playing::suit(count.key) == playing::suit(card))
        .then(|| count.direction.steps(count.key, card))
}

/// Accounts of a partner who took the case's row to name these two cards, which it doesn't.
pub(super) fn of(method: &TwoOfEight, case: &Case<'_>, cards: [Card; 2]) -> Diagnoses {
    let (card_order, row) = (&method.card_order, case.answer.shown());
    let reading = method.read(row);
    let (Reading { lower, higher, .. }, [a, b]) = (reading, cards);
    let names_them =
        |card_order: &_| Reading::new(card_order, lower.direction, row).hidden() == Some(cards);
    let mut all = Diagnoses::from_iter(card_order.sorted_otherwise(row, names_them));
    let ways = [[a, b], [b, a]];
    let is_swapped = |[x, y]: [Card; 2]| {
        (steps(lower, x), steps(higher, y)) == (Some(higher.step), Some(lower.step))
    };
    if reading.place < 3 && ways.into_iter().any(is_swapped) {
        let detail = english!(
            "the last three say the step of the lower key, {}, and the pointer that of the higher, {}",
            lower.key,
            higher.key
        );
        all.push(SWAPPED_STEPS.here(detail));
    }
    // Each card goes with the key that makes the most sense of it.
    let sense = |count: SuitCount, card| match steps(count, card) {
        Some(step) if step == count.step => 5,
        Some(1..=6) => 4,
        Some(_) => 3,
        None => 0,
    };
    let [x, y] =
        ways[usize::from(sense(lower, b) + sense(higher, a) > sense(lower, a) + sense(higher, b))];
    if case.role == Role::Assistant && (steps(lower, x).is_none() || steps(higher, y).is_none()) {
        all.extend(keys_elsewhere(method, row, cards));
    }
    all.extend(of_key(case, lower, x, |step| of_last(method, case, &reading, x, step)));
    all.extend(of_key(case, higher, y, |step| of_pointer(method, case, &reading, y, step)));
    all
}

/// The account that fits if both hidden cards have keys in the row, but not as its first two.
fn keys_elsewhere(method: &TwoOfEight, row: &[Card], hidden: [Card; 2]) -> Option<Diagnosis> {
    let keys = |card: Card| {
        row.iter().copied().filter(move |&key| {
            let count = SuitCount { direction: method.rules.direction, key, step: 0 };
            matches!(steps(count, card), Some(1..=6))
        })
    };
    let mut both = keys(hidden[0]).flat_map(|a| keys(hidden[1]).map(move |b| [a, b]));
    let keys = both.find(|[a, b]| a != b)?;
    let [keys, hidden] = [keys, hidden].map(|cards| CardPhrase::join(cards, " and "));
    Some(NOT_KEYS.here(english!("to hide {}, start the row with {}", hidden, keys)))
}

/// Accounts of taking one key to name this card. `of_step` gives those of a step from 1 to 6.
fn of_key(
    case: &Case<'_>,
    count: SuitCount,
    card: Card,
    of_step: impl Fn(usize) -> Diagnoses,
) -> Diagnoses {
    let (key, suit) = (count.key, playing::SUIT_WORDS[playing::suit(count.key)]);
    match (steps(count, card), case.role) {
        (None, _) => {
            let detail = english!("the key {} needs a hidden card in {suit}, not {}", key, card);
            vec![Mistake::WRONG_SUIT.here(detail)]
        }
        (Some(7..), Role::Assistant) => {
            Count::from(SuitCount::between(count.direction, key, card)).pair_swapped()
        }
        (Some(step), Role::Assistant) => of_step(step),
        (Some(step), Role::Magician) if step == count.step => Diagnoses::new(),
        (Some(step), Role::Magician) => {
            let count = Count::from(count);
            let mut all = count.reversed_or_stopped(card);
            all.extend(count.off_by_one_at_end(card));
            match step {
                1..=6 => all.extend(of_step(step)),
                _ => all.push(count.miscounted()),
            }
            all
        }
    }
}

/// Accounts of taking the last three to say this step, from the lower key to this card.
fn of_last(
    method: &TwoOfEight,
    case: &Case<'_>,
    reading: &Reading,
    card: Card,
    step: usize,
) -> Diagnoses {
    let (card_order, key) = (&method.card_order, reading.lower.key);
    let (meaning, letters) = (card_order.meaning(reading.last), card_order.letters(step));
    let detail = match case.role {
        Role::Assistant => {
            english!("{}; the lower key {} to {} is step {step}, {letters}", meaning, key, card)
        }
        Role::Magician => english!("{} for the lower key {}, not {step}", meaning, key),
    };
    Vec::from_iter((step != reading.lower.step).then(|| Mistake::MISREAD_ORDER.here(detail)))
}

/// Accounts of taking the pointer and the keys to say this step, from the higher key to this card.
fn of_pointer(
    method: &TwoOfEight,
    case: &Case<'_>,
    reading: &Reading,
    card: Card,
    step: usize,
) -> Diagnoses {
    let (row, SuitCount { key, step: said, .. }) = (case.answer.shown(), reading.higher);
    let (place, added) = ((step + 2) % 3, if step > 3 { 3 } else { 0 });
    let detail = |meaning: CardPhrase| match case.role {
        Role::Assistant => {
            let says = place + 1;
            english!("{}; {} to {} is step {step} = {says} + {added}", meaning, key, card)
        }
        Role::Magician => english!("{}, so the step from {} is {said}, not {step}", meaning, key),
    };
    let mut all = Diagnoses::new();
    if place != reading.place {
        let is_from_top = pointer::read_from_top(&method.card_order, &row[2..]) == place;
        let slips = [(FROM_TOP, is_from_top), (WRONG_POINTER, true)];
        all.extend(pointer::accounts(slips, &detail(pointing(method, row))));
    }
    if (step > 3) != reading.is_higher_first {
        all.push(KEY_ORDER.here(detail(key_order(reading))));
    }
    all
}
