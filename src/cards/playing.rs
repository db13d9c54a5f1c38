//! Ranks and suits of playing cards: AC..KC, AD..KD, AH..KH, AS..KS, then two jokers.
//!
//! These 54 cards, numbered from 0, are the whole pack. A deck that lacks some of them numbers its
//! cards differently, and `Deck::in_whole_pack` converts those.

use super::Card;

pub(crate) const RANK_LETTERS: &[u8; 13] = b"A23456789TJQK";
pub(crate) const SUIT_LETTERS: &[u8; 4] = b"CDHS";
pub(crate) const SUIT_SYMBOLS: [char; 4] = ['♣', '♦', '♥', '♠'];
pub(crate) const OUTLINE_SUIT_SYMBOLS: [char; 4] = ['♧', '♢', '♡', '♤'];
/// The ranks as the corner of a card prints them.
pub const RANKS: [&str; 13] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
/// The suits in words, in deck order.
pub const SUIT_WORDS: [&str; 4] = ["clubs", "diamonds", "hearts", "spades"];
pub(crate) const FIRST_JOKER: Card = Card(52);
pub(crate) const SECOND_JOKER: Card = Card(53);

/// The playing card of a rank (0 is the ace) and a suit (0 is clubs).
#[inline]
pub(crate) const fn card(rank: usize, suit: usize) -> Card {
    Card((suit * 13 + rank) as u64)
}

/// The rank of a card of the whole pack, from 0 for the ace to 12 for the king.
#[inline]
pub const fn rank(card: Card) -> usize {
    (card.0 as u8 % 13) as usize
}

/// The suit of a card of the whole pack, from 0 for clubs to 3 for spades; 4 for a joker.
#[inline]
pub const fn suit(card: Card) -> usize {
    (card.0 as u8 / 13) as usize
}

/// The suit, from 0 for clubs, that a letter in either case or a symbol stands for.
pub(crate) fn suit_of_sign(sign: char) -> Option<usize> {
    let letter = sign.to_ascii_uppercase();
    (0..4).find(|&suit| {
        letter == char::from(SUIT_LETTERS[suit])
            || sign == SUIT_SYMBOLS[suit]
            || sign == OUTLINE_SUIT_SYMBOLS[suit]
    })
}

/// The card's character in Unicode's Playing Cards block.
pub(crate) fn glyph(card: Card) -> char {
    let code = match card {
        FIRST_JOKER => 0x1F0CF,
        SECOND_JOKER => 0x1F0DF,
        _ => {
            // The block gives each suit 16 code points, and runs from spades to clubs. It has a
            // knight between the jack and the queen, which is skipped.
            let ace_of_clubs = 0x1F0D1;
            let ace = ace_of_clubs - 16 * suit(card);
            let is_above_knight = rank(card) > 10;
            ace + rank(card) + usize::from(is_above_knight)
        }
    };
    char::from_u32(code as u32).unwrap_or('?')
}
