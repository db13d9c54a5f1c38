//! The integer types in which the ladder does its arithmetic.
//!
//! Most tricks fit in a `u64`, but a row of 500 cards has 500! orders. So the ladder's code is
//! generic, and each trick is played in the narrowest type that [`bits_needed`] allows.
//!
//! [`super::rung`] explains tokens and that arithmetic.

use std::fmt::Display;

use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::ToPrimitive;

use crate::trick::Size;

/// An unsigned integer that is wide enough for one trick's tokens and sums.
pub(crate) trait TokenInt: Integer + Clone + From<u64> + ToPrimitive + Display {
    /// Divides by a count of cards in a hand, rounding down. It is a method of its own so that
    /// `u64` can use a quicker way for such small divisors.
    #[inline]
    fn div_by_count(self, count: usize) -> Self {
        self / Self::from(count as u64)
    }

    /// The value as a `u64`, or `u64::MAX` if it is larger. It is for values that are known to be
    /// small, such as a card's place.
    #[inline]
    fn saturating_u64(&self) -> u64 {
        self.to_u64().unwrap_or(u64::MAX)
    }
}

/// At `[count]`, 2⁶³ / count, rounded up. The table is longer than the largest hand.
const RECIPROCALS: &[u64; 512] = &{
    let mut reciprocals = [0; 512];
    let mut count = 1;
    while count < 512 {
        reciprocals[count] = (1u64 << 63).div_ceil(count as u64);
        count += 1;
    }
    reciprocals
};

impl TokenInt for u64 {
    /// Multiplies by a reciprocal, which is quicker than dividing, and exact while
    /// self × count < 2⁶³.
    #[inline]
    fn div_by_count(self, count: usize) -> Self {
        // The `%` spares a bounds check. Doubling `self` makes the answer the product's high word.
        let reciprocal = RECIPROCALS[count % 512];
        ((u128::from(2 * self) * u128::from(reciprocal)) >> 64) as u64
    }
}

impl TokenInt for u128 {}
impl TokenInt for BigUint {}

/// How many bits hold every product on a rung, if no count of tokens exceeds `most_tokens`.
///
/// The largest product is a sum of cards, at most deck × hand, times a count of tokens. The second
/// factor of `hand` and the extra bit keep [`TokenInt::div_by_count`] exact for that product.
pub(crate) fn bits_needed(size: Size, most_tokens: &BigUint) -> u64 {
    ((most_tokens + 1u8) * (size.deck + 2) * (size.hand + 1).pow(2)).bits() + 1
}
