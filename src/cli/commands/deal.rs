//! `cheney deal`: prints random hands, edge cases or every hand.

use std::num::NonZeroU64;

use cheney::{
    Hand, Routine, Trick,
    unstable::{
        judge::{Cases, Hands, edge_cases, edge_cases_of_trick},
        read::ReadOptions,
        require_possible,
        routines::routine_info,
        row::Laid,
        text::LineWriter,
    },
};
use serde_json::json;

use crate::cli::{
    format::LineFormat,
    help::main_flags,
    options::{JsonOption, RoutineFlag, SeedOption, StyleOption, TrickOptions},
    output::{Output, json_cards},
    report::{Result, Status},
};

#[derive(clap::Args)]
#[command(before_help = "\
Example:
  $ cheney deal --count 2 --seed 1
  7H,7D,TS,3D,8D
  3S,9S,JS,6S,JC")]
#[command(mut_args(RoutineFlag::adapt(|flag| {
    flag.help("Deal for a routine (see `cheney routines`) or a routine file")
})))]
#[command(mut_args(main_flags(&["count", "seed", "all", "edge-cases", "deck", "hand"])))]
pub struct DealCommand {
    /// How many random hands [default: 1, or none with --edge-cases]
    #[arg(long, value_name = "N")]
    count: Option<u64>,

    #[command(flatten)]
    seed: SeedOption,

    /// Every hand once, in order; with --spectator-hides, once for each choice
    #[arg(long, conflicts_with_all = ["count", "seed"])]
    all: bool,

    /// Start with the hands on which programs go wrong, as `judge` does
    #[arg(long, conflicts_with = "all")]
    edge_cases: bool,

    /// Put each hand's cards in ascending order
    #[arg(long)]
    sorted: bool,

    /// Print the number of hands on a line before them
    #[arg(long, conflicts_with = "json", help_heading = "Output")]
    count_first: bool,

    #[command(flatten)]
    routine: RoutineFlag,

    #[command(flatten)]
    style: StyleOption,

    #[command(flatten)]
    line_format: LineFormat,

    #[command(flatten)]
    format: JsonOption,

    #[command(flatten)]
    trick: TrickOptions,
}

impl DealCommand {
    /// Checks the flags, and prints the hands that they ask for.
    pub fn run(self) -> Result {
        let routine = self.routine.load(&self.trick, None)?;
        let trick = match &routine {
            Some(routine) => routine.trick().clone(),
            None => self.trick.trick()?,
        };
        self.style.note_if_unused(trick.deck());
        // Hands of any size can be dealt. Only --show says that they are meant for a certain trick.
        if self.trick.show.is_some() {
            require_possible(&trick)?;
        }
        self.line_format.require_readable(&trick, self.style.get())?;
        let edge_hands = self.edge_hands(routine.as_ref(), &trick);
        let read_options = match &routine {
            Some(routine) => routine_info(routine).read_options,
            None => ReadOptions::of_trick(&trick),
        };
        self.print_hands(&trick, edge_hands, read_options.ends_in_choice)?;
        Ok(Status::Yes)
    }

    /// The hands on which programs tend to go wrong, if `--edge-cases` was given.
    fn edge_hands(&self, routine: Option<&Routine>, trick: &Trick) -> Vec<Hand> {
        if !self.edge_cases {
            return Vec::new();
        }
        match routine {
            Some(routine) => edge_cases(routine),
            None => edge_cases_of_trick(trick),
        }
    }

    /// Which hands the flags ask for: all of them, or some random ones.
    fn cases(&self) -> Result<Cases> {
        let default_count = if self.edge_cases { 0 } else { 1 };
        let hands = if self.all {
            Hands::All
        } else {
            Hands::Sample { count: self.count.unwrap_or(default_count), seed: self.seed.get()? }
        };
        Ok(Cases { hands, is_sorted: self.sorted })
    }

    /// Prints a line for each hand. The `edge_hands` come before a sample's random hands.
    /// `ends_in_choice` is whether a hand's last cards are the spectator's choice.
    fn print_hands(
        &self,
        trick: &Trick,
        edge_hands: Vec<Hand>,
        ends_in_choice: bool,
    ) -> Result<()> {
        let cases = self.cases()?;
        let deck = trick.deck();
        let style = self.style.get();
        let mut output = Output::default();
        if self.count_first {
            output.line(cases.count(trick, &edge_hands));
        }
        let writer = LineWriter::new(deck, style);
        let mut case_number = NonZeroU64::MIN;
        let print = |hand: Hand| {
            if self.format.json {
                output.line(json!({ "hand": json_cards(deck, &hand, style) }));
            } else if self.line_format.is_plain() {
                output.laid_line(&writer, Laid::plain(&hand));
            } else {
                output.line(self.line_format.write(
                    deck,
                    case_number,
                    &Laid::plain(&hand).placed(),
                    style,
                ));
                case_number = case_number.saturating_add(1);
            }
            output.flush_if_full()
        };
        match cases.hands {
            // These are sorted already, and the boxed iterator of `Cases::list` would cost a call
            // for each of them.
            Hands::All if !ends_in_choice => trick.all_hands().try_for_each(print)?,
            _ => cases.list(trick, edge_hands, ends_in_choice).try_for_each(print)?,
        }
        output.flush()
    }
}
