//! Which tricks are possible, for the page's Explore view: the counts for one trick, and a map with
//! a cell for each size of hand and number of cards shown.

use cheney::{
    Method, Trick,
    unstable::{
        page_wording::condition_text,
        variant::{
            Layout, Variant, in_variant, require_playable, routine_that_works, variant_of,
            variants_that_work,
        },
    },
};
use serde::Serialize;
use tsify::Tsify;

use crate::{
    fault::Result,
    set_up::is_slow_to_match,
    setting::{ON, Setting},
};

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
    /// How many hands the spectator can pick, each counted once for every choice of hidden cards
    /// that the spectator has.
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
    /// In how many ways one set of shown cards can be laid.
    ways: String,
    /// Whether the page can solve a matching for a variant that has no method built in.
    can_match: bool,
    /// If the trick is impossible, the variants of it that are possible.
    ways_out: Vec<WayOut>,
    /// If the trick is impossible, a built-in routine that performs it after all.
    routine: Option<&'static str>,
}

/// A variant that makes an impossible trick possible.
#[derive(Serialize, Tsify)]
pub struct WayOut {
    /// How it differs, as in "if cards may be turned sideways".
    condition: String,
    /// The whole variant, as the fields of a setting.
    variant: Setting,
}

/// The variants that would make an impossible trick possible.
fn ways_out(trick: &Trick) -> Vec<WayOut> {
    let way_out = |(change, variant)| WayOut {
        condition: condition_text(change),
        variant: setting_of(variant),
    };
    variants_that_work(trick).into_iter().map(way_out).collect()
}

/// A setting that has only the fields which ask for this variant.
fn setting_of(variant: Variant) -> Setting {
    let switch = |is_on: bool| is_on.then(|| ON.to_owned());
    Setting {
        spectator_hides: switch(variant.spectator_hides()),
        turns: (variant.turns() > 1).then(|| variant.turns().to_string()),
        unordered: switch(variant.layout() == Layout::Unordered),
        hidden_in_row: switch(variant.layout() == Layout::HiddenInRow),
        ..Setting::default()
    }
}

/// Counts the hands and rows of the setting's trick. It sets up no routine, so it answers for an
/// impossible trick too.
pub fn bound(setting: Setting) -> Result<Bound> {
    let trick = setting.trick()?;
    let bound = trick.bound();
    let variant = variant_of(&trick);
    let is_matchable = require_playable(&trick).is_ok() && !is_slow_to_match(&trick);
    Ok(Bound {
        deck: trick.deck().size().to_string(),
        hand: trick.hand(),
        show: trick.show(),
        hands: bound.hands().to_string(),
        rows: bound.rows().to_string(),
        possible: bound.is_possible(),
        method: trick.default_method().as_ref().map(Method::to_string),
        largest_deck: variant.largest_deck(trick.hand(), trick.show())?.to_string(),
        fewest_shown: variant.fewest_shown(trick.deck().size(), trick.hand())?,
        ways: variant.ways(trick.hand(), trick.show()).to_string(),
        can_match: variant != Variant::PLAIN && is_matchable,
        ways_out: if bound.is_possible() { Vec::new() } else { ways_out(&trick) },
        routine: if bound.is_possible() { None } else { routine_that_works(&trick) },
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

/// A cell for every trick with the setting's deck and variant, and a hand of up to
/// [`LARGEST_MAPPED_HAND`] cards. The setting's own hand and number shown must be valid, but make
/// no difference.
pub fn map(setting: Setting) -> Result<Vec<Cell>> {
    let chosen = setting.trick()?;
    let deck = chosen.deck();
    let largest_hand = deck.size().min(LARGEST_MAPPED_HAND) as usize;
    let mut cells = Vec::new();
    for hand in 2..=largest_hand {
        for show in 1..hand {
            let trick = in_variant(Trick::new(deck.clone(), hand, show)?, variant_of(&chosen));
            cells.push(Cell { hand, show, status: Status::of(&trick) });
        }
    }
    Ok(cells)
}
