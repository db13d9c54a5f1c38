//! The method `variant`, which plays every [variant](crate::trick::variant) of every trick.
//!
//! It has two stages. First the hand is split into shown and hidden cards, and a **token**: a
//! number that says which cards are hidden behind those shown ([`split`]). Then the token is laid
//! as a row ([`laying`]). The variant decides who does the first, and how many tokens the second
//! can lay. The magician undoes both.
//!
//! # Example
//!
//! With a deck of 26 and cards that may be turned, the hand 2, 8, 24 drops the 8 on the ladder, and
//! takes the token 2. Two cards have 2 orders, and 2 = 1 × 2 + 0. So they lie in order number 0,
//! with the turns that spell 1 in binary: the lowest card is turned. The row is `2:turned,24`.

mod choice;
mod laying;
mod lesson;
mod roles;
mod split;

use std::sync::Arc;

use num_bigint::BigUint;

use self::{laying::Laying, roles::VariantRoles, split::Split};
use super::{ladder::rungs::extend_token_counts, matching::require_few_hands};
use crate::{
    advice::SettingName,
    cards::{Card, Faces, Orientation, Orientations},
    error::{Error, ErrorKind, Result},
    interface::{Case, MethodEntry, RoutineFile, Scheme},
    lesson::Lesson,
    parts::{
        jump,
        matching::{numbering::ColexNumbering, solve::MatchingProgress, table::MatchingTable},
        token_int::{TokenInt, bits_needed},
    },
    phrase::say,
    read::marks::has_mark,
    text::quoted,
    trick::{Trick, impossible::require_possible, in_variant, variant::VariantRequest},
};

/// A real card lies straight or sideways.
const MOST_TURNS: u32 = 2;

// The trick of a routine file that gives no sizes.
const DEFAULT_DECK: u64 = 52;
const DEFAULT_HAND: usize = 5;
const DEFAULT_HIDDEN: usize = 1;

/// How a routine file names and sets up this method.
pub(super) const ENTRY: MethodEntry = MethodEntry {
    name: "variant",
    keys: &[
        "deck",
        "hand",
        "show",
        "numbered_from",
        "spectator_hides",
        "turns",
        "unordered",
        "hidden_in_row",
    ],
    make: set_up,
    routines: &[],
    subject: None,
};

fn set_up(file: &RoutineFile<'_>) -> Result<(Trick, Arc<dyn Scheme>)> {
    let request = VariantRequest {
        spectator_hides: file.switch("spectator_hides")?,
        turns: file.number("turns")?,
        unordered: file.switch("unordered")?,
        hidden_in_row: file.switch("hidden_in_row")?,
    };
    let sizes = file.trick(DEFAULT_DECK, DEFAULT_HAND, DEFAULT_HIDDEN)?;
    let trick = in_variant(sizes, request.variant()?);
    let scheme = scheme(&trick)?;
    Ok((trick, scheme))
}

/// Sets the method up for a trick. Fails if the trick can't be played, or if the ladder falls
/// short.
pub(crate) fn scheme(trick: &Trick) -> Result<Arc<dyn Scheme>> {
    require_playable(trick)?;
    let split = split_without_table(trick).ok_or_else(|| beyond_ladder(trick))?;
    Ok(in_narrowest_type(trick, split))
}

/// Whether [`scheme`] plays a trick.
pub(crate) fn plays(trick: &Trick) -> bool {
    trick.bound().is_possible()
        && require_writable_rows(trick).is_ok()
        && split_without_table(trick).is_some()
}

/// Like [`scheme`], but a matching takes the ladder's place, so that it never falls short. It
/// reports its progress to `go_on`, and gives `None` if that answers false.
pub(crate) fn by_matching(
    trick: &Trick,
    go_on: &mut dyn FnMut(MatchingProgress) -> bool,
) -> Result<Option<Arc<dyn Scheme>>> {
    if trick.variant.spectator_hides {
        let advice = say!(matching_not_needed, setting = SettingName::Method.is("matching"));
        let message = say!(variant_nothing_to_match);
        return Err(Error::new(ErrorKind::InvalidTrick, message).advise(advice));
    }
    require_playable(trick)?;
    require_few_hands(trick)?;
    let size = jump::reduce(trick.size());
    // As for the plain trick, these sizes have rows to spare, and the ladder needs no table.
    let has_rows_to_spare = size.hand == size.show || 2 * size.hand as u64 > size.deck;
    if has_rows_to_spare && let Some(split) = split_without_table(trick) {
        return Ok(Some(in_narrowest_type(trick, split)));
    }
    let table = ColexNumbering::with_ways(size, &ways(trick))
        .and_then(|numbering| MatchingTable::solve(numbering, go_on));
    Ok(table.map(|table| in_narrowest_type(trick, Split::Table(table))))
}

/// Fails unless a trick is possible, and any method's rows for it could be laid and written down.
pub fn require_playable(trick: &Trick) -> Result<()> {
    require_writable_rows(trick)?;
    require_possible(trick)
}

/// Fails unless the ways that a trick's cards may lie can be written with `:turned` and `XX`.
fn require_writable_rows(trick: &Trick) -> Result<()> {
    if trick.variant.turns > MOST_TURNS {
        let advice = say!(strategy_play_with, settings = SettingName::Turns.is(MOST_TURNS));
        let message = say!(variant_too_many_turns, turns = trick.variant.turns);
        return Err(Error::new(ErrorKind::InvalidTrick, message).advise(advice));
    }
    if trick.variant.orientations() == Orientation::default() {
        return Ok(());
    }
    if trick.row_length() > Orientations::POSITIONS {
        let message = say!(variant_row_too_long, most = Orientations::POSITIONS);
        return Err(Error::new(ErrorKind::TooLarge, message));
    }
    if let Faces::Named(names) = &trick.deck().faces {
        let mut all_names = (0..trick.deck().size()).map(|index| names.name(Card(index)));
        if let Some(name) = all_names.find(|name| has_mark(name)) {
            let message = say!(signals_file_name_like_orientation, name = quoted(name));
            return Err(Error::new(ErrorKind::InvalidDeck, message));
        }
    }
    Ok(())
}

/// In how many ways a trick's shown cards can be laid. Every token must be below this.
fn ways(trick: &Trick) -> BigUint {
    trick.variant.ways(trick.hand(), trick.show())
}

/// The first stage for a possible trick, or `None` if it would take a ladder that falls short.
fn split_without_table(trick: &Trick) -> Option<Split<BigUint>> {
    if trick.variant.spectator_hides {
        return Some(Split::Chosen);
    }
    let token_counts = extend_token_counts(jump::reduce(trick.size()), vec![1u8.into()]);
    if *token_counts.last()? > ways(trick) {
        return None;
    }
    Some(Split::Ladder(token_counts))
}

/// The error for a possible trick that the ladder doesn't reach.
fn beyond_ladder(trick: &Trick) -> Error {
    let message = say!(strategy_beyond_ladder, trick = trick.size().to_string());
    let error = Error::new(ErrorKind::NoStrategy, message);
    if require_few_hands(trick).is_err() {
        return error;
    }
    error.advise(say!(strategy_play_with, settings = SettingName::Method.is("matching")))
}

/// The scheme with this first stage. It counts in `u64` if that is wide enough for the trick.
fn in_narrowest_type(trick: &Trick, split: Split<BigUint>) -> Arc<dyn Scheme> {
    let most_tokens = split.most_tokens().max(ways(trick));
    if bits_needed(trick.size(), &most_tokens) <= u64::BITS.into() {
        roles(trick, split, |number| number.saturating_u64())
    } else {
        roles(trick, split, |number| number)
    }
}

/// The two roles, with each number converted by `narrow`.
fn roles<T: Token>(
    trick: &Trick,
    split: Split<BigUint>,
    narrow: fn(BigUint) -> T,
) -> Arc<dyn Scheme> {
    let arrangements = trick.variant.arrangements(trick.hand(), trick.show());
    Arc::new(VariantRoles {
        size: trick.size(),
        variant: trick.variant,
        split: split.map(narrow),
        laying: Laying::new(trick, narrow(arrangements)),
    })
}

/// An integer type that a scheme can keep.
trait Token: TokenInt + Into<BigUint> + Send + Sync + std::panic::RefUnwindSafe + 'static {}

impl Token for u64 {}
impl Token for BigUint {}

impl<T: Token> Scheme for VariantRoles<T> {
    fn lesson(&self, case: &Case<'_>) -> Lesson {
        lesson::lesson(self, case)
    }

    fn spectator_chooses(&self) -> bool {
        self.variant.spectator_hides
    }

    fn orientations(&self) -> Orientation {
        self.variant.orientations()
    }
}
