//! Lessons and cue cards, for the page's one renderer.

use cheney::{
    Deck, Style,
    unstable::{
        Role,
        lesson::{self, CardPhrase},
        playing::corner_names,
        row::whole_answer,
    },
};
use serde::Serialize;
use tsify::Tsify;

use crate::{
    cards::{Card, Span},
    fault::Result,
    play::answer_of_row,
    setting::Setting,
};

#[derive(Serialize, Tsify)]
pub struct Lesson {
    /// Whose lesson it is. A row that lacks a face has only the magician's, whichever was asked for.
    role: Role,
    scenes: Vec<Scene>,
}

/// How one partner comes to a row and its hidden cards.
pub fn lesson(setting: Setting, role: Role, round: u64, row: String) -> Result<Lesson> {
    let routine = setting.routine(round)?;
    let answer = answer_of_row(&routine, &row)?;
    let lacks_a_face = whole_answer(&answer).placed().iter().any(|card| card.face.is_none());
    let role = if lacks_a_face { Role::Magician } else { role };
    let lesson = lesson::lesson(&routine, &answer, role);
    Ok(Lesson { role, scenes: Scene::all(routine.trick().deck(), &lesson) })
}

/// The scenes of the cue card. There are none unless people can do the trick in their heads.
pub fn cue(setting: Setting) -> Result<Vec<Scene>> {
    let routine = setting.routine(1)?;
    let cue_card = lesson::cue_card(&routine).unwrap_or_default();
    Ok(Scene::all(routine.trick().deck(), &cue_card))
}

#[derive(Serialize, Tsify)]
pub struct Scene {
    title: String,
    text: Vec<Span>,
    figures: Vec<Figure>,
}

impl Scene {
    fn all(deck: &Deck, lesson: &lesson::Lesson) -> Vec<Self> {
        lesson.scenes.iter().map(|scene| Self::new(deck, scene)).collect()
    }

    fn new(deck: &Deck, scene: &lesson::Scene) -> Self {
        Self {
            title: scene.title.text(deck, Style::Symbols),
            text: Span::all(deck, &scene.text),
            figures: scene.figures.iter().map(|figure| Figure::new(deck, figure)).collect(),
        }
    }
}

/// The library's `Figure`, with its cards named.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase", tag = "kind")]
enum Figure {
    /// Cards side by side.
    Row { spots: Vec<Spot> },
    /// Cards clockwise from the top. `path` has the indices of those that a count passes, key first.
    Circle { cards: Vec<Card>, labels: Vec<String>, path: Vec<usize> },
    /// Rows of cells. `lit` is the row and the column of the cell that matters now.
    Table { rows: Vec<Vec<Vec<Span>>>, lit: Option<(usize, usize)> },
    /// A line of arithmetic.
    Sum { words: Vec<Span> },
}

impl Figure {
    fn new(deck: &Deck, figure: &lesson::Figure) -> Self {
        match figure {
            lesson::Figure::Row(spots) => {
                Self::Row { spots: spots.iter().map(|spot| Spot::new(deck, spot)).collect() }
            }
            lesson::Figure::Circle { cards, path } => Self::Circle {
                cards: Card::all(deck, cards),
                labels: corner_names(deck, cards, Style::Symbols),
                path: path.clone(),
            },
            lesson::Figure::Table { rows, lit } => Self::Table {
                rows: rows.iter().map(|cells| table_row(deck, cells)).collect(),
                lit: *lit,
            },
            lesson::Figure::Sum(words) => Self::Sum { words: Span::all(deck, words) },
        }
    }
}

fn table_row(deck: &Deck, cells: &[CardPhrase]) -> Vec<Vec<Span>> {
    cells.iter().map(|cell| Span::all(deck, cell)).collect()
}

/// A card in a figure's row.
#[derive(Serialize, Tsify)]
struct Spot {
    card: Card,
    /// The words under the card.
    tag: String,
    /// Whether the card matters now.
    lit: bool,
}

impl Spot {
    fn new(deck: &Deck, spot: &lesson::Spot) -> Self {
        Self {
            card: Card::new(deck, spot.card),
            tag: spot.tag.text(deck, Style::Symbols),
            lit: spot.lit,
        }
    }
}
