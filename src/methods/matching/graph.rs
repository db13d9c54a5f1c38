//! The graph of hands and rows of a tiny trick, to draw.

use crate::{cards::Card, parts::matching::solve::largest_matching, trick::Trick};

/// Hands and rows, each in lexicographic order, and pairs of their places.
#[derive(Clone, Debug)]
pub struct Graph {
    /// Every hand.
    pub hands: Vec<Vec<Card>>,
    /// Every row.
    pub rows: Vec<Vec<Card>>,
    /// Each hand with each row that can be laid from it.
    pub edges: Vec<(usize, usize)>,
    /// A largest matching: it has every hand if the trick is possible.
    pub matched: Vec<(usize, usize)>,
}

/// `None` if there are more than `most` hands or rows.
pub fn graph(trick: &Trick, most: u64) -> Option<Graph> {
    let bound = trick.bound();
    bound.hands().max(bound.rows()).to_u64().filter(|&count| count <= most)?;
    let hands: Vec<Vec<Card>> = trick.all_hands().map(|hand| hand.to_vec()).collect();
    let mut rows = vec![Vec::new()];
    for _ in 0..trick.show() {
        let longer = |row: Vec<Card>| {
            let free = (0..trick.deck().size()).map(Card).filter(|card| !row.contains(card));
            free.map(|card| [&row[..], &[card]].concat()).collect::<Vec<_>>()
        };
        rows = rows.into_iter().flat_map(longer).collect();
    }
    let pairs = (0..hands.len()).flat_map(|hand| (0..rows.len()).map(move |row| (hand, row)));
    let edges = pairs
        .filter(|&(hand, row)| rows[row].iter().all(|card| hands[hand].contains(card)))
        .collect();
    let places = |(hand, row)| hands.binary_search(&hand).ok().zip(rows.binary_search(&row).ok());
    let matched = largest_matching(trick)?.into_iter().filter_map(places).collect();
    Some(Graph { hands, rows, edges, matched })
}
