//! The cue card that follows from circles and a table.

use super::roles::Signals;
use crate::{
    lesson::{CardPhrase, Figure, Lesson, Scene},
    phrase::english,
    rules::{Direction, KeyPosition},
};

pub(super) fn cue_card(signals: &Signals) -> Lesson {
    let group = if signals.is_by_suit() { "suit" } else { "circle" };
    let way = signals.rules.direction;
    let longest = signals.longest_step();
    let along = if way == Direction::Up {
        "Counting up follows this order, which is clockwise on a ring."
    } else {
        "Counting down goes against this order, which is clockwise on a ring."
    };
    let alike = signals.is_by_suit() && signals.have_same_ranks();
    let each = if alike { "Each suit is a circle like this" } else { "Each of these is a circle" };
    let mut circles =
        Scene::new("Circles", format!("{each}: after its last card comes its first. {along}"));
    circles.figures.extend(
        signals
            .circles
            .iter()
            .take(if alike { 1 } else { usize::MAX })
            .map(|cards| Figure::Circle { cards: cards.clone(), path: Vec::new() }),
    );

    let position = &signals.rules.key_position;
    let mut text = CardPhrase::from(match position {
        KeyPosition::Fixed(_) => String::new(),
        moving => {
            moving.rule() + " The table has it first: move it, and keep the others in order. "
        }
    });
    if let Some(worths) = signals.binary() {
        text = text.then(format!(
            "The faces count in binary: the places are worth {worths}, and those face up add to the step. The key is the first card face up. "
        ));
    }
    if signals.patterns().any(|pattern| pattern.orientations.turned != 0) {
        text = text.then("A turned card lies sideways. ");
    }
    if signals.patterns().any(|pattern| pattern.filling.len() > pattern.ranked.len()) {
        let backs = if signals.patterns().any(|pattern| pattern.orientations.down != 0) {
            ", and any card may lie face down"
        } else {
            ""
        };
        text = text.then(format!("Where it says any, lay any card face up{backs}. "));
    }
    if signals.patterns().any(|pattern| pattern.ranked.len() > 1) {
        text = text
            .then(english!("Low and high compare the cards beside the key {}.", signals.sorting()));
    }
    let table = &signals.tables
        [if let KeyPosition::Fixed(at) = position { *at % signals.tables.len() } else { 0 }];
    let patterns = Scene::new("Patterns", text).with(signals.table_figure(table, None));

    let outsiders = Scene::new(
        "Outsiders",
        "These are in no circle. Each has a pattern of its own, with no key.",
    )
    .with(signals.outsiders_figure(None));
    let has_outsiders = !signals.outsiders.is_empty();
    let (first, unless) = match has_outsiders {
        true => (
            "If you hold an outsider, hide it and lay its pattern. Otherwise find",
            "If the pattern is an outsider's, name that. Otherwise it",
        ),
        false => ("Find", "The pattern"),
    };
    let range = match longest {
        1 => "1 step".into(),
        _ if signals.circles.iter().all(|circle| signals.reach(circle[0]) == longest) => {
            format!("1 to {longest} steps")
        }
        _ => format!("1 to {longest} steps, and at most half its circle,"),
    };
    let roles = [
        Scene::new(
            "Assistant",
            format!(
                "{first} two cards of one {group}. Hide the one that is {range} {way} from the other, which is the key. Lay the pattern for that step."
            ),
        ),
        Scene::new(
            "Magician",
            format!(
                "{unless} gives the key and the step. Count that many {way} from the key, round its circle."
            ),
        ),
    ];
    Lesson {
        scenes: [circles, patterns]
            .into_iter()
            .chain(has_outsiders.then_some(outsiders))
            .chain(roles)
            .collect(),
    }
}
