//! The CSV file to which `cheney play --log` adds each finished round.

use std::path::Path;

use cheney::{
    Routine, Trick,
    unstable::game::{
        LogLayout, Round, log_hazard, log_header, log_needs_byte_order_mark, require_loggable,
    },
};

use crate::cli::{
    journal::Journal,
    prompt::Prompt,
    report::{CommandError, Result, note},
};

/// A spreadsheet takes a CSV file for UTF-8 only if it starts with this.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// An open log. New rounds follow its `layout`, so that they match the lines already there.
pub struct GameLog {
    journal: Journal,
    layout: LogLayout,
}

impl GameLog {
    /// Starts a new log, or opens one that has the header of this routine's trick.
    pub fn open(path: &Path, routine: &Routine) -> Result<Self> {
        let trick = routine.trick();
        require_loggable(trick.deck())?;
        let mark = if log_needs_byte_order_mark(trick) { BYTE_ORDER_MARK } else { "" };
        let journal = Journal::open(path, &format!("{mark}{}\n", log_header(trick)))?;
        let layout = read_layout(path, routine)?;
        if let Some(warning) = log_hazard(trick.deck()) {
            note(warning);
        }
        Ok(Self { journal, layout })
    }

    /// Adds a round. If that fails on a terminal, the user may try again or skip the round, so `Ok`
    /// doesn't mean that it was saved.
    pub fn append(&self, trick: &Trick, round: &Round, prompt: &mut Prompt) -> Result<()> {
        prompt.append_or_ask(&self.journal, &self.layout.line(trick, round))
    }
}

/// Reads a log to find how its lines are written, since a spreadsheet may have saved it with another
/// delimiter. A note points out the first cell that holds no card of the routine's deck.
fn read_layout(path: &Path, routine: &Routine) -> Result<LogLayout> {
    let trick = routine.trick();
    let mut layout = None;
    let mut first_foreign_cell = None;
    let first_line_not_text = Journal::read(path, |number, line| {
        match layout {
            None if LogLayout::is_preamble(line) => {}
            None => {
                let of_header = LogLayout::of_header(trick, line);
                layout = Some(of_header.ok_or_else(|| not_a_log(path, trick))?);
            }
            Some(layout) if first_foreign_cell.is_none() => {
                first_foreign_cell = layout.foreign_cell(routine, line).map(|cell| (number, cell));
            }
            Some(_) => {}
        }
        Ok(())
    })?;
    let layout = layout.ok_or_else(|| not_a_log(path, trick))?;
    if let Some((number, cell)) = first_foreign_cell {
        let problem = format!("{}:{number}: {cell} is not in this deck", path.display());
        if first_line_not_text.is_some_and(|not_text| not_text <= number) {
            note(format_args!("{problem}, and the log is not UTF-8 text; save it as CSV UTF-8"));
        } else {
            note(format_args!(
                "{problem}; the log is of another deck, or a spreadsheet changed it"
            ));
        }
    }
    Ok(layout)
}

/// The error for a file that lacks this trick's header. Adding rounds to it could spoil some other
/// file of the user's.
fn not_a_log(path: &Path, trick: &Trick) -> CommandError {
    let message = format!("{} is not a log of this trick", path.display());
    let help = format!("name a new file, or one that starts with {}", log_header(trick));
    CommandError::usage(message, &help)
}
