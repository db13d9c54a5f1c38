//! One module for each subcommand.

mod assist;
mod bound;
mod check;
mod codebook;
mod deal;
mod dump;
mod infer;
mod judge;
mod manual;
mod pair;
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
    Assist(assist::Assist),
    /// Be the magician: name the hidden cards
    Reveal(reveal::Reveal),
    /// Mark answers: the shown cards and then the hidden ones, or `HAND -> ANSWER`
    Check(check::Check),
    /// Be the spectator: pick hands at random, or list them all
    Deal(deal::Deal),
    /// Play every hand through both roles, on all cores
    Verify(verify::Verify),
    /// Ask what is possible: the largest deck, the fewest cards to show, or a verdict
    Bound(bound::Bound),
    /// Find a strategy and save it, for other commands to take as --plan FILE
    Plan(plan::Plan),
    /// Print the ladder or plan that plays a trick as JSON, for a checker of your own
    Dump(dump::Dump),
    /// List the routines, easiest first; print one's file or its cue card
    Routines(routines::Routines),
    /// List, show, invent and compare the rules that partners can agree on
    Rules(rules::Rules),
    /// Work out a partner's rules from rounds of the classic trick: the shown cards, then the hidden one
    Infer(infer::Infer),
    /// Let the computer take a role, card by card, for round after round
    Play(play::Play),
    /// Take a role yourself, and be timed and corrected
    Practice(practice::Practice),
    /// Test a program that takes a role: one case a line in, one answer a line out
    Judge(judge::Judge),
    /// Check or finish a strategy of your own, written out hand by hand
    Codebook(codebook::Codebook),
    /// Print a script that completes commands and flags in a shell
    Completions(manual::Completions),
    /// Print the man page of cheney, or of one command
    Man(manual::Man),
}

impl Command {
    pub fn run(self) -> Result {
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
            Self::Completions(command) => command.run(),
            Self::Man(command) => command.run(),
        }
    }
}
