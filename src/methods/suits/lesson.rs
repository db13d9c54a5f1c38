//! The suit method, explained for a twelve-year-old.

use super::calls::{Reading, Suits};
use crate::{
    cards::{Card, Deck, playing},
    lesson::{Figure, Lesson, Scene, Words},
    parts::circle::{counting, ranks},
    phrase::say,
    seam::{Case, Role},
    text::plural,
};

pub(crate) const ORDERS: &str =
    "Three cards can lie in six orders, and the partners agreed on a number for each.";

pub(crate) fn lesson(suits: &Suits, case: &Case<'_>) -> Lesson {
    let (row, three) = (case.answer.shown(), &suits.three);
    let reading = suits.read(row, case.round);
    let (Reading { key, hidden, others, step, .. }, count) = (reading, suits.count(&reading));
    let (suit, sorting) = (playing::SUIT_WORDS[playing::suit(key)], three.sort_rule(case.deck));
    let (steps, way) = (plural(step, "step"), count.direction);
    let (letters, heights) = (three.letters(step), three.heights(others));
    let position = suits.rules.key_position.reason(case.round, row);
    let tag = |card: Card| match card {
        _ if card == key => "key",
        _ if card == hidden => "hidden",
        _ => three.height(others, card),
    };
    let pair_lit = |_, card| if others.contains(&card) { ("", false) } else { (tag(card), true) };
    let three_lit = |_, card| (tag(card), others.contains(&card));
    let beside_pair = |three: &[Card]| [&[key, hidden], three].concat();
    let why = match case.deck.size() {
        52 => "There are five cards and only four suits, so two cards always share a suit.",
        _ => "If two cards share a suit, play the classic trick. A joker has no suit.",
    };
    match case.role {
        Role::Assistant => Lesson::from([
            Scene::new(
                "Find a pair",
                say!("{why} Here {} and {} are both {suit}.", key, hidden),
            )
            .with(Figure::row(case.hand, |_, card| ("", !others.contains(&card)))),
            Scene::new(
                "Hide one of them",
                say!(
                    "Put the ranks in a circle. One of the two is always at most 6 steps {way} from \
                     the other. {} is {steps} {way} from {}, so hide {}. Show {}: it is the key, and \
                     tells the magician the suit and where to start counting.",
                    hidden,
                    key,
                    hidden,
                    key
                ),
            )
            .with(Figure::row(&beside_pair(&case.as_dealt(&others)), pair_lit))
            .with(count.figure()),
            Scene::new("Sort the other three", say!("Sort them {}.", sorting))
                .with(Figure::row(&beside_pair(&three.sorted(others)), three_lit)),
            Scene::new(
                "Let their order say the step",
                say!("{ORDERS} Step {step} is {letters}, which is {heights}: {}.", Words::list(&others)),
            )
            .with(Figure::row(&beside_pair(&others), three_lit))
            .with(three.figure(Some(step))),
            case.laying(position, |at| tag(row[at])),
        ]),
        Role::Magician => Lesson::from([
            Scene::new(
                "Find the key",
                say!(
                    "{position} That is {}. It makes a pair with the hidden card, so the suit is {suit}.",
                    key
                ),
            )
            .with(Figure::row(row, pair_lit)),
            Scene::new("Mark the other three", say!("Compare them {}.", sorting))
                .with(Figure::row(row, three_lit)),
            Scene::new(
                "Read the step from their order",
                format!("{ORDERS} These lie {heights}, or {letters}, which means step {step}."),
            )
            .with(three.figure(Some(step))),
            Scene::new(
                "Count round the circle",
                say!("Count {steps} {way} from {}. The hidden card is {}.", key, hidden),
            )
            .with(case.named(|at| tag(row[at])))
            .with(count.figure()),
        ]),
    }
}

pub(crate) fn cue_card(suits: &Suits) -> Lesson {
    let (rules, way) = (&suits.rules, suits.rules.direction);
    let (key, sorting, counting) = (rules.key_position.rule(), rules.sorting, counting(way));
    Lesson::from([
        Scene::new(
            "Both",
            format!(
                "{key} The other three are low (L), middle (M) and high (H), sorted {sorting}. \
                 Their order, from the left, says the step."
            ),
        )
        .with(suits.three.figure(None))
        .with(ranks()),
        Scene::new(
            "Assistant",
            format!(
                "Find two cards of one suit. Hide the one that is 1 to 6 steps {way} from the \
                 other, which is the key. Lay the key, and the other three to say that step."
            ),
        ),
        Scene::new("Magician", format!("The key gives the suit. Read the step. {counting}")),
    ])
}

/// Starts a lesson by giving suits and ranks to a deck that has none.
pub(super) fn as_playing_cards(deck: &Deck, mut lesson: Lesson) -> Lesson {
    let run = |suit: usize| {
        let [ace, king] = [0, 12].map(|rank| playing::card(rank, suit));
        say!("{} to {} are {}", ace, king, playing::SUIT_WORDS[suit])
    };
    let text = say!(
        "Take the deck as four runs of 13, each from ace to king: {}.",
        Words::join((0..4).map(run), "; ")
    );
    lesson
        .scenes
        .splice(..0, (!deck.is_playing_cards()).then(|| Scene::new("Give the cards suits", text)));
    lesson
}
