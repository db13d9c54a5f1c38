//! Fitch Cheney's card trick. A spectator picks five cards; the assistant shows four, in order;
//! the magician names the fifth. This crate plays both roles, for any deck, any hand and any number
//! of hidden cards.
//!
//! ```
//! use cheney::{Strategy, Style, Trick};
//!
//! let trick = Trick::classic();
//! let strategy = Strategy::new(&trick)?;
//!
//! let answer = strategy.assist(&trick.read_hand("7H 2D 6D 5C 6C")?)?;
//! assert_eq!(trick.deck().write(answer.shown(), Style::Short), "5C,2D,6D,7H");
//!
//! let named = strategy.reveal(answer.shown())?;
//! assert_eq!(trick.deck().write(named.hidden(), Style::Words), "six of clubs");
//! # Ok::<(), cheney::Error>(())
//! ```
//!
//! A [`Trick`] is a [`Deck`] and two sizes; it reads and deals hands, and knows its [`Bound`]. A
//! [`Strategy`] plays it, by [`Rules`] that two partners agree on or by one of the general
//! [`Method`]s. A [`Routine`] is a trick, a method and its rules under one name. Everything that
//! can fail returns an [`Error`].
//!
//! Apart from the command, the crate prints nothing, opens no file, and uses no clock or global
//! randomness.
//!
//! # Features
//!
//! - `cli` (default): the `cheney` command. A library user wants `default-features = false`.
//! - `unstable`: the module `unstable`, which serves the project's own front ends and may change in
//!   any release. Everything else is kept for ever.

#![deny(missing_docs)]
// Some functions and messages are used only through the module `unstable`.
#![cfg_attr(not(feature = "unstable"), allow(dead_code, unused_imports))]

mod advice;
mod cards;
mod catalogue;
mod chars;
mod error;
mod interface;
mod lesson;
mod limits;
mod methods;
mod parts;
mod phrase;
mod read;
mod routine;
mod rules;
mod strategy;
mod text;
mod trick;
mod wording;

// The command uses the library as any other front end does, by its public paths.
#[cfg(feature = "cli")]
extern crate self as cheney;

#[cfg(feature = "unstable")]
mod choose;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "unstable")]
mod jobs;
#[cfg(feature = "unstable")]
pub mod unstable;

pub use cards::{Answer, Card, Deck, Hand, Seen, Style};
pub use error::{Error, ErrorKind};
pub use methods::plan::kinds::Plan;
pub use routine::Routine;
pub use rules::Rules;
pub use strategy::{Method, Strategy};
pub use trick::{
    Trick,
    bound::{Bound, Count, fewest_shown, largest_deck},
};

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;
