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

#[derive(clap::Subcommand)]
pub enum Command {
    Assist(assist::Assist),
    Reveal(reveal::Reveal),
    Check(check::Check),
    Deal(deal::Deal),
    Verify(verify::Verify),
    Bound(bound::Bound),
    Plan(plan::Plan),
    Dump(dump::Dump),
    Routines(routines::Routines),
    Rules(rules::Rules),
    Infer(infer::Infer),
    Play(play::Play),
    Practice(practice::Practice),
    Judge(judge::Judge),
    Codebook(codebook::Codebook),
    Completions(manual::Completions),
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
