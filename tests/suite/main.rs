//! The tests of the library and the command, through their public interfaces. They are one program
//! so that they link once.

mod catalogue;
mod classic;
mod coach;
mod codebooks;
mod command;
mod contest;
mod course;
mod decks;
mod descriptions;
mod diagnoses;
mod edge;
mod files;
mod fingerprints;
mod floors;
mod general;
mod imports;
mod infer;
mod inputs;
#[cfg(unix)]
mod judge;
#[cfg(unix)]
mod judge_cases;
#[cfg(unix)]
mod judge_causes;
#[cfg(unix)]
mod judge_class;
mod languages;
mod layouts;
#[cfg(unix)]
mod manual;
mod marking;
mod mistakes;
mod notations;
mod packages;
#[cfg(unix)]
mod page_core;
mod pair;
mod plans;
mod play;
mod practice;
mod promises;
mod recovery;
mod repertoire;
mod rounds;
mod routines;
mod rules;
mod scores;
mod snapshots;
mod statistics;
mod support;
mod tables;
#[cfg(unix)]
mod terminal;
mod truth;
mod variants;
#[cfg(unix)]
mod variants_command;
mod worksheets;
mod writing;
