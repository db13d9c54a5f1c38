//! Playing, dealing and explaining.

use cheney::unstable::{
    explain::{self, Explanation},
    game::{Game, Round, log_header, log_line},
    moves_by_round,
};
use serde::Serialize;
use tsify::Tsify;

use crate::{
    cards::{Answer, Card},
    fault::Result,
    setting::{self, Role, Setting, number},
};

/// A larger deck is typed, not tapped.
const MOST_TO_TAP: u64 = 130;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Trick {
    deck: String,
    hand: usize,
    show: usize,
    method: String,
    /// Empty if the deck is too large to tap.
    cards: Vec<Card>,
    /// The deck's first card and its last.
    ends: Vec<Card>,
    by_round: bool,
}

pub fn describe(setting: Setting) -> Result<Trick> {
    let strategy = setting.strategy(1)?;
    let (trick, deck) = (strategy.trick(), strategy.trick().deck());
    let card = |index| deck.card(index).map(|card| Card::new(deck, card));
    let count = if deck.size() <= MOST_TO_TAP { deck.size() } else { 0 };
    Ok(Trick {
        deck: deck.size().to_string(),
        hand: trick.hand(),
        show: trick.show(),
        method: strategy.method().to_string(),
        cards: (0..count).filter_map(card).collect(),
        ends: [0, deck.size() - 1].into_iter().filter_map(card).collect(),
        by_round: strategy.rules().is_some_and(moves_by_round),
    })
}

#[derive(Serialize, Tsify)]
pub struct Entered {
    given: Vec<Card>,
    /// Once the cards are enough.
    answer: Option<Answer>,
}

/// Adds typed cards to those given.
pub fn enter(
    setting: Setting,
    role: Role,
    round: u64,
    given: Vec<String>,
    text: String,
) -> Result<Entered> {
    let mut game = Game::new(setting.strategy(round)?, role.into());
    game.enter(&given.join(","))?;
    let mut cards = game.given().to_vec();
    let finished = game.enter(&text)?;
    let deck = game.trick().deck();
    cards.extend(deck.read(&text)?);
    let answer = finished.map(|round| Answer::new(deck, &round.answer));
    Ok(Entered { given: Card::all(deck, &cards), answer })
}

#[derive(Serialize, Tsify)]
pub struct Dealt {
    hand: Vec<Card>,
    answer: Answer,
    /// Every valid answer.
    all: Vec<Answer>,
}

/// The hands of a seed, each in the next round.
pub fn deal(setting: Setting, seed: String, round: u64, count: u64) -> Result<Vec<Dealt>> {
    let (mut strategy, first) = (setting.strategy(round)?, setting::round(round)?);
    let trick = strategy.trick().clone();
    let deck = trick.deck();
    let hands = (0..count).zip(trick.deal(number(&seed, "the seed")?));
    let dealt = hands.map(|(later, hand)| {
        strategy.set_round(first.saturating_add(later));
        let all = strategy.assist_all(&hand)?;
        Ok(Dealt {
            hand: Card::all(deck, &hand),
            answer: Answer::new(deck, &all[0]),
            all: all.iter().map(|each| Answer::new(deck, each)).collect(),
        })
    });
    dealt.collect()
}

#[derive(Serialize, Tsify)]
pub struct Explained {
    answer: Answer,
    #[tsify(type = "unknown")]
    why: Explanation,
    path: Vec<Card>,
}

/// Why a row names its hidden cards. The explanation gives cards as their `index`.
pub fn explain(setting: Setting, round: u64, row: String) -> Result<Explained> {
    let strategy = setting.strategy(round)?;
    let (deck, named) =
        (strategy.trick().deck(), strategy.reveal(&strategy.trick().read_row(&row)?)?);
    let why = explain::explain(&strategy, &named);
    let path = match &why {
        Explanation::Suits(why) => Card::all(deck, &why.path),
        Explanation::General(_) => Vec::new(),
    };
    Ok(Explained { answer: Answer::new(deck, &named), why, path })
}

/// Rows, from round 1, as the command's log.
pub fn log(setting: Setting, rows: Vec<String>) -> Result<String> {
    let trick = setting.trick()?;
    let mut csv = log_header(&trick) + "\r\n";
    for (round, row) in (1..).zip(rows) {
        let answer = setting.strategy(round)?.reveal(&trick.read_row(&row)?)?;
        csv += &(log_line(&trick, &Round { number: setting::round(round)?, answer }) + "\r\n");
    }
    Ok(csv)
}
