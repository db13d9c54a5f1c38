//! The fine ladder, which reaches nearly all the tricks that the ladder misses by rounding up.
//!
//! The ladder allows every set of cards at a level the same number of tokens, rounded up. The first
//! rounding costs most, since the fewest tokens share it. So the fine ladder counts exactly how
//! many tokens the first rung leaves at each set, and cuts the second rung's line of points into
//! uneven cells to suit. The first point of a cell is its **mark**. All the other rungs are the
//! ladder's. `docs/mathematics.md` has the proof.
//!
//! [`crate::parts::rung`] explains rungs, tokens, points and cells.
//!
//! # Example
//!
//! Take a deck of 30, a hand of 6 and a row of 4, which has 24 orders. The ladder's levels have 1,
//! 5 and 26 tokens, which is too many. But five cards really get 5 tokens only if their sum is a
//! multiple of 6, and otherwise 4. With cells to suit, no row needs more than 22. The marks are:
//!
//! ```text
//! cell   0  1  2  3  4  5  6  7  8  9 10 11 12 13 14 15
//! mark   0  1  1  2  3  4  5  6  6  7  8  9 10 11 11 12
//! ```
//!
//! The hand 0, 1, 2, 3, 4, 9 drops the 1 on the first rung, which leaves the sum 18 and the token
//! 0. The tokens of five cards with that sum start in cell 18 − 4 = 14, so the point is 11 + 0. It
//! lies in cell 14, so the card at place 18 − 14 = 4 is dropped: the 9. The sum is then 9, whose
//! mark is 7, so the row says 11 − 7 = 4.

mod marks;
pub(crate) mod roles;

use std::sync::Arc;

use self::roles::FineLadder;
use crate::{
    error::{Error, ErrorKind, Result},
    interface::{MethodEntry, RoutineFile, Scheme},
    parts::{general::General, jump},
    phrase::say,
    trick::{Size, Trick, impossible::require_possible},
};

// The trick of a routine file that gives no sizes.
const DEFAULT_DECK: u64 = 52;
const DEFAULT_HAND: usize = 5;
const DEFAULT_HIDDEN: usize = 2;

/// How a routine file names and sets up the fine ladder.
pub(super) const ENTRY: MethodEntry = MethodEntry {
    name: "fine-ladder",
    keys: RoutineFile::TRICK_KEYS,
    make: |routine_file| set_up(routine_file.trick(DEFAULT_DECK, DEFAULT_HAND, DEFAULT_HIDDEN)?),
    routines: &[],
    subject: None,
};

/// Sets the fine ladder up for the trick of a routine file. Fails if the trick is impossible, or if
/// the fine ladder doesn't reach it.
fn set_up(trick: Trick) -> Result<(Trick, Arc<dyn Scheme>)> {
    require_possible(&trick)?;
    let Some(scheme) = scheme(trick.size()) else {
        let message = say!(ladder_fine_out_of_reach, trick = trick.size().to_string());
        return Err(Error::new(ErrorKind::NoStrategy, message));
    };
    Ok((trick, scheme))
}

/// The scheme that plays a trick, or `None` if the fine ladder doesn't reach it.
pub(crate) fn scheme(trick: Size) -> Option<Arc<dyn Scheme>> {
    let size = jump::reduce(trick);
    Some(Arc::new(General { size, core: FineLadder::new(size)?.into() }))
}
