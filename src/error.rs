//! The one error type.

use std::{fmt, ops::Range, sync::OnceLock};

use crate::{
    advice::{Settings, SettingsPhrase},
    phrase::say,
};

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// The cause of an [`Error`], for a program to match on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A word is not a card in any notation.
    UnknownCard,
    /// A card is well formed, but this deck doesn't have it.
    OutsideDeck,
    /// The same card appears twice.
    RepeatedCard,
    /// There are too many cards, or too few.
    WrongCount,
    /// The text can be read in two ways.
    Ambiguous,
    /// The text is not laid out as a hand, a row or a table of them.
    Malformed,
    /// No hand leads to this row.
    UnusedRow,
    /// The size or the names don't make a deck.
    InvalidDeck,
    /// The sizes don't make a trick, or the method is for another trick.
    InvalidTrick,
    /// The rules file is wrong, or no preset has this name.
    InvalidRules,
    /// The plan is damaged, too new, or for another trick.
    InvalidPlan,
    /// The trick has more hands than rows.
    Impossible,
    /// The trick is possible, but the method asked for doesn't play it.
    NoStrategy,
    /// The input exceeds one of the documented limits.
    TooLarge,
    /// The routine file is wrong, or no routine has this name.
    InvalidRoutine,
}

/// What went wrong, where in the input, and a likely fix.
///
/// The wording is for people and may change; programs should match on [`Error::kind`].
///
/// ```
/// use cheney::{ErrorKind, Trick};
///
/// let text = "10H TH 2C 3D 4S";
/// let error = Trick::classic().read_hand(text).unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::RepeatedCard);
/// assert_eq!(&text[error.spans()[0].clone()], "TH");
/// assert_eq!(&text[error.spans()[1].clone()], "10H");
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    message: SettingsPhrase,
    advice: Vec<SettingsPhrase>,
    spans: Vec<Range<usize>>,
    english: English,
}

/// An error's message and help as text, each made when it is first asked for.
#[derive(Clone, Default, Eq)]
struct English {
    message: OnceLock<String>,
    help: OnceLock<String>,
}

impl PartialEq for English {
    /// Two errors that say the same are equal, whether or not their text has been asked for.
    fn eq(&self, _other: &Self) -> bool {
        true
    }
}

impl Error {
    /// An error with no advice and no place in a text yet. The methods below add those.
    #[cold]
    pub(crate) fn new(kind: ErrorKind, message: impl Into<SettingsPhrase>) -> Self {
        Self(Box::new(Details {
            kind,
            message: message.into(),
            advice: Vec::new(),
            spans: Vec::new(),
            english: English::default(),
        }))
    }

    /// Adds a place in the text that was read, as a range of bytes. The first place is what is
    /// wrong, and any later one is related to it, such as the first use of a repeated card.
    pub(crate) fn at(mut self, span: Range<usize>) -> Self {
        self.0.spans.push(span);
        self
    }

    /// The same error, about this place alone. A caller uses it when the error's own places mean
    /// nothing in the user's text, or when it knows a better one.
    pub(crate) fn placed(mut self, span: Range<usize>) -> Self {
        self.0.spans = vec![span];
        self
    }

    /// The same error, with another kind. It lets a caller of shared code say what is invalid in
    /// its own terms: a bad card in a routine file makes an invalid routine.
    pub(crate) fn of_kind(mut self, kind: ErrorKind) -> Self {
        self.0.kind = kind;
        self
    }

    /// The same error, with `to` applied to each of its places. This is for an error that was found
    /// in an altered copy of the user's text, and must point into the original.
    pub(crate) fn moved(mut self, to: impl Fn(Range<usize>) -> Range<usize>) -> Self {
        self.0.spans = self.0.spans.drain(..).map(to).collect();
        self
    }

    /// The same error, with its context before its message, such as the line that it is about.
    pub(crate) fn within(mut self, context: impl Into<SettingsPhrase>) -> Self {
        let context: SettingsPhrase = context.into();
        self.0.message = say!(error_in_context, context, message = self.0.message);
        self.0.english = English::default();
        self
    }

    /// Adds advice, after any that is there.
    pub(crate) fn advise(mut self, advice: impl Into<SettingsPhrase>) -> Self {
        self.0.advice.push(advice.into());
        self.0.english = English::default();
        self
    }

    /// Puts this advice in the place of any that is there.
    pub(crate) fn advise_instead(mut self, advice: impl Into<SettingsPhrase>) -> Self {
        self.0.advice.clear();
        self.advise(advice)
    }

    /// The same error, without what [`Settings::into_aside`] put into its advice. The page uses
    /// this, since it has no flags to name.
    pub(crate) fn without_asides(mut self) -> Self {
        for advice in &mut self.0.advice {
            advice.remove_message("aside");
        }
        self.0.english = English::default();
        self
    }

    /// The same error, without any advice that names a setting.
    pub(crate) fn without_settings(mut self) -> Self {
        self.0.advice.retain(|advice| advice.items().next().is_none());
        self.0.english = English::default();
        self
    }

    /// What is wrong, as a phrase for another message to hold.
    pub(crate) fn message_phrase(&self) -> &SettingsPhrase {
        &self.0.message
    }

    /// The cause.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// What is wrong, without the advice.
    pub fn message(&self) -> &str {
        self.0.english.message.get_or_init(|| self.0.message.to_string())
    }

    /// A likely fix.
    pub fn help(&self) -> Option<&str> {
        if self.0.advice.is_empty() {
            return None;
        }
        let in_english = || SettingsPhrase::statements(self.0.advice.iter().cloned()).to_string();
        Some(self.0.english.help.get_or_init(in_english))
    }

    /// Byte ranges of the text that was read: the fault first, then any related place.
    /// Empty if the error is not about a place in a text.
    pub fn spans(&self) -> &[Range<usize>] {
        &self.0.spans
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message())?;
        self.help().map_or(Ok(()), |help| write!(f, "; {help}"))
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Error")
            .field("kind", &self.kind())
            .field("message", &self.message())
            .field("help", &self.help())
            .field("spans", &self.spans())
            .finish()
    }
}

impl std::error::Error for Error {}

/// The settings that an error's advice names, for the page to offer as buttons. This and [`worded`]
/// are not methods, so that they stay out of the stable API.
pub fn advised(error: &Error) -> impl Iterator<Item = &Settings> {
    error.0.advice.iter().flat_map(SettingsPhrase::items)
}

/// An error's whole text in a front end's own terms. `word` answers `None` for settings that the
/// front end doesn't have, and advice that names those is left out.
pub fn worded(error: &Error, word: impl Fn(&Settings) -> Option<String>) -> String {
    let is_useful =
        |advice: &&SettingsPhrase| advice.items().all(|settings| word(settings).is_some());
    let parts = [&error.0.message].into_iter().chain(error.0.advice.iter().filter(is_useful));
    let word = |settings: &Settings| word(settings).unwrap_or_else(|| settings.flags());
    parts.map(|part| part.worded(word)).collect::<Vec<_>>().join("; ")
}
