//! `cheney judge pair`: gives hands to one program, and the rows that it lays to another.

use std::{num::NonZeroU64, path::PathBuf};

use cheney::{
    Routine,
    unstable::{
        choose,
        judge::{PairTrial, Terms, Turn},
    },
};

use crate::cli::{
    files,
    help::main_flags,
    options::{RoutineFlag, TrickOptions, round},
    report::Result,
    trial::{
        AnswerTotals, CaseList, CommandLine, NO_SHELL_ADVICE, Outcome, Program, Trial,
        TrialOptions, answer_counter,
    },
};

/// Test an assistant and a magician against each other, whatever their method
#[derive(clap::Args)]
#[command(before_help = "\
Example:
  $ cheney judge pair --assistant 'cheney assist --rules mit' --magician 'cheney reveal --rules mit'
  pass: all 1,029 hands were named rightly")]
#[command(mut_args(RoutineFlag::adapt(|flag| {
    flag.help("Take the trick from a routine, with the ways that its cards may lie and who chooses")
})))]
#[command(mut_args(main_flags(&["assistant", "magician", "deck", "hand", "show"])))]
pub struct PairCommand {
    /// The assistant and its arguments, in quotes. They are split into words, with no shell
    #[arg(long, value_name = "CMD")]
    assistant: CommandLine,

    /// The magician, likewise
    #[arg(long, value_name = "CMD")]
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

impl PairCommand {
    /// Runs the assistant on all the hands, and then the magician on the rows that it laid. The
    /// pair passes if the magician names the hidden cards, by whatever method.
    pub fn run(self) -> Result {
        let terms = self.terms()?;
        let deck = &terms.trick().deck().clone();
        let trial = &self.trial;
        trial.style.note_if_unused(deck);
        let which = trial.cases(terms.trick(), terms.read_options())?;
        let mut pair = PairTrial::new(terms, &which, trial.each, trial.hidden_first)?;
        let count = &pair.case_count();
        let cards_of = |turn: &Turn| turn.given.clone();
        let run = |name, command: &CommandLine, cases: &CaseList<Turn>, pair: &mut PairTrial| {
            let command_line = &command.words();
            let program = &Program { name, command_line, advice: NO_SHELL_ADVICE };
            Trial { options: trial, program, cases, bar: answer_counter() }.run(pair)
        };

        let hands = pair.hands();
        let cases = CaseList { deck, count, list: &|| Box::new(hands.clone()), cards_of };
        let mut troubles = Vec::from_iter(run("assistant", &self.assistant, &cases, &mut pair)?);
        // The magician plays if the assistant laid a proper row for every hand, whatever else it
        // did.
        if let Some(rows) = pair.rows() {
            let cases = CaseList { deck, count, list: &|| Box::new(rows.clone()), cards_of };
            troubles.extend(run("magician", &self.magician, &cases, &mut pair)?);
        }

        let write_cards = trial.card_writer(deck);
        // Any settings that the report suggests are worded as flags, such as `--rules mit`.
        let totals = AnswerTotals {
            answers: pair.marked(),
            right: pair.right(),
            wrong: pair.wrong(),
            is_right: pair.is_right(),
            mistake: pair.mistake(),
            description: pair.describe(&write_cards, &|settings| Some(settings.flags())),
        };
        Outcome::new(&troubles, &totals, count).print(trial.format.json)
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
