//! Drills for each step of the suit method.

use super::{
    calls::{Reading, Suits, same_suit_pairs},
    lesson, slips,
};
use crate::{
    cards::{Card, Deck, playing},
    lesson::Lesson,
    phrase::say,
    seam::{Ask, Case, Coach, Diagnoses, Mistake, Role, Skill, Subject, Wanted},
};

pub(super) const SUBJECT: Subject = Subject {
    name: "suits",
    title: "the suit method",
    skills: &[Skill::SUIT, Skill::KEY, Skill::SORT, Skill::ORDER, Skill::COUNT],
    mistakes: &[
        Mistake::NO_WRAP,
        Mistake::WRONG_WAY,
        Mistake::WRONG_SORT,
        Mistake::KEY_PLACE,
        Mistake::WRONG_CARD,
        Mistake::WRONG_SUIT,
        Mistake::MISREAD_ORDER,
        Mistake::MISCOUNT,
    ],
    by_routine: false,
};

impl Coach for Suits {
    fn subject(&self) -> &'static Subject {
        &SUBJECT
    }

    fn ask(&self, skill: Skill, case: &Case<'_>) -> Option<Ask> {
        use Role::{Assistant, Magician};
        let (row, reading) = (case.answer.shown(), self.read(case.answer.shown(), case.round));
        let (Reading { key, hidden, others, step, .. }, count) = (reading, self.count(&reading));
        let position = self.rules.key_position.reason(case.round, row);
        Some(match (skill, case.role) {
            (Skill::SUIT, Assistant) => {
                let pair = |laid: [Card; 5]| vec![self.read(&laid, case.round).key, laid[4]];
                Ask::new(
                    case.hand,
                    "Name two cards that could be the key and the hidden one.",
                    Wanted::Set(self.assist_all(case.hand, case.round).map(pair).collect()),
                    Mistake::WRONG_SUIT,
                    "the two must share a suit",
                )
            }
            (Skill::SUIT, Magician) => Ask::new(
                row,
                "What is the hidden card's suit?",
                Wanted::Suit(playing::suit(hidden)),
                Mistake::WRONG_SUIT,
                say!("the key is {}", key),
            ),
            (Skill::KEY, Assistant) => Ask::new(
                &case.as_dealt(row),
                say!("You will show these, with {} as the key. At which position, 1 to 4?", key),
                Wanted::Number(reading.position as u64 + 1),
                Mistake::KEY_PLACE,
                position,
            ),
            (Skill::KEY, Magician) => {
                let prompt = "Which card is the key?";
                Ask::new(row, prompt, Wanted::Cards(vec![key]), Mistake::KEY_PLACE, position)
            }
            (Skill::SORT, _) => self.three.ask_sort(case, others),
            (Skill::ORDER, _) => self.three.ask_order(case, others),
            (Skill::COUNT, Assistant) => Ask::new(
                &case.as_dealt(&[key, hidden]),
                "Which of this pair do you hide?",
                Wanted::Cards(vec![hidden]),
                Mistake::WRONG_WAY,
                count.words(),
            ),
            (Skill::COUNT, Magician) => Ask::new(
                &[key],
                format!("This is the key, and the step is {step}. Which card is hidden?"),
                Wanted::Hidden,
                Mistake::MISCOUNT,
                count.words(),
            ),
            _ => return None,
        })
    }

    fn assistant_slips(&self, case: &Case<'_>) -> Diagnoses {
        slips::of_assistant(self, case.answer.shown(), case.hidden()[0], case.round)
    }

    fn magician_slips(&self, case: &Case<'_>, named: &[Card]) -> Diagnoses {
        slips::of_magician(self, case.answer.shown(), named[0], case.round)
    }

    fn cue_card(&self, deck: &Deck) -> Lesson {
        lesson::as_playing_cards(deck, lesson::cue_card(self))
    }

    fn step(&self, case: &Case<'_>) -> Option<usize> {
        Some(self.read(case.answer.shown(), case.round).step)
    }

    fn invites(&self, case: &Case<'_>, mistake: Mistake, at_step: Option<usize>) -> bool {
        let reading = self.read(case.answer.shown(), case.round);
        let Reading { hidden, others, step, .. } = reading;
        // An assistant with a second pair could step round the difficulty.
        let is_forced = case.role == Role::Magician || same_suit_pairs(case.hand).count_ones() == 1;
        is_forced
            && match mistake {
                Mistake::NO_WRAP => self.count(&reading).wraps(),
                Mistake::WRONG_WAY | Mistake::MISCOUNT => step >= 5,
                Mistake::MISREAD_ORDER => at_step.is_none_or(|at_step| at_step == step),
                Mistake::WRONG_SORT => {
                    self.three.other_way().sorted(others) != self.three.sorted(others)
                }
                // With no other card of the key's suit, a wrong key always shows.
                _ => others.iter().all(|&card| playing::suit(card) != playing::suit(hidden)),
            }
    }
}
