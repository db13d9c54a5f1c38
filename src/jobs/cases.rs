//! The hands that a judge deals.

use std::num::NonZeroU64;

use crate::{
    cards::{Answer, Hand, Laid, Placed},
    interface::{Role, ends_of_deck},
    routine::Routine,
    strategy::Strategy,
    trick::{Trick, bound::Count},
};

/// Which cases to give.
#[derive(Clone, Copy, Debug)]
pub enum Cases {
    /// The edge cases, and then this many from this seed.
    Sample(u64, u64),
    /// Every hand.
    All,
}

impl Cases {
    /// How many hands that is, without dealing them.
    pub fn count(self, trick: &Trick, edges: &[Hand]) -> Count {
        match self {
            Self::All => trick.bound().hands().clone(),
            Self::Sample(count, _) => Count((u128::from(count) + edges.len() as u128).into()),
        }
    }

    /// The hands.
    pub fn hands(self, trick: &Trick, edges: Vec<Hand>) -> Box<dyn Iterator<Item = Hand> + Send> {
        match self {
            Self::All => Box::new(trick.all_hands()),
            Self::Sample(count, seed) => {
                let random = (0..count).zip(trick.deal(seed)).map(|(_, hand)| hand);
                Box::new(edges.into_iter().chain(random))
            }
        }
    }
}

/// Hands on which a routine's solvers go wrong, simplest first.
pub fn edge_cases(routine: &Routine) -> Vec<Hand> {
    routine.scheme.edge_cases(routine.trick())
}

/// The same for any trick: those of its default strategy, if it has one.
pub fn edge_cases_of_trick(trick: &Trick) -> Vec<Hand> {
    Strategy::new(trick).map_or_else(|_| ends_of_deck(trick), |known| edge_cases(&known.into()))
}

/// One question for a solver.
#[derive(Clone, Debug)]
pub struct TestCase {
    role: Role,
    pub(super) hand: Hand,
    /// A right answer. That of a case made for an assistant is the default one.
    pub right: Answer,
    /// The round.
    pub round: NonZeroU64,
}

impl TestCase {
    /// The same hand and answer, put to this role.
    #[must_use]
    pub fn to(self, role: Role) -> Self {
        Self { role, ..self }
    }

    /// The hand for an assistant, or the row as a magician sees it.
    pub fn given(&self) -> Vec<Placed> {
        match self.role {
            Role::Assistant => Laid::plain(&self.hand).placed(),
            Role::Magician => self.right.laid().row().placed(),
        }
    }
}

/// The cases for a role, each in the next round, or all in the routine's if `same_round`.
pub fn cases(
    routine: &Routine,
    role: Role,
    which: Cases,
    same_round: bool,
) -> impl Iterator<Item = TestCase> + Send + use<> {
    let hands = which.hands(routine.trick(), edge_cases(routine));
    let mut routine = routine.clone();
    hands.enumerate().filter_map(move |(number, hand)| {
        let round = routine.round;
        let mut answers = routine.assist_all(&hand).ok()?;
        routine.set_round(round.saturating_add(u64::from(!same_round)));
        // A magician must read any valid row, not just the one that our assistant prefers.
        let right =
            answers.swap_remove(if role == Role::Magician { number % answers.len() } else { 0 });
        Some(TestCase { role, hand, right, round })
    })
}
