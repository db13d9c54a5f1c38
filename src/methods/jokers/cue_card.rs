//! The cue card for a pack with jokers.

use super::{
    roles::{Jokers, OTHER_JOKER},
    words::{RANKS, fours, remainders},
};
use crate::{
    cards::Deck,
    lesson::{Lesson, Scene},
    parts::units::circle::{how_to_count, ranks_figure},
    phrase::english,
};

pub(super) fn cue_card(jokers: &Jokers, deck: &Deck) -> Lesson {
    let card_order = &jokers.suits.card_order;
    let key = jokers.suits.rules.key_position.rule();
    let way = jokers.suits.rules.direction;
    let counting = how_to_count(way);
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
            english!(
                "{key} The other three are low (L), middle (M) and high (H), sorted {}. Their order, \
                 from the left, says the step. A joker has no suit, and adds 0 to a sum of ranks.",
                card_order.sort_rule(deck)
            ),
        )
        .with(card_order.table_figure(None))
        .with(ranks_figure()),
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
