//! The lesson and the cue card of Kleber's rule, which explain it as people do it.
//!
//! [`super::kleber`] explains the rule, and its terms *place*, *renumbered* and *remainder*.

use super::kleber::Arithmetic;
use crate::{
    cards::{Card, Deck},
    interface::{Case, Role, Units, lesson_from},
    lesson::{CardPhrase, Figure, Lesson, Scene},
    parts::{
        ladder_lesson::{ascending, counts_from_zero, number_tag, numbering_scene, position_worth},
        rung::card_sum,
    },
    phrase::say,
    trick::Size,
};

/// Explains one round to the case's partner. It starts with the cards' numbers, unless those are
/// printed on them.
pub(super) fn lesson(case: &Case<'_>, units: &Units<'_>) -> Lesson {
    let mut scenes = Vec::from_iter(numbering_scene(case));
    scenes.extend(lesson_from(units).scenes);
    Lesson { scenes }
}

/// The scene in which the case's partner adds up the cards.
pub(super) fn sum_scene(case: &Case<'_>) -> Scene {
    match case.role {
        Role::Assistant => choose_hidden_scene(case),
        Role::Magician => add_up_scene(case),
    }
}

/// The assistant's first scene, in which the hand's sum picks the card to hide.
fn choose_hidden_scene(case: &Case<'_>) -> Scene {
    let hidden = case.hidden()[0];
    let Arithmetic { hand_size, hand_sum, place, .. } =
        Arithmetic::new(case.answer.shown(), hidden);
    let text = say!(kleber_choose, sum = hand_sum, place, hand = hand_size, hidden);
    let hand = ascending(case.answer.cards());
    let tag = |place: usize, card: Card| {
        if counts_from_zero(case.deck) {
            say!(kleber_tag_place, place)
        } else {
            say!(kleber_tag_number_and_place, number = card.0, place)
        }
    };
    Scene::new(say!(kleber_choose_title), with_numbering(case.deck, text))
        .with(Figure::row(&hand, |place, card| (tag(place, card), card == hidden)))
        .with(sum_figure(&hand))
}

/// The magician's first scene, in which the row's sum gives the renumbered card's remainder.
fn add_up_scene(case: &Case<'_>) -> Scene {
    let row = case.answer.shown();
    let Arithmetic { hand_size, shown_sum, remainder, .. } = Arithmetic::new(row, case.hidden()[0]);
    let text = say!(kleber_add_up, sum = shown_sum, remainder, hand = hand_size);
    Scene::new(say!(kleber_add_up_title), with_numbering(case.deck, text))
        .with(Figure::row(row, |_, card| (number_tag(case.deck, card), true)))
        .with(sum_figure(row))
}

/// Puts a reminder to number the cards from 0 before some text, unless the cards bear those
/// numbers.
pub(super) fn with_numbering(deck: &Deck, text: CardPhrase) -> CardPhrase {
    if counts_from_zero(deck) {
        return text;
    }
    CardPhrase::sentences([say!(kleber_from_zero, first = Card(0)), text])
}

/// The cards' numbers added up, such as "1 + 2 + 4 = 7".
fn sum_figure(cards: &[Card]) -> Figure {
    let terms: Vec<String> = cards.iter().map(|card| card.0.to_string()).collect();
    let sum: u128 = card_sum(cards);
    Figure::Sum(CardPhrase::verbatim(format!("{} = {sum}", terms.join(" + "))))
}

/// The rule in brief, to perform from: what both partners must know, and then each one's part.
pub(super) fn cue_card(deck: &Deck, size: Size) -> Lesson {
    let numbering = if counts_from_zero(deck) {
        say!(kleber_cue_from_zero)
    } else {
        say!(kleber_cue_numbering, first = Card(0), second = Card(1))
    };
    let for_both = [numbering, say!(kleber_cue_both)];
    let hand = size.hand;
    Lesson::from([
        Scene::new(say!(kleber_cue_both_title), CardPhrase::sentences(for_both))
            .with(worth_table(size.show)),
        Scene::new(
            say!(kleber_cue_assistant_title),
            CardPhrase::sentences([say!(kleber_cue_assistant, hand), say!(kleber_cue_laying)]),
        ),
        Scene::new(say!(kleber_cue_magician_title), say!(kleber_cue_magician, hand)),
    ])
}

/// A table of what each position, counting from 1, is worth in a row of `show` cards. An order's
/// number is the sum, over the positions, of that worth times the count of lower cards further on.
fn worth_table(show: usize) -> Figure {
    let column = |position: usize| {
        let worth = position_worth(show, position);
        (CardPhrase::verbatim(position + 1), CardPhrase::verbatim(worth))
    };
    let headings = [say!(kleber_heading_position), say!(kleber_heading_worth)];
    Figure::pairs(headings, (0..show).map(column), None)
}
