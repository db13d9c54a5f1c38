use std::{num::NonZeroU64, path::PathBuf};

use cheney::{
    Hand,
    unstable::{
        judge::{Cases, edge_cases, edge_cases_of_trick},
        require_possible,
        row::Laid,
        text::LineWriter,
    },
};
use serde_json::json;

use crate::cli::{
    format::LineFormat,
    options::{JsonOption, SeedOption, StyleOption, TrickOptions},
    output::{Output, json_cards},
    report::{Result, Status},
};

#[derive(clap::Args)]
#[command(before_help = "\
Example:
  $ cheney deal --count 2 --seed 1
  7H,7D,TS,3D,8D
  3S,9S,JS,6S,JC")]
pub struct Deal {
    /// How many random hands [default: 1, or none with --edge-cases]
    #[arg(long, value_name = "N")]
    count: Option<u64>,

    #[command(flatten)]
    seed: SeedOption,

    /// Every hand once, in order
    #[arg(long, conflicts_with_all = ["count", "seed"])]
    all: bool,

    /// Start with the hands on which programs go wrong, as `judge` does
    #[arg(long, conflicts_with = "all")]
    edge_cases: bool,

    /// Print the number of hands on a line before them
    #[arg(long, conflicts_with = "json", help_heading = "Output")]
    count_first: bool,

    /// Deal for a routine (see `cheney routines`) or a routine file
    #[arg(long, value_name = "NAME|FILE", conflicts_with_all = ["deck", "numbered_from", "hand", "show"])]
    routine: Option<PathBuf>,

    #[command(flatten)]
    style: StyleOption,

    #[command(flatten)]
    line: LineFormat,

    #[command(flatten)]
    format: JsonOption,

    #[command(flatten)]
    trick: TrickOptions,
}

impl Deal {
    pub fn run(self) -> Result {
        let routine =
            self.routine.as_ref().map(|name| self.trick.cards.language.routine(name, None));
        let routine = routine.transpose()?;
        let trick = match &routine {
            Some(routine) => routine.trick().clone(),
            None => self.trick.trick()?,
        };
        self.style.check(trick.deck());
        // Dealing needs no trick, unless one was spelt out.
        if self.trick.show.is_some() {
            require_possible(&trick)?;
        }
        let (deck, style, mut output) = (trick.deck(), self.style.get(), Output::default());
        self.line.check(&trick, style)?;
        let edges = match &routine {
            _ if !self.edge_cases => Vec::new(),
            Some(routine) => edge_cases(routine),
            None => edge_cases_of_trick(&trick),
        };
        let count = self.count.unwrap_or((!self.edge_cases).into());
        let which = if self.all { Cases::All } else { Cases::Sample(count, self.seed.get()?) };
        if self.count_first {
            output.line(which.count(&trick, &edges));
        }
        let writer = LineWriter::new(deck, style);
        let mut number = NonZeroU64::MIN;
        let mut print = |hand: Hand| {
            if self.format.json {
                output.line(json!({ "hand": json_cards(deck, &hand, style) }));
            } else if self.line.is_plain() {
                output.laid(&writer, Laid::plain(&hand));
            } else {
                output.line(self.line.line(deck, number, &Laid::plain(&hand).placed(), style));
                number = number.saturating_add(1);
            }
            output.relieve()
        };
        // Not through `Cases::hands`, which would cost a call for each hand.
        match which {
            Cases::All => trick.all_hands().try_for_each(print)?,
            Cases::Sample(count, seed) => {
                edges.into_iter().try_for_each(&mut print)?;
                (0..count).zip(trick.deal(seed)).try_for_each(|(_, hand)| print(hand))?;
            }
        }
        output.flush().map(|()| Status::Yes)
    }
}
