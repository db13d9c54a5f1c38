//! The first stage: from a hand to its shown cards and a token, and back.

use num_bigint::BigUint;

use super::choice;
use crate::{
    cards::{Card, Cards, blank},
    methods::ladder::rungs::{drop_cards, find_cards},
    parts::{
        card_set::{self, CardSet, SortedCards},
        jump,
        matching::table::MatchingTable,
        rung::{Watcher, card_sum},
        token_int::TokenInt,
    },
    trick::Size,
};

/// How the hidden cards are picked, and turned into a token.
pub(super) enum Split<T> {
    /// The spectator has chosen them: see [`choice`].
    Chosen,
    /// The assistant makes the jump, and goes down a ladder whose levels have this many tokens.
    Ladder(Vec<T>),
    /// The assistant makes the jump, and looks the hand up in a matching.
    Table(MatchingTable),
}

impl Split<BigUint> {
    /// The most tokens that any level of a ladder has.
    pub(super) fn most_tokens(&self) -> BigUint {
        match self {
            Self::Ladder(token_counts) => token_counts.iter().max().cloned().unwrap_or_default(),
            Self::Chosen | Self::Table(_) => BigUint::ZERO,
        }
    }

    /// The same, with its numbers in another type.
    pub(super) fn map<T>(self, convert: fn(BigUint) -> T) -> Split<T> {
        match self {
            Self::Chosen => Split::Chosen,
            Self::Ladder(counts) => Split::Ladder(counts.into_iter().map(convert).collect()),
            Self::Table(table) => Split::Table(table),
        }
    }
}

impl<T: TokenInt> Split<T> {
    /// Fills `cards` with the shown cards and then the hidden ones, each ascending, and returns the
    /// token. Returns `None` unless the hand is of distinct cards of the deck.
    #[inline]
    pub(super) fn split(
        &self,
        trick: Size,
        hand: &[Card],
        cards: &mut [Card],
        watcher: &mut impl Watcher,
    ) -> Option<T> {
        // This checks the hand, and leaves it in `cards` in ascending order.
        SortedCards::new(trick.deck, hand, cards)?;
        let size = jump::reduce(trick);
        let token = match self {
            Self::Chosen => {
                cards.copy_from_slice(hand);
                let (shown, hidden) = cards.split_at_mut(trick.show);
                card_set::sort(shown);
                card_set::sort(hidden);
                return Some(choice::token(shown, hidden));
            }
            Self::Ladder(token_counts) => {
                let kept = jump_down(cards, size.hand);
                let mut buffer = Cards::from_slice(kept);
                let mut held = SortedCards::from_ascending(&mut buffer);
                let token = drop_cards(size, token_counts, &mut held, kept, watcher);
                held.write(&mut kept[..size.show]);
                token
            }
            Self::Table(table) => table.split(jump_down(cards, size.hand)).into(),
        };
        card_set::sort(&mut cards[size.show..]);
        Some(token)
    }

    /// Undoes [`Self::split`]: fills `hidden` in ascending order. Returns `None` unless the shown
    /// cards, in any order, are distinct cards of the deck that some hand leaves with this token.
    #[inline]
    pub(super) fn complete(
        &self,
        trick: Size,
        shown: &[Card],
        token: T,
        hidden: &mut [Card],
    ) -> Option<()> {
        let size = jump::reduce(trick);
        let mut buffer = blank(size.hand);
        let mut held = SortedCards::new(size.deck, shown, &mut buffer)?;
        let dropped = &mut hidden[..size.hand - size.show];
        match self {
            Self::Chosen => return choice::find(size.deck, &buffer[..size.show], token, hidden),
            Self::Ladder(token_counts) => {
                find_cards(size, token_counts, &mut held, card_sum(shown), token, dropped)?;
            }
            Self::Table(table) => table.complete(shown, token.saturating_u64(), dropped)?,
        }
        jump::undo(size, shown, hidden)
    }
}

/// Makes any jump that an ascending hand needs to be left with `keep` cards, and returns those.
#[inline]
fn jump_down(hand: &mut [Card], keep: usize) -> &mut [Card] {
    if hand.len() > keep {
        jump::down(hand, keep);
    }
    &mut hand[..keep]
}
