//! The `cheney` command. It turns flags and text into calls of the library, and holds no card logic.

mod commands;
mod files;
mod input;
mod journal;
mod options;
mod output;
mod prompt;
mod report;
mod solver;
mod view;

use std::process::ExitCode;

use clap::Parser;

use crate::report::Status;

/// Fitch Cheney's card trick, for any deck, any hand and any number of hidden cards.
#[derive(Parser)]
#[command(name = "cheney", bin_name = "cheney", version, max_term_width = 100)]
#[command(before_help = "\
Example:
  $ cheney assist 7H 2D 6D 5C 6C
  5C,2D,6D,7H,6C
  $ cheney reveal 5C 2D 6D 7H
  6C")]
#[command(after_help = "Exit status: 0 yes, 1 a verdict of no, 2 bad input or usage.")]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
}

fn main() -> ExitCode {
    let status: Status = Cli::parse().command.run().unwrap_or_else(report::Failure::report);
    ExitCode::from(status as u8)
}
