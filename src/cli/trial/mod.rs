//! Putting cases to a program, and saying how it went: what the `judge` commands share.
//!
//! The program is a user's own assistant or magician. It reads one case a line, and prints one
//! answer a line.
//!
//! | Module | Its job |
//! |---|---|
//! | `options` | The flags, and the cases that they ask for |
//! | `exam` | One role's trial against a routine |
//! | `run` | Any trial: it runs the program, and has its answers marked |
//! | `transcript` | Holds the program's lines, and pairs them with the cases |
//! | `solver`, `process` | One run of a program, whatever the program does |
//! | `start` | Why a program can't be started |
//! | `trouble`, `verdict` | The report |
//! | `command_line` | A command that is given as one text |

mod command_line;
mod exam;
mod options;
mod process;
mod run;
mod solver;
mod start;
mod transcript;
mod trouble;
mod verdict;

pub use self::{
    command_line::{CommandLine, NO_SHELL_ADVICE},
    exam::{Exam, ExamOptions},
    options::TrialOptions,
    run::{CaseList, Program, Trial, answer_counter},
    solver::run_to_end,
    start::StartFailure,
    verdict::{AnswerTotals, Outcome, Trouble, Verdict},
};
