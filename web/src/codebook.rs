//! Codebooks, which a link can carry and which `pairing` builds.
//!
//! A codebook is a strategy written out in full: a line for each hand, such as `1 2 3 -> 3 1`, that
//! gives the row to lay for it.

use cheney::{
    Routine, Trick,
    unstable::{
        codebook::{Codebook, play_by},
        page_wording::{Refusal, error_text},
    },
};

use crate::fault::{Fault, Result};

/// Reads a codebook's text, which needn't cover every hand yet.
pub fn read(trick: &Trick, text: &str) -> Result<Codebook> {
    let mut book = Codebook::new(trick)?;
    // A `?` alone would turn the error's advice into buttons that change the trick. Those would
    // drop the codebook, so only the message is kept.
    book.add_text(text).map_err(|error| Fault::plain(error_text(&error)))?;
    Ok(book)
}

/// The routine that plays by a codebook, which must give every hand a row of its own.
pub fn routine(trick: &Trick, text: &str) -> Result<Routine> {
    let book = read(trick, text)?;
    Ok(play_by(book).ok_or(Refusal::CodebookNotWhole)?)
}
