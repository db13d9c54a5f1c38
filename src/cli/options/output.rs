//! The flags that say how results are written.

use cheney::{Deck, Style};
use clap::{Args, ValueEnum};

use crate::cli::report::note;

// The library's `Style`, as the values of a flag.
#[derive(Clone, Copy, ValueEnum)]
enum StyleName {
    Short,
    Ten,
    Symbols,
    Words,
    Glyphs,
    Spaced,
}

#[derive(Args)]
pub struct StyleOption {
    /// How to write playing cards: TD, 10D, 10♦, ten of diamonds, one glyph, or 10 ♦
    #[arg(long, help_heading = "Output")]
    style: Option<StyleName>,
}

impl StyleOption {
    /// The style that the flag names, or else this default.
    pub fn or(&self, default: Style) -> Style {
        match self.style {
            None => default,
            Some(StyleName::Short) => Style::Short,
            Some(StyleName::Ten) => Style::Ten,
            Some(StyleName::Symbols) => Style::Symbols,
            Some(StyleName::Words) => Style::Words,
            Some(StyleName::Glyphs) => Style::Glyphs,
            Some(StyleName::Spaced) => Style::Spaced,
        }
    }

    /// The style that the flag names, or else the short one.
    pub fn get(&self) -> Style {
        self.or(Style::Short)
    }

    /// Prints a note if the flag was given, but makes no difference to this deck.
    pub fn note_if_unused(&self, deck: &Deck) {
        if self.style.is_some() && !deck.is_playing_cards() {
            note("--style does nothing here: names and numbers have only one form");
        }
    }
}

#[derive(Args)]
pub struct JsonOption {
    /// Print one JSON object a line
    #[arg(long, help_heading = "Output")]
    pub json: bool,
}
