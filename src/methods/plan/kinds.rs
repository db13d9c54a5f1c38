//! What a plan can hold: a ladder, piles or a matching.
//!
//! A plan is for the smaller trick that is left after [the jump](crate::parts::jump), so one plan
//! can serve several tricks.

use std::{fmt, sync::Arc};

use super::piles::PilePlan;
use crate::{
    error::Result,
    interface::Scheme,
    methods::ladder::{self, rungs::Ladder},
    parts::{general::General, matching::table::MatchingTable},
    phrase::say,
    trick::{Size, Trick, impossible::require_possible},
};

/// A strategy kept as data, as `cheney plan` writes it, and proven for every hand when it is
/// read. Play it with [`Strategy::with_plan`](crate::Strategy::with_plan).
#[derive(Clone)]
pub struct Plan {
    /// The trick after the jump.
    pub(crate) size: Size,
    pub(crate) kind: PlanKind,
}

/// The tables that a plan plays by. They are shared with every scheme that is made from the plan.
#[derive(Clone)]
pub(crate) enum PlanKind {
    Ladder(Arc<Ladder>),
    Piles(Arc<PilePlan>),
    Matching(Arc<MatchingTable>),
}

impl fmt::Debug for Plan {
    /// Writes only the trick's sizes, since the tables can hold millions of numbers.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Plan{}", self.size)
    }
}

impl Plan {
    /// The plan that is just the ladder, or `None` if the ladder doesn't reach this trick. The
    /// ladder needs no search, so the solvers try this first.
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

/// Fails unless a trick could have a plan: it must be possible, and no variant.
pub fn require_plannable(trick: &Trick) -> Result<()> {
    trick.variant.require_plain(say!(variant_refused_by_plan))?;
    require_possible(trick)
}
