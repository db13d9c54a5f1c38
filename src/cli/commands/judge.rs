use std::{ffi::OsString, time::Duration};

use cheney::{
    Routine,
    unstable::{
        Role,
        judge::{Case, Cases, Marker, Report, cases},
        row::Placed,
        text::{plural, printable, write_placed},
    },
};
use serde_json::json;

use crate::cli::{
    options::{JsonOption, RoutineOptions, StyleOption},
    output::print_verdict,
    report::{Result, Status, progress_bar, seconds},
    solver::{self, Ending, Misconduct},
};

/// Test a program that takes a role: one case a line in, one answer a line out
#[derive(clap::Args)]
#[command(before_help = "\
Example:
  $ cheney judge magician -- cheney reveal
  pass: all 1,029 answers are right
  $ cheney judge assistant -- cheney assist --rules mit
  ...
  right, if sorted rank-first (--rules mit)")]
pub struct Judge {
    /// The program's role
    role: Role,

    /// The program and its arguments, after --
    #[arg(last = true, required = true, value_name = "CMD")]
    program: Vec<OsString>,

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
    each: bool,

    /// Give the number of cases on a line before them
    #[arg(long, conflicts_with = "all")]
    count_first: bool,

    /// The assistant prints the hidden cards before the shown ones
    #[arg(long)]
    hidden_first: bool,

    /// What stands between the cards of a case
    #[arg(long, value_name = "TEXT", default_value = ",")]
    separator: String,

    /// How many seconds the program may go without reading or answering
    #[arg(long, value_name = "SECONDS", default_value = "10", alias = "time-limit", value_parser = crate::cli::options::duration)]
    timeout: Duration,

    #[command(flatten)]
    style: StyleOption,

    #[command(flatten)]
    format: JsonOption,

    #[command(flatten)]
    routine: RoutineOptions,
}

/// How the program's run ended, and the first case that it left unanswered.
type Run = (Ending, Option<Case>);

impl Judge {
    pub fn run(self) -> Result {
        let routine = self.routine.routine()?;
        self.style.check(routine.trick().deck());
        let count = self.count.unwrap_or(if self.each { 20 } else { 1000 });
        let which = if self.all { Cases::All } else { Cases::Sample(count, self.seed) };
        let all = || cases(&routine, self.role, which, self.each);
        let heading =
            self.count_first.then(|| if self.each { 1 } else { all().count() }.to_string());
        let mut marker = Marker::new(&routine, self.role, self.hidden_first);
        let bar = progress_bar(0, "{spinner} {human_pos} answers");
        let mut run = |input: Box<dyn Iterator<Item = Case> + Send>,
                       waiting: &mut dyn Iterator<Item = Case>| {
            let write = self.writer(&routine);
            let ending = solver::run(
                &self.program,
                heading.clone().into_iter().chain(input.map(move |case| write(&case.given()))),
                self.timeout,
                |said| {
                    bar.inc(1);
                    waiting.next().map(|case| marker.mark(&case, said)).is_some()
                },
            )?;
            Result::<Run>::Ok((ending, waiting.next()))
        };
        let is_clean =
            |run: &Result<Run>| matches!(run, Ok((Ending { misconduct: None, .. }, None)));
        let trouble = match self.each {
            true => all()
                .map(|case| run(Box::new([case.clone()].into_iter()), &mut [case].into_iter()))
                .find(|run| !is_clean(run)),
            false => Some(run(Box::new(all()), &mut all())).filter(|run| !is_clean(run)),
        };
        let trouble = trouble.transpose()?;
        drop(bar);
        self.report(&routine, &marker.report(), trouble)
    }

    /// Writes cards as the program gets them.
    fn writer(&self, routine: &Routine) -> impl Fn(&[Placed]) -> String + Send + use<> {
        let (deck, style) = (routine.trick().deck().clone(), self.style.get());
        let separator = self.separator.replace("\\t", "\t");
        move |cards| {
            cards
                .iter()
                .map(|&card| write_placed(&deck, &[card], style))
                .collect::<Vec<_>>()
                .join(&separator)
        }
    }

    fn report(&self, routine: &Routine, report: &Report, trouble: Option<Run>) -> Result {
        let write = self.writer(routine);
        let answers = plural(report.marked, "answer");
        let mut lines = Vec::new();
        let mut verdict = if report.wrong > 0 { "wrong" } else { "pass" };
        if let Some((ending, unanswered)) = &trouble {
            let what;
            (verdict, what) = match (&ending.misconduct, unanswered) {
                (Some(Misconduct::Hang), Some(_)) => (
                    "hang",
                    format!(
                        "the program did nothing for {}, after {answers} (--timeout waits longer)",
                        seconds(self.timeout)
                    ),
                ),
                (Some(Misconduct::Hang), None) => (
                    "hang",
                    format!("the program gave {answers}, but didn't end when its input did"),
                ),
                (Some(Misconduct::Crash(status)), _) => {
                    ("crash", format!("the program ended with {status}, after {answers}"))
                }
                (Some(Misconduct::Flood), Some(_)) => {
                    ("flood", "the program printed over 1 MiB without an answer".into())
                }
                (Some(Misconduct::Flood), None) => {
                    ("flood", "the program printed more lines than it was given cases".into())
                }
                (None, _) if report.marked == 1 && !self.each => (
                    "short",
                    "the program ended after one answer (--each starts it for each case)".into(),
                ),
                (None, _) => {
                    ("short", format!("the program ended after {answers}, with cases left"))
                }
            };
            lines.push(format!("{verdict}: {what}"));
            lines.extend(
                unanswered
                    .iter()
                    .map(|case| format!("  first unanswered: {}", write(&case.given()))),
            );
            let complaints: Vec<&str> = ending.complaints.trim_end().lines().collect();
            lines.extend(
                complaints[complaints.len().saturating_sub(5)..]
                    .iter()
                    .map(|line| format!("  its stderr: {line}")),
            );
        }
        if trouble.is_none() || report.wrong > 0 {
            lines.extend(
                report
                    .describe(&write, &|settings| Some(settings.flags()))
                    .lines()
                    .map(String::from),
            );
        }
        let message = lines.iter().map(|line| printable(line)).collect::<Vec<_>>().join("\n");
        let mistake = report.mistake().map(|mistake| mistake.name);
        match self.format.json {
            true => print_verdict(
                json!({ "verdict": verdict, "answers": report.marked, "wrong": report.wrong, "mistake": mistake, "message": message }),
            )?,
            false => print_verdict(message)?,
        }
        Ok(Status::yes_if(verdict == "pass"))
    }
}
