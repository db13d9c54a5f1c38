use std::{ffi::OsString, num::NonZeroU64, path::PathBuf};

use cheney::unstable::{
    choose,
    judge::{Pair, Terms, Turn},
};

use crate::cli::{
    files,
    options::{TrickOptions, round},
    report::Result,
    trial::{Marks, Program, Questions, TrialOptions},
};

/// Test an assistant and a magician against each other, whatever their method
#[derive(clap::Args)]
#[command(before_help = "\
Example:
  $ cheney judge pair --assistant 'cheney assist --rules mit' --magician 'cheney reveal --rules mit'
  pass: all 1,029 hands were named rightly")]
pub struct JudgePair {
    /// The assistant and its arguments, in quotes. They are split into words, with no shell
    #[arg(long, value_name = "CMD", value_parser = words)]
    assistant: Words,

    /// The magician, likewise
    #[arg(long, value_name = "CMD", value_parser = words)]
    magician: Words,

    #[command(flatten)]
    trial: TrialOptions,

    #[command(flatten)]
    trick: TrickOptions,

    /// Take the trick from a routine, with the ways that its cards may lie and who chooses
    #[arg(long, value_name = "NAME|FILE")]
    #[arg(conflicts_with_all = ["deck", "numbered_from", "hand", "show"])]
    routine: Option<PathBuf>,

    /// Under rules that go by round, the magician gets the rows in order
    #[arg(long, value_name = "NAME|FILE")]
    rules: Option<PathBuf>,

    /// The first round, for such rules
    #[arg(long, value_name = "N", default_value = "1", value_parser = round)]
    round: NonZeroU64,
}

#[derive(Clone)]
struct Words(Vec<OsString>);

fn words(text: &str) -> std::result::Result<Words, String> {
    match shell_words::split(text).map_err(|error| error.to_string())? {
        words if words.is_empty() => Err("it names no program".into()),
        words => Ok(Words(words.into_iter().map(OsString::from).collect())),
    }
}

impl JudgePair {
    pub fn run(self) -> Result {
        let (terms, trial) = (self.terms()?, &self.trial);
        let deck = &terms.trick().deck().clone();
        trial.style.check(deck);
        let mut pair = Pair::new(terms, trial.cases(), trial.each, trial.hidden_first)?;
        let (count, given) = (&pair.count(), |turn: &Turn| turn.given.clone());
        let advice = "there is no shell; for a pipe or a variable, write sh -c '…'";

        let (hands, words) = (pair.hands(), &self.assistant.0);
        let mut trouble = trial.ask(
            &Program { name: "assistant", words, advice },
            Questions { deck, count, all: &|| Box::new(hands.clone()), given },
            |turn, said| pair.lay(turn, said),
        )?;
        if let Some(rows) = trouble.is_none().then(|| pair.rows()).flatten() {
            trouble = trial.ask(
                &Program { name: "magician", words: &self.magician.0, advice },
                Questions { deck, count, all: &|| Box::new(rows.clone()), given },
                |turn, said| pair.name(turn, said),
            )?;
        }
        let marks = Marks {
            answers: pair.marked(),
            wrong: pair.wrong(),
            is_right: pair.is_right(),
            mistake: pair.mistake(),
            text: pair.describe(&trial.writer(deck), &|settings| Some(settings.flags())),
        };
        trial.report(trouble, &marks)
    }

    fn terms(&self) -> Result<Terms> {
        let rules = self.rules.as_deref().map(files::rules).transpose()?;
        let routine = match (&self.routine, rules.as_ref()) {
            (Some(name), rules) => Some(self.trick.cards.language.routine(name, rules)?),
            (None, None) => None,
            (None, rules) => choose(&self.trick.trick()?, rules, None, None, &mut |_| true)?,
        };
        let Some(mut routine) = routine else { return Ok(Terms::of_trick(&self.trick.trick()?)?) };
        routine.set_round(self.round);
        Ok(Terms::of_routine(&routine))
    }
}
