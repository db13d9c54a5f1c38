//! The `cheney` command. It turns flags and text into calls of the library, and holds no card logic.

mod codebook;
mod commands;
mod files;
mod format;
mod help;
mod history;
mod input;
mod journal;
mod options;
mod output;
mod prompt;
mod report;
mod snippet;
mod trial;
pub(crate) mod view;

use std::ffi::OsString;

use cheney::unstable::text::printable;
use clap::{
    CommandFactory, FromArgMatches, Parser,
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

/// A usage error repeats at most this many characters of an argument.
const LONGEST_REPEATED_ARGUMENT: usize = 60;

/// Runs the command on its name and arguments, and returns the exit status.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let mut arguments: Vec<OsString> = arguments.into_iter().collect();
    replace_arrows(&mut arguments);
    match parse(arguments) {
        Ok(cli) => {
            let status = cli.command.run(Cli::command).unwrap_or_else(report::CommandError::report);
            status as u8
        }
        // Clap returns the text of --help and --version as an error too.
        Err(mut usage_error) => {
            if let Some(error) = help::signpost(&usage_error) {
                return error.report() as u8;
            }
            sanitise(&mut usage_error);
            let _ = usage_error.print();
            usage_error.exit_code() as u8
        }
    }
}

fn parse(arguments: Vec<OsString>) -> Result<Cli, clap::Error> {
    let definition = help::with_grouped_commands(Cli::command());
    Cli::from_arg_matches_mut(&mut definition.try_get_matches_from(arguments)?)
}

/// Clap would take the arrow of `HAND -> ANSWER` for a flag, so it becomes `→`, which the reader of
/// cards also accepts. The arguments after `--` are left alone, since they may be another program's.
fn replace_arrows(arguments: &mut [OsString]) {
    for argument in arguments {
        if argument == "--" {
            break;
        }
        if argument == "->" {
            *argument = "→".into();
        }
    }
}

/// Makes the arguments that a usage error repeats short and printable. Clap quotes them as they
/// were typed, so a huge one would flood the terminal, and a control character could garble it.
fn sanitise(usage_error: &mut clap::Error) {
    let mut replacements = Vec::new();
    for (kind, value) in usage_error.context() {
        let ContextValue::String(text) = value else { continue };
        let safe_text = short_and_printable(text);
        if safe_text != *text {
            replacements.push((kind, safe_text));
        }
    }
    for (kind, safe_text) in replacements {
        usage_error.insert(kind, ContextValue::String(safe_text));
        // Clap's tip would repeat the argument as it was typed.
        usage_error.remove(ContextKind::Suggested);
    }
}

/// Cuts the end off a long argument, and replaces its control characters with visible ones.
fn short_and_printable(text: &str) -> String {
    match text.char_indices().nth(LONGEST_REPEATED_ARGUMENT) {
        Some((end, _)) => format!("{}…", printable(&text[..end])),
        None => printable(text).into(),
    }
}
