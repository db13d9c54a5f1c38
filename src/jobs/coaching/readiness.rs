//! Whether a learner is ready to perform in a role.
//!
//! A day is **passed** by a run of 20 right whole rounds whose median time is within the routine's
//! pace. Anything else that comes between two rounds ends the run: a miss, a hint, a drill, or
//! midnight. Two passed days make the learner ready. That lapses after two misses within 20 rounds,
//! or after 30 days without practice, and two new days are then needed.

use std::collections::{BTreeSet, VecDeque};

use super::clock::{Now, SECONDS_PER_DAY};
use crate::jobs::{
    history::{History, Record},
    progress::{Progress, median},
    setup::Setup,
};

/// How many rounds make a run, and a test.
pub(super) const RUN: usize = 20;
const DAYS_TO_PASS: usize = 2;
/// So many misses within the latest [`RUN`] rounds end readiness.
const MISSES_TO_LAPSE: usize = 2;
pub(super) const IDLE_DAYS_TO_LAPSE: u64 = 30;

/// How near a learner is to being ready. It is built up answer by answer.
#[derive(Clone, Debug)]
pub struct Readiness {
    /// The seconds that a round may take, at the median.
    pub(super) pace: u64,
    now: Now,
    passed_days: BTreeSet<u64>,
    /// The milliseconds of each round of the present run, or of its latest [`RUN`] rounds.
    run: VecDeque<u64>,
    /// Whether each of the latest [`RUN`] unhelped rounds was a miss.
    latest_misses: VecDeque<bool>,
    /// The time of the latest answer.
    latest_time: Option<u64>,
}

/// Adds an item to a list that keeps only its latest [`RUN`].
fn push_latest<T>(list: &mut VecDeque<T>, item: T) {
    if list.len() == RUN {
        list.pop_front();
    }
    list.push_back(item);
}

impl Readiness {
    /// The readiness that a whole history gives for one role in one routine.
    pub(super) fn in_history(setup: &Setup, history: &History, now: Now) -> Self {
        Self::new(setup, &setup.since_rules_changed(&history.records), now)
    }

    /// The readiness after these answers, which are in order, and all of this setup.
    pub(super) fn new(setup: &Setup, answers: &[&Record], now: Now) -> Self {
        let mut readiness = Self {
            pace: setup.subject.pace.seconds(setup.role),
            now,
            passed_days: BTreeSet::new(),
            run: VecDeque::new(),
            latest_misses: VecDeque::new(),
            latest_time: None,
        };
        for answer in answers {
            readiness.wait_until(answer.time);
            readiness.add(answer);
        }
        readiness.wait_until(now.time);
        readiness
    }

    /// Lets the time go by from the latest answer until a later moment.
    fn wait_until(&mut self, time: u64) {
        let Some(latest_time) = self.latest_time else { return };
        if self.now.day_of(time) > self.now.day_of(latest_time) {
            self.run.clear();
        }
        if time.saturating_sub(latest_time) >= IDLE_DAYS_TO_LAPSE * SECONDS_PER_DAY {
            self.passed_days.clear();
        }
    }

    fn add(&mut self, answer: &Record) {
        self.latest_time = Some(answer.time);
        if answer.drill.is_some() || answer.helped {
            self.run.clear();
            return;
        }
        let is_miss = answer.mistake.is_some();
        push_latest(&mut self.latest_misses, is_miss);
        if is_miss {
            self.run.clear();
            let misses = self.latest_misses.iter().filter(|&&is_miss| is_miss).count();
            if self.is_ready() && misses >= MISSES_TO_LAPSE {
                self.passed_days.clear();
            }
            return;
        }
        push_latest(&mut self.run, answer.millis);
        if self.full_run_millis().is_some_and(|millis| millis <= self.pace * 1000) {
            self.passed_days.insert(self.now.day_of(answer.time));
        }
    }

    /// The median time of the present run, once it is long enough.
    pub(super) fn full_run_millis(&self) -> Option<u64> {
        if self.run.len() < RUN {
            return None;
        }
        median(self.run.iter().copied())
    }

    /// Whether the learner is ready to perform.
    pub fn is_ready(&self) -> bool {
        self.passed_days.len() >= DAYS_TO_PASS
    }

    /// How many of the two days are passed.
    pub fn days_passed(&self) -> usize {
        self.passed_days.len().min(DAYS_TO_PASS)
    }

    pub(super) fn has_passed_today(&self) -> bool {
        self.passed_days.contains(&self.now.today())
    }

    /// The time of the latest answer, or `None` if there is none.
    pub(super) fn latest_time(&self) -> Option<u64> {
        self.latest_time
    }
}

impl History {
    /// Whether the learner is ready in the role and method of a row of statistics. A row may sum up
    /// several tricks and rules, so this goes by those of its latest answer.
    pub fn is_ready(&self, row: &Progress, now: Now) -> bool {
        let is_in_row = |record: &&Record| {
            record.role == row.role && record.is_about(row.method, row.routine.as_deref())
        };
        let Some(latest) = self.records.iter().rfind(is_in_row) else { return false };
        Readiness::in_history(&Setup::of_record(latest), self, now).is_ready()
    }
}
