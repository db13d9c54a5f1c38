//! The tests of the library and the command, through their public interfaces. They are one program
//! so that they link once.

mod classic;
mod command;
mod decks;
mod files;
mod fingerprints;
mod general;
#[cfg(unix)]
mod manual;
mod notations;
mod plans;
mod rules;
mod support;
