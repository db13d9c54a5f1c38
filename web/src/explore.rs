//! Which tricks are possible.

use cheney::{Method, Trick, fewest_shown, largest_deck};
use serde::Serialize;
use tsify::Tsify;

use crate::{fault::Result, setting::Setting};

/// The largest hand on the map of tricks.
const LARGEST_MAPPED_HAND: u64 = 26;

/// The counts that decide whether a trick is possible. Numbers that may be too large for JavaScript
/// are text.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Bound {
    deck: String,
    hand: usize,
    show: usize,
    hands: String,
    rows: String,
    possible: bool,
    /// The default method, if one is built in.
    method: Option<String>,
    /// The largest deck that is possible with this hand and this number shown.
    largest_deck: String,
    /// The fewest cards that must be shown with this deck and hand, unless no number is enough.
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

/// One trick on the map.
#[derive(Serialize, Tsify)]
pub struct Cell {
    hand: usize,
    show: usize,
    status: Status,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
enum Status {
    /// A strategy is built in.
    Plays,
    /// A strategy exists, but none is built in.
    Open,
    /// The trick has more hands than rows.
    Impossible,
}

impl Status {
    fn of(trick: &Trick) -> Self {
        if trick.default_method().is_some() {
            Self::Plays
        } else if trick.bound().is_possible() {
            Self::Open
        } else {
            Self::Impossible
        }
    }
}

/// Every trick with the setting's deck and a small hand.
pub fn map(setting: Setting) -> Result<Vec<Cell>> {
    let deck = setting.trick()?.deck().clone();
    let largest_hand = deck.size().min(LARGEST_MAPPED_HAND) as usize;
    let mut cells = Vec::new();
    for hand in 2..=largest_hand {
        for show in 1..hand {
            let trick = Trick::new(deck.clone(), hand, show)?;
            cells.push(Cell { hand, show, status: Status::of(&trick) });
        }
    }
    Ok(cells)
}
