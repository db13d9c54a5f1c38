//! Finding strategies. Nothing here is ever a default: solvers may improve, and rows must not
//! change, so what is built in is the data that they wrote.

#[cfg(feature = "unstable")]
pub(crate) mod coverage;
#[cfg(feature = "unstable")]
mod cuts;
#[cfg(feature = "unstable")]
pub(crate) mod graph;
pub(crate) mod matching;
#[cfg(feature = "unstable")]
pub(crate) mod piles;
#[cfg(feature = "unstable")]
mod prices;
