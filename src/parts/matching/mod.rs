//! A matching of hands to rows: the table that plays one, and the solver that finds one.

pub(crate) mod solve;
pub(crate) mod table;
