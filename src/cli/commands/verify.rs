use std::time::Instant;

use cheney::{
    Style,
    unstable::{
        routines::routine_info,
        text::plural,
        verify::{Scope, Shard, Verification},
    },
};
use serde_json::json;

use crate::cli::{
    options::{JsonOption, RoutineOptions, SeedOption},
    output::print_verdict,
    report::{Failure, Result, Status, note, progress_bar, seconds},
};

#[derive(clap::Args)]
#[command(before_help = "\
Example:
  $ cheney verify --rules mit
  2598960 hands, 0 failures
  $ cheney verify --hand 13 --show 7 --sample 1000
  1000 hands, 0 failures")]
#[command(mut_arg("seed", |seed| seed.requires("sample")))]
pub struct Verify {
    /// Play only N random hands: those that `cheney deal` gives for the seed
    #[arg(long, value_name = "N")]
    sample: Option<u64>,

    #[command(flatten)]
    seed: SeedOption,

    /// Play only part I of N; the parts together cover each hand once
    #[arg(long, value_name = "I/N", value_parser = shard)]
    shard: Option<Shard>,

    /// How many threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,

    #[command(flatten)]
    format: JsonOption,

    #[command(flatten)]
    routine: RoutineOptions,
}

fn shard(text: &str) -> std::result::Result<Shard, &'static str> {
    let numbers = text.split_once('/').and_then(|(i, n)| i.parse().ok().zip(n.parse().ok()));
    numbers.and_then(|(i, n)| Shard::new(i, n)).ok_or("write I/N with I from 1 to N, like 3/8")
}

impl Verify {
    pub fn run(self) -> Result {
        let routine = self.routine.routine()?;
        let scope = match self.sample {
            Some(_) if self.shard.is_some() && !self.seed.is_given() => {
                let message = "the shards of a sample must share a seed";
                return Err(Failure::usage(message, "give each the same --seed"));
            }
            Some(hands) => Scope::Sample { hands, seed: self.seed.get()? },
            None => Scope::All,
        };
        let verification = Verification::new(&routine, scope, self.shard.unwrap_or(Shard::WHOLE))?;
        let start = Instant::now();
        let bar = progress_bar(
            verification.hands(),
            "{wide_bar} {human_pos} of {human_len} hands, {eta} left",
        );
        let tally = verification.run(self.threads.map(usize::from), &|hands| {
            bar.inc(hands);
            true
        });
        drop(bar);
        if self.format.json {
            print_verdict(json!({ "hands": tally.hands, "failures": tally.failures }))?;
        } else {
            let mut how = format!("method {}", routine_info(&routine).method);
            if verification.rounds() > 1 {
                how += &format!(", each hand at {}", plural(verification.rounds(), "key position"));
            }
            if let Scope::Sample { seed, .. } = scope {
                how += &format!(", seed {seed}");
            }
            note(format_args!("{how}, {}", seconds(start.elapsed())));
            print_verdict(format_args!("{} hands, {} failures", tally.hands, tally.failures))?;
        }
        if let Some(hand) = &tally.example {
            note(format_args!(
                "one that fails: {}",
                routine.trick().deck().write(hand, Style::Short)
            ));
        }
        let is_whole = tally.hands == verification.hands();
        if !is_whole {
            note(format_args!("there were {} to play", plural(verification.hands(), "hand")));
        }
        Ok(Status::yes_if(is_whole && tally.failures == 0))
    }
}
