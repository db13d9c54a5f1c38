//! The time, which a front end gives the coach, since the library never reads a clock.

pub(super) const SECONDS_PER_DAY: u64 = 24 * 60 * 60;

/// The present moment, and the learner's time zone.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "page", derive(serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "page", serde(rename_all = "camelCase"))]
pub struct Now {
    /// The seconds since 1970.
    pub time: u64,
    /// How many seconds the learner's clock is ahead of UTC. It decides when a day ends.
    pub utc_offset: i64,
}

impl Now {
    /// The number of the learner's day in which a time falls.
    pub(super) fn day_of(self, time: u64) -> u64 {
        time.saturating_add_signed(self.utc_offset) / SECONDS_PER_DAY
    }

    pub(super) fn today(self) -> u64 {
        self.day_of(self.time)
    }
}
