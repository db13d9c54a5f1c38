//! The codebook that a link carries.

use cheney::{
    Routine, Trick,
    unstable::{
        codebook::{Codebook, play_by},
        page_wording::{Refusal, error_text},
    },
};

use crate::fault::{Fault, Result};

pub fn read(trick: &Trick, text: &str) -> Result<Codebook> {
    let mut book = Codebook::new(trick)?;
    // A bad line gets no button, since changing the trick would drop the codebook.
    book.add_text(text).map_err(|error| Fault::plain(error_text(&error)))?;
    Ok(book)
}

/// The routine that plays by a codebook, which must give every hand a row of its own.
pub fn routine(trick: &Trick, text: &str) -> Result<Routine> {
    let book = read(trick, text)?;
    Ok(play_by(book).ok_or(Refusal::CodebookNotWhole)?)
}
