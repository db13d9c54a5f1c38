//! The two checks which prove that a routine of signals works for every hand.
//!
//! The magician must be able to tell the patterns apart, and the assistant must always find a pair.

use std::ops::Range;

use super::{circles::Signals, pattern::Pattern};
use crate::{
    cards::{Card, Style},
    error::{Error, ErrorKind, Result},
    phrase::{Grouped, say},
    rules::toml::error_at,
};

/// Requires that the patterns have one length, and that no row fits two of them. Each pattern comes
/// with its span in the routine file.
pub(super) fn require_distinct_patterns(patterns: &[(&Pattern, Range<usize>)]) -> Result<()> {
    let (first, _) = patterns[0];
    for (index, (pattern, span)) in patterns.iter().enumerate() {
        if pattern.slots.len() != first.slots.len() {
            let message = say!(
                signals_file_unequal_patterns,
                pattern = pattern.to_string(),
                first = first.to_string(),
            );
            return Err(error_at(span.clone(), message));
        }
        let alike = patterns[..index].iter().find(|(earlier, _)| earlier.looks_like(pattern));
        if let Some((earlier, earlier_span)) = alike {
            let message = say!(
                signals_file_patterns_alike,
                earlier = earlier.to_string(),
                later = pattern.to_string(),
            );
            let error = error_at(span.clone(), message).at(earlier_span.clone());
            return Err(error.advise(say!(signals_file_what_magician_sees)));
        }
    }
    Ok(())
}

/// Requires that every hand without an outsider has two cards within the table's reach of each
/// other.
///
/// It is enough to try the worst hand, which takes from each circle as many cards as are all out of
/// each other's reach. With a table of 2 steps, a circle of 5 gives one such card, and a circle of
/// 6 gives two. So three circles of 5 work for a hand of four, and three circles of 6 don't.
pub(super) fn require_pair_in_every_hand(signals: &Signals) -> Result<()> {
    let hand = signals.show() + 1;
    let steps = signals.tables[0].len();
    let worst_hand: Vec<Card> =
        signals.circles.iter().flat_map(|circle| spread_out(circle, steps)).take(hand).collect();
    if worst_hand.len() < hand {
        return Ok(());
    }
    let cards = signals.deck.write(&worst_hand, Style::Short);
    let message = say!(signals_file_hand_fails, cards, steps = Grouped(steps));
    let advice = if signals.circles.len() >= hand {
        say!(signals_file_too_many_circles, hand, most = hand - 1)
    } else {
        say!(signals_file_add_patterns)
    };
    Err(Error::new(ErrorKind::InvalidRoutine, message).advise(advice))
}

/// As many cards of a circle as can all be more than `steps` apart. No two of them make a pair, so
/// they are that circle's share of the worst hand.
fn spread_out(circle: &[Card], steps: usize) -> impl Iterator<Item = Card> {
    let gap = steps + 1;
    // Rounding down leaves a whole gap from the last card round to the first.
    let count = (circle.len() / gap).max(1);
    circle.iter().copied().step_by(gap).take(count)
}
