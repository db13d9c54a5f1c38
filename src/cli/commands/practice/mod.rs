//! `cheney practice`: today's practice or free practice, and the statistics of the answers.

mod clock;
mod dialogue;
mod free;
mod options;
mod today;

use std::path::PathBuf;

use cheney::unstable::{
    Role,
    practice::{History, Progress},
};
use serde_json::{Value, json};

use self::{clock::now, free::FreeOptions, today::TodayOptions};
use crate::cli::{
    help::main_flags,
    history::HistoryOption,
    options::JsonOption,
    output::{Output, print},
    report::{Result, Status},
    view::progress,
};

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true)]
#[command(before_help = "\
Example:
  $ echo quit | cheney practice
  Today's practice, as the magician
  ...")]
#[command(mut_args(main_flags(&["role", "language"])))]
pub struct PracticeCommand {
    #[command(subcommand)]
    action: Option<PracticeAction>,

    #[command(flatten)]
    today: TodayOptions,
}

#[derive(clap::Subcommand)]
enum PracticeAction {
    /// Practise freely: see a hand, and lay the row
    #[command(before_help = "\
Example:
  $ echo 8D 7H TS | cheney practice assistant --step sort --count 1 --seed 1
  1 of 1: 7♥ 10♠ 8♦
  ...")]
    Assistant(FreeOptions),

    /// Practise freely: see a row, and name the hidden card
    #[command(before_help = "\
Example:
  $ echo 115 | cheney practice magician --deck 124 --numbered-from 0 --count 1 --seed 1
  1 of 1: 77, 49, 36, 47
  ...")]
    Magician(FreeOptions),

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

    /// Show accuracy and time for each step, the trend, and whether you are ready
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
        let Some(action) = self.action else {
            self.today.run()?;
            return Ok(Status::Yes);
        };
        match action {
            PracticeAction::Assistant(options) => options.run(Role::Assistant)?,
            PracticeAction::Magician(options) => options.run(Role::Magician)?,
            PracticeAction::Import { file, history } => print(history.import(&file)?)?,
            PracticeAction::Stats { history, format } => {
                print_statistics(&history.read()?, format.json)?;
            }
        }
        Ok(Status::Yes)
    }
}

/// Prints the tables of `practice stats`, or under `--json` an object for each of their rows.
fn print_statistics(history: &History, is_json: bool) -> Result<()> {
    let rows = history.progress();
    let now = now();
    let is_ready = |row: &Progress| history.is_ready(row, now);
    let mut output = Output::default();
    if is_json {
        for row in &rows {
            let mut object = json_row(row);
            if row.step.is_none() {
                object["ready"] = is_ready(row).into();
            }
            output.line(object);
        }
    } else if rows.is_empty() {
        output.line("No practice yet. Try `cheney practice`.");
    } else {
        output.line(progress::tables(&rows, is_ready));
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
