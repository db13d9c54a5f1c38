use std::path::PathBuf;

use cheney::{
    Deck,
    unstable::{
        game::random_rules,
        infer::{Comparison, compare},
        preset_users,
        text::grouped,
    },
};
use serde_json::json;

use crate::cli::{
    files,
    options::{JsonOption, SeedOption, StyleOption},
    output::{Output, json_cards, print},
    report::{Result, Status},
    view::table::table,
};

#[derive(clap::Args)]
#[command(before_help = "\
Example:
  $ cheney rules show mit > ours.toml
  $ cheney reveal --rules ours.toml JC 6H 8D AD
  2C")]
pub struct Rules {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// List the presets, and who plays by each
    #[command(
        before_help = "Example:\n  $ cheney rules list\n  classic    Code Golf question 175431 and MATLAB Cody problem 51451\n  ..."
    )]
    List,

    /// Print rules as a rules file, with every key
    #[command(
        before_help = "Example:\n  $ cheney rules show classroom\n  sort = \"rank-first\"\n  ..."
    )]
    Show {
        /// A preset or a rules file
        #[arg(value_name = "NAME|FILE")]
        rules: PathBuf,
    },

    /// Invent secret rules for a class, as a rules file
    #[command(before_help = "Example:\n  $ cheney rules random --seed 7 > secret.toml")]
    Random {
        #[command(flatten)]
        seed: SeedOption,
    },

    /// Count the rows that two partners read differently, and give hands that show it
    #[command(
        before_help = "Example:\n  $ cheney rules compare classic mit\n  4,335,360 of 6,497,400 rows (66.72%) are read differently. Rehearse these:\n  ..."
    )]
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

impl Rules {
    pub fn run(self) -> Result {
        match self.action {
            Action::List => {
                let mut output = Output::default();
                for name in cheney::Rules::presets() {
                    output
                        .line(format_args!("{name:10} {}", preset_users(name).unwrap_or_default()));
                }
                output.flush()?;
            }
            Action::Show { rules } => print(files::rules(&rules)?.to_string().trim_end())?,
            Action::Random { seed } => {
                let seed = seed.get()?;
                print(format_args!(
                    "# cheney rules random --seed {seed}\n{}",
                    random_rules(seed).to_string().trim_end()
                ))?;
            }
            Action::Compare { a, b, style, format } => {
                let comparison = compare(&files::rules(&a)?, &files::rules(&b)?);
                let Comparison { different, rows, examples, .. } = &comparison;
                let hands: Vec<_> = examples
                    .iter()
                    .map(|example| json_cards(&Deck::standard(), &example.hand, style.get()))
                    .collect();
                match format.json {
                    true => {
                        print(json!({ "different": different, "rows": rows, "examples": hands }))?
                    }
                    false => print(describe(&comparison, style.get()))?,
                }
            }
        }
        Ok(Status::Yes)
    }
}

fn describe(comparison: &Comparison, style: cheney::Style) -> String {
    let &Comparison { different, rows, rounds, ref examples } = comparison;
    let over =
        if rounds > 1 { format!(", over {} rounds", grouped(rounds)) } else { String::new() };
    let share = 100.0 * different as f64 / rows as f64;
    let counts = format!(
        "{} of {} rows{over} ({share:.2}%) are read differently.",
        grouped(different),
        grouped(rows)
    );
    if examples.is_empty() {
        return counts;
    }
    let write = |cards: &[cheney::Card]| Deck::standard().write(cards, style);
    let mut cells =
        vec![["round", "hand", "A shows", "A hides", "B names"].map(String::from).to_vec()];
    cells.extend(examples.iter().map(|example| {
        let (row, hidden) = example.laid.split_at(4);
        vec![
            example.round.to_string(),
            write(&example.hand),
            write(row),
            write(hidden),
            write(&[example.named]),
        ]
    }));
    if rounds == 1 {
        cells.iter_mut().for_each(|row| drop(row.remove(0)));
    }
    format!("{counts} Rehearse these:\n{}", table(&cells, 5))
}
