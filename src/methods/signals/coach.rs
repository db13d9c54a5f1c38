//! The coach that follows from circles and a table.

use super::{
    cue_card::cue_card,
    mistakes::{self, OUTSIDER, WRONG_OUTSIDER, WRONG_PATTERN},
    roles::{Reading, Says, Signals},
    units::units,
};
use crate::{
    cards::{Card, Deck},
    catalogue::caption,
    interface::{Case, Coach, Diagnoses, Mistake, Skill, Subject, Units},
    lesson::Lesson,
};

pub(super) const SUBJECT: Subject = Subject {
    name: "signals",
    title: caption!(subject_signals),
    skills: &[
        Skill::CIRCLE,
        Skill::KEY,
        Skill::SORT,
        Skill::ORDER,
        Skill::LAY,
        Skill::COUNT,
        OUTSIDER,
    ],
    mistakes: &[
        Mistake::WRONG_CIRCLE,
        WRONG_OUTSIDER,
        WRONG_PATTERN,
        Mistake::NO_WRAP_IN_CIRCLE,
        Mistake::WRONG_WAY,
        Mistake::MISCOUNT,
        Mistake::KEY_PLACE,
        Mistake::WRONG_CARD,
        Mistake::WRONG_SORT,
        Mistake::MISREAD_ORDER,
    ],
    by_routine: true,
};

impl Coach for Signals {
    fn subject(&self) -> &'static Subject {
        &SUBJECT
    }

    fn skills(&self) -> Vec<Skill> {
        let used = &self.tables[0][..self.longest_step()];
        let has = |&skill: &Skill| match skill {
            OUTSIDER => !self.outsiders.is_empty(),
            Skill::SORT => used.iter().any(|pattern| pattern.ranked.len() > 1),
            Skill::ORDER | Skill::LAY => used.len() > 1 && self.pattern_skill() == skill,
            _ => !used.is_empty(),
        };
        SUBJECT.skills.iter().copied().filter(has).collect()
    }

    fn skills_of_every_round(&self) -> Vec<Skill> {
        // A round that hides an outsider has nothing in common with one that counts from a key.
        if !self.outsiders.is_empty() {
            return Vec::new();
        }
        let patterns = &self.tables[0][..self.longest_step()];
        let always_sorts = patterns.iter().all(|pattern| pattern.ranked.len() > 1);
        let mut skills = self.skills();
        skills.retain(|&skill| skill != Skill::SORT || always_sorts);
        skills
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

    fn cue_card(&self, _: &Deck) -> Lesson {
        cue_card(self)
    }

    fn step(&self, case: &Case<'_>) -> Option<usize> {
        match self.read(case.row(), case.round)?.says {
            Says::Step { step, .. } => Some(step),
            Says::Outsider(_) => None,
        }
    }

    fn invites(&self, case: &Case<'_>, mistake: Mistake, at_step: Option<usize>) -> bool {
        let Some(Reading { says: Says::Step { key, step }, .. }) =
            self.read(case.row(), case.round)
        else {
            return mistake == WRONG_OUTSIDER;
        };
        let wraps = || self.count_to_teach(key, step).wraps();
        match mistake {
            WRONG_OUTSIDER => false,
            Mistake::NO_WRAP_IN_CIRCLE => wraps(),
            Mistake::WRONG_CIRCLE => wraps() || self.suit(key) != self.suit(case.hidden()[0]),
            _ => at_step.is_none_or(|at_step| at_step == step),
        }
    }
}
