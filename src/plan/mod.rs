//! The general methods as data: a ladder, piles or a matching, for a trick after the jump.

mod built_in;
pub(crate) mod file;

use std::{fmt, sync::Arc};

pub(crate) use self::built_in::built_in;
use crate::{
    strategy::{ladder::Ladder, matching::Matching, piles::Piles},
    trick::Size,
};

/// A strategy kept as data, as `cheney plan` writes it, and proven for every hand when it is
/// read. Play it with [`Strategy::with_plan`](crate::Strategy::with_plan).
#[derive(Clone)]
pub struct Plan {
    /// The trick after the jump.
    pub(crate) size: Size,
    pub(crate) core: Arc<Core>,
    /// Whether this is the ladder with one hidden card.
    pub(crate) is_klebers: bool,
}

pub(crate) enum Core {
    Ladder(Ladder),
    Piles(Piles),
    Matching(Matching),
}

impl fmt::Debug for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Plan{}", self.size)
    }
}

impl Plan {
    pub(crate) fn new(size: Size, core: Core) -> Self {
        let is_klebers = matches!(core, Core::Ladder(_)) && size.hand == size.show + 1;
        Self { size, core: Arc::new(core), is_klebers }
    }
}
