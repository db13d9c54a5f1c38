//! Which tricks are possible, and the graph of a tiny one.

use cheney::{Card, Method, Style, Trick, largest_deck, unstable::search};
use serde_json::json;

use crate::{Result, setting::Setting};

/// The map has hands up to this size.
const MAP_HANDS: u64 = 26;
/// A graph is drawn if it has at most this many hands, and as many rows.
const MOST_NODES: u64 = 72;

pub fn bound((setting,): (Setting,)) -> Result {
    let trick = setting.trick()?;
    let bound = trick.bound();
    Ok(json!({
        "deck": trick.deck().size().to_string(),
        "hand": trick.hand(),
        "show": trick.show(),
        "hands": bound.hands().to_string(),
        "rows": bound.rows().to_string(),
        "possible": bound.is_possible(),
        "method": trick.default_method().as_ref().map(Method::to_string),
        "largestDeck": largest_deck(trick.hand(), trick.show())?.to_string(),
        "fewestShown": cheney::fewest_shown(trick.deck().size(), trick.hand())?,
    }))
}

/// Every trick with this deck and a small hand.
pub fn map((setting,): (Setting,)) -> Result {
    let deck = setting.trick()?.deck().clone();
    let sizes = (2..=deck.size().min(MAP_HANDS) as usize)
        .flat_map(|hand| (1..hand).map(move |show| (hand, show)));
    let cells = sizes.map(|(hand, show)| {
        let trick = Trick::new(deck.clone(), hand, show)?;
        let status = match trick.default_method() {
            Some(_) => "plays",
            None if trick.bound().is_possible() => "open",
            None => "impossible",
        };
        Ok(json!({ "hand": hand, "show": show, "status": status }))
    });
    cells.collect()
}

/// Null unless the trick is tiny.
pub fn graph((setting,): (Setting,)) -> Result {
    let trick = setting.trick()?;
    let names = |sets: &[Vec<Card>]| -> Vec<String> {
        sets.iter()
            .map(|cards| trick.deck().write(cards, Style::Symbols).replace(',', " "))
            .collect()
    };
    let graph = search::graph(&trick, MOST_NODES).map(|graph| {
        json!({ "hands": names(&graph.hands), "rows": names(&graph.rows), "edges": graph.edges, "matched": graph.matched })
    });
    Ok(graph.into())
}
