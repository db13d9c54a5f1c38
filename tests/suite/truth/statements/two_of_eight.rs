//! The statements of two_of_eight.ftl.

use itertools::Itertools;

use super::claim::{ASSISTANT, Claim, EITHER, MAGICIAN, Template};
use crate::truth::{circles::Count, reading::TwoKeys, row::Row};

/// The pointer lies third.
const POINTER: usize = 2;

pub const TEMPLATES: &[Template] = &[
    (EITHER, "the higher key {key} lies {position}, which adds {added}", describes_higher_key),
    (EITHER, "{pointer} is the {height..} of {cards..}, which says {number}", |it| {
        it.describes_pointer_at(POINTER) && it.number("number") == keys(it).pointer
    }),
    (ASSISTANT, "{pointer} is the {height..} of {cards..}, which the pointer never is", |it| {
        it.describes_pointer_at(POINTER) && keys(it).pointer == 4
    }),
    (ASSISTANT, "the four must make two pairs, each of one suit", |_| true),
    (MAGICIAN, "they go with the lower key, {key}", |it| it.card("key") == keys(it).lower),
    (ASSISTANT, "the higher key's step is {step}", |it| {
        it.number("step") == keys(it).pointer + keys(it).added
    }),
    (
        EITHER,
        "the last three say the step of the lower key, {lower}, and the pointer that of the \
         higher, {higher}",
        has_steps_swapped,
    ),
    (
        ASSISTANT,
        "to hide {first} and {second}, start the row with {first_key} and {second_key}",
        recommends_valid_keys,
    ),
    (EITHER, "the key {key} needs a hidden card in {suit}, not {card}", needs_another_suit),
    (ASSISTANT, "the lower key {key} to {hidden} is step {step}, {letters}", |it| {
        it.card("key") == keys(it).lower && it.names_a_needed_count()
    }),
    (ASSISTANT, "{key} to {hidden} is step {step} = {number} + {added}", splits_higher_step),
    (MAGICIAN, "the step from {key} is {step}, not {taken_step}", contrasts_steps),
];

fn keys(claim: &Claim) -> TwoKeys {
    claim.oracle.read_two_keys(claim.row)
}

fn describes_higher_key(claim: &Claim) -> bool {
    let keys = keys(claim);
    claim.card("key") == keys.higher
        && claim.row.cards[claim.position("position")] == keys.higher
        && claim.number("added") == keys.added
}

/// Whether the keys are named rightly, and the partner's cards have each other's steps.
fn has_steps_swapped(claim: &Claim) -> bool {
    let [lower, higher] = claim.counts()[..] else { return false };
    let after = |key, step| claim.oracle.count(key, step).unwrap().hidden;
    let swapped = [after(lower.key, higher.step), after(higher.key, lower.step)];
    [claim.card("lower"), claim.card("higher")] == [lower.key, higher.key]
        && swapped.iter().sorted().eq(&claim.attempt.taken)
}

/// Whether one valid answer has both pairs, and the row doesn't already start with their keys.
fn recommends_valid_keys(claim: &Claim) -> bool {
    let keys = [claim.card("first_key"), claim.card("second_key")];
    let pairs = [(keys[0], claim.card("first")), (keys[1], claim.card("second"))];
    let is_recommended = |count: &Count| pairs.contains(&(count.key, count.hidden));
    let has_both = |row: &Row| claim.oracle.counts(row).iter().all(is_recommended);
    claim.is_taken("first")
        && claim.is_taken("second")
        && claim.deal.valid_rows.iter().any(has_both)
        && !keys.iter().all(|key| claim.row.cards[..2].contains(key))
}

fn needs_another_suit(claim: &Claim) -> bool {
    let key = claim.card("key");
    claim.row.cards[..2].contains(&key)
        && claim.is_taken("card")
        && claim.oracle.suit(key) == Some(claim.suit())
        && claim.oracle.suit(claim.card("card")) != Some(claim.suit())
}

fn splits_higher_step(claim: &Claim) -> bool {
    let step = claim.number("step");
    let added = if step > 3 { 3 } else { 0 };
    claim.card("key") == keys(claim).higher
        && claim.names_a_needed_count()
        && claim.number("added") == added
        && claim.number("number") == step - added
}

/// Whether `step` is the key's, and `taken_step` is another that leads to a card that was named.
fn contrasts_steps(claim: &Claim) -> bool {
    let count_to = |hole| claim.oracle.count(claim.card("key"), claim.number(hole)).unwrap();
    claim.counts().contains(&count_to("step"))
        && claim.attempt.taken.contains(&count_to("taken_step").hidden)
        && claim.number("step") != claim.number("taken_step")
}
