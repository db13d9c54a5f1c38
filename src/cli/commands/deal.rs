use std::path::PathBuf;

use cheney::{Hand, unstable::require_possible};
use serde_json::json;

use crate::cli::{
    files,
    options::{JsonOption, SeedOption, StyleOption, TrickOptions},
    output::{Output, json_cards},
    report::{Result, Status},
};

/// Be the spectator: pick hands at random, or list them all
#[derive(clap::Args)]
#[command(before_help = "\
Example:
  $ cheney deal --count 2 --seed 1
  7H,7D,TS,3D,8D
  3S,9S,JS,6S,JC")]
pub struct Deal {
    /// How many hands
    #[arg(long, value_name = "N", default_value = "1")]
    count: u64,

    #[command(flatten)]
    seed: SeedOption,

    /// Every hand once, in order
    #[arg(long, conflicts_with_all = ["count", "seed"])]
    all: bool,

    /// Deal for a routine (see `cheney routines`) or a routine file
    #[arg(long, value_name = "NAME|FILE", conflicts_with_all = ["deck", "numbered_from", "hand", "show"])]
    routine: Option<PathBuf>,

    #[command(flatten)]
    style: StyleOption,

    #[command(flatten)]
    format: JsonOption,

    #[command(flatten)]
    trick: TrickOptions,
}

impl Deal {
    pub fn run(self) -> Result {
        let trick = match &self.routine {
            Some(name) => {
                self.trick.language.of_routine(files::routine(name, None)?).trick().clone()
            }
            None => self.trick.trick()?,
        };
        self.style.check(trick.deck());
        // Dealing needs no trick, unless one was spelt out.
        if self.trick.show.is_some() {
            require_possible(&trick)?;
        }
        let (deck, style, mut output) = (trick.deck(), self.style.get(), Output::default());
        let mut print = |hand: Hand| {
            match self.format.json {
                true => output.line(json!({ "hand": json_cards(deck, &hand, style) })),
                false => output.cards(deck, &hand, style),
            }
            output.relieve()
        };
        if self.all {
            trick.all_hands().try_for_each(print)?;
        } else {
            (0..self.count)
                .zip(trick.deal(self.seed.get()?))
                .try_for_each(|(_, hand)| print(hand))?;
        }
        output.flush().map(|()| Status::Yes)
    }
}
