//! The any-card method: five cards spell out a sixth, which the spectator chose.
//!
//! [`chosen_card`] does most of the work. This method adds only its way of saying whether 0, 6 or
//! 12 is added to the step, which is by the choice of the row's second card.

mod second;

use self::second::{SUBJECT, Second};
use crate::{
    interface::{BuiltIn, MethodEntry, RoutineFile},
    parts::chosen_card,
};

/// This method's entry in the list of methods. A routine's `difficulty` ranks it by difficulty.
pub(super) const ENTRY: MethodEntry = MethodEntry {
    name: "any-card",
    keys: RoutineFile::TRICK_KEYS,
    make: chosen_card::make::<Second>,
    routines: &[BuiltIn {
        name: "any-card",
        difficulty: 65,
        file: include_str!("routines/any-card.toml"),
    }],
    subject: Some(&SUBJECT),
};
