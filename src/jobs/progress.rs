//! Statistics from a practice history: how whole rounds are going, and how each skill is.
//!
//! An answer to a drill counts for the drill's skill alone. A whole round counts for whole rounds,
//! and for some skills too:
//!
//! - A right round counts for each skill that it used.
//! - A wrong round counts against the skill of its mistake, and says nothing about the others.
//!
//! Suppose that a magician gets two rounds of the classic trick right, and forgets to wrap past the
//! king in a third. Then whole rounds and `count` stand at 2 of 3, and each other skill at 2 of 2.
//! Only drills time a skill, because a round's time can't be divided among its skills.

use std::{collections::BTreeSet, iter};

use serde::Serialize;

use super::{
    history::{History, Record},
    setup::implied_routine,
};
use crate::{
    advice::SettingsPhrase,
    interface::{Role, Skill, Subject},
    methods::subjects,
    phrase::say,
    text::printable,
};

/// The fewest answers that each half of a trend has.
const SHORTEST_TREND: usize = 5;
/// The most answers that each half of a trend has.
const LONGEST_TREND: usize = 20;

/// An answer, as it counts toward one skill or toward whole rounds.
#[derive(Clone, Copy)]
struct CountedAnswer {
    is_right: bool,
    /// `None` if a whole round is counted toward a skill, which has no time of its own.
    millis: Option<u64>,
}

/// Accuracy and time over some answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub struct Score {
    /// How many answers there were.
    pub tries: usize,
    /// How many were right.
    pub right: usize,
    /// The median time of those that were timed, in milliseconds.
    pub millis: Option<u64>,
}

impl Score {
    /// Counts the answers and the right ones, and takes the median of their times.
    fn of(answers: &[CountedAnswer]) -> Self {
        Self {
            tries: answers.len(),
            right: answers.iter().filter(|answer| answer.is_right).count(),
            millis: median(answers.iter().filter_map(|answer| answer.millis)),
        }
    }
}

/// How whole rounds, or one skill, are going in one role and method.
#[derive(Clone, Debug)]
pub struct Progress {
    /// The method.
    pub method: &'static Subject,
    /// The name of the built-in routine, if the method's routines each have their own statistics.
    pub routine: Option<String>,
    /// The learner's role.
    pub role: Role,
    /// The skill, or `None` for whole rounds.
    pub step: Option<Skill>,
    /// The score over all answers.
    pub all: Score,
    /// Once there are ten answers, the scores of two runs of them. The second run is the latest
    /// answers (up to 20), and the first is as many from just before those.
    pub trend: Option<[Score; 2]>,
}

impl Progress {
    /// What was practised, to stand in a sentence: "the suit method", "the routine six".
    pub fn title(&self) -> String {
        let title: SettingsPhrase = match &self.routine {
            Some(name) => say!(practice_routine_title, name = printable(name).into_owned()),
            None => self.method.title.into(),
        };
        title.to_string()
    }
}

impl History {
    /// The statistics of each method, routine and role that has answers: first those of whole
    /// rounds, and then those of each skill that has come up.
    pub fn progress(&self) -> Vec<Progress> {
        let routine_names: BTreeSet<Option<&str>> =
            self.records.iter().map(|record| record.routine.as_deref()).collect();
        let mut statistics = Vec::new();
        for method in subjects() {
            for &routine_name in &routine_names {
                statistics.extend(self.progress_in(method, routine_name));
            }
        }
        statistics
    }

    /// The statistics of one method and routine, in both roles.
    fn progress_in(&self, method: &'static Subject, routine_name: Option<&str>) -> Vec<Progress> {
        let records: Vec<&Record> =
            self.records.iter().filter(|record| record.is_about(method, routine_name)).collect();
        if records.is_empty() {
            return Vec::new();
        }
        let usual_skills = skills_of_every_round(method, routine_name);
        let mut statistics = Vec::new();
        for role in [Role::Assistant, Role::Magician] {
            // `None` stands for whole rounds.
            for skill in iter::once(None).chain(method.skills.iter().copied().map(Some)) {
                let answers: Vec<CountedAnswer> = records
                    .iter()
                    .filter(|record| record.role == role)
                    .filter_map(|record| count_toward(skill, record, &usual_skills))
                    .collect();
                if answers.is_empty() {
                    continue;
                }
                statistics.push(Progress {
                    method,
                    routine: routine_name.map(String::from),
                    role,
                    step: skill,
                    all: Score::of(&answers),
                    trend: trend(&answers),
                });
            }
        }
        statistics
    }
}

/// The skills that a right round is credited with if its record lists none. There are none for a
/// user's own routine file, which a history knows nothing about.
pub(super) fn skills_of_every_round(method: &Subject, routine_name: Option<&str>) -> Vec<Skill> {
    let Some(routine) = implied_routine(method, routine_name) else { return Vec::new() };
    routine.scheme.coach().map_or(Vec::new(), |coach| coach.skills_of_every_round())
}

/// How an answer counts toward a skill, or toward whole rounds if `skill` is `None`. The result is
/// `None` if the answer doesn't count at all. `usual_skills` are those of a round whose record
/// lists none.
fn count_toward(
    skill: Option<Skill>,
    record: &Record,
    usual_skills: &[Skill],
) -> Option<CountedAnswer> {
    let is_right = record.mistake.is_none();
    if record.drill == skill {
        return Some(CountedAnswer { is_right, millis: Some(record.millis) });
    }
    tests_skill(record, skill?, usual_skills).then_some(CountedAnswer { is_right, millis: None })
}

/// Whether an answer says anything about a skill, as the top of this file explains.
pub(super) fn tests_skill(record: &Record, skill: Skill, usual_skills: &[Skill]) -> bool {
    match (record.drill, record.mistake) {
        (Some(drilled), _) => drilled == skill,
        (None, Some(mistake)) => mistake.skill == Some(skill),
        (None, None) => record.skills.as_deref().unwrap_or(usual_skills).contains(&skill),
    }
}

/// The middle one of some times, or the later of the middle two.
pub(super) fn median(times: impl IntoIterator<Item = u64>) -> Option<u64> {
    let mut times = Vec::from_iter(times);
    times.sort_unstable();
    times.get(times.len() / 2).copied()
}

/// The scores of the latest answers and of as many just before them, the earlier first, to show
/// whether the learner is improving. `None` if there are too few. `answers` are in order of time.
fn trend(answers: &[CountedAnswer]) -> Option<[Score; 2]> {
    let length = (answers.len() / 2).min(LONGEST_TREND);
    if length < SHORTEST_TREND {
        return None;
    }
    let (earlier, latest) = answers[answers.len() - 2 * length..].split_at(length);
    Some([Score::of(earlier), Score::of(latest)])
}
