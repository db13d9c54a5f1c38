//! What users do. Each job is written once, against the interface that every method implements.
//!
//! | Job | Modules |
//! |---|---|
//! | Check an answer | `check` |
//! | Learn | `course`, whose hands come from `situations` |
//! | Practise freely | `drill` deals a `question`, whose `response` goes to `mark` and `review` |
//! | Keep track of practice | `history`, `setup`, `progress`, `import` |
//! | Be coached | `coaching` |
//! | Play card by card | `game`, `log`, `secret` |
//! | Set and mark a class's work | `worksheet`, `marking`, `gradebook` |
//! | Guess again after a wrong card | `recovery` |
//! | Work out a partner's rules | `infer` |
//! | Read a codebook | `codebook` |
//! | Test a program that takes a role | `cases`, `alignment`, `judge`, `other_rules`, `pair`, `report` |
//! | Set a problem for a contest | `package` |
//! | Test the library's own methods | `verify`, `coverage` |
//!
//! `whole_text` reads a text for `infer` and `codebook`. Only the library can name the catalogue's
//! messages, so what the front ends say for themselves is here too: in `page_wording`,
//! `drill_wording` and `figure_wording`.

pub(crate) mod alignment;
pub(crate) mod cases;
pub(crate) mod check;
pub(crate) mod coaching;
pub(crate) mod codebook;
pub(crate) mod course;
pub(crate) mod coverage;
pub(crate) mod drill;
pub(crate) mod drill_wording;
pub(crate) mod figure_wording;
pub(crate) mod game;
pub(crate) mod gradebook;
pub(crate) mod history;
pub(crate) mod import;
pub(crate) mod infer;
pub(crate) mod judge;
pub(crate) mod log;
mod mark;
pub(crate) mod marking;
mod other_rules;
pub(crate) mod package;
pub(crate) mod page_wording;
pub(crate) mod pair;
pub(crate) mod progress;
pub(crate) mod question;
pub(crate) mod recovery;
pub(crate) mod report;
mod response;
pub(crate) mod review;
pub(crate) mod secret;
pub(crate) mod setup;
pub(crate) mod situations;
pub(crate) mod verify;
pub(crate) mod whole_text;
pub(crate) mod worksheet;
