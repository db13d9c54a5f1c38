//! A codebook's text, as the command reads it.

use std::num::NonZeroU64;

use cheney::{
    Routine, Trick,
    unstable::{
        codebook::{Codebook, play_by},
        read::{Batch, ReadOptions, Want},
    },
};

use crate::fault::{Fault, Result};

pub fn read(trick: &Trick, text: &str) -> Result<Codebook> {
    let mut book = Codebook::new(trick)?;
    let mut batch = Batch::new(trick, Want::Answers, NonZeroU64::MIN, ReadOptions::default());
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
        let (entry, _) = batch.only(line).map_err(|error| {
            format!("line {number} of the codebook: {}", Fault::from(error).error)
        })?;
        book.add(number, entry.dealt.as_ref(), &entry.cards)?;
    }
    Ok(book)
}

pub fn routine(trick: &Trick, text: &str) -> Result<Routine> {
    let refusal = "the codebook doesn't give every hand a row of its own";
    play_by(read(trick, text)?).ok_or_else(|| refusal.to_owned().into())
}
