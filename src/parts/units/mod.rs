//! The teaching kit: the ideas that several methods share, each written once as a
//! [`Unit`](crate::interface::Unit) with its scenes, its drill and its typical mistakes.
//!
//! | Unit | The idea |
//! |---|---|
//! | [`pair::FindPair`] | Two cards of the hand share a circle |
//! | [`count::CountFromKey`] | The hidden card is a few steps round that circle from the key |
//! | [`sort::SortCards`] | Some shown cards are told apart as low and high |
//! | [`order::SayStep`] | The order of three cards says the step |
//! | [`key::PlaceKey`] | The key lies where the magician will look for it |
//!
//! A method makes a unit of an idea that no other method has with [`own::OwnUnit`].

pub(crate) mod circle;
pub(crate) mod count;
pub(crate) mod key;
pub(crate) mod order;
pub(crate) mod own;
pub(crate) mod pair;
pub(crate) mod shortcut;
pub(crate) mod sort;
pub(crate) mod tagged;
