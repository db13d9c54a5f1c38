//! Partners who play as the docs say, but for one mistake.
//!
//! An assistant gives every row that one mistake could lead to from a hand, and a magician every
//! guess for a row. Each comes with the mistake's name. Some of them are right by luck.

mod chosen_card;
mod jokers;
mod kleber;
mod one_key;
mod two_of_eight;

use cheney::Card;

use super::{
    oracle::{Method, Oracle},
    row::Row,
};

/// The name that stands for no mistake. Such a row shows that a player knows the method.
pub const NO_MISTAKE: &str = "none";

pub type Rows = Vec<(&'static str, Row)>;
pub type Guesses = Vec<(&'static str, Vec<Card>)>;

pub fn assistant(oracle: &Oracle, hand: &[Card]) -> Rows {
    let play = match oracle.method {
        Method::Suits | Method::Signals => one_key::assistant,
        Method::Jokers => jokers::assistant,
        Method::AnyCard | Method::AnyOfFive => chosen_card::assistant,
        Method::TwoOfEight => two_of_eight::assistant,
        Method::Kleber => kleber::assistant,
        Method::Plan => return Rows::new(),
    };
    let mut rows = play(oracle, hand);
    for (mistake, missorting) in missortings(oracle) {
        let faithful = play(&missorting, hand).into_iter().filter(|(name, _)| *name == NO_MISTAKE);
        rows.extend(faithful.map(|(_, row)| (mistake, row)));
    }
    rows
}

/// `row` must be one that a hand leads to.
pub fn magician(oracle: &Oracle, row: &Row) -> Guesses {
    let mut guesses = match oracle.method {
        Method::Suits | Method::Signals => one_key::magician(oracle, row),
        Method::Jokers => jokers::magician(oracle, row),
        Method::AnyCard | Method::AnyOfFive => chosen_card::magician(oracle, row),
        Method::TwoOfEight => two_of_eight::magician(oracle, row),
        Method::Kleber => kleber::magician(oracle, row),
        Method::Plan => return Guesses::new(),
    };
    guesses.push((NO_MISTAKE, oracle.read(row).unwrap()));
    for (mistake, missorting) in missortings(oracle) {
        // In a short pack, a step beyond half the circle tells the magician to look again.
        let counts = missorting.counts(row);
        if counts.iter().all(|count| count.step <= oracle.longest_step()) {
            guesses.extend(missorting.read(row).map(|cards| (mistake, cards)));
        }
    }
    guesses
}

/// The agreement as it is remembered by those who sort in another way.
fn missortings(oracle: &Oracle) -> Vec<(&'static str, Oracle)> {
    let mut missortings = Vec::new();
    if oracle.is_playing_cards {
        missortings.push(("wrong-sort", oracle.with_other_first()));
        missortings.push(("wrong-sort", oracle.with_other_ace()));
    }
    if oracle.method == Method::Jokers {
        missortings.push(("joker-low", oracle.with_jokers_low()));
    }
    missortings
}

/// Whether a routine gives a partner any chance to make one of its subject's mistakes.
pub fn can_make(oracle: &Oracle, mistake: &str) -> bool {
    if mistake == "other-joker" {
        return oracle.jokers_in(&oracle.deck).len() == 2;
    }
    if oracle.method != Method::Signals {
        return true;
    }
    let compares_cards = oracle.own_patterns.is_none_or(|patterns| patterns.contains(&"K L H"));
    match mistake {
        "wrong-circle" => oracle.circles.len() > 1,
        "wrong-outsider" => !oracle.outsiders.is_empty(),
        "wrong-sort" => oracle.is_playing_cards && compares_cards,
        "misread-order" | "wrong-pattern" => {
            oracle.longest_step() > 1 && mistake == one_key::misreading(oracle)
        }
        _ => true,
    }
}
