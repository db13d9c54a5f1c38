//! The suit method's cue card.

use super::roles::Suits;
use crate::{
    cards::{Deck, playing},
    lesson::{CardPhrase, Lesson, Scene},
    parts::units::circle::{how_to_count, ranks_figure},
    phrase::english,
};

pub(super) fn cue_card(suits: &Suits) -> Lesson {
    let way = suits.rules.direction;
    let key = suits.rules.key_position.rule();
    let sorting = suits.rules.sorting;
    let counting = how_to_count(way);
    Lesson::from([
        Scene::new(
            "Both",
            format!(
                "{key} The other three are low (L), middle (M) and high (H), sorted {sorting}. \
                 Their order, from the left, says the step."
            ),
        )
        .with(suits.card_order.table_figure(None))
        .with(ranks_figure()),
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

/// Starts a lesson or a cue card by giving suits and ranks to a deck that has none.
pub(super) fn as_playing_cards(deck: &Deck, mut lesson: Lesson) -> Lesson {
    if deck.is_playing_cards() {
        return lesson;
    }
    let run = |suit: usize| {
        let [ace, king] = [0, 12].map(|rank| playing::card(rank, suit));
        english!("{} to {} are {}", ace, king, playing::SUIT_WORDS[suit])
    };
    let text = english!(
        "Take the deck as four runs of 13, each from ace to king: {}.",
        CardPhrase::join((0..4).map(run), "; ")
    );
    lesson.scenes.insert(0, Scene::new("Give the cards suits", text));
    lesson
}
