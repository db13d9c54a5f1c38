//! The coach for hiding two cards of eight, with the units that no other method has.
//!
//! The row is two keys, a **pointer** and three more cards. [`super`] explains what each says.

use super::{
    lesson,
    mistakes::{self, KEY_ORDER, KEYS, NOT_KEYS, SWAPPED_STEPS},
    roles::{TwoKeyReading, TwoOfEight},
    words::{key_order, pointer_meaning, say_lower_step, tagged},
};
use crate::{
    cards::{Card, Deck, playing},
    catalogue::caption,
    interface::{
        Ask, Case, Coach, Diagnoses, Mistake, Pace, Role, Roles, Skill, Subject, Units, Wanted,
    },
    lesson::{CardPhrase, Lesson},
    parts::{
        pointer::{FROM_TOP, POINTER, WRONG_POINTER},
        units::{circle::KeyCount, count::CountFromKey, own::OwnUnit, sort::SortCards},
    },
    phrase::say,
    rules::Rules,
};

/// The skills and mistakes that a practice history records for this method.
pub(super) const SUBJECT: Subject = Subject {
    name: "two-of-eight",
    title: caption!(subject_two_of_eight),
    skills: &[Skill::SUIT, KEYS, POINTER, Skill::SORT, Skill::ORDER, Skill::COUNT],
    syllabus: &[Skill::SUIT, Skill::COUNT, Skill::SORT, Skill::ORDER, POINTER, KEYS],
    mistakes: &[
        Mistake::WRONG_SORT,
        SWAPPED_STEPS,
        NOT_KEYS,
        KEY_ORDER,
        FROM_TOP,
        WRONG_POINTER,
        Mistake::WRONG_SUIT,
        Mistake::NO_WRAP,
        Mistake::WRONG_WAY,
        Mistake::MISREAD_ORDER,
        Mistake::MISCOUNT,
    ],
    by_routine: false,
    pace: Pace { magician: 25, assistant: 50 },
};

impl Coach for TwoOfEight {
    fn subject(&self) -> &'static Subject {
        &SUBJECT
    }

    /// A round counts from two keys, and says two steps in two ways. So its lesson is not one unit
    /// after another, and `lesson.rs` writes it out.
    fn units<'a>(&'a self, case: &Case<'a>) -> Units<'a> {
        let reading = self.read(case.answer.shown());
        let round = tagged(self, case);
        // The drill on counting takes each of the two pairs in turn.
        let count = if case.round.is_multiple_of(2) { reading.higher } else { reading.lower };
        let pairs = OwnUnit {
            method: self,
            case: *case,
            skill: Skill::SUIT,
            subcase: 0,
            invitation: caption!(idea_try_two_pairs),
            scenes: |method, case| vec![lesson::pairs_scene(method, case)],
            drill: suit_drill,
        };
        let pointer = OwnUnit {
            skill: POINTER,
            subcase: reading.pointer_place,
            invitation: caption!(idea_try_step_pointer),
            scenes: |method, case| vec![lesson::higher_step_scene(method, case)],
            drill: pointer_drill,
            ..pairs
        };
        let keys = OwnUnit {
            skill: KEYS,
            subcase: usize::from(reading.is_higher_first),
            invitation: caption!(idea_try_key_order),
            drill: keys_drill,
            ..pointer
        };
        vec![
            Box::new(pairs),
            Box::new(SortCards::of_three(case, &self.card_order, reading.last_three)),
            Box::new(say_lower_step(self, &round)),
            Box::new(CountFromKey { round, count: count.into() }),
            Box::new(pointer),
            Box::new(keys),
        ]
    }

    /// Explains an assistant's wrong answer, which is the answer that `case` holds.
    fn diagnose_assistant(&self, case: &Case<'_>) -> Diagnoses {
        mistakes::diagnose(self, case, [case.hidden()[0], case.hidden()[1]])
    }

    /// Explains why a magician named the wrong two cards. `case` holds the right answer.
    fn diagnose_magician(&self, case: &Case<'_>, named: &[Card]) -> Diagnoses {
        mistakes::diagnose(self, case, [named[0], named[1]])
    }

    fn misremembered(&self, rules: &Rules) -> Option<Box<dyn Roles>> {
        Some(Box::new(Self::new(rules)))
    }

    /// A summary of both roles, short enough to perform from.
    fn cue_card(&self, _deck: &Deck) -> Lesson {
        lesson::cue_card(self)
    }

    /// Whether this round gives a learner the chance to make `mistake` again, so that practice can
    /// deal such rounds. A round has two steps, so no one step is dealt again.
    fn invites(&self, case: &Case<'_>, mistake: Mistake, _missed_step: Option<usize>) -> bool {
        let row = case.answer.shown();
        let TwoKeyReading { lower, higher, is_higher_first, .. } = self.read(row);
        match mistake {
            KEY_ORDER => is_higher_first,
            SWAPPED_STEPS => is_higher_first && lower.step != higher.step,
            Mistake::NO_WRAP => {
                [lower, higher].into_iter().any(|count| KeyCount::from(count).wraps())
            }
            Mistake::WRONG_WAY | Mistake::MISCOUNT => lower.step.max(higher.step) >= 5,
            Mistake::WRONG_SORT => self.card_order.is_easy_to_missort(row),
            _ => true,
        }
    }
}

/// Asks the assistant to pick two separate pairs, and the magician for the suit of the card that
/// the last three name.
fn suit_drill(method: &TwoOfEight, case: &Case<'_>) -> Ask {
    let row = case.answer.shown();
    match case.role {
        Role::Assistant => {
            // An answer starts with its two keys and ends with its two hidden cards.
            let both_pairs = |answer: &[Card; 8]| [&answer[..2], &answer[6..]].concat();
            Ask::new(
                case.hand,
                say!(eight_ask_pairs),
                Wanted::Set(method.assist_all(case.hand).iter().map(both_pairs).collect()),
                Mistake::WRONG_SUIT,
                say!(eight_must_be_pairs),
            )
        }
        Role::Magician => {
            let key = method.read(row).lower.key;
            Ask::new(
                row,
                say!(eight_ask_suit),
                Wanted::Suit(playing::suit(key)),
                Mistake::WRONG_SUIT,
                say!(eight_go_with_lower, key),
            )
        }
    }
}

/// Asks the assistant to put the two keys in order, and the magician whether their order adds 0 or
/// 3.
fn keys_drill(method: &TwoOfEight, case: &Case<'_>) -> Ask {
    let row = case.answer.shown();
    let reading = method.read(row);
    let TwoKeyReading { lower, higher, .. } = reading;
    match case.role {
        Role::Assistant => {
            let keys = case.as_dealt(&row[..2]);
            let step_of = |key: Card| if key == lower.key { lower.step } else { higher.step };
            let higher_step = say!(eight_higher_step_is, step = higher.step);
            Ask::new(
                &keys,
                say!(eight_ask_key_order, first = step_of(keys[0]), second = step_of(keys[1])),
                Wanted::Cards(row[..2].to_vec()),
                KEY_ORDER,
                CardPhrase::statements([higher_step, key_order(&reading)]),
            )
        }
        Role::Magician => Ask::new(
            row,
            say!(eight_ask_added),
            Wanted::number_among(3 * usize::from(reading.is_higher_first), [0, 3]),
            KEY_ORDER,
            key_order(&reading),
        ),
    }
}

/// Asks the assistant which of the last four cards is the pointer, and the magician whether the
/// pointer says 1, 2 or 3.
fn pointer_drill(method: &TwoOfEight, case: &Case<'_>) -> Ask {
    let row = case.answer.shown();
    let reading = method.read(row);
    match case.role {
        Role::Assistant => Ask::new(
            &case.as_dealt(&row[2..]),
            say!(eight_ask_pointer, step = reading.higher.step),
            Wanted::Cards(vec![row[2]]),
            WRONG_POINTER,
            pointer_meaning(method, row),
        ),
        Role::Magician => Ask::new(
            row,
            say!(eight_ask_number),
            Wanted::number_among(reading.pointer_place + 1, 1..=3),
            WRONG_POINTER,
            pointer_meaning(method, row),
        ),
    }
}
