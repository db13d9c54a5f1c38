//! Pairing the hands of a tiny trick with its rows. A pair is the places of a hand and a row.

use cheney::{
    Card, Strategy, Style, Trick,
    unstable::search::{self, Short},
};
use serde::Serialize;
use tsify::Tsify;

use crate::{codebook, fault::Result, setting::Setting};

/// A trick is tiny if it has at most this many hands, and as many rows. Three of nine cards, which
/// is one card too many, just fits.
const MOST_NODES: u64 = 84;
/// And if its hand fits on a button.
const MOST_CARDS: usize = 6;

struct Tiny {
    trick: Trick,
    graph: search::Graph,
}

impl Tiny {
    fn new(trick: Trick) -> Option<Self> {
        let graph = (trick.hand() <= MOST_CARDS).then(|| search::graph(&trick, MOST_NODES))??;
        Some(Self { trick, graph })
    }

    fn paired(setting: &Setting, pairs: &[(usize, usize)]) -> Result<Self> {
        let tiny = Self::new(setting.trick()?).filter(|tiny| tiny.graph.is_matching(pairs));
        tiny.ok_or_else(|| "these pairs don't fit the trick".to_owned().into())
    }

    fn name(&self, cards: &[Card]) -> String {
        self.trick.deck().write(cards, Style::Short).replace(',', " ")
    }

    fn text(&self, pairs: &[(usize, usize)]) -> String {
        let line = |&(hand, row): &(usize, usize)| {
            let (hand, row) = (&self.graph.hands[hand], &self.graph.rows[row]);
            format!("{} -> {}\n", self.name(hand), self.name(row))
        };
        pairs.iter().map(line).collect()
    }
}

fn place(all: &[Vec<Card>], cards: &[Card]) -> usize {
    all.iter().position(|each| each == cards).expect("the graph has every hand and row")
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Graph {
    hands: Vec<String>,
    rows: Vec<String>,
    edges: Vec<(usize, usize)>,
    /// The pairs of the built-in strategy, or failing that a largest matching.
    matched: Vec<(usize, usize)>,
    is_built_in: bool,
}

/// `None` unless the trick is tiny.
pub fn graph(setting: Setting) -> Result<Option<Graph>> {
    let Some(tiny) = Tiny::new(setting.trick()?) else { return Ok(None) };
    let Tiny { trick, graph } = &tiny;
    let is_built_in = trick.default_method().is_some();
    let mut matched = graph.matched.clone();
    if is_built_in {
        let strategy = Strategy::new(trick)?;
        matched.clear();
        for (at, hand) in trick.all_hands().enumerate() {
            matched.push((at, place(&graph.rows, strategy.assist(&hand)?.shown())));
        }
    }
    let names = |all: &[Vec<Card>]| all.iter().map(|cards| tiny.name(cards)).collect();
    let (hands, rows) = (names(&graph.hands), names(&graph.rows));
    Ok(Some(Graph { hands, rows, edges: graph.edges.clone(), matched, is_built_in }))
}

/// Pairs as a codebook.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Book {
    text: String,
    is_whole: bool,
}

pub fn book(setting: Setting, pairs: Vec<(usize, usize)>) -> Result<Book> {
    let tiny = Tiny::paired(&setting, &pairs)?;
    let text = tiny.text(&pairs);
    let is_whole =
        tiny.trick.bound().is_possible() && codebook::read(&tiny.trick, &text)?.is_whole();
    Ok(Book { text, is_whole })
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Outcome {
    /// The pairs to make.
    Pairs { pairs: Vec<(usize, usize)> },
    /// Hands that outnumber the rows open to them.
    Short { hands: Vec<usize>, rows: Vec<usize> },
}

/// The swaps that give a hand a row, or the one wanted.
pub fn chain(
    setting: Setting,
    pairs: Vec<(usize, usize)>,
    hand: usize,
    wanted: Option<usize>,
) -> Result<Outcome> {
    Ok(match Tiny::paired(&setting, &pairs)?.graph.chain(&pairs, hand, wanted) {
        Ok(pairs) => Outcome::Pairs { pairs },
        Err(Short { hands, rows }) => Outcome::Short { hands, rows },
    })
}

/// A row for every hand, with no pair changed.
pub fn finish(setting: Setting, pairs: Vec<(usize, usize)>) -> Result<Outcome> {
    let tiny = Tiny::paired(&setting, &pairs)?;
    let search::Graph { hands, rows, .. } = &tiny.graph;
    let mut book = codebook::read(&tiny.trick, &tiny.text(&pairs))?;
    Ok(match book.finish() {
        Ok(()) => {
            let rows = book.lines().map(|line| place(rows, line.answer.shown()));
            Outcome::Pairs { pairs: rows.enumerate().collect() }
        }
        Err(shortage) => Outcome::Short {
            hands: shortage.hands.iter().map(|hand| place(hands, hand)).collect(),
            rows: shortage.free.iter().map(|row| place(rows, row)).collect(),
        },
    })
}
