//! A matching of hands to rows: the table that plays one, and the solver that finds one.
//!
//! The k! orders of k shown cards are all alike to a hand. So a matching only says which **subset**
//! of k cards each hand shows, with at most k! hands to a subset. The hands that show the same
//! subset then take its orders in turn.

pub(crate) mod numbering;
pub(crate) mod solve;
pub(crate) mod table;
