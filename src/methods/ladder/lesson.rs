//! The lesson and the cue card of Kleber's rule, which explain it as people do it.
//!
//! [`super::kleber`] explains the rule, and its terms *place*, *renumbered* and *remainder*.

use super::{kleber::Arithmetic, renumber::Renumber};
use crate::{
    cards::{Card, Deck},
    interface::{Case, Role},
    lesson::{CardPhrase, Figure, Lesson, Scene},
    parts::{
        ladder_lesson::{
            all_lit, ascending, counts_from_zero, numbering_scene, order_scene, position_worth,
        },
        rung::card_sum,
    },
    phrase::say,
    trick::Size,
};

/// Explains one round to the case's partner. It starts with the cards' numbers, unless those are
/// printed on them.
pub(super) fn lesson(case: &Case<'_>) -> Lesson {
    let renumbering = Renumber { case: *case }.scene();
    let mut scenes = Vec::from_iter(numbering_scene(case));
    scenes.extend(match case.role {
        Role::Assistant => [choose_hidden_scene(case), renumbering, order_scene(case)],
        Role::Magician => [add_up_scene(case), order_scene(case), renumbering],
    });
    Lesson { scenes }
}

/// The assistant's first scene, in which the hand's sum picks the card to hide.
fn choose_hidden_scene(case: &Case<'_>) -> Scene {
    let hidden = case.hidden()[0];
    let Arithmetic { hand_size, hand_sum, place, .. } =
        Arithmetic::new(case.answer.shown(), hidden);
    let text = say!(kleber_choose, sum = hand_sum, place, hand = hand_size, hidden);
    let hand = ascending(case.answer.cards());
    Scene::new(say!(kleber_choose_title), text)
        .with(Figure::row(&hand, |place, card| (say!(kleber_tag_place, place), card == hidden)))
        .with(sum_figure(&hand))
}

/// The magician's first scene, in which the row's sum gives the renumbered card's remainder.
fn add_up_scene(case: &Case<'_>) -> Scene {
    let row = case.answer.shown();
    let Arithmetic { hand_size, shown_sum, remainder, .. } = Arithmetic::new(row, case.hidden()[0]);
    let text = say!(kleber_add_up, sum = shown_sum, remainder, hand = hand_size);
    Scene::new(say!(kleber_add_up_title), text).with(all_lit(row)).with(sum_figure(row))
}

/// The cards' numbers added up, such as "1 + 2 + 4 = 7".
fn sum_figure(cards: &[Card]) -> Figure {
    let terms: Vec<String> = cards.iter().map(|card| card.0.to_string()).collect();
    let sum: u128 = card_sum(cards);
    Figure::Sum(CardPhrase::verbatim(format!("{} = {sum}", terms.join(" + "))))
}

/// The rule in brief, to perform from: what both partners must know, and then each one's part.
pub(super) fn cue_card(deck: &Deck, size: Size) -> Lesson {
    let mut for_both = Vec::new();
    if !counts_from_zero(deck) {
        for_both.push(say!(kleber_cue_numbering, first = Card(0), second = Card(1)));
    }
    for_both.push(say!(kleber_cue_both));
    let hand = size.hand;
    Lesson::from([
        Scene::new(say!(kleber_cue_both_title), CardPhrase::sentences(for_both))
            .with(worth_table(size.show)),
        Scene::new(say!(kleber_cue_assistant_title), say!(kleber_cue_assistant, hand)),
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
