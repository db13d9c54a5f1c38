//! The methods: the ways of choosing a row that names the hidden cards.
//!
//! Each folder holds one method: its two roles, its lesson and coach, and its built-in routines.
//! The rest of the library finds the methods through [`METHODS`].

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
pub(crate) mod variant;

use crate::interface::{MethodEntry, Subject};

/// Every method that a routine file can name. Listing a method here is all that it takes to play,
/// teach and test it. Codebooks and matchings are not listed, since no routine file names them.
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
    variant::ENTRY,
];

/// The methods that can be practised.
pub fn subjects() -> impl Iterator<Item = &'static Subject> {
    METHODS.iter().filter_map(|method| method.subject)
}

/// The name of the first built-in routine of the method that is practised as this subject. Practice
/// statistics let it stand for all the routines of a subject that doesn't tell them apart.
pub(crate) fn first_routine_of(subject: &Subject) -> Option<&'static str> {
    let method = METHODS.iter().find(|method| method.subject == Some(subject))?;
    method.routines.first().map(|routine| routine.name)
}
