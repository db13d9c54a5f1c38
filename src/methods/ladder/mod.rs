//! The ladder: drop one card at a time, with the whole deck as one pile. With one hidden card it is
//! Kleber's rule, which people can do in their heads.

mod coach;
mod kleber;
mod lesson;
mod renumber;
pub(crate) mod rungs;
mod small;

use std::sync::Arc;

use self::{kleber::Kleber, rungs::Ladder, small::by_hand_size};
use crate::{
    cards::Card,
    error::{Error, ErrorKind},
    interface::{
        BuiltIn, Case, Coach, Dump, MethodEntry, Recipe, Scheme,
        batch::{self, HandBatch},
    },
    lesson::Lesson,
    parts::{general::General, jump},
    trick::{Size, bound::require_possible},
};

pub(super) const ENTRY: MethodEntry = MethodEntry {
    name: "ladder",
    keys: Recipe::TRICK_KEYS,
    make: |recipe| {
        let trick = recipe.trick(52, 5, 1)?;
        require_possible(&trick)?;
        let short = format!("the ladder doesn't reach the trick {}", trick.size());
        let ladder = Ladder::new(jump::reduce(trick.size()));
        let ladder = ladder.ok_or_else(|| Error::new(ErrorKind::NoStrategy, short))?;
        Ok((trick.clone(), scheme(trick.size(), ladder.into())))
    },
    routines: &[
        BuiltIn { name: "eight", level: 30, file: include_str!("routines/eight.toml") },
        BuiltIn {
            name: "twenty-seven",
            level: 70,
            file: include_str!("routines/twenty-seven.toml"),
        },
        BuiltIn { name: "kleber", level: 95, file: include_str!("routines/kleber.toml") },
    ],
    subject: Some(&coach::SUBJECT),
};

/// The method for a trick, whose ladder this is after the jump.
pub(crate) fn scheme(trick: Size, core: Arc<Ladder>) -> Arc<dyn Scheme> {
    let general = General { size: jump::reduce(trick), core };
    if trick.hand == trick.show + 1 { Arc::new(Kleber(general)) } else { Arc::new(general) }
}

impl Scheme for Kleber {
    fn lesson(&self, case: &Case<'_>) -> Lesson {
        lesson::lesson(case)
    }

    fn dump(&self) -> Option<Dump> {
        self.0.dump()
    }

    fn coach(&self) -> Option<&dyn Coach> {
        Some(self)
    }

    fn play(&self, batch: HandBatch<'_>) -> u64 {
        #[inline(never)]
        fn sized<const M: usize>(batch: HandBatch<'_>) -> u64 {
            let size = Size { hand: M, show: M - 1, ..batch.size };
            let (mut hand, mut laid, mut named) = ([Card(0); M], [Card(0); M], [Card(0); M]);
            let batch = HandBatch { size, each_choice: false, ..batch };
            batch::play_in(&small::Small::<M>(size.deck), batch, [&mut hand, &mut laid, &mut named])
        }
        by_hand_size!(batch.size.hand, sized(batch));
        batch::play(self, batch)
    }
}
