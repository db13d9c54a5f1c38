//! The flags that say which trick is meant: its deck, the deck's language, its sizes and
//! its variant.

use std::path::{Path, PathBuf};

use cheney::{
    Deck, Routine, Rules, Trick,
    unstable::{Language, in_language, routines, text::ungrouped, variant::in_variant},
};
use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
};

use super::variant::VariantOptions;
use crate::cli::{
    files,
    report::{CommandError, Result},
};

const DEFAULT_DECK_SIZE: u64 = 52;
const DEFAULT_HAND_SIZE: usize = 5;

#[derive(Args)]
pub struct LanguageOption {
    /// The language of cards and lessons
    ///
    /// It is that of drills, diagnoses and cue cards too. English cards are always read.
    #[arg(long, value_parser = language_parser(), ignore_case = true)]
    language: Option<Language>,
}

/// Parses `--language`. Clap gets the list of codes, so that the help and completions offer them.
fn language_parser() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(Language::all().map(Language::code)).try_map(|code| code.parse())
}

impl LanguageOption {
    /// The deck in this language.
    fn apply(&self, deck: Deck) -> Deck {
        in_language(deck, self.language.unwrap_or_default())
    }

    /// Loads a built-in routine or a routine file, with its cards in this language. Any `rules`
    /// replace the routine's own.
    pub fn load_routine(&self, name_or_file: &Path, rules: Option<&Rules>) -> Result<Routine> {
        let routine = files::routine(name_or_file, rules)?;
        Ok(routines::in_language(routine, self.language.unwrap_or_default()))
    }
}

#[derive(Args)]
#[command(next_help_heading = "The trick")]
pub struct DeckOptions {
    /// 52, 53 or 54 playing cards, N numbered cards, or a file of names [default: 52]
    #[arg(long, value_name = "N|FILE")]
    pub deck: Option<PathBuf>,

    /// Use numbered cards that start here, even for a deck of 52 to 54
    #[arg(long, value_name = "0|1", value_parser = clap::value_parser!(u64).range(..=1))]
    numbered_from: Option<u64>,

    #[command(flatten)]
    pub language: LanguageOption,
}

impl DeckOptions {
    /// The deck that the flags ask for.
    pub fn deck(&self) -> Result<Deck> {
        let deck = match &self.deck {
            None => self.deck_of_size(DEFAULT_DECK_SIZE)?,
            Some(argument) => match parse_deck_size(&argument.to_string_lossy()) {
                Some(size) => self.deck_of_size(size)?,
                None => self.deck_of_names(argument)?,
            },
        };
        Ok(self.language.apply(deck))
    }

    /// The deck for `--deck N`. Without `--numbered-from`, 52 to 54 cards are playing cards.
    fn deck_of_size(&self, size: u64) -> Result<Deck> {
        match self.numbered_from {
            Some(first) => Ok(Deck::numbered(size, first)?),
            None => Ok(Deck::new(size)?),
        }
    }

    /// The deck for `--deck FILE`, whose file has a card's name on each line.
    fn deck_of_names(&self, path: &Path) -> Result<Deck> {
        if self.numbered_from.is_some() {
            let message = "--numbered-from doesn't go with a deck of names";
            return Err(CommandError::usage(message, "give --deck a number, or drop the flag"));
        }
        if !path.exists() {
            let message = format!("there is no deck file {}", path.display());
            return Err(CommandError::usage(message, "--deck takes a whole number or a file"));
        }
        files::deck(path)
    }
}

/// The number that `--deck` was given, if it is one. A number that overflows becomes `u64::MAX`, so
/// that it is refused as too large a deck, and not as a missing file.
fn parse_deck_size(text: &str) -> Option<u64> {
    let digits = ungrouped(text)?;
    Some(digits.parse().unwrap_or(u64::MAX))
}

#[derive(Args)]
#[command(next_help_heading = "The trick")]
pub struct TrickOptions {
    #[command(flatten)]
    pub cards: DeckOptions,

    /// How many cards the spectator picks [default: 5]
    #[arg(long, value_name = "M")]
    pub hand: Option<usize>,

    /// How many of them the assistant shows [default: all but one]
    #[arg(long, value_name = "K")]
    pub show: Option<usize>,

    #[command(flatten)]
    pub variant: VariantOptions,
}

impl TrickOptions {
    /// The value of `--hand`, or its default.
    pub fn hand(&self) -> usize {
        self.hand.unwrap_or(DEFAULT_HAND_SIZE)
    }

    /// The value of `--show`, or its default.
    pub fn show(&self) -> usize {
        self.show.unwrap_or(self.hand().saturating_sub(1))
    }

    /// The trick that the flags ask for. It need not be a possible one.
    pub fn trick(&self) -> Result<Trick> {
        if self.hand.is_none() && self.show() >= DEFAULT_HAND_SIZE {
            let message = format!(
                "--show {} needs a hand of more than the usual {DEFAULT_HAND_SIZE}",
                self.show()
            );
            return Err(CommandError::usage(message, "give its size with --hand"));
        }
        let sizes = Trick::new(self.cards.deck()?, self.hand(), self.show())?;
        Ok(in_variant(sizes, self.variant.get()?))
    }
}
