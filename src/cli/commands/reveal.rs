//! `cheney reveal`: names the hidden cards of each row.

use cheney::unstable::{
    read::{Entry, Want},
    routines::reveal_row,
};

use crate::cli::{
    help::main_flags,
    input::{BadLine, InputOptions, batch_for},
    options::RoutineOptions,
    output::Output,
    report::Result,
    view::answer::{AnswerOptions, Part},
};

#[derive(clap::Args)]
#[command(before_help = "\
Example:
  $ cheney reveal JC 8D 6H AD
  2C")]
#[command(mut_args(main_flags(&["file", "explain", "routine", "rules", "language"])))]
pub struct RevealCommand {
    #[command(flatten)]
    input: InputOptions,

    #[command(flatten)]
    view: AnswerOptions,

    #[command(flatten)]
    routine: RoutineOptions,
}

impl RevealCommand {
    /// Prints the hidden cards for each row of the input.
    pub fn run(self) -> Result {
        let mut routine = self.routine.load()?;
        let printer = self.view.printer(&routine, Part::Hidden)?;
        let batch = batch_for(&routine, Want::Rows);
        let mut reveal = |line: usize, entry: &Entry, output: &mut Output| {
            routine.set_round(entry.round);
            let answer = reveal_row(&routine, entry.laid().row())?;
            printer.print(&routine, line, &answer, output);
            Ok(())
        };
        self.input.run(batch, BadLine::json_if(self.view.is_json()), &mut reveal)
    }
}
