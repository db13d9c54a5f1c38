//! The ladder, which hides any number of cards by dropping them one at a time.
//!
//! [`rungs`] has the method, and [`crate::parts::rung`] explains why it works. With one hidden card
//! it is [Kleber's rule](kleber), which people can do in their heads. The other modules here give
//! that rule its lesson, its coach and a fast path.

mod coach;
mod kleber;
mod lesson;
mod renumber;
pub(crate) mod rungs;
mod small;

use std::sync::Arc;

use self::{
    kleber::Kleber,
    rungs::Ladder,
    small::{SmallKleber, return_if_small_hand},
};
use crate::{
    cards::Card,
    error::{Error, ErrorKind, Result},
    interface::{
        BuiltIn, Case, Coach, Dump, MethodEntry, RoutineFile, Scheme,
        batch::{self, HandBatch},
    },
    lesson::Lesson,
    parts::{general::General, jump},
    phrase::say,
    trick::{Size, Trick, impossible::require_possible},
};

// The trick of a routine file that gives no sizes.
const DEFAULT_DECK: u64 = 52;
const DEFAULT_HAND: usize = 5;
const DEFAULT_HIDDEN: usize = 1;

/// How a routine file names and sets up the ladder. A built-in routine's `difficulty` is its difficulty,
/// and has nothing to do with the ladder's levels.
pub(super) const ENTRY: MethodEntry = MethodEntry {
    name: "ladder",
    keys: RoutineFile::TRICK_KEYS,
    make: |routine_file| set_up(routine_file.trick(DEFAULT_DECK, DEFAULT_HAND, DEFAULT_HIDDEN)?),
    // The first routine is the one that a practice history means, unless a line names a trick.
    routines: &[
        BuiltIn { name: "kleber", difficulty: 95, file: include_str!("routines/kleber.toml") },
        BuiltIn { name: "eight", difficulty: 30, file: include_str!("routines/eight.toml") },
        BuiltIn {
            name: "twenty-seven",
            difficulty: 70,
            file: include_str!("routines/twenty-seven.toml"),
        },
    ],
    subject: Some(&coach::SUBJECT),
};

/// Sets the ladder up for the trick of a routine file. Fails if the trick is impossible, or if the
/// ladder doesn't reach it.
fn set_up(trick: Trick) -> Result<(Trick, Arc<dyn Scheme>)> {
    require_possible(&trick)?;
    let size = trick.size();
    let Some(ladder) = Ladder::new(jump::reduce(size)) else {
        let message = say!(ladder_out_of_reach, trick = size.to_string());
        return Err(Error::new(ErrorKind::NoStrategy, message));
    };
    Ok((trick, scheme(size, ladder.into())))
}

/// The scheme that plays a trick, given the ladder for what [the jump](crate::parts::jump) leaves
/// of it. A trick with one hidden card gets Kleber's rule, for its lesson, coach and fast path.
pub(crate) fn scheme(trick: Size, core: Arc<Ladder>) -> Arc<dyn Scheme> {
    let ladder = General { size: jump::reduce(trick), core };
    if trick.hand == trick.show + 1 { Arc::new(Kleber { ladder }) } else { Arc::new(ladder) }
}

impl Scheme for Kleber {
    /// Explains the round by sums and remainders, as people do it, and not by rungs and tokens.
    fn lesson(&self, case: &Case<'_>) -> Lesson {
        lesson::lesson(case, &self.units(case))
    }

    /// The ladder's token counts, for `cheney dump`. Kleber's rule has no tables of its own.
    fn dump(&self) -> Option<Dump> {
        self.ladder.dump()
    }

    fn coach(&self) -> Option<&dyn Coach> {
        Some(self)
    }

    /// Plays a batch for `verify`, in a loop of its own if the hand is small enough for the fast
    /// path.
    fn play(&self, batch: HandBatch<'_>) -> u64 {
        return_if_small_hand!(batch.size.hand, play_small(batch));
        batch::play(self, batch)
    }
}

/// Plays a batch of hands of M cards, in a loop that is compiled for that size.
#[inline(never)]
fn play_small<const M: usize>(batch: HandBatch<'_>) -> u64 {
    // The batch has these values already. Restating them lets the compiler treat them as constants.
    let size = Size { hand: M, show: M - 1, ..batch.size };
    let batch = HandBatch { size, row_length: M - 1, spectator_chooses: false, ..batch };
    let mut hand = [Card(0); M];
    let mut laid = [Card(0); M];
    let mut named = [Card(0); M];
    batch::play_in(&SmallKleber::<M> { deck: size.deck }, batch, [&mut hand, &mut laid, &mut named])
}
