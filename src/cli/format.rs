//! The flags `--separator` and `--label`, with which the commands that print cards can match the
//! line format of a programming contest, such as `Problem 1: 7H 2D 6D 5C`.

use std::num::NonZeroU64;

use cheney::{
    Deck, Hand, Style, Trick,
    unstable::{
        read::{Batch, Outcome, ReadOptions, Want},
        row::{Laid, Placed},
        text::{SEPARATOR, printable, write_separated},
    },
};

use crate::cli::report::{CommandError, Result};

/// How many hands [`LineFormat::require_readable`] tries a format on.
const TRIAL_HANDS: u64 = 20;

/// The seed that deals those hands. It is fixed, so that a format always gets the same verdict.
const TRIAL_SEED: u64 = 0;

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

/// Parses the value of `--separator`. A tab is hard to type in a shell, so `\t` stands for one.
pub fn separator(text: &str) -> std::result::Result<String, std::convert::Infallible> {
    Ok(text.replace("\\t", "\t"))
}

impl LineFormat {
    /// Whether a line is just cards with commas between them.
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.separator.is_none() && self.label.is_none()
    }

    /// The line for the case of this number: its label, and then its cards.
    pub fn write(&self, deck: &Deck, number: NonZeroU64, cards: &[Placed], style: Style) -> String {
        let label = self.label.as_deref().unwrap_or_default().replace("{}", &number.to_string());
        let separator = self.separator.as_deref().unwrap_or(SEPARATOR);
        label + &write_separated(deck, cards, style, separator)
    }

    /// Refuses a format whose lines wouldn't read back, since one command's output is often the
    /// next one's input. It writes a few hands and reads them again.
    pub fn require_readable(&self, trick: &Trick, style: Style) -> Result<()> {
        if self.is_plain() {
            return Ok(());
        }
        let first_round = NonZeroU64::MIN;
        let mut reader = Batch::new(trick, Want::Hands, first_round, ReadOptions::default());
        for (index, hand) in (0..TRIAL_HANDS).zip(trick.deal(TRIAL_SEED)) {
            let number = NonZeroU64::MIN.saturating_add(index);
            let line = self.write(trick.deck(), number, &Laid::plain(&hand).placed(), style);
            let has_control = line.contains(|c: char| c.is_control() && c != '\t');
            if !reads_as(&mut reader, &line, &hand)? || has_control {
                return Err(CommandError::usage(
                    format_args!("lines like `{}` wouldn't read back", printable(&line)),
                    "separate cards by spaces, commas or tabs, and end a label with a colon",
                ));
            }
        }
        Ok(())
    }
}

/// Whether the reader takes this line for this hand.
fn reads_as(reader: &mut Batch, line: &str, hand: &Hand) -> Result<bool> {
    let mut is_same = false;
    let line_number = 1;
    reader.line(line_number, line, |_, outcome| {
        is_same = matches!(outcome, Outcome::Read(entry) if entry.cards == *hand);
        Result::Ok(())
    })?;
    Ok(is_same)
}
