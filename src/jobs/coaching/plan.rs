//! What today's session holds.
//!
//! It has 20 questions: drills on the skills that were missed, then on those that are due, then on
//! the next one to learn, and then whole rounds. Once every skill is learnt and none has a miss to
//! mend, it is a test of whole rounds alone. A test uses every skill, so it revises them too.

use std::cmp::Reverse;

use super::{readiness::RUN, skills::SkillState, standing::Standing};
use crate::{advice::SettingsPhrase, interface::Skill, phrase::say};

const QUESTIONS: usize = 20;
/// The drills leave at least this many questions for whole rounds.
const FEWEST_ROUNDS: usize = 6;
/// No skill gets fewer questions than this. It is also how many a skill that is due gets.
const SHORTEST_DRILL: usize = 3;
/// A missed skill gets enough questions to mend it even after one more miss at the start.
const MENDING_DRILL: usize = 4;

/// Why a part is in the session.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// To drill a skill that was missed.
    Mend(Skill),
    /// To drill a skill that is due.
    Revise(Skill),
    /// To drill the next skill to learn.
    Learn(Skill),
    /// To put the skills together in whole rounds.
    Rounds,
    /// To pass a day toward being ready.
    Test,
}

/// Some questions in a row that have one purpose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    /// What they are for.
    pub purpose: Purpose,
    /// How many they are.
    pub count: usize,
}

impl Part {
    /// The skill that is drilled, or `None` for whole rounds.
    pub fn skill(&self) -> Option<Skill> {
        match self.purpose {
            Purpose::Mend(skill) | Purpose::Revise(skill) | Purpose::Learn(skill) => Some(skill),
            Purpose::Rounds | Purpose::Test => None,
        }
    }

    /// A heading for the part, such as "Learn: Counting".
    pub fn title(&self) -> SettingsPhrase {
        match self.purpose {
            Purpose::Mend(skill) => say!(coach_part_mend, skill = skill.title),
            Purpose::Revise(skill) => say!(coach_part_revise, skill = skill.title),
            Purpose::Learn(skill) => say!(coach_part_learn, skill = skill.title),
            Purpose::Rounds => say!(coach_part_rounds),
            Purpose::Test => say!(coach_part_test),
        }
    }
}

impl Standing {
    /// The parts of today's session, in order.
    pub fn plan(&self) -> Vec<Part> {
        if self.is_test_next() {
            return vec![Part { purpose: Purpose::Test, count: RUN }];
        }
        let mut parts = Vec::new();
        let mut questions_left = QUESTIONS;
        for Part { purpose, count } in self.wanted_drills() {
            let count = count.min(questions_left - FEWEST_ROUNDS);
            if count >= SHORTEST_DRILL {
                parts.push(Part { purpose, count });
                questions_left -= count;
            }
        }
        parts.push(Part { purpose: Purpose::Rounds, count: questions_left });
        parts
    }

    /// The drills that the learner would get if there were room for all, the most urgent first.
    fn wanted_drills(&self) -> Vec<Part> {
        let in_states = |states: &'static [SkillState]| {
            self.skills.iter().filter(move |standing| states.contains(&standing.state()))
        };
        let mut drills = Vec::new();

        let mut missed = Vec::from_iter(in_states(&[SkillState::Missed]));
        missed.sort_by_key(|standing| Reverse(standing.misses()));
        for standing in missed {
            drills.push(Part { purpose: Purpose::Mend(standing.skill), count: MENDING_DRILL });
        }
        for standing in in_states(&[SkillState::Due]) {
            drills.push(Part { purpose: Purpose::Revise(standing.skill), count: SHORTEST_DRILL });
        }
        if let Some(next) = in_states(&[SkillState::New, SkillState::Learning]).next() {
            let count = next.right_answers_needed().max(SHORTEST_DRILL);
            drills.push(Part { purpose: Purpose::Learn(next.skill), count });
        }
        drills
    }
}
