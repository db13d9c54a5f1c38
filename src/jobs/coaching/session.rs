//! Today's session: the questions of its plan, one by one.

use std::collections::VecDeque;

use super::{
    clock::Now,
    plan::{Part, Purpose},
    skills::SkillStanding,
    standing::Standing,
    summary::Summary,
};
use crate::{
    cards::Hand,
    error::Result,
    interface::{Diagnosis, Mistake, Role, Skill},
    jobs::{
        drill::Weakness,
        history::{History, Record},
        question::Question,
        setup::{Effort, Setup},
        situations::{SHUFFLING_STREAM, Situations},
    },
    lesson::CardPhrase,
    routine::Routine,
    trick::deal::Random,
};

/// A session that the coach has planned.
#[derive(Clone, Debug)]
pub struct Session {
    routine: Routine,
    setup: Setup,
    /// The learner's standing when the session began.
    before: Standing,
    /// The earlier answers, and then this session's.
    history: History,
    /// How many of the history's answers are earlier ones.
    earlier_count: usize,
    /// The hand of each question that is still to come, with the part that it belongs to.
    to_ask: VecDeque<(Part, Hand)>,
    length: usize,
    /// The part of the question that was asked last.
    part: Option<Part>,
}

impl Session {
    /// Plans and deals today's session. Fails if the routine has no coach.
    pub fn new(
        routine: Routine,
        role: Role,
        history: History,
        now: Now,
        seed: u64,
    ) -> Result<Self> {
        let before = Standing::new(&routine, role, &history, now)?;
        let mut dealing = Dealing {
            situations: Situations::survey(&routine, role, seed),
            random: Random::new(seed, SHUFFLING_STREAM),
            standing: &before,
        };
        let mut to_ask = VecDeque::new();
        for part in before.plan() {
            let hands = match part.skill() {
                Some(skill) => dealing.drills(skill, part.count),
                None => dealing.rounds(part.count),
            };
            to_ask.extend(hands.into_iter().map(|hand| (part, hand)));
        }
        Ok(Self {
            setup: Setup::new(&routine, role)?,
            earlier_count: history.records.len(),
            length: to_ask.len(),
            part: None,
            routine,
            before,
            history,
            to_ask,
        })
    }

    /// The learner's standing when the session began, from which it was planned.
    pub fn standing(&self) -> &Standing {
        &self.before
    }

    /// How many questions the session has in all.
    pub fn length(&self) -> usize {
        self.length
    }

    /// The part that the latest question belongs to.
    pub fn part(&self) -> Option<Part> {
        self.part
    }

    /// The next question, or `None` at the end of the session.
    pub fn ask(&mut self) -> Option<Question> {
        while let Some((part, hand)) = self.to_ask.pop_front() {
            let question = Question::new(&self.routine, &hand, self.setup.role, part.skill());
            self.routine.set_round(self.routine.round.saturating_add(1));
            self.part = Some(part);
            if question.is_some() {
                return question;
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
        self.history.records.push(record.clone());
        record
    }

    /// Passes over a question. In a test that counts as a miss, since a performer can't skip a
    /// round, and the result is its record. Otherwise nothing is recorded.
    pub fn skip(&mut self, question: &Question, effort: Effort) -> Option<Record> {
        if self.part?.purpose != Purpose::Test {
            return None;
        }
        let diagnosis = Mistake::WRONG_CARDS.diagnosis(CardPhrase::default());
        Some(self.record(question, Some(&diagnosis), effort))
    }

    /// What the answers so far have improved, and what comes next.
    pub fn summary(&self, now: Now) -> Result<Summary> {
        let after = Standing::new(&self.routine, self.setup.role, &self.history, now)?;
        let (earlier, answers) = self.history.records.split_at(self.earlier_count);
        Ok(Summary::new(&self.before, &after, &self.setup.since_rules_changed(earlier), answers))
    }
}

/// Chooses the hands for the parts of a session.
struct Dealing<'a> {
    situations: Situations,
    random: Random,
    standing: &'a Standing,
}

impl Dealing<'_> {
    /// Hands for a drill, which take the skill's subcases in turn. If the skill has a miss to mend,
    /// every other hand invites that mistake instead.
    fn drills(&mut self, skill: Skill, count: usize) -> Vec<Hand> {
        let standing = self.standing.skills.iter().find(|standing| standing.skill == skill);
        let weakness = standing.and_then(SkillStanding::weakness);
        let mut subcases = self.situations.subcases(skill);
        self.random.shuffle(&mut subcases);
        let mut subcases = subcases.into_iter().cycle();

        let mut hands = Vec::new();
        for index in 0..count {
            let aimed = match weakness {
                Some(weakness) if index % 2 == 0 => self.inviting(Some(skill), weakness),
                _ => None,
            };
            let hand = aimed.or_else(|| self.situations.drill(skill, subcases.next()?));
            hands.extend(hand.or_else(|| self.situations.hand_for(Some(skill), |_| true)));
        }
        // Subcases in turn would let the learner guess the next answer.
        self.random.shuffle(&mut hands);
        hands
    }

    /// Hands for whole rounds, in random order. There is one that invites each mistake that is
    /// still to be mended, then enough for every situation to come up, and then any.
    fn rounds(&mut self, count: usize) -> Vec<Hand> {
        let weaknesses = self.standing.skills.iter().filter_map(SkillStanding::weakness);
        let mut hands = Vec::new();
        for weakness in weaknesses.take(count / 2) {
            hands.extend(self.inviting(None, weakness));
        }
        hands.extend(self.situations.covering_hands(count - hands.len()));
        hands.resize_with(count, || self.situations.any_hand());
        self.random.shuffle(&mut hands);
        hands
    }

    /// A hand that gives the learner a chance to make a mistake again.
    fn inviting(&mut self, skill: Option<Skill>, weakness: Weakness) -> Option<Hand> {
        self.situations.hand_for(skill, |question| weakness.is_tested_by(question))
    }
}
