//! What a pair of solvers, an assistant program and a magician program, is held to.

use std::num::NonZeroU64;

use crate::{
    cards::{Hand, Orientation},
    error::Result,
    jobs::cases::{edge_cases, edge_cases_of_trick},
    methods::variant::require_playable,
    read::ReadOptions,
    routine::Routine,
    trick::Trick,
};

/// What a pair is held to. The partners may use any method that keeps to these terms.
#[derive(Clone, Debug)]
pub struct Terms {
    pub(super) trick: Trick,
    pub(super) read_options: ReadOptions,
    /// Whether a card may lie face down, and whether one may lie turned.
    pub(super) orientations: Orientation,
    pub(super) first_round: NonZeroU64,
    pub(super) edge_cases: Vec<Hand>,
}

impl Terms {
    /// The terms of a trick and its variant. Fails if the trick is impossible, or if its rows can't
    /// be written down.
    pub fn of_trick(trick: &Trick) -> Result<Self> {
        require_playable(trick)?;
        Ok(Self {
            trick: trick.clone(),
            read_options: ReadOptions::of_trick(trick),
            orientations: trick.variant.orientations(),
            first_round: NonZeroU64::MIN,
            edge_cases: edge_cases_of_trick(trick),
        })
    }

    /// The terms that a routine plays on: its trick, the orientations that its cards may have, who
    /// chooses the hidden card, and whether the round matters.
    pub fn of_routine(routine: &Routine) -> Self {
        Self {
            trick: routine.trick().clone(),
            read_options: routine.read_options(),
            orientations: routine.scheme.orientations(),
            first_round: routine.round,
            edge_cases: edge_cases(routine),
        }
    }

    /// What a reader needs to know to read hands for the pair.
    pub fn read_options(&self) -> ReadOptions {
        self.read_options
    }

    /// The trick.
    pub fn trick(&self) -> &Trick {
        &self.trick
    }
}
