//! What every method gives, and all that a job knows of one.

mod ask;
pub(crate) mod batch;
mod case;
mod coach;
mod diagnosis;
mod dump;
mod entry;
mod roles;
mod scheme;
mod unit;

pub(crate) use self::{
    ask::{Ask, Wanted},
    case::Case,
    coach::Coach,
    entry::{BuiltIn, MethodEntry, Recipe},
    roles::Roles,
    scheme::{Played, RightIf, Scheme, ends_of_deck},
    unit::{Reply, Unit, Units, lesson_from},
};
pub use self::{
    case::Role,
    coach::Subject,
    diagnosis::{Diagnoses, Diagnosis, Mistake, Skill},
    dump::{Dump, Field},
};
