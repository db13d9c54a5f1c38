//! Running a program on a list of cases, and having its answers marked.

use std::{ffi::OsString, iter};

use cheney::{
    Count, Deck,
    unstable::{judge::Examiner, row::Placed},
};
use indicatif::ProgressBar;

use super::{
    options::TrialOptions,
    solver::{self, Ending, Line, Misconduct},
    start::StartFailure,
    transcript::Transcript,
    trouble::{CrashSearch, FinishedRun},
    verdict::Trouble,
};
use crate::cli::report::{UNKNOWN_LENGTH, progress_bar};

/// Among more cases than this, the search for the one that crashes a program would take too long.
const MOST_CASES_SEARCHED: u64 = 20_000;

/// A program on trial.
pub struct Program<'a> {
    /// What the report calls it: "program", or its role.
    pub name: &'a str,
    /// Its file's name and its arguments; never empty.
    pub command_line: &'a [OsString],
    /// What to try if there is no such program.
    pub advice: &'a str,
}

/// Cases that can be handed to another thread.
pub type CaseIterator<Case> = Box<dyn Iterator<Item = Case> + Send>;

/// The cases for a program.
pub struct CaseList<'a, Case> {
    pub deck: &'a Deck,
    pub count: &'a Count,
    /// Lists them from the start. There may be too many to store, so they are listed once to write
    /// the program's input, and again to mark its answers.
    pub list: &'a dyn Fn() -> CaseIterator<Case>,
    /// The cards that the program gets for a case.
    pub cards_of: fn(&Case) -> Vec<Placed>,
}

/// One program's trial, which takes one run of the program, or under `--each` one for each case.
pub struct Trial<'a, Case> {
    pub options: &'a TrialOptions,
    pub program: &'a Program<'a>,
    pub cases: &'a CaseList<'a, Case>,
    /// Counts the lines that the program prints.
    pub bar: ProgressBar,
}

/// A bar for a [`Trial`], which shows on a terminal how many answers have come.
pub fn answer_counter() -> ProgressBar {
    progress_bar(UNKNOWN_LENGTH, "{spinner} {human_pos} answers")
}

/// The cases of one run.
struct Input<Case> {
    cases: CaseIterator<Case>,
    /// How many there are, in decimal, which may be more than any integer holds.
    count: String,
}

impl<Case: Clone + Send + 'static> Trial<'_, Case> {
    /// Runs the program on the cases, and has `examiner` mark its answers. It stops at the first
    /// trouble, such as a crash, and returns that. Wrong answers aren't trouble.
    pub fn run(&self, examiner: &mut dyn Examiner<Case>) -> Result<Option<Trouble>, StartFailure> {
        let list = self.cases.list;
        if !self.options.each {
            let input = Input { cases: list(), count: self.cases.count.to_string() };
            return self.run_once(input, Transcript::new(list(), examiner, 0));
        }
        for (cases_before, case) in (0..).zip(list()) {
            let only = || Box::new(iter::once(case.clone()));
            let input = Input { cases: only(), count: "1".into() };
            let trouble = self.run_once(input, Transcript::new(only(), examiner, cases_before))?;
            if trouble.is_some() {
                return Ok(trouble);
            }
        }
        Ok(None)
    }

    /// Runs the program on the input, and marks its lines against the same cases in `transcript`.
    fn run_once(
        &self,
        input: Input<Case>,
        mut transcript: Transcript<Case>,
    ) -> Result<Option<Trouble>, StartFailure> {
        let ending = self.launch(input, |line| {
            self.bar.inc(1);
            transcript.push(line);
        })?;
        let mut crash_search = None;
        if let Some(Misconduct::Crash(_)) = ending.misconduct {
            crash_search = self.search_for_crash(&mut transcript);
        }
        let run = FinishedRun {
            name: self.program.name,
            ending,
            slips: transcript.finish(&self.case_writer()),
            crash_search,
            timeout: self.options.timeout,
            is_run_per_case: self.options.each,
        };
        Ok(run.trouble())
    }

    /// Finds the case that crashes the program, by a binary search on how many cases it is given.
    /// Its output can't tell, since a crash loses whatever wasn't flushed. If the case is found,
    /// the transcript gets the answers to the cases before it.
    fn search_for_crash(&self, transcript: &mut Transcript<Case>) -> Option<CrashSearch> {
        let total = self.cases.count.to_u64().filter(|&total| total <= MOST_CASES_SEARCHED)?;
        let printed = transcript.held_lines()? as u64;
        if self.options.each || printed >= total {
            return None;
        }
        // The program crashes on the first `too_many` cases, and is taken to survive `safe` cases.
        let mut safe = 0;
        let mut too_many = total;
        while too_many - safe > 1 {
            let middle = safe.midpoint(too_many);
            match self.try_first(middle)? {
                Rerun::Crashed => too_many = middle,
                Rerun::Printed(_) => safe = middle,
            }
        }
        // Both are run again, since a program may crash on any input, or only now and then.
        let (Rerun::Printed(lines), Rerun::Crashed) =
            (self.try_first(safe)?, self.try_first(too_many)?)
        else {
            return Some(CrashSearch::NoOneCase);
        };
        let lost_lines = (lines.len() as u64).saturating_sub(printed);
        transcript.replace_lines(lines);
        Some(CrashSearch::Found { case: too_many, lost_lines })
    }

    /// Runs the program on the first few cases. `None` if it neither crashes nor ends normally.
    fn try_first(&self, count: u64) -> Option<Rerun> {
        let cases = Box::new((self.cases.list)().take(usize::try_from(count).ok()?));
        let mut lines = Vec::new();
        let input = Input { cases, count: count.to_string() };
        let mut room = Transcript::<Case>::MOST_BYTES;
        let keep = |line: Line| {
            room = room.saturating_sub(line.size());
            if room > 0 {
                lines.push(line);
            }
        };
        match self.launch(input, keep).ok()?.misconduct {
            None if room > 0 => Some(Rerun::Printed(lines)),
            Some(Misconduct::Crash(_)) => Some(Rerun::Crashed),
            _ => None,
        }
    }

    /// Starts the program, gives it the input, and passes each of its lines to `take_line`.
    fn launch(
        &self,
        input: Input<Case>,
        take_line: impl FnMut(Line),
    ) -> Result<Ending, StartFailure> {
        let answers_due = input.count.parse().unwrap_or(u64::MAX);
        let count_line = self.options.count_first.then_some(input.count);
        let write_case = self.case_writer();
        let lines = count_line.into_iter().chain(input.cases.map(move |case| write_case(&case)));
        let Program { command_line, advice, .. } = *self.program;
        solver::run(command_line, lines, answers_due, self.options.timeout, take_line)
            .map_err(|error| StartFailure::new(&command_line[0], &error, advice))
    }

    /// A function that writes a case as a line of the program's input.
    fn case_writer(&self) -> impl Fn(&Case) -> String + Send + use<Case> {
        let write_cards = self.options.card_writer(self.cases.deck);
        let cards_of = self.cases.cards_of;
        move |case| write_cards(&cards_of(case))
    }
}

/// How a run on some of the cases went.
enum Rerun {
    Crashed,
    /// It ended normally, after these lines.
    Printed(Vec<Line>),
}
