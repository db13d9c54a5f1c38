//! Plans: general methods kept as data, their files, and the search for them.

pub(crate) mod built_in;
#[cfg(feature = "unstable")]
mod cuts;
pub(crate) mod file;
pub(crate) mod kinds;
pub(crate) mod piles;
#[cfg(feature = "unstable")]
mod prices;
#[cfg(feature = "unstable")]
pub(crate) mod search;
mod shapes;

use self::built_in::built_in;
use crate::{
    error::{Error, ErrorKind},
    interface::{BuiltIn, MethodEntry, Recipe},
    parts::jump,
    trick::bound::require_possible,
};

pub(super) const ENTRY: MethodEntry = MethodEntry {
    name: "plan",
    keys: Recipe::TRICK_KEYS,
    make: |recipe| {
        let trick = recipe.trick(52, 5, 1)?;
        require_possible(&trick)?;
        let lack = format!("the trick {} has no built-in plan", trick.size());
        let plan = built_in(jump::reduce(trick.size()))?;
        let plan = plan.ok_or_else(|| Error::new(ErrorKind::NoStrategy, lack))?;
        Ok((trick.clone(), plan.scheme(trick.size())))
    },
    routines: &[BuiltIn { name: "bridge", level: 100, file: include_str!("routines/bridge.toml") }],
    subject: None,
};
