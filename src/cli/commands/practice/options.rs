//! The options that today's practice and free practice share.

use cheney::{Routine, Style, unstable::practice::require_coach};

use crate::cli::{
    history::HistoryOption,
    options::{RoutineOptions, SeedOption, StyleOption, hide_variants_but},
    report::Result,
};

#[derive(clap::Args)]
#[command(mut_args(hide_variants_but(&[])))]
pub struct SharedOptions {
    #[command(flatten)]
    pub history: HistoryOption,

    #[command(flatten)]
    pub seed: SeedOption,

    #[command(flatten)]
    style: StyleOption,

    #[command(flatten)]
    routine: RoutineOptions,
}

impl SharedOptions {
    /// Loads the routine to practise, and refuses one that has no coach. Call this before opening
    /// the history, so that a refusal makes no file.
    pub fn routine(&self) -> Result<Routine> {
        let routine = self.routine.load()?;
        self.style.note_if_unused(routine.trick().deck());
        require_coach(&routine)?;
        Ok(routine)
    }

    /// How cards are written in questions and answers.
    pub fn style(&self) -> Style {
        self.style.or(Style::Symbols)
    }
}
