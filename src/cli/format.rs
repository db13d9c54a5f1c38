//! The line formats of contests, for the commands that print cards.

use std::num::NonZeroU64;

use cheney::{
    Deck, Style, Trick,
    unstable::{
        read::{Batch, Outcome, ReadOptions, Want, join},
        row::{Laid, Placed},
        text::{marked, printable},
    },
};

use crate::cli::report::{Failure, Result};

#[derive(clap::Args)]
pub struct LineFormat {
    /// What stands between the cards, with \t for a tab [default: a comma]
    #[arg(long, value_name = "TEXT", conflicts_with = "json", help_heading = "Output")]
    #[arg(value_parser = separator)]
    separator: Option<String>,

    /// What stands before them, with {} for the case's number, as in 'Problem {}: '
    #[arg(long, value_name = "TEXT", conflicts_with = "json", help_heading = "Output")]
    label: Option<String>,
}

/// A separator as a flag gives it.
pub fn separator(text: &str) -> std::result::Result<String, std::convert::Infallible> {
    Ok(text.replace("\\t", "\t"))
}

impl LineFormat {
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.separator.is_none() && self.label.is_none()
    }

    /// The line for the case of this number.
    pub fn line(&self, deck: &Deck, number: NonZeroU64, cards: &[Placed], style: Style) -> String {
        let label = self.label.as_deref().unwrap_or_default().replace("{}", &number.to_string());
        // Without commas, only quotes keep the words of a name together.
        let name = |card| match &self.separator {
            Some(gap) if !gap.contains(',') => join(deck, &[deck.name(card, style)], ""),
            _ => deck.write(&[card], style),
        };
        let names: Vec<String> = cards.iter().map(|&card| marked(card, name)).collect();
        label + &names.join(self.separator.as_deref().unwrap_or(","))
    }

    /// Refuses a format whose lines wouldn't read back, as tried on some hands.
    pub fn check(&self, trick: &Trick, style: Style) -> Result<()> {
        if self.is_plain() {
            return Ok(());
        }
        let mut batch = Batch::new(trick, Want::Hands, NonZeroU64::MIN, ReadOptions::default());
        for (number, hand) in (0..20).zip(trick.deal(0)) {
            let number = NonZeroU64::MIN.saturating_add(number);
            let line = self.line(trick.deck(), number, &Laid::plain(&hand).placed(), style);
            let mut is_read = false;
            batch.line(1, &line, |_, outcome| {
                is_read = matches!(outcome, Outcome::Read(entry) if entry.cards == hand);
                Result::Ok(())
            })?;
            if !is_read || line.contains(|c: char| c.is_control() && c != '\t') {
                return Err(Failure::usage(
                    format_args!("lines like `{}` wouldn't read back", printable(&line)),
                    "separate cards by spaces, commas or tabs, and end a label with a colon",
                ));
            }
        }
        Ok(())
    }
}
