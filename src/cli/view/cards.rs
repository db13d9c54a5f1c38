//! Cards drawn with lines, for a terminal.

use anstyle::AnsiColor;
use cheney::{
    Deck, Style,
    unstable::{
        playing::{playing_card, suit},
        row::Placed,
    },
};
use unicode_width::UnicodeWidthStr;

/// The cards side by side, in rows that fit 80 columns.
pub fn draw(deck: &Deck, cards: &[Placed]) -> String {
    let mut rows: Vec<[String; 5]> = Vec::new();
    let mut used = usize::MAX;
    for card in cards {
        let (lines, width) = face(deck, *card);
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

/// A card's five lines, and their width. A turned card is wide and low.
fn face(deck: &Deck, Placed { face, orientation }: Placed) -> ([String; 5], usize) {
    let face = face.filter(|_| !orientation.down);
    let suit = face.and_then(|card| playing_card(deck, card)).map(suit).filter(|&suit| suit < 4);
    let name = face.map(|card| deck.name(card, Style::Symbols)).unwrap_or_default();
    let (corner, centre) = match name.char_indices().last() {
        Some((symbol, _)) if suit.is_some() && !orientation.turned => name.split_at(symbol),
        _ => ("", &*name),
    };
    let inner = (centre.width() + 2).max(if orientation.turned { 9 } else { 5 });
    let ink = if matches!(suit, Some(1 | 2)) {
        AnsiColor::Red.on_default()
    } else {
        anstyle::Style::new()
    };
    let left = (inner - centre.width()) / 2;
    let centred =
        format!("{}{centre}{}", " ".repeat(left), " ".repeat(inner - centre.width() - left));
    let mut inside = [format!("{corner:<inner$}"), centred, format!("{corner:>inner$}")];
    if face.is_none() {
        inside.fill("░".repeat(inner));
    }
    let [top, middle, bottom] = inside.map(|line| format!("│{ink}{line}{ink:#}│"));
    let (edge, gap) = ("─".repeat(inner), " ".repeat(inner + 2));
    let [above, below] = [format!("╭{edge}╮"), format!("╰{edge}╯")];
    let lines = match orientation.turned {
        true => [gap.clone(), above, middle, below, gap],
        false => [above, top, middle, bottom, below],
    };
    (lines, inner + 2)
}
