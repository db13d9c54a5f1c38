//! Any card: five cards spell out a sixth, which the spectator chose.

mod second;

use self::second::{SUBJECT, Second};
use crate::{
    interface::{BuiltIn, MethodEntry, Recipe},
    parts::chosen_card,
};

pub(super) const ENTRY: MethodEntry = MethodEntry {
    name: "any-card",
    keys: Recipe::TRICK_KEYS,
    make: chosen_card::make::<Second>,
    routines: &[BuiltIn {
        name: "any-card",
        level: 65,
        file: include_str!("routines/any-card.toml"),
    }],
    subject: Some(&SUBJECT),
};
