//! A joker as the key, explained for one who knows the classic trick or not.

use super::calls::{Jokers, OTHER_JOKER, is_joker, step_of};
use crate::{
    cards::{Card, Deck, playing},
    lesson::{Figure, Lesson, Scene, Words},
    methods::suits::{
        calls::Reading,
        lesson::{self as classic, ORDERS},
    },
    parts::circle::{counting, ranks},
    phrase::say,
    rules::rank_sum,
    seam::{Case, Role},
};

const RANKS: &str = "(ace 1, jack 11, queen 12, king 13)";
/// The ranks that steps 1 to 4 stand for.
const FOURS: [&str; 4] = ["A 2 3 4", "5 6 7 8", "9 10 J Q", "K"];

/// "9 + 4 + 12 = 25".
fn addition(cards: &[Card]) -> String {
    let ranks = cards.iter().filter(|&&card| !is_joker(card)).map(|&card| rank_sum(&[card]));
    format!(
        "{} = {}",
        Vec::from_iter(ranks.map(|rank| rank.to_string())).join(" + "),
        rank_sum(cards)
    )
}

fn suit_word(card: Card) -> &'static str {
    playing::SUIT_WORDS.get(playing::suit(card)).unwrap_or(&"")
}

/// Why the assistant hides the suit that these cards choose.
pub(super) fn choosing(jokers: &Jokers, hand: &[Card]) -> String {
    let (left, suit) = (rank_sum(hand) % 4, playing::SUIT_WORDS[jokers.suit_to_hide(hand)]);
    format!("{} leaves {left} when divided by 4, which means {suit}", addition(hand))
}

/// Why the hidden card is the one of its four that fits beside these three.
pub(super) fn fitting(jokers: &Jokers, others: [Card; 3], hidden: Card) -> Words {
    let (suit, left) = (suit_word(hidden), jokers.remainder(playing::suit(hidden)));
    let (shown, rank) = (rank_sum(&others), rank_sum(&[hidden]));
    say!(
        "for {suit}, all four ranks must leave {left} when divided by 4; those shown make {}, and \
         {} makes it {shown} + {rank} = {}",
        addition(&others),
        hidden,
        (shown + rank).to_string()
    )
}

/// "2S is among A 2 3 4, which is step 1".
pub(super) fn four(hidden: Card) -> Words {
    let step = step_of(hidden);
    match FOURS.get(step - 1) {
        Some(_) if step == 4 => say!("{} is a king, which is step {step}", hidden),
        Some(ranks) => say!("{} is among {ranks}, which is step {step}", hidden),
        None => format!("the other joker is step {step}").into(),
    }
}

fn remainders(jokers: &Jokers, lit: Option<usize>) -> Figure {
    let suits = jokers.suits.three.sorting.suits.map(|suit| playing::SUIT_WORDS[suit]);
    Figure::pairs(["remainder", "suit"], ["0", "1", "2", "3"].into_iter().zip(suits), lit)
}

fn fours(jokers: &Jokers, step: Option<usize>) -> Figure {
    let names = FOURS.into_iter().chain((jokers.deck == 54).then_some("other joker"));
    let pairs = (1..).zip(names).map(|(step, name): (usize, _)| (step.to_string(), name));
    Figure::pairs(["step", "hidden"], pairs, step.map(|step| step - 1))
}

pub(super) fn lesson(jokers: &Jokers, case: &Case<'_>) -> Lesson {
    let (suits, row, hidden) = (&jokers.suits, case.answer.shown(), case.hidden()[0]);
    let Reading { key, others, step, .. } = suits.read(row, case.round);
    if !is_joker(key) {
        return classic::lesson(suits, case);
    }
    let (three, position) = (&suits.three, suits.rules.key_position.reason(case.round, row));
    let (letters, heights, sorting) = (three.letters(step), three.heights(others), three.sorting);
    let (suit, left) = (suit_word(hidden), jokers.remainder(playing::suit(hidden)));
    let tag = |card: Card| match card {
        _ if card == key => "key",
        _ if card == hidden => "hidden",
        _ => three.height(others, card),
    };
    let key_lit = |_, card| if card == key { ("key", true) } else { ("", false) };
    let three_lit = |_, card| (tag(card), others.contains(&card));
    let ranks_with = |lit: Card| {
        move |_, card| {
            let rank = if is_joker(card) { String::new() } else { rank_sum(&[card]).to_string() };
            (rank, card == lit)
        }
    };
    let mut scenes = Vec::new();
    if case.role == Role::Assistant {
        let text = "No two cards share a suit, so the classic trick can't be played. A joker";
        scenes.push(
            Scene::new("Make a joker the key", say!("{text} as the key says so: show {}.", key))
                .with(Figure::row(case.hand, key_lit)),
        );
        if is_joker(hidden) {
            let text = say!("With both jokers, hide one: {}. Step {step} stands for it.", hidden);
            scenes.push(
                Scene::new("Hide the other joker", text)
                    .with(Figure::row(case.hand, ranks_with(hidden)))
                    .with(fours(jokers, Some(step))),
            );
        } else {
            let choosing = choosing(jokers, case.hand);
            let text = say!(
                "There is one card of each suit. Add their ranks {RANKS}: {choosing}. Hide {}.",
                hidden
            );
            scenes.push(
                Scene::new("Let the ranks choose the suit", text)
                    .with(Figure::row(case.hand, ranks_with(hidden)))
                    .with(remainders(jokers, Some(left))),
            );
            let text = say!(
                "The magician will see which suit is missing, and the sum then fits only one rank \
                 in every four. So say just which four: {}.",
                four(hidden)
            );
            scenes.push(Scene::new("Find the step", text).with(fours(jokers, Some(step))));
        }
        let text = say!(
            "Sort the other three {sorting}. {ORDERS} Step {step} is {letters}, which is {heights}: {}.",
            Words::list(&others)
        );
        scenes.push(
            Scene::new("Let the other three say the step", text)
                .with(Figure::row(&[&[key, hidden], &others[..]].concat(), three_lit))
                .with(three.figure(Some(step))),
        );
        scenes.push(case.laying(position, |at| tag(row[at])));
        return Lesson { scenes };
    }
    let text =
        say!("{position} That is {}, a joker, so no two cards of the hand share a suit.", key);
    scenes.push(Scene::new("Find the key", text).with(Figure::row(row, key_lit)));
    let text = format!(
        "Compare them {sorting}. {ORDERS} These lie {heights}, or {letters}, which means step {step}."
    );
    scenes.push(
        Scene::new("Read the step from the other three", text)
            .with(Figure::row(row, three_lit))
            .with(three.figure(Some(step))),
    );
    let last = if is_joker(hidden) {
        let text =
            say!("After a joker, step {step} means that the hidden card is the other: {}.", hidden);
        Scene::new("Name the other joker", text)
    } else {
        let text = format!(
            "The hand had one card of each suit, and you see no {suit}: that is the suit. The \
             assistant chose it by the remainder of the four ranks, which was therefore {left}."
        );
        scenes.push(
            Scene::new("Find the missing suit", text)
                .with(Figure::row(row, |_, card| (suit_word(card), card != key)))
                .with(remainders(jokers, Some(left))),
        );
        let text = say!(
            "After a joker, step {step} means {}. Add the ranks {RANKS}: {}. The hidden card is {}.",
            if step == 4 { "a king".to_owned() } else { format!("one of {}", FOURS[step - 1]) },
            fitting(jokers, others, hidden),
            hidden
        );
        Scene::new("Find the rank that fits", text)
    };
    scenes.push(last.with(case.named(|at| tag(row[at]))).with(fours(jokers, Some(step))));
    Lesson { scenes }
}

pub(super) fn cue_card(jokers: &Jokers, deck: &Deck) -> Lesson {
    let (three, rules) = (&jokers.suits.three, &jokers.suits.rules);
    let (key, way, counting) =
        (rules.key_position.rule(), rules.direction, counting(rules.direction));
    let (hide_both, name_both) = match jokers.deck {
        54 => (
            format!(" With both jokers, hide the other and say step {OTHER_JOKER}."),
            format!(" But step {OTHER_JOKER} means the other joker."),
        ),
        _ => Default::default(),
    };
    Lesson::from([
        Scene::new(
            "Both",
            say!(
                "{key} The other three are low (L), middle (M) and high (H), sorted {}. Their order, \
                 from the left, says the step. A joker has no suit, and adds 0 to a sum of ranks.",
                three.sort_rule(deck)
            ),
        )
        .with(three.figure(None))
        .with(ranks()),
        Scene::new(
            "Assistant, with two cards of one suit",
            format!(
                "Hide the one that is 1 to 6 steps {way} from the other, which is the key. Lay the \
                 key, and the other three to say that step."
            ),
        ),
        Scene::new(
            "Assistant, with no such pair",
            format!(
                "A joker is the key.{hide_both} With one joker, add the four ranks {RANKS} and \
                 divide by 4. Hide the card whose suit the remainder gives, and say the step for \
                 its rank."
            ),
        )
        .with(remainders(jokers, None))
        .with(fours(jokers, None)),
        Scene::new(
            "Magician, if the key is no joker",
            format!("The key gives the suit. Read the step. {counting}"),
        ),
        Scene::new(
            "Magician, if the key is a joker",
            format!(
                "The suit is the one that you don't see. Read the step, and find its ranks in the \
                 table above. Name the one that, added to the three ranks shown and divided by 4, \
                 leaves that suit's remainder.{name_both}"
            ),
        ),
    ])
}
