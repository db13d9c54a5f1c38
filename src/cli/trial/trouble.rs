//! Saying how a program failed, apart from any wrong answers.

use std::time::Duration;

use cheney::unstable::text::{grouped, plural};

use super::{
    solver::{Ending, Misconduct},
    transcript::{ExtraLine, SkippedCase, Slips},
    verdict::{Trouble, Verdict},
};
use crate::cli::report::seconds;

/// A report quotes this many of the last lines of the program's standard error.
const QUOTED_STDERR_LINES: usize = 5;

/// How many characters of an extra line a report quotes.
const QUOTED_CHARACTERS: usize = 200;

/// What runs on fewer cases showed about a crash.
pub enum CrashSearch {
    /// The program survives the cases before this one, which is counted from 1. In the whole run,
    /// `lost_lines` of the lines for those cases never came out.
    Found { case: u64, lost_lines: u64 },
    /// It crashes without any case too, or not every time.
    NoOneCase,
}

/// What is known when one run of a program is over.
pub struct FinishedRun<'a> {
    /// What the report calls the program.
    pub name: &'a str,
    pub ending: Ending,
    pub slips: Slips,
    pub crash_search: Option<CrashSearch>,
    pub timeout: Duration,
    /// Whether the program is started afresh for each case.
    pub is_run_per_case: bool,
}

impl FinishedRun<'_> {
    /// What went wrong with the run, and the clues to it. `None` if the program gave one line for
    /// each case, and then ended normally.
    pub fn trouble(&self) -> Option<Trouble> {
        let (verdict, explanation) = self.verdict_and_explanation()?;
        let mut clues = Vec::new();
        if let Some(skipped) = &self.slips.first_skipped {
            clues.push(skipped_clue(skipped));
        }
        if let Some(extra) = &self.slips.first_extra {
            clues.extend(extra_clues(extra, self.slips.extra_count));
        }
        if let Some(case) = &self.slips.first_unanswered {
            clues.push(format!("first unanswered: {case}"));
            clues.extend(self.clues_to_lost_output());
        }
        if self.slips.is_too_long_to_search {
            let advice = "its output is too long to search for lines out of step; try fewer cases";
            clues.push(advice.to_owned());
        }
        let stderr_lines: Vec<&str> = self.ending.stderr_tail.trim_end().lines().collect();
        let first_quoted = stderr_lines.len().saturating_sub(QUOTED_STDERR_LINES);
        clues.extend(stderr_lines[first_quoted..].iter().map(|line| format!("its stderr: {line}")));
        Some(Trouble { verdict, explanation, clues })
    }

    /// The kind of trouble and a sentence about it, or `None` if there was none.
    fn verdict_and_explanation(&self) -> Option<(Verdict, String)> {
        let name = self.name;
        let answers = plural(self.slips.answers, "answer");
        let timeout = seconds(self.timeout);
        let has_cases_left = self.slips.first_unanswered.is_some();
        let has_too_many_lines =
            self.slips.extra_count > self.slips.skipped_count && !has_cases_left;
        let too_many_lines = format!("the {name} printed more lines than it was given cases");
        Some(match self.ending.misconduct {
            Some(Misconduct::EndlessLine) => {
                (Verdict::Flood, format!("the {name} printed over 1 MiB without an answer"))
            }
            Some(Misconduct::EndlessLines) => {
                (Verdict::Flood, format!("{too_many_lines}, and went on until it was stopped"))
            }
            _ if has_too_many_lines => (Verdict::Flood, too_many_lines),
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
            None if self.slips.skipped_count > 0 => {
                let skipped = plural(self.slips.skipped_count, "case");
                (Verdict::Short, format!("the {name} passed over {skipped}, and gave {answers}"))
            }
            None if !has_cases_left => return None,
            None if self.slips.answers == 1 && !self.is_run_per_case => (
                Verdict::Short,
                format!("the {name} ended after one answer (--each starts it for each case)"),
            ),
            None => (Verdict::Short, format!("the {name} ended after {answers}, with cases left")),
        })
    }

    /// What can be said of whether the first unanswered case is the one to blame. A program that is
    /// stopped or crashes loses any answers that it hasn't flushed.
    fn clues_to_lost_output(&self) -> Vec<String> {
        let may_be_later = "its output may be unflushed, so it may have got further; \
                            flush after each answer to find out";
        match (&self.crash_search, &self.ending.misconduct) {
            (Some(CrashSearch::Found { case, lost_lines }), _) => {
                let case = grouped(case);
                let mut clues =
                    vec![format!("runs on fewer cases show that case {case} crashes it")];
                if *lost_lines > 0 {
                    let lost = plural(lost_lines, "line");
                    clues.push(format!("its output was unflushed, so the crash lost {lost}"));
                }
                clues
            }
            (Some(CrashSearch::NoOneCase), _) => {
                vec![
                    "no one case is to blame: it crashes without any, or not every time".into(),
                    "if it reads the number of cases first, add --count-first".into(),
                ]
            }
            (None, Some(Misconduct::Hang | Misconduct::Crash(_))) if !self.is_run_per_case => {
                vec![may_be_later.into()]
            }
            _ => Vec::new(),
        }
    }
}

/// Where the answers went out of step, as exactly as they show it.
fn skipped_clue(skipped: &SkippedCase) -> String {
    let line = grouped(skipped.line_number);
    let number = grouped(skipped.number);
    if skipped.earliest < skipped.number {
        let cases =
            format!("cases {} to {number}, which share an answer", grouped(skipped.earliest));
        return format!("out of step by line {line}, because it skipped one of {cases}");
    }
    let answer = if skipped.is_blank { "only a blank line" } else { "no answer" };
    format!("out of step at line {line}, where case {number} got {answer}: {}", skipped.given)
}

/// The first extra line, how many there are, and what usually causes such a line.
fn extra_clues(extra: &ExtraLine, count: u64) -> Vec<String> {
    let number = grouped(extra.line.number);
    let text: String = extra.line.text.trim().chars().take(QUOTED_CHARACTERS).collect();
    let only_answers = "print only answers; prompts and messages can go to standard error";
    let (place, advice) = if extra.precedes_answer {
        (format!("out of step at line {number}, which is extra"), only_answers)
    } else if extra.is_repeat {
        let advice = "a loop may be running once more after the input has ended";
        (format!("line {number} repeats the last answer"), advice)
    } else {
        (format!("line {number} comes after the last answer"), only_answers)
    };
    let mut clues = vec![format!("{place}: {text}")];
    if count > 1 {
        clues.push(format!("there are {} in all", plural(count, "extra line")));
    }
    clues.push(advice.to_owned());
    clues
}
