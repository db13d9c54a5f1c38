//! The rules under which a solver's wrong answers would be right.
//!
//! A program that sorts by rank before suit fails about half of the judge's cases, yet all its
//! answers fit one other set of rules. Saying so helps more than a list of failures. Only the
//! command prints this, so its English is here and not in the catalogue.

use super::{infer::Evidence, roles::Suits};
use crate::{
    interface::{Diagnosis, Mistake, Played, RightIf},
    lesson::CardPhrase,
    parts::{
        other_rules::{differences, mistakes},
        units::sort,
    },
    phrase::english,
    rules::{PairChoice, Rules},
};

/// The rules that a solver seems to play by.
struct SolversRules {
    rules: Rules,
    /// Whether it sorts by rank alone, and so leaves cards of equal rank in any order.
    leaves_ties: bool,
}

/// What would make all these rounds right, if other rules would. With `exact`, each must also be
/// the default answer.
pub(super) fn other_rules(suits: &Suits, played: &[Played], exact: bool) -> Option<RightIf> {
    let agreed = &suits.rules;
    let mut theirs = solvers_rules(agreed, played)?;
    if exact {
        theirs.rules = with_pair_choice(&theirs.rules, played)?;
    }
    let differences = differences(agreed, &theirs.rules, exact);
    let condition = match (theirs.rules == *agreed, theirs.leaves_ties) {
        (true, false) => return None,
        (true, true) => english!("equal ranks were sorted by suit: only ties go wrong"),
        (false, false) => differences,
        (false, true) => english!(
            "{}, and equal ranks were sorted by suit: by those rules, only ties go wrong",
            differences
        ),
    };

    let mut mistakes = mistakes(agreed, &theirs.rules);
    if theirs.leaves_ties && !mistakes.contains(&Mistake::WRONG_SORT) {
        mistakes.push(Mistake::WRONG_SORT);
    }
    let is_wrong =
        |round: &&Played| is_misread(suits, round) || exact && !has_default_pair(suits, round);
    // If sorting is the only difference, one diagnosis can stand for all the misread rounds.
    let sole_diagnosis = match played.iter().find(is_wrong) {
        Some(first) if mistakes == [Mistake::WRONG_SORT] && is_misread(suits, first) => {
            let count = played.iter().filter(|round| is_misread(suits, round)).count();
            Some((wrong_sort(suits, &theirs, first), count as u64))
        }
        _ => None,
    };
    Some(RightIf { condition, mistakes, sole_diagnosis })
}

/// The rules that fit every round and are most like the agreed ones. Failing that, rules that fit
/// but for the order of equal ranks. Returns `None` if there are neither.
fn solvers_rules(agreed: &Rules, played: &[Played]) -> Option<SolversRules> {
    // A magician with other rules may be given a row that, by those, names a card that is face up.
    // Inference takes no such round, so these are checked afterwards.
    let names_shown_card =
        |round: &&Played| round.answer.shown().contains(&round.answer.hidden()[0]);
    let (face_up, possible): (Vec<_>, Vec<_>) = played.iter().partition(names_shown_card);
    let mut evidence = Evidence::default();
    for Played { round, answer, .. } in possible {
        // These rounds come from no file, and their line numbers are never reported.
        let line = 0;
        evidence.add(line, *round, answer.shown(), answer.hidden()[0]).ok()?;
    }

    let Some(rules) = evidence.nearest(agreed) else {
        return Some(SolversRules { rules: evidence.but_for_ties(agreed)?, leaves_ties: true });
    };
    let theirs = Suits::new(&rules);
    if face_up.iter().any(|round| is_misread(&theirs, round)) {
        return None;
    }
    Some(SolversRules { rules, leaves_ties: false })
}

/// Whether a round's row names another card than its hidden one, under these rules.
fn is_misread(suits: &Suits, Played { round, answer, .. }: &Played) -> bool {
    suits.read(answer.shown(), *round).hidden != answer.hidden()[0]
}

/// These rules, with a `pair_choice` that gives the pair which the solver used in every round.
/// Their own choice is tried first. Returns `None` if no choice does.
fn with_pair_choice(rules: &Rules, played: &[Played]) -> Option<Rules> {
    use PairChoice::{FirstTyped, LowestHidden, LowestKey};
    let choices = [rules.pair_choice, LowestKey, LowestHidden, FirstTyped];
    choices.into_iter().map(|pair_choice| Rules { pair_choice, ..rules.clone() }).find(|rules| {
        let suits = Suits::new(rules);
        played.iter().all(|round| has_default_pair(&suits, round))
    })
}

/// Whether a round has the key and the hidden card that these rules choose for its hand.
fn has_default_pair(suits: &Suits, Played { round, hand, answer }: &Played) -> bool {
    let pair = [suits.read(answer.shown(), *round).key, answer.hidden()[0]];
    suits.valid_pairs(hand, *round).first() == Some(&pair)
}

/// The diagnosis of a round that went wrong because the solver sorts in another way.
fn wrong_sort(suits: &Suits, theirs: &SolversRules, played: &Played) -> Diagnosis {
    let sorted = suits.card_order.sorted(suits.read(played.answer.shown(), played.round).others);
    let mut missorts = suits.rules.sorting.missorts().into_iter();
    let how: CardPhrase = match missorts.find(|(sorting, _)| *sorting == theirs.rules.sorting) {
        _ if theirs.leaves_ties => english!("that is sorted by rank alone"),
        Some((_, missort)) => return sort::wrong_sort(missort, &sorted),
        None => english!("for the solver {}", theirs.rules.sorting.statement()),
    };
    Mistake::WRONG_SORT.diagnosis(english!(
        "{}; the rules give {}",
        how,
        CardPhrase::ascending(&sorted)
    ))
}
