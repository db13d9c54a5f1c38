//! `cheney verify`: plays hands through both roles, and counts those that go wrong.

use std::time::{Duration, Instant};

use cheney::{
    Routine, Style,
    unstable::{
        routines::routine_info,
        text::plural,
        verify::{Scope, Shard, Totals, Verification},
    },
};
use serde_json::json;

use crate::cli::{
    help::main_flags,
    options::{JsonOption, RoutineOptions, SeedOption},
    output::print_verdict,
    report::{CommandError, Result, Status, note, progress_bar, seconds},
};

#[derive(clap::Args)]
#[command(before_help = "\
Example:
  $ cheney verify --rules mit
  2598960 hands, 0 failures
  $ cheney verify --hand 13 --show 7 --sample 1000
  1000 hands, 0 failures")]
#[command(mut_arg("seed", |seed| seed.requires("sample")))]
#[command(mut_args(main_flags(&["sample", "deck", "hand", "show", "routine"])))]
pub struct VerifyCommand {
    /// Play only N random hands: those that `cheney deal` gives for the seed
    #[arg(long, value_name = "N")]
    sample: Option<u64>,

    #[command(flatten)]
    seed: SeedOption,

    /// Play only part I of N; the parts together cover each hand once
    #[arg(long, value_name = "I/N", value_parser = parse_shard)]
    shard: Option<Shard>,

    /// How many threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,

    #[command(flatten)]
    format: JsonOption,

    #[command(flatten)]
    routine: RoutineOptions,
}

/// Parses the `I/N` of `--shard`, with which several machines can share one verification.
fn parse_shard(text: &str) -> std::result::Result<Shard, &'static str> {
    if let Some((part, parts)) = text.split_once('/')
        && let (Ok(part), Ok(parts)) = (part.parse(), parts.parse())
        && let Some(shard) = Shard::new(part, parts)
    {
        return Ok(shard);
    }
    Err("write I/N with I from 1 to N, like 3/8")
}

impl VerifyCommand {
    /// Plays the hands and prints the totals. The status is yes if all were played and none failed.
    pub fn run(self) -> Result {
        let routine = self.routine.load()?;
        let scope = self.scope()?;
        let verification = Verification::new(&routine, scope, self.shard.unwrap_or(Shard::WHOLE))?;
        let start = Instant::now();
        let tally = self.play_with_progress_bar(&verification);
        if self.format.json {
            print_verdict(json!({ "hands": tally.hands, "failures": tally.failures }))?;
        } else {
            note(describe_run(&routine, &verification, scope, start.elapsed()));
            print_verdict(format_args!("{} hands, {} failures", tally.hands, tally.failures))?;
        }
        if let Some(hand) = &tally.example {
            let hand = routine.trick().deck().write(hand, Style::Short);
            note(format_args!("one that fails: {hand}"));
        }
        // The hands are counted apart from playing them, so a hand that was passed over shows here.
        let played_all = tally.hands == verification.hands();
        if !played_all {
            note(format_args!("there were {} to play", plural(verification.hands(), "hand")));
        }
        Ok(Status::yes_if(played_all && tally.failures == 0))
    }

    /// Which hands to play: all of them, or a sample. Shards with random seeds would each be part
    /// of a different sample, so they need `--seed`.
    fn scope(&self) -> Result<Scope> {
        let Some(hands) = self.sample else { return Ok(Scope::All) };
        if self.shard.is_some() && !self.seed.is_given() {
            let message = "the shards of a sample must share a seed";
            return Err(CommandError::usage(message, "give each the same --seed"));
        }
        Ok(Scope::Sample { hands, seed: self.seed.get()? })
    }

    /// Plays the hands on the threads that the flags ask for. The callback moves the bar after each
    /// batch of hands, and returns true to go on.
    fn play_with_progress_bar(&self, verification: &Verification) -> Totals {
        let template = "{wide_bar} {human_pos} of {human_len} hands, {eta} left";
        let bar = progress_bar(verification.hands(), template);
        verification.run(self.threads.map(usize::from), &|hands| {
            bar.inc(hands);
            true
        })
    }
}

/// What was played and how long it took, as in "method suits, seed 7, 0.42 s".
fn describe_run(
    routine: &Routine,
    verification: &Verification,
    scope: Scope,
    time: Duration,
) -> String {
    let mut parts = vec![format!("method {}", routine_info(routine).method)];
    if verification.rounds() > 1 {
        parts.push(format!("each hand at {}", plural(verification.rounds(), "key position")));
    }
    if let Scope::Sample { seed, .. } = scope {
        parts.push(format!("seed {seed}"));
    }
    parts.push(seconds(time));
    parts.join(", ")
}
