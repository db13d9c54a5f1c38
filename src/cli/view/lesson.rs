//! Lessons and cue cards, drawn as text. This module knows the figures, and no method.

use cheney::{
    Card, Deck, Style,
    unstable::{
        language_of,
        lesson::{CardPhrase, Figure, Lesson, Scene, Spot},
        playing::corner_names,
        text::placed_name,
    },
};

use super::{
    circle,
    colours::{BOLD, highlighted_if},
    table::{Align, is_digits, table},
};

// With their indents, a scene's text and its figures both fit in 78 columns.
const TEXT_INDENT: &str = "   ";
const TEXT_WIDTH: usize = 75;
const FIGURE_INDENT: &str = "      ";
const FIGURE_WIDTH: usize = 72;

/// A lesson for a terminal, with its scenes numbered.
pub fn draw_lesson(lesson: &Lesson, deck: &Deck, style: Style) -> String {
    let is_numbered = true;
    draw_scenes(lesson, deck, style, is_numbered)
}

/// A cue card for a terminal. A cue card sums up a routine for its performers. Its scenes come in
/// no order, so they have no numbers.
pub fn draw_cue_card(card: &Lesson, deck: &Deck, style: Style) -> String {
    let is_numbered = false;
    draw_scenes(card, deck, style, is_numbered)
}

/// The scenes, with a blank line between them.
fn draw_scenes(lesson: &Lesson, deck: &Deck, style: Style, is_numbered: bool) -> String {
    let mut scenes = Vec::new();
    for (number, scene) in (1..).zip(&lesson.scenes) {
        let prefix = if is_numbered { format!("{number}. ") } else { String::new() };
        scenes.push(draw_scene(scene, &prefix, deck, style));
    }
    scenes.join("\n")
}

/// A lesson without colour, for JSON and for the Python package.
pub fn plain_lesson(lesson: &Lesson, deck: &Deck, style: Style) -> String {
    anstream::adapter::strip_str(&draw_lesson(lesson, deck, style)).to_string()
}

/// A cue card without colour, for the Python package.
pub fn plain_cue_card(card: &Lesson, deck: &Deck, style: Style) -> String {
    anstream::adapter::strip_str(&draw_cue_card(card, deck, style)).to_string()
}

/// Breaks text at spaces into lines of at most `width` columns, where its words allow.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let options = textwrap::Options::new(width)
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

/// A scene's title in bold, and below it, indented, its text and then its figures.
fn draw_scene(scene: &Scene, title_prefix: &str, deck: &Deck, style: Style) -> String {
    let mut text = format!("{BOLD}{title_prefix}{}{BOLD:#}\n", scene.title.text(deck, style));
    for line in wrap(&scene.text.text(deck, style), TEXT_WIDTH) {
        text += &format!("{TEXT_INDENT}{line}\n");
    }
    for figure in &scene.figures {
        text.push('\n');
        for line in draw_figure(figure, deck, style).lines() {
            text += format!("{FIGURE_INDENT}{line}").trim_end();
            text.push('\n');
        }
    }
    text
}

/// One of a scene's illustrations, without its indent.
fn draw_figure(figure: &Figure, deck: &Deck, style: Style) -> String {
    match figure {
        Figure::Row(spots) => draw_row(spots, deck, style),
        Figure::Circle { cards, path } if path.is_empty() => draw_list(cards, deck, style),
        Figure::Circle { cards, path } => {
            language_of(deck).speak(|| circle::draw(&corner_names(deck, cards, style), path))
        }
        Figure::Table { rows, lit } => draw_table(rows, *lit, deck, style),
        Figure::Sum(sum) => sum.text(deck, style),
    }
}

/// Cards from left to right, each with its tag, a short caption, below it. The `lit` ones are
/// highlighted.
fn draw_row(spots: &[Spot], deck: &Deck, style: Style) -> String {
    // To highlight every card would point at nothing.
    let is_all_lit = spots.iter().all(|spot| spot.lit);
    let mut names = Vec::new();
    let mut tags = Vec::new();
    for spot in spots {
        names.push(highlighted_if(spot.lit && !is_all_lit, &placed_name(deck, spot.card, style)));
        // A tag is never highlighted, but needs the same padding to line up with its card.
        tags.push(highlighted_if(false, &spot.tag.text(deck, style)));
    }
    table(&[names, tags], Align::Left).trim_end().into()
}

/// A circle without a count only shows an order, for which a list is enough.
fn draw_list(cards: &[Card], deck: &Deck, style: Style) -> String {
    let names: Vec<String> = cards.iter().map(|&card| deck.write(&[card], style)).collect();
    let separator = if names.iter().any(|name| name.contains(' ')) { ", " } else { " " };
    wrap(&names.join(separator), FIGURE_WIDTH).join("\n")
}

/// A table whose first row and first column are headings. `lit` is the row and the column of a cell
/// to highlight.
fn draw_table(
    rows: &[Vec<CardPhrase>],
    lit: Option<(usize, usize)>,
    deck: &Deck,
    style: Style,
) -> String {
    let mut texts: Vec<Vec<String>> =
        rows.iter().map(|row| row.iter().map(|cell| cell.text(deck, style)).collect()).collect();
    let mut body = texts.iter().skip(1).flat_map(|row| row.iter().skip(1));
    let align = if body.all(|cell| is_digits(cell)) { Align::LabelsLeft } else { Align::Left };
    if let Some(lit) = lit {
        for (row, cells) in texts.iter_mut().enumerate() {
            for (column, cell) in cells.iter_mut().enumerate().skip(1) {
                *cell = highlighted_if((row, column) == lit, cell);
            }
        }
    }
    table(&texts, align)
}
