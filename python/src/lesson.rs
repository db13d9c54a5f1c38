//! Lessons and cue cards, as instances of the classes that `cheney._lesson` draws.

use cheney::{
    Deck, Style,
    unstable::{
        advice::Segment,
        cli::{plain_cue_card, plain_lesson},
        figure_wording::{FACE_DOWN, KEY, TURNED, circle_description, circle_list},
        language_of,
        lesson::{CardPhrase, Figure, Lesson, Scene, Spot},
        playing::corner_names,
    },
};
use pyo3::{IntoPyObjectExt, prelude::*, types::PyTuple};

use crate::cards::{Card, PlacedTuple, to_placed_tuple};

/// How an answer comes about, as a `cheney.Lesson`.
pub fn to_lesson<'py>(
    py: Python<'py>,
    deck: &Deck,
    lesson: &Lesson,
) -> PyResult<Bound<'py, PyAny>> {
    let text = plain_lesson(lesson, deck, Style::Short);
    let is_numbered = true;
    Converter::new(py, deck)?.lesson(lesson, text, is_numbered)
}

/// A cue card as a `cheney.Lesson`. Its scenes come in no order, so they have no numbers.
pub fn to_cue_card<'py>(
    py: Python<'py>,
    deck: &Deck,
    card: &Lesson,
) -> PyResult<Bound<'py, PyAny>> {
    let text = plain_cue_card(card, deck, Style::Symbols);
    let is_numbered = false;
    Converter::new(py, deck)?.lesson(card, text, is_numbered)
}

/// Makes the Python object for each part of a lesson.
struct Converter<'a, 'py> {
    /// `cheney._lesson`, which has a class for each part.
    module: Bound<'py, PyModule>,
    deck: &'a Deck,
}

impl<'a, 'py> Converter<'a, 'py> {
    fn new(py: Python<'py>, deck: &'a Deck) -> PyResult<Self> {
        Ok(Self { module: py.import("cheney._lesson")?, deck })
    }

    /// Makes a `_lesson.Lesson`. `text` is what it prints as, and `is_numbered` says whether a
    /// notebook numbers its scenes.
    fn lesson(
        &self,
        lesson: &Lesson,
        text: String,
        is_numbered: bool,
    ) -> PyResult<Bound<'py, PyAny>> {
        let mut scenes = Vec::new();
        for scene in &lesson.scenes {
            scenes.push(self.scene(scene)?);
        }
        let labels = self.in_its_language(|| [KEY, FACE_DOWN, TURNED].map(|word| word.to_string()));
        let labels =
            self.module.getattr("Labels")?.call1(PyTuple::new(self.module.py(), labels)?)?;
        self.module.call_method1("Lesson", (text, scenes, is_numbered, labels))
    }

    /// Runs an action that looks messages up in the deck's language.
    fn in_its_language<T>(&self, action: impl FnOnce() -> T) -> T {
        language_of(self.deck).speak(action)
    }

    /// Makes a `_lesson.Scene`.
    fn scene(&self, scene: &Scene) -> PyResult<Bound<'py, PyAny>> {
        let title = scene.title.text(self.deck, Style::Short);
        let text = self.words(&scene.text)?;
        let mut figures = Vec::new();
        for figure in &scene.figures {
            figures.push(self.figure(figure)?);
        }
        self.module.call_method1("Scene", (title, text, figures))
    }

    /// Makes an instance of the class in `_lesson` that has the same name as the figure's variant.
    fn figure(&self, figure: &Figure) -> PyResult<Bound<'py, PyAny>> {
        match figure {
            Figure::Row(spots) => {
                let spots: Vec<_> = spots.iter().map(|spot| self.spot(spot)).collect();
                self.module.call_method1("Row", (spots,))
            }
            Figure::Circle { cards, path } => {
                let names = corner_names(self.deck, cards, Style::Symbols);
                let description = circle_description(self.deck, cards, path);
                let list = self.words(&circle_list(cards))?;
                let cards: Vec<_> = cards.iter().map(|&card| Card::of(self.deck, card)).collect();
                self.module.call_method1("Circle", (cards, names, path, description, list))
            }
            Figure::Table { rows, lit } => {
                let rows: PyResult<Vec<_>> = rows.iter().map(|row| self.table_row(row)).collect();
                self.module.call_method1("Table", (rows?, *lit))
            }
            Figure::Sum(sum) => self.module.call_method1("Sum", (self.words(sum)?,)),
        }
    }

    /// A card of a row, the tag under it, and whether it matters now.
    fn spot(&self, spot: &Spot) -> (PlacedTuple, String, bool) {
        (to_placed_tuple(self.deck, spot.card), spot.tag.text(self.deck, Style::Short), spot.lit)
    }

    /// One row of a table, as a list with the [`words`](Self::words) of each cell.
    fn table_row(&self, cells: &[CardPhrase]) -> PyResult<Vec<Vec<Bound<'py, PyAny>>>> {
        cells.iter().map(|cell| self.words(cell)).collect()
    }

    /// A phrase as a `_lesson.Words`: a list of strings, with a tuple wherever a card stands.
    fn words(&self, phrase: &CardPhrase) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let py = self.module.py();
        let mut words = Vec::new();
        for segment in self.in_its_language(|| phrase.segments()) {
            words.push(match segment {
                Segment::Text(text) => text.into_bound_py_any(py)?,
                Segment::Item(&card) => to_placed_tuple(self.deck, card).into_bound_py_any(py)?,
            });
        }
        Ok(words)
    }
}
