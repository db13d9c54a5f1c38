//! Reading a codebook from the command's input, or from the file that `--codebook` names.
//!
//! A codebook is a strategy that a user has written out, with a line for each hand and its row.

use std::path::Path;

use cheney::{
    Routine, Trick,
    unstable::{
        codebook::{Codebook, play_by},
        read::Entry,
    },
};

use crate::cli::{
    input::{BadLine, InputOptions},
    output::Output,
    report::{CommandError, Result, Status},
    view::codebook::verdict,
};

/// Reads a codebook. A bad line is an error, since a verdict on the other lines could mislead.
pub fn read(trick: &Trick, input: &InputOptions) -> Result<Codebook> {
    let mut book = Codebook::new(trick)?;
    let batch = book.reader();
    let mut add_entry = |line: usize, entry: &Entry, _: &mut Output| book.add_entry(line, entry);
    if input.run(batch, BadLine::Nothing, &mut add_entry)? != Status::Yes {
        let message = "the codebook has lines that can't be read";
        return Err(CommandError::usage(message, "mend those, or remove them"));
    }
    Ok(book)
}

/// The routine that plays by the codebook in this file. It fails unless the codebook is whole,
/// which means that every hand has a row of its own.
pub fn routine(trick: &Trick, path: &Path) -> Result<Routine> {
    let book = read(trick, &InputOptions::of_file(path))?;
    let message = format!("the codebook {} is {}", path.display(), verdict(&book));
    let help =
        "`cheney codebook check` shows the faults, and `cheney codebook finish` adds missing hands";
    play_by(book).ok_or_else(|| CommandError::usage(message, help))
}
