//! The coach's words: how near a learner is to being ready, what a session improved, and what comes
//! next.

use super::{
    plan::Purpose,
    readiness::{IDLE_DAYS_TO_LAPSE, RUN},
    skills::SkillState,
    standing::Standing,
};
use crate::{
    advice::SettingsPhrase,
    jobs::{history::Record, progress::median},
    phrase::say,
};

/// The fewest whole rounds from which a median time is worth comparing.
const FEWEST_ROUNDS_TO_COMPARE: usize = 5;

/// The end of a session. Every phrase is one or more whole sentences.
#[derive(Clone, Debug)]
pub struct Summary {
    /// How many answers were right.
    pub score: SettingsPhrase,
    /// What has changed since the session began. There is always something to say.
    pub changes: Vec<SettingsPhrase>,
    /// What to do next.
    pub next: SettingsPhrase,
    /// Whether another session today would help.
    pub has_more_today: bool,
    /// Whether the learner is ready to perform.
    pub is_ready: bool,
}

impl Summary {
    /// Compares the standings before and after a session. `earlier` are the answers that counted
    /// before it, and `answers` are its own.
    pub(super) fn new(
        before: &Standing,
        after: &Standing,
        earlier: &[&Record],
        answers: &[Record],
    ) -> Self {
        let mut changes = Vec::from_iter(change_of_readiness(before, after));
        changes.extend(changes_of_skills(before, after));
        changes.extend(change_of_speed(earlier, answers));
        if changes.is_empty() {
            changes.push(say!(coach_no_change));
        }
        Self {
            score: score(answers),
            changes,
            next: next_step(after),
            has_more_today: !after.is_test_next() || !after.readiness.has_passed_today(),
            is_ready: after.readiness.is_ready(),
        }
    }
}

impl Standing {
    /// Says whether the learner is ready, and if not, what it takes.
    pub fn verdict(&self) -> SettingsPhrase {
        let role = self.role.choice();
        if self.readiness.is_ready() {
            return say!(coach_ready, role);
        }
        let goal = say!(coach_goal, role, rounds = RUN, seconds = self.readiness.pace);
        if self.readiness.days_passed() == 0 {
            return goal;
        }
        SettingsPhrase::sentences([goal, say!(coach_one_day_passed)])
    }
}

/// How many answers were right, and how many had help.
fn score(answers: &[Record]) -> SettingsPhrase {
    let right = answers.iter().filter(|answer| answer.mistake.is_none()).count();
    let helped = answers.iter().filter(|answer| answer.helped).count();
    let mut sentences = vec![say!(coach_score, right, total = answers.len())];
    if helped > 0 {
        sentences.push(say!(coach_score_helped, helped));
    }
    SettingsPhrase::sentences(sentences)
}

/// Says so if the learner has become ready, has lapsed, has passed a day, or was only too slow.
fn change_of_readiness(before: &Standing, after: &Standing) -> Option<SettingsPhrase> {
    let role = after.role.choice();
    let earlier = &before.readiness;
    let later = &after.readiness;
    if later.is_ready() {
        Some(say!(coach_ready, role))
    } else if earlier.is_ready() {
        Some(say!(coach_lapsed, rounds = RUN))
    } else if later.days_passed() > earlier.days_passed() {
        Some(say!(coach_passed_today))
    } else if later.has_passed_today() {
        None
    } else {
        let seconds = in_seconds(later.full_run_millis()?);
        Some(say!(coach_too_slow, rounds = RUN, seconds, pace = later.pace))
    }
}

/// A sentence for each way in which skills have improved, with the skills that improved so.
fn changes_of_skills(before: &Standing, after: &Standing) -> Vec<SettingsPhrase> {
    let mut learnt = Vec::new();
    let mut mended = Vec::new();
    let mut revised = Vec::new();
    let mut better = Vec::new();
    for (earlier, later) in before.skills.iter().zip(&after.skills) {
        let list = match (earlier.state(), later.state()) {
            (SkillState::Missed, SkillState::Learnt { .. } | SkillState::Learning) => &mut mended,
            (SkillState::Due, SkillState::Learnt { .. }) => &mut revised,
            (SkillState::New | SkillState::Learning, SkillState::Learnt { .. }) => &mut learnt,
            (_, SkillState::Learning) if later.right() > earlier.right() => &mut better,
            _ => continue,
        };
        list.push(later.skill.title);
    }
    let sentence = |titles: Vec<_>, words: fn(SettingsPhrase) -> SettingsPhrase| {
        (!titles.is_empty()).then(|| words(SettingsPhrase::join(titles, ", ")))
    };
    let sentences = [
        sentence(learnt, |skills| say!(coach_learnt, skills)),
        sentence(mended, |skills| say!(coach_mended, skills)),
        sentence(revised, |skills| say!(coach_revised, skills)),
        sentence(better, |skills| say!(coach_better, skills)),
    ];
    sentences.into_iter().flatten().collect()
}

/// Says so if the session's whole rounds were quicker than the latest ones before it.
fn change_of_speed(earlier: &[&Record], answers: &[Record]) -> Option<SettingsPhrase> {
    let before = latest_median(earlier.iter().copied())?;
    let after = latest_median(answers.iter())?;
    let [before_text, after_text] = [before, after].map(in_seconds);
    let is_quicker = after < before && after_text != before_text;
    is_quicker.then(|| say!(coach_quicker, before = before_text, after = after_text))
}

/// The median time of the latest right, unhelped whole rounds, if there are enough of them.
fn latest_median<'a>(answers: impl DoubleEndedIterator<Item = &'a Record>) -> Option<u64> {
    let counts =
        |answer: &&Record| answer.drill.is_none() && answer.mistake.is_none() && !answer.helped;
    let times = Vec::from_iter(answers.rev().filter(counts).take(RUN).map(|answer| answer.millis));
    if times.len() < FEWEST_ROUNDS_TO_COMPARE { None } else { median(times) }
}

/// What the next session starts with, or when to come back.
fn next_step(after: &Standing) -> SettingsPhrase {
    match after.plan()[0].purpose {
        Purpose::Mend(skill) => say!(coach_next_mend, skill = skill.title),
        Purpose::Revise(skill) => say!(coach_next_revise, skill = skill.title),
        Purpose::Learn(skill) => say!(coach_next_learn, skill = skill.title),
        _ if after.readiness.is_ready() => say!(coach_next_stay_ready, days = IDLE_DAYS_TO_LAPSE),
        _ if after.readiness.has_passed_today() => say!(coach_next_other_day),
        _ => say!(coach_next_test, rounds = RUN, seconds = after.readiness.pace),
    }
}

/// A time such as "4.2". It is rounded up, so that one just over the pace doesn't seem to meet it.
fn in_seconds(millis: u64) -> String {
    let tenths = millis.div_ceil(100);
    format!("{}.{}", tenths / 10, tenths % 10)
}
