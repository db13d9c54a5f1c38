//! The coach finds out a simulated learner who has one habitual mistake.
//!
//! The learner makes the mistake in every whole round that allows it, and is otherwise quick and
//! right. Drills are always right, so that only the coach's choice of rounds can show the habit.

use cheney::{
    Hand, Routine, Style,
    unstable::{
        Role,
        coaching::{Now, Session, Standing},
        diagnose::{Diagnosis, Mistake},
        practice::{Drill, Effort, History, Question, Skill},
        routines::{listed, routine_info},
    },
};
use itertools::iproduct;

use super::{Failures, attempt::Deal, deliberate_attempts, oracle::Oracle, row::Row};
use crate::rounds::ROLES;

const DAY: u64 = 24 * 60 * 60;
/// How many days the habit lasts, at two sessions a day.
const DAYS_OF_HABIT: u64 = 3;
/// How many days a learner may take to be ready, once the habit has gone.
const DAYS_TO_BE_READY: u64 = 6;

struct Learner {
    name: &'static str,
    routine: Routine,
    role: Role,
    habit: Option<Mistake>,
    history: History,
    session_count: u64,
}

impl Learner {
    fn now(&self) -> Now {
        Now { time: self.session_count * DAY / 2, utc_offset: 0 }
    }

    /// What the library makes of the habit in this round, if the round gives it a chance.
    fn diagnosis(&self, question: &Question) -> Option<Diagnosis> {
        let habit = self.habit.filter(|_| question.skill.is_none())?;
        let oracle = Oracle::new(self.name, &question.routine);
        let deal = Deal::new(&oracle, Hand::new(question.answer.cards().to_vec()).unwrap());
        let attempts = deliberate_attempts(&deal, &Row::of(&question.answer));
        let (_, attempt) = attempts.iter().find(|(mistake, attempt)| {
            *mistake == habit.name && attempt.role == self.role && !attempt.is_right()
        })?;
        attempt.diagnoses().into_iter().next()
    }

    /// Plays one session. Returns the skills that it drilled.
    fn practise(&mut self) -> Vec<Skill> {
        let now = self.now();
        let history = self.history.clone();
        let mut session =
            Session::new(self.routine.clone(), self.role, history, now, self.session_count)
                .unwrap();
        let effort = Effort { time: now.time, millis: 3000, helped: false };
        let mut drilled = Vec::new();
        while let Some(question) = session.ask() {
            assert_eq!(question.mark(&question.solution(Style::Short)), Ok(None));
            let diagnosis = self.diagnosis(&question);
            drilled.extend(question.skill);
            self.history.records.push(session.record(&question, diagnosis.as_ref(), effort));
        }
        self.session_count += 1;
        drilled
    }

    fn is_ready(&self) -> bool {
        let standing = Standing::new(&self.routine, self.role, &self.history, self.now());
        standing.unwrap().readiness.is_ready()
    }

    /// Whether some hand lets this learner make the mistake. Not every role can make each one.
    fn can_err(&self) -> bool {
        let mut drill = Drill::new(self.routine.clone(), self.role, None, 7).unwrap();
        let deals = if self.name == "jokers" { 1500 } else { 150 };
        (0..deals).any(|_| self.diagnosis(&drill.ask().unwrap()).is_some())
    }
}

/// What goes wrong in the coaching of a learner, if anything does.
fn fault_in_coaching(mut learner: Learner, skill: Skill) -> Option<&'static str> {
    let mut drilled = Vec::new();
    for session in 1..=2 * DAYS_OF_HABIT {
        drilled.extend(learner.practise());
        if session == 2 && !drilled.contains(&skill) {
            return Some("no drill within two sessions");
        }
        if learner.is_ready() {
            return Some("called ready");
        }
    }
    learner.habit = None;
    for _ in 0..2 * DAYS_TO_BE_READY {
        learner.practise();
        if learner.is_ready() {
            return None;
        }
    }
    Some("never ready")
}

#[test]
fn a_habitual_mistake_is_drilled_and_keeps_the_learner_from_being_ready() {
    let mut failures = Failures::default();
    let mut learner_count = 0;
    for (listed, role) in iproduct!(listed(), ROLES) {
        let routine = Routine::named(listed.name).unwrap();
        let info = routine_info(&routine);
        for &habit in info.subject.map_or(&[][..], |subject| subject.mistakes) {
            let learner = Learner {
                name: listed.name,
                routine: routine.clone(),
                role,
                habit: Some(habit),
                history: History::default(),
                session_count: 0,
            };
            let Some(skill) = habit.skill.filter(|skill| info.skills.contains(skill)) else {
                continue;
            };
            if !learner.can_err() {
                continue;
            }
            learner_count += 1;
            if let Some(fault) = fault_in_coaching(learner, skill) {
                failures.add(
                    format!("{}, {role}, {}: {fault}", listed.name, habit.name),
                    String::new(),
                );
            }
        }
    }
    failures.assert_none();
    assert!(learner_count > 150, "only {learner_count} learners");
    println!("{learner_count} learners");
}
