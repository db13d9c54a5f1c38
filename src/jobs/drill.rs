//! A practice session: dealing questions that lean toward the learner's weak steps.

use std::collections::VecDeque;

use super::{history::Record, question::Question};
use crate::{
    advice::Key,
    cards::{Hand, blank},
    error::{Error, ErrorKind, Result},
    interface::{Diagnosis, Role, Skill, Subject},
    phrase::english,
    routine::Routine,
    text::quoted,
    trick::deal::{Dealer, Random},
};

/// How many of the latest answers decide what is weak.
const MEMORY: usize = 30;
/// How many hands are tried for one that invites a slip, since a tiny trick may have none.
const INVITING: usize = 500;
/// How many are tried for one that has the step at all.
const TRIES: usize = 100_000;

/// Deals questions for one role.
#[derive(Clone, Debug)]
pub struct Drill {
    routine: Routine,
    role: Role,
    skill: Option<Skill>,
    subject: &'static Subject,
    dealer: Dealer,
    random: Random,
    recent: VecDeque<Record>,
}

impl Drill {
    /// Whole rounds, or the one step of this name. Until the learner misses, the hands are those
    /// that the seed deals. Fails unless the routine has a coach, and that step.
    pub fn new(routine: Routine, role: Role, step: Option<&str>, seed: u64) -> Result<Self> {
        let coach = routine.scheme.coach().ok_or_else(|| {
            let message = "this method is for computers, and has no practice";
            let help =
                english!("the ladder with one hidden card has: try {}", Key::Routine.is("kleber"));
            Error::new(ErrorKind::InvalidTrick, message).advise(help)
        })?;
        let (subject, skills) = (coach.subject(), coach.skills());
        let named = |name: &str| {
            skills.iter().copied().find(|skill| skill.name.eq_ignore_ascii_case(name)).ok_or_else(
                || {
                    let owner = if subject.by_routine {
                        "this routine".into()
                    } else {
                        subject.title.to_string()
                    };
                    let names: Vec<_> = skills.iter().map(|skill| skill.name).collect();
                    Error::new(
                        ErrorKind::InvalidTrick,
                        format!("{owner} has no step {}", quoted(name)),
                    )
                    .advise(format!("its steps are {}", names.join(", ")))
                },
            )
        };
        let skill = step.map(named).transpose()?;
        let (dealer, random) =
            (Dealer::new(routine.trick(), seed, 0), Random::new(seed, u64::MAX - 1));
        Ok(Self { routine, role, skill, subject, dealer, random, recent: VecDeque::new() })
    }

    fn routine_name(&self) -> Option<&'static str> {
        self.routine.name.filter(|_| self.subject.by_routine)
    }

    /// Takes note of an earlier answer, if it was in this role and method.
    pub fn remember(&mut self, record: &Record) {
        let is_like = (record.role, record.method) == (self.role, self.subject);
        if is_like && record.routine.as_deref() == self.routine_name() {
            self.recent.push_front(record.clone());
            self.recent.truncate(MEMORY);
        }
    }

    /// The question of the next round. The more of the latest answers were misses, the likelier
    /// it is, up to three times in four, that its hand invites one of the same slips.
    pub fn ask(&mut self) -> Result<Question> {
        let misses = Vec::from_iter(
            self.recent.iter().filter_map(|record| Some((record.mistake?, record.step))),
        );
        let leans = self.random.index(4 * misses.len() + 8) < 3 * misses.len();
        let weakness = leans.then(|| misses[self.random.index(misses.len())]);
        let (routine, mut hand) = (&self.routine, Hand(blank(self.routine.trick().hand())));
        let question = (0..TRIES).find_map(|tried| {
            self.dealer.deal(&mut hand.0);
            let question = Question::new(routine, &hand, self.role, self.skill)?;
            let (coach, case) =
                (routine.scheme.coach()?, routine.case(self.role, &hand, &question.answer));
            let invites = |(mistake, step)| coach.invites(&case, mistake, step);
            (tried >= INVITING || weakness.is_none_or(invites)).then_some(question)
        });
        self.routine.set_round(self.routine.round.saturating_add(1));
        question.ok_or_else(|| {
            Error::new(ErrorKind::InvalidTrick, "this step hardly ever comes up here")
        })
    }

    /// The skills that a whole round used, or `None` if a history can tell them without a list.
    fn skills_to_record(&self, question: &Question) -> Option<Vec<Skill>> {
        if question.skill.is_some() {
            return None;
        }
        let Question { routine, hand, role, .. } = question;
        let coach = routine.scheme.coach()?;
        let mut skills = coach.skills_of_round(&routine.case(*role, hand, &question.answer));
        // An assistant may have given any valid answer, so only what they all need is certain.
        if *role == Role::Assistant {
            for answer in routine.assist_all(hand).ok()? {
                let used = coach.skills_of_round(&routine.case(*role, hand, &answer));
                skills.retain(|skill| used.contains(skill));
            }
        }
        let is_own_routine = self.subject.by_routine && self.routine_name().is_none();
        (is_own_routine || skills != coach.skills_of_every_round()).then_some(skills)
    }

    /// Remembers how a question was answered, and returns the record to keep. `time` is in seconds
    /// since 1970.
    pub fn record(
        &mut self,
        question: &Question,
        miss: Option<&Diagnosis>,
        millis: u64,
        time: u64,
    ) -> Record {
        let case = question.routine.case(question.role, &question.hand, &question.answer);
        let record = Record {
            time,
            role: question.role,
            method: self.subject,
            routine: self.routine_name().map(String::from),
            drill: question.skill,
            step: question.routine.scheme.coach().and_then(|coach| coach.step(&case)),
            skills: self.skills_to_record(question),
            mistake: miss.map(|miss| miss.mistake),
            millis,
        };
        self.remember(&record);
        record
    }
}
