//! The fine ladder: a ladder that keeps the first step's exact loads through the second, and so
//! reaches nearly all the tricks that rounding costs the ladder. The manual has its proof.

pub(crate) mod calls;
mod marks;

use std::sync::Arc;

use self::calls::FineLadder;
use crate::{
    error::{Error, ErrorKind},
    parts::{general::General, jump},
    seam::{Codec, Entry, Recipe},
    trick::{Size, bound::require_possible},
};

pub(super) const ENTRY: Entry = Entry {
    name: "fine-ladder",
    keys: Recipe::TRICK_KEYS,
    make: |recipe| {
        let trick = recipe.trick(52, 5, 2)?;
        require_possible(&trick)?;
        let short = format!("the fine ladder doesn't reach the trick {}", trick.size());
        let codec = codec(trick.size()).ok_or_else(|| Error::new(ErrorKind::NoStrategy, short))?;
        Ok((trick, codec))
    },
    routines: &[],
    subject: None,
};

/// The method for a trick, if it reaches that.
pub(crate) fn codec(trick: Size) -> Option<Arc<dyn Codec>> {
    let size = jump::reduce(trick);
    Some(Arc::new(General { size, core: FineLadder::new(size)?.into() }))
}
