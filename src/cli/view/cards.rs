//! Cards drawn with lines, for a terminal. Here are a straight, a face-down and a turned card:
//!
//! ```text
//! ╭─────╮ ╭─────╮
//! │7    │ │░░░░░│ ╭─────────╮
//! │  ♥  │ │░░░░░│ │   10♠   │
//! │    7│ │░░░░░│ ╰─────────╯
//! ╰─────╯ ╰─────╯
//! ```

use anstyle::AnsiColor;
use cheney::{
    Card, Deck, Style,
    unstable::{
        playing::{playing_card, suit},
        row::Placed,
    },
};
use unicode_width::UnicodeWidthStr;

/// The lines that every card takes.
const HEIGHT: usize = 5;

/// The longest line, which leaves a margin on a terminal of 80 columns.
const LONGEST_LINE: usize = 79;

// The least room inside a card's border. A long name makes a card wider.
const STRAIGHT_WIDTH: usize = 5;
const TURNED_WIDTH: usize = 9;

/// Diamonds and hearts. The suits are numbered from 0: clubs, diamonds, hearts, spades.
const RED_SUITS: [usize; 2] = [1, 2];

/// One card. Its lines all have the same width on a terminal.
struct Picture {
    lines: [String; HEIGHT],
    width: usize,
}

/// The cards side by side, each after a space. Those that don't fit go below.
pub fn draw(deck: &Deck, cards: &[Placed]) -> String {
    let mut lines: Vec<String> = Vec::new();
    let mut used_width = 0;
    for &card in cards {
        let picture = picture(deck, card);
        let needed_width = 1 + picture.width;
        if lines.is_empty() || used_width + needed_width > LONGEST_LINE {
            lines.resize(lines.len() + HEIGHT, String::new());
            used_width = 0;
        }
        used_width += needed_width;
        let top = lines.len() - HEIGHT;
        for (line, part) in lines[top..].iter_mut().zip(&picture.lines) {
            line.push(' ');
            line.push_str(part);
        }
    }
    lines.join("\n")
}

/// Draws one card with its border. A turned card is lower, so it gets a blank line above and below.
fn picture(deck: &Deck, card: Placed) -> Picture {
    let is_turned = card.orientation.turned;
    let least_width = if is_turned { TURNED_WIDTH } else { STRAIGHT_WIDTH };
    let inside = match card.face {
        Some(face) if !card.orientation.down => front(deck, face, is_turned, least_width),
        _ => back(least_width),
    };
    let [top, middle, bottom] = inside.lines.map(|line| format!("│{line}│"));
    let edge = "─".repeat(inside.width);
    let top_edge = format!("╭{edge}╮");
    let bottom_edge = format!("╰{edge}╯");
    let width = inside.width + 2;
    let lines = if is_turned {
        [" ".repeat(width), top_edge, middle, bottom_edge, " ".repeat(width)]
    } else {
        [top_edge, top, middle, bottom, bottom_edge]
    };
    Picture { lines, width }
}

/// What lies within a card's border. A turned card shows only the middle line.
struct Inside {
    lines: [String; 3],
    width: usize,
}

/// The pattern on a face-down card.
fn back(width: usize) -> Inside {
    Inside { lines: std::array::from_fn(|_| "░".repeat(width)), width }
}

/// The face of a card, in red if its suit is. It is wider than `least_width` if its name needs
/// that.
fn front(deck: &Deck, card: Card, is_turned: bool, least_width: usize) -> Inside {
    let suit = suit_of(deck, card);
    let name = deck.name(card, Style::Symbols);
    // A straight playing card has its rank in two corners, and its suit's symbol, which ends its
    // name, in the centre. Any other card has its whole name in the centre.
    let (corner, centre) = match name.char_indices().last() {
        Some((symbol_start, _)) if suit.is_some() && !is_turned => name.split_at(symbol_start),
        _ => ("", name.as_str()),
    };
    let width = least_width.max(centre.width() + 2);
    // `format!` would centre by the number of characters, but some characters take two columns.
    let spare = width - centre.width();
    let middle = format!("{}{centre}{}", " ".repeat(spare / 2), " ".repeat(spare - spare / 2));
    let lines = [format!("{corner:<width$}"), middle, format!("{corner:>width$}")];

    let is_red = suit.is_some_and(|suit| RED_SUITS.contains(&suit));
    let ink = if is_red { AnsiColor::Red.on_default() } else { anstyle::Style::new() };
    Inside { lines: lines.map(|line| format!("{ink}{line}{ink:#}")), width }
}

/// The suit of a playing card. Jokers, which are numbered after the four suits, have none.
fn suit_of(deck: &Deck, card: Card) -> Option<usize> {
    playing_card(deck, card).map(suit).filter(|&suit| suit < 4)
}
