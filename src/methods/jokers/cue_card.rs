//! The cue card for a pack with jokers: the classic one, and what to do when there is no pair.

use super::{
    roles::{Jokers, OTHER_JOKER},
    words::{fours_figure, remainders_figure},
};
use crate::{
    cards::{
        Deck,
        playing::{FIRST_JOKER, SECOND_JOKER},
    },
    lesson::{CardPhrase, Lesson, Scene},
    methods::suits::cue_card as suit_method,
    phrase::say,
};

/// A summary to perform from: what both partners must know, what the assistant does with a pair and
/// without one, and what the magician does after a plain key and after a joker.
pub(super) fn cue_card(jokers: &Jokers, deck: &Deck) -> Lesson {
    let mut for_both = suit_method::for_both(&jokers.suits, deck);
    let mut sentences = vec![for_both.text];
    if jokers.deck_size == 54 {
        sentences.push(say!(jokers_cue_which_joker, first = FIRST_JOKER, second = SECOND_JOKER));
    }
    sentences.push(say!(jokers_cue_no_suit));
    for_both.text = CardPhrase::sentences(sentences);
    Lesson::from([
        for_both,
        Scene::new(say!(jokers_cue_pair_title), suit_method::hide_and_lay(&jokers.suits)),
        Scene::new(say!(jokers_cue_no_pair_title), without_pair(jokers))
            .with(remainders_figure(jokers, None))
            .with(fours_figure(jokers, None)),
        Scene::new(say!(jokers_cue_plain_key_title), suit_method::read_and_count(&jokers.suits)),
        Scene::new(say!(jokers_cue_joker_key_title), after_a_joker(jokers)),
    ])
}

/// What the assistant does with a hand that has no pair.
fn without_pair(jokers: &Jokers) -> CardPhrase {
    let mut sentences = vec![say!(jokers_cue_joker_is_key)];
    if jokers.deck_size == 54 {
        sentences.push(say!(jokers_cue_hide_other, step = OTHER_JOKER));
    }
    sentences.push(say!(jokers_cue_hide_by_sum));
    CardPhrase::sentences(sentences)
}

/// What the magician does when the key is a joker.
fn after_a_joker(jokers: &Jokers) -> CardPhrase {
    let mut sentences = vec![say!(jokers_cue_name_by_sum)];
    if jokers.deck_size == 54 {
        sentences.push(say!(jokers_cue_name_other, step = OTHER_JOKER));
    }
    CardPhrase::sentences(sentences)
}
