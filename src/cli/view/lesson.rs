//! Lessons and cue cards, drawn as text. It knows the figures, and no method.

use std::f64::consts::TAU;

use cheney::{
    Deck, Style,
    unstable::{
        lesson::{CardPhrase, Figure, Lesson, Spot},
        playing::corner_names,
        text::placed_name,
    },
};
use unicode_width::UnicodeWidthStr;

use super::{
    colours::{BOLD, MARK},
    table::table,
};

/// A larger circle is drawn as the line of its count.
const LARGEST_RING: usize = 26;

/// The scenes of a lesson, numbered unless it is a cue card.
pub fn draw(lesson: &Lesson, deck: &Deck, style: Style, is_numbered: bool) -> String {
    let scenes = lesson.scenes.iter().enumerate().map(|(at, scene)| {
        let number = if is_numbered { format!("{}. ", at + 1) } else { String::new() };
        let mut text = format!("{BOLD}{number}{}{BOLD:#}\n", scene.title.text(deck, style));
        text.extend(
            wrap(&scene.text.text(deck, style), 75).iter().map(|line| format!("   {line}\n")),
        );
        for figure in scene.figures.iter().map(|each| figure(each, deck, style)) {
            text += "\n";
            text.extend(
                figure.lines().map(|line| format!("      {line}").trim_end().to_owned() + "\n"),
            );
        }
        text
    });
    scenes.collect::<Vec<_>>().join("\n")
}

/// A lesson without colour.
pub fn plain_lesson(lesson: &Lesson, deck: &Deck, style: Style) -> String {
    anstream::adapter::strip_str(&draw(lesson, deck, style, true)).to_string()
}

/// A cue card without colour. Its scenes come in no order, so they have no numbers.
pub fn plain_cue_card(card: &Lesson, deck: &Deck, style: Style) -> String {
    anstream::adapter::strip_str(&draw(card, deck, style, false)).to_string()
}

/// Breaks text at spaces into lines of at most `width` columns, where its words allow.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let options = textwrap::Options::new(width)
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

fn lit(text: &str, is_lit: bool) -> String {
    if is_lit { format!("{MARK}[{text}]{MARK:#}") } else { format!(" {text} ") }
}

fn figure(figure: &Figure, deck: &Deck, style: Style) -> String {
    match figure {
        Figure::Row(spots) => {
            let is_mixed = spots.iter().any(|spot| !spot.lit);
            let name =
                |spot: &Spot| lit(&placed_name(deck, spot.card, style), spot.lit && is_mixed);
            let tags = spots.iter().map(|spot| lit(&spot.tag.text(deck, style), false)).collect();
            table(&[spots.iter().map(name).collect(), tags], usize::MAX).trim_end().into()
        }
        Figure::Circle { cards, path } if path.is_empty() => {
            let names: Vec<_> = cards.iter().map(|&card| deck.write(&[card], style)).collect();
            let gap = if names.iter().any(|name| name.contains(' ')) { ", " } else { " " };
            wrap(&names.join(gap), 72).join("\n")
        }
        Figure::Circle { cards, path } => circle(&corner_names(deck, cards, style), path),
        Figure::Table { rows, lit: at } => {
            let cell = |row, (column, words): (usize, &CardPhrase)| match (column, at) {
                (0, _) | (_, None) => words.text(deck, style),
                _ => lit(&words.text(deck, style), *at == Some((row, column))),
            };
            let line = |(row, cells): (usize, &Vec<CardPhrase>)| {
                cells.iter().enumerate().map(|each| cell(row, each)).collect()
            };
            let is_number = |words: &CardPhrase| {
                words.text(deck, style).bytes().all(|byte| byte.is_ascii_digit())
            };
            let has_numbers = rows.iter().skip(1).all(|cells| cells.iter().skip(1).all(is_number));
            table(
                &rows.iter().enumerate().map(line).collect::<Vec<_>>(),
                if has_numbers { 1 } else { usize::MAX },
            )
        }
        Figure::Sum(words) => words.text(deck, style),
    }
}

/// The names clockwise from the top, with the count written beside them.
fn circle(names: &[String], path: &[usize]) -> String {
    let label = |at: usize| match path.iter().position(|&place| place == at) {
        Some(0) => "key: start here".to_owned(),
        Some(step) if step + 1 == path.len() => format!("step {step}: hidden"),
        Some(step) => format!("step {step}"),
        None => String::new(),
    };
    if names.len() > LARGEST_RING {
        let lines: Vec<_> = path.iter().map(|&at| vec![names[at].clone(), label(at)]).collect();
        return table(&lines, 2);
    }
    let widest = names.iter().map(|name| name.width()).max().unwrap_or(0);
    let centre = 30 + widest;
    let reach = |at: usize| ((TAU * at as f64 / names.len() as f64).sin() * 12.0).round() as usize;
    let right = |at: usize| format!("{} {}", lit(&names[at], path.contains(&at)), label(at));
    let mut lines = vec![" ".repeat(centre - names[0].width() / 2 - 1) + &right(0)];
    for at in 1..=names.len() / 2 {
        let (other, reach) = (names.len() - at, reach(at).max(2));
        lines.push(match other == at {
            true => " ".repeat(centre - names[at].width() / 2 - 1) + &right(at),
            false => {
                let (label, name) = (label(other), &names[other]);
                let padding = (centre - reach).saturating_sub(label.width() + name.width() + 1);
                let left = lit(name, path.contains(&other));
                format!(
                    "{}{label} {left}{}{}",
                    " ".repeat(padding),
                    " ".repeat(2 * reach - 3),
                    right(at)
                )
            }
        });
    }
    lines.join("\n")
}
