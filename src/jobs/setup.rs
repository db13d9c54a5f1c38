//! What a learner is practising, in the terms in which a history records it.

use super::{history::Record, question::Question};
use crate::{
    advice::SettingName,
    error::{Error, ErrorKind, Result},
    interface::{Coach, Diagnosis, Role, Skill, Subject},
    methods::first_routine_of,
    phrase::say,
    routine::{Routine, queries::RuleLines},
};

/// A role in a routine, under some rules.
#[derive(Clone, Debug)]
pub(super) struct Setup {
    pub(super) role: Role,
    pub(super) subject: &'static Subject,
    /// See [`Record::routine`].
    pub(super) routine: Option<String>,
    /// See [`Record::trick`].
    trick: Option<[u64; 3]>,
    /// See [`Record::rules`].
    rules: Option<String>,
}

/// How an answer was given.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "page", derive(serde::Deserialize, tsify::Tsify))]
pub struct Effort {
    /// When, in seconds since 1970.
    pub time: u64,
    /// How long it took, in milliseconds.
    pub millis: u64,
    /// Whether the learner had a hint or the cue card.
    pub helped: bool,
}

/// A routine's coach. Fails if people can't do the routine in their heads.
pub(super) fn coach_of(routine: &Routine) -> Result<&dyn Coach> {
    routine.scheme.coach().ok_or_else(|| {
        let help = say!(practice_no_coach_help, setting = SettingName::Routine.is("kleber"));
        Error::new(ErrorKind::InvalidTrick, say!(practice_no_coach)).advise(help)
    })
}

/// Fails if a routine has no coach, and so can't be practised.
pub fn require_coach(routine: &Routine) -> Result<()> {
    coach_of(routine).map(|_| ())
}

impl Setup {
    /// Fails if the routine has no coach.
    pub(super) fn new(routine: &Routine, role: Role) -> Result<Self> {
        let subject = coach_of(routine)?.subject();
        let name = if subject.by_routine { routine.name } else { None };
        let implied_sizes = implied_routine(subject, name).as_ref().map(sizes);
        Ok(Self {
            role,
            subject,
            routine: name.map(String::from),
            trick: Some(sizes(routine)).filter(|&sizes| Some(sizes) != implied_sizes),
            rules: unusual_rules(routine),
        })
    }

    /// What was being practised when this answer was given.
    pub(super) fn of_record(record: &Record) -> Self {
        let Record { role, method, routine, trick, rules, .. } = record.clone();
        Self { role, subject: method, routine, trick, rules }
    }

    /// Whether an answer was given in this role and routine, under any rules.
    pub(super) fn includes(&self, record: &Record) -> bool {
        record.role == self.role
            && record.is_about(self.subject, self.routine.as_deref())
            && record.trick == self.trick
    }

    /// The answers that the coach goes by, in order: those in this role and routine since the rules
    /// last changed. There are none if the latest answer was under other rules than these.
    pub(super) fn since_rules_changed<'a>(&self, records: &'a [Record]) -> Vec<&'a Record> {
        let latest_first = records.iter().rev().filter(|record| self.includes(record));
        let mut answers: Vec<&Record> =
            latest_first.take_while(|record| record.rules == self.rules).collect();
        answers.reverse();
        answers
    }

    /// The record of an answer to a question. `diagnosis` is `None` for a right answer.
    pub(super) fn record(
        &self,
        question: &Question,
        diagnosis: Option<&Diagnosis>,
        effort: Effort,
    ) -> Record {
        Record {
            time: effort.time,
            role: self.role,
            method: self.subject,
            routine: self.routine.clone(),
            drill: question.skill,
            step: question.routine.scheme.coach().and_then(|coach| coach.step(&question.case())),
            skills: self.skills_to_record(question),
            mistake: diagnosis.map(|diagnosis| diagnosis.mistake),
            millis: effort.millis,
            helped: effort.helped,
            rules: self.rules.clone(),
            trick: self.trick,
        }
    }

    /// The skills that a whole round used, or `None` if a history can tell them without a list.
    fn skills_to_record(&self, question: &Question) -> Option<Vec<Skill>> {
        if question.skill.is_some() {
            return None;
        }
        let Question { routine, hand, role, .. } = question;
        let coach = routine.scheme.coach()?;
        let mut skills = coach.skills_of_round(&question.case());
        // An assistant may have given any valid answer, so only what they all need is certain.
        if *role == Role::Assistant {
            for answer in routine.assist_all(hand).ok()? {
                let used = coach.skills_of_round(&routine.case(*role, hand, &answer));
                skills.retain(|skill| used.contains(skill));
            }
        }
        // A history can look up the skills of a built-in routine, but not those of a user's file.
        let is_users_routine = self.subject.by_routine && self.routine.is_none();
        if is_users_routine || skills != coach.skills_of_every_round() {
            Some(skills)
        } else {
            None
        }
    }
}

/// The built-in routine that a record's method and routine stand for. There is none for a user's
/// own file of a method whose routines each have their own statistics.
pub(super) fn implied_routine(subject: &Subject, routine_name: Option<&str>) -> Option<Routine> {
    let name = if subject.by_routine { routine_name } else { first_routine_of(subject) };
    Routine::named(name?).ok()
}

/// The sizes of a routine's deck, hand and row.
fn sizes(routine: &Routine) -> [u64; 3] {
    let trick = routine.trick();
    [trick.deck().size(), trick.hand() as u64, trick.show() as u64]
}

/// The rules that a routine follows and that aren't the default ones, on one line.
fn unusual_rules(routine: &Routine) -> Option<String> {
    let (rules, _) = routine.scheme.rules()?;
    let lines = RuleLines::new(rules, routine).followed;
    if lines.is_empty() { None } else { Some(lines.join("; ")) }
}
