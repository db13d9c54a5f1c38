//! The interface between the methods and everything that uses them.
//!
//! A method implements [`Roles`] to assist and reveal, and [`Scheme`] to explain itself. If people
//! can do it in their heads, it also implements [`Coach`]. A [`MethodEntry`] says how to set it up
//! from a routine file. Jobs such as verifying and practising know a method only through these.

mod ask;
pub(crate) mod batch;
mod case;
mod coach;
mod diagnosis;
mod dump;
mod entry;
mod idea;
mod roles;
mod scheme;
mod unit;

pub(crate) use self::{
    ask::{Ask, Wanted},
    case::Case,
    coach::Coach,
    entry::{BuiltIn, MethodEntry, RoutineFile},
    idea::Idea,
    roles::Roles,
    scheme::{Played, RightIf, Scheme, ends_of_deck},
    unit::{Reply, Unit, Units, lesson_from},
};
pub use self::{
    case::Role,
    coach::{Pace, Subject},
    diagnosis::{Diagnoses, Diagnosis, Mistake, Skill},
    dump::{Dump, Field},
    idea::{Experiment, Group},
};
