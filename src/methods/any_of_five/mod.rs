//! The any-of-five method: four cards spell out a fifth, which the spectator chose.
//!
//! [`chosen_card`] does most of the work. This method adds only its way of saying whether 0, 6 or
//! 12 is added to the step, which is by turning a card sideways.

mod turn;

use self::turn::{SUBJECT, Turn};
use crate::{
    interface::{BuiltIn, MethodEntry, RoutineFile},
    parts::chosen_card,
};

/// This method's entry in the list of methods. A routine's `difficulty` ranks it by difficulty.
pub(super) const ENTRY: MethodEntry = MethodEntry {
    name: "any-of-five",
    keys: RoutineFile::TRICK_KEYS,
    make: chosen_card::make::<Turn>,
    routines: &[BuiltIn {
        name: "any-of-five",
        difficulty: 68,
        file: include_str!("routines/any-of-five.toml"),
    }],
    subject: Some(&SUBJECT),
};
