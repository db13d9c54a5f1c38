//! The test cases that a judge gives to a solver, which is a program that takes one role.

use std::{num::NonZeroU64, sync::Arc};

use crate::{
    cards::{Answer, Hand, Laid, Placed, Row},
    error::Result,
    interface::{Role, ends_of_deck},
    routine::{
        Routine,
        queries::{known_hand, sort_hand},
    },
    strategy::Strategy,
    trick::{Trick, bound::Count, count::Choices, deal::Random, variant::Layout},
};

/// The seed that shuffles a row whose order says nothing.
const ROW_SHUFFLE_SEED: u64 = 1950;

/// Which hands to make cases from.
#[derive(Clone, Debug)]
pub enum Hands {
    /// The edge cases, and then random hands.
    Sample {
        /// How many random hands there are.
        count: u64,
        /// The seed that deals them.
        seed: u64,
    },
    /// Every hand. In a variant where the spectator hides, it comes once for each choice.
    All,
    /// The user's own.
    Listed(Arc<[Hand]>),
}

/// The hands that a solver is tried on, and how each is given.
#[derive(Clone, Debug)]
pub struct Cases {
    /// Which hands.
    pub hands: Hands,
    /// Whether each hand's cards come in the deck's order. The spectator's choice stays last.
    pub is_sorted: bool,
}

impl Cases {
    /// The edge cases, and then the first `count` hands that `seed` deals, each as it is dealt.
    pub fn sample(count: u64, seed: u64) -> Self {
        Self { hands: Hands::Sample { count, seed }, is_sorted: false }
    }

    /// How many cases there are, without dealing them.
    pub fn count(&self, trick: &Trick, edge_cases: &[Hand]) -> Count {
        match &self.hands {
            Hands::All => trick.bound().hands().clone(),
            Hands::Sample { count, .. } => {
                Count((u128::from(*count) + edge_cases.len() as u128).into())
            }
            Hands::Listed(hands) => count_of(hands),
        }
    }

    /// The hands, in the order in which a solver gets them. `ends_in_choice` is whether a hand's
    /// last cards are those that the spectator chose.
    pub fn list(
        &self,
        trick: &Trick,
        edge_cases: Vec<Hand>,
        ends_in_choice: bool,
    ) -> impl Iterator<Item = Hand> + Send + use<> {
        let hands: Box<dyn Iterator<Item = Hand> + Send> = match self.hands.clone() {
            Hands::All if trick.variant.spectator_hides => {
                let hidden = trick.hidden();
                Box::new(trick.all_hands().flat_map(move |hand| with_each_choice(hand, hidden)))
            }
            Hands::All => Box::new(trick.all_hands()),
            Hands::Sample { count, seed } => {
                // `take` would need a `usize`, which may be too small for the count.
                let dealt = (0..count).zip(trick.deal(seed)).map(|(_, hand)| hand);
                Box::new(edge_cases.into_iter().chain(dealt))
            }
            Hands::Listed(hands) => {
                Box::new((0..hands.len()).map(move |index| hands[index].clone()))
            }
        };
        let is_sorted = self.is_sorted;
        let chosen = if ends_in_choice { trick.hidden() } else { 0 };
        hands.map(move |mut hand| {
            if is_sorted {
                sort_hand(&mut hand.0, chosen);
            }
            hand
        })
    }
}

/// A hand once for each choice of `hidden` cards, with those cards last.
fn with_each_choice(hand: Hand, hidden: usize) -> impl Iterator<Item = Hand> {
    let mut choices = Choices::new(hand.len(), hidden);
    let mut has_next = true;
    std::iter::from_fn(move || {
        if !has_next {
            return None;
        }
        let mut arranged = hand.clone();
        choices.arrange(&hand, &mut arranged.0);
        has_next = choices.advance();
        Some(arranged)
    })
}

/// All that a magician may learn from a row. If its order says nothing, its cards are sorted.
pub(super) fn as_seen(trick: &Trick, row: Row<'_>) -> Vec<Placed> {
    let mut cards = row.placed();
    if trick.variant.layout == Layout::Unordered {
        cards.sort_unstable_by_key(|card| card.face);
    }
    cards
}

/// A row as a magician is given it. If its order says nothing, it is shuffled. The shuffle starts
/// from the sorted cards and goes by the case's number, so nothing is left of the assistant's
/// order.
pub(super) fn as_given(trick: &Trick, row: Row<'_>, case: u64) -> Vec<Placed> {
    let mut cards = as_seen(trick, row);
    if trick.variant.layout == Layout::Unordered {
        Random::new(ROW_SHUFFLE_SEED, case).shuffle(&mut cards);
    }
    cards
}

/// How many cases a list has, as the type that can also count every hand of a trick.
pub fn count_of<Case>(cases: &[Case]) -> Count {
    Count(cases.len().into())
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
    /// The row of that answer, as a magician is given it.
    row: Vec<Placed>,
    /// The round that the case is played in.
    pub round: NonZeroU64,
}

impl TestCase {
    /// A magician's case for this very row, in the routine's round. Fails if no hand leads to it.
    pub fn of_row(routine: &Routine, row: Row<'_>) -> Result<Self> {
        let right = routine.reveal_row(row)?;
        let hand = Hand(known_hand(routine, &right).into());
        Ok(Self { role: Role::Magician, hand, right, row: row.placed(), round: routine.round })
    }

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
            Role::Magician => self.row.clone(),
        }
    }
}

/// The cases for a role. The first is in the routine's round. Each of the others is one round
/// later than the case before it, unless `same_round` is set.
pub fn cases(
    routine: &Routine,
    role: Role,
    which: &Cases,
    same_round: bool,
) -> impl Iterator<Item = TestCase> + Send + use<> {
    let ends_in_choice = routine.scheme.spectator_chooses();
    let hands = which.list(routine.trick(), edge_cases(routine), ends_in_choice);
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
    let right = answers.swap_remove(chosen);
    let row = as_given(routine.trick(), right.laid().row(), index as u64);
    Some(TestCase { role, hand, right, row, round: routine.round })
}
