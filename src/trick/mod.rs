//! Sizes, variants, exact counts, bounds and dealing.

pub(crate) mod bound;
pub(crate) mod count;
pub(crate) mod deal;
pub(crate) mod impossible;
mod size;
pub(crate) mod variant;

pub(crate) use size::{Size, check_hand};
pub use size::{Trick, in_variant, row_length, variant_of};
