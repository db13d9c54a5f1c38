//! The logic of the classroom, the rehearsal and the contest, for every front end to share.

pub(crate) mod compare;
pub(crate) mod diagnose;
pub(crate) mod drill;
pub(crate) mod game;
pub(crate) mod history;
pub(crate) mod infer;
pub(crate) mod judge;
pub(crate) mod log;
pub(crate) mod question;
pub(crate) mod secret;
mod suggest;

use serde::{Deserialize, Serialize};

/// One of the two partners.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Role {
    /// Sees the hand, and lays the row.
    Assistant,
    /// Sees the row, and names the hidden cards.
    Magician,
}

impl std::fmt::Display for Role {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(if *self == Self::Assistant { "assistant" } else { "magician" })
    }
}
