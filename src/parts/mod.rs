//! What several methods share.

pub(crate) mod general;
pub(crate) mod held;
pub(crate) mod jump;
pub(crate) mod matching;
pub(crate) mod order;
pub(crate) mod pairs;
pub(crate) mod pointer;
pub(crate) mod spelling;
pub(crate) mod step;
pub(crate) mod stepping;
pub(crate) mod suit_count;
pub(crate) mod three;
pub(crate) mod units;
