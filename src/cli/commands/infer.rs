//! `cheney infer`: working out a partner's rules from their rounds.
//!
//! Rules that read every row alike count as one *way of playing*. The rules that were found go to
//! standard output, so that they can be saved as a rules file, and the rest to standard error.

use std::num::NonZeroU64;

use cheney::{
    Deck, Hand, Rules,
    unstable::{
        infer::{Evidence, Findings, Inference, Misfit, RankOrders, Undecided},
        preset_name,
        read::Entry,
        text::{grouped, plural},
    },
};
use serde_json::json;

use crate::cli::{
    help::main_flags,
    input::{BadLine, InputOptions},
    options::{DeckOptions, JsonOption, StyleOption},
    output::{Output, json_cards, print_verdict},
    report::{CommandError, Result, Status, print_to_stderr},
};

#[derive(clap::Args)]
#[command(before_help = "\
Example:
  $ cheney deal --count 60 --seed 1 | cheney assist --rules mit | cheney infer
  sort = \"rank-first\"
  ...")]
#[command(mut_args(main_flags(&["file", "language"])))]
pub struct InferCommand {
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

/// A partner who sorts the ranks in another way has made no mistake, so this comes before any
/// blame.
const OTHER_RANK_ORDERS: &str = "no order of ranks was tried but ace low, ace high and king \
                                 lowest, so the partner may use another";

/// A message names at most this many lines, and counts the rest.
const MOST_LINES_NAMED: usize = 5;

impl InferCommand {
    /// Reads every round, and then reports the rules that fit them, or why none do.
    pub fn run(self) -> Result {
        let deck = self.deck.deck()?;
        self.style.note_if_unused(&deck);
        let batch = Evidence::reader(deck.clone(), self.round)?;
        let mut evidence = Evidence::default();
        let mut add_entry =
            |line: usize, entry: &Entry, _: &mut Output| evidence.add_entry(line, entry);
        let input_status = self.input.run(batch, BadLine::Nothing, &mut add_entry)?;
        let verdict = match evidence.conclude()? {
            Inference::Fits(findings) => self.report_fit(&findings, &evidence, &deck)?,
            Inference::NoFit(suspect_lines) => self.report_no_fit(&suspect_lines, &evidence)?,
        };
        Ok(input_status.max(verdict))
    }

    /// Prints the simplest rules that fit, and says on standard error how sure they are.
    fn report_fit(&self, findings: &Findings, evidence: &Evidence, deck: &Deck) -> Result {
        let style = self.style.get();
        let file = rules_file(&findings.rules);
        if self.format.json {
            let as_json = |hand: &Hand| json_cards(deck, hand, style);
            print_verdict(json!({
                "rules": file + "\n",
                "ways": findings.ways,
                "undecided": findings.undecided_keys(),
                "next_hand": findings.next_hand.as_ref().map(as_json),
            }))?;
            return Ok(Status::Yes);
        }
        print_verdict(file)?;
        let rounds = plural(evidence.rounds(), "round");
        match findings.next_hand {
            None => say_settled(findings, &rounds),
            Some(_) => say_undecided(findings, &rounds),
        }
        if let Some(hand) = findings.next_hand.as_ref().or(findings.hand_to_test_king.as_ref()) {
            let round = evidence.next_round();
            let hand = deck.write(hand, style);
            print_to_stderr(format_args!("Try this hand next, as round {round}: {hand}"));
        }
        Ok(Status::Yes)
    }

    /// Says that no rules fit, and why. Without the suspect lines, if there are any, some would.
    fn report_no_fit(&self, suspect_lines: &[usize], evidence: &Evidence) -> Result {
        let misfit = evidence.misfit(suspect_lines);
        if self.format.json {
            let cause = misfit.as_ref().map(cause_name);
            print_verdict(
                json!({ "rules": null, "suspect_lines": suspect_lines, "cause": cause }),
            )?;
        }
        let no_fit = format!("no rules fit the {}", plural(evidence.rounds(), "round"));
        let error = match misfit {
            Some(Misfit::Ties(rules, tied_lines)) => {
                let message =
                    format!("{no_fit}: the cards are sorted by rank alone, and only ties go wrong");
                CommandError::new(Status::No, message, Some(&ties_help(&rules, &tied_lines)))
            }
            Some(Misfit::NotBySuits(count)) => {
                let message = format!(
                    "{no_fit}: this is not the suit method, since in {} of them no shown card has \
                     the hidden card's suit",
                    grouped(count)
                );
                let help = "check that each line has the hidden card last; `cheney judge pair` \
                            tests programs of any method";
                CommandError::new(Status::No, message, Some(help))
            }
            None => CommandError::new(Status::No, no_fit, Some(&miscopying_help(suspect_lines))),
        };
        Ok(error.report())
    }
}

/// The rules as a file, without its last line break. `pair_choice` is left out, since the rounds
/// don't say how the assistant picks among pairs, and the magician needn't know.
fn rules_file(rules: &Rules) -> String {
    let file = rules.to_string();
    let lines: Vec<&str> = file.lines().filter(|line| !line.starts_with("pair_choice")).collect();
    lines.join("\n")
}

/// Words for the rules among which the ways of playing were counted, to follow "among".
fn counted_rules_phrase(rank_orders: RankOrders) -> &'static str {
    match rank_orders {
        RankOrders::AceLowOrHigh => "rules whose ranks run from the ace or the two",
        RankOrders::KingLowest => {
            "rules with the king lowest, since none fit with the ace low or high"
        }
    }
}

/// Says that only one way of playing fits. `rounds` is their number in words, like "60 rounds".
fn say_settled(findings: &Findings, rounds: &str) {
    let counted = counted_rules_phrase(findings.rank_orders);
    print_to_stderr(format_args!(
        "Settled, among {counted}: only one way of playing fits the {rounds}."
    ));
    if findings.hand_to_test_king.is_some() {
        print_to_stderr("Some with the king lowest fit too.");
    }
}

/// Says how many ways of playing fit, and lists the keys of the rules file on which they differ.
/// `rounds` is the number of rounds in words, like "6 rounds".
fn say_undecided(findings: &Findings, rounds: &str) {
    let counted = counted_rules_phrase(findings.rank_orders);
    let ways = grouped(findings.ways);
    print_to_stderr(format_args!(
        "{ways} ways of playing fit the {rounds}, among {counted}; these are the simplest."
    ));
    print_to_stderr("Still undecided:");
    for Undecided { key, values: [simplest, other] } in &findings.undecided {
        // Two tables are too long for one line.
        let line_break = if *key == "table" { "\n     " } else { "" };
        print_to_stderr(format_args!("  {key} = {simplest}{line_break} or, for one, {other}"));
    }
}

/// The value of `cause` in the JSON.
fn cause_name(misfit: &Misfit) -> &'static str {
    match misfit {
        Misfit::Ties(..) => "ties",
        Misfit::NotBySuits(_) => "not-suits",
    }
}

/// Advice for a partner who plays by these rules, except that equal ranks lie in any order.
fn ties_help(rules: &Rules, tied_lines: &[usize]) -> String {
    let rules = match preset_name(rules) {
        Some(name) => format!("--rules {name}"),
        None => "rules that sort rank-first".to_owned(),
    };
    let lines = list_line_numbers(tied_lines);
    format!("under {rules}, all fit but {lines}; equal ranks need an order too, such as by suit")
}

/// Advice for when no cause is known, so that some lines may have been copied wrongly.
fn miscopying_help(suspect_lines: &[usize]) -> String {
    if suspect_lines.is_empty() {
        return format!(
            "{OTHER_RANK_ORDERS}, and leaving out three lines isn't enough; check that each has \
             the hidden card last, and that no round is missing"
        );
    }
    let lines = list_line_numbers(suspect_lines);
    let question =
        if suspect_lines.len() == 1 { "was it miscopied?" } else { "were they miscopied?" };
    format!("{OTHER_RANK_ORDERS}; some of the rules tried would fit without {lines}; {question}")
}

/// "line 3", "lines 3 and 5", or the first few of many.
fn list_line_numbers(lines: &[usize]) -> String {
    let mut parts: Vec<String> =
        lines.iter().take(MOST_LINES_NAMED).map(usize::to_string).collect();
    if lines.len() > MOST_LINES_NAMED {
        parts.push(format!("{} more", grouped(lines.len() - MOST_LINES_NAMED)));
    }
    match &parts[..] {
        [] => "no line".into(),
        [line] => format!("line {line}"),
        [earlier @ .., last] => format!("lines {} and {last}", earlier.join(", ")),
    }
}
