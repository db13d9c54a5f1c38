//! Reading and saving the files that flags name.

mod load;
mod read;
mod save;

pub use load::{deck, optional_rules, plan, routine, rules};
pub use read::{LineEvent, each_line, open};
pub use save::save;
