//! `cheney judge`: tests a program that takes one role, against a routine's answers.

mod class;
mod feedback;
mod package;
mod pair;

use std::ffi::OsString;

use cheney::unstable::Role;

use self::{class::ClassCommand, package::PackageCommand, pair::PairCommand};
use crate::cli::{
    help::main_flags,
    report::{CommandError, Result},
    trial::{Exam, ExamOptions, Program, answer_counter},
};

/// What to try if the program can't be started.
const START_ADVICE: &str =
    "give the program and its arguments as separate words, as in -- python3 solver.py";

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true, subcommand_negates_reqs = true)]
#[command(
    disable_help_subcommand = true,
    before_help = "\
Example:
  $ cheney judge magician -- cheney reveal
  pass: all 1,029 answers are right"
)]
#[command(mut_args(main_flags(&["rules", "count-first", "separator"])))]
pub struct JudgeCommand {
    #[command(subcommand)]
    action: Option<JudgeAction>,

    /// The program's role
    #[arg(required = true)]
    role: Option<Role>,

    /// The program and its arguments, after --
    #[arg(last = true, required = true, value_name = "CMD")]
    program: Vec<OsString>,

    #[command(flatten)]
    exam: ExamOptions,
}

#[derive(clap::Subcommand)]
enum JudgeAction {
    Pair(Box<PairCommand>),
    Class(Box<ClassCommand>),
    Package(Box<PackageCommand>),
}

impl JudgeCommand {
    /// Runs a subcommand, or judges one program. Clap demands a role unless there is a subcommand,
    /// so the error here is only a safeguard.
    pub fn run(mut self) -> Result {
        match (self.action.take(), self.role) {
            (Some(JudgeAction::Pair(pair)), _) => pair.run(),
            (Some(JudgeAction::Class(class)), _) => class.run(),
            (Some(JudgeAction::Package(package)), _) => package.run(),
            (None, Some(role)) => self.judge(role),
            (None, None) => {
                Err(CommandError::usage("there is no role", "give assistant, magician or pair"))
            }
        }
    }

    /// Runs the program in this role, marks its answers by the routine, and prints the report.
    fn judge(&self, role: Role) -> Result {
        let program =
            Program { name: "program", command_line: &self.program, advice: START_ADVICE };
        let outcome = Exam::new(&self.exam, role)?.sit(&program, answer_counter())?;
        outcome.print(self.exam.trial.format.json)
    }
}
