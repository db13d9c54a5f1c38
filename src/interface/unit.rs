//! Units: the pieces that a method's teaching is made of.
//!
//! A unit is one idea, as it comes up in one round. For the row JC 8D 6H AD, the magician's units
//! are: the key lies first; it gives the suit; the other three sort as AD, 8D, 6H; their order says
//! 4; and 4 up from the jack is the two. A lesson shows each unit's scenes in turn, and a drill
//! asks about one unit alone. The course gives each unit's skill a chapter.

use super::{
    ask::Ask,
    diagnosis::{Diagnosis, Skill},
    idea::Idea,
};
use crate::{
    cards::Card,
    lesson::{Lesson, Scene},
};

/// One idea of a method, for one partner in a round that was played rightly.
pub(crate) trait Unit {
    /// The skill that this idea is practised as.
    fn skill(&self) -> Skill;

    /// The scenes that explain the idea. There may be none for one of the partners.
    fn scenes(&self) -> Vec<Scene>;

    /// A question on this idea alone, or `None` if this round would make a poor one.
    fn drill(&self) -> Option<Ask>;

    /// How the course brings the idea in.
    fn idea(&self) -> Idea;

    /// Help with the drill, to give a scene at a time.
    fn hints(&self) -> Vec<Scene> {
        self.idea().explanation
    }

    /// Which form the idea takes in this round, from 0 for the easiest. A count that passes the
    /// king is another subcase than one that doesn't. The course and the test deal each subcase.
    fn subcase(&self) -> usize;

    /// Whether the course asks this unit's drill. It doesn't if the drill leans on a later chapter.
    fn is_in_course(&self) -> bool {
        true
    }

    /// The diagnosis of a wrong reply to the drill, if the reply shows a particular mistake.
    /// Otherwise the drill's own [`Ask::mistake`] is named.
    fn diagnose(&self, _reply: Reply) -> Option<Diagnosis> {
        None
    }

    /// The key and the hidden card, if this is the unit that counts from one to the other.
    fn pair(&self) -> Option<[Card; 2]> {
        None
    }
}

/// A round's units, in the order in which one partner needs them.
pub(crate) type Units<'a> = Vec<Box<dyn Unit + 'a>>;

/// A reply to a drill that asks for one card of the deck, or for a number.
#[derive(Clone, Copy)]
pub(crate) enum Reply {
    Card(Card),
    Number(u64),
}

/// The lesson that shows the scenes of these units in turn.
pub(crate) fn lesson_from(units: &Units<'_>) -> Lesson {
    Lesson { scenes: units.iter().flat_map(|unit| unit.scenes()).collect() }
}
