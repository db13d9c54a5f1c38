//! A unit for an idea that only one method has, made from that method's own functions.

use crate::{
    catalogue::Caption,
    interface::{Ask, Case, Idea, Role, Skill, Unit},
    lesson::Scene,
    phrase::say,
};

/// One of a method's own ideas, as it comes up in one round. The scenes and the drill are
/// functions, so that they are made only for the unit that is asked about.
pub(crate) struct OwnUnit<'a, Method> {
    pub(crate) method: &'a Method,
    pub(crate) case: Case<'a>,
    pub(crate) skill: Skill,
    /// See [`Unit::subcase`].
    pub(crate) subcase: usize,
    /// What the course tells an assistant before the first try at the drill.
    pub(crate) invitation: Caption,
    pub(crate) scenes: fn(&Method, &Case<'_>) -> Vec<Scene>,
    pub(crate) drill: fn(&Method, &Case<'_>) -> Ask,
}

impl<Method> Unit for OwnUnit<'_, Method> {
    fn skill(&self) -> Skill {
        self.skill
    }

    fn scenes(&self) -> Vec<Scene> {
        (self.scenes)(self.method, &self.case)
    }

    fn drill(&self) -> Option<Ask> {
        Some((self.drill)(self.method, &self.case))
    }

    fn idea(&self) -> Idea {
        worked_example(self.case.role, self.invitation, self.scenes())
    }

    fn subcase(&self) -> usize {
        self.subcase
    }
}

/// An idea that is explained by the working of the round that the learner has just tried. Each
/// partner's working is an idea of its own. The course asks the assistant first, so the magician
/// needs no more of an invitation than to change sides.
pub(crate) fn worked_example(role: Role, invitation: Caption, working: Vec<Scene>) -> Idea {
    match role {
        Role::Assistant => Idea::new("assistant", invitation, working),
        Role::Magician => Idea::new("magician", say!(idea_now_magician), working),
    }
}
