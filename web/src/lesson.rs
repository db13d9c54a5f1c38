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
    numbers::FIRST_ROUND,
    play::answer_of_row,
    setting::Setting,
};

/// The explanation of one round, for one partner.
#[derive(Serialize, Tsify)]
pub struct Lesson {
    /// Whose lesson it is. If the row doesn't give a face-down card's face, the assistant's hand is
    /// unknown, so this is the magician even if the assistant was asked for.
    role: Role,
    scenes: Vec<Scene>,
}

/// Explains how the assistant comes to lay this row, or how the magician finds the hidden cards
/// from it. `row` is the text of the shown cards.
pub fn lesson(setting: Setting, role: Role, round: u64, row: String) -> Result<Lesson> {
    let routine = setting.routine(round)?;
    let answer = answer_of_row(&routine, &row)?;
    let lacks_a_face = whole_answer(&answer).placed().iter().any(|card| card.face.is_none());
    let role = if lacks_a_face { Role::Magician } else { role };
    let lesson = lesson::lesson(&routine, &answer, role);
    Ok(Lesson { role, scenes: Scene::all(routine.trick().deck(), &lesson.scenes) })
}

/// The scenes of the cue card, which is a summary to print and perform from. There are none unless
/// people can do the trick in their heads.
pub fn cue(setting: Setting) -> Result<Vec<Scene>> {
    let routine = setting.routine(FIRST_ROUND)?;
    let cue_card = lesson::cue_card(&routine).unwrap_or_default();
    Ok(Scene::all(routine.trick().deck(), &cue_card.scenes))
}

/// One part of a lesson or of a cue card.
#[derive(Serialize, Tsify)]
pub struct Scene {
    title: String,
    text: Vec<Span>,
    figures: Vec<Figure>,
}

impl Scene {
    /// Converts some scenes, such as those of a lesson or of a cue card.
    pub fn all(deck: &Deck, scenes: &[lesson::Scene]) -> Vec<Self> {
        scenes.iter().map(|scene| Self::new(deck, scene)).collect()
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
pub enum Figure {
    /// Cards side by side.
    Row { spots: Vec<Spot> },
    /// Cards clockwise from the top, each with a short label. `path` has the indices of those that
    /// a count passes, key first.
    Circle { cards: Vec<Card>, labels: Vec<String>, path: Vec<usize> },
    /// Rows of cells. `lit` is the row and the column of the cell that matters now.
    Table { rows: Vec<Vec<Vec<Span>>>, lit: Option<(usize, usize)> },
    /// A line of arithmetic.
    Sum { words: Vec<Span> },
}

impl Figure {
    pub fn new(deck: &Deck, figure: &lesson::Figure) -> Self {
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

/// Converts one row of a table. Each cell is a phrase, and so becomes a list of spans.
fn table_row(deck: &Deck, cells: &[CardPhrase]) -> Vec<Vec<Span>> {
    cells.iter().map(|cell| Span::all(deck, cell)).collect()
}

/// A card in a figure's row.
#[derive(Serialize, Tsify)]
pub struct Spot {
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
