//! What every method gives, and all that a job knows of one.

pub(crate) mod batch;
mod calls;
mod case;
mod coach;
mod codec;
mod diagnosis;
mod dump;
mod entry;

pub(crate) use self::{
    calls::Calls,
    case::Case,
    coach::{Ask, Coach, Wanted},
    codec::{Codec, Played, RightIf, ends_of_deck},
    entry::{BuiltIn, Entry, Recipe},
};
pub use self::{
    case::Role,
    coach::Subject,
    diagnosis::{Diagnoses, Diagnosis, Mistake, Skill},
    dump::{Dump, Field},
};
