//! Cards, the decks they come from, and how they are written.

mod deck;
mod hand;
pub(crate) mod names;
pub(crate) mod playing;
pub(crate) mod write;

pub use deck::Deck;
pub(crate) use deck::Faces;
pub use hand::{Answer, Card, Hand};
pub(crate) use hand::{Cards, blank, first_repeat};
pub use write::Style;
