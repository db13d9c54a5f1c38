//! The words that the command and the Python package add to a lesson's figures, in the spoken
//! language. The page has messages of its own for its figures.

use crate::{
    advice::SettingsPhrase,
    cards::{Card, Deck, Style},
    catalogue::{Caption, caption},
    lesson::CardPhrase,
    phrase::say,
};

/// The short label of the card from which a count starts.
pub const KEY: Caption = caption!(tag_key);
/// What follows the name of a card that lies face down.
pub const FACE_DOWN: Caption = caption!(figure_face_down);
/// What follows the name of a card that lies sideways.
pub const TURNED: Caption = caption!(figure_turned);

/// The label of the card that a count reaches after `step` of its `last_step` steps.
pub fn count_label(step: usize, last_step: usize) -> String {
    let label: SettingsPhrase = match step {
        0 => say!(figure_count_start),
        _ if step == last_step => say!(figure_count_end, step),
        _ => say!(figure_count_step, step),
    };
    label.to_string()
}

/// What a screen reader says for a circle. `path` is as in `Figure::Circle`.
pub fn circle_description(deck: &Deck, cards: &[Card], path: &[usize]) -> String {
    let count = cards.len();
    let description: CardPhrase = match *path {
        [first, .., last] => {
            say!(figure_circle_with_count, count, key = cards[first], hidden = cards[last])
        }
        _ => say!(figure_circle, count),
    };
    description.text(deck, Style::Words)
}

/// A circle's cards as a list that ends where it began. There must be at least one.
pub fn circle_list(cards: &[Card]) -> CardPhrase {
    say!(figure_circle_list, cards = CardPhrase::spaced(cards), first = cards[0])
}
