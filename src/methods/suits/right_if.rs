//! The rules under which a solver's wrong answers would be right.

use super::{infer::Evidence, roles::Suits};
use crate::{
    advice::{Advice, Key},
    interface::{Diagnosis, Mistake, Played, RightIf},
    parts::units::sort,
    phrase::english,
    rules::{PairChoice, Rules},
};

pub(super) fn other_rules(suits: &Suits, played: &[Played], exact: bool) -> Option<RightIf> {
    // A handful of answers fit almost any rules.
    if played.len() < 20 {
        return None;
    }
    let (rules, mut evidence) = (&suits.rules, Evidence::default());
    // A magician with other rules may be given a row that, by those, names a card face up.
    let (face_up, possible): (Vec<_>, Vec<_>) =
        played.iter().partition(|each| each.answer.shown().contains(&each.answer.hidden()[0]));
    for Played { round, answer, .. } in possible {
        evidence.add(0, *round, answer.shown(), answer.hidden()[0]).ok()?;
    }
    let (mut other, has_ties) = match evidence.nearest(rules) {
        Some(other) => (other, false),
        None => (evidence.but_for_ties(rules)?, true),
    };
    let theirs = Suits::new(&other);
    if !has_ties && face_up.iter().any(|each| is_misread(&theirs, each)) {
        return None;
    }
    if exact {
        other = with_pair_choice(&other, played)?;
    }
    let condition = match (other == *rules, has_ties) {
        (true, false) => return None,
        (true, true) => "equal ranks were sorted by suit: only ties go wrong".into(),
        (false, false) => differences(rules, &other, exact),
        (false, true) => differences(rules, &other, exact)
            .then(", and equal ranks were sorted by suit: by those rules, only ties go wrong"),
    };
    let mistakes = [
        (other.sorting != rules.sorting || has_ties, Mistake::WRONG_SORT),
        (other.table != rules.table, Mistake::MISREAD_ORDER),
        (other.direction != rules.direction, Mistake::WRONG_WAY),
        (other.key_position != rules.key_position, Mistake::KEY_PLACE),
        (other.pair_choice != rules.pair_choice, Mistake::NOT_DEFAULT),
    ];
    let mistakes = Vec::from_iter(mistakes.into_iter().filter_map(|(is, slip)| is.then_some(slip)));
    let is_wrong =
        |each: &&Played| is_misread(suits, each) || exact && !has_default_pair(suits, each);
    let first = played.iter().find(is_wrong).filter(|first| is_misread(suits, first));
    let sole_fault = first.filter(|_| mistakes == [Mistake::WRONG_SORT]).map(|first| {
        let count = played.iter().filter(|each| is_misread(suits, each)).count();
        (wrong_sort(suits, &other, has_ties, first), count as u64)
    });
    Some(RightIf { condition, mistakes, sole_fault })
}

fn is_misread(suits: &Suits, Played { round, answer, .. }: &Played) -> bool {
    suits.read(answer.shown(), *round).hidden != answer.hidden()[0]
}

/// These rules, with a choice of pair that was made in every round.
fn with_pair_choice(rules: &Rules, played: &[Played]) -> Option<Rules> {
    use PairChoice::{FirstTyped, LowestHidden, LowestKey};
    let choices = [rules.pair_choice, LowestKey, LowestHidden, FirstTyped];
    choices.into_iter().map(|pair_choice| Rules { pair_choice, ..rules.clone() }).find(|rules| {
        let suits = Suits::new(rules);
        played.iter().all(|each| has_default_pair(&suits, each))
    })
}

fn has_default_pair(suits: &Suits, Played { round, hand, answer }: &Played) -> bool {
    let pair = |cards: &[_]| (suits.read(cards, *round).key, cards[4]);
    let default = suits.assist_all(hand, *round).next();
    default.is_some_and(|default| pair(&default) == pair(answer.cards()))
}

fn wrong_sort(suits: &Suits, other: &Rules, has_ties: bool, played: &Played) -> Diagnosis {
    let usual = suits.rules.sorting.slips().into_iter().find(|(slip, _)| *slip == other.sorting);
    let how = match usual {
        _ if has_ties => "by rank alone".into(),
        Some((_, words)) => words.into(),
        None => other.sorting.to_string(),
    };
    let sorted = suits.card_order.sorted(suits.read(played.answer.shown(), played.round).others);
    sort::wrong_sort(&how, &sorted)
}

/// How `other` differs from `rules`, in words, with the name of a preset that plays like it.
fn differences(rules: &Rules, other: &Rules, exact: bool) -> Advice {
    let changed = other.differences_from(rules).into_iter();
    let phrases = changed.map(|(key, value)| match (key, value.trim_matches('"')) {
        ("sort", sort) => format!("sorted {sort}"),
        ("suit_order", suits) => format!("the suits run {suits}"),
        ("ace", ace) => format!("the ace is {ace}"),
        ("direction", direction) => format!("the step counts {direction}"),
        _ => format!("{key} = {value}"),
    });
    let is_same = |name: &&str| {
        Rules::preset(name).is_ok_and(|preset| {
            let pair_choice = if exact { preset.pair_choice } else { other.pair_choice };
            Rules { pair_choice, ..preset } == *other
        })
    };
    let preset = Rules::presets().find(is_same).map(|name| english!(" ({})", Key::Rules.is(name)));
    Advice::join(phrases, " and ").then(preset.unwrap_or_default())
}
