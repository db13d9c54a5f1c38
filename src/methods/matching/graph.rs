//! The graph of hands and rows of a tiny trick, to draw, and the chains of swaps in it.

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

/// Hands that have one row too few, and those rows, by their places in a graph.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Short {
    /// The hands.
    pub hands: Vec<usize>,
    /// Every row that is open to them.
    pub rows: Vec<usize>,
}

impl Graph {
    /// Whether these pairs are edges, of which no two share a hand or a row.
    pub fn is_matching(&self, pairs: &[(usize, usize)]) -> bool {
        pairs.iter().enumerate().all(|(at, pair)| {
            let is_apart = |other: &(usize, usize)| other.0 != pair.0 && other.1 != pair.1;
            self.edges.contains(pair) && pairs[..at].iter().all(is_apart)
        })
    }

    /// A shortest chain of swaps in the matching `pairs` that gives `hand` a row, or the row
    /// `wanted`, and leaves no other hand without. The hand first gives up any row that it has.
    ///
    /// The chain is the new pairs: each takes the row that the next one's hand had, and the last
    /// takes a free row. If there is none, the search has reached hands that are short of rows.
    pub fn chain(
        &self,
        pairs: &[(usize, usize)],
        hand: usize,
        wanted: Option<usize>,
    ) -> Result<Vec<(usize, usize)>, Short> {
        let mut reached = Short { hands: vec![hand], rows: Vec::new() };
        // For each row reached, the place in `reached.hands` of the hand that would take it. A
        // row's owner is one place later in `reached.hands` than the row is in `reached.rows`.
        let mut takers = Vec::new();
        let mut at = 0;
        while let Some(&mover) = reached.hands.get(at) {
            for &(_, row) in self.edges.iter().filter(|edge| edge.0 == mover) {
                let is_unwanted = at == 0 && wanted.is_some_and(|wanted| wanted != row);
                if is_unwanted || reached.rows.contains(&row) {
                    continue;
                }
                let Some(&(owner, _)) = pairs.iter().find(|pair| pair.1 == row && pair.0 != hand)
                else {
                    let mut chain = vec![(mover, row)];
                    while let Some(given_up) = at.checked_sub(1) {
                        at = takers[given_up];
                        chain.push((reached.hands[at], reached.rows[given_up]));
                    }
                    chain.reverse();
                    return Ok(chain);
                };
                reached.hands.push(owner);
                reached.rows.push(row);
                takers.push(at);
            }
            at += 1;
        }
        Err(reached)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::Deck;

    #[test]
    fn chains_reach_a_largest_matching_and_each_failure_is_a_proof() {
        for (deck, hand, show, most) in [(8, 3, 2, 56), (9, 3, 2, 72), (4, 2, 1, 4), (7, 4, 2, 35)]
        {
            let trick = Trick::new(Deck::new(deck).unwrap(), hand, show).unwrap();
            let graph = graph(&trick, 100).unwrap();
            let mut pairs = Vec::new();
            let any = (0..graph.hands.len()).map(|hand| (hand, None));
            for (hand, wanted) in any.chain(graph.edges.iter().map(|&(h, row)| (h, Some(row)))) {
                match graph.chain(&pairs, hand, wanted) {
                    Ok(chain) => {
                        assert_eq!(chain[0], (hand, wanted.unwrap_or(chain[0].1)));
                        pairs.retain(|pair| chain.iter().all(|moved| moved.0 != pair.0));
                        pairs.extend(chain);
                        assert!(graph.is_matching(&pairs));
                    }
                    Err(Short { hands, rows }) => {
                        assert_eq!(hands.len(), rows.len() + 1);
                        let held = &hands[usize::from(wanted.is_some())..];
                        let mut edges = graph.edges.iter().filter(|edge| held.contains(&edge.0));
                        assert!(edges.all(|edge| rows.contains(&edge.1)));
                    }
                }
            }
            assert_eq!(pairs.len(), most);
        }
    }
}
