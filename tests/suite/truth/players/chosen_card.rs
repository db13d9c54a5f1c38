//! Mistakes in spelling out the card that the spectator keeps.

use cheney::Card;

use super::{Guesses, NO_MISTAKE, Rows};
use crate::truth::{
    oracle::{Method, Oracle},
    reading::Spelling,
    row::{Row, without},
};

/// The row that says a spelling.
fn lay(oracle: &Oracle, shown: &[Card], spelling: Spelling) -> Row {
    let mut cards = vec![oracle.sorted(shown)[spelling.place]];
    if oracle.method == Method::AnyCard {
        cards.push(oracle.sorted(&without(shown, &cards))[spelling.sixes]);
    }
    cards.extend(oracle.in_order(&without(shown, &cards), spelling.step));
    let mut row = Row::plain(cards);
    if oracle.method == Method::AnyOfFive && spelling.sixes > 0 {
        row.orientations[spelling.sixes - 1].turned = true;
    }
    row
}

/// The mistakes that either partner makes by putting one number in the place of another.
fn misspellings(oracle: &Oracle, right: Spelling) -> Vec<(&'static str, Spelling)> {
    let mut spellings = Vec::new();
    spellings.extend((0..4).map(|place| ("wrong-pointer", Spelling { place, ..right })));
    spellings.extend((1..=6).map(|step| ("misread-order", Spelling { step, ..right })));
    if oracle.method == Method::AnyCard {
        spellings.push(("no-sixes", Spelling { sixes: 0, ..right }));
        spellings.extend((0..3).map(|sixes| ("wrong-sixes", Spelling { sixes, ..right })));
    } else if right.sixes > 0 {
        spellings.push(("no-turn", Spelling { sixes: 0, ..right }));
        spellings.push(("wrong-turn", Spelling { sixes: 3 - right.sixes, ..right }));
    }
    spellings
}

pub fn assistant(oracle: &Oracle, hand: &[Card]) -> Rows {
    let (&kept, shown) = hand.split_last().unwrap();
    let right = oracle.spelling(kept);
    let with_first = |card: Card| Spelling { place: oracle.place(card, shown), ..right };

    let mut spellings = misspellings(oracle, right);
    spellings.push((NO_MISTAKE, right));
    spellings.push(("from-top", Spelling { place: shown.len() - 1 - right.place, ..right }));
    let of_kept_suit = shown.iter().filter(|&&card| oracle.suit(card) == oracle.suit(kept));
    spellings.extend(of_kept_suit.map(|&card| ("own-suit", with_first(card))));
    let first_among_all = oracle.sorted(hand)[right.place];
    if first_among_all != kept {
        spellings.push(("counted-hidden", with_first(first_among_all)));
    }
    // The assistant splits 6 as 6 + 0, and has no order but the first to say 0 with.
    if right.step == 6 {
        spellings.push(("wrong-split", Spelling { sixes: right.sixes + 1, step: 1, ..right }));
    }
    let first = oracle.sorted(shown)[right.place];
    let second_among_five = oracle.sorted(shown)[right.sixes];
    if oracle.method == Method::AnyCard && second_among_five != first {
        let sixes = oracle.place(second_among_five, &without(shown, &[first]));
        spellings.push(("counted-first", Spelling { sixes, ..right }));
    }
    spellings.into_iter().map(|(name, spelling)| (name, lay(oracle, shown, spelling))).collect()
}

pub fn magician(oracle: &Oracle, row: &Row) -> Guesses {
    let right = oracle.read_spelling(row).unwrap();
    let mut spellings = misspellings(oracle, right);
    spellings.push(("from-top", Spelling { place: row.cards.len() - 1 - right.place, ..right }));
    spellings.push(("own-suit", Spelling { place: oracle.suit_place(row.cards[0]), ..right }));
    if oracle.method == Method::AnyCard {
        let sixes = oracle.place(row.cards[1], &row.cards);
        spellings.push(("counted-first", Spelling { sixes, ..right }));
    }
    let guess = |(name, spelling)| Some((name, vec![oracle.spelt_card(spelling)?]));
    spellings.into_iter().filter_map(guess).collect()
}
