//! How a method joins the list, and is set up from a routine file.

use std::sync::Arc;

use super::{coach::Subject, scheme::Scheme};
use crate::{
    cards::Deck,
    error::Result,
    rules::{
        Rules,
        toml::{Table, Value, fault, whole_number},
    },
    trick::Trick,
};

/// A method's line in the list.
pub(crate) struct MethodEntry {
    /// Its name in a routine file.
    pub(crate) name: &'static str,
    /// The keys that its files may have, beside `version`, `method` and `rules`.
    pub(crate) keys: &'static [&'static str],
    /// Sets it up, or says why it wouldn't work for every hand.
    pub(crate) make: fn(&Recipe<'_>) -> Result<Made>,
    pub(crate) routines: &'static [BuiltIn],
    /// What its coach records, if it has one.
    pub(crate) subject: Option<&'static Subject>,
}

/// A trick, and a method set up for it.
pub(crate) type Made = (Trick, Arc<dyn Scheme>);

/// A routine that ships with the library.
pub(crate) struct BuiltIn {
    pub(crate) name: &'static str,
    /// Its place in the list of routines, easiest first.
    pub(crate) level: u8,
    /// Its file, whose first line is a comment on what it is like.
    pub(crate) file: &'static str,
}

/// A routine file, with no key that its method doesn't take.
pub(crate) struct Recipe<'a> {
    pub(crate) table: &'a Table<'a>,
    pub(crate) rules: Rules,
}

impl<'a> Recipe<'a> {
    /// The keys that [`Recipe::trick`] reads.
    pub(crate) const TRICK_KEYS: &'static [&'static str] =
        &["deck", "hand", "show", "numbered_from"];

    pub(crate) fn get(&self, key: &str) -> Option<&'a Value<'a>> {
        self.table.get(key)
    }

    /// The trick that the file gives, as the command's flags would, with these defaults.
    pub(crate) fn trick(&self, deck: u64, hand: usize, hidden: usize) -> Result<Trick> {
        let number = |key: &str| {
            let read = |value: &Value| {
                let message = format!("`{key}` must be a whole number");
                whole_number(value).ok_or_else(|| fault(value.span(), message))
            };
            self.get(key).map(read).transpose()
        };
        let count = |key| Ok(number(key)?.map(|count| count.try_into().unwrap_or(usize::MAX)));
        let size = number("deck")?.unwrap_or(deck);
        let deck = number("numbered_from")?.map_or(Deck::new(size), |n| Deck::numbered(size, n))?;
        let hand = count("hand")?.unwrap_or(hand);
        Trick::new(deck, hand, count("show")?.unwrap_or(hand.saturating_sub(hidden)))
    }
}
