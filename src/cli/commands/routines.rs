use std::path::PathBuf;

use cheney::{
    Style,
    unstable::{
        lesson::cue_card,
        routines::{built_in, listed, routine_info},
    },
};
use serde_json::json;

use crate::cli::{
    files,
    options::{JsonOption, LanguageOption, StyleOption},
    output::{Output, print},
    report::{Failure, Result, Status},
    view::lesson::draw,
};

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true)]
#[command(before_help = "\
Example:
  $ cheney routines show eight > ours.toml
  $ cheney reveal --routine ours.toml 5 2
  7")]
pub struct Routines {
    #[command(subcommand)]
    action: Option<Action>,

    #[command(flatten)]
    format: JsonOption,
}

#[derive(clap::Subcommand)]
enum Action {
    /// List them, each with a line on what it is like (the default)
    #[command(before_help = "Example:\n  $ cheney routines list | grep -o '^classic'\n  classic")]
    List {
        #[command(flatten)]
        format: JsonOption,
    },

    /// Print a built-in routine as a routine file
    #[command(before_help = "Example:\n  $ cheney routines show kleber | grep deck\n  deck = 124")]
    Show {
        /// Its name
        name: String,
    },

    /// Print all that the two partners need in order to perform it
    #[command(before_help = "Example:\n  $ cheney routines cue classic --rules mit\n  Both\n  ...")]
    Cue {
        /// A routine or a routine file
        #[arg(value_name = "NAME|FILE")]
        routine: PathBuf,

        /// A preset or a rules file, in the place of the routine's own rules
        #[arg(long, value_name = "NAME|FILE")]
        rules: Option<PathBuf>,

        #[command(flatten)]
        language: LanguageOption,

        #[command(flatten)]
        style: StyleOption,
    },
}

impl Routines {
    pub fn run(self) -> Result {
        match self.action.unwrap_or(Action::List { format: self.format }) {
            Action::List { format } => list(format.json)?,
            Action::Show { name } => print(built_in(&name)?.file.trim_end())?,
            Action::Cue { routine, rules, language, style } => {
                let rules = rules.as_deref().map(files::rules).transpose()?;
                let routine = language.routine(&routine, rules.as_ref())?;
                style.check(routine.trick().deck());
                let card = cue_card(&routine).ok_or_else(|| {
                    let message = "this routine is for two computers, and has no cue card";
                    Failure::usage(message, "`cheney assist --explain` shows its steps")
                })?;
                let text = draw(&card, routine.trick().deck(), style.or(Style::Symbols), false);
                print(text.trim_end())?;
            }
        }
        Ok(Status::Yes)
    }
}

fn list(is_json: bool) -> Result<()> {
    let mut output = Output::default();
    for each in listed() {
        if !is_json {
            output.line(format_args!("{:12}  {}", each.name, each.about));
            continue;
        }
        let routine = cheney::Routine::named(each.name)?;
        let trick = routine.trick();
        output.line(json!({
            "name": each.name, "about": each.about, "method": routine_info(&routine).method,
            "deck": trick.deck().size(), "hand": trick.hand(), "show": trick.show(),
        }));
    }
    output.flush()
}
