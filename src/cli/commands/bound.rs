//! `cheney bound`: says what is possible. The sizes that are given choose the question:
//!
//! | Given | Answer |
//! |---|---|
//! | `--hand` or `--show`, without `--deck` | The largest deck |
//! | `--deck`, without `--show` | The fewest cards to show |
//! | `--deck` and `--show`, or no size | Whether that trick is possible |
//!
//! `--table` answers one of the first two questions for each size of hand. `--coverage` counts the
//! possible tricks that have a strategy built in.

use cheney::{
    Deck, Method, Trick,
    unstable::{
        default_routine, require_possible,
        search::{Coverage, coverage},
        variant::{Variant, variant_of},
    },
};
use serde_json::{Value, json};

use crate::cli::{
    help::main_flags,
    options::{JsonOption, TrickOptions, VARIANT_FLAGS},
    output::{Output, print_verdict},
    report::{Result, Status, note, progress_bar},
    view::table::{TableFormat, cells, number_table},
};

// Without --hand, the tables go up to these hands.
const LAST_HAND_FOR_LARGEST_DECKS: usize = 10;
const LAST_HAND_FOR_FEWEST_SHOWN: u64 = 54;

/// The table of largest decks has a column for each number of hidden cards up to this one.
const MOST_HIDDEN_IN_TABLE: usize = 6;

/// How many of the tricks without a strategy `--coverage` lists on a line.
const TRICKS_PER_LINE: usize = 6;

#[derive(clap::Args)]
#[command(before_help = "\
Example:
  $ cheney bound --hand 5 --show 4
  124
  $ cheney bound --deck 52 --hand 13
  7
  $ cheney bound --deck 52 --hand 13 --show 7
  possible: 635013559600 hands, 674274182400 rows, method plan")]
#[command(mut_args(main_flags(&["table", "deck", "hand", "show"])))]
pub struct BoundCommand {
    /// Largest decks for hands up to --hand [default: 10]; with --deck, fewest shown for each hand
    #[arg(long, conflicts_with = "show")]
    table: bool,

    /// How to write the table [default: text]
    #[arg(long = "format", value_name = "FORMAT", requires = "table", conflicts_with_all = ["json", "show", "coverage"])]
    table_format: Option<TableFormat>,

    /// Count the possible tricks with decks up to N, and those that have a strategy built in
    #[arg(long, value_name = "N")]
    #[arg(conflicts_with_all = ["table", "deck", "hand", "show"])]
    #[arg(conflicts_with_all = VARIANT_FLAGS)]
    #[arg(value_parser = clap::value_parser!(u64).range(2..=500))]
    coverage: Option<u64>,

    #[command(flatten)]
    format: JsonOption,

    #[command(flatten)]
    trick: TrickOptions,
}

impl BoundCommand {
    /// Answers the question that the flags choose, as the table at the top of this file shows.
    pub fn run(self) -> Result {
        if let Some(largest_deck) = self.coverage {
            return self.print_coverage(largest_deck);
        }
        let has_deck = self.trick.cards.deck.is_some();
        let has_hand = self.trick.hand.is_some();
        let has_show = self.trick.show.is_some();
        if self.table && has_deck {
            self.print_table_of_fewest_shown(&self.trick.cards.deck()?)
        } else if self.table {
            self.print_table_of_largest_decks()
        } else if has_deck && !has_show {
            self.print_fewest_shown(&self.trick.trick()?)
        } else if !has_deck && (has_hand || has_show) {
            self.print_largest_deck()
        } else {
            self.print_possibility(&self.trick.trick()?)
        }
    }

    /// Prints an answer in the form that the flags ask for.
    fn print(&self, json: Value, text: &str) -> Result<()> {
        if self.format.json { print_verdict(json) } else { print_verdict(text) }
    }

    /// Prints the largest deck with which the given sizes work. It may be huge, so the JSON has it
    /// as a string.
    fn print_largest_deck(&self) -> Result {
        let variant = self.trick.variant.get()?;
        let deck = variant.largest_deck(self.trick.hand(), self.trick.show())?.to_string();
        self.print(json!({ "largest_deck": deck }), &deck)?;
        Ok(Status::Yes)
    }

    /// Prints the fewest cards that must be shown for the trick's deck and hand, or "none".
    fn print_fewest_shown(&self, trick: &Trick) -> Result {
        let fewest = variant_of(trick).fewest_shown(trick.deck().size(), trick.hand())?;
        let text = fewest.map_or("none".into(), |show| show.to_string());
        self.print(json!({ "fewest_shown": fewest }), &text)?;
        if fewest.is_none() {
            // The trick shows all its cards but one, so this says why even that many won't do.
            require_possible(trick)?;
        }
        Ok(Status::Yes)
    }

    /// Prints whether the trick is possible, the counts that decide it, and any method that plays it.
    fn print_possibility(&self, trick: &Trick) -> Result {
        let bound = trick.bound();
        let variant = variant_of(trick);
        let method = trick.default_method();
        let hands = bound.hands().to_string();
        let rows = bound.rows().to_string();
        let counts = if variant.spectator_hides() {
            format!("{hands} hands and choices, {rows} rows")
        } else {
            format!("{hands} hands, {rows} rows")
        };
        let text = match method {
            _ if !bound.is_possible() => format!("impossible: {counts}"),
            // Every variant has the same method, so its line doesn't name one.
            _ if variant != Variant::PLAIN => format!("possible: {counts}"),
            Some(method) => format!("possible: {counts}, method {method}"),
            None => format!("possible: {counts}, no method built in"),
        };
        let json = json!({
            "possible": bound.is_possible(),
            "hands": hands,
            "rows": rows,
            "method": method.as_ref().map(Method::to_string),
        });
        self.print(json, &text)?;
        require_possible(trick)?;
        // The library's error for a trick without a method says how to find a strategy.
        if method.is_none()
            && let Err(no_strategy) = default_routine(trick)
        {
            note(no_strategy);
        }
        Ok(Status::Yes)
    }

    /// Prints the largest decks, with a line for each size of hand and a column for each number of
    /// hidden cards.
    fn print_table_of_largest_decks(&self) -> Result {
        let last_hand = self.trick.hand.unwrap_or(LAST_HAND_FOR_LARGEST_DECKS);
        let variant = self.trick.variant.get()?;
        // This refuses a hand that is too small or too large, before any work is done.
        let any_show = 1;
        variant.largest_deck(last_hand, any_show)?;

        let hidden_counts = |hand: usize| 1..=MOST_HIDDEN_IN_TABLE.min(hand - 1);
        let mut heading = cells(&["hand"]);
        heading.extend(hidden_counts(last_hand).map(|hidden| format!("{hidden} hidden")));
        let mut rows = vec![heading];
        let mut objects = Vec::new();
        for hand in 2..=last_hand {
            let mut row = vec![hand.to_string()];
            for hidden in hidden_counts(hand) {
                let show = hand - hidden;
                let deck = variant.largest_deck(hand, show)?.to_string();
                objects.push(json!({ "hand": hand, "show": show, "largest_deck": deck }));
                row.push(deck);
            }
            rows.push(row);
        }
        self.print_table(&rows, &objects)
    }

    /// Prints, for each size of hand, the fewest cards that must be shown with this deck.
    fn print_table_of_fewest_shown(&self, deck: &Deck) -> Result {
        let default_last_hand = deck.size().min(LAST_HAND_FOR_FEWEST_SHOWN) as usize;
        let last_hand = self.trick.hand.unwrap_or(default_last_hand);
        let variant = self.trick.variant.get()?;
        // This refuses a hand that is too small or too large, before any work is done.
        variant.fewest_shown(deck.size(), last_hand)?;

        let mut rows = vec![cells(&["hand", "fewest shown", "hidden"])];
        let mut objects = Vec::new();
        for hand in 2..=last_hand {
            let fewest = variant.fewest_shown(deck.size(), hand)?;
            objects.push(json!({ "hand": hand, "fewest_shown": fewest }));
            rows.push(match fewest {
                Some(show) => vec![hand.to_string(), show.to_string(), (hand - show).to_string()],
                None => vec![hand.to_string(), "none".into()],
            });
        }
        self.print_table(&rows, &objects)
    }

    /// Prints the rows, or under `--json` the objects.
    fn print_table(&self, rows: &[Vec<String>], objects: &[Value]) -> Result {
        let mut output = Output::default();
        if self.format.json {
            for object in objects {
                output.line(object);
            }
        } else {
            output.line(number_table(rows, self.table_format.unwrap_or(TableFormat::Text)));
        }
        output.flush()?;
        Ok(Status::Yes)
    }

    /// Prints how many of the possible tricks with decks up to this size have a strategy built in.
    fn print_coverage(&self, largest_deck: u64) -> Result {
        let coverage = coverage_with_progress_bar(largest_deck);
        let json = json!({
            "tricks": coverage.possible,
            "built_in": built_in_count(&coverage),
            "open": coverage.open,
        });
        self.print(json, &describe_coverage(&coverage))?;
        Ok(Status::Yes)
    }
}

/// Counts the tricks, with a bar that advances by the work done, so that its estimate of the time
/// left is fair.
fn coverage_with_progress_bar(largest_deck: u64) -> Coverage {
    // The time for all the decks up to some size grows about as the cube of that size.
    let work_up_to = |deck: u64| deck.pow(3);
    let bar = progress_bar(work_up_to(largest_deck), "{wide_bar} {msg}, {eta} left");
    coverage(largest_deck, &mut |deck| {
        bar.set_message(format!("deck {deck} of {largest_deck}"));
        bar.set_position(work_up_to(deck));
    })
}

/// How many of the possible tricks can be played without a search, by any of the three methods.
fn built_in_count(coverage: &Coverage) -> u64 {
    coverage.ladder + coverage.plans + coverage.fine_ladder
}

/// The counts as a sentence, and then the tricks that lack a strategy, as (deck,hand,show). They
/// are listed as they are after the jump, which shrinks a hand of more than half the deck and so
/// reduces many tricks to one. `docs/mathematics.md` explains the jump and the methods.
fn describe_coverage(coverage: &Coverage) -> String {
    let Coverage { possible, ladder, plans, fine_ladder, open } = coverage;
    let built_in = built_in_count(coverage);
    let mut text = format!(
        "{built_in} of {possible} possible tricks are built in: \
         {ladder} by the ladder, {plans} by plans"
    );
    if *fine_ladder > 0 {
        text += &format!(", {fine_ladder} by the fine ladder");
    }
    if !open.is_empty() {
        text += &format!("\nthe jump reduces the other {} to these:", possible - built_in);
    }
    for tricks in open.chunks(TRICKS_PER_LINE) {
        text += "\n ";
        for (deck, hand, show) in tricks {
            text += &format!(" ({deck},{hand},{show})");
        }
    }
    text
}
