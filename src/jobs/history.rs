//! Practice history: one JSON object a line, and what it says about each step.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::{
    interface::{Mistake, Role, Skill, Subject},
    methods::{first_routine_of, subjects},
    routine::Routine,
    text::printable,
};

const VERSION: u32 = 1;

/// One answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// When it was given, in seconds since 1970.
    pub time: u64,
    /// The learner's role.
    pub role: Role,
    /// The method.
    pub method: &'static Subject,
    /// The built-in routine, under a method whose routines are counted apart.
    pub routine: Option<String>,
    /// The step that was drilled alone, or `None` for a whole round.
    pub drill: Option<Skill>,
    /// The step from key to hidden card, under a method that has just one.
    pub step: Option<usize>,
    /// The skills that a whole round used, if it used more than those of every round.
    pub skills: Option<Vec<Skill>>,
    /// What went wrong, if anything.
    pub mistake: Option<Mistake>,
    /// How long it took, in milliseconds.
    pub millis: u64,
}

/// A record as it is stored: a field may be added, but never changed or removed.
#[derive(Serialize, Deserialize)]
struct Stored {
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
}

impl Stored {
    /// `None` if it names a method, step or slip that this release doesn't know.
    fn known(self) -> Option<Record> {
        let Self { time, role, routine, step, millis, .. } = self;
        let method = subjects().find(|subject| subject.name == self.method)?;
        let mut mistakes = method.mistakes.iter().chain(&Mistake::COMMON).copied();
        let skill_named =
            |name: &String| method.skills.iter().copied().find(|skill| skill.name == name);
        let drill = match &self.drill {
            Some(name) => Some(skill_named(name)?),
            None => None,
        };
        let skills = match &self.skills {
            Some(names) => Some(names.iter().map(skill_named).collect::<Option<_>>()?),
            None => None,
        };
        let mistake = match self.mistake {
            Some(name) => Some(mistakes.find(|mistake| mistake.name == name)?),
            None => None,
        };
        Some(Record { time, role, method, routine, drill, step, skills, mistake, millis })
    }
}

impl Record {
    /// Whether this text could be a record that a crash cut short.
    pub fn may_begin_with(text: &str) -> bool {
        !text.is_empty()
            && text.bytes().zip(br#"{"version":1,"time":"#).all(|(byte, &wanted)| byte == wanted)
    }

    /// Its line in a history, without the line end.
    pub fn line(&self) -> String {
        let name_of = |skill: &Skill| skill.name.to_owned();
        let stored = Stored {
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
        };
        serde_json::to_string(&stored).unwrap_or_default()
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

/// How an answer counts toward one row of the statistics.
#[derive(Clone, Copy)]
struct Attempt {
    is_right: bool,
    millis: Option<u64>,
}

/// Accuracy and time over some answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Score {
    /// How many answers.
    pub tries: usize,
    /// How many were right.
    pub right: usize,
    /// The median time of those that were timed.
    pub millis: Option<u64>,
}

impl Score {
    fn of(attempts: &[Attempt]) -> Self {
        let mut times: Vec<u64> = attempts.iter().filter_map(|attempt| attempt.millis).collect();
        times.sort_unstable();
        let right = attempts.iter().filter(|attempt| attempt.is_right).count();
        Self { tries: attempts.len(), right, millis: times.get(times.len() / 2).copied() }
    }
}

/// How whole rounds, or one step, are going in one role and method.
#[derive(Clone, Debug)]
pub struct Progress {
    /// The method.
    pub method: &'static Subject,
    /// The built-in routine, under a method whose routines are counted apart.
    pub routine: Option<String>,
    /// The role.
    pub role: Role,
    /// The step, or `None` for whole rounds.
    pub step: Option<Skill>,
    /// Over all answers.
    pub all: Score,
    /// Over the latest answers (up to 20) and as many before them, once there are ten.
    pub trend: Option<[Score; 2]>,
}

impl Progress {
    /// What was practised, in a sentence: "the suit method", "the routine six".
    pub fn title(&self) -> String {
        let routine = self.routine.as_deref().map(printable);
        routine.map_or(self.method.title.to_string(), |name| format!("the routine {name}"))
    }
}

impl History {
    /// Reads a whole history, and puts its answers in order of time, which an import may have upset.
    pub fn read(text: &str) -> Self {
        let mut history = Self::default();
        text.lines().for_each(|line| history.line(line));
        history.records.sort_by_key(|record| record.time);
        history
    }

    /// Takes the next line. One that can't be read is counted, and costs only itself.
    pub fn line(&mut self, line: &str) {
        if line.trim().is_empty() {
            return;
        }
        match serde_json::from_str::<Stored>(line) {
            Ok(stored) if stored.version == VERSION => match stored.known() {
                Some(record) => self.records.push(record),
                None => self.newer += 1,
            },
            _ if is_from_later_release(line) => self.newer += 1,
            _ => self.damaged += 1,
        }
    }

    /// A row for whole rounds and one for each step, in each role and method that has answers.
    ///
    /// A right round counts for each skill that it used. A miss counts against the one that it was put down to,
    /// and says nothing about the others. Only drills time a step.
    pub fn progress(&self) -> Vec<Progress> {
        let mut rows = Vec::new();
        let routines: BTreeSet<_> = self.records.iter().map(|record| &record.routine).collect();
        for (method, routine) in
            subjects().flat_map(|method| routines.iter().map(move |&r| (method, r)))
        {
            let is_practised =
                |record: &Record| record.method == method && record.routine == *routine;
            if !self.records.iter().any(is_practised) {
                continue;
            }
            let every_round = skills_of_every_round(method, routine.as_deref());
            for role in [Role::Assistant, Role::Magician] {
                let records = self.records.iter().filter(|r| {
                    (r.method.name, &r.routine, r.role) == (method.name, routine, role)
                });
                for step in [None].into_iter().chain(method.skills.iter().copied().map(Some)) {
                    let attempts: Vec<Attempt> = records
                        .clone()
                        .filter_map(|record| attempt(record, step, &every_round))
                        .collect();
                    let span = (attempts.len() / 2).min(20);
                    let (before, latest) = attempts[attempts.len() - 2 * span..].split_at(span);
                    let trend = (span >= 5).then(|| [before, latest].map(Score::of));
                    let row = Progress {
                        method,
                        routine: routine.clone(),
                        role,
                        step,
                        all: Score::of(&attempts),
                        trend,
                    };
                    rows.extend((!attempts.is_empty()).then_some(row));
                }
            }
        }
        rows
    }
}

/// Whether a line is an answer in a later format. Other programs' JSON has versions too, so a line
/// with keys of its own must also have the time of its answer.
fn is_from_later_release(line: &str) -> bool {
    let Ok(keys) = serde_json::from_str::<Map<String, Value>>(line) else { return false };
    let version = keys.get("version").and_then(Value::as_u64);
    version.is_some_and(|version| version > VERSION.into())
        && (keys.len() == 1 || keys.get("time").is_some_and(Value::is_number))
}

/// The skills that a right round is credited with if its record lists none. Nothing is known of
/// the rounds of somebody's own routine file.
fn skills_of_every_round(method: &Subject, routine_name: Option<&str>) -> Vec<Skill> {
    let name = if method.by_routine { routine_name } else { first_routine_of(method) };
    let Some(routine) = name.and_then(|name| Routine::named(name).ok()) else {
        return Vec::new();
    };
    routine.scheme.coach().map_or(Vec::new(), |coach| coach.skills_of_every_round())
}

/// How an answer counts towards a skill, or towards whole rounds if `skill` is `None`.
fn attempt(record: &Record, skill: Option<Skill>, every_round: &[Skill]) -> Option<Attempt> {
    let is_right = record.mistake.is_none();
    if record.drill == skill {
        return Some(Attempt { is_right, millis: Some(record.millis) });
    }
    if record.drill.is_some() {
        return None;
    }
    let skill = skill?;
    let counts = match record.mistake {
        Some(mistake) => mistake.skill == Some(skill),
        None => record.skills.as_deref().unwrap_or(every_round).contains(&skill),
    };
    counts.then_some(Attempt { is_right, millis: None })
}
