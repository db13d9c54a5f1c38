//! Pairing the hands of a tiny trick with its rows, one pair at a time.
//!
//! The hands and the rows are the two sides of a graph, in which an edge joins each hand to every
//! row that can be laid from it. A strategy is a matching that gives every hand a row. A pair is
//! the index of a hand and the index of a row, in the graph's lists.

use cheney::{
    Card, Strategy, Style, Trick,
    unstable::{
        codebook::Codebook,
        page_wording::Refusal,
        search::{self, TooFewRows},
    },
};
use serde::Serialize;
use tsify::Tsify;

use crate::{codebook, fault::Result, setting::Setting};

/// A tiny trick has at most this many hands, and at most this many rows. A deck of nine has 84
/// hands of three but only 72 rows of two, so the page can draw that trick, whose deck is one card
/// too large for a strategy.
const MOST_NODES: u64 = 84;
/// A tiny trick's hand has at most this many cards, so that it fits on a button.
const MOST_CARDS: usize = 6;

/// A trick that is small enough for the page to draw its graph.
struct TinyTrick {
    trick: Trick,
    graph: search::Graph,
}

impl TinyTrick {
    /// `None` unless the trick is tiny.
    fn new(trick: Trick) -> Option<Self> {
        if trick.hand() > MOST_CARDS {
            return None;
        }
        let graph = search::graph(&trick, MOST_NODES)?;
        Some(Self { trick, graph })
    }

    /// The setting's trick, for a call that brings pairs from the page. Those may come from
    /// storage, so this fails unless the trick is tiny and the pairs are a matching in its graph.
    fn checked(setting: &Setting, pairs: &[(usize, usize)]) -> Result<Self> {
        match Self::new(setting.trick()?) {
            Some(tiny) if tiny.graph.is_matching(pairs) => Ok(tiny),
            _ => Err(Refusal::PairsDoNotFit.into()),
        }
    }

    /// A hand or a row as text, with spaces between its cards.
    fn name(&self, cards: &[Card]) -> String {
        self.trick.deck().write(cards, Style::Short).replace(',', " ")
    }

    /// The text of each of the graph's hands, or of each of its rows.
    fn names(&self, nodes: &[Vec<Card>]) -> Vec<String> {
        nodes.iter().map(|cards| self.name(cards)).collect()
    }

    /// The pairs that the trick's default method makes.
    fn built_in_pairs(&self) -> Result<Vec<(usize, usize)>> {
        let strategy = Strategy::new(&self.trick)?;
        let mut pairs = Vec::new();
        // The graph lists its hands in the order of `all_hands`.
        for (hand_index, hand) in self.trick.all_hands().enumerate() {
            let answer = strategy.assist(&hand)?;
            pairs.push((hand_index, index_of(&self.graph.rows, answer.shown())));
        }
        Ok(pairs)
    }

    /// A line for each pair, such as `1 2 3 -> 3 1`.
    fn codebook_text(&self, pairs: &[(usize, usize)]) -> String {
        let mut text = String::new();
        for &(hand_index, row_index) in pairs {
            let hand = self.name(&self.graph.hands[hand_index]);
            let row = self.name(&self.graph.rows[row_index]);
            text += &format!("{hand} -> {row}\n");
        }
        text
    }

    /// The pairs as the library's `Codebook`, which can say whether every hand has a row, and can
    /// find rows for the rest. It fails if the trick is impossible.
    fn codebook(&self, pairs: &[(usize, usize)]) -> Result<Codebook> {
        codebook::read(&self.trick, &self.codebook_text(pairs))
    }
}

/// The index of a hand among the graph's hands, or of a row among its rows.
fn index_of(nodes: &[Vec<Card>], cards: &[Card]) -> usize {
    nodes.iter().position(|node| node == cards).expect("the graph has every hand and row")
}

/// A tiny trick's graph, with its hands and rows as text for the page to draw.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Graph {
    hands: Vec<String>,
    rows: Vec<String>,
    /// Each hand, with each row that can be laid from it.
    edges: Vec<(usize, usize)>,
    /// The pairs of the built-in strategy, or failing that a largest matching.
    matched: Vec<(usize, usize)>,
    /// Whether `matched` is the built-in strategy.
    is_built_in: bool,
}

/// The graph of the setting's trick, or `None` if the trick is too large to draw.
pub fn graph(setting: Setting) -> Result<Option<Graph>> {
    let Some(tiny) = TinyTrick::new(setting.trick()?) else { return Ok(None) };
    let is_built_in = tiny.trick.default_method().is_some();
    let matched = if is_built_in { tiny.built_in_pairs()? } else { tiny.graph.matched.clone() };
    Ok(Some(Graph {
        hands: tiny.names(&tiny.graph.hands),
        rows: tiny.names(&tiny.graph.rows),
        edges: tiny.graph.edges.clone(),
        matched,
        is_built_in,
    }))
}

/// Pairs as a codebook.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Book {
    text: String,
    /// Whether every hand has a row of its own.
    is_whole: bool,
}

/// Writes a person's pairs as a codebook, which can be played by once it is whole. The page also
/// calls this to check pairs that it has stored, since it fails unless they are a matching.
pub fn book(setting: Setting, pairs: Vec<(usize, usize)>) -> Result<Book> {
    let tiny = TinyTrick::checked(&setting, &pairs)?;
    // The library refuses to make a codebook for an impossible trick.
    let is_whole = tiny.trick.bound().is_possible() && tiny.codebook(&pairs)?.is_whole();
    Ok(Book { text: tiny.codebook_text(&pairs), is_whole })
}

/// The result of a search for more pairs.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Outcome {
    /// The pairs to make.
    Pairs { pairs: Vec<(usize, usize)> },
    /// The proof that there are none: hands that outnumber the rows open to them.
    Short { hands: Vec<usize>, rows: Vec<usize> },
}

/// Finds a row for the hand with the index `hand`: the `wanted` row, or else any. Other hands may
/// have to move, so the result is a chain of new pairs (an augmenting path). Each takes the row
/// that the next one's hand had, and the last takes a free row.
pub fn chain(
    setting: Setting,
    pairs: Vec<(usize, usize)>,
    hand: usize,
    wanted: Option<usize>,
) -> Result<Outcome> {
    let tiny = TinyTrick::checked(&setting, &pairs)?;
    Ok(match tiny.graph.chain(&pairs, hand, wanted) {
        Ok(pairs) => Outcome::Pairs { pairs },
        Err(TooFewRows { hands, rows }) => Outcome::Short { hands, rows },
    })
}

/// Gives a row to every hand that lacks one, and changes none of the person's pairs. The result
/// lists all the pairs, old and new, or else the hands for which too few rows are left.
pub fn finish(setting: Setting, pairs: Vec<(usize, usize)>) -> Result<Outcome> {
    let tiny = TinyTrick::checked(&setting, &pairs)?;
    let search::Graph { hands, rows, .. } = &tiny.graph;
    let mut book = tiny.codebook(&pairs)?;
    if let Err(shortage) = book.finish() {
        return Ok(Outcome::Short {
            hands: shortage.hands.iter().map(|hand| index_of(hands, hand)).collect(),
            rows: shortage.free.iter().map(|row| index_of(rows, row)).collect(),
        });
    }
    // The book now has one line for each hand, in the order of the graph's hands.
    let row_indices = book.lines().map(|line| index_of(rows, line.answer.shown()));
    Ok(Outcome::Pairs { pairs: row_indices.enumerate().collect() })
}
