use std::{
    fs,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use cheney::{
    Trick,
    unstable::{
        limits, require_possible,
        search::{self, Searched},
        text::{grouped, plural},
    },
};

use crate::cli::{
    files,
    options::{TrickOptions, matching_progress},
    output::print,
    report::{Failure, Result, Status, note, progress_bar, seconds},
};

#[derive(clap::Args)]
#[command(before_help = "\
Example:
  $ cheney plan --deck 31 --hand 6 --show 4 -o mine.plan
  mine.plan
  $ cheney verify --deck 31 --hand 6 --show 4 --plan mine.plan
  736281 hands, 0 failures")]
pub struct Plan {
    /// Where to save it [default: N-M-K.plan]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Replace the file if it exists
    #[arg(long)]
    force: bool,

    /// How to search [default: piles, then matching if the trick is small enough]
    #[arg(long)]
    method: Option<Search>,

    /// Try only these piles
    #[arg(long, value_name = "SIZES", value_delimiter = ',')]
    piles: Option<Vec<u64>>,

    /// Give up on piles after this many seconds [default: 60, or 5 if matching can follow]
    #[arg(long, value_name = "SECONDS", value_parser = crate::cli::options::duration)]
    time_limit: Option<Duration>,

    #[command(flatten)]
    trick: TrickOptions,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Search {
    #[value(alias = "plan")]
    Piles,
    Matching,
}

impl Plan {
    pub fn run(self) -> Result {
        let trick = self.trick.trick()?;
        require_possible(&trick)?;
        if self.method == Some(Search::Matching) && self.piles.is_some() {
            return Err(Failure::usage("a matching has no piles", "drop --piles or --method"));
        }
        let name = format!("{}-{}-{}.plan", trick.deck().size(), trick.hand(), trick.show());
        let path = self.output.clone().unwrap_or(name.into());
        self.check_destination(&path)?;

        let is_small = trick.bound().hands().to_u64().is_some_and(|n| n <= limits::MATCHING_HANDS);
        let may_match = match self.method {
            Some(method) => method == Search::Matching,
            None => is_small && self.piles.is_none(),
        };
        let mut plan = None;
        if self.method != Some(Search::Matching) {
            let default = Duration::from_secs(if may_match { 5 } else { 60 });
            plan = self.by_piles(&trick, self.time_limit.unwrap_or(default))?;
        }
        if plan.is_none() && may_match {
            plan = search::by_matching(&trick, &mut matching_progress())?;
            note("solved by matching");
        }
        let plan = plan.ok_or_else(|| {
            let help = match is_small {
                true => "a strategy exists; --method matching will find one",
                false => "a strategy exists; try a longer --time-limit, or other --piles",
            };
            Failure::new(Status::No, "no plan was found", Some(help))
        })?;
        // The search may have been long.
        self.check_destination(&path)?;
        files::save(&path, &search::plan_file(&plan))?;
        print(cheney::unstable::text::printable(&path.to_string_lossy())).map(|()| Status::Yes)
    }

    /// Before a long search: rows that partners rely on are not overwritten, and the folder exists.
    fn check_destination(&self, path: &Path) -> Result<()> {
        if !self.force && fs::metadata(path).is_ok_and(|file| file.len() > 0) {
            let message = format!("{} exists", path.display());
            return Err(Failure::usage(message, "choose another name with -o, or add --force"));
        }
        match path.parent().filter(|folder| *folder != "" && !folder.is_dir()) {
            Some(folder) => {
                let message = format!("there is no folder {}", folder.display());
                Err(Failure::usage(message, "make it, or choose another name with -o"))
            }
            None => Ok(()),
        }
    }

    fn by_piles(&self, trick: &Trick, limit: Duration) -> Result<Option<cheney::Plan>> {
        let bar = progress_bar(limit.as_secs(), "{bar:20} {pos} of {len} s  {wide_msg}");
        let (start, mut last) = (Instant::now(), Searched::default());
        let plan = search::by_piles(trick, self.piles.as_deref(), &mut |searched| {
            if (searched.tried, searched.best_load) != (last.tried, last.best_load) {
                last = searched.clone();
                bar.set_message(best(&last));
            }
            bar.set_position(start.elapsed().as_secs());
            start.elapsed() < limit
        })?;
        drop(bar);
        match (&plan, last.tried) {
            (Some(_), 0) => note("the ladder plays this trick, so the plan has one pile"),
            _ => note(format_args!(
                "tried {} in {}; {}",
                plural(last.tried, "cut"),
                seconds(start.elapsed()),
                best(&last)
            )),
        }
        Ok(plan)
    }
}

fn best(searched: &Searched) -> String {
    if searched.best_piles.is_empty() {
        return "none was finished".into();
    }
    let piles: Vec<_> = searched.best_piles.iter().map(u64::to_string).collect();
    let (load, capacity) = (grouped(searched.best_load), grouped(searched.capacity));
    format!("best load {load} of {capacity} allowed, with piles {}", piles.join(","))
}
