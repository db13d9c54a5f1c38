//! The flags that several commands share.
//!
//! Clap takes the doc comments of its structs, fields and variants as the text of `--help`, so
//! remarks for programmers are plain comments there.

mod output;
mod routine;
mod seed;
mod trick;
mod values;
mod variant;

pub use output::{JsonOption, StyleOption};
pub use routine::{AnyTrickOptions, RoutineFlag, RoutineOptions, matching_progress};
pub use seed::SeedOption;
pub use trick::{DeckOptions, LanguageOption, TrickOptions};
pub use values::{duration, round};
pub use variant::{VARIANT_FLAGS, hide_variants_but};
