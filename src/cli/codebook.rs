//! Reading a codebook from the command's input, or from the file that `--codebook` names.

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
    report::{Failure, Result, Status},
    view::codebook::verdict,
};

/// Reads a codebook. No verdict may rest on one with a line unread, so a bad line is a failure.
pub fn read(trick: &Trick, input: &InputOptions) -> Result<Codebook> {
    let mut book = Codebook::new(trick)?;
    let batch = book.reader();
    let mut add_entry = |line: usize, entry: &Entry, _: &mut Output| book.add_entry(line, entry);
    if input.run(batch, BadLine::Nothing, &mut add_entry)? != Status::Yes {
        let message = "the codebook has lines that can't be read";
        return Err(Failure::usage(message, "mend those, or remove them"));
    }
    Ok(book)
}

/// The routine that plays by a whole codebook.
pub fn routine(trick: &Trick, path: &Path) -> Result<Routine> {
    let book = read(trick, &InputOptions::of_file(path))?;
    let message = format!("the codebook {} is {}", path.display(), verdict(&book));
    let help =
        "`cheney codebook check` shows the faults, and `cheney codebook finish` adds missing hands";
    play_by(book).ok_or_else(|| Failure::usage(message, help))
}
