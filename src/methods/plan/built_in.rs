//! The plans that ship with the library. Their rows are a promise: add files, never change one.

use crate::trick::Size;

/// The file of the plan for a trick, after the jump. `build.rs` lists the folder `plans` here.
pub(crate) fn built_in(size: Size) -> Option<&'static [u8]> {
    include!(concat!(env!("OUT_DIR"), "/plans.rs"))
}
