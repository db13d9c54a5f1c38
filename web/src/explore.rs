//! Which tricks are possible, for the page's Explore view: the counts for one trick, and a map with
//! a cell for each size of hand and number of cards shown.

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
    /// How many hands the spectator can pick.
    hands: String,
    /// How many rows the assistant can lay.
    rows: String,
    /// Whether there are no more hands than rows, which is exactly when a strategy exists.
    possible: bool,
    /// The default method, if one is built in.
    method: Option<String>,
    /// The largest deck that is possible with this hand and this number shown.
    largest_deck: String,
    /// The fewest cards that must be shown with this deck and hand, unless no number is enough.
    fewest_shown: Option<usize>,
}

/// Counts the hands and rows of the setting's trick. It sets up no routine, so it answers for an
/// impossible trick too.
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

/// Whether a trick can be played, which decides how its cell is drawn.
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

/// A cell for every trick with the setting's deck and a hand of up to [`LARGEST_MAPPED_HAND`]
/// cards. The setting's own hand and number shown must be valid, but make no difference.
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
