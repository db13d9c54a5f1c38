//! The coach that follows from circles and a table.

use super::{
    circles::Signals,
    cue_card::cue_card,
    mistakes::{self, OUTSIDER, WRONG_OUTSIDER, WRONG_PATTERN},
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
        let patterns = &self.tables[0][..self.longest_step()];
        let is_needed = |&skill: &Skill| match skill {
            OUTSIDER => !self.outsiders.is_empty(),
            Skill::SORT => patterns.iter().any(|pattern| pattern.ranked.len() > 1),
            Skill::ORDER | Skill::LAY => patterns.len() > 1 && self.pattern_skill() == skill,
            // The other skills are those of counting from a key.
            _ => !patterns.is_empty(),
        };
        SUBJECT.skills.iter().copied().filter(is_needed).collect()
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
        self.key_and_step(case).map(|(_, step)| step)
    }

    fn invites(&self, case: &Case<'_>, mistake: Mistake, missed_step: Option<usize>) -> bool {
        let Some((key, step)) = self.key_and_step(case) else {
            return mistake == WRONG_OUTSIDER;
        };
        let wraps = || self.count_to_teach(key, step).wraps();
        match mistake {
            WRONG_OUTSIDER => false,
            Mistake::NO_WRAP_IN_CIRCLE => wraps(),
            Mistake::WRONG_CIRCLE => wraps() || self.suit(key) != self.suit(case.hidden()[0]),
            _ => missed_step.is_none_or(|missed| missed == step),
        }
    }
}
