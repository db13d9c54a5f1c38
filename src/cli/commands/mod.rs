//! One module for each subcommand.
//!
//! Clap takes the doc comments of its structs, fields and variants as the text of `--help`, so
//! remarks for programmers are plain comments there.

mod assist;
mod bound;
mod check;
mod codebook;
mod deal;
mod dump;
mod infer;
mod judge;
mod manual;
mod plan;
mod play;
mod practice;
mod reveal;
mod routines;
mod rules;
mod verify;

use crate::cli::report::Result;

// Only the subcommand that is run has its flags set up, which makes the program start sooner.
#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Be the assistant: print the cards to show, in order, and then the hidden ones
    Assist(assist::AssistCommand),
    /// Be the magician: name the hidden cards
    Reveal(reveal::RevealCommand),
    /// Mark answers: the shown cards and then the hidden ones, or `HAND -> ANSWER`
    Check(check::CheckCommand),
    /// Be the spectator: pick hands at random, or list them all
    Deal(deal::DealCommand),
    /// Play every hand through both roles, on all cores
    Verify(verify::VerifyCommand),
    /// Ask what is possible: the largest deck, the fewest cards to show, or a verdict
    Bound(bound::BoundCommand),
    /// Find a strategy and save it, for other commands to take as --plan FILE
    Plan(plan::PlanCommand),
    /// Print the ladder or plan that plays a trick as JSON, for a checker of your own
    Dump(dump::DumpCommand),
    /// List the routines, easiest first; print one's file or its cue card
    Routines(routines::RoutinesCommand),
    /// List, show, invent and compare the rules that partners can agree on
    Rules(rules::RulesCommand),
    /// Work out a partner's rules from rounds of the classic trick: the shown cards, then the
    /// hidden one
    Infer(infer::InferCommand),
    /// Let the computer take a role, card by card, for round after round
    Play(play::PlayCommand),
    /// Take a role yourself, and be coached until you are ready to perform
    Practice(practice::PracticeCommand),
    /// Test a program that takes a role: one case a line in, one answer a line out
    Judge(judge::JudgeCommand),
    /// Check or finish a strategy of your own, written out hand by hand
    Codebook(codebook::CodebookCommand),
    /// Print a script that completes commands and flags in a shell
    Completions(manual::CompletionsCommand),
    /// Print the man page of cheney, or of one command
    Man(manual::ManCommand),
}

impl Command {
    /// Runs the subcommand. `definition` builds clap's description of the whole command, from which
    /// the completions and the man pages are made.
    pub fn run(self, definition: fn() -> clap::Command) -> Result {
        match self {
            Self::Assist(command) => command.run(),
            Self::Reveal(command) => command.run(),
            Self::Check(command) => command.run(),
            Self::Deal(command) => command.run(),
            Self::Verify(command) => command.run(),
            Self::Bound(command) => command.run(),
            Self::Plan(command) => command.run(),
            Self::Dump(command) => command.run(),
            Self::Routines(command) => command.run(),
            Self::Rules(command) => command.run(),
            Self::Infer(command) => command.run(),
            Self::Play(command) => command.run(),
            Self::Practice(command) => command.run(),
            Self::Judge(command) => command.run(),
            Self::Codebook(command) => command.run(),
            Self::Completions(command) => command.run(definition()),
            Self::Man(command) => command.run(definition()),
        }
    }
}
