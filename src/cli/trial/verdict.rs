//! Saying how a program's trial went.

use std::time::Duration;

use cheney::unstable::{
    diagnose::Mistake,
    text::{plural, printable},
};
use serde_json::json;

use super::solver::{Ending, Misconduct};
use crate::cli::{
    output::print_verdict,
    report::{Result, Status, seconds},
};

/// A report quotes this many of the last lines of the program's standard error.
const QUOTED_STDERR_LINES: usize = 5;

/// How a trial came out. `Hang`, `Crash` and `Flood` stand for the kinds of [`Misconduct`].
#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Pass,
    Wrong,
    Hang,
    Crash,
    Flood,
    /// The program ended normally, but left cases unanswered.
    Short,
}

impl Verdict {
    /// The word that starts the report, and stands in its JSON.
    fn name(self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Wrong => "wrong",
            Self::Hang => "hang",
            Self::Crash => "crash",
            Self::Flood => "flood",
            Self::Short => "short",
        }
    }
}

/// What a program's answers add up to.
pub struct AnswerTotals {
    pub answers: u64,
    pub wrong: u64,
    /// Whether the answers pass. A pair can fail with no wrong answer, if two hands share a row.
    pub is_right: bool,
    /// The mistake that the report diagnoses, if it knows one.
    pub mistake: Option<Mistake>,
    /// The library's report on the answers.
    pub description: String,
}

/// How a program failed, apart from its answers.
pub struct Trouble {
    verdict: Verdict,
    /// The lines of the report. They quote the program, and aren't yet safe to print.
    lines: Vec<String>,
}

/// What is known when one run of a program is over.
pub struct FinishedRun<'a> {
    /// What the report calls the program.
    pub name: &'a str,
    pub ending: Ending,
    /// How many answers the program has given, in this run and earlier ones.
    pub answers: u64,
    /// The first case that it didn't answer, as the program was given it.
    pub first_unanswered: Option<String>,
    pub timeout: Duration,
    /// Whether the program is started afresh for each case.
    pub is_run_per_case: bool,
}

impl FinishedRun<'_> {
    /// What went wrong with the run, with the first unanswered case and the end of the program's
    /// standard error as clues. `None` if it answered every case and then ended normally.
    pub fn trouble(&self) -> Option<Trouble> {
        let (verdict, explanation) = self.verdict_and_explanation()?;
        let mut lines = vec![format!("{}: {explanation}", verdict.name())];
        if let Some(case) = &self.first_unanswered {
            lines.push(format!("  first unanswered: {case}"));
        }
        let stderr_lines: Vec<&str> = self.ending.stderr_tail.trim_end().lines().collect();
        let first_quoted = stderr_lines.len().saturating_sub(QUOTED_STDERR_LINES);
        for line in &stderr_lines[first_quoted..] {
            lines.push(format!("  its stderr: {line}"));
        }
        Some(Trouble { verdict, lines })
    }

    /// The kind of trouble and a sentence about it, or `None` if there was none. Whether cases were
    /// left tells apart the two ways to hang, and the two ways to flood.
    fn verdict_and_explanation(&self) -> Option<(Verdict, String)> {
        let name = self.name;
        let answers = plural(self.answers, "answer");
        let timeout = seconds(self.timeout);
        let has_cases_left = self.first_unanswered.is_some();
        Some(match self.ending.misconduct {
            Some(Misconduct::Hang) if has_cases_left => (
                Verdict::Hang,
                format!(
                    "the {name} did nothing for {timeout}, after {answers} (--timeout waits longer)"
                ),
            ),
            Some(Misconduct::Hang) => (
                Verdict::Hang,
                format!("the {name} gave {answers}, but didn't end when its input did"),
            ),
            Some(Misconduct::Crash(status)) => {
                (Verdict::Crash, format!("the {name} ended with {status}, after {answers}"))
            }
            Some(Misconduct::Flood) if has_cases_left => {
                (Verdict::Flood, format!("the {name} printed over 1 MiB without an answer"))
            }
            Some(Misconduct::Flood) => {
                (Verdict::Flood, format!("the {name} printed more lines than it was given cases"))
            }
            None if !has_cases_left => return None,
            None if self.answers == 1 && !self.is_run_per_case => (
                Verdict::Short,
                format!("the {name} ended after one answer (--each starts it for each case)"),
            ),
            None => (Verdict::Short, format!("the {name} ended after {answers}, with cases left")),
        })
    }
}

/// Prints the report of a trial, and returns the exit status. Any trouble decides the verdict, and
/// the answers are then described only if they were wrong too.
pub fn print_report(trouble: Option<Trouble>, totals: &AnswerTotals, is_json: bool) -> Result {
    let verdict = match &trouble {
        Some(trouble) => trouble.verdict,
        None if totals.is_right => Verdict::Pass,
        None => Verdict::Wrong,
    };
    let mut lines = Vec::new();
    if let Some(trouble) = &trouble {
        lines.extend(trouble.lines.iter().map(|line| printable(line)));
    }
    if trouble.is_none() || !totals.is_right {
        lines.extend(totals.description.lines().map(printable));
    }
    let message = lines.join("\n");
    if is_json {
        print_verdict(json!({
            "verdict": verdict.name(),
            "answers": totals.answers,
            "wrong": totals.wrong,
            "mistake": totals.mistake.map(|mistake| mistake.name),
            "message": message,
        }))?;
    } else {
        print_verdict(message)?;
    }
    Ok(Status::yes_if(verdict == Verdict::Pass))
}
