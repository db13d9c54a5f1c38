//! `cheney practice`: timed questions for a learner, and the statistics of the answers.

mod session;

use std::path::PathBuf;

use cheney::unstable::{Role, practice::Progress};
use serde_json::{Value, json};

use self::session::SessionOptions;
use crate::cli::{
    history::HistoryOption,
    options::JsonOption,
    output::{Output, print},
    report::{Result, Status},
    view::progress,
};

#[derive(clap::Args)]
#[command(before_help = "\
Example:
  $ echo 7D | cheney practice magician --count 1 --seed 1
  1 of 1: 3♦ 7♥ 10♠ 8♦
  ...")]
pub struct PracticeCommand {
    #[command(subcommand)]
    action: PracticeAction,
}

#[derive(clap::Subcommand)]
enum PracticeAction {
    /// See a hand, and lay the row
    #[command(before_help = "\
Example:
  $ echo 8D 7H TS | cheney practice assistant --step sort --count 1 --seed 1
  1 of 1: 7♥ 10♠ 8♦
  ...")]
    Assistant(SessionOptions),

    /// See a row, and name the hidden card
    #[command(before_help = "\
Example:
  $ echo 115 | cheney practice magician --deck 124 --numbered-from 0 --count 1 --seed 1
  1 of 1: 77, 49, 36, 47
  ...")]
    Magician(SessionOptions),

    /// Add the answers of another history, such as the page exports, to yours
    #[command(before_help = "\
Example:
  $ echo 7D | cheney practice magician --count 1 --history phone.jsonl > /dev/null
  $ cheney practice import phone.jsonl --history ours.jsonl
  Added 1 answer; 0 already there.")]
    Import {
        /// The other history
        file: PathBuf,

        #[command(flatten)]
        history: HistoryOption,
    },

    /// Show accuracy and time for each step, and the trend
    #[command(before_help = "\
Example:
  $ echo 7D | cheney practice magician --count 1 --history ours.jsonl > /dev/null
  $ cheney practice stats --history ours.jsonl
  As magician, by the suit method
  ...")]
    Stats {
        #[command(flatten)]
        history: HistoryOption,

        #[command(flatten)]
        format: JsonOption,
    },
}

impl PracticeCommand {
    pub fn run(self) -> Result {
        match self.action {
            PracticeAction::Assistant(options) => options.run(Role::Assistant)?,
            PracticeAction::Magician(options) => options.run(Role::Magician)?,
            PracticeAction::Import { file, history } => print(history.import(&file)?)?,
            PracticeAction::Stats { history, format } => {
                print_statistics(&history.read()?.progress(), format.json)?;
            }
        }
        Ok(Status::Yes)
    }
}

/// Prints the tables of `practice stats`, or under `--json` an object for each of their rows.
fn print_statistics(rows: &[Progress], is_json: bool) -> Result<()> {
    let mut output = Output::default();
    if is_json {
        for row in rows {
            output.line(json_row(row));
        }
    } else if rows.is_empty() {
        output.line("No practice yet. Try `cheney practice magician`.");
    } else {
        output.line(progress::tables(rows));
    }
    output.flush()
}

/// The statistics of one skill as an object. Users call a skill a "step", and that key is null for
/// whole rounds.
fn json_row(row: &Progress) -> Value {
    let mut object = json!({
        "method": row.method.name,
        "role": row.role,
        "step": row.step.map(|skill| skill.name),
        "all": row.all,
        "trend": row.trend,
    });
    if let Some(routine) = &row.routine {
        object["routine"] = routine.as_str().into();
    }
    object
}
