//! How a method is listed, and how it is set up from a routine file.

use std::sync::Arc;

use super::{coach::Subject, scheme::Scheme};
use crate::{
    cards::Deck,
    error::Result,
    phrase::say,
    rules::{
        Rules,
        toml::{Table, Value, error_at, whole_number},
    },
    trick::Trick,
};

/// What the list of methods knows of each one.
pub(crate) struct MethodEntry {
    /// The value of `method` in a routine file.
    pub(crate) name: &'static str,
    /// The keys that the method's files may have, besides `version`, `method` and `rules`.
    pub(crate) keys: &'static [&'static str],
    /// Sets the method up from a file, or says why the routine wouldn't work for every hand.
    pub(crate) make: fn(&RoutineFile<'_>) -> Result<TrickAndScheme>,
    pub(crate) routines: &'static [BuiltIn],
    /// The skills and mistakes that practice records, if the method has a coach.
    pub(crate) subject: Option<&'static Subject>,
}

/// A trick, and a method set up for it.
pub(crate) type TrickAndScheme = (Trick, Arc<dyn Scheme>);

/// A routine that ships with the library.
pub(crate) struct BuiltIn {
    pub(crate) name: &'static str,
    /// How hard the routine is. Routines are listed in this order, easiest first.
    pub(crate) difficulty: u8,
    /// The text of the routine's file. Its first line is a comment that describes the routine.
    pub(crate) file: &'static str,
}

/// A parsed routine file, which has been checked to have only keys that its method takes.
pub(crate) struct RoutineFile<'a> {
    pub(crate) table: &'a Table<'a>,
    /// The file's rules, or those that the caller gave in their place.
    pub(crate) rules: Rules,
}

impl<'a> RoutineFile<'a> {
    /// The keys that [`RoutineFile::trick`] reads.
    pub(crate) const TRICK_KEYS: &'static [&'static str] =
        &["deck", "hand", "show", "numbered_from"];

    /// The value that the file gives a key, if it has that key. A method reads its own keys with
    /// this.
    pub(crate) fn get(&self, key: &str) -> Option<&'a Value<'a>> {
        self.table.get(key)
    }

    /// The trick that the file describes. Its keys mean the same as the command's flags. The
    /// arguments are the numbers of cards in the deck, in the hand and hidden, if the file doesn't
    /// say.
    pub(crate) fn trick(
        &self,
        default_deck: u64,
        default_hand: usize,
        default_hidden: usize,
    ) -> Result<Trick> {
        let deck_size = self.number("deck")?.unwrap_or(default_deck);
        let deck = match self.number("numbered_from")? {
            Some(first) => Deck::numbered(deck_size, first)?,
            None => Deck::new(deck_size)?,
        };
        let hand = self.count("hand")?.unwrap_or(default_hand);
        let show = self.count("show")?.unwrap_or(hand.saturating_sub(default_hidden));
        Trick::new(deck, hand, show)
    }

    /// The value of a key that must be `true` or `false`. A key that the file lacks is false.
    pub(crate) fn switch(&self, key: &str) -> Result<bool> {
        let Some(value) = self.get(key) else { return Ok(false) };
        let is_on = value.get_ref().as_bool();
        is_on.ok_or_else(|| error_at(value.span(), say!(method_not_a_switch, key)))
    }

    /// The value of a key that must be a whole number, or `None` if the file lacks the key.
    pub(crate) fn number(&self, key: &str) -> Result<Option<u64>> {
        let Some(value) = self.get(key) else { return Ok(None) };
        match whole_number(value) {
            Some(number) => Ok(Some(number)),
            None => Err(error_at(value.span(), say!(method_size_not_a_number, key))),
        }
    }

    /// Like [`RoutineFile::number`], as a `usize`. A number that doesn't fit becomes `usize::MAX`,
    /// which [`Trick::new`] then refuses.
    fn count(&self, key: &str) -> Result<Option<usize>> {
        Ok(self.number(key)?.map(|number| number.try_into().unwrap_or(usize::MAX)))
    }
}
