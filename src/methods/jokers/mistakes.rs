//! Which step went wrong, where there are jokers.

use super::{
    roles::{Jokers, OTHER_JOKER, Unused, is_joker, step_of},
    words::{choosing, fitting, four},
};
use crate::{
    cards::{Card, playing},
    catalogue::caption,
    interface::{Case, Diagnoses, Diagnosis, Mistake, Skill},
    lesson::CardPhrase,
    methods::suits::{mistakes as classic, roles::Reading},
    phrase::english,
    rules::rank_sum,
    text::ordinal,
};

pub(super) const CASE: Skill = Skill::new("case", caption!(skill_case));
pub(super) const SUM: Skill = Skill::new("sum", caption!(skill_sum));
pub(super) const FOUR: Skill = Skill::new("four", caption!(skill_four));

pub(super) const MISSED_PAIR: Mistake =
    Mistake::new("missed-pair", caption!(mistake_missed_pair), CASE);
pub(super) const JOKER_KEY: Mistake = Mistake::new("joker-key", caption!(mistake_joker_key), CASE);
pub(super) const OTHER: Mistake = Mistake::new("other-joker", caption!(mistake_other_joker), CASE);
pub(super) const JOKER_LOW: Mistake =
    Mistake::new("joker-low", caption!(mistake_joker_low), Skill::SORT);
pub(super) const WRONG_SUM: Mistake = Mistake::new("wrong-sum", caption!(mistake_wrong_sum), SUM);
pub(super) const WRONG_FOUR: Mistake =
    Mistake::new("wrong-four", caption!(mistake_wrong_four), FOUR);

pub(super) fn refusal(&Reading { others, step, .. }: &Reading, unused: Unused) -> CardPhrase {
    match unused {
        Unused::Suits => {
            english!(
                "the key is a joker, but {} are not of three suits",
                CardPhrase::join(others, " ")
            )
        }
        Unused::Step => format!("the key is a joker, and then step {step} names no card").into(),
        Unused::Rank(rank) => format!("the rank that fits is {rank}, and the king is 13").into(),
    }
}

/// The diagnosis of a guess in the wrong suit, when the key is a joker.
pub(super) fn missing_suit(hidden: Card) -> Diagnosis {
    let suit = playing::SUIT_WORDS[playing::suit(hidden)];
    Mistake::WRONG_SUIT
        .here(format!("the key is a joker, so the suit is the one not shown, {suit}"))
}

/// The diagnosis that fits if the row would name this card with the jokers sorted lowest.
fn joker_low(jokers: &Jokers, reading: &Reading, card: Card) -> Option<Diagnosis> {
    let (card_order, way) = (&jokers.suits.card_order, jokers.suits.rules.direction);
    let sorted = card_order.sorted(reading.others);
    let mut low = sorted;
    low.rotate_right(sorted.iter().filter(|&&card| is_joker(card)).count());
    let step = (1..=6).find(|&step| card_order.lay(low, step) == reading.others)?;
    (way.count(reading.key, step) == card).then(|| {
        JOKER_LOW.here(english!("jokers sort highest: {}", CardPhrase::join(sorted, " < ")))
    })
}

pub(super) fn of_assistant(jokers: &Jokers, case: &Case<'_>) -> Diagnoses {
    let (suits, row, hidden) = (&jokers.suits, case.answer.shown(), case.hidden()[0]);
    let (reading, mut all) = (suits.read(row, case.round), Diagnoses::new());
    let Reading { key, others, step, position, .. } = reading;
    if let Some(right) = suits.assist_all(case.hand, case.round).next() {
        if !is_joker(key) && !is_joker(hidden) {
            all.extend(joker_low(jokers, &reading, hidden));
        }
        if !is_joker(hidden) {
            all.extend(classic::of_assistant(suits, row, hidden, case.round));
        }
        if is_joker(key) || is_joker(hidden) {
            // Of the classic accounts, only a key that lies elsewhere still makes sense.
            all.retain(|account| account.mistake == Mistake::KEY_PLACE);
            let pair = [suits.read(&right, case.round).key, right[4]];
            let detail = english!(
                "{} share a suit, so a joker is neither the key nor hidden",
                CardPhrase::join(pair, " and ")
            );
            all.push(MISSED_PAIR.here(detail));
        }
        return all;
    }
    let has_both = case.hand.iter().filter(|&&card| is_joker(card)).count() == 2;
    if !is_joker(key) {
        let misplaced = row.iter().position(|&card| is_joker(card)).map(|at| {
            let (is, belongs) = (ordinal(at), ordinal(position));
            let detail = english!(
                "with no pair {} is the key; it lies {is}, but belongs {belongs}",
                row[at]
            );
            Mistake::KEY_PLACE.here(detail)
        });
        all.push(misplaced.unwrap_or_else(|| {
            JOKER_KEY.here(english!("no two cards share a suit, so show {} as the key", hidden))
        }));
    } else if has_both && !is_joker(hidden) {
        all.push(
            OTHER.here(english!("with both jokers and no pair, show {} and hide the other", key)),
        );
    } else if !has_both && playing::suit(hidden) != jokers.suit_to_hide(case.hand) {
        all.push(WRONG_SUM.here(english!(
            "{}, so don't hide {}",
            choosing(jokers, case.hand),
            hidden
        )));
    } else {
        let (needed, card_order) = (step_of(hidden), &suits.card_order);
        let detail = english!(
            "{}; {}, {}",
            card_order.meaning(others),
            four(hidden),
            card_order.letters(needed)
        );
        all.extend(card_order.sorted_to_say(others, needed));
        if has_both {
            all.push(OTHER.here(detail.clone()));
        } else if [rank_sum(&[hidden]) / 4, rank_sum(&[hidden]) / 4 + 1].contains(&step) {
            // The rank's quarter was rounded down, or a whole one was rounded up.
            all.push(WRONG_FOUR.here(detail.clone()));
        }
        all.push(Mistake::MISREAD_ORDER.here(detail));
    }
    all
}

pub(super) fn of_magician(jokers: &Jokers, case: &Case<'_>, guess: Card) -> Diagnoses {
    let (suits, row, hidden) = (&jokers.suits, case.answer.shown(), case.hidden()[0]);
    let (reading, card_order, mut all) =
        (suits.read(row, case.round), &suits.card_order, Diagnoses::new());
    let Reading { key, others, step, .. } = reading;
    if !is_joker(key) {
        if is_joker(guess) {
            let detail = english!("the key {} is no joker, so the hidden card has its suit", key);
            return vec![JOKER_KEY.here(detail)];
        }
        all.extend(joker_low(jokers, &reading, guess));
        all.extend(classic::of_magician(suits, row, guess, case.round));
        return all;
    }
    let taken = step_of(guess);
    let misread =
        Mistake::MISREAD_ORDER.here(english!("{}, not {taken}", card_order.meaning(others)));
    let names_guess =
        |step| jokers.name(&Reading { step, ..reading }).is_ok_and(|card| card == guess);
    if names_guess(taken) {
        all.extend(card_order.sorted_to_say(others, taken));
    }
    if step == OTHER_JOKER {
        let detail =
            english!("{}, and after {} that is {}", card_order.meaning(others), key, hidden);
        all.push(OTHER.here(detail));
        all.extend(names_guess(taken).then_some(misread));
    } else if is_joker(guess) {
        all.push(misread);
    } else if playing::suit(guess) != playing::suit(hidden) {
        all.push(missing_suit(hidden));
    } else {
        let wrong_sum = WRONG_SUM.here(fitting(jokers, others, hidden));
        // Counting on from four times the step lands in the next four.
        let is_next = taken == step + 1 || guess.0.abs_diff(hidden.0) == 1;
        all.extend((taken != step && is_next).then(|| WRONG_FOUR.here(four(hidden))));
        all.extend((taken != step).then_some(misread));
        all.extend((!names_guess(taken)).then_some(wrong_sum));
    }
    all
}
