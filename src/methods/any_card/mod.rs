//! Any card: five cards spell out a sixth, which the spectator chose.

mod second;

use self::second::{SUBJECT, Second};
use crate::{
    parts::spelling,
    seam::{BuiltIn, Entry, Recipe},
};

pub(super) const ENTRY: Entry = Entry {
    name: "any-card",
    keys: Recipe::TRICK_KEYS,
    make: spelling::make::<Second>,
    routines: &[BuiltIn {
        name: "any-card",
        level: 65,
        file: include_str!("routines/any-card.toml"),
    }],
    subject: Some(&SUBJECT),
};
