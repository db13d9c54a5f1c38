//! The names of a deck that has its own, such as a class list.

use std::collections::HashMap;

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;

use super::Card;
use crate::{
    chars::is_invisible,
    error::{Error, ErrorKind, Result},
    limits,
    text::{grouped, is_control, quoted},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Names {
    names: Vec<Box<str>>,
    by_key: HashMap<Box<str>, Card>,
    /// The most words that any one name has.
    pub(crate) longest: usize,
}

impl Names {
    pub(crate) fn push(&mut self, name: &str) -> Result<()> {
        let name = name.trim().replace('\t', " ");
        let refuse = |kind, why: &str| Err(Error::new(kind, format!("{} {why}", quoted(&name))));
        if self.len() == limits::NAMES {
            let message = format!("a deck holds at most {} names", grouped(limits::NAMES));
            return Err(Error::new(ErrorKind::TooLarge, message));
        }
        if name.chars().count() > limits::NAME_CHARS {
            let why = format!("is longer than a name may be, {} characters", limits::NAME_CHARS);
            return refuse(ErrorKind::TooLarge, &why);
        }
        let key = key(&name);
        let why = match &*key {
            _ if name.contains(is_control) => "holds a control character",
            "" => "is empty, so it can't name a card",
            "?" => "can't name a card: it stands for a bad line",
            _ if key.starts_with('#') => "can't name a card: # starts a comment",
            _ => "",
        };
        if !why.is_empty() {
            return refuse(ErrorKind::InvalidDeck, why);
        }
        if let Some(&card) = self.by_key.get(&*key) {
            let why = format!("matches name {}, {}", card.0 + 1, quoted(self.name(card)));
            return refuse(ErrorKind::InvalidDeck, &why)
                .map_err(|error: Error| error.advise("give each card a name of its own"));
        }
        self.longest = self.longest.max(name.split_whitespace().count());
        self.by_key.insert(key.into(), Card(self.len() as u64));
        self.names.push(name.into());
        Ok(())
    }

    pub(crate) fn len(&self) -> usize {
        self.names.len()
    }

    pub(crate) fn name(&self, card: Card) -> &str {
        &self.names[card.0 as usize]
    }

    pub(crate) fn find(&self, text: &str) -> Option<Card> {
        self.by_key.get(&*key(text)).copied()
    }

    /// The name that `text` is most likely a slip for. Large decks aren't searched.
    pub(crate) fn nearest(&self, text: &str) -> Option<&str> {
        if self.len() > 10_000 || text.len() > 4 * limits::NAME_CHARS {
            return None;
        }
        let near = crate::text::nearest(&key(text), self.by_key.keys().map(|key| &**key))?;
        Some(self.name(self.by_key[near]))
    }
}

/// What is left of a name when case, normal form, spacing and the kind of apostrophe are ignored.
fn key(name: &str) -> String {
    let folded: String = if name.is_ascii() {
        name.to_ascii_lowercase()
    } else {
        let visible = name.chars().filter(|&c| !is_invisible(c));
        visible.map(|c| if c == '’' { '\'' } else { c }).nfd().default_case_fold().nfc().collect()
    };
    folded.split_whitespace().collect::<Vec<_>>().join(" ")
}
