//! Free practice: as many questions as the learner asks for, on whole rounds or on one skill.

use cheney::{
    Routine,
    unstable::{
        Role, drill_wording as wording, language_of,
        practice::{Drill, History, subjects},
    },
};
use clap::builder::{PossibleValue, PossibleValuesParser};

use super::{
    dialogue::{Dialogue, Outcome},
    options::SharedOptions,
};
use crate::cli::{help::main_flags, output::print, report::Result, view::progress};

#[derive(clap::Args)]
#[command(mut_args(main_flags(&["step", "count", "routine", "rules", "language"])))]
pub struct FreeOptions {
    /// Drill one step alone
    #[arg(long, alias = "drill", value_parser = skill_parser())]
    step: Option<String>,

    /// How many questions
    #[arg(long, value_name = "N", default_value = "10")]
    count: u64,

    #[command(flatten)]
    shared: SharedOptions,
}

/// The values of `--step`: the skills of every method, each name once.
fn skill_parser() -> PossibleValuesParser {
    let mut skills: Vec<_> = subjects().flat_map(|subject| subject.skills).collect();
    skills.sort_unstable();
    skills.dedup_by_key(|skill| skill.name);
    let values =
        skills.iter().map(|skill| PossibleValue::new(skill.name).help(skill.about.to_string()));
    PossibleValuesParser::new(values)
}

impl FreeOptions {
    /// Runs the practice, in the language that the flags ask for.
    pub fn run(&self, role: Role) -> Result<()> {
        let routine = self.shared.routine()?;
        language_of(routine.trick().deck()).speak(|| self.practise(routine, role))
    }

    /// Asks the questions, with the learner in this role.
    fn practise(&self, routine: Routine, role: Role) -> Result<()> {
        let deck = routine.trick().deck().clone();
        let mut drill = Drill::new(routine, role, self.step.as_deref(), self.shared.seed.get()?)?;
        let (journal, earlier_history) = self.shared.history.open()?;
        // The drill favours hands like those that the learner has lately got wrong.
        for record in &earlier_history.records {
            drill.remember(record);
        }
        let mut dialogue = Dialogue::new(&deck, journal, self.shared.style(), self.count)?;
        if dialogue.is_terminal() {
            print(format_args!("{} {}\n", wording::your_role(role), wording::OFFER_OF_HELP))?;
        }

        let mut answers = History::default();
        for _ in 0..self.count {
            let question = drill.ask()?;
            match dialogue.ask(&question)? {
                Outcome::Quit => break,
                Outcome::Skipped(_) => dialogue.give_solution(&question)?,
                Outcome::Answered { diagnosis, effort } => {
                    let record = drill.record(&question, diagnosis.as_ref(), effort);
                    dialogue.keep(&record)?;
                    dialogue.give_feedback(&question, diagnosis.as_ref(), effort)?;
                    answers.records.push(record);
                }
            }
        }
        if let Some(summary) = progress::summary(&answers) {
            print(summary)?;
        }
        Ok(())
    }
}
