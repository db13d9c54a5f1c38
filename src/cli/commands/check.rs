use cheney::{
    Style,
    unstable::{
        diagnose::{Diagnosis, diagnose_entry},
        read::{Entry, Want},
    },
};
use serde_json::json;

use crate::cli::{
    input::{BadLine, InputOptions, batch},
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
pub struct Check {
    #[command(flatten)]
    input: InputOptions,

    /// The hidden cards of an answer come before the shown ones
    #[arg(long, help_heading = "Input")]
    hidden_first: bool,

    #[command(flatten)]
    format: JsonOption,

    #[command(flatten)]
    routine: RoutineOptions,
}

impl Check {
    pub fn run(self) -> Result {
        let mut routine = self.routine.routine()?;
        let mut batch = batch(&routine, Want::Answers);
        if self.hidden_first {
            batch.expect_hidden_first();
        }
        let mut all_right = true;
        let mut check = |line: usize, entry: &Entry, output: &mut Output| {
            routine.set_round(entry.round);
            let diagnoses = diagnose_entry(&routine, entry)?;
            all_right &= diagnoses.is_empty();
            let text = |wrong: &Diagnosis| wrong.words().text(routine.trick().deck(), Style::Short);
            match (diagnoses.first(), self.format.json) {
                (None, false) => output.word("ok"),
                (None, true) => output.line(json!({ "line": line, "ok": true })),
                (Some(wrong), false) => output.line(format_args!("wrong: {}", text(wrong))),
                (Some(wrong), true) => output.line(json!({
                    "line": line, "ok": false, "mistake": wrong.mistake.name, "message": text(wrong),
                })),
            }
            Ok(())
        };
        let status = self.input.run(batch, BadLine::json_if(self.format.json), &mut check);
        let verdict = Status::yes_if(all_right);
        Ok(status.map_err(|stop| stop.after(verdict))?.max(verdict))
    }
}
