//! The flag that makes a command's random choices repeatable.

use clap::Args;

use crate::cli::report::{CommandError, Result};

#[derive(Args)]
pub struct SeedOption {
    /// The same seed always gives the same result [default: a random one]
    #[arg(long, value_name = "S", help_heading = None)]
    seed: Option<u64>,
}

impl SeedOption {
    /// Whether the user chose the seed, so that another run can make the same choices.
    pub fn is_given(&self) -> bool {
        self.seed.is_some()
    }

    /// The seed that was given, or else a new random one on each call. A random seed has only 32
    /// bits, so that a person can pass it on.
    pub fn get(&self) -> Result<u64> {
        if let Some(seed) = self.seed {
            return Ok(seed);
        }
        getrandom::u32().map(u64::from).map_err(|error| {
            CommandError::usage(
                format_args!("can't get a random seed: {error}"),
                "give one with --seed",
            )
        })
    }
}
