//! Any of five: four cards, one perhaps turned, spell out a fifth, which the spectator chose.

mod turn;

use self::turn::{SUBJECT, Turn};
use crate::{
    parts::spelling,
    seam::{BuiltIn, Entry, Recipe},
};

pub(super) const ENTRY: Entry = Entry {
    name: "any-of-five",
    keys: Recipe::TRICK_KEYS,
    make: spelling::make::<Turn>,
    routines: &[BuiltIn {
        name: "any-of-five",
        level: 68,
        file: include_str!("routines/any-of-five.toml"),
    }],
    subject: Some(&SUBJECT),
};
