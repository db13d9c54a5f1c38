//! The flags of a trial, and the cases that they ask for.

use std::{
    num::NonZeroU64,
    path::{Path, PathBuf},
    time::Duration,
};

use cheney::{
    Deck, Error, Trick,
    unstable::{
        judge::{Cases, Hands},
        read::{Batch, Entry, ReadOptions, Want},
        row::Placed,
        text::write_separated,
    },
};

use crate::cli::{
    files::{self, LineEvent},
    format::separator,
    input::{BadLine, InputOptions},
    options::{JsonOption, StyleOption, duration},
    output::Output,
    report::{CommandError, Result, Status},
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

    /// Give the cases in this file instead: one hand a line, or for a magician one row
    #[arg(long, value_name = "F", conflicts_with_all = ["count", "seed", "all"])]
    pub file: Option<PathBuf>,

    /// Put each hand's cards in ascending order
    #[arg(long)]
    sorted: bool,

    /// Start the program afresh for each case
    #[arg(long)]
    pub each: bool,

    /// Give the number of cases on a line before them
    #[arg(long)]
    pub count_first: bool,

    /// The assistant prints the hidden cards before the shown ones
    #[arg(long)]
    pub hidden_first: bool,

    /// What stands between the cards of a case
    #[arg(long, value_name = "TEXT", default_value = ",", value_parser = separator)]
    separator: String,

    /// How many seconds the program may go without reading or answering
    #[arg(long, value_name = "SECONDS", default_value = "10", alias = "time-limit", value_parser = duration)]
    pub timeout: Duration,

    #[command(flatten)]
    pub style: StyleOption,

    #[command(flatten)]
    pub format: JsonOption,
}

impl TrialOptions {
    /// Which hands the flags ask for. Those of `--file` are read with `read_options`.
    pub fn cases(&self, trick: &Trick, read_options: ReadOptions) -> Result<Cases> {
        let default = if self.each { DEFAULT_RANDOM_CASES_WITH_EACH } else { DEFAULT_RANDOM_CASES };
        let hands = if let Some(path) = &self.file {
            let batch = Batch::new(trick, Want::Hands, NonZeroU64::MIN, read_options);
            Hands::Listed(self.read_cases(path, batch, |entry| Ok(entry.cards.clone()))?.into())
        } else if self.all {
            Hands::All
        } else {
            Hands::Sample { count: self.count.unwrap_or(default), seed: self.seed }
        };
        Ok(Cases { hands, is_sorted: self.sorted })
    }

    /// A function that writes cards as the program gets them. It owns its data, so that another
    /// thread can use it.
    pub fn card_writer(&self, deck: &Deck) -> impl Fn(&[Placed]) -> String + Send + use<> {
        let deck = deck.clone();
        let style = self.style.get();
        let separator = self.separator.clone();
        move |cards| write_separated(&deck, cards, style, &separator)
    }

    /// Makes a case from each line of a file. It fails if there are none, or if any line is bad,
    /// since a program that passed the rest would seem to have passed them all.
    pub(super) fn read_cases<Case>(
        &self,
        path: &Path,
        batch: Batch,
        mut make_case: impl FnMut(&Entry) -> std::result::Result<Case, Error>,
    ) -> Result<Vec<Case>> {
        let mut cases = Vec::new();
        let mut add = |_line: usize, entry: &Entry, _output: &mut Output| {
            cases.push(make_case(entry)?);
            Ok(())
        };
        // The file may be a plain list, or be written just as the program gets it.
        let has_count = self.count_first && path.is_file() && starts_with_count(path)?;
        let input = InputOptions::of_file(path).with_count_first(has_count);
        let status = input.run(batch, BadLine::Nothing, &mut add)?;
        let name = path.display();
        if status != Status::Yes {
            let message = format_args!("nothing was judged, because {name} has a bad line");
            return Err(CommandError::usage(message, "correct that line, or remove it"));
        }
        if cases.is_empty() {
            return Err(CommandError::usage(
                format_args!("{name} has no cases"),
                "give one a line",
            ));
        }
        Ok(cases)
    }
}

/// Whether a file's first line is one number.
fn starts_with_count(path: &Path) -> Result<bool> {
    let mut is_count = false;
    files::each_line(&path.to_string_lossy(), files::open(path)?, |event| {
        if let LineEvent::Line(1, text) = event {
            is_count = text.trim().parse::<u64>().is_ok();
        }
        Ok(())
    })?;
    Ok(is_count)
}
