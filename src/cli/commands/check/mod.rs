//! `cheney check`: marks answers, and diagnoses the wrong ones.

mod scores;

use cheney::{
    Deck, Style,
    unstable::{
        diagnose::{Diagnosis, diagnose_entry},
        read::{Entry, Want},
    },
};
use serde_json::json;

use crate::cli::{
    help::main_flags,
    input::{BadLine, InputOptions, batch_for},
    options::{JsonOption, RoutineOptions},
    output::Output,
    report::{Result, Status},
};

#[derive(clap::Args)]
#[command(before_help = "\
Example:
  $ cheney check 5C 2D 6D 7H 6C
  ok
  $ cheney check '7H 2D 6D 5C 6C -> 5C 2D 7H 6D'
  wrong: misread the order: 2D 7H 6D lie LHM, which means step 2; 5C to 6C is step 1, LMH")]
#[command(mut_args(main_flags(&["file", "by", "routine", "rules"])))]
pub struct CheckCommand {
    #[command(flatten)]
    input: InputOptions,

    /// The hidden cards of an answer come before the shown ones
    #[arg(long, help_heading = "Input")]
    hidden_first: bool,

    /// Instead of verdicts, print CSV with a line for each value of this column, such as each pupil
    #[arg(long, value_name = "COLUMN", conflicts_with_all = ["cards", "json"], help_heading = "Output")]
    by: Option<String>,

    #[command(flatten)]
    format: JsonOption,

    #[command(flatten)]
    routine: RoutineOptions,
}

impl CheckCommand {
    /// Prints `ok` or a diagnosis for each answer. The status is no if any answer is wrong, unless
    /// a bad line makes it worse.
    pub fn run(self) -> Result {
        let mut routine = self.routine.load()?;
        let mut batch = batch_for(&routine, Want::Answers);
        if self.hidden_first {
            batch.expect_hidden_first();
        }
        if let Some(column) = &self.by {
            return scores::print_by(column, &self.input, batch, routine);
        }
        let is_json = self.format.json;
        let mut are_all_right = true;
        let mut check = |line: usize, entry: &Entry, output: &mut Output| {
            routine.set_round(entry.round);
            match diagnose_entry(&routine, entry)?.first() {
                None if is_json => output.line(json!({ "line": line, "ok": true })),
                None => output.literal_line("ok"),
                Some(diagnosis) => {
                    are_all_right = false;
                    print_wrong(diagnosis, routine.trick().deck(), line, is_json, output);
                }
            }
            Ok(())
        };
        let input_result = self.input.run(batch, BadLine::json_if(is_json), &mut check);
        // A wrong answer sets the exit status even if a closed pipe stopped the command.
        let verdict = Status::yes_if(are_all_right);
        match input_result {
            Ok(status) => Ok(status.max(verdict)),
            Err(error) => Err(error.with_status_at_least(verdict)),
        }
    }
}

/// Prints the diagnosis of the wrong answer on this line of the input.
fn print_wrong(
    diagnosis: &Diagnosis,
    deck: &Deck,
    line: usize,
    is_json: bool,
    output: &mut Output,
) {
    let message = diagnosis.words().text(deck, Style::Short);
    if is_json {
        output.line(json!({
            "line": line,
            "ok": false,
            "mistake": diagnosis.mistake.name,
            "message": message,
        }));
    } else {
        output.line(format_args!("wrong: {message}"));
    }
}
