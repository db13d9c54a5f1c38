//! What the coach says before today's session, and after it.

use cheney::unstable::{
    Role,
    coaching::{self, Now, SkillState, Standing},
    practice::{History, Skill},
};
use serde::Serialize;
use tsify::Tsify;

use crate::{fault::Result, numbers::FIRST_ROUND, setting::Setting};

/// A learner's standing in one role, and the session that it leads to.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Today {
    parts: Vec<PlannedPart>,
    /// The routine's skills, in the order in which they are learnt.
    skills: Vec<SkillProgress>,
    is_ready: bool,
    /// Says that the learner is ready, or else what that takes.
    verdict: String,
}

/// Some questions of the session that have one purpose.
#[derive(Serialize, Tsify)]
struct PlannedPart {
    title: String,
    count: usize,
}

/// Where one skill stands.
#[derive(Serialize, Tsify)]
struct SkillProgress {
    skill: Skill,
    state: SkillState,
    /// Whether each of the latest ten answers was right, oldest first.
    latest: Vec<bool>,
}

/// What the coach makes of a history's text. It fails if the routine has no coach.
pub fn today(setting: Setting, role: Role, history: String, now: Now) -> Result<Today> {
    let routine = setting.routine(FIRST_ROUND)?;
    let standing = Standing::new(&routine, role, &History::read(&history), now)?;
    let parts = standing.plan().into_iter();
    let skills = standing.skills.iter();
    Ok(Today {
        parts: parts
            .map(|it| PlannedPart { title: it.title().to_string(), count: it.count })
            .collect(),
        skills: skills
            .map(|it| SkillProgress { skill: it.skill, state: it.state(), latest: it.latest() })
            .collect(),
        is_ready: standing.readiness.is_ready(),
        verdict: standing.verdict().to_string(),
    })
}

/// The library's `Summary`, in words.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SessionSummary {
    score: String,
    changes: Vec<String>,
    next: String,
    /// Whether another session today would help.
    has_more_today: bool,
    is_ready: bool,
}

impl From<coaching::Summary> for SessionSummary {
    fn from(summary: coaching::Summary) -> Self {
        Self {
            score: summary.score.to_string(),
            changes: summary.changes.iter().map(ToString::to_string).collect(),
            next: summary.next.to_string(),
            has_more_today: summary.has_more_today,
            is_ready: summary.is_ready,
        }
    }
}
