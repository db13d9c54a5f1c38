//! How the rules that a solver follows differ from the agreed ones.
//!
//! Only the command prints this, so its English is here and not in the catalogue.

use crate::{
    advice::{SettingName, SettingsPhrase},
    interface::Mistake,
    phrase::english,
    rules::Rules,
};

/// The mistake that goes with each way in which `other` differs from `agreed`.
pub(crate) fn mistakes(agreed: &Rules, other: &Rules) -> Vec<Mistake> {
    let all = [
        (Mistake::WRONG_SORT, other.sorting != agreed.sorting),
        (Mistake::MISREAD_ORDER, other.table != agreed.table),
        (Mistake::WRONG_WAY, other.direction != agreed.direction),
        (Mistake::KEY_POSITION, other.key_position != agreed.key_position),
        (Mistake::NOT_DEFAULT, other.pair_choice != agreed.pair_choice),
    ];
    all.into_iter().filter(|(_, differs)| *differs).map(|(mistake, _)| mistake).collect()
}

/// How `other` differs from `agreed`, in words, with the name of a preset that plays like it if
/// there is one. `exact` is whether the judge takes only default answers.
pub(crate) fn differences(agreed: &Rules, other: &Rules, exact: bool) -> SettingsPhrase {
    let changes = other.differences_from(agreed).into_iter().map(|(key, value)| {
        match (key, value.trim_matches('"')) {
            ("sort", sort) => english!("sorted {sort}"),
            ("suit_order", suits) => english!("the suits run {suits}"),
            ("ace", ace) => english!("the ace is {ace}"),
            ("direction", direction) => english!("the step counts {direction}"),
            _ => english!("{key} = {value}"),
        }
    });
    let changes = SettingsPhrase::join(changes, " and ");

    // The choice of a pair matters only if each answer must be the default one.
    let plays_alike = |preset: Rules| {
        let pair_choice = if exact { preset.pair_choice } else { other.pair_choice };
        Rules { pair_choice, ..preset } == *other
    };
    match Rules::presets().find(|name| Rules::preset(name).is_ok_and(plays_alike)) {
        Some(name) => english!("{} ({})", changes, SettingName::Rules.is(name)),
        None => changes,
    }
}
