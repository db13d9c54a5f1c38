//! Lessons and cue cards, for the page's one renderer.

use cheney::{
    Deck, Style,
    unstable::{advice, lesson, playing::corner_names, row::laid},
};
use serde::Serialize;
use tsify::Tsify;

use crate::{
    cards::Card,
    fault::Result,
    play::reveal,
    setting::{Role, Setting},
};

#[derive(Serialize, Tsify)]
pub struct Lesson {
    /// Whose it is: a row that lacks a face has only the magician's.
    role: Role,
    scenes: Vec<Scene>,
}

/// How one partner comes to a row and its hidden cards.
pub fn lesson(setting: Setting, role: Role, round: u64, row: String) -> Result<Lesson> {
    let routine = setting.routine(round)?;
    let answer = reveal(&routine, &row)?;
    let lacks_a_face = laid(&answer).placed().iter().any(|card| card.face.is_none());
    let role = if lacks_a_face { Role::Magician } else { role };
    let lesson = lesson::lesson(&routine, &answer, role.into());
    Ok(Lesson { role, scenes: Scene::all(routine.trick().deck(), lesson) })
}

/// Empty unless people can do the trick in their heads.
pub fn cue(setting: Setting) -> Result<Vec<Scene>> {
    let routine = setting.routine(1)?;
    Ok(Scene::all(routine.trick().deck(), lesson::cue_card(&routine).unwrap_or_default()))
}

/// A part of a sentence.
#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum Span {
    Text(String),
    Card(Card),
}

impl Span {
    pub fn all(deck: &Deck, words: lesson::CardPhrase) -> Vec<Self> {
        let span = |span| match span {
            advice::Segment::Text(text) => Self::Text(text),
            advice::Segment::Item(&card) => Self::Card(Card::new(deck, card)),
        };
        words.segments().into_iter().map(span).collect()
    }
}

#[derive(Serialize, Tsify)]
pub struct Scene {
    title: String,
    text: Vec<Span>,
    figures: Vec<Figure>,
}

impl Scene {
    fn all(deck: &Deck, lesson: lesson::Lesson) -> Vec<Self> {
        let scene = |lesson::Scene { title, text, figures }| Self {
            title: title.text(deck, Style::Symbols),
            text: Span::all(deck, text),
            figures: figures.into_iter().map(|figure| Figure::new(deck, figure)).collect(),
        };
        lesson.scenes.into_iter().map(scene).collect()
    }
}

/// As the library's figure of each name.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase", tag = "kind")]
enum Figure {
    Row { spots: Vec<Spot> },
    Circle { cards: Vec<Card>, labels: Vec<String>, path: Vec<usize> },
    Table { rows: Vec<Vec<Vec<Span>>>, lit: Option<(usize, usize)> },
    Sum { words: Vec<Span> },
}

#[derive(Serialize, Tsify)]
struct Spot {
    card: Card,
    tag: String,
    lit: bool,
}

impl Figure {
    fn new(deck: &Deck, figure: lesson::Figure) -> Self {
        let spot = |lesson::Spot { card, tag, lit }| Spot {
            card: Card::new(deck, card),
            tag: tag.text(deck, Style::Symbols),
            lit,
        };
        let cells = |row: Vec<_>| row.into_iter().map(|cell| Span::all(deck, cell)).collect();
        match figure {
            lesson::Figure::Row(spots) => {
                Self::Row { spots: spots.into_iter().map(spot).collect() }
            }
            lesson::Figure::Circle { cards, path } => Self::Circle {
                cards: Card::all(deck, &cards),
                labels: corner_names(deck, &cards, Style::Symbols),
                path,
            },
            lesson::Figure::Table { rows, lit } => {
                Self::Table { rows: rows.into_iter().map(cells).collect(), lit }
            }
            lesson::Figure::Sum(words) => Self::Sum { words: Span::all(deck, words) },
        }
    }
}
