//! Any of five: four cards, one perhaps turned, spell out a fifth, which the spectator chose.

mod turn;

use self::turn::{SUBJECT, Turn};
use crate::{
    interface::{BuiltIn, MethodEntry, Recipe},
    parts::chosen_card,
};

pub(super) const ENTRY: MethodEntry = MethodEntry {
    name: "any-of-five",
    keys: Recipe::TRICK_KEYS,
    make: chosen_card::make::<Turn>,
    routines: &[BuiltIn {
        name: "any-of-five",
        level: 68,
        file: include_str!("routines/any-of-five.toml"),
    }],
    subject: Some(&SUBJECT),
};
