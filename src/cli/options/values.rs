//! Parsers for the values of flags that several commands have.

use std::{num::NonZeroU64, time::Duration};

/// About 30 years. A much longer time would overflow a `Duration`.
const MOST_SECONDS: f64 = 1e9;

/// Parses the number of a round.
pub fn round(text: &str) -> Result<NonZeroU64, &'static str> {
    text.parse().map_err(|_| "rounds are whole numbers from 1")
}

/// Parses a time in seconds, which may have a fraction.
pub fn duration(text: &str) -> Result<Duration, &'static str> {
    match text.parse() {
        Ok(seconds) if seconds > 0.0 && seconds <= MOST_SECONDS => {
            Ok(Duration::from_secs_f64(seconds))
        }
        Ok(seconds) if seconds > MOST_SECONDS => Err("that is too long a time"),
        _ => Err("give a number of seconds above 0"),
    }
}
