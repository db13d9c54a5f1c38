//! One module for each subcommand.

mod assist;
mod bound;
mod check;
mod deal;
mod plan;
mod reveal;
mod rules;
mod verify;

use crate::report::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    Assist(assist::Assist),
    Reveal(reveal::Reveal),
    Check(check::Check),
    Deal(deal::Deal),
    Verify(verify::Verify),
    Bound(bound::Bound),
    Plan(plan::Plan),
    Rules(rules::Rules),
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
            Self::Rules(command) => command.run(),
        }
    }
}
