//! The signals method's coach. What it teaches follows from the routine's circles and patterns.

use super::{
    circles::Signals,
    cue_card::cue_card,
    mistakes::{self, OUTSIDER, WRONG_OUTSIDER, WRONG_PATTERN},
    pattern::tables_by_rules,
    units::units,
};
use crate::{
    cards::{Card, Deck},
    catalogue::caption,
    interface::{Case, Coach, Diagnoses, Mistake, Pace, Roles, Skill, Subject, Units},
    lesson::Lesson,
    rules::Rules,
};

/// The skills and mistakes that a practice history records for this method.
pub(super) const SUBJECT: Subject = Subject {
    name: "signals",
    title: caption!(subject_signals),
    skills: &[
        Skill::CIRCLE,
        Skill::KEY,
        Skill::SORT,
        Skill::ORDER,
        Skill::PATTERN,
        Skill::COUNT,
        OUTSIDER,
    ],
    syllabus: &[
        Skill::CIRCLE,
        Skill::COUNT,
        Skill::SORT,
        Skill::ORDER,
        Skill::PATTERN,
        Skill::KEY,
        OUTSIDER,
    ],
    mistakes: &[
        Mistake::WRONG_CIRCLE,
        WRONG_OUTSIDER,
        WRONG_PATTERN,
        Mistake::NO_WRAP_IN_CIRCLE,
        Mistake::WRONG_WAY,
        Mistake::MISCOUNT,
        Mistake::KEY_POSITION,
        Mistake::WRONG_CARD,
        Mistake::WRONG_SORT,
        Mistake::MISREAD_ORDER,
    ],
    by_routine: true,
    pace: Pace { magician: 10, assistant: 20 },
};

impl Coach for Signals {
    fn subject(&self) -> &'static Subject {
        &SUBJECT
    }

    /// The skills that this routine needs. One without outsiders has no drill on them, for
    /// instance, and one that never compares two cards has none on sorting.
    fn skills(&self) -> Vec<Skill> {
        let patterns = &self.tables[0][..self.longest_step()];
        let is_needed = |&skill: &Skill| match skill {
            OUTSIDER => !self.outsiders.is_empty(),
            Skill::SORT => patterns.iter().any(|pattern| pattern.ranked.len() > 1),
            Skill::ORDER | Skill::PATTERN => patterns.len() > 1 && self.pattern_skill() == skill,
            // The other skills are those of counting from a key.
            _ => !patterns.is_empty(),
        };
        SUBJECT.skills.iter().copied().filter(is_needed).collect()
    }

    /// Those of the routine's skills that come up whatever the hand.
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

    /// Patterns that the routine's file lists are kept, since no rule affects them.
    fn misremembered(&self, rules: &Rules) -> Option<Box<dyn Roles>> {
        let is_table_by_rules = self.rule_keys.contains(&"table");
        let tables = if is_table_by_rules { tables_by_rules(rules) } else { self.tables.clone() };
        Some(Box::new(Self::new(
            self.deck.clone(),
            rules.clone(),
            self.rule_keys.clone(),
            self.circles.clone(),
            self.outsiders.clone(),
            tables,
        )))
    }

    /// A summary of both roles, short enough to perform from.
    fn cue_card(&self, _deck: &Deck) -> Lesson {
        cue_card(self)
    }

    /// The step from the key to the hidden card, or `None` if the hidden card is an outsider.
    fn step(&self, case: &Case<'_>) -> Option<usize> {
        self.key_and_step(case).map(|(_, step)| step)
    }

    /// Whether this round gives a learner the chance to make `mistake` again, so that practice can
    /// deal such rounds. `missed_step` is the step of the round in which the mistake was made.
    fn invites(&self, case: &Case<'_>, mistake: Mistake, missed_step: Option<usize>) -> bool {
        let Some((key, step)) = self.key_and_step(case) else {
            return mistake == WRONG_OUTSIDER;
        };
        let wraps = || self.count_to_teach(key, step).wraps();
        match mistake {
            WRONG_OUTSIDER => false,
            Mistake::NO_WRAP_IN_CIRCLE => wraps(),
            // A circle may part from the classic suit where it wraps, or where it changes suit.
            Mistake::WRONG_CIRCLE => wraps() || self.suit(key) != self.suit(case.hidden()[0]),
            _ => missed_step.is_none_or(|missed| missed == step),
        }
    }
}
