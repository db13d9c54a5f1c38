//! The statements on pairs, keys and counts, from units.ftl, suits.ftl and rules_in_words.ftl.

use cheney::Card;

use super::claim::{ASSISTANT, Claim, EITHER, MAGICIAN, Template};
use crate::truth::{circles::Count, oracle::KeyRule, row::Row};

pub const TEMPLATES: &[Template] = &[
    // Pairs.
    (ASSISTANT, "the two must share a {group}, as {key} and {hidden} do", |it| {
        it.names_a_valid_pair()
    }),
    (ASSISTANT, "make {key} the key and hide {hidden}", |it| it.names_a_valid_pair()),
    (ASSISTANT, "the key {key} and the hidden card {hidden} must share a {group}", |it| {
        is_key_of_another_circle(it) && it.is_taken("hidden")
    }),
    (MAGICIAN, "the key is {key}", |it| it.names_a_key()),
    (MAGICIAN, "the key is {key}, so the suit is {suit}", |it| {
        is_key_of_another_circle(it) && it.oracle.suit(it.card("key")) == Some(it.suit())
    }),
    (MAGICIAN, "its circle runs {circle..}, and round again", |it| {
        lists_circle_of(it, it.attempt.table[0])
    }),
    (MAGICIAN, "the circle of the key {key} runs {circle..}", |it| {
        it.names_a_key() && lists_circle_of(it, it.card("key"))
    }),
    // Counts.
    (ASSISTANT, "{hidden} is {step} {direction} from {key}", |it| {
        it.counts().contains(&it.count())
    }),
    (MAGICIAN, "{step} {direction} from the key {key} is {hidden}", |it| {
        it.counts().contains(&it.count()) && !it.is_taken("hidden")
    }),
    (ASSISTANT, "{key} to {hidden} is step {step}, {letters}", |it| {
        it.names_a_key() && it.names_a_needed_count()
    }),
    (
        ASSISTANT,
        "round the circle, {hidden} is {step} {direction} from {key}, so show {key} and hide {hidden}",
        |it| is_reversed_pair(it) && it.oracle.wraps(it.count()),
    ),
    (
        ASSISTANT,
        "{key} is {long_way} {direction} from {hidden}, too far; \
         {hidden} is {step} {direction} from {key}, so show {key} and hide {hidden}",
        |it| is_reversed_pair(it) && is_the_long_way(it),
    ),
    (MAGICIAN, "after {end} comes {next}", |it| passes_the_end(it) && it.is_taken("end")),
    (MAGICIAN, "from {end} to {next} is one step", passes_the_end),
    (MAGICIAN, "that counts from {other}", counts_from_other),
    // The key's position.
    (ASSISTANT, "the key {key} lies {position}, but belongs {right_position}", is_misplaced_key),
    (
        MAGICIAN,
        "the key is the {position} card, {key}, not the {taken_position}, {taken_key}",
        took_another_key,
    ),
    (EITHER, "the key always lies {position}", |it| places_key_by(it, KeyRule::Fixed)),
    (EITHER, "in round {round} the key lies {position}", |it| {
        places_key_by(it, KeyRule::Round) && it.number("round") == it.oracle.round
    }),
    (
        EITHER,
        "the four shown ranks add up to {sum}, which leaves {remainder} when divided by 4, so the \
         key lies {position}",
        places_key_by_sum,
    ),
];

/// Whether the row's key is in another circle than the card that the partner took it to name.
fn is_key_of_another_circle(claim: &Claim) -> bool {
    // An assistant may lay an outsider as the key, though nobody can count from it.
    let key = claim.card("key");
    let is_key =
        if claim.oracle.has_one_key() { claim.key() == Some(key) } else { claim.names_a_key() };
    is_key && claim.oracle.steps(key, claim.taken()).is_none()
}

/// Whether a list such as "AC to KC, then 2S to 5S" is of a card's circle.
fn lists_circle_of(claim: &Claim, card: Card) -> bool {
    let oracle = claim.oracle;
    let mut listed = Vec::new();
    for run in claim.text("circle").split(", ") {
        let run = run.trim_start_matches("then ");
        let (first, last) = run.split_once(" to ").unwrap_or((run, run));
        let [first, last] = [first, last].map(|name| claim.card_named(name));
        match oracle.suit(first) {
            Some(suit) if oracle.suit(last) == Some(suit) => {
                let ranks = oracle.rank(first)..=oracle.rank(last);
                listed.extend(ranks.map(|rank| oracle.card(rank, suit)));
            }
            _ => listed
                .extend((first.index()..=last.index()).map(|at| Some(oracle.deck[at as usize]))),
        }
    }
    listed.into_iter().collect::<Option<Vec<Card>>>().as_deref() == oracle.circle(card)
}

/// Whether the count is valid, and the assistant hid its key and showed its hidden card.
fn is_reversed_pair(claim: &Claim) -> bool {
    claim.deal.valid_counts.contains(&claim.count())
        && claim.is_taken("key")
        && claim.row.cards.contains(&claim.card("hidden"))
}

fn is_the_long_way(claim: &Claim) -> bool {
    let long_way = claim.number("long_way");
    claim.oracle.steps(claim.card("hidden"), claim.card("key")) == Some(long_way)
        && long_way > claim.oracle.longest_step()
}

/// Whether one of the row's counts goes from `end`, the last card of its circle, to `next`.
fn passes_the_end(claim: &Claim) -> bool {
    let oracle = claim.oracle;
    let end = claim.card("end");
    let passes = |count: Count| oracle.wraps(count) && oracle.end_of_circle(count.key) == end;
    claim.counts().into_iter().any(passes) && oracle.steps(end, claim.card("next")) == Some(1)
}

/// Whether the guess is the row's step from another card that lies face up. The magician may have
/// taken only the rank from that card, and the suit from the key.
fn counts_from_other(claim: &Claim) -> bool {
    let oracle = claim.oracle;
    let other = claim.card("other");
    let guess = claim.taken();
    let count = claim.counts()[0];
    let Some(from_other) = oracle.count(other, count.step) else { return false };
    let has_only_its_rank = oracle.twins(from_other.hidden).contains(&guess)
        && oracle.steps(count.key, guess).is_some();
    other != count.key
        && claim.row.face_up().contains(&other)
        && (from_other.hidden == guess || has_only_its_rank)
}

/// Whether the card lies where it is said to, and a valid answer that hides the same card has it as
/// its key where it is said to belong.
fn is_misplaced_key(claim: &Claim) -> bool {
    let hides_the_same = |row: &Row| claim.deal.hidden_by(row) == claim.attempt.taken;
    belongs_elsewhere(claim, hides_the_same)
}

/// Whether `key` lies at `position`, and is the key at `right_position` of a valid row that passes
/// a test.
pub fn belongs_elsewhere(claim: &Claim, test: impl Fn(&Row) -> bool) -> bool {
    let key = claim.card("key");
    let position = claim.position("position");
    let right_position = claim.position("right_position");
    let has_key_there = |row: &Row| {
        let is_key = claim.oracle.key_and_step(row).is_some_and(|(its_key, _)| its_key == key);
        is_key && row.position(key) == Some(right_position)
    };
    claim.row.position(key) == Some(position)
        && position != right_position
        && claim.deal.valid_rows.iter().any(|row| has_key_there(row) && test(row))
}

fn took_another_key(claim: &Claim) -> bool {
    let taken_position = claim.position("taken_position");
    let their_reading = claim.oracle.with_key_at(taken_position).read(claim.row);
    claim.names_a_key()
        && claim.row.cards[claim.position("position")] == claim.card("key")
        && claim.row.cards[taken_position] == claim.card("taken_key")
        && their_reading.as_ref() == Some(&claim.attempt.taken)
}

fn places_key_by(claim: &Claim, rule: KeyRule) -> bool {
    claim.oracle.key_rule == rule
        && claim.position("position") == claim.oracle.key_position(&claim.row.cards)
}

fn places_key_by_sum(claim: &Claim) -> bool {
    let sum = claim.oracle.rank_sum(&claim.row.cards);
    places_key_by(claim, KeyRule::RankSum)
        && claim.number("sum") == sum
        && claim.number("remainder") == sum % 4
}
