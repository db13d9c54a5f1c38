//! The file of practice history, which has a line of JSON for each answer that a learner gave.

use std::path::{Path, PathBuf};

use cheney::unstable::{
    practice::{History, Record, import},
    text::plural,
};

use crate::cli::{
    journal::Journal,
    report::{CommandError, Result, note},
};

#[derive(clap::Args)]
pub struct HistoryOption {
    /// Keep the history here [default: cheney/practice.jsonl in your data folder]
    #[arg(long, value_name = "FILE")]
    history: Option<PathBuf>,
}

impl HistoryOption {
    /// Whether the history is in its usual place, because `--history` wasn't given.
    fn is_default(&self) -> bool {
        self.history.is_none()
    }

    /// The file that `--history` names, or else the one in the user's data folder.
    fn path(&self) -> Result<PathBuf> {
        if let Some(path) = &self.history {
            return Ok(path.clone());
        }
        let Some(data_folder) = dirs::data_dir() else {
            let message = "there is no data folder to keep the history in";
            return Err(CommandError::usage(message, "name a file with --history"));
        };
        Ok(data_folder.join("cheney").join("practice.jsonl"))
    }

    /// Reads the history. The default file need not exist yet.
    pub fn read(&self) -> Result<History> {
        let path = self.path()?;
        if self.is_default() && !path.exists() {
            return Ok(History::default());
        }
        Ok(parse(&path, &read_text(&path)?))
    }

    /// Opens the file to add to, making it if need be, and reads the history so far.
    pub fn open(&self) -> Result<(Journal, History)> {
        let path = self.path()?;
        if self.is_default()
            && let Some(folder) = path.parent()
        {
            std::fs::create_dir_all(folder).map_err(|error| {
                CommandError::system(format_args!("make {}", folder.display()), &error)
            })?;
        }
        let no_header = "";
        let journal = Journal::open(&path, no_header)?;
        let text = read_text(&path)?;
        let history = parse(&path, &text);
        // A mistyped --history must not add lines to some other file of the user's.
        if !self.is_default() && is_another_kind_of_file(&history, &text) {
            let message = format!("{} is not a practice history", path.display());
            return Err(CommandError::usage(message, "name a new file"));
        }
        Ok((journal, history))
    }

    /// Adds the answers that another history has and this one lacks. Returns a sentence that says
    /// how many they were.
    pub fn import(&self, other_path: &Path) -> Result<String> {
        let other_text = read_text(other_path)?;
        // This trial import, into an empty history, refuses a file that isn't a history before our
        // own file is made.
        let mut imported = import("", &other_text).map_err(|_| {
            let message = format!("{} is not a practice history", other_path.display());
            CommandError::usage(
                message,
                "give a file that `cheney practice` or the page's Export wrote",
            )
        })?;
        let (journal, _) = self.open()?;
        journal.read_and_append(|own_text| {
            imported = import(own_text, &other_text).unwrap_or_default();
            imported.lines.clone()
        })?;
        note_passed_over(other_path, imported.damaged, "damaged");
        let added = plural(imported.lines.len(), "answer");
        Ok(format!("Added {added}; {} already there.", imported.known))
    }
}

/// Whether a file has lines, but nothing of a history. `history` is what was read from its `text`.
fn is_another_kind_of_file(history: &History, text: &str) -> bool {
    let has_only_damage = history.damaged > 0 && history.records.is_empty() && history.newer == 0;
    // A crash while the first answer was being saved leaves only the start of a record.
    let is_one_cut_record =
        history.damaged == 1 && text.lines().next().is_some_and(Record::may_begin_with);
    has_only_damage && !is_one_cut_record
}

/// The file's text. It is read as a [`Journal`], so that a line which another session is adding
/// doesn't look cut short.
fn read_text(path: &Path) -> Result<String> {
    let mut text = String::new();
    Journal::read(path, |_, line| {
        text.push_str(line);
        text.push('\n');
        Ok(())
    })?;
    Ok(text)
}

/// Parses the text of the file at `path`, with notes about the lines that can't be used.
fn parse(path: &Path, text: &str) -> History {
    let history = History::read(text);
    note_passed_over(path, history.damaged, "damaged");
    note_passed_over(path, history.newer, "from a later release");
    history
}

/// Tells the user how many lines of a file were ignored for this reason, if any were.
fn note_passed_over(path: &Path, line_count: usize, reason: &str) {
    if line_count > 0 {
        let lines = plural(line_count, "line");
        note(format_args!("passed over {lines} of {}, {reason}", path.display()));
    }
}
