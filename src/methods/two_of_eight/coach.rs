//! Drills for each step of naming two cards.

use super::{
    lesson::{self, key_order, pointing, say_lower_step, tagged},
    mistakes::{self, KEY_ORDER, KEYS, NOT_KEYS, SWAPPED_STEPS},
    roles::{Reading, TwoOfEight},
};
use crate::{
    cards::{Card, Deck, playing},
    catalogue::caption,
    interface::{Ask, Case, Coach, Diagnoses, Mistake, Role, Skill, Subject, Units, Wanted},
    lesson::Lesson,
    parts::{
        pointer::{FROM_TOP, POINTER, WRONG_POINTER},
        units::{circle::Count, count::CountFromKey, sort::SortCards},
    },
    phrase::english,
};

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

    fn units<'a>(&'a self, case: &Case<'a>) -> Units<'a> {
        let reading = self.read(case.answer.shown());
        let round = tagged(self, case);
        // The drill on counting takes each of the two pairs in turn.
        let count = if case.round.is_multiple_of(2) { reading.higher } else { reading.lower };
        vec![
            Box::new(SortCards::of_three(case, &self.card_order, reading.last)),
            Box::new(say_lower_step(self, &round)),
            Box::new(CountFromKey { round, count: count.into() }),
        ]
    }

    fn own_drill(&self, skill: Skill, case: &Case<'_>) -> Option<Ask> {
        use Role::{Assistant, Magician};
        let row = case.answer.shown();
        let reading = self.read(row);
        let Reading { lower, higher, place, is_higher_first, .. } = reading;
        let (low, high) = (lower.step, higher.step);
        Some(match (skill, case.role) {
            (Skill::SUIT, Assistant) => {
                let four = |laid: &[Card; 8]| [&laid[..2], &laid[6..]].concat();
                Ask::new(
                    case.hand,
                    "Name four cards that could be the two keys and the two hidden ones.",
                    Wanted::Set(self.assist_all(case.hand).iter().map(four).collect()),
                    Mistake::WRONG_SUIT,
                    "the four must make two pairs, each of one suit",
                )
            }
            (Skill::SUIT, Magician) => Ask::new(
                row,
                "The last three say the step to one hidden card. What is its suit?",
                Wanted::Suit(playing::suit(lower.key)),
                Mistake::WRONG_SUIT,
                english!("they go with the lower key, {}", lower.key),
            ),
            (KEYS, Assistant) => {
                let keys = case.as_dealt(&row[..2]);
                let [a, b] =
                    if keys.first() == Some(&lower.key) { [low, high] } else { [high, low] };
                Ask::new(
                    &keys,
                    format!("These are the keys, with steps {a} and {b}. Lay them in order."),
                    Wanted::Cards(row[..2].to_vec()),
                    KEY_ORDER,
                    english!("for step {high}, {}", key_order(&reading)),
                )
            }
            (KEYS, Magician) => Ask::new(
                row,
                "What does the keys' order add to the pointer: 0 or 3?",
                Wanted::Number(3 * u64::from(is_higher_first)),
                KEY_ORDER,
                key_order(&reading),
            ),
            (POINTER, Assistant) => Ask::new(
                &case.as_dealt(&row[2..]),
                format!("The higher key's step is {high}. Which of these four is the pointer?"),
                Wanted::Cards(row[2..3].to_vec()),
                WRONG_POINTER,
                pointing(self, row),
            ),
            (POINTER, Magician) => Ask::new(
                row,
                "What does the pointer say: 1, 2 or 3?",
                Wanted::Number(place as u64 + 1),
                WRONG_POINTER,
                pointing(self, row),
            ),
            _ => return None,
        })
    }

    fn diagnose_assistant(&self, case: &Case<'_>) -> Diagnoses {
        mistakes::of(self, case, [case.hidden()[0], case.hidden()[1]])
    }

    fn diagnose_magician(&self, case: &Case<'_>, named: &[Card]) -> Diagnoses {
        mistakes::of(self, case, [named[0], named[1]])
    }

    fn cue_card(&self, _: &Deck) -> Lesson {
        lesson::cue_card(self)
    }

    fn invites(&self, case: &Case<'_>, mistake: Mistake, _: Option<usize>) -> bool {
        let (card_order, row) = (&self.card_order, case.answer.shown());
        let Reading { lower, higher, is_higher_first, .. } = self.read(row);
        match mistake {
            KEY_ORDER => is_higher_first,
            SWAPPED_STEPS => is_higher_first && lower.step != higher.step,
            Mistake::NO_WRAP => [lower, higher].into_iter().any(|count| Count::from(count).wraps()),
            Mistake::WRONG_WAY | Mistake::MISCOUNT => lower.step.max(higher.step) >= 5,
            Mistake::WRONG_SORT => card_order.is_easy_to_missort(row),
            _ => true,
        }
    }
}
