//! The history of a person's practice. The page stores it as the text of the command's file.

use cheney::unstable::{
    Role,
    practice::{self, History, Import, Record, Score, Skill, Subject},
};
use serde::Serialize;
use tsify::Tsify;

use crate::fault::Result;

/// The name under which the page groups statistics. A `Subject` is a method as a history knows it,
/// and the key is its name. If the method's routines are counted apart, the routine's name follows.
pub fn subject_key(subject: &Subject, routine: Option<&str>) -> String {
    match routine {
        Some(routine) if subject.by_routine => format!("{} {routine}", subject.name),
        _ => subject.name.into(),
    }
}

/// Finds the lines of the history `other` that the history `own` lacks, for the page to append. It
/// fails if `other` is not a history.
pub fn import(own: String, other: String) -> Result<Import> {
    Ok(practice::import(&own, &other)?)
}

/// A history, summed up and answer by answer.
#[derive(Serialize, Tsify)]
pub struct Progress {
    /// The rows of the table of progress.
    rows: Vec<Standing>,
    records: Vec<Attempt>,
    /// How many lines are damaged, or from a later release.
    unread: usize,
}

/// Reads a history's text for the page's view of progress. Lines that can't be read are counted,
/// and are no error.
pub fn progress(history: String) -> Result<Progress> {
    let history = History::read(&history);
    Ok(Progress {
        rows: history.progress().into_iter().map(Standing::from).collect(),
        records: history.records.iter().map(Attempt::from).collect(),
        unread: history.damaged + history.newer,
    })
}

/// How the practice of one skill, or of whole rounds, is going.
#[derive(Serialize, Tsify)]
struct Standing {
    /// The key that [`subject_key`] gives.
    subject: String,
    title: String,
    role: Role,
    /// The skill, or nothing for whole rounds.
    skill: Option<Skill>,
    /// The score over every answer.
    all: Score,
    /// An earlier score and a later one, once there are enough answers to compare.
    trend: Option<[Score; 2]>,
}

impl From<practice::Progress> for Standing {
    fn from(progress: practice::Progress) -> Self {
        Self {
            subject: subject_key(progress.method, progress.routine.as_deref()),
            title: progress.title(),
            role: progress.role,
            skill: progress.step,
            all: progress.all,
            trend: progress.trend,
        }
    }
}

/// One answer to one question.
#[derive(Serialize, Tsify)]
struct Attempt {
    /// The key that [`subject_key`] gives.
    subject: String,
    role: Role,
    /// The name of the skill, which users call a step, or nothing for a whole round.
    step: Option<&'static str>,
    right: bool,
    /// How long the answer took, in milliseconds.
    millis: u64,
}

impl From<&Record> for Attempt {
    fn from(record: &Record) -> Self {
        Self {
            subject: subject_key(record.method, record.routine.as_deref()),
            role: record.role,
            step: record.drill.map(|skill| skill.name),
            right: record.mistake.is_none(),
            millis: record.millis,
        }
    }
}
