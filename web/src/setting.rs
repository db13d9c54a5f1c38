//! The trick and strategy that the page is set to, and cards as it draws them.

use std::{cell::RefCell, num::NonZeroU64};

use cheney::{
    Answer, Card, Deck, Method, Strategy, Style, Trick,
    unstable::{
        playing::{rank, suit},
        text::ungrouped,
    },
};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{Fault, Result};

/// The page solves a matching only if that takes no time to speak of.
const QUICK_MATCHING: u64 = 200_000;

/// What the command's flags would say. Numbers are text, as a link or a field gives them.
#[derive(Clone, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Setting {
    deck: Option<String>,
    hand: Option<String>,
    show: Option<String>,
    from: Option<String>,
    method: Option<String>,
    /// A rules file. It applies only where the method is the suit method.
    rules: Option<String>,
}

pub fn number<T: std::str::FromStr>(text: &str, what: &str) -> Result<T> {
    let digits =
        ungrouped(text.trim()).ok_or_else(|| Fault(format!("{what} must be a whole number")))?;
    digits.parse().map_err(|_| Fault(format!("{what} is too large")))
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
    pub fn strategy(&self, round: NonZeroU64) -> Result<Strategy> {
        thread_local!(static LAST: RefCell<Option<(Setting, Strategy)>> = const { RefCell::new(None) });
        let kept = LAST.with_borrow(|last| last.clone().filter(|(setting, _)| setting == self));
        let mut strategy = kept.map_or_else(|| self.build(), |(_, strategy)| Ok(strategy))?;
        LAST.set(Some((self.clone(), strategy.clone())));
        strategy.set_round(round);
        Ok(strategy)
    }

    fn build(&self) -> Result<Strategy> {
        let trick = self.trick()?;
        let is_quick = trick.bound().hands().to_u64().is_some_and(|hands| hands <= QUICK_MATCHING);
        let strategy = match self.method.as_deref().map(str::parse).transpose()? {
            None => Strategy::new(&trick)?,
            Some(Method::Matching) if !is_quick && trick.bound().is_possible() => {
                let (deck, hand, show) = (trick.deck().size(), trick.hand(), trick.show());
                return Err(Fault(format!(
                    "that matching is too large for this page; run `cheney play assistant \
                     --deck {deck} --hand {hand} --show {show} --method matching`"
                )));
            }
            Some(method) => Strategy::with_method(&trick, method)?,
        };
        match (&self.rules, strategy.method()) {
            (Some(rules), Method::Suits) => Ok(Strategy::with_rules(&rules.parse()?)),
            _ => Ok(strategy),
        }
    }
}

pub fn face(deck: &Deck, card: Card) -> Value {
    let is_suited = deck.is_playing_cards() && suit(card) < 4;
    json!({
        "id": deck.name(card, Style::Short),
        "label": deck.name(card, Style::Symbols),
        "name": deck.name(card, Style::Words),
        "index": card.index().to_string(),
        "rank": is_suited.then(|| rank(card)),
        "suit": is_suited.then(|| suit(card)),
    })
}

pub fn faces(deck: &Deck, cards: &[Card]) -> Value {
    cards.iter().map(|&card| face(deck, card)).collect()
}

pub fn answer(deck: &Deck, answer: &Answer) -> Value {
    json!({ "shown": faces(deck, answer.shown()), "hidden": faces(deck, answer.hidden()) })
}
