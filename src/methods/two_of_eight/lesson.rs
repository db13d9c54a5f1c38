//! Two hidden cards, explained for a newcomer.

use super::roles::{Reading, TwoOfEight};
use crate::{
    cards::{Card, playing},
    interface::{Case, Role},
    lesson::{CardPhrase, Figure, Lesson, Scene},
    parts::{
        pointer,
        units::{
            circle::{Count, how_to_count, ranks_figure},
            order::SayStep,
            tagged::TaggedRound,
        },
    },
    phrase::english,
};

const POINTER: &str = "The third card is the pointer: it says 1, 2 or 3, by being the lowest, \
    second lowest or third lowest of the last four cards. If the higher key lies first, that adds 3.";

/// "the higher key 4D lies first, which adds 3".
pub(super) fn key_order(reading: &Reading) -> CardPhrase {
    let (orientations, added) = if reading.is_higher_first { ("first", 3) } else { ("second", 0) };
    english!("the higher key {} lies {orientations}, which adds {added}", reading.higher.key)
}

/// "JH is the second lowest of AH JH 3S KS, which says 2".
pub(super) fn pointing(method: &TwoOfEight, row: &[Card]) -> CardPhrase {
    let meaning = pointer::meaning(&method.card_order, &row[2..]);
    match method.read(row).place + 1 {
        number @ ..=3 => english!("{}, which says {number}", meaning),
        _ => english!("{}, which the pointer never is", meaning),
    }
}

/// The higher key's six steps.
fn steps(lit: Option<&Reading>) -> Figure {
    let rows = [
        ["pointer", "lowest", "second lowest", "third lowest"],
        ["lower key first", "1", "2", "3"],
        ["higher key first", "4", "5", "6"],
    ];
    let lit = lit.map(|reading| (usize::from(reading.is_higher_first) + 1, reading.place + 1));
    Figure::Table { rows: rows.map(|row| row.map(CardPhrase::from).to_vec()).into(), lit }
}

/// The round, with each shown card tagged by its part in the row.
pub(super) fn tagged<'a>(method: &TwoOfEight, case: &Case<'a>) -> TaggedRound<'a> {
    let row = case.answer.shown();
    let reading = method.read(row);
    TaggedRound::new(case, |at| match at {
        0 | 1 if row[at] == reading.lower.key => "lower key",
        0 | 1 => "higher key",
        2 => "pointer",
        _ => method.card_order.height(reading.last, row[at]),
    })
}

/// The unit in which the last three cards say the lower key's step.
pub(super) fn say_lower_step<'a>(method: &'a TwoOfEight, round: &TaggedRound<'_>) -> SayStep<'a> {
    let role = round.case.role;
    let laid = method.read(round.case.answer.shown()).last;
    let title = match role {
        Role::Assistant => "Let the last three say the lower key's step",
        Role::Magician => "Read the lower key's step from the last three",
    };
    SayStep {
        role,
        card_order: &method.card_order,
        laid,
        title,
        cards_figure: Some(round.row_figure(&laid)),
    }
}

pub(super) fn lesson(method: &TwoOfEight, case: &Case<'_>) -> Lesson {
    let card_order = &method.card_order;
    let row = case.answer.shown();
    let reading = method.read(row);
    let round = tagged(method, case);
    let [lower, higher] = [reading.lower, reading.higher].map(Count::from);
    let [low_suit, high_suit] =
        [lower.key, higher.key].map(|key| playing::SUIT_WORDS[playing::suit(key)]);
    let four = [lower.key, lower.hidden(), higher.key, higher.hidden()];
    let way = method.rules.direction;
    let sorting = card_order.sorting;
    let high = higher.step;
    let says = reading.place + 1;
    let pointer_figure = pointer::figure(card_order, &row[2..], &["1", "2", "3"]);
    let added = high - says;
    match case.role {
        Role::Assistant => Lesson::from([
            Scene::new(
                "Find two pairs",
                english!(
                    "With only four suits, two of eight cards share one, and so do two of the six \
                     left. Here {} and {} are {low_suit}, and {} and {} are {high_suit}.",
                    four[0],
                    four[1],
                    four[2],
                    four[3]
                ),
            )
            .with(Figure::row(case.hand, |_, card| ("", four.contains(&card)))),
            Scene::new(
                "Hide one card of each",
                english!(
                    "Put the ranks in a circle. One card of a pair is always at most 6 steps {way} \
                     from the other: hide it, and show the other as its key. {}, and {}. Cards sort \
                     {sorting}, so {} is the lower key.",
                    lower.words(),
                    higher.words(),
                    lower.key
                ),
            )
            .with(round.held_figure(&four, case.hidden()))
            .with(lower.figure())
            .with(higher.figure()),
            Scene::new(
                "Say the higher key's step",
                english!(
                    "The two keys come first. {POINTER} Step {high} is {says} + {added}, so lay {} \
                     and then {}. Of the four other cards, the pointer is the {}, {}.",
                    row[0],
                    row[1],
                    pointer::height(reading.place),
                    row[2]
                ),
            )
            .with(pointer_figure)
            .with(steps(Some(&reading))),
            say_lower_step(method, &round).scene(),
            round.laying_scene("The keys, the pointer, and the last three."),
        ]),
        Role::Magician => Lesson::from([
            Scene::new(
                "Find the two keys",
                english!(
                    "They are the first two cards, and each has a hidden card of its own suit. Cards \
                     sort {sorting}, so {} is the lower key and {} the higher.",
                    lower.key,
                    higher.key
                ),
            )
            .with(round.row_figure(&row[..2])),
            say_lower_step(method, &round).scene(),
            Scene::new(
                "Count from the lower key",
                english!("Count round the circle: {}.", lower.words_from_key()),
            )
            .with(lower.figure()),
            Scene::new(
                "Read the higher key's step",
                english!(
                    "{POINTER} Here {}, and {}. The step is {says} + {added} = {high}.",
                    pointing(method, row),
                    key_order(&reading)
                ),
            )
            .with(pointer_figure)
            .with(steps(Some(&reading))),
            Scene::new(
                "Count from the higher key",
                english!("{}. The hidden cards are {}.", higher.words_from_key(), CardPhrase::join(case.hidden().iter().copied(), " and ")),
            )
            .with(higher.figure())
            .with(round.revealed_figure()),
        ]),
    }
}

pub(super) fn cue_card(method: &TwoOfEight) -> Lesson {
    let (sorting, way) = (method.card_order.sorting, method.rules.direction);
    Lesson::from([
        Scene::new(
            "Both",
            format!("The row is two keys, a pointer, and three more. Cards sort {sorting}."),
        )
        .with(ranks_figure()),
        Scene::new(
            "The lower key's step",
            "The last three cards are low (L), middle (M) and high (H). Their order, from the left, \
             says it.",
        )
        .with(method.card_order.table_figure(None)),
        Scene::new("The higher key's step", POINTER).with(steps(None)),
        Scene::new(
            "Assistant",
            format!(
                "Find two cards of one suit, and then two more of one suit, which may be the same. \
                 In each pair, hide the card that is 1 to 6 steps {way} from the other, which is its \
                 key. Lay the keys and the pointer to say the higher key's step, and the last three \
                 to say the lower key's."
            ),
        ),
        Scene::new(
            "Magician",
            format!("Each key gives one hidden card's suit. Read its step. {}", how_to_count(way)),
        ),
    ])
}
