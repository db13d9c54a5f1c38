//! Sharing out the tokens of one cut, by prices.
//!
//! A sweep goes down the levels, and each shape moves tokens between its exits where that costs
//! less. A shape's cost is its price for every hand that arrives, counting those that rounding up
//! invents, plus a little for straying from its last load. Then the rows' shapes that are fuller
//! than the mean grow dearer, and prices are passed back up. A token near the top is worth so many
//! rows that moving it upsets everything below, so later sweeps leave more and more levels alone.
//!
//! Floating point only guides the search: what it finds is checked in integers.

use std::ops::Range;

use super::{piles::inflow, shapes::Shapes};

/// The share of the sweeps after which levels begin to be left alone, and overloads to be fined.
const SETTLING: f64 = 0.35;
/// What each sweep that ends in an overload adds to the shape's fine, in prices of a whole load.
const FINE: f64 = 0.06;

/// How hard a market presses for even loads.
#[derive(Clone, Copy)]
pub(super) struct Pace {
    sweeps: usize,
    /// How often the first sweep goes over each level.
    rounds: usize,
    /// How much dearer a shape becomes, against a usual price of 1, if its load doubles in a sweep.
    stiffness: f64,
    /// How much of that a row's shape keeps for the next sweep.
    memory: f64,
}

/// The first suits most tricks. It buys even loads with more rounding than the tightest can afford.
pub(super) const PACES: [Pace; 6] = [
    Pace { sweeps: 150, rounds: 4, stiffness: 0.03, memory: 0.2 },
    Pace { sweeps: 1, rounds: 100, stiffness: 0.007, memory: 0.0 },
    Pace { sweeps: 1, rounds: 100, stiffness: 0.004, memory: 0.0 },
    Pace { sweeps: 1, rounds: 100, stiffness: 0.002, memory: 0.0 },
    Pace { sweeps: 150, rounds: 4, stiffness: 0.003, memory: 0.2 },
    Pace { sweeps: 600, rounds: 4, stiffness: 0.005, memory: 1.0 },
];

#[derive(Clone, Copy, Default)]
struct Node {
    /// The sets of cards with this shape, for each hand of the trick.
    sets: f64,
    load: u64,
    /// The load at which a token costs `price`.
    aim: f64,
    price: f64,
    /// How much each token past the aim raises the price.
    slope: f64,
    /// The extra price of a token past the capacity.
    fine: f64,
}

impl Node {
    fn cost(&self, load: u64, capacity: u64) -> f64 {
        let (past, over) = (load as f64 - self.aim, load.saturating_sub(capacity) as f64);
        self.sets * (past * (self.price + self.slope * past / 2.0) + self.fine * over)
    }

    /// The price of one more token.
    fn margin(&self) -> f64 {
        self.price + self.slope * (self.load as f64 - self.aim)
    }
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
    fn inflow(self, tokens: u64) -> u64 {
        inflow(tokens, self.pile, self.held).unwrap_or(u64::MAX)
    }

    /// What one token would become, were there no rounding.
    fn gain(self) -> f64 {
        (self.pile - u64::from(self.held) + 1) as f64 / f64::from(self.held)
    }
}

struct Level {
    shapes: Range<usize>,
    /// The load of every shape, were there no rounding and the hands spread evenly.
    ideal: f64,
}

pub(super) struct Market {
    /// From the hands' down to the rows'.
    levels: Vec<Level>,
    nodes: Vec<Node>,
    exits: Vec<Vec<Exit>>,
    capacity: u64,
    pace: Pace,
    /// The lowest that the heaviest load of a row's shape has been.
    pub(super) best_load: Option<u64>,
}

impl Market {
    pub(super) fn new(shapes: &Shapes, capacity: u64, pace: Pace) -> Self {
        let size = shapes.size;
        let (mut levels, mut nodes, mut exits, mut ideal) = (vec![], vec![], vec![], 1.0);
        for level in (size.show..=size.hand).rev() {
            for (_, shape) in shapes.iter(level) {
                let (sets, load) = (chance(shapes, &shape) / ideal, (level == size.hand).into());
                nodes.push(Node { sets, load, aim: ideal, price: 1.0, ..Node::default() });
                if level > size.show {
                    let exit = |pile: usize| Exit {
                        below: shapes.number_below(&shape, level, pile),
                        pile: shapes.piles[pile],
                        held: shape[pile],
                        tokens: 0,
                    };
                    exits.push((0..shape.len()).filter(|&at| shape[at] > 0).map(exit).collect());
                }
            }
            levels.push(Level { shapes: shapes.level(level), ideal });
            ideal *= (size.deck - level as u64 + 1) as f64 / level as f64;
        }
        Self { levels, nodes, exits, capacity, pace, best_load: None }
    }

    /// The shares of a plan, as [`Piles::new`](super::piles::Piles::new) takes them.
    /// `None` if this cut fails, or `go_on` answers false.
    pub(super) fn solve(&mut self, go_on: &mut dyn FnMut() -> bool) -> Option<Vec<u64>> {
        let steps = self.levels.len() - 1;
        let rows = self.levels[steps].shapes.clone();
        for sweep in 0..self.pace.sweeps {
            let settled = (sweep as f64 / self.pace.sweeps as f64 - SETTLING) / (0.95 - SETTLING);
            for level in ((settled * steps as f64) as usize).min(steps.saturating_sub(1))..steps {
                self.descend(level, if sweep == 0 { self.pace.rounds } else { 1 }, go_on)?;
            }
            let heaviest = self.nodes[rows.clone()].iter().map(|node| node.load).max()?;
            self.best_load = Some(heaviest.min(self.best_load.unwrap_or(heaviest)));
            if heaviest <= self.capacity {
                let but_last = self.exits.iter().flat_map(|exits| &exits[..exits.len() - 1]);
                return Some(but_last.map(|exit| exit.tokens).collect());
            }
            // Prices even out the loads, but do little for what is lost to rounding.
            let mean_load = mean(&self.nodes[rows.clone()], |node| node.load as f64);
            (mean_load <= self.capacity as f64).then_some(())?;
            self.price_rows(mean_load, settled > 0.0);
            self.pass_prices_up();
        }
        None
    }

    /// Shares out the loads of one level among the shapes of the next.
    fn descend(
        &mut self,
        level: usize,
        rounds: usize,
        go_on: &mut dyn FnMut() -> bool,
    ) -> Option<()> {
        let Level { shapes: below, ideal } = &self.levels[level + 1];
        for node in &mut self.nodes[below.clone()] {
            node.slope = self.pace.stiffness * 2.0 / (ideal + node.aim);
        }
        for shape in self.levels[level].shapes.clone() {
            self.rescale(shape)?;
        }
        for _ in 0..rounds {
            for shape in self.levels[level].shapes.clone() {
                (shape % 1024 > 0 || go_on()).then_some(())?;
                let exits = self.exits[shape].len();
                for from in 0..exits {
                    for to in (0..exits).filter(|&to| to != from) {
                        self.trade(shape, from, to);
                    }
                }
            }
        }
        Some(())
    }

    /// Makes a shape's exits add up to its load, in the proportions that they had, or else those of
    /// the cards held. `None` if a load outgrows its word.
    fn rescale(&mut self, shape: usize) -> Option<()> {
        let (exits, load) = (&mut self.exits[shape], self.nodes[shape].load);
        let before: u64 = exits.iter().map(|exit| exit.tokens).sum();
        if before == load {
            return Some(());
        }
        let part =
            |exit: &Exit| u128::from(if before > 0 { exit.tokens } else { exit.held.into() });
        let (whole, mut seen, mut given) = (exits.iter().map(part).sum::<u128>(), 0, 0);
        for exit in exits {
            seen += part(exit);
            let tokens = ((u128::from(load) * seen + whole / 2) / whole) as u64 - given;
            let below = &mut self.nodes[exit.below].load;
            *below = (*below - exit.inflow(exit.tokens))
                .checked_add(inflow(tokens, exit.pile, exit.held)?)?;
            (exit.tokens, given) = (tokens, given + tokens);
        }
        Some(())
    }

    /// Makes the best move of tokens from one of a shape's exits to another, if any is a gain.
    fn trade(&mut self, shape: usize, from: usize, to: usize) {
        let (out, into) = (self.exits[shape][from], self.exits[shape][to]);
        if out.tokens == 0 {
            return;
        }
        let (giver, taker) = (self.nodes[out.below], self.nodes[into.below]);
        let others = (giver.load - out.inflow(out.tokens), taker.load - into.inflow(into.tokens));
        let loads = |moved: u64| {
            let taken = others.1.checked_add(inflow(into.tokens + moved, into.pile, into.held)?)?;
            Some((others.0 + out.inflow(out.tokens - moved), taken))
        };
        let cost = |(a, b)| giver.cost(a, self.capacity) + taker.cost(b, self.capacity);

        // Rounding repeats with the count held, so the best move is that near the smooth one.
        let slope = giver.slope * out.gain() + taker.slope * into.gain();
        let smooth = (((giver.margin() - taker.margin()) / slope) as u64).min(out.tokens);
        let reach = u64::from(out.held.max(into.held));
        let near = smooth.saturating_sub(reach).max(1)..smooth.saturating_add(reach + 1);
        let mut best = (0, (giver.load, taker.load));
        let mut least = cost(best.1) - 1e-9 * self.nodes[shape].sets;
        for moved in near.take_while(|&moved| moved < out.tokens).chain([out.tokens]) {
            if let Some(loads) = loads(moved)
                && cost(loads) < least
            {
                (best, least) = ((moved, loads), cost(loads));
            }
        }
        self.exits[shape][from].tokens -= best.0;
        self.exits[shape][to].tokens += best.0;
        (self.nodes[out.below].load, self.nodes[into.below].load) = best.1;
    }

    fn price_rows(&mut self, mean_load: f64, with_fines: bool) {
        let rows = &mut self.nodes[self.exits.len()..];
        for row in rows.iter_mut() {
            let excess = (row.load as f64 / mean_load - 1.0).min(1.0);
            row.price = (row.price + self.pace.memory * self.pace.stiffness * excess).max(0.0);
            row.aim = mean_load;
            if with_fines && row.load > self.capacity {
                row.fine += FINE / mean_load;
            }
        }
        let usual = mean(rows, |row| row.price);
        rows.iter_mut().for_each(|row| row.price /= usual);
    }

    /// Prices each shape at what its tokens now cost further down.
    fn pass_prices_up(&mut self) {
        for level in self.levels[1..self.levels.len() - 1].iter().rev() {
            for shape in level.shapes.clone() {
                let cost = |exit: &Exit, tokens| {
                    let below = &self.nodes[exit.below];
                    below.margin().max(0.0) * below.sets * exit.inflow(tokens) as f64
                };
                let (exits, Node { load, sets, .. }) =
                    (self.exits[shape].iter(), self.nodes[shape]);
                let each = if load > 0 {
                    exits.map(|exit| cost(exit, exit.tokens)).sum::<f64>() / load as f64
                } else {
                    let tokens = level.ideal.ceil();
                    exits.map(|exit| cost(exit, tokens as u64)).fold(f64::MAX, f64::min) / tokens
                };
                (self.nodes[shape].price, self.nodes[shape].aim) = (each / sets, load as f64);
            }
        }
    }
}

/// The mean over all sets of cards.
fn mean(nodes: &[Node], value: impl Fn(&Node) -> f64) -> f64 {
    let sets: f64 = nodes.iter().map(|node| node.sets).sum();
    nodes.iter().map(|node| node.sets * value(node)).sum::<f64>() / sets
}

/// The chance that so many cards, dealt at random, have this shape.
fn chance(shapes: &Shapes, shape: &[u16]) -> f64 {
    let ways = shapes.piles.iter().zip(shape).flat_map(|(&pile, &held)| {
        (0..u64::from(held)).map(move |i| (pile - i) as f64 / (i + 1) as f64)
    });
    ways.zip(0..).map(|(ways, i)| ways * (i + 1) as f64 / (shapes.size.deck - i) as f64).product()
}
