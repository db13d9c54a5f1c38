//! How far a learner has got in one role of one routine.

use super::{clock::Now, readiness::Readiness, skills::SkillStanding};
use crate::{
    error::Result,
    interface::Role,
    jobs::{
        history::History,
        progress::{skills_of_every_round, tests_skill},
        setup::{Setup, coach_of},
    },
    routine::Routine,
};

/// What the coach makes of a history.
#[derive(Clone, Debug)]
pub struct Standing {
    /// The learner's role.
    pub role: Role,
    /// Each of the routine's skills, in the order in which they are best learnt.
    pub skills: Vec<SkillStanding>,
    /// How near the learner is to being ready.
    pub readiness: Readiness,
}

impl Standing {
    /// Reads a history, whose answers must be in order of time. Fails if the routine has no coach.
    pub fn new(routine: &Routine, role: Role, history: &History, now: Now) -> Result<Self> {
        let setup = Setup::new(routine, role)?;
        let usual_skills = skills_of_every_round(setup.subject, setup.routine.as_deref());
        let mut answers = setup.since_rules_changed(&history.records);
        let readiness = Readiness::new(&setup, &answers, now);
        // Help ends a run of rounds, but says nothing about a skill.
        answers.retain(|answer| !answer.helped);

        let mut skills = Vec::new();
        for skill in coach_of(routine)?.syllabus() {
            let on_skill =
                answers.iter().filter(|answer| tests_skill(answer, skill, &usual_skills));
            skills.push(SkillStanding::new(skill, on_skill.copied(), now));
        }
        Ok(Self { role, skills, readiness })
    }

    /// Whether the next session is a test, because every skill is learnt and has no miss to mend.
    pub(super) fn is_test_next(&self) -> bool {
        self.skills.iter().all(SkillStanding::is_sound)
    }
}

/// The role to practise, for a learner who names none. A newcomer starts as the magician, and
/// stays in the role last practised until ready in it. Then the other role has its turn.
pub fn role_for_today(routine: &Routine, history: &History, now: Now) -> Result<Role> {
    let readiness = |role| -> Result<Readiness> {
        Ok(Readiness::in_history(&Setup::new(routine, role)?, history, now))
    };
    let assistant = readiness(Role::Assistant)?;
    let magician = readiness(Role::Magician)?;
    let (latest_role, latest) = if assistant.latest_time() > magician.latest_time() {
        (Role::Assistant, assistant)
    } else {
        (Role::Magician, magician)
    };
    Ok(if latest.is_ready() { latest_role.partner() } else { latest_role })
}
