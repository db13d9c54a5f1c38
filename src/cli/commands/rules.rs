//! `cheney rules`: lists, shows, invents and compares rules for the classic trick.

use std::path::PathBuf;

use cheney::{
    Deck, Rules, Style,
    unstable::{
        game::{Level, Secret},
        infer::{Comparison, Mismatch, compare},
        preset_description,
        text::grouped,
    },
};
use serde_json::{Value, json};

use crate::cli::{
    files,
    options::{JsonOption, SeedOption, StyleOption},
    output::{Output, json_cards, print},
    report::{Result, Status},
    view::table::{Align, cells, table},
};

#[derive(clap::Args)]
#[command(before_help = "\
Example:
  $ cheney rules show mit > ours.toml
  $ cheney reveal --rules ours.toml JC 6H 8D AD
  2C")]
pub struct RulesCommand {
    #[command(subcommand)]
    action: RulesAction,
}

#[derive(clap::Subcommand)]
enum RulesAction {
    /// List the presets, and who plays by each
    #[command(before_help = "\
Example:
  $ cheney rules list
  classic    Code Golf question 175431 and MATLAB Cody problem 51451
  ...")]
    List,

    /// Print rules as a rules file, with every key
    #[command(before_help = "\
Example:
  $ cheney rules show classroom
  sort = \"rank-first\"
  ...")]
    Show {
        /// A preset or a rules file
        #[arg(value_name = "NAME|FILE")]
        rules: PathBuf,
    },

    /// Invent secret rules for a class, as a rules file
    #[command(before_help = "\
Example:
  $ cheney rules random --seed 7 > secret.toml")]
    Random {
        #[command(flatten)]
        seed: SeedOption,

        /// How far the rules are from the classic ones
        #[arg(long, value_enum, default_value = "hard")]
        level: Level,
    },

    /// Count the rows that two partners read differently, and give hands that show it
    #[command(before_help = "\
Example:
  $ cheney rules compare classic mit
  4,335,360 of 6,497,400 rows (66.72%) are read differently. Rehearse these:
  ...")]
    Compare {
        /// A preset or a rules file
        a: PathBuf,

        /// Another
        b: PathBuf,

        #[command(flatten)]
        style: StyleOption,

        #[command(flatten)]
        format: JsonOption,
    },
}

impl RulesCommand {
    pub fn run(self) -> Result {
        match self.action {
            RulesAction::List => print_presets()?,
            RulesAction::Show { rules } => print(files::rules(&rules)?.to_string().trim_end())?,
            RulesAction::Random { seed, level } => {
                print_random_rules(Secret { level, number: seed.get()? })?
            }
            RulesAction::Compare { a, b, style, format } => {
                let comparison = compare(&files::rules(&a)?, &files::rules(&b)?);
                if format.json {
                    print(json_comparison(&comparison, style.get()))?;
                } else {
                    print(describe_comparison(&comparison, style.get()))?;
                }
            }
        }
        Ok(Status::Yes)
    }
}

/// Prints a line for each built-in set of rules, with its name and who plays by it.
fn print_presets() -> Result<()> {
    let mut output = Output::default();
    for name in Rules::presets() {
        output.line(format_args!("{name:10} {}", preset_description(name).unwrap_or_default()));
    }
    output.flush()
}

/// Prints a rules file, which starts with the command that would make it again.
fn print_random_rules(secret: Secret) -> Result<()> {
    let level = match secret.level {
        Level::Gentle => " --level gentle",
        Level::Middle => " --level middle",
        Level::Hard => "",
    };
    let file = secret.rules().to_string();
    print(format_args!(
        "# cheney rules random --seed {}{level}\n{}",
        secret.number,
        file.trim_end()
    ))
}

/// The comparison for `--json`. Of each example, it gives only the hand.
fn json_comparison(comparison: &Comparison, style: Style) -> Value {
    let json_hand = |example: &Mismatch| json_cards(&Deck::standard(), &example.hand, style);
    json!({
        "different": comparison.different,
        "rows": comparison.rows,
        "examples": comparison.examples.iter().map(json_hand).collect::<Value>(),
    })
}

/// Says what share of all rows two partners read differently, with hands that show it.
fn describe_comparison(comparison: &Comparison, style: Style) -> String {
    let percent = 100.0 * comparison.different as f64 / comparison.rows as f64;
    let mut rows =
        format!("{} of {} rows", grouped(comparison.different), grouped(comparison.rows));
    if comparison.rounds > 1 {
        rows += &format!(", over {} rounds", grouped(comparison.rounds));
    }
    let mut text = format!("{rows} ({percent:.2}%) are read differently.");
    if !comparison.examples.is_empty() {
        text += &format!(" Rehearse these:\n{}", table_of_examples(comparison, style));
    }
    text
}

/// Hands that go wrong when the assistant plays by the rules A, and the magician by the rules B.
fn table_of_examples(comparison: &Comparison, style: Style) -> String {
    let deck = Deck::standard();
    let mut rows = vec![cells(&["round", "hand", "A shows", "A hides", "B names"])];
    for example in &comparison.examples {
        let [shown @ .., hidden] = example.laid;
        rows.push(vec![
            example.round.to_string(),
            deck.write(&example.hand, style),
            deck.write(&shown, style),
            deck.write(&[hidden], style),
            deck.write(&[example.named], style),
        ]);
    }
    // If neither partner's rules go by round, the first column says nothing.
    if comparison.rounds == 1 {
        for row in &mut rows {
            row.remove(0);
        }
    }
    table(&rows, Align::Left)
}
