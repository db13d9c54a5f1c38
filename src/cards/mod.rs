//! Cards, the decks they come from, and how they are written.

pub(crate) mod answer;
pub(crate) mod deck;
mod hand;
pub(crate) mod language;
pub(crate) mod line_writer;
pub(crate) mod names;
pub(crate) mod playing;
pub(crate) mod row;
pub(crate) mod write;

pub use answer::Answer;
pub use deck::Deck;
pub(crate) use deck::Faces;
pub use hand::{Card, Hand};
pub(crate) use hand::{Cards, blank, first_repeat};
pub use language::Language;
pub use row::{Laid, Orientation, Orientations, Placed, Row, Seen};
pub use write::Style;
