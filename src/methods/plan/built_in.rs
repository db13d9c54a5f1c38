//! The plans that ship with the library. Their rows are a promise: add files, and never change one.
//!
//! They are the files in the folder `plans`. Each is for a trick that is left after [the
//! jump](crate::parts::jump).

use std::sync::OnceLock;

use super::kinds::Plan;
use crate::{error::Result, trick::Size};

/// Gets a plan's bytes by its file name, in a build that leaves the bytes out. The page is built
/// so.
static FETCH: OnceLock<fn(&str) -> Vec<u8>> = OnceLock::new();

/// Sets the function that fetches a plan's bytes, given its file's name in the folder `plans`. A
/// build with `CHENEY_DATA_APART` set, such as the page's, leaves the bytes out and must call this
/// at its start. Only the first call has any effect.
#[cfg(feature = "unstable")]
pub fn fetch_plans_by(fetch: fn(&str) -> Vec<u8>) {
    FETCH.get_or_init(|| fetch);
}

/// The file of the plan for a trick after the jump. It is empty if the build left the bytes out.
fn embedded_file(size: Size) -> Option<&'static [u8]> {
    // `build/plans.rs` writes this: a `match` on `size`, with an arm for each file in `plans`.
    include!(concat!(env!("OUT_DIR"), "/plans.rs"))
}

/// Whether a trick after the jump has a built-in plan.
pub(crate) fn is_built_in(size: Size) -> bool {
    embedded_file(size).is_some()
}

/// Reads and checks the built-in plan for a trick after the jump, if there is one.
pub(crate) fn built_in(size: Size) -> Result<Option<Plan>> {
    let Some(bytes) = embedded_file(size) else {
        return Ok(None);
    };
    if bytes.is_empty()
        && let Some(fetch) = FETCH.get()
    {
        let name = format!("{}-{}-{}.plan", size.deck, size.hand, size.show);
        return Plan::from_bytes(&fetch(&name)).map(Some);
    }
    Plan::from_bytes(bytes).map(Some)
}
