//! Both roles of the fine ladder. Only the second rung differs from the ladder's: it takes its
//! cells from [`CellMarks`], and is otherwise [the same](crate::parts::rung). The marks B(y) and
//! the loads T(s) are defined in [`super::marks`].

use num_bigint::BigUint;

use super::marks::{CellMarks, FirstLoads};
use crate::{
    cards::Card,
    interface::{Field, Role},
    lesson::CardPhrase,
    methods::ladder::rungs::{Ladder, extend_token_counts, rung_below},
    parts::{
        card_set::CardSet,
        general::Core,
        order,
        rung::{Descent, Rung, Watcher, card_sum},
        token_int::TokenInt,
    },
    phrase::say,
    trick::{Size, count::factorial},
};

/// The fine ladder's tables for one trick. Every `size` here is the trick that is left after [the
/// jump](crate::parts::jump).
pub(crate) struct FineLadder {
    /// For each level, the most tokens that any set of cards has there.
    token_counts: Ladder,
    loads: FirstLoads,
    marks: CellMarks,
}

/// The first rung's loads and each level's token count, or `None` if the trick is out of reach. The
/// counts of the first three levels come from the exact loads, and the rest follow as in the
/// ladder.
fn count_tokens(size: Size) -> Option<(FirstLoads, Vec<BigUint>)> {
    let loads = FirstLoads::new(size)?;
    let first_levels = vec![
        1u8.into(),
        loads.most_after_first_rung().into(),
        loads.most_after_second_rung().into(),
    ];
    let counts = extend_token_counts(size, first_levels);
    if *counts.last()? > factorial(size.show) {
        return None;
    }
    Some((loads, counts))
}

impl FineLadder {
    /// Whether the fine ladder plays a trick after the jump. This is cheaper than building it.
    pub(crate) fn reaches(size: Size) -> bool {
        count_tokens(size).is_some()
    }

    /// The fine ladder for a trick after the jump, or `None` if it doesn't reach that trick.
    pub(crate) fn new(size: Size) -> Option<Self> {
        let (loads, counts) = count_tokens(size)?;
        let token_counts = Ladder::with_token_counts(size, counts)?;
        Some(Self { token_counts, loads, marks: CellMarks::new(loads) })
    }

    /// The assistant's role: drops a card at each rung, and lays the last token as the row's order.
    fn descend<T: TokenInt>(
        &self,
        size: Size,
        token_counts: &[T],
        held: &mut impl CardSet,
        hand: &mut [Card],
        watcher: &mut impl Watcher,
    ) {
        let mut token = T::zero();
        let mut sum: T = card_sum(hand);
        for cards_left in (size.show..size.hand).rev() {
            let rung = rung_below(size, token_counts, cards_left + 1);
            let is_second_rung = cards_left + 2 == size.hand;
            (hand[cards_left], token) = if is_second_rung {
                self.down_second_rung(rung, held, &mut sum, token, watcher)
            } else {
                rung.down(held, &mut sum, token, watcher)
            };
        }
        order::arrange(held, token, &mut hand[..size.show]);
    }

    /// The magician's role: reads the row's order as the last token, and finds a card at each rung.
    fn climb<T: TokenInt>(
        &self,
        size: Size,
        token_counts: &[T],
        held: &mut impl CardSet,
        row: &[Card],
        hidden: &mut [Card],
    ) -> Option<()> {
        let mut token: T = order::number(row);
        let mut sum: T = card_sum(row);
        if token >= token_counts[size.hand - size.show] {
            return None;
        }
        for (level, slot) in (size.show + 1..).zip(hidden) {
            let is_second_rung = level + 1 == size.hand;
            (*slot, token) = if is_second_rung {
                self.up_second_rung(held, &mut sum, token)?
            } else {
                rung_below(size, token_counts, level).up(held, &mut sum, token)?
            };
        }
        Some(())
    }

    /// Drops a card and returns it with the next token, like [`Rung::down`], but with uneven cells.
    /// `even_rung` is the ladder's rung at this level. It is used only to tell the watcher, which
    /// records the working for a lesson.
    #[inline]
    fn down_second_rung<T: TokenInt>(
        &self,
        even_rung: Rung<T>,
        held: &mut impl CardSet,
        sum: &mut T,
        token: T,
        watcher: &mut impl Watcher,
    ) -> (Card, T) {
        let point = self.first_point_above(sum) + token.clone();
        let place = (sum.clone() - self.marks.cell_of(&point)).saturating_u64() as usize;
        let card = held.remove(place);
        let sum_left = sum.clone() - T::from(card.0);
        let next_token = point.clone() - self.marks.mark(sum_left.clone());
        watcher.record(Descent {
            rung: &Rung { tokens: self.exact_load(sum), ..even_rung },
            card,
            sum,
            token: &token,
            point: &point,
            place,
            next_token: &next_token,
        });
        *sum = sum_left;
        (card, next_token)
    }

    /// Adds the dropped card back and returns it with the earlier token, like [`Rung::up`], but
    /// with uneven cells. The assistant's tokens fill their cells exactly, so the earlier token
    /// needs no check.
    #[inline]
    fn up_second_rung<T: TokenInt>(
        &self,
        held: &mut impl CardSet,
        sum: &mut T,
        next_token: T,
    ) -> Option<(Card, T)> {
        let point = next_token + self.marks.mark(sum.clone());
        let free_place = (self.marks.cell_of(&point) - sum.clone()).saturating_u64();
        if free_place > self.loads.outside {
            return None;
        }
        let card = held.add_free(free_place);
        *sum = sum.clone() + T::from(card.0);
        Some((card, point - self.first_point_above(sum)))
    }

    /// B(s − c + 1): the point of token 0 above the second rung, where c cards add up to `sum`.
    #[inline]
    fn first_point_above<T: TokenInt>(&self, sum: &T) -> T {
        // Since c is the hand's size less one, s − c + 1 is s + 2 − hand.
        self.marks.mark(sum.clone() + T::from(2) - T::from(self.loads.hand))
    }

    /// T(s): how many tokens really arrive at cards with this sum, for a lesson to show. The sum is
    /// first reduced by T's period, so that it fits a `u64`.
    #[inline]
    fn exact_load<T: TokenInt>(&self, sum: &T) -> T {
        let period = self.loads.hand;
        let reduced = sum.clone() - sum.clone().div_by_count(period as usize) * T::from(period);
        self.loads.at(reduced.saturating_u64()).into()
    }
}

impl Core for FineLadder {
    /// Rearranges `hand` into the row and the dropped cards, in the integer type that this trick
    /// needs.
    fn assist(
        &self,
        size: Size,
        held: &mut impl CardSet,
        hand: &mut [Card],
        watcher: &mut impl Watcher,
    ) {
        match &self.token_counts {
            Ladder::U64(counts) => self.descend(size, counts, held, hand, watcher),
            Ladder::U128(counts) => self.descend(size, counts, held, hand, watcher),
            Ladder::Big(counts) => self.descend(size, counts, held, hand, watcher),
        }
    }

    /// Finds the dropped cards from the row, in the integer type that this trick needs.
    fn reveal(
        &self,
        size: Size,
        held: &mut impl CardSet,
        row: &[Card],
        hidden: &mut [Card],
    ) -> Option<()> {
        match &self.token_counts {
            Ladder::U64(counts) => self.climb(size, counts, held, row, hidden),
            Ladder::U128(counts) => self.climb(size, counts, held, row, hidden),
            Ladder::Big(counts) => self.climb(size, counts, held, row, hidden),
        }
    }

    /// The fine ladder doesn't cut the deck, so its rungs work in one pile of all the cards.
    fn pile_sizes(&self, size: Size) -> Vec<u64> {
        vec![size.deck]
    }

    /// The method's name and each level's token count, for `cheney dump`. The marks are left out,
    /// since they follow from the trick's sizes.
    fn dump(&self) -> (&'static str, Vec<(&'static str, Field)>) {
        let (_, fields) = self.token_counts.dump();
        ("fine-ladder", fields)
    }

    /// The sentences that tell the lesson's reader how the second rung differs from the ladder's
    /// rule.
    fn lesson_remark(&self, role: Role) -> CardPhrase {
        let FirstLoads { hand, outside } = self.loads;
        let marks = say!(ladder_fine_marks, count = hand - 1, outside, hand);
        let rule = match role {
            Role::Assistant => say!(ladder_fine_assistant),
            Role::Magician => say!(ladder_fine_magician),
        };
        CardPhrase::sentences([marks, rule])
    }
}
