//! `cheney routines`: lists the built-in routines, and prints a routine's file or its cue card.

use std::path::PathBuf;

use cheney::{
    Routine, Style,
    unstable::{
        lesson::cue_card,
        routines::{Listed, built_in, listed, routine_info},
    },
};
use serde_json::{Value, json};

use crate::cli::{
    files,
    options::{JsonOption, LanguageOption, StyleOption},
    output::{Output, print},
    report::{CommandError, Result, Status},
    view,
};

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true)]
#[command(before_help = "\
Example:
  $ cheney routines show eight > ours.toml
  $ cheney reveal --routine ours.toml 5 2
  7")]
pub struct RoutinesCommand {
    #[command(subcommand)]
    action: Option<RoutinesAction>,

    #[command(flatten)]
    format: JsonOption,
}

#[derive(clap::Subcommand)]
enum RoutinesAction {
    /// List them, each with a line on what it is like (the default)
    #[command(before_help = "\
Example:
  $ cheney routines list | grep -o '^classic'
  classic")]
    List {
        #[command(flatten)]
        format: JsonOption,
    },

    /// Print a built-in routine as a routine file
    #[command(before_help = "\
Example:
  $ cheney routines show kleber | grep deck
  deck = 124")]
    Show {
        /// Its name
        name: String,
    },

    /// Print all that the two partners need in order to perform it
    #[command(before_help = "\
Example:
  $ cheney routines cue classic --rules mit
  Both
  ...")]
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

impl RoutinesCommand {
    /// Runs the action that was named, or else lists the routines.
    pub fn run(self) -> Result {
        match self.action.unwrap_or(RoutinesAction::List { format: self.format }) {
            RoutinesAction::List { format } => print_list(format.json)?,
            RoutinesAction::Show { name } => print(built_in(&name)?.file.trim_end())?,
            RoutinesAction::Cue { routine, rules, language, style } => {
                let rules = files::optional_rules(rules.as_deref())?;
                let routine = language.load_routine(&routine, rules.as_ref())?;
                print_cue_card(&routine, &style)?;
            }
        }
        Ok(Status::Yes)
    }
}

/// Prints a line for each built-in routine, with its name and description.
fn print_list(is_json: bool) -> Result<()> {
    let mut output = Output::default();
    for routine in listed() {
        if is_json {
            output.line(json_routine(&routine)?);
        } else {
            output.line(format_args!("{:12}  {}", routine.name, routine.description()));
        }
    }
    output.flush()
}

/// A built-in routine's line under `--json`. The routine is loaded to find its method and sizes.
fn json_routine(listed: &Listed) -> Result<Value> {
    let routine = Routine::named(listed.name)?;
    let trick = routine.trick();
    Ok(json!({
        "name": listed.name,
        "about": listed.description().to_string(),
        "method": routine_info(&routine).method,
        "deck": trick.deck().size(),
        "hand": trick.hand(),
        "show": trick.show(),
    }))
}

/// Prints the summary that two people need to perform a routine, if people can perform it.
fn print_cue_card(routine: &Routine, style: &StyleOption) -> Result<()> {
    let deck = routine.trick().deck();
    style.note_if_unused(deck);
    let Some(card) = cue_card(routine) else {
        let message = "this routine is for two computers, and has no cue card";
        return Err(CommandError::usage(message, "`cheney assist --explain` shows its steps"));
    };
    let text = view::lesson::draw_cue_card(&card, deck, style.or(Style::Symbols));
    print(text.trim_end())
}
