//! The cue card that follows from a routine's circles and its table of patterns.

use super::{circles::Signals, pattern::Pattern};
use crate::{
    lesson::{CardPhrase, Figure, Lesson, Scene},
    phrase::say,
    rules::{Direction, KeyPosition},
};

/// A summary to perform from: the circles, the patterns, any outsiders (cards in no circle), and
/// then what each partner does.
pub(super) fn cue_card(signals: &Signals) -> Lesson {
    let mut scenes = vec![circles_scene(signals), patterns_scene(signals)];
    if !signals.outsiders.is_empty() {
        let text = say!(signals_cue_outsiders);
        scenes.push(
            Scene::new(say!(signals_cue_outsiders_title), text)
                .with(signals.outsiders_figure(None)),
        );
    }
    scenes.push(assistant_scene(signals));
    scenes.push(magician_scene(signals));
    Lesson { scenes }
}

/// Draws the circles, and says which way to count round them.
fn circles_scene(signals: &Signals) -> Scene {
    // If every suit runs in the same way, one of them stands for all.
    let (circles, what) = if signals.is_by_suit() && signals.have_same_ranks() {
        (&signals.circles[..1], say!(signals_cue_each_suit))
    } else {
        (&signals.circles[..], say!(signals_cue_each_circle))
    };
    let which_way = match signals.rules.direction {
        Direction::Up => say!(signals_cue_up),
        Direction::Down => say!(signals_cue_down),
    };
    let mut scene =
        Scene::new(say!(signals_cue_circles_title), CardPhrase::sentences([what, which_way]));
    for cards in circles {
        scene.figures.push(Figure::Circle { cards: cards.clone(), path: Vec::new() });
    }
    scene
}

/// The table of patterns, with a sentence on each kind of sign that it uses.
pub(super) fn patterns_scene(signals: &Signals) -> Scene {
    let some_pattern = |has: fn(&Pattern) -> bool| signals.patterns().any(has);
    let mut sentences = Vec::new();

    // There is a table for each position of the key, or just one if the file lists its patterns.
    // The remainder picks that one whatever the position.
    let table = match &signals.rules.key_position {
        KeyPosition::Fixed(position) => &signals.tables[position % signals.tables.len()],
        moving => {
            sentences.push(moving.rule());
            sentences.push(say!(signals_cue_move_key));
            &signals.tables[0]
        }
    };
    if let Some(worths) = signals.binary_worths() {
        sentences.push(say!(signals_cue_binary, worths));
    }
    if some_pattern(|pattern| pattern.orientations.turned != 0) {
        sentences.push(say!(signals_cue_turned));
    }
    // `filling` has every position but the key's, so this finds a position that takes any card.
    if some_pattern(|pattern| pattern.filling.len() > pattern.ranked.len()) {
        sentences.push(if some_pattern(|pattern| pattern.orientations.down != 0) {
            say!(signals_cue_any_or_down)
        } else {
            say!(signals_cue_any)
        });
    }
    if some_pattern(|pattern| pattern.ranked.len() > 1) {
        sentences.push(say!(signals_cue_low_and_high));
        sentences.push(signals.sort_rule().sentence);
    }
    Scene::new(say!(signals_cue_patterns_title), CardPhrase::sentences(sentences))
        .with(signals.table_figure(table, None))
}

/// What the assistant does: find a pair or an outsider, and choose the card to hide.
fn assistant_scene(signals: &Signals) -> Scene {
    let group = signals.group();
    let find = if signals.outsiders.is_empty() {
        say!(signals_cue_find, group)
    } else {
        say!(signals_cue_outsider_or_find, group)
    };
    let longest = signals.longest_step();
    let direction = signals.rules.direction;
    // A step goes at most half way round, so a small circle may not allow the longest step.
    let is_same_for_all = signals.circles.iter().all(|circle| signals.reach(circle[0]) == longest);
    let hide = if longest == 1 || is_same_for_all {
        say!(signals_cue_hide, longest, direction)
    } else {
        say!(signals_cue_hide_within_half, longest, direction)
    };
    Scene::new(say!(cue_assistant), CardPhrase::sentences([find, hide]))
}

/// What the magician does: read the pattern, and count from the key.
fn magician_scene(signals: &Signals) -> Scene {
    let read = if signals.outsiders.is_empty() {
        say!(signals_cue_read)
    } else {
        say!(signals_cue_outsider_or_read)
    };
    let count = say!(signals_cue_count, direction = signals.rules.direction);
    Scene::new(say!(cue_magician), CardPhrase::sentences([read, count]))
}
