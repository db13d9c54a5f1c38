//! The token for the cards that a spectator has chosen to hide.
//!
//! Take the shown cards out of the deck, and number the rest from 0. A card's number there is its
//! **place**. If the hidden cards have the places p₁ < p₂ < … < pₕ, the token is
//! C(p₁, 1) + C(p₂, 2) + … + C(pₕ, h). This is the combinatorial number system, which numbers the
//! sets of h places without a gap.
//!
//! For example, if 1 and 4 are shown, then the hidden cards 2 and 6 have the places 1 and 4. The
//! token is C(1, 1) + C(4, 2) = 7.

use super::laying::lower_count;
use crate::{cards::Card, parts::token_int::TokenInt, trick::count::first_passing};

/// A card's place among those that aren't shown.
#[inline]
pub(super) fn place(card: Card, shown: &[Card]) -> u64 {
    card.0 - lower_count(shown, card) as u64
}

/// The card at this place among those that aren't shown. The shown cards must be ascending.
#[inline]
fn card_at(place: u64, shown: &[Card]) -> Card {
    // Each shown card that is not above the answer so far pushes it up by one.
    Card(shown.iter().fold(place, |card, other| card + u64::from(other.0 <= card)))
}

/// C(n, k). Unlike `count::binomial` it works in the trick's own integer type, which is much
/// faster.
#[inline]
pub(super) fn binomial<T: TokenInt>(n: u64, k: usize) -> T {
    let Some(complement) = n.checked_sub(k as u64) else { return T::zero() };
    // Taking the shorter product also keeps every step below the result.
    let steps = complement.min(k as u64);
    (0..steps).fold(T::one(), |ways, i| (ways * T::from(n - i)).div_by_count(i as usize + 1))
}

/// The token for some hidden cards, which must be ascending.
#[inline]
pub(super) fn token<T: TokenInt>(shown: &[Card], hidden: &[Card]) -> T {
    let terms = (1..).zip(hidden).map(|(count, &card)| binomial(place(card, shown), count));
    terms.fold(T::zero(), |sum, term| sum + term)
}

/// Undoes [`token`]: fills `hidden` in ascending order. The shown cards must be ascending. Returns
/// `None` if the deck has too few cards for this token.
#[inline]
pub(super) fn find<T: TokenInt>(
    deck: u64,
    shown: &[Card],
    mut token: T,
    hidden: &mut [Card],
) -> Option<()> {
    let mut places = deck - shown.len() as u64;
    if token >= binomial(places, hidden.len()) {
        return None;
    }
    // From the top, each place is the highest whose term fits in what is left of the token.
    for count in (2..=hidden.len()).rev() {
        let place = first_passing(0, places, |place| binomial::<T>(place, count) > token) - 1;
        token = token - binomial(place, count);
        hidden[count - 1] = card_at(place, shown);
        places = place;
    }
    // C(p, 1) = p, so what is left is the lowest place.
    hidden[0] = card_at(token.saturating_u64(), shown);
    Some(())
}
