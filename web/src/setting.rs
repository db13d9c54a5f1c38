//! The trick, routine and role that the page is set to.

use std::{cell::RefCell, num::NonZeroU64};

use cheney::{
    Deck, Method, Routine, Rules, Trick,
    unstable::{self, choose, routines::routine_info, text::ungrouped},
};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::{codebook, fault::Result, routines};

/// The page solves a matching only if that takes no time to speak of.
const QUICK_MATCHING: u64 = 200_000;

/// What the command's flags would say. Numbers are text, as a link or a field gives them.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Setting {
    /// The name of a built-in routine, which leaves only the rules to set.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub routine: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deck: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hand: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub show: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub method: Option<String>,
    /// The text of a whole codebook, to play by in the place of a method.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub codebook: Option<String>,
    /// A rules file. The keys that mean nothing to the routine are passed over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<String>,
}

pub fn number<T: std::str::FromStr>(text: &str, what: &str) -> Result<T> {
    let digits = ungrouped(text.trim()).ok_or_else(|| format!("{what} must be a whole number"))?;
    digits.parse().map_err(|_| format!("{what} is too large").into())
}

pub fn round(number: u64) -> Result<NonZeroU64> {
    NonZeroU64::new(number).ok_or_else(|| "rounds are whole numbers from 1".to_owned().into())
}

impl Setting {
    pub fn trick(&self) -> Result<Trick> {
        let size = number(self.deck.as_deref().unwrap_or("52"), "the deck's size")?;
        let deck = match &self.from {
            Some(first) => Deck::numbered(size, number(first, "the first card")?)?,
            None => Deck::new(size)?,
        };
        let hand: usize = number(self.hand.as_deref().unwrap_or("5"), "the hand's size")?;
        let show = self.show.as_deref().map(|show| number(show, "the number shown")).transpose()?;
        Ok(Trick::new(deck, hand, show.unwrap_or(hand.saturating_sub(1)))?)
    }

    /// The last one is kept, since a plan takes a moment to load.
    pub fn routine(&self, round: u64) -> Result<Routine> {
        thread_local!(static LAST: RefCell<Option<(Setting, Routine)>> = const { RefCell::new(None) });
        let kept = LAST.with_borrow(|last| last.clone().filter(|(setting, _)| setting == self));
        let mut routine = kept.map_or_else(|| self.build(), |(_, routine)| Ok(routine))?;
        LAST.set(Some((self.clone(), routine.clone())));
        routine.set_round(self::round(round)?);
        Ok(routine)
    }

    pub fn rules(&self) -> Result<Option<Rules>> {
        Ok(self.rules.as_deref().map(str::parse).transpose()?)
    }

    fn build(&self) -> Result<Routine> {
        let parts = [&self.deck, &self.hand, &self.show, &self.from, &self.method, &self.codebook];
        match &self.routine {
            None => self.strategy(),
            Some(name) if parts.iter().all(|part| part.is_none()) => {
                routines::named(name, self.rules()?.as_ref())
            }
            Some(_) => Err("a routine has its own deck, hand and method".to_owned().into()),
        }
    }

    fn strategy(&self) -> Result<Routine> {
        let (trick, method) = (self.trick()?, self.method.as_deref().map(str::parse).transpose()?);
        match (&self.codebook, method) {
            (Some(text), None) => return codebook::routine(&trick, text),
            (Some(_), Some(_)) => return Err("give a codebook or a method".to_owned().into()),
            (None, _) => {}
        }
        let bound = trick.bound();
        let is_quick = bound.hands().to_u64().is_some_and(|hands| hands <= QUICK_MATCHING);
        if method == Some(Method::Matching) && !is_quick && bound.is_possible() {
            let (deck, hand, show) = (trick.deck().size(), trick.hand(), trick.show());
            return Err(format!(
                "that matching is too large for this page; run `cheney play assistant \
                 --deck {deck} --hand {hand} --show {show} --method matching`"
            )
            .into());
        }
        let by = |rules: Option<&Rules>| -> Result<Routine> {
            let chosen = choose(&trick, rules, None, method, &mut |_| true)?;
            Ok(chosen.expect("nothing stops the matching"))
        };
        let routine = by(None)?;
        match self.rules()? {
            Some(rules) if routine_info(&routine).rules.is_some() => by(Some(&rules)),
            _ => Ok(routine),
        }
    }
}

#[derive(Clone, Copy, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Assistant,
    Magician,
}

impl From<Role> for unstable::Role {
    fn from(role: Role) -> Self {
        match role {
            Role::Assistant => Self::Assistant,
            Role::Magician => Self::Magician,
        }
    }
}

impl From<unstable::Role> for Role {
    fn from(role: unstable::Role) -> Self {
        match role {
            unstable::Role::Assistant => Self::Assistant,
            unstable::Role::Magician => Self::Magician,
        }
    }
}
