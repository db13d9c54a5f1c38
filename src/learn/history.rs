//! Practice history: one JSON object a line, and what it says about each step.

use serde::{Deserialize, Serialize};

use super::{Role, diagnose::Mistake, question::Skill};

/// A method that people do in their heads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Subject {
    /// The suit method, under any rules.
    Suits,
    /// Kleber's rule, with any deck.
    Kleber,
}

impl Subject {
    /// Its steps.
    pub fn skills(self) -> &'static [Skill] {
        match self {
            Self::Suits => &[Skill::Suit, Skill::Key, Skill::Sort, Skill::Order, Skill::Count],
            Self::Kleber => &[Skill::Sum, Skill::Renumber, Skill::Order],
        }
    }
}

impl std::fmt::Display for Subject {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(if *self == Self::Suits { "the suit method" } else { "Kleber's rule" })
    }
}

/// One answer. Its JSON is a stored format: a field may be added, but never changed or removed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// The format's version.
    pub version: u32,
    /// When it was given, in seconds since 1970.
    pub time: u64,
    /// The learner's role.
    pub role: Role,
    /// The method.
    pub method: Subject,
    /// The step that was drilled alone, or `None` for a whole round.
    pub drill: Option<Skill>,
    /// Under the suit method, the step from key to hidden card.
    pub step: Option<usize>,
    /// What went wrong, if anything.
    pub mistake: Option<Mistake>,
    /// How long it took, in milliseconds.
    pub millis: u64,
}

impl Record {
    pub(super) const VERSION: u32 = 1;

    /// Whether this text could be a record that a crash cut short.
    pub fn may_begin_with(text: &str) -> bool {
        !text.is_empty()
            && text.bytes().zip(br#"{"version":1,"time":"#).all(|(byte, &wanted)| byte == wanted)
    }

    /// Its line in a history, without the line end.
    pub fn line(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}

/// What could be read of a history.
#[derive(Clone, Debug, Default)]
pub struct History {
    /// The answers, oldest first.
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
#[derive(Clone, Debug, Serialize)]
pub struct Progress {
    /// The method.
    pub method: Subject,
    /// The role.
    pub role: Role,
    /// The step, or `None` for whole rounds.
    pub step: Option<Skill>,
    /// Over all answers.
    pub all: Score,
    /// Over the latest answers (up to 20) and as many before them, once there are ten.
    pub trend: Option<[Score; 2]>,
}

impl History {
    /// Takes the next line. One that can't be read is counted, and costs only itself.
    pub fn line(&mut self, line: &str) {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        match (serde_json::from_str::<Versioned>(line), serde_json::from_str(line)) {
            _ if line.trim().is_empty() => {}
            (Ok(Versioned { version }), _) if version > Record::VERSION => self.newer += 1,
            (Ok(Versioned { version: Record::VERSION }), Ok(record)) => self.records.push(record),
            _ => self.damaged += 1,
        }
    }

    /// A row for whole rounds and one for each step, in each role and method that has answers.
    ///
    /// A right round counts for every step. A miss counts against the one that it was put down to,
    /// and says nothing about the others. Only drills time a step.
    pub fn progress(&self) -> Vec<Progress> {
        let mut rows = Vec::new();
        for method in [Subject::Suits, Subject::Kleber] {
            for role in [Role::Assistant, Role::Magician] {
                for step in [None].into_iter().chain(method.skills().iter().copied().map(Some)) {
                    let records =
                        self.records.iter().filter(|r| (r.method, r.role) == (method, role));
                    let attempts: Vec<Attempt> =
                        records.filter_map(|record| attempt(record, step)).collect();
                    let span = (attempts.len() / 2).min(20);
                    let (before, latest) = attempts[attempts.len() - 2 * span..].split_at(span);
                    let trend = (span >= 5).then(|| [before, latest].map(Score::of));
                    let row = Progress { method, role, step, all: Score::of(&attempts), trend };
                    rows.extend((!attempts.is_empty()).then_some(row));
                }
            }
        }
        rows
    }
}

fn attempt(record: &Record, step: Option<Skill>) -> Option<Attempt> {
    let is_right = record.mistake.is_none();
    if record.drill == step {
        return Some(Attempt { is_right, millis: Some(record.millis) });
    }
    let counts =
        record.drill.is_none() && (is_right || record.mistake.and_then(Mistake::skill) == step);
    counts.then_some(Attempt { is_right, millis: None })
}
