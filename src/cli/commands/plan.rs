//! `cheney plan`: searches for a strategy, and saves it.
//!
//! There are two searches. One cuts the deck into piles; it suits large tricks, but may never
//! succeed, so it has a time limit. The other finds a matching of hands to rows; it always succeeds,
//! but only a small trick fits in memory. `docs/mathematics.md` explains both.

use std::{
    fs,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use cheney::{
    Plan, Trick,
    unstable::{
        limits,
        search::{self, SearchProgress},
        text::{grouped, plural, printable},
    },
};

use crate::cli::{
    files,
    help::main_flags,
    options::{TrickOptions, duration, hide_variants_but, matching_progress},
    output::print,
    report::{CommandError, Result, Status, note, progress_bar, seconds},
};

const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(60);

/// The search for piles gives up sooner if a matching can follow.
const TIME_LIMIT_BEFORE_MATCHING: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
#[command(before_help = "\
Example:
  $ cheney plan --deck 31 --hand 6 --show 4 -o mine.plan
  mine.plan
  $ cheney verify --deck 31 --hand 6 --show 4 --plan mine.plan
  736281 hands, 0 failures")]
#[command(mut_args(hide_variants_but(&[])))]
#[command(mut_args(main_flags(&["output", "deck", "hand", "show"])))]
pub struct PlanCommand {
    /// Where to save it [default: N-M-K.plan]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Replace the file if it exists
    #[arg(long)]
    force: bool,

    /// How to search [default: piles, then matching if the trick is small enough]
    #[arg(long)]
    method: Option<SearchMethod>,

    /// Try only these piles
    #[arg(long, value_name = "SIZES", value_delimiter = ',')]
    piles: Option<Vec<u64>>,

    /// Give up on piles after this many seconds [default: 60, or 5 if matching can follow]
    #[arg(long, value_name = "SECONDS", value_parser = duration)]
    time_limit: Option<Duration>,

    #[command(flatten)]
    trick: TrickOptions,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum SearchMethod {
    #[value(alias = "plan")]
    Piles,
    Matching,
}

impl PlanCommand {
    /// Searches for a plan, saves it, and prints the file's name.
    pub fn run(self) -> Result {
        let trick = self.trick.trick()?;
        search::require_plannable(&trick)?;
        if self.method == Some(SearchMethod::Matching) && self.piles.is_some() {
            return Err(CommandError::usage("a matching has no piles", "drop --piles or --method"));
        }
        let path = self.output.clone().unwrap_or_else(|| default_path(&trick));
        // The first check saves a long search in vain. The second sees a file that came meanwhile.
        self.check_destination(&path)?;
        let plan = self.search(&trick)?.ok_or_else(|| no_plan_found(&trick))?;
        self.check_destination(&path)?;
        files::save(&path, &search::plan_file(&plan))?;
        print(printable(&path.to_string_lossy()))?;
        Ok(Status::Yes)
    }

    /// Fails if the folder doesn't exist, or if the file does and `--force` wasn't given: partners
    /// may rely on the rows of the plan in it.
    fn check_destination(&self, path: &Path) -> Result<()> {
        if !self.force && fs::metadata(path).is_ok_and(|file| file.len() > 0) {
            let message = format!("{} exists", path.display());
            return Err(CommandError::usage(
                message,
                "choose another name with -o, or add --force",
            ));
        }
        // The parent of a bare file name is the empty path.
        if let Some(folder) = path.parent()
            && folder != ""
            && !folder.is_dir()
        {
            let message = format!("there is no folder {}", folder.display());
            return Err(CommandError::usage(message, "make it, or choose another name with -o"));
        }
        Ok(())
    }

    /// Runs the search that `--method` names, or else piles and then, if it can, a matching.
    fn search(&self, trick: &Trick) -> Result<Option<Plan>> {
        match self.method {
            Some(SearchMethod::Matching) => search_by_matching(trick),
            None if self.piles.is_none() && is_small_enough_to_match(trick) => {
                match self.search_by_piles(trick, TIME_LIMIT_BEFORE_MATCHING)? {
                    Some(plan) => Ok(Some(plan)),
                    None => search_by_matching(trick),
                }
            }
            Some(SearchMethod::Piles) | None => self.search_by_piles(trick, DEFAULT_TIME_LIMIT),
        }
    }

    /// Tries cuts of the deck into piles, and notes how near the best came. `None` if no plan was
    /// found within `--time-limit`, or else within `default_limit`.
    fn search_by_piles(&self, trick: &Trick, default_limit: Duration) -> Result<Option<Plan>> {
        let limit = self.time_limit.unwrap_or(default_limit);
        let bar = progress_bar(limit.as_secs(), "{bar:20} {pos} of {len} s  {wide_msg}");
        let start = Instant::now();
        let mut latest = SearchProgress::default();
        let mut should_go_on = |searched: &SearchProgress| {
            if searched.tried != latest.tried || searched.best_load != latest.best_load {
                latest = searched.clone();
                bar.set_message(describe_best_cut(&latest));
            }
            bar.set_position(start.elapsed().as_secs());
            start.elapsed() < limit
        };
        let plan = search::by_piles(trick, self.piles.as_deref(), &mut should_go_on)?;
        drop(bar);
        if plan.is_some() && latest.tried == 0 {
            note("the ladder plays this trick, so the plan has one pile");
        } else {
            let cuts = plural(latest.tried, "cut");
            let time = seconds(start.elapsed());
            note(format_args!("tried {cuts} in {time}; {}", describe_best_cut(&latest)));
        }
        Ok(plan)
    }
}

/// The file to save in without `-o`, named for the trick's sizes, as in `52-13-7.plan`.
fn default_path(trick: &Trick) -> PathBuf {
    format!("{}-{}-{}.plan", trick.deck().size(), trick.hand(), trick.show()).into()
}

/// Whether a matching is an option. Its solver keeps a table of all the hands in memory.
fn is_small_enough_to_match(trick: &Trick) -> bool {
    trick.bound().hands().to_u64().is_some_and(|hands| hands <= limits::MATCHING_HANDS)
}

/// Finds a plan that lists a row for every hand, with a progress bar.
fn search_by_matching(trick: &Trick) -> Result<Option<Plan>> {
    let plan = search::by_matching(trick, &mut matching_progress())?;
    note("solved by matching");
    Ok(plan)
}

/// The error for a search that gave up. The trick is known to be possible, so the help says what to
/// try next.
fn no_plan_found(trick: &Trick) -> CommandError {
    let help = if is_small_enough_to_match(trick) {
        "a strategy exists; --method matching will find one"
    } else {
        "a strategy exists; try a longer --time-limit, or other --piles"
    };
    CommandError::new(Status::No, "no plan was found", Some(help))
}

/// How near the best cut of the deck into piles has come to being a plan. A cut's load is the most
/// orders that it needs of any one set of shown cards. It is a plan once that is within the
/// capacity, which is the number of orders that those cards have.
fn describe_best_cut(searched: &SearchProgress) -> String {
    if searched.best_piles.is_empty() {
        return "none was finished".into();
    }
    let piles: Vec<_> = searched.best_piles.iter().map(u64::to_string).collect();
    let load = grouped(searched.best_load);
    let capacity = grouped(searched.capacity);
    format!("best load {load} of {capacity} allowed, with piles {}", piles.join(","))
}
