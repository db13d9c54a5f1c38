//! The statements of jokers.ftl.

use cheney::Card;
use itertools::Itertools;

use super::{
    claim::{ASSISTANT, Claim, EITHER, MAGICIAN, Template},
    counting::belongs_elsewhere,
    sorting::{is_right_under, sorts_the_compared_cards},
};
use crate::truth::{reading::OTHER_JOKER_STEP, row::Row};

pub const TEMPLATES: &[Template] = &[
    // Which case the hand is.
    (ASSISTANT, "{key} and {hidden} share a suit", |it| it.names_a_valid_pair()),
    (
        ASSISTANT,
        "{key} and {hidden} share a suit, so a joker is neither the key nor hidden",
        |it| it.names_a_valid_pair() && (has_joker_as_key(it) || it.oracle.is_joker(it.taken())),
    ),
    (ASSISTANT, "there is one joker and no pair", |it| jokers_without_pair(it) == 1),
    (ASSISTANT, "there are both jokers and no pair", |it| jokers_without_pair(it) == 2),
    (MAGICIAN, "the key {key} is no joker", |it| it.names_a_key()),
    (MAGICIAN, "the key {key} is no joker, so the hidden card has its suit", |it| it.names_a_key()),
    (MAGICIAN, "the key is {key}, and the step is 1 to 4", |it| {
        names_joker_key(it) && it.step() < Some(OTHER_JOKER_STEP)
    }),
    (MAGICIAN, "the key is {key}, and the step is 5", |it| {
        names_joker_key(it) && it.step() == Some(OTHER_JOKER_STEP)
    }),
    // What to do with a hand that has no pair.
    (
        ASSISTANT,
        "with no pair {key} is the key; it lies {position}, but belongs {right_position}",
        |it| jokers_without_pair(it) > 0 && belongs_elsewhere(it, |_| true),
    ),
    (ASSISTANT, "no two cards share a suit, so show {key} as the key", |it| {
        jokers_without_pair(it) > 0 && can_be_key(it) && it.is_taken("key")
    }),
    (ASSISTANT, "with both jokers and no pair, show {key} and hide the other", |it| {
        jokers_without_pair(it) == 2 && can_be_key(it) && !it.oracle.is_joker(it.taken())
    }),
    (ASSISTANT, "hide {right}, not {hidden}", |it| {
        can_hide(it, it.card("right")) && !can_hide(it, it.card("hidden")) && it.is_taken("hidden")
    }),
    // Sums.
    (
        ASSISTANT,
        "{addition..} leaves {remainder} when divided by 4, which means {suit}",
        picks_suit,
    ),
    (
        MAGICIAN,
        "for {suit}, all four ranks must leave {remainder} when divided by 4; \
         those shown make {addition..}, and {hidden} makes it {shown_sum} + {rank} = {total}",
        finds_rank,
    ),
    (MAGICIAN, "the key is a joker, so the suit is the one not shown, {suit}", |it| {
        has_joker_as_key(it) && it.oracle.missing_suit(it.row) == Some(it.suit())
    }),
    // Steps.
    (EITHER, "{hidden} is among {ranks..}, which is step {step}", |it| {
        names_hidden_and_step(it) && lists_four(it)
    }),
    (EITHER, "{hidden} is a king, which is step {step}", |it| {
        names_hidden_and_step(it) && it.oracle.rank(it.hidden()) == 13
    }),
    (ASSISTANT, "the other joker is step {step}", |it| {
        it.oracle.is_joker(it.hidden()) && gives_needed_step(it)
    }),
    (ASSISTANT, "step {step} is {letters}", gives_needed_step),
    (MAGICIAN, "steps 1 to 4 start at the ace, the 5, the 9 and the king", has_joker_as_key),
    (MAGICIAN, "after {key} that is {hidden}", |it| {
        names_joker_key(it) && it.card("hidden") == it.hidden()
    }),
    (EITHER, "jokers sort highest: {sorted..}", |it| {
        sorts_the_compared_cards(it) && is_right_under(it, &it.oracle.with_jokers_low())
    }),
];

/// How many jokers the hand has, or 0 if it has a pair.
fn jokers_without_pair(claim: &Claim) -> usize {
    let has_pair = !claim.oracle.counts_in(&claim.deal.hand).is_empty();
    if has_pair { 0 } else { claim.oracle.jokers_in(&claim.deal.hand).len() }
}

fn has_joker_as_key(claim: &Claim) -> bool {
    claim.key().is_some_and(|key| claim.oracle.is_joker(key))
}

fn names_joker_key(claim: &Claim) -> bool {
    has_joker_as_key(claim) && claim.key() == Some(claim.card("key"))
}

fn can_be_key(claim: &Claim) -> bool {
    let key_of = |row: &Row| claim.oracle.key_and_step(row).unwrap().0;
    claim.deal.valid_rows.iter().map(key_of).contains(&claim.card("key"))
}

fn can_hide(claim: &Claim, card: Card) -> bool {
    claim.deal.valid_rows.iter().any(|row| !row.cards.contains(&card))
}

/// Whether `addition`, such as "9 + 4 + 12 = 25", adds the ranks of these cards, in any order.
fn adds_ranks_of(claim: &Claim, cards: &[Card]) -> bool {
    let Some((terms, total)) = claim.text("addition").split_once(" = ") else { return false };
    let terms = terms.split(" + ").map(|term| term.parse::<usize>().unwrap());
    let ranks = cards.iter().map(|&card| claim.oracle.rank(card)).filter(|&rank| rank > 0);
    terms.sorted().eq(ranks.sorted()) && total.parse() == Ok(claim.oracle.rank_sum(cards))
}

/// Whether `remainder` is that of the whole hand, and `suit` is the one that it picks.
fn gives_remainder_and_suit(claim: &Claim) -> bool {
    let remainder = claim.oracle.rank_sum(&claim.deal.hand) % 4;
    jokers_without_pair(claim) == 1
        && claim.number("remainder") == remainder
        && claim.suit() == claim.oracle.suit_order[remainder]
}

fn picks_suit(claim: &Claim) -> bool {
    adds_ranks_of(claim, &claim.deal.hand) && gives_remainder_and_suit(claim)
}

fn finds_rank(claim: &Claim) -> bool {
    let oracle = claim.oracle;
    adds_ranks_of(claim, &claim.row.cards)
        && gives_remainder_and_suit(claim)
        && claim.card("hidden") == claim.hidden()
        && claim.number("shown_sum") == oracle.rank_sum(&claim.row.cards)
        && claim.number("rank") == oracle.rank(claim.hidden())
        && claim.number("total") == oracle.rank_sum(&claim.deal.hand)
}

/// Whether the hidden card is one that can be hidden, and `step` is what stands for it.
fn gives_needed_step(claim: &Claim) -> bool {
    jokers_without_pair(claim) > 0
        && can_hide(claim, claim.hidden())
        && claim.number("step") == claim.oracle.step_after_joker(claim.hidden())
}

fn names_hidden_and_step(claim: &Claim) -> bool {
    claim.card("hidden") == claim.hidden() && gives_needed_step(claim)
}

fn lists_four(claim: &Claim) -> bool {
    let fours = ["A 2 3 4", "5 6 7 8", "9 10 J Q"];
    fours.get(claim.number("step") - 1) == Some(&claim.text("ranks"))
}
