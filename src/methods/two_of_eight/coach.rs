//! The coach for hiding two cards of eight, with the drills that no shared unit has.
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
    interface::{Ask, Case, Coach, Diagnoses, Mistake, Role, Skill, Subject, Units, Wanted},
    lesson::{CardPhrase, Lesson},
    parts::{
        pointer::{FROM_TOP, POINTER, WRONG_POINTER},
        units::{circle::KeyCount, count::CountFromKey, sort::SortCards},
    },
    phrase::say,
};

/// The skills and mistakes that a practice history records for this method.
pub(super) const SUBJECT: Subject = Subject {
    name: "two-of-eight",
    title: caption!(subject_two_of_eight),
    skills: &[Skill::SUIT, KEYS, POINTER, Skill::SORT, Skill::ORDER, Skill::COUNT],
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
};

impl Coach for TwoOfEight {
    fn subject(&self) -> &'static Subject {
        &SUBJECT
    }

    /// The shared units, which supply drills. The lesson isn't made from them: `lesson.rs` writes
    /// it out.
    fn units<'a>(&'a self, case: &Case<'a>) -> Units<'a> {
        let reading = self.read(case.answer.shown());
        let round = tagged(self, case);
        // The drill on counting takes each of the two pairs in turn.
        let count = if case.round.is_multiple_of(2) { reading.higher } else { reading.lower };
        vec![
            Box::new(SortCards::of_three(case, &self.card_order, reading.last_three)),
            Box::new(say_lower_step(self, &round)),
            Box::new(CountFromKey { round, count: count.into() }),
        ]
    }

    /// A question on one of the skills that has no unit, or `None` for any other skill.
    fn own_drill(&self, skill: Skill, case: &Case<'_>) -> Option<Ask> {
        match skill {
            Skill::SUIT => Some(suit_drill(self, case)),
            KEYS => Some(keys_drill(self, case)),
            POINTER => Some(pointer_drill(self, case)),
            _ => None,
        }
    }

    /// Explains an assistant's wrong answer, which is the answer that `case` holds.
    fn diagnose_assistant(&self, case: &Case<'_>) -> Diagnoses {
        mistakes::diagnose(self, case, [case.hidden()[0], case.hidden()[1]])
    }

    /// Explains why a magician named the wrong two cards. `case` holds the right answer.
    fn diagnose_magician(&self, case: &Case<'_>, named: &[Card]) -> Diagnoses {
        mistakes::diagnose(self, case, [named[0], named[1]])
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
            Wanted::Number(3 * u64::from(reading.is_higher_first)),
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
            Wanted::Number(reading.pointer_place as u64 + 1),
            WRONG_POINTER,
            pointer_meaning(method, row),
        ),
    }
}
