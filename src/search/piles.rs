//! The search for a plan of piles. It tries cuts of the deck, those with the fewest shapes first.
//! For each it goes down level by level, sharing every shape's tokens so that the loads on the
//! level below come out as even as it can get them.

use std::collections::BTreeSet;

use crate::{
    bound::require_possible,
    count::factorial,
    error::{Error, ErrorKind, Result},
    plan::{Core, Plan},
    strategy::{
        jump,
        ladder::Ladder,
        piles::{MOST_SHOWN, Piles, inflow},
        shapes::{MOST_PILES, Shapes},
    },
    trick::{Size, Trick},
};

/// How far a search has come.
#[derive(Clone, Debug, Default)]
pub struct Searched {
    /// The cuts of the deck tried so far.
    pub tried: usize,
    /// All the cuts that it will try.
    pub cuts: usize,
    /// The piles of the best cut so far; empty before the first is done.
    pub best_piles: Vec<u64>,
    /// That cut's heaviest load on a row's cards.
    pub best_load: u64,
    /// The heaviest load that a plan may have: the orders of a row.
    pub capacity: u64,
}

/// A step loses nothing to rounding when the count held divides the tokens times the pile's size
/// plus one, so these sizes, one less than numbers with many divisors, lose little.
const GOOD_PILES: [u64; 14] = [119, 71, 59, 47, 35, 29, 23, 19, 17, 15, 11, 7, 5, 3];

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
        && let Some(ladder) = Ladder::new(size)
    {
        return Ok(Some(Plan::new(size, Core::Ladder(ladder))));
    }
    let Ok(capacity) = factorial(size.show).try_into() else {
        let message = format!("a plan of piles shows at most {MOST_SHOWN} cards");
        return Err(Error::new(ErrorKind::TooLarge, message));
    };
    let cuts = match piles {
        None => cuts(size),
        Some(piles) => vec![Shapes::new(size, piles).ok_or_else(|| bad_piles(size, piles))?],
    };
    let mut progress = Searched { cuts: cuts.len(), capacity, ..Searched::default() };
    for shapes in cuts {
        let outcome = share_out(&shapes, capacity, &mut || go_on(&progress));
        progress.tried += 1;
        if let Some((load, shares)) = outcome {
            if progress.best_piles.is_empty() || load < progress.best_load {
                (progress.best_load, progress.best_piles) = (load, shapes.piles.clone());
            }
            let mut shares = shares.into_iter();
            if load <= capacity
                && let Some(piles) = Piles::new(shapes, || shares.next())
            {
                go_on(&progress);
                return Ok(Some(Plan::new(size, Core::Piles(piles))));
            }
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

/// Piles of one or two good sizes and one pile of what is left, fewest shapes first.
fn cuts(size: Size) -> Vec<Shapes> {
    let mut cuts = BTreeSet::new();
    for (at, &large) in GOOD_PILES.iter().enumerate() {
        for &small in &GOOD_PILES[at..] {
            for larges in 1..=(size.deck / large).min(MOST_PILES as u64 / 2) {
                let left = size.deck - larges * large;
                for smalls in 0..=(left / small).min(MOST_PILES as u64 / 2 - larges) {
                    let mut piles = vec![large; larges as usize];
                    piles.extend((0..smalls).map(|_| small));
                    piles.extend(Some(left - smalls * small).filter(|&rest| rest > 0));
                    cuts.insert(piles);
                }
            }
        }
    }
    let mut cuts: Vec<_> = cuts.iter().filter_map(|piles| Shapes::new(size, piles)).collect();
    cuts.sort_by_key(Shapes::count);
    cuts
}

/// A way out of a shape: one pile's tokens, and the shape below that they arrive at.
#[derive(Clone, Copy)]
struct Exit {
    below: usize,
    pile: u64,
    held: u16,
    tokens: u64,
}

impl Exit {
    /// Capped so that sums can't overflow; a plan with such a load fails anyway.
    fn inflow(self, tokens: u64) -> u64 {
        inflow(tokens, self.pile, self.held).unwrap_or(u64::MAX).min(u64::MAX / MOST_PILES as u64)
    }
}

/// One cut's heaviest final load, and its shares as [`Piles::new`] takes them.
fn share_out(
    shapes: &Shapes,
    capacity: u64,
    go_on: &mut dyn FnMut() -> bool,
) -> Option<(u64, Vec<u64>)> {
    let size = shapes.size;
    let mut loads = vec![1; shapes.level(size.hand).len()];
    let mut shares = Vec::new();
    for level in (size.show + 1..=size.hand).rev() {
        let mut exits = in_proportion(shapes, level, &loads);
        let sets: Vec<f64> =
            shapes.iter(level - 1).map(|(_, shape)| sets(shapes, &shape)).collect();
        loads = vec![0; sets.len()];
        exits.iter().flatten().for_each(|exit| loads[exit.below] += exit.inflow(exit.tokens));
        let spread = |shape: usize, load: u64| sets[shape] * (load as f64).powi(2);
        even_out(&mut exits, &mut loads, spread, go_on)?;
        if level == size.show + 1 {
            let strict = |shape: usize, load: u64| {
                let excess = load.saturating_sub(capacity) as f64;
                spread(shape, load) + 1e12 * sets[shape].sqrt() * excess * excess
            };
            even_out(&mut exits, &mut loads, strict, go_on)?;
        }
        for exits in exits {
            shares.extend(exits[..exits.len() - 1].iter().map(|exit| exit.tokens));
        }
    }
    Some((loads.into_iter().max()?, shares))
}

/// How many sets of cards have this shape.
fn sets(shapes: &Shapes, shape: &[u16]) -> f64 {
    let factors = shapes.piles.iter().zip(shape).flat_map(|(&pile, &held)| {
        (0..u64::from(held)).map(move |i| (pile - i) as f64 / (i + 1) as f64)
    });
    factors.product()
}

/// Each shape's exits, with its load shared in proportion to the cards held in each pile.
fn in_proportion(shapes: &Shapes, level: usize, loads: &[u64]) -> Vec<Vec<Exit>> {
    let first_below = shapes.level(level - 1).start;
    let exits = shapes.iter(level).zip(loads).map(|((_, shape), &load)| {
        let (mut seen, mut given) = (0, 0);
        let exit = |pile: usize| {
            seen += u128::from(shape[pile]);
            let tokens = (u128::from(load) * seen / level as u128) as u64 - given;
            given += tokens;
            let below = shapes.number_below(&shape, level, pile) - first_below;
            Exit { below, pile: shapes.piles[pile], held: shape[pile], tokens }
        };
        (0..shape.len()).filter(|&pile| shape[pile] > 0).map(exit).collect()
    });
    exits.collect()
}

/// Moves tokens between two exits of a shape for as long as that lowers the cost.
fn even_out(
    shapes: &mut [Vec<Exit>],
    loads: &mut [u64],
    cost: impl Fn(usize, u64) -> f64,
    go_on: &mut dyn FnMut() -> bool,
) -> Option<()> {
    for _ in 0..200 {
        let mut moved = false;
        for batch in shapes.chunks_mut(4096) {
            go_on().then_some(())?;
            for exits in batch {
                for from in 0..exits.len() {
                    for to in (0..exits.len()).filter(|&to| to != from) {
                        moved |= shift(exits, from, to, loads, &cost);
                    }
                }
            }
        }
        if !moved {
            break;
        }
    }
    Some(())
}

/// Makes the best move from one exit to another, if any is a gain.
fn shift(
    exits: &mut [Exit],
    from: usize,
    to: usize,
    loads: &mut [u64],
    cost: impl Fn(usize, u64) -> f64,
) -> bool {
    let (a, b) = (exits[from], exits[to]);
    let others = (loads[a.below] - a.inflow(a.tokens), loads[b.below] - b.inflow(b.tokens));
    let after = |n: u64| (others.0 + a.inflow(a.tokens - n), others.1 + b.inflow(b.tokens + n));
    let price = |(left, right)| cost(a.below, left) + cost(b.below, right);
    let (mut best, mut least) = (0, price((loads[a.below], loads[b.below])) * (1.0 - 1e-13));
    let amounts =
        std::iter::successors(Some(1u64), |&n| n.checked_add(if n < 16 { 1 } else { n / 2 }));
    for amount in amounts.take_while(|&amount| amount <= a.tokens) {
        let price = price(after(amount));
        if price < least {
            (best, least) = (amount, price);
        }
    }
    (loads[a.below], loads[b.below]) = after(best);
    exits[from].tokens -= best;
    exits[to].tokens += best;
    best > 0
}
