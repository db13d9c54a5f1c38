//! The methods. Each folder holds all that one of them knows.

mod any_card;
mod any_of_five;
pub(crate) mod codebook;
pub(crate) mod fine_ladder;
mod jokers;
pub(crate) mod ladder;
pub(crate) mod matching;
pub(crate) mod plan;
mod signals;
pub(crate) mod suits;
mod two_of_eight;

use crate::interface::{MethodEntry, Subject};

/// Every method. One that is in this list can be played, taught and tested.
pub(crate) const METHODS: &[MethodEntry] = &[
    suits::ENTRY,
    ladder::ENTRY,
    fine_ladder::ENTRY,
    plan::ENTRY,
    signals::ENTRY,
    any_card::ENTRY,
    any_of_five::ENTRY,
    jokers::ENTRY,
    two_of_eight::ENTRY,
];

/// The methods that can be practised.
pub fn subjects() -> impl Iterator<Item = &'static Subject> {
    METHODS.iter().filter_map(|method| method.subject)
}

/// The name of a built-in routine that is practised as this subject.
pub(crate) fn first_routine_of(subject: &Subject) -> Option<&'static str> {
    let method = METHODS.iter().find(|method| method.subject == Some(subject))?;
    method.routines.first().map(|routine| routine.name)
}
