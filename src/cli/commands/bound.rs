use cheney::{
    Deck, Method, Strategy, Trick,
    unstable::{
        Variant, require_possible,
        search::coverage,
        text::{grouped, plural},
    },
};
use serde_json::{Value, json};

use crate::cli::{
    options::{JsonOption, TrickOptions},
    output::{Output, print_verdict},
    report::{Failure, Result, Status, note, progress_bar},
    view::table::{Format, formatted},
};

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
    /// The spectator, not the assistant, chooses which cards are hidden
    #[arg(long)]
    spectator_hides: bool,

    /// Each shown card can lie R ways that the magician can tell apart
    #[arg(long, value_name = "R", default_value = "1")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    turns: u32,

    /// Largest decks for hands up to --hand [default: 10]; with --deck, fewest shown for each hand
    #[arg(long, conflicts_with = "show")]
    table: bool,

    /// How to write the table [default: text]
    #[arg(long = "format", value_name = "FORMAT", requires = "table", conflicts_with_all = ["json", "show", "coverage"])]
    layout: Option<Format>,

    /// Count the possible tricks with decks up to N, and those that have a strategy built in
    #[arg(long, value_name = "N")]
    #[arg(conflicts_with_all = ["table", "deck", "hand", "show", "spectator_hides", "turns"])]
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
        match (options.cards.deck.is_some(), options.hand.is_some(), options.show.is_some()) {
            _ if self.coverage.is_some() => self.print_coverage(),
            (false, ..) if self.table => self.print_largest_table(),
            (true, ..) if self.table => self.print_fewest_table(&options.cards.deck()?),
            (true, _, true) | (false, false, false) => self.print_bound(&options.trick()?),
            (true, _, false) => self.print_fewest(&options.trick()?),
            (false, ..) => {
                let deck = self.variant().largest_deck(options.hand(), options.show())?.to_string();
                self.print(json!({ "largest_deck": deck }), &deck).map(|()| Status::Yes)
            }
        }
    }

    fn variant(&self) -> Variant {
        Variant { spectator_hides: self.spectator_hides, turns: self.turns }
    }

    fn print(&self, json: Value, plain: impl std::fmt::Display) -> Result<()> {
        if self.format.json { print_verdict(json) } else { print_verdict(plain) }
    }

    /// The status for a trick, and for an impossible one the reason.
    fn verdict(&self, trick: &Trick) -> Result {
        let variant = self.variant();
        if variant == Variant::PLAIN {
            require_possible(trick)?;
        } else if !variant.bound(trick).is_possible() {
            let largest = grouped(variant.largest_deck(trick.hand(), trick.show())?);
            let help = format!(
                "with {} shown, it works with a deck of up to {largest}",
                plural(trick.show(), "card")
            );
            return Err(Failure::new(Status::No, "the trick is impossible", Some(&help)));
        }
        Ok(Status::Yes)
    }

    fn print_fewest(&self, trick: &Trick) -> Result {
        let fewest = self.variant().fewest_shown(trick.deck().size(), trick.hand())?;
        self.print(
            json!({ "fewest_shown": fewest }),
            fewest.map_or("none".into(), |k| k.to_string()),
        )?;
        if fewest.is_some() { Ok(Status::Yes) } else { self.verdict(trick) }
    }

    fn print_bound(&self, trick: &Trick) -> Result {
        let (bound, is_plain) = (self.variant().bound(trick), self.variant() == Variant::PLAIN);
        let method = trick.default_method().filter(|_| is_plain);
        let (hands, rows) = (bound.hands().to_string(), bound.rows().to_string());
        let counts = format!(
            "{hands} hands{}, {rows} rows",
            if self.spectator_hides { " and choices" } else { "" }
        );
        let plain = match method {
            Some(method) => format!("possible: {counts}, method {method}"),
            None if !bound.is_possible() => format!("impossible: {counts}"),
            None if is_plain => format!("possible: {counts}, no method built in"),
            None => format!("possible: {counts}"),
        };
        let name = method.as_ref().map(Method::to_string);
        let json = json!({ "possible": bound.is_possible(), "hands": hands, "rows": rows, "method": name });
        self.print(json, plain)?;
        self.verdict(trick)?;
        if is_plain && method.is_none() {
            Strategy::new(trick).err().into_iter().for_each(note);
        }
        Ok(Status::Yes)
    }

    fn print_largest_table(&self) -> Result {
        let (most, variant) = (self.trick.hand.unwrap_or(10), self.variant());
        variant.largest_deck(most, 1)?;
        let hidden = (1..most.min(7)).map(|hidden| format!("{hidden} hidden"));
        let (mut rows, mut objects) =
            (vec![["hand".to_owned()].into_iter().chain(hidden).collect()], Vec::new());
        for hand in 2..=most {
            let mut row = vec![hand.to_string()];
            for show in (1..hand).rev().take(6) {
                let deck = variant.largest_deck(hand, show)?.to_string();
                objects.push(json!({ "hand": hand, "show": show, "largest_deck": deck }));
                row.push(deck);
            }
            rows.push(row);
        }
        self.print_table(&rows, &objects)
    }

    fn print_fewest_table(&self, deck: &Deck) -> Result {
        let (most, variant) =
            (self.trick.hand.unwrap_or(deck.size().min(54) as usize), self.variant());
        variant.fewest_shown(deck.size(), most)?;
        let (mut rows, mut objects) =
            (vec![["hand", "fewest shown", "hidden"].map(String::from).to_vec()], Vec::new());
        for hand in 2..=most {
            let fewest = variant.fewest_shown(deck.size(), hand)?;
            objects.push(json!({ "hand": hand, "fewest_shown": fewest }));
            rows.push(match fewest {
                Some(show) => [hand, show, hand - show].map(|count| count.to_string()).to_vec(),
                None => vec![hand.to_string(), "none".into()],
            });
        }
        self.print_table(&rows, &objects)
    }

    fn print_table(&self, rows: &[Vec<String>], objects: &[Value]) -> Result {
        let mut output = Output::default();
        match self.format.json {
            true => objects.iter().for_each(|object| output.line(object)),
            false => output.line(formatted(rows, self.layout.unwrap_or(Format::Text))),
        }
        output.flush().map(|()| Status::Yes)
    }

    fn print_coverage(&self) -> Result {
        // The time for all decks up to one grows about as the cube of its size.
        let (largest, work) = (self.coverage.unwrap_or_default(), |deck: u64| deck.pow(3));
        let bar = progress_bar(work(largest), "{wide_bar} {msg}, {eta} left");
        let coverage = coverage(largest, &mut |deck| {
            bar.set_message(format!("deck {deck} of {largest}"));
            bar.set_position(work(deck));
        });
        drop(bar);
        let (possible, built_in) =
            (coverage.possible, coverage.ladder + coverage.plans + coverage.fine_ladder);
        let mut plain = format!(
            "{built_in} of {possible} possible tricks are built in: {} by the ladder, {} by plans",
            coverage.ladder, coverage.plans,
        );
        if coverage.fine_ladder > 0 {
            plain += &format!(", {} by the fine ladder", coverage.fine_ladder);
        }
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
