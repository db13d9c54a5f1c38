//! The file of practice history.

use std::path::{Path, PathBuf};

use cheney::unstable::{
    practice::{History, Record, import},
    text::plural,
};

use crate::cli::{
    journal::Journal,
    report::{Failure, Result, note},
};

#[derive(clap::Args)]
pub struct HistoryOption {
    /// Keep the history here [default: cheney/practice.jsonl in your data folder]
    #[arg(long, value_name = "FILE")]
    history: Option<PathBuf>,
}

impl HistoryOption {
    fn path(&self) -> Result<PathBuf> {
        let default = || Some(dirs::data_dir()?.join("cheney").join("practice.jsonl"));
        self.history.clone().or_else(default).ok_or_else(|| {
            Failure::usage(
                "there is no data folder to keep the history in",
                "name a file with --history",
            )
        })
    }

    /// The history. The default file need not exist yet.
    pub fn read(&self) -> Result<History> {
        let path = self.path()?;
        let is_new = self.history.is_none() && !path.exists();
        Ok(if is_new { History::default() } else { parse(&path, &text(&path)?) })
    }

    /// The file, to add to, and the history so far.
    pub fn open(&self) -> Result<(Journal, History)> {
        let path = self.path()?;
        if let Some(folder) = path.parent().filter(|_| self.history.is_none()) {
            let cant_make =
                |error| Failure::system(format_args!("make {}", folder.display()), &error);
            std::fs::create_dir_all(folder).map_err(cant_make)?;
        }
        let (journal, text) = (Journal::open(&path, "")?, text(&path)?);
        let history = parse(&path, &text);
        let is_torn =
            history.damaged == 1 && text.lines().next().is_some_and(Record::may_begin_with);
        let has_only_damage = history.records.len() + history.newer == 0 && history.damaged > 0;
        if self.history.is_some() && has_only_damage && !is_torn {
            let message = format!("{} is not a practice history", path.display());
            return Err(Failure::usage(message, "name a new file"));
        }
        Ok((journal, history))
    }

    /// Adds what another history has and this one lacks, and says how much that was.
    pub fn import(&self, other: &Path) -> Result<String> {
        let theirs = text(other)?;
        // This first pass only finds out whether there is a history to import, before a file is made.
        let mut found = import("", &theirs).map_err(|_| {
            let message = format!("{} is not a practice history", other.display());
            Failure::usage(message, "give a file that `cheney practice` or the page's Export wrote")
        })?;
        let (journal, _) = self.open()?;
        journal.append_in_view_of(|own| {
            found = import(own, &theirs).unwrap_or_default();
            found.lines.clone()
        })?;
        if found.damaged > 0 {
            let lines = plural(found.damaged, "line");
            note(format_args!("passed over {lines} of {}, damaged", other.display()));
        }
        Ok(format!("Added {}; {} already there.", plural(found.lines.len(), "answer"), found.known))
    }
}

fn text(path: &Path) -> Result<String> {
    let mut text = String::new();
    Journal::read(path, |_, line| {
        text.extend([line, "\n"]);
        Ok(())
    })?;
    Ok(text)
}

fn parse(path: &Path, text: &str) -> History {
    let history = History::read(text);
    for (count, why) in [(history.damaged, "damaged"), (history.newer, "from a later release")] {
        if count > 0 {
            note(format_args!(
                "passed over {} of {}, {why}",
                plural(count, "line"),
                path.display()
            ));
        }
    }
    history
}
