//! The rules under which a solver's wrong answers would be right, for any routine that has rules.
//!
//! A method that can infer its rules from rounds does so itself. For the others, this tries the
//! conventions that solvers commonly follow: another sorting, direction, table or place for the
//! key.

use std::{array, iter::zip};

use crate::{
    cards::{Card, Laid, blank},
    interface::{Played, RightIf, Role, Roles},
    parts::other_rules::{differences, mistakes},
    routine::Routine,
    rules::{KeyPosition, Rules, Sorting},
};

/// Fewer answers than this fit almost any rules.
const FEWEST_ANSWERS: usize = 20;

/// What would make all these rounds right, if other rules would. With `exact`, each must also be
/// the default answer.
pub(super) fn find_other_rules(
    routine: &Routine,
    role: Role,
    played: &[Played],
    exact: bool,
) -> Option<RightIf> {
    let scheme = &routine.scheme;
    let (agreed, keys) = scheme.rules()?;
    let coach = scheme.coach()?;
    // Rules say nothing of which cards may lie face down or turned, so none can excuse that.
    let lies_wrongly =
        |round: &Played| routine.wrong_orientation::<()>(round.answer.orientations).is_some();
    if played.len() < FEWEST_ANSWERS || played.iter().any(lies_wrongly) {
        return None;
    }
    if let Some(inferred) = scheme.right_if(played, exact) {
        return Some(inferred);
    }
    let is_followed = |rules: &Rules| {
        let changes = rules.differences_from(agreed);
        !changes.is_empty() && changes.iter().all(|(key, _)| keys.contains(key))
    };
    let fits = |rules: &Rules| {
        let partner = coach.misremembered(rules);
        partner.is_some_and(|partner| explains(routine, &*partner, role, played, exact))
    };
    let mut candidates = conventions_near(agreed, routine.trick.show());
    candidates.retain(is_followed);
    // Several may fit, since a small deck doesn't use every suit or step. The nearest is named.
    candidates.sort_by_cached_key(|rules| {
        let moved =
            |one: &[usize], other: &[usize]| zip(one, other).filter(|(a, b)| a != b).count();
        let suits_moved = moved(&rules.sorting.suits, &agreed.sorting.suits);
        (rules.differences_from(agreed).len(), suits_moved + moved(&rules.table, &agreed.table))
    });
    let theirs = candidates.into_iter().find(fits)?;
    Some(RightIf {
        condition: differences(agreed, &theirs, exact),
        mistakes: mistakes(agreed, &theirs),
        sole_diagnosis: None,
    })
}

/// Rules with any usual sorting and either direction, and rules that differ from the agreed ones
/// only in their table, or in a fixed place for the key in a row of `show` cards.
fn conventions_near(agreed: &Rules, show: usize) -> Vec<Rules> {
    let mut sortings = vec![agreed.sorting];
    for suits in permutations() {
        for (rank_first, ace_high) in [(false, false), (true, false), (false, true), (true, true)] {
            sortings.push(Sorting { rank_first, suits, ace_high, ranks: None });
        }
    }
    let mut candidates = Vec::new();
    for sorting in sortings {
        for direction in [agreed.direction, agreed.direction.opposite()] {
            candidates.push(Rules { sorting, direction, ..agreed.clone() });
        }
    }
    candidates.extend(permutations().into_iter().map(|table| Rules { table, ..agreed.clone() }));
    let positions = (0..show.min(4)).map(KeyPosition::Fixed);
    candidates.extend(positions.map(|key_position| Rules { key_position, ..agreed.clone() }));
    candidates
}

/// Every order of the numbers below `N`.
fn permutations<const N: usize>() -> Vec<[usize; N]> {
    let mut orders = vec![array::from_fn(|index| index)];
    // Each pass lets one more position swap with any position before it.
    for position in 1..N {
        for order in orders.clone() {
            for earlier in 0..position {
                let mut swapped = order;
                swapped.swap(earlier, position);
                orders.push(swapped);
            }
        }
    }
    orders
}

/// Whether a partner who plays by other rules would agree with every round.
fn explains(
    routine: &Routine,
    partner: &dyn Roles,
    role: Role,
    played: &[Played],
    exact: bool,
) -> bool {
    let hand_size = routine.trick.hand();
    let show = routine.trick.show();
    let mut named = blank(hand_size - show);
    let mut laid = blank(hand_size);
    // How many answers are wrong by the agreed rules, but right by the partner's.
    let mut shared = 0;
    // How many wrong answers are to rows that the partner's rules can't read.
    let mut excused = 0;
    for Played { round, hand, answer } in played {
        let row = answer.laid().row();
        let mut names_hidden = |roles: &dyn Roles| {
            roles.reveal(row, *round, &mut named)?;
            Some(named.iter().all(|card| answer.hidden().contains(card)))
        };
        let is_default = |laid: &mut [Card]| {
            partner.assist(hand, *round, laid).is_some_and(|orientations| {
                Laid { cards: &laid[..show], orientations }.row().seen().eq(row.seen())
            })
        };
        let is_wrong = names_hidden(&*routine.scheme) != Some(true);
        match names_hidden(partner) {
            Some(true) if !exact || is_default(&mut laid) => shared += usize::from(is_wrong),
            // A magician is given our rows, and by its own rules a few of those can't be laid.
            None if role == Role::Magician => excused += usize::from(is_wrong),
            _ => return false,
        }
    }
    shared >= excused
}
