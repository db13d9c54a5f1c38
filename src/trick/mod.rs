//! Sizes, exact counts, bounds and dealing.

pub(crate) mod bound;
pub(crate) mod count;
pub(crate) mod deal;
mod size;

pub use size::Trick;
pub(crate) use size::{Size, check_hand};
