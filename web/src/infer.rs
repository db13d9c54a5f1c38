//! Working out the rules from rounds of the classic trick.

use cheney::{
    Deck,
    unstable::{
        in_language,
        infer::{Findings, Inference, Misfit, RankOrders, evidence_from_text},
    },
};
use serde::Serialize;
use tsify::Tsify;

use crate::{cards::Card, fault::Result, language::page_language, rules::Rules};

/// What a text of rounds says about the rules.
#[derive(Serialize, Tsify)]
pub struct Inferred {
    /// The numbers of the lines that were skipped because they were taken for titles.
    skipped: Vec<usize>,
    /// Messages about any other text that was passed over in reading, such as a table's columns.
    notes: Vec<String>,
    /// `None` if no rules fit every round.
    fit: Option<Fit>,
    /// If no rules fit, the numbers of up to three lines without which some would.
    suspects: Vec<usize>,
    /// If no rules fit, a cause that explains it better than miscopied lines would.
    cause: Option<NoFitCause>,
}

/// The library's `Misfit`.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum NoFitCause {
    /// The partner sorts by rank alone. Only these lines, which have equal ranks, go wrong.
    Ties { lines: Vec<usize> },
    /// In this many rounds, no shown card has the hidden card's suit.
    Method { rounds: usize },
}

impl From<Misfit> for NoFitCause {
    fn from(misfit: Misfit) -> Self {
        match misfit {
            Misfit::Ties(_, lines) => Self::Ties { lines },
            Misfit::NotBySuits(rounds) => Self::Method { rounds },
        }
    }
}

/// The rules that fit every round.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Fit {
    /// The simplest rules that fit.
    rules: Rules,
    /// How many ways of playing fit.
    ways: u64,
    /// Whether the ways were counted among rules with the king lowest, since no others fit.
    has_king_lowest: bool,
    /// If one way fits, but so do some rules with the king lowest, the hand that tells them apart.
    hand_to_test_king: Option<Vec<Card>>,
    /// The keys of a rules file on which the ways differ.
    undecided: Vec<&'static str>,
    /// If several ways fit, the hand that would tell most in the next round.
    next_hand: Option<Vec<Card>>,
}

impl Fit {
    fn new(deck: &Deck, findings: &Findings) -> Self {
        Self {
            rules: Rules::from(&findings.rules),
            ways: findings.ways,
            has_king_lowest: findings.rank_orders == RankOrders::KingLowest,
            hand_to_test_king: findings
                .hand_to_test_king
                .as_ref()
                .map(|hand| Card::all(deck, hand)),
            undecided: findings.undecided_keys(),
            next_hand: findings.next_hand.as_ref().map(|hand| Card::all(deck, hand)),
        }
    }
}

/// Works out a partner's rules from a text of rounds, each of which is four shown cards and the
/// hidden one. It fails at the first line that can't be read.
pub fn infer(text: String) -> Result<Inferred> {
    let deck = in_language(Deck::standard(), page_language());
    // The page has no way to say what a table's columns hold, so the library works that out.
    let columns = None;
    let (evidence, passed_over) = evidence_from_text(&text, deck.clone(), columns)?;
    let (fit, suspects, cause) = match evidence.conclude()? {
        Inference::Fits(findings) => (Some(Fit::new(&deck, &findings)), Vec::new(), None),
        Inference::NoFit(suspects) => {
            let cause = evidence.misfit(&suspects).map(NoFitCause::from);
            (None, suspects, cause)
        }
    };
    // The closure words the settings that a note's advice names. The page has none of them, and
    // `None` leaves that advice out.
    let notes = passed_over.worded_notes(|_| None);
    Ok(Inferred { skipped: passed_over.title_lines(), notes, fit, suspects, cause })
}
