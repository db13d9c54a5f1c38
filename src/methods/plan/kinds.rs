//! What a plan can hold: a ladder, piles or a matching, for a trick after the jump.

use std::{fmt, sync::Arc};

use super::piles::PilePlan;
use crate::{
    interface::Scheme,
    methods::ladder::{self, rungs::Ladder},
    parts::{general::General, matching::table::MatchingTable},
    trick::Size,
};

/// A strategy kept as data, as `cheney plan` writes it, and proven for every hand when it is
/// read. Play it with [`Strategy::with_plan`](crate::Strategy::with_plan).
#[derive(Clone)]
pub struct Plan {
    /// The trick after the jump.
    pub(crate) size: Size,
    pub(crate) kind: PlanKind,
}

#[derive(Clone)]
pub(crate) enum PlanKind {
    Ladder(Arc<Ladder>),
    Piles(Arc<PilePlan>),
    Matching(Arc<MatchingTable>),
}

impl fmt::Debug for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Plan{}", self.size)
    }
}

impl Plan {
    /// The ladder for a trick after the jump, or `None` if it doesn't reach that trick.
    pub(crate) fn of_ladder(size: Size) -> Option<Self> {
        Some(Self { size, kind: PlanKind::Ladder(Ladder::new(size)?.into()) })
    }

    /// The scheme that plays a trick which the jump reduces to this plan's.
    pub(crate) fn scheme(&self, trick: Size) -> Arc<dyn Scheme> {
        let size = self.size;
        match self.kind.clone() {
            PlanKind::Ladder(core) => ladder::scheme(trick, core),
            PlanKind::Piles(core) => Arc::new(General { size, core }),
            PlanKind::Matching(core) => Arc::new(General { size, core }),
        }
    }
}
