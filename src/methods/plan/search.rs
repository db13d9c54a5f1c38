//! The search for a plan of piles. It tries one [cut](super::cuts) of the deck after another, and
//! has a [`Market`] share out the tokens of each, until one fits.
//!
//! [`super::piles`] explains piles, shapes and tokens. A shape's **load** is the number of tokens
//! that arrive at it, and its **shares** are how many of them leave through each pile.

use super::{
    cuts::cuts,
    kinds::{Plan, PlanKind, require_plannable},
    piles::{MOST_SHOWN, PilePlan},
    prices::{Market, PACES, Pace},
    shapes::Shapes,
};
use crate::{
    error::{Error, ErrorKind, Result},
    parts::jump,
    phrase::say,
    trick::{Size, Trick, count::factorial},
};

/// How far a search has come.
#[derive(Clone, Debug, Default)]
pub struct SearchProgress {
    /// The cuts of the deck tried so far.
    pub tried: usize,
    /// The piles of the best cut so far; empty before the first is done.
    pub best_piles: Vec<u64>,
    /// That cut's heaviest load on a row's cards.
    pub best_load: u64,
    /// The heaviest load that a plan may have: the orders of a row.
    pub capacity: u64,
}

impl SearchProgress {
    /// Records a cut as the best so far, if it is the first or its heaviest load is the lowest yet.
    fn keep_if_best(&mut self, piles: &[u64], load: u64) {
        if self.best_piles.is_empty() || load < self.best_load {
            self.best_piles = piles.to_vec();
            self.best_load = load;
        }
    }
}

/// Searches for a plan, with these piles or else with any. It reports its progress to `go_on`, and
/// gives `None` if that answers false or the cuts run out. If no piles are given and the ladder
/// plays the trick, the plan is the ladder.
pub fn search(
    trick: &Trick,
    piles: Option<&[u64]>,
    go_on: &mut dyn FnMut(&SearchProgress) -> bool,
) -> Result<Option<Plan>> {
    require_plannable(trick)?;
    let size = jump::reduce(trick.size());
    if piles.is_none()
        && let Some(plan) = Plan::of_ladder(size)
    {
        return Ok(Some(plan));
    }
    let Ok(capacity) = factorial(size.show).try_into() else {
        let message = say!(plan_search_shows_too_many, most = MOST_SHOWN);
        return Err(Error::new(ErrorKind::TooLarge, message));
    };
    let mut progress = SearchProgress { capacity, ..SearchProgress::default() };
    for (shapes, pace) in attempts(size, piles)? {
        let mut market = Market::new(&shapes, capacity, pace);
        let shares = market.solve(&mut || go_on(&progress));
        // Piles that were given count as one cut, however many paces they are tried at.
        progress.tried = if piles.is_some() { 1 } else { progress.tried + 1 };
        if let Some(load) = market.best_load {
            progress.keep_if_best(&shapes.piles, load);
        }
        if let Some(shares) = shares {
            let plan = build_plan(shapes, shares)?;
            // This is only a last report, so the answer doesn't matter.
            go_on(&progress);
            return Ok(Some(plan));
        }
        if !go_on(&progress) {
            break;
        }
    }
    Ok(None)
}

/// What to try, in order: the given piles at every pace, or else every cut at the usual pace. A
/// [`Pace`] is the market's settings. Fails if the given piles can't be used.
fn attempts(size: Size, piles: Option<&[u64]>) -> Result<Box<dyn Iterator<Item = (Shapes, Pace)>>> {
    let Some(piles) = piles else {
        return Ok(Box::new(cuts(size).map(|shapes| (shapes, PACES[0]))));
    };
    let shapes = Shapes::new(size, piles).ok_or_else(|| bad_piles(size, piles))?;
    Ok(Box::new(PACES.into_iter().map(move |pace| (shapes.clone(), pace))))
}

/// Makes a plan of the shares that a market found. They fit the rows, so the only check that they
/// can fail is the one on the width of the arithmetic.
fn build_plan(shapes: Shapes, shares: Vec<u64>) -> Result<Plan> {
    let size = shapes.size;
    let mut shares = shares.into_iter();
    let Some(pile_plan) = PilePlan::new(shapes, || shares.next()) else {
        let error = Error::new(ErrorKind::TooLarge, say!(plan_search_overflow));
        return Err(error.advise(say!(plan_search_overflow_advice)));
    };
    Ok(Plan { size, kind: PlanKind::Piles(pile_plan.into()) })
}

/// Says why [`Shapes::new`] refused these piles.
fn bad_piles(size: Size, piles: &[u64]) -> Error {
    let cards: u128 = piles.iter().map(|&pile| u128::from(pile)).sum();
    if cards != size.deck.into() || piles.contains(&0) {
        return Error::new(ErrorKind::InvalidPlan, say!(plan_search_bad_piles, deck = size.deck));
    }
    Error::new(ErrorKind::TooLarge, say!(plan_search_too_many_shapes))
        .advise(say!(plan_search_too_many_shapes_advice))
}
