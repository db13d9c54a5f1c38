//! Whether a skill is learnt, and when it comes back.
//!
//! Suppose that a magician gets 9 drills on counting right on Monday. The skill is learnt, and is
//! due on Tuesday. A right answer then puts it off for 3 days, the next for 7, and each one after
//! that for 21. A miss makes it due at once, until it is mended, and the intervals start again.
//!
//! A right whole round counts for every skill that it used, so it may not have been a hard case of
//! any. That is why a miss takes only 3 right drills to mend, but 20 right answers of any kind.

use std::collections::VecDeque;

use super::clock::Now;
use crate::{
    interface::Skill,
    jobs::{drill::Weakness, history::Record},
};

/// How many of the latest answers decide whether a skill is learnt.
const LATEST: usize = 10;
/// How many of those must be right.
const RIGHT_TO_LEARN: usize = 9;
/// The days until a learnt skill comes back, each time. The last interval repeats.
const INTERVALS: [u64; 4] = [1, 3, 7, 21];
const RIGHT_DRILLS_TO_MEND: usize = 3;
const RIGHT_ANSWERS_TO_MEND: usize = 20;

/// Where a skill stands, in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "page", serde(rename_all = "snake_case", tag = "kind"))]
pub enum SkillState {
    /// It has no answers yet.
    New,
    /// Too few of its latest answers are right.
    Learning,
    /// It was missed, and hasn't been mended since.
    Missed,
    /// It is learnt, and its interval is over.
    Due,
    /// It is learnt, and needs no practice yet.
    Learnt {
        /// The days until it is due.
        days: u64,
    },
}

/// A miss that hasn't been mended.
#[derive(Clone, Copy, Debug)]
struct Miss {
    weakness: Weakness,
    /// How many misses there have been since the last one that was mended.
    count: usize,
    right_drills_since: usize,
    right_answers_since: usize,
}

/// When a learnt skill comes back.
#[derive(Clone, Copy, Debug)]
struct Schedule {
    /// How many times it has come back already.
    reviews: usize,
    due_day: u64,
}

/// One skill's standing, which is built up answer by answer.
#[derive(Clone, Debug)]
pub struct SkillStanding {
    /// The skill.
    pub skill: Skill,
    /// Whether each of the latest answers was right, oldest first.
    latest: VecDeque<bool>,
    miss: Option<Miss>,
    /// `None` unless the skill is learnt and has no miss to mend.
    schedule: Option<Schedule>,
    today: u64,
}

impl SkillStanding {
    /// The standing after these answers, which are in order, unhelped, and all test the skill.
    pub(super) fn new<'a>(
        skill: Skill,
        answers: impl Iterator<Item = &'a Record>,
        now: Now,
    ) -> Self {
        let today = now.today();
        let mut standing =
            Self { skill, latest: VecDeque::new(), miss: None, schedule: None, today };
        for answer in answers {
            standing.add(answer, now.day_of(answer.time));
        }
        standing
    }

    fn add(&mut self, answer: &Record, day: u64) {
        if self.latest.len() == LATEST {
            self.latest.pop_front();
        }
        self.latest.push_back(answer.mistake.is_none());

        if let Some(weakness) = Weakness::of(answer) {
            let count = self.misses() + 1;
            self.miss =
                Some(Miss { weakness, count, right_drills_since: 0, right_answers_since: 0 });
            self.schedule = None;
            return;
        }
        self.mend(answer);
        if self.miss.is_none() && self.right() >= RIGHT_TO_LEARN {
            self.review(day);
        }
    }

    /// Counts a right answer toward mending the miss, if there is one.
    fn mend(&mut self, answer: &Record) {
        let Some(miss) = &mut self.miss else { return };
        miss.right_answers_since += 1;
        miss.right_drills_since += usize::from(answer.drill.is_some());
        if miss.right_drills_since >= RIGHT_DRILLS_TO_MEND
            || miss.right_answers_since >= RIGHT_ANSWERS_TO_MEND
        {
            self.miss = None;
        }
    }

    /// Moves the schedule on, for a right answer on this day. One that comes early changes nothing.
    fn review(&mut self, day: u64) {
        let reviews = match self.schedule {
            None => 0,
            Some(schedule) if day >= schedule.due_day => schedule.reviews + 1,
            Some(_) => return,
        };
        let interval = INTERVALS[reviews.min(INTERVALS.len() - 1)];
        self.schedule = Some(Schedule { reviews, due_day: day + interval });
    }

    /// Where the skill stands today.
    pub fn state(&self) -> SkillState {
        match self.schedule {
            Some(Schedule { due_day, .. }) if due_day <= self.today => SkillState::Due,
            Some(Schedule { due_day, .. }) => SkillState::Learnt { days: due_day - self.today },
            None if self.miss.is_some() => SkillState::Missed,
            None if self.latest.is_empty() => SkillState::New,
            None => SkillState::Learning,
        }
    }

    /// Whether the skill is learnt, and has no miss to mend.
    pub(super) fn is_sound(&self) -> bool {
        self.schedule.is_some()
    }

    /// Whether each of the latest ten answers was right, oldest first.
    pub fn latest(&self) -> Vec<bool> {
        self.latest.iter().copied().collect()
    }

    /// How many of the latest answers were right.
    pub(super) fn right(&self) -> usize {
        self.latest.iter().filter(|&&is_right| is_right).count()
    }

    /// How many right answers in a row would make the skill learnt.
    pub(super) fn right_answers_needed(&self) -> usize {
        let right_after = |added: usize| {
            let kept = self.latest.iter().rev().take(LATEST - added);
            added + kept.filter(|&&is_right| is_right).count()
        };
        (0..RIGHT_TO_LEARN)
            .find(|&added| right_after(added) >= RIGHT_TO_LEARN)
            .unwrap_or(RIGHT_TO_LEARN)
    }

    /// How many misses there have been since the last one that was mended.
    pub(super) fn misses(&self) -> usize {
        self.miss.map_or(0, |miss| miss.count)
    }

    /// The latest mistake, if it hasn't been mended.
    pub(super) fn weakness(&self) -> Option<Weakness> {
        self.miss.map(|miss| miss.weakness)
    }
}
