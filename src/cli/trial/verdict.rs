//! The verdict on a program's trial, and its report.

use cheney::{
    Count,
    unstable::{
        diagnose::Mistake,
        text::{grouped, plural, printable},
    },
};
use serde_json::{Value, json};

use crate::cli::{
    output::print_verdict,
    report::{Result, Status},
};

/// How a trial came out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Pass,
    Wrong,
    /// The program did nothing for too long.
    Hang,
    /// It ended with a failing status.
    Crash,
    /// It printed more than answers.
    Flood,
    /// It ended normally, but left cases unanswered.
    Short,
    /// The command that should have built it failed.
    Build,
}

impl Verdict {
    /// The word that starts the report, and stands in its JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Wrong => "wrong",
            Self::Hang => "hang",
            Self::Crash => "crash",
            Self::Flood => "flood",
            Self::Short => "short",
            Self::Build => "build",
        }
    }
}

/// How a program failed, apart from its answers. The texts may quote the program, and aren't yet
/// safe to print.
pub struct Trouble {
    pub verdict: Verdict,
    /// The sentence that follows the verdict.
    pub explanation: String,
    /// Further lines that help to find the cause.
    pub clues: Vec<String>,
}

/// What a program's answers add up to. The default is for one that never ran.
pub struct AnswerTotals {
    pub answers: u64,
    /// How many cases were got right. In a pair, only the magician can do that.
    pub right: u64,
    pub wrong: u64,
    /// Whether the answers pass. A pair can fail with no wrong answer, if two hands share a row.
    pub is_right: bool,
    /// The mistake that the report diagnoses, if it knows one.
    pub mistake: Option<Mistake>,
    /// The library's report on the answers.
    pub description: String,
}

impl Default for AnswerTotals {
    fn default() -> Self {
        let description = String::new();
        Self { answers: 0, right: 0, wrong: 0, is_right: true, mistake: None, description }
    }
}

/// The result of a whole trial.
pub struct Outcome {
    pub verdict: Verdict,
    answers: u64,
    pub right: u64,
    wrong: u64,
    cases: Count,
    pub mistake: Option<Mistake>,
    /// The report, which is safe to print.
    pub message: String,
}

impl Outcome {
    /// The first trouble, if there is any, decides the verdict. A pair can have one for each
    /// partner.
    pub fn new(troubles: &[Trouble], totals: &AnswerTotals, cases: &Count) -> Self {
        let verdict = match troubles.first() {
            Some(trouble) => trouble.verdict,
            None if totals.is_right => Verdict::Pass,
            None => Verdict::Wrong,
        };
        let mut lines = Vec::new();
        for Trouble { verdict, explanation, clues } in troubles {
            lines.push(format!("{}: {explanation}", verdict.name()));
            lines.extend(clues.iter().map(|clue| format!("  {clue}")));
        }
        if troubles.is_empty() || !totals.is_right {
            lines.extend(totals.description.lines().map(str::to_owned));
        } else if totals.right > 0 {
            lines.push(format!(
                "apart from that, no answer is wrong: {} right",
                grouped(totals.right)
            ));
        } else if totals.answers > 0 {
            let rows = plural(totals.answers, "proper row");
            lines.push(format!("apart from that, the assistant laid {rows}"));
        }
        let message = lines.iter().map(|line| printable(line)).collect::<Vec<_>>().join("\n");
        let AnswerTotals { answers, right, wrong, mistake, .. } = *totals;
        Self { verdict, answers, right, wrong, cases: cases.clone(), mistake, message }
    }

    /// The object that `--json` prints. A count of cases beyond 64 bits is a string.
    pub fn json(&self) -> Value {
        json!({
            "verdict": self.verdict.name(),
            "answers": self.answers,
            "wrong": self.wrong,
            "mistake": self.mistake.map(|mistake| mistake.name),
            "message": self.message,
            "cases": self.cases.to_u64().map_or_else(|| self.cases.to_string().into(), Value::from),
            "right": self.right,
        })
    }

    /// Prints the report, and returns the exit status.
    pub fn print(&self, is_json: bool) -> Result {
        if is_json { print_verdict(self.json()) } else { print_verdict(&self.message) }?;
        Ok(Status::yes_if(self.verdict == Verdict::Pass))
    }
}
