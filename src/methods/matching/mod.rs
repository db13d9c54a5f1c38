//! The matching method: a plan that is solved on the spot. Its rows may differ between releases, so
//! it is never a default, and no routine file can name it. [`crate::parts::matching`] has the
//! solver.

#[cfg(feature = "unstable")]
pub(crate) mod graph;

use crate::{
    advice::SettingName,
    error::{Error, ErrorKind, Result},
    limits,
    methods::{
        fine_ladder::roles::FineLadder,
        plan::{
            built_in::is_built_in,
            kinds::{Plan, PlanKind, require_plannable},
        },
    },
    parts::{
        jump,
        matching::{numbering::ColexNumbering, solve::MatchingProgress, table::MatchingTable},
    },
    phrase::{Grouped, say},
    trick::{Size, Trick, variant::Variant},
};

/// Finds a plan for a trick by matching hands to rows, after the jump (see `parts::jump`). It
/// reports its progress to `go_on`, and gives `None` if that answers false. Fails if the trick is
/// impossible or has too many hands.
pub fn solve(
    trick: &Trick,
    go_on: &mut dyn FnMut(MatchingProgress) -> bool,
) -> Result<Option<Plan>> {
    require_plannable(trick)?;
    require_few_hands(trick)?;
    let size = jump::reduce(trick.size());
    // In these tricks a set of shown cards has an order to spare for every hand that contains it,
    // and such sets can far outnumber the hands. The ladder is then a matching that needs no table.
    let has_orders_to_spare = size.hand == size.show || 2 * size.hand as u64 > size.deck;
    if has_orders_to_spare && let Some(plan) = Plan::of_ladder(size) {
        return Ok(Some(plan));
    }
    Ok(solve_as_table(size, go_on))
}

/// Runs the solver, and keeps its choice for every hand as a table. Returns `None` if `go_on` stops
/// it, or if the trick is too large for a table.
fn solve_as_table(size: Size, go_on: &mut dyn FnMut(MatchingProgress) -> bool) -> Option<Plan> {
    let table = MatchingTable::solve(ColexNumbering::new(size)?, go_on)?;
    Some(Plan { size, kind: PlanKind::Matching(table.into()) })
}

/// Fails if a trick is too large for a matching, with advice on how else to play a plain one.
pub(crate) fn require_few_hands(trick: &Trick) -> Result<()> {
    let bound = trick.bound();
    if bound.hands().to_u64().is_some_and(|hands| hands <= limits::MATCHING_HANDS) {
        return Ok(());
    }
    let message = say!(
        matching_too_many_hands,
        trick = trick.size().to_string(),
        hands = Grouped(bound.hands()),
        most = Grouped(limits::MATCHING_HANDS),
    );
    let error = Error::new(ErrorKind::TooLarge, message);
    if trick.variant != Variant::PLAIN {
        return Err(error);
    }
    let size = jump::reduce(trick.size());
    let has_default_method =
        Plan::of_ladder(size).is_some() || is_built_in(size) || FineLadder::reaches(size);
    let advice = if has_default_method {
        say!(matching_not_needed, setting = SettingName::Method.is("matching"))
    } else {
        say!(matching_search_for_piles, flags = trick.size().settings().flags())
    };
    Err(error.advise(advice))
}
