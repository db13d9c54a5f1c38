//! Kleber's rule, explained as people do it.

use super::{kleber::Mental, renumber::Renumber};
use crate::{
    cards::{Card, Deck},
    interface::{Case, Role},
    lesson::{Figure, Lesson, Scene},
    parts::ladder_lesson::{counts_from_zero, numbering, order_scene},
    phrase::english,
    trick::{Size, count::factorial},
};

fn sum_of(cards: &[Card], sum: u128) -> Figure {
    let terms = cards.iter().map(|card| card.0.to_string()).collect::<Vec<_>>().join(" + ");
    Figure::Sum(format!("{terms} = {sum}").into())
}

pub(super) fn lesson(case: &Case<'_>) -> Lesson {
    let (row, hidden) = (case.answer.shown(), case.hidden()[0]);
    let Mental { size, shown_sum, sum, below, remainder, .. } = Mental::new(row, hidden);
    let mut hand = case.answer.cards().to_vec();
    hand.sort_unstable();
    let renumbering = Renumber { case: *case };
    let scenes = match case.role {
        Role::Assistant => [
            Scene::new(
                "Let the sum choose the hidden card",
                english!(
                    "The cards add up to {sum}, which leaves {below} when divided by {size} (the sum \
                     mod {size}). Sort the hand and count its places from 0: the card at place \
                     {below} is {}. Hide it.",
                    hidden
                ),
            )
            .with(Figure::row(&hand, |at, card| (format!("place {at}"), card == hidden)))
            .with(sum_of(&hand, sum)),
            renumbering.scene(),
            order_scene(case),
        ],
        Role::Magician => [
            Scene::new(
                "Add up the shown cards",
                format!(
                    "They add up to {shown_sum}, which is {remainder} short of a multiple of {size} \
                     (minus the sum, mod {size})."
                ),
            )
            .with(Figure::row(row, |_, _| ("", true)))
            .with(sum_of(row, shown_sum)),
            order_scene(case),
            renumbering.scene(),
        ],
    };
    Lesson { scenes: numbering(case).into_iter().chain(scenes).collect() }
}

pub(super) fn cue_card(deck: &Deck, Size { hand, show, .. }: Size) -> Lesson {
    let numbering = match counts_from_zero(deck) {
        true => "".into(),
        false => {
            english!("Number the cards from 0: {} is 0, {} is 1, and so on. ", Card(0), Card(1))
        }
    };
    let worths = (0..show).map(|at| ((at + 1).to_string(), factorial(show - 1 - at).to_string()));
    Lesson::from([
        Scene::new(
            "Both",
            numbering.then(
                "A row's order is a number. For each card, count the lower cards after it, multiply \
                 by what its position is worth, and add up.",
            ),
        )
        .with(Figure::pairs(["position", "worth"], worths, None)),
        Scene::new(
            "Assistant",
            format!(
                "Sort the hand and add it up. Divide by {hand}, and call the remainder p. Hide the \
                 card with p cards below it. Take p from that card, divide by {hand} and round \
                 down: lay the order with that number."
            ),
        ),
        Scene::new(
            "Magician",
            format!(
                "Multiply the order's number by {hand}. Add what the row's sum lacks to be a \
                 multiple of {hand} (0 if it is one). Then go through the shown cards from the \
                 lowest, adding 1 for each that is not above your number so far."
            ),
        ),
    ])
}
