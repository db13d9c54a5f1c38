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
    /// From five cards, get the four to show and then the hidden one
    ///
    /// The computer is the assistant. `cheney reveal` is its partner.
    Assist(assist::AssistCommand),
    /// From the four shown cards, get the hidden one
    ///
    /// The computer is the magician. `cheney assist` is its partner.
    Reveal(reveal::RevealCommand),
    /// Mark answers that people wrote down, and explain each mistake
    ///
    /// An answer is the shown cards and then the hidden ones, or `HAND -> ANSWER`. To test a
    /// program, use `cheney judge`. To test one of cheney's own methods, use `cheney verify`.
    Check(check::CheckCommand),
    /// Pick hands at random, or list them all
    Deal(deal::DealCommand),
    /// Confirm that one of cheney's own methods works for every hand
    ///
    /// It plays each hand through both roles, on all cores. To mark people's answers, use `cheney
    /// check`. To test a program, use `cheney judge`.
    Verify(verify::VerifyCommand),
    /// Ask which decks, hands and numbers of shown cards are possible
    ///
    /// It gives the largest deck, the fewest cards to show, or a verdict on all three sizes.
    Bound(bound::BoundCommand),
    /// Search for a strategy where none is built in, and save it
    ///
    /// Other commands play by the saved file when they are given --plan FILE.
    Plan(plan::PlanCommand),
    /// Print a ladder's or a plan's numbers, for a checker of your own
    Dump(dump::DumpCommand),
    /// List the ways to perform it, easiest first, or print a cue card
    Routines(routines::RoutinesCommand),
    /// List, invent and compare the rules that partners can agree on
    Rules(rules::RulesCommand),
    /// Work out a partner's rules from rounds that were played
    ///
    /// Each round is of the classic trick: the four shown cards, and then the hidden one.
    Infer(infer::InferCommand),
    /// Perform with the computer as your partner, round after round
    ///
    /// The computer takes the role that you name, and you type the cards. To take a role yourself,
    /// use `cheney practice`.
    Play(play::PlayCommand),
    /// Take a role yourself, while the computer asks and coaches
    ///
    /// With no further command, it plans today's session from your earlier answers. To have the
    /// computer take a role, use `cheney play`.
    Practice(practice::PracticeCommand),
    /// Run a program that someone wrote, and test its answers
    ///
    /// The program reads one case a line, and prints one answer a line. To mark answers that are
    /// already written down, use `cheney check`.
    Judge(judge::JudgeCommand),
    /// Check or finish a strategy of your own, written hand by hand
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
