//! A method's tables as plain numbers, for a checker that shares no code with it.

use crate::trick::Size;

/// All the numbers that a ladder or a plan plays by.
#[derive(Clone, Debug)]
pub struct Dump {
    /// How many cards of the hand the tables apply to. This is fewer than the whole hand if the
    /// method starts with a jump, which reduces the trick to a smaller one.
    pub kept: usize,
    /// `ladder`, `fine-ladder`, `piles` or `matching`.
    pub kind: &'static str,
    /// The tables of that kind of method, each with its name.
    pub fields: Vec<(&'static str, Field)>,
}

impl Dump {
    /// Joins the name and tables that a method's core gives to `size`, which is that of the trick
    /// left after any jump.
    pub(crate) fn new(
        size: Size,
        (kind, fields): (&'static str, Vec<(&'static str, Field)>),
    ) -> Self {
        Self { kept: size.hand, kind, fields }
    }
}

/// A list of numbers, or of lists.
#[derive(Clone, Debug)]
pub enum Field {
    /// Numbers that are always small.
    Small(Vec<u32>),
    /// Numbers of any size, in decimal.
    Large(Vec<String>),
    /// A list whose items are lists themselves.
    Lists(Vec<Field>),
}

impl Field {
    /// A list of numbers of any integer type. They are kept as text, since a count of tokens can
    /// outgrow every fixed width.
    pub(crate) fn large(numbers: impl IntoIterator<Item = impl ToString>) -> Self {
        Self::Large(numbers.into_iter().map(|number| number.to_string()).collect())
    }
}
