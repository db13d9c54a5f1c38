use cheney::unstable::{
    diagnose::diagnose_assistant,
    read::{Entry, Want},
};
use serde_json::json;

use crate::cli::{
    input::{BadLine, InputOptions, batch},
    options::{JsonOption, StrategyOptions},
    output::Output,
    report::{Result, Status},
};

/// Mark answers: the shown cards and then the hidden ones, or `HAND -> ANSWER`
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

    #[command(flatten)]
    format: JsonOption,

    #[command(flatten)]
    strategy: StrategyOptions,
}

impl Check {
    pub fn run(self) -> Result {
        let mut strategy = self.strategy.strategy()?;
        let batch = batch(&strategy, self.strategy.round, Want::Answers);
        let mut all_right = true;
        let mut check = |line: usize, entry: &Entry, output: &mut Output| {
            strategy.set_round(entry.round);
            let diagnoses = diagnose_assistant(&strategy, entry.dealt.as_ref(), &entry.cards)?;
            all_right &= diagnoses.is_empty();
            match (diagnoses.first(), self.format.json) {
                (None, false) => output.line("ok"),
                (None, true) => output.line(json!({ "line": line, "ok": true })),
                (Some(wrong), false) => output.line(format_args!("wrong: {wrong}")),
                (Some(wrong), true) => output.line(json!({
                    "line": line, "ok": false, "mistake": wrong.mistake, "message": wrong.to_string(),
                })),
            }
            Ok(())
        };
        let status = self.input.run(batch, BadLine::json_if(self.format.json), &mut check);
        let verdict = Status::yes_if(all_right);
        Ok(status.map_err(|stop| stop.after(verdict))?.max(verdict))
    }
}
