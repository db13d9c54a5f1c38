//! The coach for a pack with jokers.

use super::{
    cue_card::cue_card,
    mistakes::{
        self, CASE, FOUR, JOKER_KEY, JOKER_LOW, MISSED_PAIR, OTHER, SUM, WRONG_FOUR, WRONG_SUM,
    },
    roles::{Jokers, is_joker},
    units::units,
};
use crate::{
    cards::{Card, Deck},
    catalogue::caption,
    interface::{Case, Coach, Diagnoses, Mistake, Skill, Subject, Units},
    lesson::Lesson,
    methods::suits::roles::Reading,
};

pub(super) const SUBJECT: Subject = Subject {
    name: "jokers",
    title: caption!(subject_jokers),
    skills: &[CASE, Skill::SUIT, Skill::KEY, Skill::SORT, Skill::ORDER, Skill::COUNT, SUM, FOUR],
    mistakes: &[
        MISSED_PAIR,
        JOKER_KEY,
        OTHER,
        JOKER_LOW,
        WRONG_SUM,
        WRONG_FOUR,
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

impl Coach for Jokers {
    fn subject(&self) -> &'static Subject {
        &SUBJECT
    }

    fn skills_of_every_round(&self) -> Vec<Skill> {
        vec![Skill::KEY, Skill::SORT, Skill::ORDER]
    }

    fn units<'a>(&'a self, case: &Case<'a>) -> Units<'a> {
        units(self, case)
    }

    fn diagnose_assistant(&self, case: &Case<'_>) -> Diagnoses {
        mistakes::of_assistant(self, case)
    }

    fn diagnose_magician(&self, case: &Case<'_>, named: &[Card]) -> Diagnoses {
        mistakes::of_magician(self, case, named[0])
    }

    fn cue_card(&self, deck: &Deck) -> Lesson {
        cue_card(self, deck)
    }

    fn step(&self, case: &Case<'_>) -> Option<usize> {
        self.suits.step(case)
    }

    fn invites(&self, case: &Case<'_>, mistake: Mistake, step: Option<usize>) -> bool {
        let Reading { key, others, .. } = self.suits.read(case.answer.shown(), case.round);
        match mistake {
            MISSED_PAIR | JOKER_LOW => others.into_iter().any(is_joker),
            JOKER_KEY => is_joker(key),
            OTHER => is_joker(case.hidden()[0]),
            WRONG_SUM | WRONG_FOUR => is_joker(key) && !is_joker(case.hidden()[0]),
            _ => !is_joker(key) && self.suits.invites(case, mistake, step),
        }
    }
}
