//! The test cases that a judge gives to a solver, which is a program that takes one role.

use std::num::NonZeroU64;

use crate::{
    cards::{Answer, Hand, Laid, Placed},
    interface::{Role, ends_of_deck},
    routine::Routine,
    strategy::Strategy,
    trick::{Trick, bound::Count},
};

/// Which hands to make cases from.
#[derive(Clone, Copy, Debug)]
pub enum Cases {
    /// `Sample(count, seed)` is the edge cases, and then the first `count` hands that `seed` deals.
    Sample(u64, u64),
    /// Every hand.
    All,
}

impl Cases {
    /// How many hands [`Cases::hands`] gives, without dealing them.
    pub fn count(self, trick: &Trick, edge_cases: &[Hand]) -> Count {
        match self {
            Self::All => trick.bound().hands().clone(),
            Self::Sample(count, _) => Count((u128::from(count) + edge_cases.len() as u128).into()),
        }
    }

    /// The hands, in the order in which a solver gets them.
    pub fn hands(
        self,
        trick: &Trick,
        edge_cases: Vec<Hand>,
    ) -> Box<dyn Iterator<Item = Hand> + Send> {
        match self {
            Self::All => Box::new(trick.all_hands()),
            Self::Sample(count, seed) => {
                // `take` would need a `usize`, which may be too small for the count.
                let dealt = (0..count).zip(trick.deal(seed)).map(|(_, hand)| hand);
                Box::new(edge_cases.into_iter().chain(dealt))
            }
        }
    }
}

/// Hands on which a routine's solvers often go wrong, simplest first.
pub fn edge_cases(routine: &Routine) -> Vec<Hand> {
    routine.scheme.edge_cases(routine.trick())
}

/// The edge cases of a trick's default strategy. A trick without a strategy gets hands from the two
/// ends of its deck.
pub fn edge_cases_of_trick(trick: &Trick) -> Vec<Hand> {
    match Strategy::new(trick) {
        Ok(strategy) => edge_cases(&strategy.into()),
        Err(_) => ends_of_deck(trick),
    }
}

/// One question for a solver.
#[derive(Clone, Debug)]
pub struct TestCase {
    role: Role,
    pub(super) hand: Hand,
    /// A right answer. If the case was made for an assistant, it is the default answer.
    pub right: Answer,
    /// The round that the case is played in.
    pub round: NonZeroU64,
}

impl TestCase {
    /// The same hand and answer, as a question for this role. It lets the judge give a magician
    /// only default rows, by making the cases for an assistant.
    #[must_use]
    pub fn to(self, role: Role) -> Self {
        Self { role, ..self }
    }

    /// What the solver is given: the hand for an assistant, or the row as a magician sees it.
    pub fn given(&self) -> Vec<Placed> {
        match self.role {
            Role::Assistant => Laid::plain(&self.hand).placed(),
            Role::Magician => self.right.laid().row().placed(),
        }
    }
}

/// The cases for a role. The first is in the routine's round. Each of the others is one round
/// later than the case before it, unless `same_round` is set.
pub fn cases(
    routine: &Routine,
    role: Role,
    which: Cases,
    same_round: bool,
) -> impl Iterator<Item = TestCase> + Send + use<> {
    let hands = which.hands(routine.trick(), edge_cases(routine));
    let mut routine = routine.clone();
    hands.enumerate().filter_map(move |(index, hand)| {
        let case = make_case(&routine, role, hand, index)?;
        if !same_round {
            routine.set_round(case.round.saturating_add(1));
        }
        Some(case)
    })
}

/// The case for a hand in the routine's round, or `None` if the routine refuses the hand. `index`
/// is the case's number, by which a magician's cases take turns among the valid rows.
fn make_case(routine: &Routine, role: Role, hand: Hand, index: usize) -> Option<TestCase> {
    let mut answers = routine.assist_all(&hand).ok()?;
    let chosen = match role {
        Role::Assistant => 0,
        // A magician must read any valid row, not just the one that our assistant prefers.
        Role::Magician => index % answers.len(),
    };
    Some(TestCase { role, hand, right: answers.swap_remove(chosen), round: routine.round })
}
