//! Reading cards as people write them. Nothing is guessed: text has one reading or is refused.
//!
//! There are three levels. The `scanner` finds the cards in a piece of text. An `entry` is what one
//! line says, with its label and its arrow. A `file` is many lines, which may be a table.
//!
//! The scanner has a module for each kind of deck: `playing`, `numbered` and `named`. For playing
//! cards, a line is cut into `words`, the `lexicon` gives each word its `meaning`, and the grammar
//! in `pieces` joins those into cards. The wording is in `catalogue/en/library/reader.ftl`.

mod by_suit;
mod cells;
mod expect;
mod explain;
mod found;
mod lexicon;
pub(crate) mod marks;
mod meaning;
mod named;
mod numbered;
mod pieces;
mod playing;
mod probe;
mod respell;
mod scanner;
mod span;
mod typos;
pub(crate) mod vocabulary;
mod words;

#[cfg(feature = "unstable")]
pub(crate) mod deck_file;
#[cfg(feature = "unstable")]
pub(crate) mod entry;
#[cfg(feature = "unstable")]
pub(crate) mod file;
#[cfg(feature = "unstable")]
pub(crate) mod grid;
#[cfg(feature = "unstable")]
mod label;
#[cfg(feature = "unstable")]
pub(crate) mod lines;

pub use self::expect::ReadOptions;
#[cfg(feature = "unstable")]
pub(crate) use self::found::repeated;
pub(crate) use self::{expect::Expect, scanner::Scanner};
#[cfg(doc)]
use crate::error::ErrorKind;
use crate::{
    cards::{Card, Cards, Deck, Faces, Hand, Orientations},
    chars::{in_quotes, needs_quotes},
    error::Result,
    trick::Trick,
};

impl Deck {
    /// Reads any number of distinct cards from one line, in any notation.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::UnknownCard`], [`ErrorKind::OutsideDeck`], [`ErrorKind::RepeatedCard`] or
    /// [`ErrorKind::Ambiguous`], with the place in the text; [`ErrorKind::TooLarge`] for over 1
    /// MiB.
    ///
    /// ```
    /// use cheney::{Deck, Style};
    ///
    /// let deck = Deck::standard();
    /// let cards = deck.read("the ace of spades, 10♦; h7")?;
    /// assert_eq!(deck.write(&cards, Style::Short), "AS,TD,7H");
    /// assert!(deck.read("Xc").is_err());
    /// # Ok::<(), cheney::Error>(())
    /// ```
    pub fn read(&self, text: &str) -> Result<Vec<Card>> {
        Ok(read_line(self, text, Expect::ANY)?.to_vec())
    }
}

impl Trick {
    /// Reads a hand from one line, keeping the order it was typed in.
    ///
    /// # Errors
    ///
    /// As for [`Deck::read`], and [`ErrorKind::WrongCount`].
    pub fn read_hand(&self, text: &str) -> Result<Hand> {
        read_line(self.deck(), text, Expect::hand(self.hand())).map(Hand)
    }

    /// Reads a method's example hands, which have semicolons between them. Any that isn't a hand of
    /// this trick is left out.
    pub(crate) fn read_hands(&self, text: &str) -> Vec<Hand> {
        text.split(';').filter_map(|hand| self.read_hand(hand).ok()).collect()
    }

    /// Reads the shown cards from one line.
    ///
    /// # Errors
    ///
    /// As for [`Trick::read_hand`], and [`ErrorKind::Malformed`] for cards written suit by suit,
    /// which have no order.
    pub fn read_row(&self, text: &str) -> Result<Vec<Card>> {
        Ok(read_line(self.deck(), text, Expect::row(self.row_length()))?.to_vec())
    }
}

/// Joins several texts, such as a command's arguments, into one line with `gap` between them. A
/// text that is a whole name is quoted where it needs to be, so that it stays one card.
pub fn join(deck: &Deck, parts: &[String], gap: &str) -> String {
    let parts: Vec<String> = parts.iter().map(|part| quote_if_name(deck, part)).collect();
    parts.join(gap)
}

/// Quotes a text as in CSV if it is one of the deck's names and has a space or punctuation, at
/// which the reader might otherwise cut it.
fn quote_if_name(deck: &Deck, part: &str) -> String {
    let could_be_split = part.contains(' ') || needs_quotes(part);
    match &deck.faces {
        Faces::Named(names) if could_be_split && names.find(part).is_some() => in_quotes(part),
        _ => part.to_owned(),
    }
}

/// Reads the cards of one line, which may have neither a label nor marks such as `:down`.
pub(crate) fn read_line(deck: &Deck, text: &str, expect: Expect) -> Result<Cards> {
    Scanner::new(deck).read_line(text, expect)
}

/// Like [`read_line`], but also returns how the cards lie, for a routine that lets them be written
/// as face down or turned.
pub(crate) fn read_laid(
    deck: &Deck,
    read_options: ReadOptions,
    text: &str,
    expect: Expect,
) -> Result<(Cards, Orientations)> {
    let mut scanner = Scanner::with_marks(deck, read_options.has_marks);
    let cards = scanner.read_line(text, expect)?;
    let may_be_row = expect.may_hide;
    if read_options.uses_orientations && may_be_row {
        marks::refuse_uneven_brackets(text, &scanner.found)?;
    }
    Ok((cards, scanner.orientations))
}
