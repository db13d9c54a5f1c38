//! Routines: a trick, a method and its rules, as every job and front end plays them.

pub(crate) mod calls;
pub(crate) mod file;
pub(crate) mod teach;

pub(crate) use calls::check_count;
pub use calls::{Routine, assist_over};
