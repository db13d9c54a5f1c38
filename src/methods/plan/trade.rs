//! The basic move in the search for a plan: a shape sends some of its tokens through another pile.
//!
//! Each shape has a cost, which grows with its **load**, the number of tokens that arrive at it. A
//! **trade** moves tokens from one of a shape's exits to another. That lightens one shape of the
//! level below, the giver, and loads another, the taker. It is made if their two costs fall in
//! total.
//!
//! [`super::piles`] explains shapes and tokens, and [`super::prices`] how the prices are set. The
//! **capacity** is the most tokens that a row's shape may have, which is the number of its orders.
//!
//! Rounding matters as much as prices do. With piles of 29 and 2, a token that leaves the shape
//! (4, 1) through the first pile becomes 26 / 4 = 6.5 tokens. So 2 tokens become exactly 13, but 3
//! become 20, and the extra half is paid for like any other load.

use super::links::inflow;

/// What the search knows of one shape.
#[derive(Clone, Copy, Default)]
pub(super) struct ShapeState {
    /// How many sets of cards have this shape, for each hand of the trick. Each of them bears the
    /// load.
    pub(super) weight: f64,
    pub(super) load: u64,
    /// The load at which one more token costs `price`.
    pub(super) target_load: f64,
    /// The cost of one more token at the target load.
    pub(super) price: f64,
    /// How much each token past the target raises the price.
    pub(super) slope: f64,
    /// The extra price of each token past the capacity. Only a row's shape has one.
    pub(super) fine: f64,
}

impl ShapeState {
    /// What a load would cost, compared with the target load. It is the integral of the marginal
    /// price, plus any fine.
    fn cost(&self, load: u64, capacity: u64) -> f64 {
        let past_target = load as f64 - self.target_load;
        let past_capacity = load.saturating_sub(capacity) as f64;
        let mean_price = self.price + self.slope * past_target / 2.0;
        self.weight * (past_target * mean_price + self.fine * past_capacity)
    }

    /// The price of one more token, at the present load.
    pub(super) fn marginal_price(&self) -> f64 {
        self.price + self.slope * (self.load as f64 - self.target_load)
    }
}

/// The way out of a shape through one pile.
#[derive(Clone, Copy)]
pub(super) struct Exit {
    /// The number of the shape that it leads to.
    pub(super) below: usize,
    pub(super) pile_size: u64,
    /// How many cards the upper shape has in the pile.
    pub(super) held: u16,
    /// How many tokens now leave this way.
    pub(super) tokens: u64,
}

impl Exit {
    /// How many tokens would arrive below if this many left. Returns `None` if that overflows.
    #[inline]
    pub(super) fn checked_inflow(self, tokens: u64) -> Option<u64> {
        inflow(tokens, self.pile_size, self.held)
    }

    /// How many tokens would arrive below if this many left, or `u64::MAX` if that overflows. It is
    /// for callers that know the result fits, or only need an estimate.
    pub(super) fn inflow(self, tokens: u64) -> u64 {
        self.checked_inflow(tokens).unwrap_or(u64::MAX)
    }

    /// How many tokens one token would become, if there were no rounding.
    fn growth(self) -> f64 {
        (self.pile_size - u64::from(self.held) + 1) as f64 / f64::from(self.held)
    }
}

/// A number of tokens to move, and the loads that the giver and the taker then have.
#[derive(Clone, Copy)]
pub(super) struct Trade {
    pub(super) moved: u64,
    pub(super) giver_load: u64,
    pub(super) taker_load: u64,
}

/// The best trade from the exit `from`, which leads to `giver`, to the exit `to`, which leads to
/// `taker`. It moves nothing unless that saves more than `least_saving`.
#[inline]
pub(super) fn best_trade(
    (from, giver): (Exit, ShapeState),
    (to, taker): (Exit, ShapeState),
    capacity: u64,
    least_saving: f64,
) -> Trade {
    let giver_other_load = giver.load - from.inflow(from.tokens);
    let taker_other_load = taker.load - to.inflow(to.tokens);
    let trade_of = |moved: u64| {
        let taker_load = taker_other_load.checked_add(to.checked_inflow(to.tokens + moved)?)?;
        let giver_load = giver_other_load + from.inflow(from.tokens - moved);
        Some(Trade { moved, giver_load, taker_load })
    };
    let cost_of = |trade: Trade| {
        giver.cost(trade.giver_load, capacity) + taker.cost(trade.taker_load, capacity)
    };

    // Without rounding, the best move would make the two marginal prices equal. Rounding repeats
    // with the count of cards held, so only the moves within that count of it are tried, and the
    // move of every token.
    let price_gap = giver.marginal_price() - taker.marginal_price();
    let gap_closed_per_token = giver.slope * from.growth() + taker.slope * to.growth();
    let unrounded = ((price_gap / gap_closed_per_token) as u64).min(from.tokens);
    let period = u64::from(from.held.max(to.held));
    let nearby = unrounded.saturating_sub(period).max(1)..unrounded.saturating_add(period + 1);
    let candidates = nearby.take_while(|&moved| moved < from.tokens).chain([from.tokens]);

    let mut best = Trade { moved: 0, giver_load: giver.load, taker_load: taker.load };
    let mut cost_to_beat = cost_of(best) - least_saving;
    for moved in candidates {
        let Some(trade) = trade_of(moved) else { continue };
        let cost = cost_of(trade);
        if cost < cost_to_beat {
            best = trade;
            cost_to_beat = cost;
        }
    }
    best
}
