//! Free practice, which deals questions without end that lean toward the learner's weaknesses.
//!
//! A session remembers the latest 30 answers. If `m` of them were wrong, the next question aims at
//! a weakness with the probability `3m / (4m + 8)`: never with no mistakes, 1 in 4 with one, 1 in 2
//! with four, and always less than 3 in 4. To aim, the session picks one of those mistakes at
//! random, and deals until the coach says that the hand invites it. So a learner who forgot to wrap
//! past the king gets more hands whose count passes the king.

use std::collections::VecDeque;

use super::{
    history::Record,
    question::Question,
    setup::{Effort, Setup, coach_of},
};
use crate::{
    advice::SettingsPhrase,
    error::{Error, ErrorKind, Result},
    interface::{Coach, Diagnosis, Mistake, Role, Skill},
    phrase::say,
    routine::Routine,
    text::quoted,
    trick::deal::{Dealer, Random},
};

/// How many of the latest answers decide what the learner's weaknesses are.
const ANSWERS_REMEMBERED: usize = 30;
/// How many hands are dealt in search of one that invites a mistake. A tiny trick may have none.
const DEALS_FOR_WEAKNESS: usize = 500;
/// How many hands are dealt in search of one that makes a question at all.
const MOST_DEALS: usize = 100_000;
/// The stream of random numbers that chooses weaknesses. No hands are dealt from it.
const WEAKNESS_STREAM: u64 = u64::MAX - 1;

/// Deals questions for one role.
#[derive(Clone, Debug)]
pub struct Drill {
    routine: Routine,
    setup: Setup,
    /// The skill that is drilled alone, or `None` for whole rounds.
    skill: Option<Skill>,
    dealer: Dealer,
    random: Random,
    /// The latest answers, newest first.
    recent: VecDeque<Record>,
}

/// A mistake that the learner made lately.
#[derive(Clone, Copy, Debug)]
pub(super) struct Weakness {
    mistake: Mistake,
    /// The step from key to hidden card, in the round in which the mistake was made.
    step: Option<usize>,
}

impl Weakness {
    /// The weakness that an answer shows, or `None` for a right answer.
    pub(super) fn of(record: &Record) -> Option<Self> {
        Some(Self { mistake: record.mistake?, step: record.step })
    }

    /// Whether a question gives the learner a chance to make the mistake again.
    pub(super) fn is_tested_by(self, question: &Question) -> bool {
        let Some(coach) = question.routine.scheme.coach() else { return false };
        coach.invites(&question.case(), self.mistake, self.step)
    }
}

impl Drill {
    /// A session of whole rounds, or of the one skill that is named. Until the learner makes a
    /// mistake, the hands are those that the seed deals.
    ///
    /// Fails if the routine has no coach, or no such skill.
    pub fn new(routine: Routine, role: Role, skill_name: Option<&str>, seed: u64) -> Result<Self> {
        let coach = coach_of(&routine)?;
        let skill = match skill_name {
            Some(name) => Some(find_skill(coach, name)?),
            None => None,
        };
        let hands_to_skip = 0;
        Ok(Self {
            setup: Setup::new(&routine, role)?,
            skill,
            dealer: Dealer::new(routine.trick(), seed, hands_to_skip),
            random: Random::new(seed, WEAKNESS_STREAM),
            recent: VecDeque::new(),
            routine,
        })
    }

    /// Takes note of an earlier answer, if it was given in this session's role and routine.
    pub fn remember(&mut self, record: &Record) {
        if self.setup.includes(record) {
            self.recent.push_front(record.clone());
            self.recent.truncate(ANSWERS_REMEMBERED);
        }
    }

    /// The question of the next round. The more of the latest answers were wrong, the likelier it
    /// is that its hand invites one of the same mistakes.
    pub fn ask(&mut self) -> Result<Question> {
        let weakness = self.choose_weakness();
        let question = self.deal_question(weakness);
        self.routine.set_round(self.routine.round.saturating_add(1));
        question.ok_or_else(|| Error::new(ErrorKind::InvalidTrick, say!(practice_skill_too_rare)))
    }

    /// The weakness that the next question should aim at, if it should aim at any.
    fn choose_weakness(&mut self) -> Option<Weakness> {
        let weaknesses: Vec<Weakness> = self.recent.iter().filter_map(Weakness::of).collect();
        let count = weaknesses.len();
        // This is true with the probability that the top of this file gives.
        let should_aim = self.random.index(4 * count + 8) < 3 * count;
        if should_aim { Some(weaknesses[self.random.index(count)]) } else { None }
    }

    /// Deals until a hand makes a question, which tests the weakness if that can be managed. `None`
    /// if no hand makes one within [`MOST_DEALS`].
    fn deal_question(&mut self, weakness: Option<Weakness>) -> Option<Question> {
        for deals in 0..MOST_DEALS {
            let hand = self.dealer.next_hand();
            let Some(question) = Question::new(&self.routine, &hand, self.setup.role, self.skill)
            else {
                continue;
            };
            let takes_any_hand = deals >= DEALS_FOR_WEAKNESS;
            if takes_any_hand || weakness.is_none_or(|weakness| weakness.is_tested_by(&question)) {
                return Some(question);
            }
        }
        None
    }

    /// Remembers how a question was answered, and returns the record to keep in a history.
    /// `diagnosis` is `None` for a right answer.
    pub fn record(
        &mut self,
        question: &Question,
        diagnosis: Option<&Diagnosis>,
        effort: Effort,
    ) -> Record {
        let record = self.setup.record(question, diagnosis, effort);
        self.remember(&record);
        record
    }
}

/// The coach's skill of this name, in upper or lower case.
fn find_skill(coach: &dyn Coach, name: &str) -> Result<Skill> {
    let skills = coach.skills();
    if let Some(&skill) = skills.iter().find(|skill| skill.name.eq_ignore_ascii_case(name)) {
        return Ok(skill);
    }
    let subject = coach.subject();
    let message = if subject.by_routine {
        say!(practice_routine_lacks_skill, name = quoted(name))
    } else {
        say!(practice_subject_lacks_skill, subject = subject.title, name = quoted(name))
    };
    let names =
        SettingsPhrase::join(skills.iter().map(|skill| SettingsPhrase::verbatim(skill.name)), ", ");
    Err(Error::new(ErrorKind::InvalidTrick, message).advise(say!(practice_skills_help, names)))
}
