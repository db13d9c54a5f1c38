//! Cards drawn with lines, for a terminal.

use anstyle::AnsiColor;
use cheney::{
    Card, Deck, Style,
    unstable::{playing::suit, row::Placed},
};
use unicode_width::UnicodeWidthStr;

/// The cards side by side, in rows that fit 80 columns.
pub fn draw(deck: &Deck, cards: &[Placed]) -> String {
    let mut rows: Vec<[String; 5]> = Vec::new();
    let mut used = usize::MAX;
    for card in cards {
        let (lines, width) = face(deck, card.face.filter(|_| !card.lie.down));
        if used.saturating_add(width) > 78 {
            rows.push(Default::default());
            used = 0;
        }
        used += width + 1;
        rows.last_mut()
            .into_iter()
            .flatten()
            .zip(lines)
            .for_each(|(row, line)| row.extend([" ", &line]));
    }
    rows.concat().join("\n")
}

/// A card's five lines, and their width.
fn face(deck: &Deck, card: Option<Card>) -> ([String; 5], usize) {
    let (corner, centre, is_red) = match card {
        None => (String::new(), String::new(), false),
        Some(card) if deck.is_playing_cards() && suit(card) < 4 => {
            let mut corner = deck.name(card, Style::Symbols);
            let symbol = String::from_iter(corner.pop());
            (corner, symbol, matches!(suit(card), 1 | 2))
        }
        Some(card) => (String::new(), deck.name(card, Style::Short), false),
    };
    let inner = (centre.width() + 2).max(5);
    let ink = if is_red { AnsiColor::Red.on_default() } else { anstyle::Style::new() };
    let left = (inner - centre.width()) / 2;
    let centred =
        format!("{}{centre}{}", " ".repeat(left), " ".repeat(inner - centre.width() - left));
    let mut inside = [format!("{corner:<inner$}"), centred, format!("{corner:>inner$}")];
    if card.is_none() {
        inside.fill("░".repeat(inner));
    }
    let [top, middle, bottom] = inside.map(|line| format!("│{ink}{line}{ink:#}│"));
    let edge = "─".repeat(inner);
    ([format!("╭{edge}╮"), top, middle, bottom, format!("╰{edge}╯")], inner + 2)
}
