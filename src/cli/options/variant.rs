//! The flags that ask for a variant of the trick.

use cheney::unstable::variant::{Variant, VariantRequest};
use clap::{Arg, Args};

use crate::cli::report::Result;

/// The names by which clap knows these flags.
pub const VARIANT_FLAGS: [&str; 4] = ["spectator_hides", "turns", "unordered", "hidden_in_row"];

#[derive(Args)]
pub struct VariantOptions {
    /// The spectator chooses the hidden cards: they are the last of the hand
    #[arg(long, help_heading = "Variants")]
    spectator_hides: bool,

    /// Each shown card can lie R ways: 2 is straight or sideways [default: 1]
    #[arg(long, value_name = "R", help_heading = "Variants")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    turns: Option<u32>,

    /// The order of the shown cards says nothing
    #[arg(long, conflicts_with = "hidden_in_row", help_heading = "Variants")]
    unordered: bool,

    /// The hidden cards lie face down in the row
    #[arg(long, help_heading = "Variants")]
    hidden_in_row: bool,
}

impl VariantOptions {
    /// The variant that the flags ask for.
    pub fn get(&self) -> Result<Variant> {
        let request = VariantRequest {
            spectator_hides: self.spectator_hides,
            turns: self.turns.map(u64::from),
            unordered: self.unordered,
            hidden_in_row: self.hidden_in_row,
        };
        Ok(request.variant()?)
    }
}

/// Makes a function for clap's `mut_args` that leaves these flags out of a command's help, apart
/// from those that it honours. The others still parse, so that the command can say why it refuses
/// them.
pub fn hide_variants_but(honoured: &'static [&str]) -> impl Fn(Arg) -> Arg {
    move |flag| {
        let id = flag.get_id().as_str();
        let is_refused = VARIANT_FLAGS.contains(&id) && !honoured.contains(&id);
        if is_refused { flag.hide(true) } else { flag }
    }
}
