//! What a person needs, from a method that can be done in the head.

use super::{
    ask::Ask,
    case::{Case, Role},
    diagnosis::{Diagnoses, Diagnosis, Mistake, Skill},
    roles::Roles,
    unit::{Reply, Unit, Units},
};
use crate::{
    cards::{Card, Deck, Row},
    catalogue::Caption,
    lesson::Lesson,
    rules::Rules,
};

/// A method, as a practice history knows it.
#[derive(Debug, PartialEq, Eq)]
pub struct Subject {
    /// Its name in a history, which never changes.
    pub name: &'static str,
    /// Its name in a sentence: "the suit method".
    pub title: Caption,
    /// The skills that can be drilled.
    pub skills: &'static [Skill],
    /// The same skills, in the order in which they are best learnt.
    pub syllabus: &'static [Skill],
    /// Every mistake that its coach names.
    pub mistakes: &'static [Mistake],
    /// Whether its routines differ so much that each has statistics of its own.
    pub by_routine: bool,
    /// How fast a partner must be to be ready to perform.
    pub pace: Pace,
}

/// The seconds that each partner may take over a round before an audience feels the wait. They are
/// our own choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    pub(crate) magician: u64,
    pub(crate) assistant: u64,
}

impl Pace {
    /// The seconds that this partner may take.
    pub fn seconds(self, role: Role) -> u64 {
        match role {
            Role::Assistant => self.assistant,
            Role::Magician => self.magician,
        }
    }
}

/// Teaches one routine: its units, drills, diagnoses and cue card.
pub(crate) trait Coach {
    /// The name, skills and mistakes under which practice records this method.
    fn subject(&self) -> &'static Subject;

    /// The subject's skills that this routine has.
    fn skills(&self) -> Vec<Skill> {
        self.subject().skills.to_vec()
    }

    /// Those of its skills that come up in every round, whatever the hand. A history credits a
    /// right round with these, unless its record has a list of its own, which replaces them.
    fn skills_of_every_round(&self) -> Vec<Skill> {
        self.skills()
    }

    /// The ideas that a rightly played round uses, in the order in which the case's partner needs
    /// them.
    fn units<'a>(&'a self, case: &Case<'a>) -> Units<'a>;

    /// At least one diagnosis of an assistant's wrong answer. `case.answer` is that wrong answer: a
    /// row of the hand's cards, with the rest of the hand as its hidden cards.
    fn diagnose_assistant(&self, case: &Case<'_>) -> Diagnoses;

    /// At least one diagnosis of a magician who named the wrong cards. `case.answer` is the right
    /// answer, and `named` has as many cards of the deck as are hidden, in ascending order.
    fn diagnose_magician(&self, case: &Case<'_>, named: &[Card]) -> Diagnoses;

    /// The method as it is played by a partner who has misremembered its rules. `rules` differ from
    /// the true ones only in their sorting, their direction, or keys that the routine follows.
    /// `None` if the method has no rules.
    fn misremembered(&self, rules: &Rules) -> Option<Box<dyn Roles>>;

    /// The cards that a row would mean after a common mistake that only this method's assistant can
    /// make, each with its diagnosis.
    fn meant_by_own_mistake(&self, _deck: &Deck, _row: Row<'_>) -> Vec<(Card, Diagnosis)> {
        Vec::new()
    }

    /// A summary of the method that is enough to perform from, in both roles.
    fn cue_card(&self, deck: &Deck) -> Lesson;

    /// The step from key to hidden card, if the method has just one. Practice remembers it with a
    /// mistake, and gives it back to [`Coach::invites`].
    fn step(&self, _case: &Case<'_>) -> Option<usize> {
        None
    }

    /// Whether this round gives the learner a chance to make a mistake again. `step` is that of the
    /// round in which the mistake was made. Practice prefers such rounds after a mistake.
    fn invites(&self, _case: &Case<'_>, _mistake: Mistake, _step: Option<usize>) -> bool {
        true
    }
}

/// What jobs learn from a coach's units.
impl dyn Coach + '_ {
    /// This routine's skills, in the order in which they are best learnt.
    pub(crate) fn syllabus(&self) -> Vec<Skill> {
        let skills = self.skills();
        self.subject().syllabus.iter().copied().filter(|skill| skills.contains(skill)).collect()
    }

    /// The unit on one skill in a rightly played round, if the skill comes up in it.
    pub(crate) fn unit<'a>(&'a self, skill: Skill, case: &Case<'a>) -> Option<Box<dyn Unit + 'a>> {
        self.units(case).into_iter().find(|unit| unit.skill() == skill)
    }

    /// A question on one of [`Coach::skills`], from a rightly played round. `None` if this round
    /// makes no question on it, and another must be dealt.
    pub(crate) fn drill(&self, skill: Skill, case: &Case<'_>) -> Option<Ask> {
        self.unit(skill, case)?.drill()
    }

    /// The diagnosis of a wrong reply to the drill on this skill, if the reply shows a particular
    /// mistake.
    pub(crate) fn diagnose_reply(
        &self,
        skill: Skill,
        case: &Case<'_>,
        reply: Reply,
    ) -> Option<Diagnosis> {
        self.unit(skill, case)?.diagnose(reply)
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
