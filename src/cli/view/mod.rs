//! Drawing the library's data as text.

pub mod answer;
pub mod cards;
mod circle;
pub mod codebook;
mod colours;
pub mod lesson;
pub mod progress;
pub mod table;

pub use colours::{BAD, BOLD, GOOD};
