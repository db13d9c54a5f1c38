//! Lessons as the data that `cheney._lesson` draws.

use cheney::{
    Deck, Style,
    unstable::{
        advice::Segment,
        cli::plain_lesson,
        lesson::{CardPhrase, Figure, Lesson, Scene},
        playing::corner_names,
    },
};
use pyo3::{IntoPyObjectExt, prelude::*};

use crate::cards::{Card, placed};

/// How an answer comes about, as a `cheney.Lesson`.
pub fn steps<'py>(py: Python<'py>, deck: &Deck, lesson: &Lesson) -> PyResult<Bound<'py, PyAny>> {
    convert(py, deck, lesson, plain_lesson(lesson, deck, Style::Short), true)
}

/// A cue card as a `cheney.Lesson`. Its scenes aren't steps, so they have no numbers.
pub fn cue<'py>(py: Python<'py>, deck: &Deck, card: &Lesson) -> PyResult<Bound<'py, PyAny>> {
    let text = |scene: &Scene| {
        plain_lesson(&[scene.clone()].into(), deck, Style::Symbols).replacen("1. ", "", 1)
    };
    convert(py, deck, card, card.scenes.iter().map(text).collect::<Vec<_>>().join("\n"), false)
}

fn convert<'py>(
    py: Python<'py>,
    deck: &Deck,
    lesson: &Lesson,
    text: String,
    is_numbered: bool,
) -> PyResult<Bound<'py, PyAny>> {
    let module = py.import("cheney._lesson")?;
    let scene = |scene: &Scene| {
        let figures = scene.figures.iter().map(|each| figure(&module, deck, each));
        let figures = figures.collect::<PyResult<Vec<_>>>()?;
        module.call_method1(
            "Scene",
            (scene.title.text(deck, Style::Short), words(py, deck, &scene.text)?, figures),
        )
    };
    let scenes = lesson.scenes.iter().map(scene).collect::<PyResult<Vec<_>>>()?;
    module.call_method1("Lesson", (text, scenes, is_numbered))
}

fn figure<'py>(
    module: &Bound<'py, PyModule>,
    deck: &Deck,
    figure: &Figure,
) -> PyResult<Bound<'py, PyAny>> {
    let words = |each: &CardPhrase| words(module.py(), deck, each);
    match figure {
        Figure::Row(spots) => {
            let spots = spots
                .iter()
                .map(|spot| (placed(deck, spot.card), spot.tag.text(deck, Style::Short), spot.lit));
            module.call_method1("Row", (Vec::from_iter(spots),))
        }
        Figure::Circle { cards, path } => {
            let names = corner_names(deck, cards, Style::Symbols);
            let cards = Vec::from_iter(cards.iter().map(|&card| Card::of(deck, card)));
            module.call_method1("Circle", (cards, names, path))
        }
        Figure::Table { rows, lit } => {
            let rows = rows.iter().map(|cells| cells.iter().map(words).collect());
            module.call_method1("Table", (rows.collect::<PyResult<Vec<Vec<_>>>>()?, *lit))
        }
        Figure::Sum(sum) => module.call_method1("Sum", (words(sum)?,)),
    }
}

fn words<'py>(
    py: Python<'py>,
    deck: &Deck,
    words: &CardPhrase,
) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let convert = |segment| match segment {
        Segment::Text(text) => text.into_bound_py_any(py),
        Segment::Item(&card) => placed(deck, card).into_bound_py_any(py),
    };
    words.segments().into_iter().map(convert).collect()
}
