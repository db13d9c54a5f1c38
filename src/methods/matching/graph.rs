//! The graph of a tiny trick's hands and rows, for the page to draw and for a student to match.
//!
//! A hand is joined to each row that can be laid from it. When all of a hand's rows are taken, a
//! breadth-first search looks for an augmenting path, here called a **chain** of swaps. Say that
//! hand A can lay only row 1, which B has, and B can also lay the free row 2. The chain is then (A,
//! 1), (B, 2). If B had no other row, A and B would have one row between them, and by Hall's
//! theorem no matching could serve both.

use crate::{
    cards::Card,
    parts::matching::solve::largest_matching,
    trick::{Trick, variant::Variant},
};

/// Hands and rows, each in lexicographic order. A pair is a hand's index and a row's.
#[derive(Clone, Debug)]
pub struct Graph {
    /// Every hand.
    pub hands: Vec<Vec<Card>>,
    /// Every row.
    pub rows: Vec<Vec<Card>>,
    /// Each hand with each row that can be laid from it.
    pub edges: Vec<(usize, usize)>,
    /// A largest matching. It has every hand if the trick is possible.
    pub matched: Vec<(usize, usize)>,
}

/// The graph of a trick, or `None` if it is a variant, or has more than `most` hands or rows.
pub fn graph(trick: &Trick, most: u64) -> Option<Graph> {
    let bound = trick.bound();
    if trick.variant != Variant::PLAIN || bound.hands().max(bound.rows()).to_u64()? > most {
        return None;
    }
    let hands: Vec<Vec<Card>> = trick.all_hands().map(|hand| hand.to_vec()).collect();
    let rows = all_rows(trick);

    let mut edges = Vec::new();
    for (hand_index, hand) in hands.iter().enumerate() {
        for (row_index, row) in rows.iter().enumerate() {
            if row.iter().all(|card| hand.contains(card)) {
                edges.push((hand_index, row_index));
            }
        }
    }
    let mut matched = Vec::new();
    for (hand, row) in largest_matching(trick)? {
        matched.push((hands.binary_search(&hand).ok()?, rows.binary_search(&row).ok()?));
    }
    Some(Graph { hands, rows, edges, matched })
}

/// Every row of a trick, in lexicographic order.
fn all_rows(trick: &Trick) -> Vec<Vec<Card>> {
    let mut rows: Vec<Vec<Card>> = vec![Vec::new()];
    for _ in 0..trick.show() {
        let mut longer_rows = Vec::new();
        for row in &rows {
            for card in (0..trick.deck().size()).map(Card) {
                if !row.contains(&card) {
                    longer_rows.push([&row[..], &[card]].concat());
                }
            }
        }
        rows = longer_rows;
    }
    rows
}

/// Hands that have one row too few between them, and those rows, by their indices in a graph.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TooFewRows {
    /// The hands.
    pub hands: Vec<usize>,
    /// Every row that is open to them.
    pub rows: Vec<usize>,
}

/// A hand that the search has reached, because an earlier hand would take its row.
struct Displaced {
    hand: usize,
    row: usize,
    /// The index of the earlier hand among the displaced ones, or `None` for the search's first
    /// hand.
    taker: Option<usize>,
}

impl Graph {
    /// Whether these pairs are edges, of which no two share a hand or a row. The page checks a
    /// student's pairs with this before it works on them.
    pub fn is_matching(&self, pairs: &[(usize, usize)]) -> bool {
        for (index, &(hand, row)) in pairs.iter().enumerate() {
            let clashes = pairs[..index].iter().any(|other| other.0 == hand || other.1 == row);
            if clashes || !self.edges.contains(&(hand, row)) {
                return false;
            }
        }
        true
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
    ) -> Result<Vec<(usize, usize)>, TooFewRows> {
        // This is also the search's queue. `current` is the index of the hand that is looking for a
        // row, or `None` while that is the first hand.
        let mut displaced: Vec<Displaced> = Vec::new();
        let mut current: Option<usize> = None;
        loop {
            let mover = current.map_or(hand, |index| displaced[index].hand);
            for row in self.rows_of(mover) {
                let is_unwanted = current.is_none() && wanted.is_some_and(|wanted| wanted != row);
                if is_unwanted || displaced.iter().any(|earlier| earlier.row == row) {
                    continue;
                }
                match pairs.iter().find(|pair| pair.1 == row && pair.0 != hand) {
                    Some(&(owner, _)) => {
                        displaced.push(Displaced { hand: owner, row, taker: current });
                    }
                    None => return Ok(trace_chain(hand, &displaced, current, row)),
                }
            }
            let next = current.map_or(0, |index| index + 1);
            if next == displaced.len() {
                let mut hands = vec![hand];
                hands.extend(displaced.iter().map(|other| other.hand));
                let rows = displaced.iter().map(|other| other.row).collect();
                return Err(TooFewRows { hands, rows });
            }
            current = Some(next);
        }
    }

    /// The indices of the rows that can be laid from the hand with this index.
    fn rows_of(&self, hand: usize) -> impl Iterator<Item = usize> {
        self.edges.iter().filter(move |edge| edge.0 == hand).map(|edge| edge.1)
    }
}

/// The chain from `first_hand` to a free row, which the displaced hand at `last` has found.
fn trace_chain(
    first_hand: usize,
    displaced: &[Displaced],
    last: Option<usize>,
    free_row: usize,
) -> Vec<(usize, usize)> {
    let mut chain = Vec::new();
    let mut current = last;
    let mut row = free_row;
    while let Some(index) = current {
        let mover = &displaced[index];
        chain.push((mover.hand, row));
        row = mover.row;
        current = mover.taker;
    }
    chain.push((first_hand, row));
    chain.reverse();
    chain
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
                    Err(TooFewRows { hands, rows }) => {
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
