//! What the page needs to know about the trick that is set.

use cheney::{
    Deck, Routine,
    unstable::{
        practice::Skill,
        routines::{RuleLines, routine_info},
        row::Orientation,
        variant::{Layout, row_length, variant_of},
    },
};
use serde::Serialize;
use tsify::Tsify;

use crate::{
    cards::Card, fault::Result, numbers::FIRST_ROUND, rules::RulesName, setting::Setting,
    statistics::subject_key,
};

/// The largest deck for which the page shows a button for each card. The cards of a larger deck
/// must be typed.
const MOST_TO_TAP: u64 = 130;

/// The facts about a trick and its routine from which the page lays out its views.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Trick {
    /// The name of its routine, if that is built in.
    routine: Option<&'static str>,
    /// The name of its method.
    method: &'static str,
    /// What its rules are called, if it has any. Rules that it doesn't follow make no difference.
    rules: Option<RulesName>,
    /// The keys of a rules file that it follows.
    rule_keys: Vec<&'static str>,
    /// The deck's size, as text since it may be too large for JavaScript.
    deck: String,
    hand: usize,
    show: usize,
    /// How many cards a row has. It is the whole hand, if the hidden cards lie in the row.
    row_length: usize,
    /// Whether the order of a row's cards says nothing.
    is_unordered: bool,
    /// The whole deck, or nothing if the deck is too large to tap.
    cards: Vec<Card>,
    /// The deck's first card and its last, so that the page can say how a deck is numbered.
    ends: Vec<Card>,
    /// Whether the row depends on the round's number.
    by_round: bool,
    /// Whether the hidden cards are the spectator's choice, and the last of the hand.
    spectator_chooses: bool,
    /// Whether a row may have a card that lies face down, and whether it may have a turned one.
    lies: Orientation,
    /// The lines of the setting's rules that mean nothing to the routine.
    unused_rules: Vec<String>,
    /// The lines of the setting's rules that the routine follows, and that aren't the default.
    followed_rules: Vec<String>,
    /// What its statistics are kept under, if it can be practised.
    subject: Option<String>,
    /// The skills that can be drilled alone.
    skills: Vec<Skill>,
}

/// Sets up the setting's routine and describes it. It fails if the setting can't be played, so the
/// page also uses it to check a setting.
pub fn describe(setting: Setting) -> Result<Trick> {
    let routine = setting.routine(FIRST_ROUND)?;
    let rules = setting.rules()?.unwrap_or_default();
    let info = routine_info(&routine);
    let rule_lines = RuleLines::new(&rules, &routine);
    let trick = routine.trick();
    let deck = trick.deck();
    let tappable_count = if deck.size() <= MOST_TO_TAP { deck.size() } else { 0 };
    Ok(Trick {
        routine: routine_name(&routine),
        method: info.method,
        rules: info.rules.as_ref().map(RulesName::of),
        rule_keys: info.rule_keys,
        deck: deck.size().to_string(),
        hand: trick.hand(),
        show: trick.show(),
        row_length: row_length(trick),
        is_unordered: variant_of(trick).layout() == Layout::Unordered,
        cards: cards_at(deck, 0..tappable_count),
        ends: cards_at(deck, [0, deck.size() - 1]),
        by_round: info.read_options.by_round,
        spectator_chooses: info.read_options.ends_in_choice,
        lies: info.orientations,
        unused_rules: rule_lines.unused,
        followed_rules: rule_lines.followed,
        subject: info.subject.map(|subject| subject_key(subject, info.name)),
        skills: info.skills,
    })
}

/// The name of a built-in routine. The classic trick by the suit method, which is the method that
/// has rules, counts as `classic` even if it wasn't asked for by that name.
pub fn routine_name(routine: &Routine) -> Option<&'static str> {
    let info = routine_info(routine);
    if info.name.is_none() && info.rules.is_some() && *routine.trick() == cheney::Trick::classic() {
        return Some("classic");
    }
    info.name
}

/// The cards at these places in the deck, counted from 0.
fn cards_at(deck: &Deck, indices: impl IntoIterator<Item = u64>) -> Vec<Card> {
    let cards = indices.into_iter().filter_map(|index| deck.card(index));
    cards.map(|card| Card::new(deck, card)).collect()
}
