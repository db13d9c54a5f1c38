//! Which tricks are possible.

use cheney::{Method, Trick, fewest_shown, largest_deck};
use serde::Serialize;
use tsify::Tsify;

use crate::{fault::Result, setting::Setting};

/// The map has hands up to this size.
const MAP_HANDS: u64 = 26;

/// Numbers that may be too large for JavaScript are text.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Bound {
    deck: String,
    hand: usize,
    show: usize,
    hands: String,
    rows: String,
    possible: bool,
    method: Option<String>,
    largest_deck: String,
    fewest_shown: Option<usize>,
}

pub fn bound(setting: Setting) -> Result<Bound> {
    let trick = setting.trick()?;
    let bound = trick.bound();
    Ok(Bound {
        deck: trick.deck().size().to_string(),
        hand: trick.hand(),
        show: trick.show(),
        hands: bound.hands().to_string(),
        rows: bound.rows().to_string(),
        possible: bound.is_possible(),
        method: trick.default_method().as_ref().map(Method::to_string),
        largest_deck: largest_deck(trick.hand(), trick.show())?.to_string(),
        fewest_shown: fewest_shown(trick.deck().size(), trick.hand())?,
    })
}

#[derive(Serialize, Tsify)]
pub struct Cell {
    hand: usize,
    show: usize,
    status: Status,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
enum Status {
    Plays,
    Open,
    Impossible,
}

/// Every trick with this deck and a small hand.
pub fn map(setting: Setting) -> Result<Vec<Cell>> {
    let deck = setting.trick()?.deck().clone();
    let sizes = (2..=deck.size().min(MAP_HANDS) as usize)
        .flat_map(|hand| (1..hand).map(move |show| (hand, show)));
    let cells = sizes.map(|(hand, show)| {
        let trick = Trick::new(deck.clone(), hand, show)?;
        let status = match trick.default_method() {
            Some(_) => Status::Plays,
            None if trick.bound().is_possible() => Status::Open,
            None => Status::Impossible,
        };
        Ok(Cell { hand, show, status })
    });
    cells.collect()
}
