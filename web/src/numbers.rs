//! Checking the numbers that a link or a form gives.

use std::{num::NonZeroU64, str::FromStr};

use cheney::unstable::{
    page_wording::{NumberField, Refusal},
    text::ungrouped,
};

use crate::fault::Result;

/// Rounds are counted from 1. A call that plays no particular round sets its routine to this one.
pub const FIRST_ROUND: u64 = 1;

/// Reads a whole number, which may have commas between its thousands. An error names the field.
pub fn read_number<T: FromStr>(text: &str, field: NumberField) -> Result<T> {
    let digits = ungrouped(text.trim()).ok_or(Refusal::NotWholeNumber(field))?;
    digits.parse().map_err(|_| Refusal::NumberTooLarge(field).into())
}

/// Refuses the round 0, since rounds are counted from 1.
pub fn round_number(number: u64) -> Result<NonZeroU64> {
    Ok(NonZeroU64::new(number).ok_or(Refusal::RoundZero)?)
}
