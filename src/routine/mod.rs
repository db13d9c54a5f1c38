//! Routines: a trick, a method and its rules, as every job and front end plays them.

pub(crate) mod file;
pub(crate) mod queries;
pub(crate) mod roles;

pub(crate) use roles::check_count;
pub use roles::{Routine, assist_reusing};
