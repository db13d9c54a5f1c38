//! `cheney judge pair`: gives hands to one program, and the rows that it lays to another.

use std::{ffi::OsString, num::NonZeroU64, path::PathBuf};

use cheney::{
    Routine,
    unstable::{
        choose,
        judge::{PairTrial, Terms, Turn},
    },
};

use crate::cli::{
    files,
    options::{RoutineFlag, TrickOptions, round},
    report::Result,
    trial::{AnswerTotals, CaseList, Program, TrialOptions},
};

/// What to try if a program can't be started.
const START_ADVICE: &str = "there is no shell; for a pipe or a variable, write sh -c '…'";

/// Test an assistant and a magician against each other, whatever their method
#[derive(clap::Args)]
#[command(before_help = "\
Example:
  $ cheney judge pair --assistant 'cheney assist --rules mit' --magician 'cheney reveal --rules mit'
  pass: all 1,029 hands were named rightly")]
#[command(mut_args(RoutineFlag::adapt(|flag| {
    flag.help("Take the trick from a routine, with the ways that its cards may lie and who chooses")
})))]
pub struct PairCommand {
    /// The assistant and its arguments, in quotes. They are split into words, with no shell
    #[arg(long, value_name = "CMD", value_parser = parse_command_line)]
    assistant: CommandLine,

    /// The magician, likewise
    #[arg(long, value_name = "CMD", value_parser = parse_command_line)]
    magician: CommandLine,

    #[command(flatten)]
    trial: TrialOptions,

    #[command(flatten)]
    trick: TrickOptions,

    #[command(flatten)]
    routine: RoutineFlag,

    /// Under rules that go by round, the magician gets the rows in order
    #[arg(long, value_name = "NAME|FILE")]
    rules: Option<PathBuf>,

    /// The first round, for such rules
    #[arg(long, value_name = "N", default_value = "1", value_parser = round)]
    round: NonZeroU64,
}

/// A program's name and its arguments; never empty.
#[derive(Clone)]
struct CommandLine(Vec<OsString>);

/// Splits a text into words as a shell would, but expands nothing.
fn parse_command_line(text: &str) -> std::result::Result<CommandLine, String> {
    let words = shell_words::split(text).map_err(|error| error.to_string())?;
    if words.is_empty() {
        return Err("it names no program".into());
    }
    Ok(CommandLine(words.into_iter().map(OsString::from).collect()))
}

impl CommandLine {
    /// The program to put on trial. `name` is its role, which the report calls it by.
    fn as_program(&self, name: &'static str) -> Program<'_> {
        Program { name, command_line: &self.0, advice: START_ADVICE }
    }
}

impl PairCommand {
    /// Runs the assistant on all the hands, and then the magician on the rows that it laid. The
    /// pair passes if the magician names the hidden cards, by whatever method.
    pub fn run(self) -> Result {
        let terms = self.terms()?;
        let deck = &terms.trick().deck().clone();
        let trial = &self.trial;
        trial.style.note_if_unused(deck);
        let mut pair = PairTrial::new(terms, trial.cases(), trial.each, trial.hidden_first)?;
        let count = &pair.count();
        let cards_of = |turn: &Turn| turn.given.clone();

        let hands = pair.hands();
        let mut trouble = trial.run(
            &self.assistant.as_program("assistant"),
            &CaseList { deck, count, list: &|| Box::new(hands.clone()), cards_of },
            |turn, answer| pair.take_row(turn, answer),
        )?;
        // The magician plays only if the assistant ended well, and laid a row for every hand.
        if trouble.is_none()
            && let Some(rows) = pair.rows()
        {
            trouble = trial.run(
                &self.magician.as_program("magician"),
                &CaseList { deck, count, list: &|| Box::new(rows.clone()), cards_of },
                |turn, answer| pair.take_guess(turn, answer),
            )?;
        }

        let write_cards = trial.card_writer(deck);
        // Any settings that the report suggests are worded as flags, such as `--rules mit`.
        let totals = AnswerTotals {
            answers: pair.marked(),
            wrong: pair.wrong(),
            is_right: pair.is_right(),
            mistake: pair.mistake(),
            description: pair.describe(&write_cards, &|settings| Some(settings.flags())),
        };
        trial.report(trouble, &totals)
    }

    /// What the pair is held to. A routine says how cards may lie, who chooses the hidden ones, and
    /// whether the round matters. Without one, there are just the sizes of a trick.
    fn terms(&self) -> Result<Terms> {
        match self.load_routine()? {
            Some(mut routine) => {
                routine.set_round(self.round);
                Ok(Terms::of_routine(&routine))
            }
            None => Ok(Terms::of_trick(&self.trick.trick()?)?),
        }
    }

    /// The routine that `--routine` names, or else the one that `--rules` implies, if any.
    fn load_routine(&self) -> Result<Option<Routine>> {
        let rules = files::optional_rules(self.rules.as_deref())?;
        if let Some(routine) = self.routine.load(&self.trick, rules.as_ref())? {
            return Ok(Some(routine));
        }
        let Some(rules) = rules else { return Ok(None) };
        let plan = None;
        let method = None;
        let mut always_go_on = |_progress| true;
        Ok(choose(&self.trick.trick()?, Some(&rules), plan, method, &mut always_go_on)?)
    }
}
