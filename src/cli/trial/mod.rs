//! Putting cases to a program, and saying how it went: what `judge` and `judge pair` share.
//!
//! The program is a user's own assistant or magician. It reads one case a line, and prints one
//! answer a line. The command that calls [`TrialOptions::run`] lists the cases and marks the
//! answers.

mod process;
mod solver;
mod verdict;

use std::{ffi::OsString, fmt::Display, iter, time::Duration};

use cheney::{
    Deck,
    unstable::{judge::Cases, row::Placed, text::write_placed},
};
use indicatif::ProgressBar;

pub use self::verdict::AnswerTotals;
use self::verdict::{FinishedRun, Trouble, print_report};
use crate::cli::{
    format::separator,
    options::{JsonOption, StyleOption, duration},
    report::{CommandError, Result, UNKNOWN_LENGTH, progress_bar},
};

const DEFAULT_RANDOM_CASES: u64 = 1000;

/// Under `--each` there are fewer cases, since starting a program may be slow.
const DEFAULT_RANDOM_CASES_WITH_EACH: u64 = 20;

#[derive(clap::Args)]
pub struct TrialOptions {
    /// How many random cases follow the edge cases [default: 1000, or 20 with --each]
    #[arg(long, value_name = "N")]
    count: Option<u64>,

    /// The seed of the random cases
    #[arg(long, value_name = "S", default_value = "1")]
    seed: u64,

    /// Give every hand instead
    #[arg(long, conflicts_with_all = ["count", "seed"])]
    all: bool,

    /// Start the program afresh for each case
    #[arg(long)]
    pub each: bool,

    /// Give the number of cases on a line before them
    #[arg(long)]
    count_first: bool,

    /// The assistant prints the hidden cards before the shown ones
    #[arg(long)]
    pub hidden_first: bool,

    /// What stands between the cards of a case
    #[arg(long, value_name = "TEXT", default_value = ",", value_parser = separator)]
    separator: String,

    /// How many seconds the program may go without reading or answering
    #[arg(long, value_name = "SECONDS", default_value = "10", alias = "time-limit", value_parser = duration)]
    timeout: Duration,

    #[command(flatten)]
    pub style: StyleOption,

    #[command(flatten)]
    format: JsonOption,
}

/// A program on trial.
pub struct Program<'a> {
    /// What the report calls it: "program", or its role.
    pub name: &'a str,
    /// Its file's name and its arguments; never empty.
    pub command_line: &'a [OsString],
    /// What to try if it can't be started.
    pub advice: &'a str,
}

/// Cases that can be handed to another thread.
type CaseIterator<Case> = Box<dyn Iterator<Item = Case> + Send>;

/// The cases for a program.
pub struct CaseList<'a, Case> {
    pub deck: &'a Deck,
    /// How many there are, for `--count-first`.
    pub count: &'a dyn Display,
    /// Lists them from the start. There may be too many to store, so they are listed twice: once to
    /// write the program's input, and once to mark its answers.
    pub list: &'a dyn Fn() -> CaseIterator<Case>,
    /// The cards that the program gets for a case.
    pub cards_of: fn(&Case) -> Vec<Placed>,
}

impl TrialOptions {
    /// Which hands the flags ask for.
    pub fn cases(&self) -> Cases {
        if self.all {
            return Cases::All;
        }
        let default = if self.each { DEFAULT_RANDOM_CASES_WITH_EACH } else { DEFAULT_RANDOM_CASES };
        Cases::Sample(self.count.unwrap_or(default), self.seed)
    }

    /// A function that writes cards as the program gets them. It owns its data, so that another
    /// thread can use it.
    pub fn card_writer(&self, deck: &Deck) -> impl Fn(&[Placed]) -> String + Send + use<> {
        let deck = deck.clone();
        let style = self.style.get();
        let separator = self.separator.clone();
        move |cards| {
            let names = cards.iter().map(|&card| write_placed(&deck, &[card], style));
            names.collect::<Vec<_>>().join(&separator)
        }
    }

    /// Runs the program on the cases, and gives each case with its answer to `mark`. It stops at
    /// the first trouble, such as a crash, and returns that. Wrong answers aren't trouble.
    pub fn run<Case: Clone + Send + 'static>(
        &self,
        program: &Program,
        cases: &CaseList<Case>,
        mut mark: impl FnMut(&Case, &str),
    ) -> Result<Option<Trouble>> {
        let bar = progress_bar(UNKNOWN_LENGTH, "{spinner} {human_pos} answers");
        let mut trial = Trial { options: self, program, cases, mark: &mut mark, bar, answers: 0 };
        if !self.each {
            return trial.run_once((cases.list)(), (cases.list)());
        }
        for case in (cases.list)() {
            let trouble = trial.run_once(Box::new(iter::once(case.clone())), iter::once(case))?;
            if trouble.is_some() {
                return Ok(trouble);
            }
        }
        Ok(None)
    }

    /// Prints the report, and returns the exit status.
    pub fn report(&self, trouble: Option<Trouble>, totals: &AnswerTotals) -> Result {
        print_report(trouble, totals, self.format.json)
    }
}

/// One program's trial, which takes one run of the program, or under `--each` one for each case.
struct Trial<'a, Case> {
    options: &'a TrialOptions,
    program: &'a Program<'a>,
    cases: &'a CaseList<'a, Case>,
    mark: &'a mut dyn FnMut(&Case, &str),
    bar: ProgressBar,
    /// How many answers the program has given in all its runs.
    answers: u64,
}

impl<Case: Send + 'static> Trial<'_, Case> {
    /// Runs the program once. `to_send` and `to_mark` list the same cases: another thread writes
    /// the first list to the program, while this one pairs the second with its answers.
    fn run_once(
        &mut self,
        to_send: CaseIterator<Case>,
        mut to_mark: impl Iterator<Item = Case>,
    ) -> Result<Option<Trouble>> {
        let Program { name, command_line, advice } = *self.program;
        let timeout = self.options.timeout;
        let input = self.count_line().into_iter().chain(to_send.map(self.case_writer()));
        let take_answer = |answer: &str| {
            let Some(case) = to_mark.next() else { return false };
            self.bar.inc(1);
            self.answers += 1;
            (self.mark)(&case, answer);
            true
        };
        let ending = solver::run(command_line, input, timeout, take_answer).map_err(|error| {
            CommandError::usage(
                format_args!("can't run {}: {error}", command_line[0].display()),
                advice,
            )
        })?;
        let run = FinishedRun {
            name,
            ending,
            answers: self.answers,
            first_unanswered: to_mark.next().map(self.case_writer()),
            timeout,
            is_run_per_case: self.options.each,
        };
        Ok(run.trouble())
    }

    /// The line that comes before the cases of a run under `--count-first`. Under `--each`, a run
    /// has one case.
    fn count_line(&self) -> Option<String> {
        if !self.options.count_first {
            return None;
        }
        Some(if self.options.each { "1".into() } else { self.cases.count.to_string() })
    }

    /// A function that writes a case as a line of the program's input.
    fn case_writer(&self) -> impl Fn(Case) -> String + Send + use<Case> {
        let write_cards = self.options.card_writer(self.cases.deck);
        let cards_of = self.cases.cards_of;
        move |case| write_cards(&cards_of(&case))
    }
}
