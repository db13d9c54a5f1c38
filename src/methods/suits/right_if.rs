//! The rules under which a solver's wrong answers would be right.

use super::{calls::Suits, infer::Evidence};
use crate::{
    advice::{Advice, Key},
    phrase::say,
    rules::Rules,
    seam::Played,
};

pub(super) fn other_rules(rules: &Rules, played: &[Played]) -> Option<Advice> {
    // A handful of answers fit almost any rules.
    if played.len() < 20 {
        return None;
    }
    let mut evidence = Evidence::default();
    let rounds = || {
        played.iter().map(|Played { round, answer }| (*round, answer.shown(), answer.hidden()[0]))
    };
    // A magician with other rules may be given a row that, by those, names a card face up.
    for (round, row, hidden) in rounds().filter(|(_, row, hidden)| !row.contains(hidden)) {
        evidence.add(0, round, row, hidden).ok()?;
    }
    let other = evidence.nearest(rules)?;
    let suits = Suits::new(&other);
    let fits_all = rounds().all(|(round, row, hidden)| suits.read(row, round).hidden == hidden);
    (fits_all && other != *rules).then(|| differences(rules, &other))
}

/// How `other` differs from `rules`, in words, with the name of a preset that plays like it.
fn differences(rules: &Rules, other: &Rules) -> Advice {
    let old = rules.settings();
    let changed = other.settings().into_iter().filter(|setting| !old.contains(setting));
    let phrases = changed.map(|(key, value)| match (key, value.trim_matches('"')) {
        ("sort", sort) => format!("sorted {sort}"),
        ("suit_order", suits) => format!("the suits run {suits}"),
        ("ace", ace) => format!("the ace is {ace}"),
        ("direction", direction) => format!("the step counts {direction}"),
        _ => format!("{key} = {value}"),
    });
    let is_same = |name: &&str| {
        Rules::preset(name)
            .is_ok_and(|preset| Rules { pair_choice: other.pair_choice, ..preset } == *other)
    };
    let preset = Rules::presets().find(is_same).map(|name| say!(" ({})", Key::Rules.is(name)));
    Advice::join(phrases, " and ").then(preset.unwrap_or_default())
}
