//! The names of a deck that has its own, such as a class list.

use std::collections::HashMap;

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;

use super::Card;
use crate::{
    chars::is_invisible,
    error::{Error, ErrorKind, Result},
    limits,
    phrase::{Grouped, say},
    text::{self, is_control, quoted},
};

/// In a deck of more names than this, looking for a near match would take too long.
const MOST_NAMES_SEARCHED: usize = 10_000;

/// The names of a deck's cards, with an index to look them up by.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Names {
    /// Each card's name, as it is written.
    names: Vec<Box<str>>,
    /// Each card, by the [`normalized`] form of its name.
    by_normalized: HashMap<Box<str>, Card>,
    /// The most words that any one name has, which is how far the reader must look ahead.
    pub(crate) longest: usize,
}

impl Names {
    /// Adds the name of the next card. Fails if it exceeds a limit, or couldn't be read back as
    /// that card.
    pub(crate) fn push(&mut self, name: &str) -> Result<()> {
        let name = name.trim().replace('\t', " ");
        self.check_limits(&name)?;
        let normalized = normalized(&name);
        check_readable(&name, &normalized)?;
        if let Some(&earlier) = self.by_normalized.get(&*normalized) {
            return Err(self.repeated_name(&name, earlier));
        }
        self.longest = self.longest.max(name.split_whitespace().count());
        self.by_normalized.insert(normalized.into(), Card(self.len() as u64));
        self.names.push(name.into());
        Ok(())
    }

    /// Fails if the deck is full, or the new name is too long.
    fn check_limits(&self, name: &str) -> Result<()> {
        if self.len() == limits::NAMES {
            let message = say!(cards_too_many_names, limit = Grouped(limits::NAMES));
            return Err(Error::new(ErrorKind::TooLarge, message));
        }
        if name.chars().count() > limits::NAME_CHARS {
            let message =
                say!(cards_name_too_long, name = quoted(name), limit = limits::NAME_CHARS);
            return Err(Error::new(ErrorKind::TooLarge, message));
        }
        Ok(())
    }

    /// The error for a new name that compares equal to the name of an earlier card.
    fn repeated_name(&self, name: &str, earlier: Card) -> Error {
        let other = quoted(self.name(earlier));
        let message = say!(cards_name_repeated, name = quoted(name), number = earlier.0 + 1, other);
        Error::new(ErrorKind::InvalidDeck, message).advise(say!(cards_name_repeated_advice))
    }

    pub(crate) fn len(&self) -> usize {
        self.names.len()
    }

    /// A card's name, as it is written. The card must be in the deck.
    pub(crate) fn name(&self, card: Card) -> &str {
        &self.names[card.0 as usize]
    }

    /// The card that this text names, ignoring all that [`normalized`] ignores.
    pub(crate) fn find(&self, text: &str) -> Option<Card> {
        self.by_normalized.get(&*normalized(text)).copied()
    }

    /// The name that `typed` is most likely a misspelling of. Large decks aren't searched.
    pub(crate) fn nearest(&self, typed: &str) -> Option<&str> {
        // A character takes at most four bytes.
        let is_longer_than_any_name = typed.len() > 4 * limits::NAME_CHARS;
        if self.len() > MOST_NAMES_SEARCHED || is_longer_than_any_name {
            return None;
        }
        let candidates = self.by_normalized.keys().map(|name| &**name);
        let nearest = text::nearest(&normalized(typed), candidates)?;
        Some(self.name(self.by_normalized[nearest]))
    }
}

/// Fails if a name is unsafe to print, or would mean something else in a file of cards.
fn check_readable(name: &str, normalized: &str) -> Result<()> {
    let message = if name.contains(is_control) {
        say!(cards_name_has_control, name = quoted(name))
    } else if normalized.is_empty() {
        say!(cards_name_is_empty, name = quoted(name))
    } else if normalized == "?" {
        say!(cards_name_is_question_mark, name = quoted(name))
    } else if normalized.starts_with('#') {
        say!(cards_name_is_comment, name = quoted(name))
    } else {
        return Ok(());
    };
    Err(Error::new(ErrorKind::InvalidDeck, message))
}

/// The form in which names are compared. It ignores letter case, Unicode normal form, spacing,
/// invisible characters and the kind of apostrophe.
fn normalized(name: &str) -> String {
    let folded: String = if name.is_ascii() {
        name.to_ascii_lowercase()
    } else {
        let visible = name.chars().filter(|&c| !is_invisible(c));
        let straightened = visible.map(|c| if c == '’' { '\'' } else { c });
        straightened.nfd().default_case_fold().nfc().collect()
    };
    folded.split_whitespace().collect::<Vec<_>>().join(" ")
}
