//! What every method gives, and all that a job knows of one.

mod ask;
pub(crate) mod batch;
mod calls;
mod case;
mod coach;
mod codec;
mod diagnosis;
mod dump;
mod entry;
mod unit;

pub(crate) use self::{
    ask::{Ask, Wanted},
    calls::Calls,
    case::Case,
    coach::Coach,
    codec::{Codec, Played, RightIf, ends_of_deck},
    entry::{BuiltIn, Entry, Recipe},
    unit::{Reply, Unit, Units, lesson_from},
};
pub use self::{
    case::Role,
    coach::Subject,
    diagnosis::{Diagnoses, Diagnosis, Mistake, Skill},
    dump::{Dump, Field},
};
