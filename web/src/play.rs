//! Playing, dealing and explaining.

use std::num::NonZeroU64;

use cheney::unstable::{
    Role,
    explain::{self, Explanation},
    game::{Game, Round, log_header, log_line},
    moves_by_round,
};
use serde_json::json;

use crate::{
    Result,
    setting::{Setting, answer, face, faces, number},
};

/// A larger deck is typed, not tapped.
const MOST_TO_TAP: u64 = 130;

pub fn describe((setting,): (Setting,)) -> Result {
    let strategy = setting.strategy(NonZeroU64::MIN)?;
    let (trick, deck) = (strategy.trick(), strategy.trick().deck());
    let count = if deck.size() <= MOST_TO_TAP { deck.size() } else { 0 };
    let cards: Vec<_> = (0..count).filter_map(|index| deck.card(index)).collect();
    let ends: Vec<_> =
        [0, deck.size() - 1].into_iter().filter_map(|index| deck.card(index)).collect();
    Ok(json!({
        "deck": deck.size().to_string(),
        "hand": trick.hand(),
        "show": trick.show(),
        "method": strategy.method().to_string(),
        "cards": faces(deck, &cards),
        "ends": faces(deck, &ends),
        "byRound": strategy.rules().is_some_and(moves_by_round),
    }))
}

/// Adds typed cards to those given. The reply has the answer once they are enough.
pub fn enter(
    (setting, role, round, given, text): (Setting, Role, NonZeroU64, Vec<String>, String),
) -> Result {
    let mut game = Game::new(setting.strategy(round)?, role);
    game.enter(&given.join(","))?;
    let mut cards = game.given().to_vec();
    let finished = game.enter(&text)?;
    let deck = game.trick().deck();
    cards.extend(deck.read(&text)?);
    Ok(
        json!({ "given": faces(deck, &cards), "answer": finished.map(|round| answer(deck, &round.answer)) }),
    )
}

/// The hands of a seed, each in the next round, with every valid answer.
pub fn deal((setting, seed, round, count): (Setting, String, NonZeroU64, u64)) -> Result {
    let mut strategy = setting.strategy(round)?;
    let trick = strategy.trick().clone();
    let hands = (0..count).zip(trick.deal(number(&seed, "the seed")?));
    let dealt = hands.map(|(later, hand)| {
        strategy.set_round(round.saturating_add(later));
        let all: Vec<_> =
            strategy.assist_all(&hand)?.iter().map(|each| answer(trick.deck(), each)).collect();
        Ok(json!({ "hand": faces(trick.deck(), &hand), "answer": all[0], "all": all }))
    });
    dealt.collect()
}

/// Why a row names its hidden cards. The explanation gives cards as their `index`.
pub fn explain((setting, round, row): (Setting, NonZeroU64, String)) -> Result {
    let strategy = setting.strategy(round)?;
    let (deck, named) =
        (strategy.trick().deck(), strategy.reveal(&strategy.trick().read_row(&row)?)?);
    let why = explain::explain(&strategy, &named);
    let path = match &why {
        Explanation::Suits(why) => why.path.iter().map(|&card| face(deck, card)).collect(),
        Explanation::General(_) => Vec::new(),
    };
    Ok(json!({ "answer": answer(deck, &named), "why": why, "path": path }))
}

/// Rows, from round 1, as the command's log.
pub fn log((setting, rows): (Setting, Vec<String>)) -> Result {
    let trick = setting.trick()?;
    let mut csv = log_header(&trick) + "\r\n";
    for (later, row) in (0..).zip(rows) {
        let number = NonZeroU64::MIN.saturating_add(later);
        let answer = setting.strategy(number)?.reveal(&trick.read_row(&row)?)?;
        csv += &(log_line(&trick, &Round { number, answer }) + "\r\n");
    }
    Ok(csv.into())
}
