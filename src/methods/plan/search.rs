//! The search for a plan of piles: one cut of the deck after another, until one works.

use super::{
    cuts::cuts,
    kinds::{Kind, Plan},
    piles::{MOST_SHOWN, Piles},
    prices::{Market, PACES},
    shapes::Shapes,
};
use crate::{
    error::{Error, ErrorKind, Result},
    parts::jump,
    trick::{Size, Trick, bound::require_possible, count::factorial},
};

/// How far a search has come.
#[derive(Clone, Debug, Default)]
pub struct Searched {
    /// The cuts of the deck tried so far.
    pub tried: usize,
    /// The piles of the best cut so far; empty before the first is done.
    pub best_piles: Vec<u64>,
    /// That cut's heaviest load on a row's cards.
    pub best_load: u64,
    /// The heaviest load that a plan may have: the orders of a row.
    pub capacity: u64,
}

/// Searches for a plan, with these piles or else with any. `None` if the cuts run out or `go_on`
/// answers false.
pub fn search(
    trick: &Trick,
    piles: Option<&[u64]>,
    go_on: &mut dyn FnMut(&Searched) -> bool,
) -> Result<Option<Plan>> {
    require_possible(trick)?;
    let size = jump::reduce(trick.size());
    if piles.is_none()
        && let Some(plan) = Plan::of_ladder(size)
    {
        return Ok(Some(plan));
    }
    let Ok(capacity) = factorial(size.show).try_into() else {
        let message = format!("a plan of piles shows at most {MOST_SHOWN} cards");
        return Err(Error::new(ErrorKind::TooLarge, message));
    };
    let tries: &mut dyn Iterator<Item = (Shapes, _)> = match piles {
        None => &mut cuts(size).map(|shapes| (shapes, PACES[0])),
        Some(piles) => {
            let shapes = Shapes::new(size, piles).ok_or_else(|| bad_piles(size, piles))?;
            &mut PACES.into_iter().map(move |pace| (shapes.clone(), pace))
        }
    };
    let mut progress = Searched { capacity, ..Searched::default() };
    for (shapes, pace) in tries {
        let mut market = Market::new(&shapes, capacity, pace);
        let shares = market.solve(&mut || go_on(&progress));
        progress.tried = if piles.is_some() { 1 } else { progress.tried + 1 };
        if let Some(load) = market.best_load
            && (progress.best_piles.is_empty() || load < progress.best_load)
        {
            (progress.best_load, progress.best_piles) = (load, shapes.piles.clone());
        }
        if let Some(mut shares) = shares.map(Vec::into_iter) {
            let piles = Piles::new(shapes, || shares.next()).ok_or_else(|| {
                Error::new(
                    ErrorKind::TooLarge,
                    "a plan of piles for this trick would outgrow 128 bits",
                )
                .advise("show fewer cards, or use a smaller deck")
            })?;
            go_on(&progress);
            return Ok(Some(Plan { size, kind: Kind::Piles(piles.into()) }));
        }
        if !go_on(&progress) {
            break;
        }
    }
    Ok(None)
}

fn bad_piles(size: Size, piles: &[u64]) -> Error {
    let cards: u128 = piles.iter().map(|&pile| u128::from(pile)).sum();
    if cards != size.deck.into() || piles.contains(&0) {
        let message = format!("the piles must each hold a card, and add up to {}", size.deck);
        return Error::new(ErrorKind::InvalidPlan, message);
    }
    Error::new(ErrorKind::TooLarge, "these piles have too many shapes").advise("use fewer piles")
}
