//! The suit method's cue card, and a scene for a deck that has no suits.

use super::roles::Suits;
use crate::{
    cards::{Deck, playing},
    lesson::{CardPhrase, Lesson, Scene},
    parts::units::{circle::ranks_figure, sort::SortRule},
    phrase::say,
    wording::suit_name,
};

/// A summary to perform from: what both partners must know, and then what each does. Its parts are
/// separate functions because the jokers method builds its cue card from them too.
pub(super) fn cue_card(suits: &Suits, deck: &Deck) -> Lesson {
    let find_pair = say!(suits_cue_find_pair);
    let assistant = CardPhrase::sentences([find_pair, hide_and_lay(suits)]);
    Lesson::from([
        for_both(suits, deck),
        Scene::new(say!(cue_assistant), assistant),
        Scene::new(say!(cue_magician), read_and_count(suits)),
    ])
}

/// The scene with what both partners must know: the key's position, the sorting and the orders.
pub(crate) fn for_both(suits: &Suits, deck: &Deck) -> Scene {
    let text = CardPhrase::sentences([
        suits.rules.key_position.rule(),
        say!(suits_cue_three),
        SortRule::of_playing_cards(suits.rules.sorting, deck).sentence,
    ]);
    Scene::new(say!(cue_both), text).with(suits.card_order.table_figure(None)).with(ranks_figure())
}

/// What the assistant does with a pair.
pub(crate) fn hide_and_lay(suits: &Suits) -> CardPhrase {
    say!(suits_cue_hide, direction = suits.rules.direction)
}

/// What the magician does with a row.
pub(crate) fn read_and_count(suits: &Suits) -> CardPhrase {
    CardPhrase::sentences([say!(suits_cue_read), suits.rules.direction.how_to_count()])
}

/// Starts a lesson or a cue card with a scene that gives suits and ranks to a numbered or named
/// deck, by taking it as four runs of 13. A lesson for playing cards is returned as it is.
pub(super) fn as_playing_cards(deck: &Deck, mut lesson: Lesson) -> Lesson {
    if deck.is_playing_cards() {
        return lesson;
    }
    let runs = (0..4).map(|suit| {
        let [ace, king] = [0, 12].map(|rank| playing::card(rank, suit));
        say!(suits_run, ace, king, suit = suit_name(suit))
    });
    let text = say!(suits_runs, runs = CardPhrase::statements(runs));
    lesson.scenes.insert(0, Scene::new(say!(suits_runs_title), text));
    lesson
}
