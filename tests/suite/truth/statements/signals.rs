//! The statements of signals.ftl.

use itertools::Itertools;

use super::claim::{ASSISTANT, Claim, EITHER, MAGICIAN, Template};
use crate::truth::row::Row;

pub const TEMPLATES: &[Template] = &[
    (EITHER, "they sort in the deck's order, circle by circle, from {first} up to {last}", |it| {
        let deck = &it.oracle.deck;
        [it.card("first"), it.card("last")] == [deck[0], deck[deck.len() - 1]]
    }),
    (EITHER, "in the pattern for step {step}, the key lies {position}", |it| {
        it.step() == Some(it.number("step"))
            && it.key() == Some(it.row.cards[it.position("position")])
    }),
    (EITHER, "step {step} is: {pattern..}", says_step),
    (EITHER, "this row ({pattern..}) says step {step}", says_step),
    (EITHER, "this row ({pattern..}) names the outsider {outsider}", |it| {
        gives_outsiders_pattern(it) && it.oracle.outsider_of(it.row) == Some(it.card("outsider"))
    }),
    (EITHER, "the pattern for {outsider} is: {pattern..}", |it| {
        gives_outsiders_pattern(it)
            && (it.is_taken("outsider") || it.hidden() == it.card("outsider"))
    }),
    (ASSISTANT, "this row fits no pattern", |it| {
        it.step().is_none() && it.oracle.outsider_of(it.row).is_none()
    }),
    (ASSISTANT, "hide the outsider {outsider}", can_hide_outsider),
    (ASSISTANT, "no shown card shares a {group} with {hidden}", has_no_partner),
    (ASSISTANT, "{hidden} is {step} {direction} from {key}, too far", is_too_far),
    (ASSISTANT, "the key {key} lies face down; step {step} is: {pattern..}", is_key_face_down),
    (ASSISTANT, "{key} to {hidden} is step {step}: {pattern..}", |it| {
        it.names_a_needed_count() && gives_pattern_of(it, "step")
    }),
    (MAGICIAN, "that counts round a suit of 13", |it| {
        let count = it.counts()[0];
        it.oracle.count_round_suit(count.key, count.step) == Some(it.taken())
    }),
    (MAGICIAN, "step {taken_step} would be: {pattern..}", |it| {
        let taken_step = it.oracle.steps(it.counts()[0].key, it.taken());
        taken_step == Some(it.number("taken_step")) && gives_pattern_of(it, "taken_step")
    }),
];

/// A pattern in words: "K~ -" is "key turned, face down".
fn in_words(pattern: &str) -> String {
    pattern.split(' ').map(mark_in_words).join(", ")
}

fn mark_in_words(mark: &str) -> String {
    let word = match &mark[..1] {
        "K" => "key",
        "L" => "low",
        "M" => "middle",
        "H" => "high",
        "-" => "face down",
        _ => "any",
    };
    if mark.ends_with('~') { format!("{word} turned") } else { word.into() }
}

/// Whether `pattern` is that of the step in this hole.
fn gives_pattern_of(claim: &Claim, step_hole: &str) -> bool {
    let patterns = claim.oracle.patterns(&claim.row.cards);
    let pattern = patterns.get(claim.number(step_hole) - 1);
    pattern.is_some_and(|pattern| in_words(pattern) == claim.text("pattern"))
}

fn says_step(claim: &Claim) -> bool {
    claim.step() == Some(claim.number("step")) && gives_pattern_of(claim, "step")
}

fn gives_outsiders_pattern(claim: &Claim) -> bool {
    let pattern = claim.oracle.outsider_pattern(claim.card("outsider"));
    pattern.is_some_and(|pattern| in_words(pattern) == claim.text("pattern"))
}

fn can_hide_outsider(claim: &Claim) -> bool {
    let hides_it = |row: &Row| claim.oracle.outsider_of(row) == Some(claim.card("outsider"));
    claim.deal.valid_rows.iter().any(hides_it)
}

fn has_no_partner(claim: &Claim) -> bool {
    let hidden = claim.card("hidden");
    claim.is_taken("hidden")
        && claim.row.cards.iter().all(|&card| claim.oracle.steps(card, hidden).is_none())
}

fn is_too_far(claim: &Claim) -> bool {
    let count = claim.count();
    claim.is_taken("hidden")
        && claim.row.cards.contains(&count.key)
        && claim.oracle.steps(count.key, count.hidden) == Some(count.step)
        && count.step > claim.oracle.longest_step()
}

fn is_key_face_down(claim: &Claim) -> bool {
    let key = claim.card("key");
    claim.deal.is_valid_pair(key, claim.taken())
        && !claim.row.face_up().contains(&key)
        && claim.oracle.steps(key, claim.taken()) == Some(claim.number("step"))
        && gives_pattern_of(claim, "step")
}
