use cheney::unstable::read::{Entry, Want};

use crate::cli::{
    input::{BadLine, InputOptions, batch},
    options::StrategyOptions,
    output::Output,
    report::Result,
    view::answer::{AnswerOptions, Part},
};

/// Be the magician: name the hidden cards
#[derive(clap::Args)]
#[command(before_help = "\
Example:
  $ cheney reveal JC 8D 6H AD
  2C")]
pub struct Reveal {
    #[command(flatten)]
    input: InputOptions,

    #[command(flatten)]
    view: AnswerOptions,

    #[command(flatten)]
    strategy: StrategyOptions,
}

impl Reveal {
    pub fn run(self) -> Result {
        let mut strategy = self.strategy.strategy()?;
        self.view.check(&strategy);
        let batch = batch(&strategy, self.strategy.round, Want::Rows);
        let mut reveal = |line: usize, entry: &Entry, output: &mut Output| {
            strategy.set_round(entry.round);
            let answer = strategy.reveal(&entry.cards)?;
            self.view.print(&strategy, line, &answer, Part::Hidden, output);
            Ok(())
        };
        self.input.run(batch, BadLine::json_if(self.view.is_json()), &mut reveal)
    }
}
