use std::num::NonZeroU64;

use cheney::{
    Deck,
    unstable::{
        infer::{Evidence, Findings, Inference, Misfit},
        preset_name,
        read::Entry,
        text::{grouped, plural},
    },
};
use serde_json::json;

use crate::cli::{
    input::{BadLine, InputOptions},
    options::{DeckOptions, JsonOption, StyleOption},
    output::{Output, json_cards, print_verdict},
    report::{Failure, Result, Status, say},
};

#[derive(clap::Args)]
#[command(before_help = "\
Example:
  $ cheney deal --count 60 --seed 1 | cheney assist --rules mit | cheney infer
  sort = \"rank-first\"
  ...")]
pub struct Infer {
    /// The round of the first line, unless a `round` column gives it
    #[arg(long, value_name = "N", default_value = "1", value_parser = crate::cli::options::round)]
    round: NonZeroU64,

    #[command(flatten)]
    input: InputOptions,

    #[command(flatten)]
    deck: DeckOptions,

    #[command(flatten)]
    style: StyleOption,

    #[command(flatten)]
    format: JsonOption,
}

/// A partner who sorts the ranks in another way is not at fault, so this comes before any blame.
const OTHER_RANK_ORDERS: &str = "no order of ranks was tried but ace low, ace high and king lowest, so the partner may use another";

impl Infer {
    pub fn run(self) -> Result {
        let deck = self.deck.deck()?;
        self.style.check(&deck);
        let batch = Evidence::reader(deck.clone(), self.round)?;
        let mut evidence = Evidence::default();
        let mut add = |line: usize, entry: &Entry, _: &mut Output| evidence.add_entry(line, entry);
        let read = self.input.run(batch, BadLine::Nothing, &mut add)?;
        if evidence.rounds() == 0 {
            let help = "give one a line: the four shown cards in order, then the hidden one";
            return Err(Failure::usage("there are no rounds to work from", help));
        }
        let verdict = match evidence.infer() {
            Inference::Fits(findings) => self.report(&findings, &evidence, &deck)?,
            Inference::NoFit(lines) => self.report_no_fit(&lines, &evidence)?,
        };
        Ok(read.max(verdict))
    }

    fn report(&self, findings: &Findings, evidence: &Evidence, deck: &Deck) -> Result {
        let Findings { rules, ways, among, king_lowest_fits, undecided, next_hand, .. } = findings;
        let style = self.style.get();
        let rounds = plural(evidence.rounds(), "round");
        // The rounds don't say how the assistant picks among pairs, and the magician needn't know.
        let file = rules.to_string();
        let file = file
            .lines()
            .filter(|line| !line.starts_with("pair_choice"))
            .collect::<Vec<_>>()
            .join("\n");
        if self.format.json {
            let keys: Vec<_> = undecided.iter().map(|open| open.key).collect();
            let next_hand = next_hand.as_ref().map(|hand| json_cards(deck, hand, style));
            print_verdict(
                json!({ "rules": file + "\n", "ways": ways, "undecided": keys, "next_hand": next_hand }),
            )?;
            return Ok(Status::Yes);
        }
        print_verdict(file)?;
        let Some(hand) = next_hand else {
            say(format_args!(
                "Settled, among rules {among}: only one way of playing fits the {rounds}."
            ));
            if *king_lowest_fits {
                say(
                    "Some with the king lowest fit too. Rounds that show a king and another card of its suit will tell.",
                );
            }
            return Ok(Status::Yes);
        };
        say(format_args!(
            "{} ways of playing fit the {rounds}, among rules {among}; these are the simplest.",
            grouped(ways)
        ));
        say("Still undecided:");
        for open in undecided {
            let gap = if open.key == "table" { "\n     " } else { "" };
            say(format_args!(
                "  {} = {}{gap} or, for one, {}",
                open.key, open.values[0], open.values[1]
            ));
        }
        say(format_args!(
            "Try this hand next, as round {}: {}",
            evidence.next_round(),
            deck.write(hand, style)
        ));
        Ok(Status::Yes)
    }

    fn report_no_fit(&self, lines: &[usize], evidence: &Evidence) -> Result {
        let misfit = evidence.misfit(lines);
        if self.format.json {
            let cause = misfit.as_ref().map(|misfit| match misfit {
                Misfit::Ties(..) => "ties",
                Misfit::NotBySuits(_) => "not-suits",
            });
            print_verdict(json!({ "rules": null, "suspect_lines": lines, "cause": cause }))?;
        }
        let (why, help) = match (misfit, lines) {
            (Some(Misfit::Ties(rules, tied)), _) => {
                let rules = preset_name(&rules)
                    .map_or("rules that sort rank-first".into(), |name| format!("--rules {name}"));
                let help = format!(
                    "under {rules}, all fit but {}; equal ranks need an order too, such as by suit",
                    listed(&tied)
                );
                (": the cards are sorted by rank alone, and only ties go wrong".into(), help)
            }
            (Some(Misfit::NotBySuits(count)), _) => (
                format!(
                    ": this is not the suit method, since in {} of them no shown card has the hidden card's suit",
                    grouped(count)
                ),
                "check that each line has the hidden card last; `cheney judge pair` tests programs of any method".into(),
            ),
            (None, []) => (
                String::new(),
                format!("{OTHER_RANK_ORDERS}, and leaving out three lines isn't enough; check that each has the hidden card last, and that no round is missing"),
            ),
            (None, _) => {
                let were = if lines.len() == 1 { "was it" } else { "were they" };
                let help = format!(
                    "{OTHER_RANK_ORDERS}; some of the rules tried would fit without {}; {were} miscopied?",
                    listed(lines)
                );
                (String::new(), help)
            }
        };
        let message = format!("no rules fit the {}{why}", plural(evidence.rounds(), "round"));
        Ok(Failure::new(Status::No, message, Some(&help)).report())
    }
}

/// "line 3", "lines 3 and 5", or the first few of many.
fn listed(lines: &[usize]) -> String {
    const MOST: usize = 5;
    let mut parts: Vec<String> = lines.iter().take(MOST).map(usize::to_string).collect();
    parts.extend((lines.len() > MOST).then(|| format!("{} more", grouped(lines.len() - MOST))));
    match &parts[..] {
        [] => "no line".into(),
        [line] => format!("line {line}"),
        [first @ .., last] => format!("lines {} and {last}", first.join(", ")),
    }
}
