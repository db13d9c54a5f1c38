//! The ladder's steps, but for the second.

use super::marks::{Loads, Marks};
use crate::{
    cards::Card,
    interface::{Field, Role},
    methods::ladder::rungs::{Ladder, rungs, step},
    parts::{
        card_set::Held,
        general::Core,
        ladder_step::{self, Descent, Step, Token, Watcher},
        order,
    },
    trick::{Size, count::factorial},
};

pub(crate) struct FineLadder {
    /// At each rung, the most tokens that any cards have.
    tokens: Ladder,
    loads: Loads,
    marks: Marks,
}

impl FineLadder {
    fn rungs(size: Size) -> Option<(Loads, Vec<num_bigint::BigUint>)> {
        let loads = Loads::new(size)?;
        let first = [1, loads.outside.div_ceil(loads.hand).into(), loads.heaviest()];
        let tokens = rungs(size, first.map(Into::into).into());
        (*tokens.last()? <= factorial(size.show)).then_some((loads, tokens))
    }

    /// Whether it plays a trick that the jump has reduced.
    pub(crate) fn reaches(size: Size) -> bool {
        Self::rungs(size).is_some()
    }

    pub(crate) fn new(size: Size) -> Option<Self> {
        let (loads, tokens) = Self::rungs(size)?;
        Some(Self { tokens: Ladder::of(size, tokens)?, loads, marks: Marks::new(loads) })
    }

    /// The first point of the tokens of c cards with this sum.
    #[inline]
    fn first_point<T: Token>(&self, sum: &T) -> T {
        self.marks.of(sum.clone() + T::from(2) - T::from(self.loads.hand))
    }

    fn descend<T: Token>(
        &self,
        size: Size,
        tokens: &[T],
        held: &mut impl Held,
        hand: &mut [Card],
        watcher: &mut impl Watcher,
    ) {
        let (mut token, mut sum) = (T::zero(), ladder_step::sum::<T>(hand));
        for left in (size.show..size.hand).rev() {
            let even = step(size, tokens, left + 1);
            if left + 2 != size.hand {
                (hand[left], token) = even.down(held, &mut sum, token, watcher);
                continue;
            }
            let point = self.first_point(&sum) + token.clone();
            let place = (sum.clone() - self.marks.cell(&point)).small() as usize;
            let card = held.remove(place);
            let rest = sum.clone() - T::from(card.0);
            let next = point.clone() - self.marks.of(rest.clone());
            let turn =
                (sum.clone() - sum.clone().per(size.hand) * T::from(self.loads.hand)).small();
            let step = &Step { tokens: self.loads.at(turn).into(), ..even };
            watcher.descend(Descent {
                step,
                card,
                sum: &sum,
                token: &token,
                point: &point,
                place,
                next: &next,
            });
            (hand[left], sum, token) = (card, rest, next);
        }
        order::arrange(held, token, &mut hand[..size.show]);
    }

    fn climb<T: Token>(
        &self,
        size: Size,
        tokens: &[T],
        held: &mut impl Held,
        row: &[Card],
        hidden: &mut [Card],
    ) -> Option<()> {
        let (mut token, mut sum): (T, T) = (order::rank(row), ladder_step::sum(row));
        (token < tokens[size.hand - size.show]).then_some(())?;
        for (count, hidden) in (size.show + 1..).zip(hidden) {
            if count + 1 != size.hand {
                (*hidden, token) = step(size, tokens, count).up(held, &mut sum, token)?;
                continue;
            }
            let point = token + self.marks.of(sum.clone());
            let free = (self.marks.cell(&point) - sum.clone()).small();
            (free <= self.loads.outside).then_some(())?;
            *hidden = held.add_free(free);
            sum = sum + T::from(hidden.0);
            token = point - self.first_point(&sum);
        }
        Some(())
    }
}

impl Core for FineLadder {
    fn assist(
        &self,
        size: Size,
        held: &mut impl Held,
        hand: &mut [Card],
        watcher: &mut impl Watcher,
    ) {
        match &self.tokens {
            Ladder::Word(tokens) => self.descend(size, tokens, held, hand, watcher),
            Ladder::Double(tokens) => self.descend(size, tokens, held, hand, watcher),
            Ladder::Big(tokens) => self.descend(size, tokens, held, hand, watcher),
        }
    }

    fn reveal(
        &self,
        size: Size,
        held: &mut impl Held,
        row: &[Card],
        hidden: &mut [Card],
    ) -> Option<()> {
        match &self.tokens {
            Ladder::Word(tokens) => self.climb(size, tokens, held, row, hidden),
            Ladder::Double(tokens) => self.climb(size, tokens, held, row, hidden),
            Ladder::Big(tokens) => self.climb(size, tokens, held, row, hidden),
        }
    }

    fn piles(&self, size: Size) -> Vec<u64> {
        vec![size.deck]
    }

    fn dump(&self) -> (&'static str, Vec<(&'static str, Field)>) {
        ("fine-ladder", self.tokens.dump().1)
    }

    fn remark(&self, role: Role) -> String {
        let Loads { hand, outside } = self.loads;
        let count = hand - 1;
        let step = match role {
            Role::Assistant => "z = B(s - c + 1) + u, p = s - y and u' = z - B(s')",
            Role::Magician => {
                "z = u' + B(s'), the card to add is number y - s', and u = z - B(s - c + 1)"
            }
        };
        format!(
            " The step with c = {count} is finer. Its t is exactly T(s) = ceil((s + {outside}) / {hand}) - \
             ceil(s / {hand}), and cell y starts at the mark B(y) = ceil({outside} y / {count}) - (T(-1) + \
             ... + T(y - 2)). There {step}, where y is the last cell whose mark is at most z."
        )
    }
}
