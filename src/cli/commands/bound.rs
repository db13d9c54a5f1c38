use cheney::{
    Deck, Method, Strategy, Trick, fewest_shown, largest_deck,
    unstable::{require_possible, search::coverage, text::grouped},
};
use serde_json::json;

use crate::cli::{
    options::{JsonOption, TrickOptions},
    output::{Output, print_verdict},
    report::{Result, Status, note},
    view::table::table,
};

/// Ask what is possible: the largest deck, the fewest cards to show, or a verdict
#[derive(clap::Args)]
#[command(before_help = "\
Example:
  $ cheney bound --hand 5 --show 4
  124
  $ cheney bound --deck 52 --hand 13
  7
  $ cheney bound --deck 52 --hand 13 --show 7
  possible: 635013559600 hands, 674274182400 rows, method plan")]
pub struct Bound {
    /// Largest decks for hands up to --hand [default: 10]; with --deck, fewest shown for each hand
    #[arg(long, conflicts_with = "show")]
    table: bool,

    /// Count the possible tricks with decks up to N, and those that have a strategy built in
    #[arg(long, value_name = "N", conflicts_with_all = ["table", "deck", "hand", "show"])]
    #[arg(value_parser = clap::value_parser!(u64).range(2..=500))]
    coverage: Option<u64>,

    #[command(flatten)]
    format: JsonOption,

    #[command(flatten)]
    trick: TrickOptions,
}

impl Bound {
    pub fn run(self) -> Result {
        let options = &self.trick;
        match (options.deck.is_some(), options.hand.is_some(), options.show.is_some()) {
            _ if self.coverage.is_some() => self.print_coverage(),
            (false, ..) if self.table => self.print_largest_table(),
            (true, ..) if self.table => self.print_fewest_table(&options.deck()?),
            (true, _, true) | (false, false, false) => self.print_bound(&options.trick()?),
            (true, _, false) => self.print_fewest(&options.trick()?),
            (false, ..) => {
                let deck = largest_deck(options.hand(), options.show())?.to_string();
                self.print(json!({ "largest_deck": deck }), &deck).map(|()| Status::Yes)
            }
        }
    }

    fn print(&self, json: serde_json::Value, plain: impl std::fmt::Display) -> Result<()> {
        if self.format.json { print_verdict(json) } else { print_verdict(plain) }
    }

    fn print_fewest(&self, trick: &Trick) -> Result {
        let fewest = fewest_shown(trick.deck().size(), trick.hand())?;
        self.print(
            json!({ "fewest_shown": fewest }),
            fewest.map_or("none".into(), |k| k.to_string()),
        )?;
        require_possible(trick)?;
        Ok(Status::Yes)
    }

    fn print_bound(&self, trick: &Trick) -> Result {
        let (bound, method) = (trick.bound(), trick.default_method());
        let (hands, rows) = (bound.hands().to_string(), bound.rows().to_string());
        let plain = match method {
            Some(method) => format!("possible: {hands} hands, {rows} rows, method {method}"),
            None if bound.is_possible() => {
                format!("possible: {hands} hands, {rows} rows, no method built in")
            }
            None => format!("impossible: {hands} hands, {rows} rows"),
        };
        let name = method.as_ref().map(Method::to_string);
        let json = json!({ "possible": bound.is_possible(), "hands": hands, "rows": rows, "method": name });
        self.print(json, plain)?;
        require_possible(trick)?;
        if method.is_none() {
            Strategy::new(trick).err().into_iter().for_each(note);
        }
        Ok(Status::Yes)
    }

    fn print_largest_table(&self) -> Result {
        let most = self.trick.hand.unwrap_or(10);
        largest_deck(most, 1)?;
        let mut output = Output::default();
        let hidden = (1..most.min(7)).map(|hidden| format!("{hidden} hidden"));
        let mut rows = vec![["hand".to_owned()].into_iter().chain(hidden).collect::<Vec<_>>()];
        for hand in 2..=most {
            let mut row = vec![hand.to_string()];
            for show in (1..hand).rev().take(6) {
                let deck = largest_deck(hand, show)?;
                if self.format.json {
                    output.line(
                        json!({ "hand": hand, "show": show, "largest_deck": deck.to_string() }),
                    );
                }
                row.push(grouped(deck));
            }
            rows.push(row);
        }
        self.finish_table(output, &rows)
    }

    fn print_fewest_table(&self, deck: &Deck) -> Result {
        let most = self.trick.hand.unwrap_or(deck.size().min(54) as usize);
        fewest_shown(deck.size(), most)?;
        let mut output = Output::default();
        let mut rows = vec![["hand", "fewest shown", "hidden"].map(String::from).to_vec()];
        for hand in 2..=most {
            let fewest = fewest_shown(deck.size(), hand)?;
            if self.format.json {
                output.line(json!({ "hand": hand, "fewest_shown": fewest }));
            }
            let cells = [Some(hand), fewest, fewest.map(|show| hand - show)];
            rows.push(cells.map(|cell| cell.map_or("-".into(), |n| n.to_string())).to_vec());
        }
        self.finish_table(output, &rows)
    }

    fn finish_table(&self, mut output: Output, rows: &[Vec<String>]) -> Result {
        if !self.format.json {
            output.line(table(rows, 0));
        }
        output.flush().map(|()| Status::Yes)
    }

    fn print_coverage(&self) -> Result {
        let coverage = coverage(self.coverage.unwrap_or_default());
        let (possible, built_in) = (coverage.possible, coverage.ladder + coverage.plans);
        let mut plain = format!(
            "{built_in} of {possible} possible tricks are built in: {} by the ladder, {} by plans",
            coverage.ladder, coverage.plans,
        );
        if !coverage.open.is_empty() {
            plain += &format!("\nthe jump reduces the other {} to these:", possible - built_in);
        }
        for tricks in coverage.open.chunks(6) {
            plain += "\n ";
            plain.extend(tricks.iter().map(|(n, m, k)| format!(" ({n},{m},{k})")));
        }
        let json = json!({ "tricks": possible, "built_in": built_in, "open": coverage.open });
        self.print(json, plain).map(|()| Status::Yes)
    }
}
