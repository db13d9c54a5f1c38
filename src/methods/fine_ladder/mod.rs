//! The fine ladder: a ladder that keeps the first step's exact loads through the second, and so
//! reaches nearly all the tricks that rounding costs the ladder. The manual has its proof.

mod marks;
pub(crate) mod roles;

use std::sync::Arc;

use self::roles::FineLadder;
use crate::{
    error::{Error, ErrorKind},
    interface::{MethodEntry, Recipe, Scheme},
    parts::{general::General, jump},
    trick::{Size, bound::require_possible},
};

pub(super) const ENTRY: MethodEntry = MethodEntry {
    name: "fine-ladder",
    keys: Recipe::TRICK_KEYS,
    make: |recipe| {
        let trick = recipe.trick(52, 5, 2)?;
        require_possible(&trick)?;
        let short = format!("the fine ladder doesn't reach the trick {}", trick.size());
        let scheme =
            scheme(trick.size()).ok_or_else(|| Error::new(ErrorKind::NoStrategy, short))?;
        Ok((trick, scheme))
    },
    routines: &[],
    subject: None,
};

/// The method for a trick, if it reaches that.
pub(crate) fn scheme(trick: Size) -> Option<Arc<dyn Scheme>> {
    let size = jump::reduce(trick);
    Some(Arc::new(General { size, core: FineLadder::new(size)?.into() }))
}
