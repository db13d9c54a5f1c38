//! What a person needs, from a method that can be done in the head.

use super::{
    ask::Ask,
    case::Case,
    diagnosis::{Diagnoses, Diagnosis, Mistake, Skill},
    unit::{Reply, Units},
};
use crate::{
    cards::{Card, Deck},
    catalogue::Caption,
    lesson::Lesson,
};

/// A method, as a practice history knows it.
#[derive(Debug, PartialEq, Eq)]
pub struct Subject {
    /// Its name in a history, which never changes.
    pub name: &'static str,
    /// Its name in a sentence: "the suit method".
    pub title: Caption,
    /// Its steps.
    pub skills: &'static [Skill],
    /// Every slip that its coach names.
    pub mistakes: &'static [Mistake],
    /// Whether its routines differ so much that each has statistics of its own.
    pub by_routine: bool,
}

pub(crate) trait Coach {
    fn subject(&self) -> &'static Subject;

    /// The subject's steps that this routine has.
    fn skills(&self) -> Vec<Skill> {
        self.subject().skills.to_vec()
    }

    /// Those of its skills that come up in every round, whatever the hand.
    fn skills_of_every_round(&self) -> Vec<Skill> {
        self.skills()
    }

    /// The ideas that a rightly played round uses, in the order in which the case's partner needs
    /// them.
    fn units<'a>(&'a self, case: &Case<'a>) -> Units<'a>;

    /// A question on a skill that has no unit, from a rightly played round. `None` for any other
    /// skill.
    fn own_drill(&self, _skill: Skill, _case: &Case<'_>) -> Option<Ask> {
        None
    }

    /// At least one account of an assistant's wrong answer, which is the case's. Its cards are
    /// those of the hand, and its hidden ones are those left out of the row.
    fn diagnose_assistant(&self, case: &Case<'_>) -> Diagnoses;

    /// At least one account of a magician's wrong answer: as many cards of the deck as are hidden,
    /// ascending, but not the case's.
    fn diagnose_magician(&self, case: &Case<'_>, named: &[Card]) -> Diagnoses;

    /// Enough to perform from, in both roles.
    fn cue_card(&self, deck: &Deck) -> Lesson;

    /// The step from key to hidden card, if the method has just one.
    fn step(&self, _case: &Case<'_>) -> Option<usize> {
        None
    }

    /// Whether this round gives the chance to make a slip again, which was made at this step.
    fn invites(&self, _case: &Case<'_>, _mistake: Mistake, _step: Option<usize>) -> bool {
        true
    }
}

/// What jobs learn from a coach's units.
impl dyn Coach + '_ {
    /// A question on one of [`Coach::skills`], from a rightly played round. `None` if this round
    /// makes no question on it, and another must be dealt.
    pub(crate) fn drill(&self, skill: Skill, case: &Case<'_>) -> Option<Ask> {
        match self.units(case).iter().find(|unit| unit.skill() == skill) {
            Some(unit) => unit.drill(),
            None => self.own_drill(skill, case),
        }
    }

    /// The diagnosis of a wrong reply to that question, if it shows a particular mistake.
    pub(crate) fn diagnose_reply(
        &self,
        skill: Skill,
        case: &Case<'_>,
        reply: Reply,
    ) -> Option<Diagnosis> {
        self.units(case).iter().find(|unit| unit.skill() == skill)?.diagnose(reply)
    }

    /// The skills that come up in a rightly played round.
    pub(crate) fn skills_of_round(&self, case: &Case<'_>) -> Vec<Skill> {
        let always = self.skills_of_every_round();
        let units = self.units(case);
        let mut skills = self.skills();
        skills.retain(|skill| {
            always.contains(skill) || units.iter().any(|unit| unit.skill() == *skill)
        });
        skills
    }

    /// A round's key and hidden card, if the method counts from one to the other.
    pub(crate) fn pair(&self, case: &Case<'_>) -> Option<[Card; 2]> {
        self.units(case).iter().find_map(|unit| unit.pair())
    }
}
