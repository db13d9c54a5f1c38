//! The coach for a pack with jokers.

use super::{
    cue_card::cue_card,
    mistakes::{
        self, FOUR, HAND_KIND, JOKER_KEY, JOKER_LOW, MISSED_OTHER_JOKER, MISSED_PAIR, SUM,
        WRONG_FOUR, WRONG_SUM,
    },
    roles::{Jokers, OTHER_JOKER, is_joker},
    units::units,
};
use crate::{
    cards::{Card, Deck},
    catalogue::caption,
    interface::{Case, Coach, Diagnoses, Mistake, Pace, Role, Roles, Skill, Subject, Units},
    lesson::Lesson,
    methods::suits::roles::SuitReading,
    rules::Rules,
};

/// The skills and mistakes that a practice history records for this method.
pub(super) const SUBJECT: Subject = Subject {
    name: "jokers",
    title: caption!(subject_jokers),
    skills: &[
        HAND_KIND,
        Skill::SUIT,
        Skill::KEY,
        Skill::SORT,
        Skill::ORDER,
        Skill::COUNT,
        SUM,
        FOUR,
    ],
    syllabus: &[
        Skill::SUIT,
        Skill::COUNT,
        Skill::SORT,
        Skill::ORDER,
        Skill::KEY,
        HAND_KIND,
        SUM,
        FOUR,
    ],
    mistakes: &[
        MISSED_PAIR,
        JOKER_KEY,
        MISSED_OTHER_JOKER,
        JOKER_LOW,
        WRONG_SUM,
        WRONG_FOUR,
        Mistake::NO_WRAP,
        Mistake::WRONG_WAY,
        Mistake::WRONG_SORT,
        Mistake::KEY_POSITION,
        Mistake::WRONG_CARD,
        Mistake::WRONG_SUIT,
        Mistake::MISREAD_ORDER,
        Mistake::MISCOUNT,
    ],
    by_routine: false,
    pace: Pace { magician: 12, assistant: 25 },
};

impl Coach for Jokers {
    fn subject(&self) -> &'static Subject {
        &SUBJECT
    }

    /// The skills that every hand needs. The others depend on whether the hand has a pair.
    fn skills_of_every_round(&self) -> Vec<Skill> {
        vec![Skill::KEY, Skill::SORT, Skill::ORDER]
    }

    /// The ideas that a rightly played round uses, in the order in which this partner needs them.
    fn units<'a>(&'a self, case: &Case<'a>) -> Units<'a> {
        units(self, case)
    }

    /// Explains an assistant's wrong answer, which is the answer that `case` holds.
    fn diagnose_assistant(&self, case: &Case<'_>) -> Diagnoses {
        mistakes::of_assistant(self, case)
    }

    /// Explains why a magician named the wrong card. `case` holds the right answer.
    fn diagnose_magician(&self, case: &Case<'_>, named: &[Card]) -> Diagnoses {
        mistakes::of_magician(self, case, named[0])
    }

    fn misremembered(&self, rules: &Rules) -> Option<Box<dyn Roles>> {
        Some(Box::new(Self::new(self.deck_size, rules)))
    }

    /// A summary of both roles, short enough to perform from.
    fn cue_card(&self, deck: &Deck) -> Lesson {
        cue_card(self, deck)
    }

    /// The step that the three cards beside the key say, whether or not the key is a joker.
    fn step(&self, case: &Case<'_>) -> Option<usize> {
        self.suits.step(case)
    }

    /// Whether this round gives a learner the chance to make `mistake` again, so that practice can
    /// deal such rounds. `missed_step` is the step of the round in which the mistake was made.
    fn invites(&self, case: &Case<'_>, mistake: Mistake, missed_step: Option<usize>) -> bool {
        let SuitReading { key, others, step, .. } =
            self.suits.read(case.answer.shown(), case.round);
        let has_joker_beside_key = others.into_iter().any(is_joker);
        match mistake {
            // A joker beside the key means that the hand has both a joker and a pair.
            MISSED_PAIR | JOKER_LOW => has_joker_beside_key,
            // A magician who takes that joker for the key names the other joker at this step.
            JOKER_KEY if case.role == Role::Magician => has_joker_beside_key && step == OTHER_JOKER,
            JOKER_KEY => is_joker(key),
            MISSED_OTHER_JOKER => is_joker(case.hidden()[0]),
            WRONG_SUM | WRONG_FOUR => is_joker(key) && !is_joker(case.hidden()[0]),
            _ => !is_joker(key) && self.suits.invites(case, mistake, missed_step),
        }
    }
}
