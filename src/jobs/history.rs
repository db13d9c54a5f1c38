//! A practice history, which is stored as one JSON object for each answer, on a line of its own:
//!
//! ```text
//! {"version":1,"time":0,"role":"magician","method":"suits","drill":null,"step":4,"mistake":"no-wrap","millis":6000}
//! ```
//!
//! Several releases may share one file. So a line that can't be read is counted and passed over,
//! and a line from a later release is told apart from a damaged one.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::{
    interface::{Mistake, Role, Skill, Subject},
    methods::subjects,
};

/// The version of the format, which every line gives.
const VERSION: u32 = 1;
/// How every line that this release writes begins.
const LINE_START: &str = r#"{"version":1,"time":"#;

/// One answer to a practice question.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// When the answer was given, in seconds since 1970.
    pub time: u64,
    /// The learner's role.
    pub role: Role,
    /// The method.
    pub method: &'static Subject,
    /// The name of the built-in routine, if the method's routines each have their own statistics.
    pub routine: Option<String>,
    /// The skill that was drilled alone, or `None` for a whole round.
    pub drill: Option<Skill>,
    /// The step from key to hidden card, under a method that has just one.
    pub step: Option<usize>,
    /// The skills that a whole round used. `None` stands for those that every round of the routine
    /// uses.
    pub skills: Option<Vec<Skill>>,
    /// What went wrong, if anything.
    pub mistake: Option<Mistake>,
    /// How long the answer took, in milliseconds.
    pub millis: u64,
    /// Whether the learner had a hint or the cue card.
    pub helped: bool,
    /// The rules that differ from the default ones, as in `sort = "rank-first"; ace = "high"`.
    pub rules: Option<String>,
    /// The sizes of the deck, the hand and the row, if `method` and `routine` don't imply them.
    pub trick: Option<[u64; 3]>,
}

/// A record as it is stored. A field may be added, but never changed or removed.
#[derive(Serialize, Deserialize)]
struct StoredRecord {
    version: u32,
    time: u64,
    role: Role,
    method: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    routine: Option<String>,
    drill: Option<String>,
    step: Option<usize>,
    mistake: Option<String>,
    millis: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    skills: Option<Vec<String>>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    helped: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rules: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    trick: Option<[u64; 3]>,
}

impl StoredRecord {
    /// Makes a [`Record`] by looking up the stored names. `None` if this release doesn't know the
    /// method, a skill or the mistake.
    fn resolve(self) -> Option<Record> {
        let method = subjects().find(|subject| subject.name == self.method)?;
        let drill = match &self.drill {
            Some(name) => Some(skill_named(method, name)?),
            None => None,
        };
        let skills = match &self.skills {
            Some(names) => Some(skills_named(method, names)?),
            None => None,
        };
        let mistake = match &self.mistake {
            Some(name) => Some(mistake_named(method, name)?),
            None => None,
        };
        let Self { time, role, routine, step, millis, helped, rules, trick, .. } = self;
        Some(Record {
            time,
            role,
            method,
            routine,
            drill,
            step,
            skills,
            mistake,
            millis,
            helped,
            rules,
            trick,
        })
    }
}

/// The subject's skill that a history stores under this name.
fn skill_named(subject: &Subject, name: &str) -> Option<Skill> {
    subject.skills.iter().copied().find(|skill| skill.name == name)
}

/// The subject's skills of these names, or `None` if any name is unknown.
fn skills_named(subject: &Subject, names: &[String]) -> Option<Vec<Skill>> {
    names.iter().map(|name| skill_named(subject, name)).collect()
}

/// The mistake that a history stores under this name: one of the subject's own, or one that all
/// methods share.
fn mistake_named(subject: &Subject, name: &str) -> Option<Mistake> {
    subject.mistakes.iter().chain(&Mistake::COMMON).copied().find(|mistake| mistake.name == name)
}

impl Record {
    /// Whether this text could be a record's line that a crash cut short. It tells a history whose
    /// only line is damaged from a file of another kind.
    pub fn may_begin_with(text: &str) -> bool {
        !text.is_empty() && (LINE_START.starts_with(text) || text.starts_with(LINE_START))
    }

    /// The record's line in a history, without the line end.
    pub fn line(&self) -> String {
        let name_of = |skill: &Skill| skill.name.to_owned();
        let stored = StoredRecord {
            version: VERSION,
            time: self.time,
            role: self.role,
            method: self.method.name.into(),
            routine: self.routine.clone(),
            drill: self.drill.as_ref().map(name_of),
            step: self.step,
            mistake: self.mistake.map(|mistake| mistake.name.into()),
            millis: self.millis,
            skills: self.skills.as_ref().map(|skills| skills.iter().map(name_of).collect()),
            helped: self.helped,
            rules: self.rules.clone(),
            trick: self.trick,
        };
        serde_json::to_string(&stored).unwrap_or_default()
    }

    /// Whether the answer counts toward the statistics of this method and routine.
    pub(super) fn is_about(&self, method: &Subject, routine_name: Option<&str>) -> bool {
        self.method.name == method.name && self.routine.as_deref() == routine_name
    }
}

/// What could be read of a history.
#[derive(Clone, Debug, Default)]
pub struct History {
    /// The answers.
    pub records: Vec<Record>,
    /// How many lines are damaged.
    pub damaged: usize,
    /// How many lines a later release wrote.
    pub newer: usize,
}

impl History {
    /// Reads a whole history. The answers are sorted by time, because an import adds older answers
    /// after newer ones.
    pub fn read(text: &str) -> Self {
        let mut history = Self::default();
        for line in text.lines() {
            history.line(line);
        }
        history.records.sort_by_key(|record| record.time);
        history
    }

    /// Reads the next line of a history, and adds its answer to `records`. A line that can't be
    /// read is counted as damaged or newer, and a blank one is ignored.
    pub fn line(&mut self, line: &str) {
        if line.trim().is_empty() {
            return;
        }
        match serde_json::from_str::<StoredRecord>(line) {
            Ok(stored) if stored.version == VERSION => match stored.resolve() {
                Some(record) => self.records.push(record),
                // A later release may add methods, skills and mistakes without a new version.
                None => self.newer += 1,
            },
            _ if has_later_version(line) => self.newer += 1,
            _ => self.damaged += 1,
        }
    }
}

/// Whether a line is an answer in a later format. Other programs' JSON has versions too, so a line
/// with any other key must also have the time of its answer.
fn has_later_version(line: &str) -> bool {
    let Ok(object) = serde_json::from_str::<Map<String, Value>>(line) else { return false };
    let Some(version) = object.get("version").and_then(Value::as_u64) else { return false };
    let has_time = object.get("time").is_some_and(Value::is_number);
    version > u64::from(VERSION) && (object.len() == 1 || has_time)
}
