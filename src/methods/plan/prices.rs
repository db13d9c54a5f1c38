//! Sharing out the tokens for one cut of the deck, by a heuristic that works like a market.
//!
//! A shape's **load** is the number of tokens that arrive at it. Each shape must pass its load on
//! through its piles, so that no row's shape ends up with more than the **capacity**, the number of
//! a row's orders. Every shape has a price per token. The search repeats a **sweep**:
//!
//! 1. Going down the levels, each shape [trades](super::trade) tokens between its exits wherever
//!    that costs less. Tokens that come from rounding up cost as much as real ones.
//! 2. If no row's shape is over the capacity, the plan is found.
//! 3. Otherwise, the rows' shapes that are fuller than the mean grow dearer, and the emptier
//!    cheaper.
//! 4. Going back up, each shape is priced at what its tokens now cost further down.
//!
//! A token near the top becomes so many at the bottom that moving it upsets everything below. So
//! later sweeps leave more and more of the upper levels alone, and also fine the overloaded rows.
//!
//! [`super::piles`] explains piles, shapes and tokens.
//!
//! Floating point only guides the search. The loads are integers, and the plan is checked
//! afterwards.
//!
//! # Example
//!
//! Take (31, 6, 4) with piles of 29 and 2, where the capacity is 24. Say that the shape (4, 1)
//! sends 4 of its 5 tokens through the first pile. Then 26 arrive at (3, 1), on top of 3 from
//! elsewhere, while (4, 0) has only 20 + 2. The heavier load has the higher price, so a token is
//! traded to the second pile. That leaves loads of 20 + 3 and 20 + 4, and both fit.

use std::ops::Range;

use super::{
    shapes::Shapes,
    trade::{Exit, ShapeState, best_trade},
};

/// The fraction of the sweeps after which the upper levels start to be left alone, and overloads to
/// be fined.
const SETTLING_STARTS: f64 = 0.35;
/// The fraction of the sweeps by which only the lowest rung is still traded on.
const SETTLING_ENDS: f64 = 0.95;
/// How much a shape's fine grows with each sweep that overloads it. It is divided by the mean load.
const FINE: f64 = 0.06;
/// A trade must save this much, for each unit of its shape's weight. Less may be a rounding error.
const LEAST_SAVING: f64 = 1e-9;
/// How many shapes trade between checks of whether to go on.
const SHAPES_PER_CHECK: usize = 1024;

/// How long a market runs, and how hard it presses for even loads.
#[derive(Clone, Copy)]
pub(super) struct Pace {
    sweeps: usize,
    /// How many times the first sweep goes over each level. Later sweeps go over it once.
    first_passes: usize,
    /// How much dearer a shape becomes, against a usual price of 1, if its load doubles in a sweep.
    stiffness: f64,
    /// The fraction of that rise which a row's shape keeps for the next sweep.
    memory: f64,
}

/// The paces to try, in order. The first suits most tricks, but it evens out the loads at the cost
/// of more rounding than the tightest tricks can afford.
pub(super) const PACES: [Pace; 6] = [
    Pace { sweeps: 150, first_passes: 4, stiffness: 0.03, memory: 0.2 },
    Pace { sweeps: 1, first_passes: 100, stiffness: 0.007, memory: 0.0 },
    Pace { sweeps: 1, first_passes: 100, stiffness: 0.004, memory: 0.0 },
    Pace { sweeps: 1, first_passes: 100, stiffness: 0.002, memory: 0.0 },
    Pace { sweeps: 150, first_passes: 4, stiffness: 0.003, memory: 0.2 },
    Pace { sweeps: 600, first_passes: 4, stiffness: 0.005, memory: 1.0 },
];

/// The shapes that have one number of cards.
struct Level {
    shapes: Range<usize>,
    /// The load that each would have, if there were no rounding and the hands were spread evenly.
    ideal_load: f64,
}

/// The state of the search for one cut.
pub(super) struct Market {
    /// From the hand's level down to the row's. An index into this is called a depth.
    levels: Vec<Level>,
    /// The state of each shape, by its number.
    states: Vec<ShapeState>,
    /// For each shape above the row's size, an exit for each pile in which it has a card.
    exits: Vec<Vec<Exit>>,
    capacity: u64,
    pace: Pace,
    /// The lowest that the heaviest load of a row's shape has been, after any sweep.
    pub(super) best_load: Option<u64>,
}

impl Market {
    /// A market in which every price is 1, and each hand's one token has yet to be sent anywhere.
    pub(super) fn new(shapes: &Shapes, capacity: u64, pace: Pace) -> Self {
        let size = shapes.size;
        let mut levels = Vec::new();
        let mut states = Vec::new();
        let mut exits = Vec::new();
        let mut ideal_load = 1.0;
        for level in (size.show..=size.hand).rev() {
            for (_, shape) in shapes.iter(level) {
                states.push(ShapeState {
                    weight: probability(shapes, &shape) / ideal_load,
                    load: u64::from(level == size.hand),
                    target_load: ideal_load,
                    price: 1.0,
                    ..ShapeState::default()
                });
                if level > size.show {
                    exits.push(exits_of(shapes, &shape, level));
                }
            }
            levels.push(Level { shapes: shapes.numbers(level), ideal_load });
            ideal_load *= (size.deck - level as u64 + 1) as f64 / level as f64;
        }
        Self { levels, states, exits, capacity, pace, best_load: None }
    }

    /// Sweeps until the loads fit, and returns the plan's shares: the tokens that leave each shape
    /// through each pile, as [`PilePlan::new`](super::piles::PilePlan::new) takes them. Returns
    /// `None` if this cut fails, or if `go_on` answers false.
    pub(super) fn solve(&mut self, go_on: &mut dyn FnMut() -> bool) -> Option<Vec<u64>> {
        let rungs = self.levels.len() - 1;
        for sweep in 0..self.pace.sweeps {
            // This is negative at first, which leaves no rung settled, and then rises to 1.
            let progress = sweep as f64 / self.pace.sweeps as f64;
            let settled = (progress - SETTLING_STARTS) / (SETTLING_ENDS - SETTLING_STARTS);
            let settled_rungs = ((settled * rungs as f64) as usize).min(rungs.saturating_sub(1));
            let passes = if sweep == 0 { self.pace.first_passes } else { 1 };
            for depth in settled_rungs..rungs {
                self.share_out_level(depth, passes, go_on)?;
            }

            let heaviest = self.rows().iter().map(|row| row.load).max()?;
            self.best_load = Some(heaviest.min(self.best_load.unwrap_or(heaviest)));
            if heaviest <= self.capacity {
                return Some(self.shares());
            }
            // Prices even out the loads, but do little about what is lost to rounding. So a cut is
            // given up once even its mean load is too high.
            let mean_load = weighted_mean(self.rows(), |row| row.load as f64);
            if mean_load > self.capacity as f64 {
                return None;
            }
            self.price_rows(mean_load, settled > 0.0);
            self.pass_prices_up();
        }
        None
    }

    /// The states of the rows' shapes. They come after all the shapes that have exits.
    fn rows(&self) -> &[ShapeState] {
        &self.states[self.exits.len()..]
    }

    /// The tokens of every exit but each shape's last, which a plan works out from the others.
    fn shares(&self) -> Vec<u64> {
        let stored_exits = self.exits.iter().flat_map(|exits| &exits[..exits.len() - 1]);
        stored_exits.map(|exit| exit.tokens).collect()
    }

    /// Shares out the loads of one level among the shapes of the next. Returns `None` if a load
    /// overflows, or if `go_on` answers false.
    fn share_out_level(
        &mut self,
        depth: usize,
        passes: usize,
        go_on: &mut dyn FnMut() -> bool,
    ) -> Option<()> {
        let below = &self.levels[depth + 1];
        for state in &mut self.states[below.shapes.clone()] {
            // The stiffness is per usual load, which is taken to be midway from the ideal to the
            // target.
            state.slope = self.pace.stiffness * 2.0 / (below.ideal_load + state.target_load);
        }
        let shapes = self.levels[depth].shapes.clone();
        for shape in shapes.clone() {
            self.fit_exits_to_load(shape)?;
        }
        for _ in 0..passes {
            for shape in shapes.clone() {
                if shape.is_multiple_of(SHAPES_PER_CHECK) && !go_on() {
                    return None;
                }
                let exit_count = self.exits[shape].len();
                for from in 0..exit_count {
                    for to in (0..exit_count).filter(|&to| to != from) {
                        self.trade(shape, from, to);
                    }
                }
            }
        }
        Some(())
    }

    /// Makes a shape's exits add up to its load, which trades above may have changed. They keep
    /// their proportions, or start in those of the cards held. Returns `None` if a load below
    /// overflows.
    fn fit_exits_to_load(&mut self, shape: usize) -> Option<()> {
        let load = self.states[shape].load;
        let exits = &mut self.exits[shape];
        let old_load: u64 = exits.iter().map(|exit| exit.tokens).sum();
        if old_load == load {
            return Some(());
        }
        let part =
            |exit: &Exit| u128::from(if old_load > 0 { exit.tokens } else { exit.held.into() });
        let all_parts: u128 = exits.iter().map(part).sum();
        // Rounding the running total, and not each share, makes the shares add up exactly.
        let mut parts_so_far = 0;
        let mut tokens_so_far = 0;
        for exit in exits {
            parts_so_far += part(exit);
            let total = ((u128::from(load) * parts_so_far + all_parts / 2) / all_parts) as u64;
            let tokens = total - tokens_so_far;
            tokens_so_far = total;

            let below = &mut self.states[exit.below];
            let other_load = below.load - exit.inflow(exit.tokens);
            below.load = other_load.checked_add(exit.checked_inflow(tokens)?)?;
            exit.tokens = tokens;
        }
        Some(())
    }

    /// Makes the best move of tokens from one of a shape's exits to another, if any saves
    /// something.
    fn trade(&mut self, shape: usize, from_index: usize, to_index: usize) {
        let from = self.exits[shape][from_index];
        let to = self.exits[shape][to_index];
        if from.tokens == 0 {
            return;
        }
        let giver = self.states[from.below];
        let taker = self.states[to.below];
        let least_saving = LEAST_SAVING * self.states[shape].weight;
        let trade = best_trade((from, giver), (to, taker), self.capacity, least_saving);
        self.exits[shape][from_index].tokens -= trade.moved;
        self.exits[shape][to_index].tokens += trade.moved;
        self.states[from.below].load = trade.giver_load;
        self.states[to.below].load = trade.taker_load;
    }

    /// Moves the price of each row's shape by how far its load is from the mean. Then it scales the
    /// prices so that their mean is 1 again. With `with_fines`, it also raises the fine of each one
    /// that is over the capacity.
    fn price_rows(&mut self, mean_load: f64, with_fines: bool) {
        let rows = &mut self.states[self.exits.len()..];
        for row in rows.iter_mut() {
            let excess = (row.load as f64 / mean_load - 1.0).min(1.0);
            row.price = (row.price + self.pace.memory * self.pace.stiffness * excess).max(0.0);
            row.target_load = mean_load;
            if with_fines && row.load > self.capacity {
                row.fine += FINE / mean_load;
            }
        }
        let mean_price = weighted_mean(rows, |row| row.price);
        for row in rows {
            row.price /= mean_price;
        }
    }

    /// Prices each shape between the rows and the hands at what its tokens now cost further down,
    /// and makes its present load its target.
    fn pass_prices_up(&mut self) {
        for level in self.levels[1..self.levels.len() - 1].iter().rev() {
            for shape in level.shapes.clone() {
                let cost = self.cost_per_token(shape, level.ideal_load);
                let state = &mut self.states[shape];
                state.price = cost / state.weight;
                state.target_load = state.load as f64;
            }
        }
    }

    /// The mean cost of a shape's tokens at the level below. A shape without any is costed as if it
    /// sent the ideal load through its cheapest exit.
    fn cost_per_token(&self, shape: usize, ideal_load: f64) -> f64 {
        let exits = self.exits[shape].iter();
        let load = self.states[shape].load;
        if load > 0 {
            let total: f64 = exits.map(|exit| self.cost_of_sending(exit, exit.tokens)).sum();
            total / load as f64
        } else {
            let tokens = ideal_load.ceil();
            let costs = exits.map(|exit| self.cost_of_sending(exit, tokens as u64));
            costs.fold(f64::MAX, f64::min) / tokens
        }
    }

    /// What it costs to send this many tokens through an exit, at the present price below.
    fn cost_of_sending(&self, exit: &Exit, tokens: u64) -> f64 {
        let below = &self.states[exit.below];
        below.marginal_price().max(0.0) * below.weight * exit.inflow(tokens) as f64
    }
}

/// An unused exit for each pile in which a shape of `level` cards has a card.
fn exits_of(shapes: &Shapes, shape: &[u16], level: usize) -> Vec<Exit> {
    let mut exits = Vec::new();
    for (pile, &held) in shape.iter().enumerate() {
        if held > 0 {
            let below = shapes.number_below(shape, level, pile);
            exits.push(Exit { below, pile_size: shapes.piles[pile], held, tokens: 0 });
        }
    }
    exits
}

/// The mean of a value over all the sets of cards that have these shapes.
fn weighted_mean(states: &[ShapeState], value: impl Fn(&ShapeState) -> f64) -> f64 {
    let total_weight: f64 = states.iter().map(|state| state.weight).sum();
    states.iter().map(|state| state.weight * value(state)).sum::<f64>() / total_weight
}

/// The probability that cards dealt at random have this shape: the product of C(pile, held) over
/// the piles, divided by C(deck, cards). It takes one card at a time, so that no factor grows
/// large.
fn probability(shapes: &Shapes, shape: &[u16]) -> f64 {
    let mut probability = 1.0;
    let mut dealt = 0;
    for (&pile_size, &held) in shapes.piles.iter().zip(shape) {
        for dealt_in_pile in 0..u64::from(held) {
            let in_pile = (pile_size - dealt_in_pile) as f64 / (dealt_in_pile + 1) as f64;
            probability *= in_pile * (dealt + 1) as f64 / (shapes.size.deck - dealt) as f64;
            dealt += 1;
        }
    }
    probability
}
