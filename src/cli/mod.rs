//! The `cheney` command. It turns flags and text into calls of the library, and holds no card logic.

mod codebook;
mod commands;
mod files;
mod format;
mod history;
mod input;
mod journal;
mod options;
mod output;
mod prompt;
mod report;
mod solver;
mod trial;
pub(crate) mod view;

use std::ffi::OsString;

use cheney::unstable::text::printable;
use clap::{
    Parser,
    error::{ContextKind, ContextValue},
};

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

/// Runs the command on its name and arguments, and returns the exit status.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let mut arguments: Vec<OsString> = arguments.into_iter().collect();
    // The arrow of `HAND -> ANSWER` would pass for a flag.
    for arrow in arguments.iter_mut().take_while(|word| *word != "--").filter(|word| *word == "->")
    {
        *arrow = "→".into();
    }
    match Cli::try_parse_from(arguments) {
        Ok(cli) => cli.command.run().unwrap_or_else(report::Failure::report) as u8,
        Err(mut usage) => {
            tame(&mut usage);
            let _ = usage.print();
            usage.exit_code() as u8
        }
    }
}

/// Makes the arguments that a usage error repeats short and printable.
fn tame(usage: &mut clap::Error) {
    let tamed = usage.context().filter_map(|(kind, value)| {
        let ContextValue::String(text) = value else { return None };
        let short = match text.char_indices().nth(60) {
            Some((end, _)) => format!("{}…", printable(&text[..end])),
            None => printable(text).into(),
        };
        (short != *text).then_some((kind, ContextValue::String(short)))
    });
    for (kind, value) in tamed.collect::<Vec<_>>() {
        usage.insert(kind, value);
        // This tip would repeat the argument as it was.
        usage.remove(ContextKind::Suggested);
    }
}
