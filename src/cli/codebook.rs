//! Reading a codebook, as `check` reads answers.

use std::{num::NonZeroU64, path::Path};

use cheney::{
    Routine, Trick,
    unstable::{
        codebook::{Codebook, play_by},
        read::{Batch, Entry, ReadOptions, Want},
    },
};

use crate::cli::{
    input::{BadLine, InputOptions},
    output::Output,
    report::{Failure, Result, Status},
    view::codebook::verdict,
};

/// No verdict may rest on a codebook with a line unread, so a bad line is a failure.
pub fn read(trick: &Trick, input: &InputOptions) -> Result<Codebook> {
    let mut book = Codebook::new(trick)?;
    let batch = Batch::new(
        trick,
        Want::Answers,
        NonZeroU64::MIN,
        ReadOptions { is_worksheet: true, ..ReadOptions::default() },
    );
    let mut add = |line: usize, entry: &Entry, _: &mut Output| {
        book.add(line, entry.dealt.as_ref(), &entry.cards)
    };
    match input.run(batch, BadLine::Nothing, &mut add)? {
        Status::Yes => Ok(book),
        _ => Err(Failure::usage(
            "the codebook has lines that can't be read",
            "mend those, or remove them",
        )),
    }
}

/// The routine that plays by a whole codebook.
pub fn routine(trick: &Trick, path: &Path) -> Result<Routine> {
    let book = read(trick, &InputOptions::of_file(path))?;
    let message = format!("the codebook {} is {}", path.display(), verdict(&book));
    let help =
        "`cheney codebook check` shows the faults, and `cheney codebook finish` adds missing hands";
    play_by(book).ok_or_else(|| Failure::usage(message, help))
}
