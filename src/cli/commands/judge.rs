//! `cheney judge`: tests a program that takes one role, against a routine's answers.

use std::ffi::OsString;

use cheney::unstable::{
    Role,
    judge::{Marker, TestCase, cases, edge_cases},
};

use super::pair::PairCommand;
use crate::cli::{
    options::RoutineOptions,
    report::{CommandError, Result},
    trial::{AnswerTotals, CaseList, Program, TrialOptions},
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
  pass: all 1,029 answers are right
  $ cheney judge assistant -- cheney assist --rules mit
  ...
  right, if sorted rank-first (--rules mit)"
)]
pub struct JudgeCommand {
    #[command(subcommand)]
    action: Option<JudgeAction>,

    /// The program's role
    #[arg(required = true)]
    role: Option<Role>,

    /// The program and its arguments, after --
    #[arg(last = true, required = true, value_name = "CMD")]
    program: Vec<OsString>,

    /// Take only the default answer, and give a magician only default rows
    #[arg(long)]
    exact: bool,

    #[command(flatten)]
    trial: TrialOptions,

    #[command(flatten)]
    routine: RoutineOptions,
}

#[derive(clap::Subcommand)]
enum JudgeAction {
    Pair(Box<PairCommand>),
}

impl JudgeCommand {
    /// Judges a pair, or one program. Clap demands a role unless `pair` is given, so the error here
    /// is only a safeguard.
    pub fn run(self) -> Result {
        if let Some(JudgeAction::Pair(pair)) = self.action {
            return pair.run();
        }
        match self.role {
            Some(role) => self.judge(role),
            None => {
                Err(CommandError::usage("there is no role", "give assistant, magician or pair"))
            }
        }
    }

    /// Runs the program in this role, marks its answers by the routine, and prints the report.
    fn judge(&self, role: Role) -> Result {
        let routine = self.routine.load()?;
        let deck = routine.trick().deck();
        let trial = &self.trial;
        trial.style.note_if_unused(deck);

        // A case that is made for a magician may have any valid row. One that is made for an
        // assistant has the default row, so under --exact a magician gets those.
        let made_for = if self.exact { Role::Assistant } else { role };
        // A program that is started afresh for each case can't count the rounds.
        let is_same_round = trial.each;
        let list_cases = || cases(&routine, made_for, trial.cases(), is_same_round);
        let case_list = CaseList {
            deck,
            count: &trial.cases().count(routine.trick(), &edge_cases(&routine)),
            list: &|| Box::new(list_cases().map(move |case| case.to(role))),
            cards_of: TestCase::given,
        };
        let program =
            Program { name: "program", command_line: &self.program, advice: START_ADVICE };
        let mut marker = Marker::new(&routine, role, trial.hidden_first).exact(self.exact);
        let trouble = trial.run(&program, &case_list, |case, answer| marker.mark(case, answer))?;

        let report = marker.report();
        let write_cards = trial.card_writer(deck);
        // Any settings that the report suggests are worded as flags, such as `--rules mit`.
        let totals = AnswerTotals {
            answers: report.marked,
            wrong: report.wrong,
            is_right: report.wrong == 0,
            mistake: report.mistake(),
            description: report.describe(&write_cards, &|settings| Some(settings.flags())),
        };
        trial.report(trouble, &totals)
    }
}
