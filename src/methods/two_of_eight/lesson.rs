//! Two hidden cards, explained for a newcomer: each partner's lesson, and the cue card.
//!
//! The row is two keys, a **pointer** and three more cards. The last three say the lower key's
//! step. The pointer says 1, 2 or 3, and the order of the keys adds 0 or 3, to make the higher
//! key's step. [`super`] has an example.

use super::{
    roles::TwoOfEight,
    words::{
        higher_steps_figure, key_order, pointer_figure, pointer_meaning, say_lower_step, tagged,
    },
};
use crate::{
    cards::playing,
    interface::{Case, Role},
    lesson::{CardPhrase, Figure, Lesson, Scene},
    parts::{
        pointer,
        units::circle::{KeyCount, ranks_figure},
    },
    phrase::say,
    wording::suit_name,
};

/// Explains a rightly played round to the case's partner.
pub(super) fn lesson(method: &TwoOfEight, case: &Case<'_>) -> Lesson {
    match case.role {
        Role::Assistant => for_assistant(method, case),
        Role::Magician => for_magician(method, case),
    }
}

/// The assistant finds two pairs, hides one card of each, says the higher key's step and then the
/// lower key's, and lays the row.
fn for_assistant(method: &TwoOfEight, case: &Case<'_>) -> Lesson {
    let reading = method.read(case.answer.shown());
    let round = tagged(method, case);
    let [lower, higher] = [reading.lower, reading.higher].map(KeyCount::from);
    let both_pairs = [lower.key, lower.hidden(), higher.key, higher.hidden()];

    let hide = Scene::new(
        say!(eight_hide_title),
        CardPhrase::sentences([
            say!(
                eight_hide,
                direction = method.rules.direction,
                working = CardPhrase::statements([lower.distance(), higher.distance()])
            ),
            method.rules.sorting.sentence(),
            say!(eight_lower_key, key = lower.key),
        ]),
    )
    .with(round.held_figure(&both_pairs, case.hidden()))
    .with(lower.figure())
    .with(higher.figure());

    Lesson::from([
        find_pairs_scene(method, case),
        hide,
        say_higher_step_scene(method, case),
        say_lower_step(method, &round).scene(),
        round.laying_scene(say!(eight_lay)),
    ])
}

/// The magician finds the two keys, and then reads the step and counts from each, the lower key
/// first.
fn for_magician(method: &TwoOfEight, case: &Case<'_>) -> Lesson {
    let reading = method.read(case.answer.shown());
    let round = tagged(method, case);
    let [lower, higher] = [reading.lower, reading.higher].map(KeyCount::from);

    let count_lower =
        Scene::new(say!(eight_count_lower_title), say!(eight_count, working = lower.result()))
            .with(lower.figure());

    let count_higher = Scene::new(
        say!(eight_count_higher_title),
        CardPhrase::sentences([
            say!(eight_count, working = higher.result()),
            say!(eight_hidden, first = case.hidden()[0], second = case.hidden()[1]),
        ]),
    )
    .with(higher.figure())
    .with(round.revealed_figure());

    let read_lower_step = say_lower_step(method, &round).scene();
    Lesson::from([
        find_keys_scene(method, case),
        read_lower_step,
        count_lower,
        read_higher_step_scene(method, case),
        count_higher,
    ])
}

/// The scene in which the assistant finds the two pairs, or the magician their two keys.
pub(super) fn pairs_scene(method: &TwoOfEight, case: &Case<'_>) -> Scene {
    match case.role {
        Role::Assistant => find_pairs_scene(method, case),
        Role::Magician => find_keys_scene(method, case),
    }
}

fn find_pairs_scene(method: &TwoOfEight, case: &Case<'_>) -> Scene {
    let reading = method.read(case.answer.shown());
    let [lower, higher] = [reading.lower, reading.higher].map(KeyCount::from);
    let both_pairs = [lower.key, lower.hidden(), higher.key, higher.hidden()];
    Scene::new(
        say!(eight_pairs_title),
        say!(
            eight_pairs,
            lower_key = lower.key,
            lower_hidden = lower.hidden(),
            lower_suit = suit_name(playing::suit(lower.key)),
            higher_key = higher.key,
            higher_hidden = higher.hidden(),
            higher_suit = suit_name(playing::suit(higher.key))
        ),
    )
    .with(Figure::lit_row(case.hand, &both_pairs))
}

fn find_keys_scene(method: &TwoOfEight, case: &Case<'_>) -> Scene {
    let row = case.answer.shown();
    let reading = method.read(row);
    let [lower, higher] = [reading.lower, reading.higher];
    Scene::new(
        say!(eight_keys_title),
        CardPhrase::sentences([
            say!(eight_keys),
            method.rules.sorting.sentence(),
            say!(eight_which_key, lower = lower.key, higher = higher.key),
        ]),
    )
    .with(tagged(method, case).row_figure(&row[..2]))
}

/// The scene in which the pointer and the order of the keys say the higher key's step.
pub(super) fn higher_step_scene(method: &TwoOfEight, case: &Case<'_>) -> Scene {
    match case.role {
        Role::Assistant => say_higher_step_scene(method, case),
        Role::Magician => read_higher_step_scene(method, case),
    }
}

fn say_higher_step_scene(method: &TwoOfEight, case: &Case<'_>) -> Scene {
    let row = case.answer.shown();
    let reading = method.read(row);
    let higher = reading.higher;
    let number = reading.pointer_place + 1;
    Scene::new(
        say!(eight_say_higher_title),
        CardPhrase::sentences([
            say!(eight_keys_come_first),
            say!(eight_pointer_rule),
            say!(
                eight_say_higher,
                number,
                step = higher.step,
                added = higher.step - number,
                first = row[0],
                second = row[1],
                height = pointer::height(reading.pointer_place),
                pointer = row[2]
            ),
        ]),
    )
    .with(pointer_figure(method, row))
    .with(higher_steps_figure(Some(&reading)))
}

fn read_higher_step_scene(method: &TwoOfEight, case: &Case<'_>) -> Scene {
    let row = case.answer.shown();
    let reading = method.read(row);
    let higher = reading.higher;
    let number = reading.pointer_place + 1;
    Scene::new(
        say!(eight_read_higher_title),
        CardPhrase::sentences([
            say!(eight_pointer_rule),
            say!(
                eight_read_higher,
                number,
                working =
                    CardPhrase::statements([pointer_meaning(method, row), key_order(&reading)]),
                added = higher.step - number,
                step = higher.step
            ),
        ]),
    )
    .with(pointer_figure(method, row))
    .with(higher_steps_figure(Some(&reading)))
}

/// A summary to perform from: the parts of the row, how each step is said, and what each partner
/// does.
pub(super) fn cue_card(method: &TwoOfEight) -> Lesson {
    let direction = method.rules.direction;
    let row = say!(eight_cue_row);
    let read = say!(eight_cue_magician);
    Lesson::from([
        Scene::new(say!(cue_both), CardPhrase::sentences([row, method.rules.sorting.sentence()]))
            .with(ranks_figure()),
        Scene::new(say!(eight_cue_lower_title), say!(eight_cue_lower))
            .with(method.card_order.table_figure(None)),
        Scene::new(say!(eight_cue_higher_title), say!(eight_pointer_rule))
            .with(higher_steps_figure(None)),
        Scene::new(say!(cue_assistant), say!(eight_cue_assistant, direction)),
        Scene::new(say!(cue_magician), CardPhrase::sentences([read, direction.how_to_count()])),
    ])
}
