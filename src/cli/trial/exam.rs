//! The trial of a program that takes one role, against a routine's answers.

use std::{path::Path, sync::Arc};

use cheney::{
    Count, Routine,
    unstable::{
        Role,
        judge::{Cases, Marker, TestCase, cases, count_of, edge_cases},
        read::{Entry, Outcome as LineOutcome, Record, Want},
        routines::{round, routine_info},
    },
};
use indicatif::ProgressBar;

use super::{
    options::TrialOptions,
    run::{CaseIterator, CaseList, Program, Trial},
    start::StartFailure,
    verdict::{AnswerTotals, Outcome},
};
use crate::cli::{
    files::{self, LineEvent},
    input::batch_for,
    options::RoutineOptions,
    report::Result,
};

#[derive(clap::Args)]
#[group(skip)]
pub struct ExamOptions {
    /// Take only the default answer, and give a magician only default rows
    #[arg(long)]
    exact: bool,

    #[command(flatten)]
    pub trial: TrialOptions,

    #[command(flatten)]
    routine: RoutineOptions,
}

/// The cases for one role, and the routine that marks them. Any number of programs can sit it.
pub struct Exam<'a> {
    options: &'a ExamOptions,
    routine: Routine,
    role: Role,
    questions: Questions,
    /// How many cases there are.
    pub count: Count,
}

/// Where an exam's cases come from.
enum Questions {
    /// They are made from hands.
    Hands(Cases),
    /// They are a user's own rows, for a magician.
    Rows(Arc<[TestCase]>),
}

impl<'a> Exam<'a> {
    /// Loads the routine, and reads any file of cases.
    pub fn new(options: &'a ExamOptions, role: Role) -> Result<Self> {
        let routine = options.routine.load()?;
        let trial = &options.trial;
        trial.style.note_if_unused(routine.trick().deck());
        let (questions, count) = match &trial.file {
            Some(path) if role == Role::Magician && !holds_hands(path, &routine)? => {
                let rows = read_rows(path, routine.clone(), trial)?;
                let count = count_of(&rows);
                (Questions::Rows(rows.into()), count)
            }
            _ => {
                let which = trial.cases(routine.trick(), routine_info(&routine).read_options)?;
                let count = which.count(routine.trick(), &edge_cases(&routine));
                (Questions::Hands(which), count)
            }
        };
        Ok(Self { options, routine, role, questions, count })
    }

    /// Runs a program on the cases, and marks its answers. `bar` counts them as they come.
    pub fn sit(
        &self,
        program: &Program,
        bar: ProgressBar,
    ) -> std::result::Result<Outcome, StartFailure> {
        let options = &self.options.trial;
        let deck = self.routine.trick().deck();
        let cases = CaseList {
            deck,
            count: &self.count,
            list: &|| self.list_cases(),
            cards_of: TestCase::given,
        };
        let mut marker =
            Marker::new(&self.routine, self.role, options.hidden_first).exact(self.options.exact);
        let trouble = Trial { options, program, cases: &cases, bar }.run(&mut marker)?;

        let report = marker.report();
        let write_cards = options.card_writer(deck);
        // Any settings that the report suggests are worded as flags, such as `--rules mit`.
        let totals = AnswerTotals {
            answers: report.marked,
            right: report.marked - report.wrong,
            wrong: report.wrong,
            is_right: report.wrong == 0,
            mistake: report.mistake(),
            description: report.describe(&write_cards, &|settings| Some(settings.flags())),
        };
        Ok(Outcome::new(trouble.as_slice(), &totals, &self.count))
    }

    fn list_cases(&self) -> CaseIterator<TestCase> {
        let role = self.role;
        match &self.questions {
            Questions::Hands(which) => {
                // A case that is made for a magician may have any valid row. One that is made for
                // an assistant has the default row, so under --exact a magician gets those.
                let made_for = if self.options.exact { Role::Assistant } else { role };
                // A program that is started afresh for each case can't count the rounds.
                let is_same_round = self.options.trial.each;
                let made = cases(&self.routine, made_for, which, is_same_round);
                Box::new(made.map(move |case| case.to(role)))
            }
            Questions::Rows(rows) => {
                let rows = Arc::clone(rows);
                Box::new((0..rows.len()).map(move |index| rows[index].clone()))
            }
        }
    }
}

/// Whether most lines of a magician's file are whole hands, and not rows. A pipe can be read only
/// once, so it must have rows.
fn holds_hands(path: &Path, routine: &Routine) -> Result<bool> {
    if !path.is_file() {
        return Ok(false);
    }
    let mut batch = batch_for(routine, Want::Hands);
    let mut hand_lines: u64 = 0;
    let mut other_lines = 0;
    let mut count = |_record: Record, outcome: LineOutcome| {
        match outcome {
            LineOutcome::Read(_) => hand_lines += 1,
            LineOutcome::Bad(_) => other_lines += 1,
            _ => {}
        }
        Result::Ok(())
    };
    files::each_line(&path.to_string_lossy(), files::open(path)?, |event| match event {
        LineEvent::Line(number, text) => batch.line(number, text, &mut count),
        _ => Ok(()),
    })?;
    batch.finish(&mut count)?;
    Ok(hand_lines > other_lines)
}

/// A case for each row of a file. Each is a round later than the one before, except under `--each`.
fn read_rows(path: &Path, mut routine: Routine, trial: &TrialOptions) -> Result<Vec<TestCase>> {
    let batch = batch_for(&routine, Want::Rows);
    trial.read_cases(path, batch, |entry: &Entry| {
        let case = TestCase::of_row(&routine, entry.laid().row());
        if !trial.each {
            routine.set_round(round(&routine).saturating_add(1));
        }
        case
    })
}
