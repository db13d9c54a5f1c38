//! Putting cases to a program, and saying how it went: what `judge` and `judge pair` share.

use std::{ffi::OsString, fmt::Display, time::Duration};

use cheney::{
    Deck,
    unstable::{
        diagnose::Mistake,
        judge::Cases,
        row::Placed,
        text::{plural, printable, write_placed},
    },
};
use serde_json::json;

use crate::cli::{
    format::separator,
    options::{JsonOption, StyleOption, duration},
    output::print_verdict,
    report::{Result, Status, progress_bar, seconds},
    solver::{self, Ending, Misconduct},
};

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
    /// Its name and arguments; never empty.
    pub words: &'a [OsString],
    /// What to try if it can't be started.
    pub advice: &'a str,
}

/// The cases for a program.
pub struct Questions<'a, Q> {
    pub deck: &'a Deck,
    pub count: &'a dyn Display,
    /// Lists them afresh.
    pub all: &'a dyn Fn() -> Box<dyn Iterator<Item = Q> + Send>,
    /// The cards that the program gets for one.
    pub given: fn(&Q) -> Vec<Placed>,
}

/// How a program failed, apart from its answers.
pub struct Trouble {
    verdict: &'static str,
    lines: Vec<String>,
}

/// What the answers add up to.
pub struct Marks {
    pub answers: u64,
    pub wrong: u64,
    pub is_right: bool,
    pub mistake: Option<Mistake>,
    pub text: String,
}

impl TrialOptions {
    pub fn cases(&self) -> Cases {
        let count = self.count.unwrap_or(if self.each { 20 } else { 1000 });
        if self.all { Cases::All } else { Cases::Sample(count, self.seed) }
    }

    /// Writes cards as the program gets them.
    pub fn writer(&self, deck: &Deck) -> impl Fn(&[Placed]) -> String + Send + use<> {
        let (deck, style, separator) = (deck.clone(), self.style.get(), self.separator.clone());
        move |cards| {
            let names = cards.iter().map(|&card| write_placed(&deck, &[card], style));
            names.collect::<Vec<_>>().join(&separator)
        }
    }

    /// Runs the program on the cases, and gives each with its answer to `mark`.
    pub fn ask<Q: Clone + Send + 'static>(
        &self,
        program: &Program,
        Questions { deck, count, all, given }: Questions<Q>,
        mut mark: impl FnMut(&Q, &str),
    ) -> Result<Option<Trouble>> {
        let heading =
            self.count_first.then(|| if self.each { "1".into() } else { count.to_string() });
        let (bar, mut answers) = (progress_bar(0, "{spinner} {human_pos} answers"), 0);
        let mut run = |input: Box<dyn Iterator<Item = Q> + Send>,
                       waiting: &mut dyn Iterator<Item = Q>| {
            let write = self.writer(deck);
            let lines = heading.clone().into_iter().chain(input.map(move |q| write(&given(&q))));
            let ending = solver::run(program.words, program.advice, lines, self.timeout, |said| {
                let Some(question) = waiting.next() else { return false };
                bar.inc(1);
                answers += 1;
                mark(&question, said);
                true
            })?;
            let unanswered = waiting.next().map(|question| self.writer(deck)(&given(&question)));
            Ok(self.trouble(program.name, answers, &ending, unanswered))
        };
        if !self.each {
            return run(all(), &mut all());
        }
        let run_one = |one: Q| run(Box::new([one.clone()].into_iter()), &mut [one].into_iter());
        all().map(run_one).find_map(Result::transpose).transpose()
    }

    fn trouble(
        &self,
        name: &str,
        count: u64,
        ending: &Ending,
        unanswered: Option<String>,
    ) -> Option<Trouble> {
        let answers = plural(count, "answer");
        let (verdict, what) = match (&ending.misconduct, &unanswered) {
            (None, None) => return None,
            (Some(Misconduct::Hang), Some(_)) => {
                let time = seconds(self.timeout);
                (
                    "hang",
                    format!("did nothing for {time}, after {answers} (--timeout waits longer)"),
                )
            }
            (Some(Misconduct::Hang), None) => {
                ("hang", format!("gave {answers}, but didn't end when its input did"))
            }
            (Some(Misconduct::Crash(status)), _) => {
                ("crash", format!("ended with {status}, after {answers}"))
            }
            (Some(Misconduct::Flood), Some(_)) => {
                ("flood", "printed over 1 MiB without an answer".into())
            }
            (Some(Misconduct::Flood), None) => {
                ("flood", "printed more lines than it was given cases".into())
            }
            (None, _) if count == 1 && !self.each => {
                ("short", "ended after one answer (--each starts it for each case)".into())
            }
            (None, _) => ("short", format!("ended after {answers}, with cases left")),
        };
        let mut lines = vec![format!("{verdict}: the {name} {what}")];
        lines.extend(unanswered.map(|case| format!("  first unanswered: {case}")));
        let complaints: Vec<&str> = ending.complaints.trim_end().lines().collect();
        let last = &complaints[complaints.len().saturating_sub(5)..];
        lines.extend(last.iter().map(|line| format!("  its stderr: {line}")));
        Some(Trouble { verdict, lines })
    }

    pub fn report(&self, trouble: Option<Trouble>, marks: &Marks) -> Result {
        let by_marks = if marks.is_right { "pass" } else { "wrong" };
        let Trouble { verdict, mut lines } =
            trouble.unwrap_or(Trouble { verdict: by_marks, lines: Vec::new() });
        if lines.is_empty() || !marks.is_right {
            lines.extend(marks.text.lines().map(String::from));
        }
        let message = lines.iter().map(|line| printable(line)).collect::<Vec<_>>().join("\n");
        match self.format.json {
            true => print_verdict(json!({
                "verdict": verdict,
                "answers": marks.answers,
                "wrong": marks.wrong,
                "mistake": marks.mistake.map(|mistake| mistake.name),
                "message": message,
            }))?,
            false => print_verdict(message)?,
        }
        Ok(Status::yes_if(verdict == "pass"))
    }
}
