//! The matching method: a plan that is solved on the spot. Its rows may differ between releases, so
//! it is never a default, and no routine file can name it.

#[cfg(feature = "unstable")]
pub(crate) mod graph;

use crate::{
    advice::Key,
    error::{Error, ErrorKind, Result},
    limits,
    methods::fine_ladder::roles::FineLadder,
    methods::plan::{
        built_in::is_built_in,
        kinds::{Kind, Plan},
    },
    parts::{
        jump,
        matching::{
            solve::{Matched, assign},
            table::{Matching, Sets},
        },
    },
    phrase::english,
    text::grouped,
    trick::{Trick, bound::require_possible},
};

/// Solves a possible trick by matching. `None` if `go_on` answers false.
pub fn solve(trick: &Trick, go_on: &mut dyn FnMut(Matched) -> bool) -> Result<Option<Plan>> {
    require_possible(trick)?;
    let size = jump::reduce(trick.size());
    let hands = trick.bound().hands().clone();
    if hands.to_u64().is_none_or(|hands| hands > limits::MATCHING_HANDS) {
        let (whole, hands, most) = (trick.size(), grouped(hands), grouped(limits::MATCHING_HANDS));
        let message = format!("{whole} has {hands} hands, and a matching takes at most {most}");
        let help =
            match Plan::of_ladder(size).is_some() || is_built_in(size) || FineLadder::reaches(size)
            {
                true => english!("it plays without {}", Key::Method.is("matching")),
                false => {
                    let flags = whole.settings().flags();
                    english!("search for a plan of piles with `cheney plan {flags}`")
                }
            };
        return Err(Error::new(ErrorKind::TooLarge, message).advise(help));
    }
    // Here a subset has an order to spare for every hand around it, and the subsets can far
    // outnumber the hands. The ladder is then a matching that needs no table.
    if (size.hand == size.show || 2 * size.hand as u64 > size.deck)
        && let Some(plan) = Plan::of_ladder(size)
    {
        return Ok(Some(plan));
    }
    Ok(Sets::new(size).and_then(|sets| {
        let subsets = assign(&sets, go_on)?;
        Some(Plan { size, kind: Kind::Matching(Matching::new(sets, subsets)?.into()) })
    }))
}
