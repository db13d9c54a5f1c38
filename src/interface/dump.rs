//! A method's tables as plain numbers, for a checker that shares no code with it.

use crate::trick::Size;

/// All that a general method plays by.
#[derive(Clone, Debug)]
pub struct Dump {
    /// The hand's size after the jump.
    pub kept: usize,
    /// `ladder`, `fine-ladder`, `piles` or `matching`.
    pub kind: &'static str,
    /// What that kind needs, by name.
    pub fields: Vec<(&'static str, Field)>,
}

impl Dump {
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
    /// Lists.
    Lists(Vec<Field>),
}

impl Field {
    pub(crate) fn large(numbers: impl IntoIterator<Item = impl ToString>) -> Self {
        Self::Large(numbers.into_iter().map(|number| number.to_string()).collect())
    }
}
