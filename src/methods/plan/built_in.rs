//! The plans that ship with the library. Their rows are a promise: add files, never change one.

use std::sync::OnceLock;

use super::kinds::Plan;
use crate::{error::Result, trick::Size};

static FETCH: OnceLock<fn(&str) -> Vec<u8>> = OnceLock::new();

/// Says where a build with `CHENEY_PLANS_APART` set finds a file of the folder `plans`, by its name.
#[cfg(feature = "unstable")]
pub fn fetch_plans_by(fetch: fn(&str) -> Vec<u8>) {
    FETCH.get_or_init(|| fetch);
}

/// The file of the plan for a trick, after the jump; empty if the plans are kept apart.
/// `build.rs` lists the folder `plans` here.
fn file(size: Size) -> Option<&'static [u8]> {
    include!(concat!(env!("OUT_DIR"), "/plans.rs"))
}

pub(crate) fn is_built_in(size: Size) -> bool {
    file(size).is_some()
}

pub(crate) fn built_in(size: Size) -> Result<Option<Plan>> {
    let read = |file: &[u8]| match FETCH.get().filter(|_| file.is_empty()) {
        Some(fetch) => {
            Plan::from_bytes(&fetch(&format!("{}-{}-{}.plan", size.deck, size.hand, size.show)))
        }
        None => Plan::from_bytes(file),
    };
    file(size).map(read).transpose()
}
