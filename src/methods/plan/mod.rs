//! Plans: strategies for any trick that are kept as data.
//!
//! A plan holds a ladder, a matching or, most often, a table for a deck cut into piles.
//!
//! | Module | Job |
//! |---|---|
//! | [`kinds`] | The type `Plan` |
//! | [`piles`] | How a plan of piles works, and how it is played. Start here. |
//! | [`shapes`], [`links`] | The tables of such a plan, and the check that proves it |
//! | [`mod@file`], [`mod@built_in`] | Plan files, and those that ship with the library |
//! | `search`, `cuts`, `prices`, `trade` | The search for a new plan of piles |

pub(crate) mod built_in;
#[cfg(feature = "unstable")]
mod cuts;
pub(crate) mod file;
pub(crate) mod kinds;
mod links;
pub(crate) mod piles;
#[cfg(feature = "unstable")]
mod prices;
#[cfg(feature = "unstable")]
pub(crate) mod search;
mod shapes;
#[cfg(feature = "unstable")]
mod trade;

use std::sync::Arc;

use self::built_in::built_in;
use crate::{
    error::{Error, ErrorKind, Result},
    interface::{BuiltIn, MethodEntry, RoutineFile, Scheme},
    parts::jump,
    phrase::say,
    trick::{Trick, impossible::require_possible},
};

// The trick of a routine file that gives no sizes.
const DEFAULT_DECK: u64 = 52;
const DEFAULT_HAND: usize = 5;
const DEFAULT_HIDDEN: usize = 1;

/// How a routine file names and sets up a built-in plan.
pub(super) const ENTRY: MethodEntry = MethodEntry {
    name: "plan",
    keys: RoutineFile::TRICK_KEYS,
    make: |routine_file| set_up(routine_file.trick(DEFAULT_DECK, DEFAULT_HAND, DEFAULT_HIDDEN)?),
    routines: &[BuiltIn {
        name: "bridge",
        difficulty: 100,
        file: include_str!("routines/bridge.toml"),
    }],
    subject: None,
};

/// Sets up the built-in plan for the trick of a routine file. Fails if the trick is impossible, or
/// if no plan for it ships with the library.
fn set_up(trick: Trick) -> Result<(Trick, Arc<dyn Scheme>)> {
    require_possible(&trick)?;
    let size = trick.size();
    let Some(plan) = built_in(jump::reduce(size))? else {
        let message = say!(plan_not_built_in, trick = size.to_string());
        return Err(Error::new(ErrorKind::NoStrategy, message));
    };
    Ok((trick, plan.scheme(size)))
}
