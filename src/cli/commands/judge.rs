use std::ffi::OsString;

use cheney::unstable::{
    Role,
    judge::{Marker, TestCase, cases, edge_cases},
};

use super::pair::JudgePair;
use crate::cli::{
    options::RoutineOptions,
    report::{Failure, Result},
    trial::{Marks, Program, Questions, TrialOptions},
};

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
pub struct Judge {
    #[command(subcommand)]
    both: Option<Both>,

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
enum Both {
    Pair(Box<JudgePair>),
}

impl Judge {
    pub fn run(self) -> Result {
        let role = match (self.both, self.role) {
            (Some(Both::Pair(pair)), _) => return pair.run(),
            (None, Some(role)) => role,
            (None, None) => {
                return Err(Failure::usage("there is no role", "give assistant, magician or pair"));
            }
        };
        let (routine, trial) = (self.routine.routine()?, &self.trial);
        let (deck, which) = (routine.trick().deck(), trial.cases());
        trial.style.check(deck);
        let made_for = if self.exact { Role::Assistant } else { role };
        let questions = Questions {
            deck,
            count: &which.count(routine.trick(), &edge_cases(&routine)),
            all: &|| {
                Box::new(
                    cases(&routine, made_for, which, trial.each).map(move |case| case.to(role)),
                )
            },
            given: TestCase::given,
        };
        let advice =
            "give the program and its arguments as separate words, as in -- python3 solver.py";
        let program = Program { name: "program", words: &self.program, advice };
        let mut marker = Marker::new(&routine, role, trial.hidden_first).exact(self.exact);
        let trouble = trial.ask(&program, questions, |case, said| marker.mark(case, said))?;
        let report = marker.report();
        let marks = Marks {
            answers: report.marked,
            wrong: report.wrong,
            is_right: report.wrong == 0,
            mistake: report.mistake(),
            text: report.describe(&trial.writer(deck), &|settings| Some(settings.flags())),
        };
        trial.report(trouble, &marks)
    }
}
