//! What a learner sees happen in an experiment.
//!
//! A front end keeps the learner's **tries**, each a list of cards, and asks after every change
//! what they show. The last try is the one on the table, which may be unfinished.

use std::collections::BTreeSet;

use crate::{
    cards::Card,
    interface::{Experiment, Group},
    lesson::{CardPhrase, Figure},
    phrase::say,
};

/// A learner who has moved the two cards this often has seen enough, however far apart they are.
const ENOUGH_MOVES: usize = 8;

/// What the tries so far show.
#[derive(Clone, Debug)]
pub struct Observation {
    /// A sentence or two on the latest try.
    pub remark: CardPhrase,
    /// The latest try, drawn.
    pub figure: Figure,
    /// Whether the learner has seen enough to be told why.
    pub is_enough: bool,
}

impl Experiment {
    /// What these tries show. A card that is no part of the experiment is passed over.
    pub fn observe(&self, tries: &[Vec<Card>]) -> Observation {
        match self {
            Self::AvoidPair { groups } => avoid_pair(groups, tries),
            Self::SpreadApart { circle } => spread_apart(circle, tries),
            Self::FindOrders { cards } => find_orders(cards, tries),
        }
    }
}

/// Each try is the cards that were picked at one time. The learner has seen enough after a full
/// hand that has every group, since that was as good a try as there is, or else after two hands.
fn avoid_pair(groups: &[Group], tries: &[Vec<Card>]) -> Observation {
    let wanted = groups.len() + 1;
    let group_of = |card: Card| groups.iter().position(|group| group.cards.contains(&card));
    let groups_in =
        |cards: &[Card]| BTreeSet::from_iter(cards.iter().filter_map(|&it| group_of(it)));
    let name_of = |card| group_of(card).map(|index| groups[index].name.clone()).unwrap_or_default();

    let picked = tries.last().cloned().unwrap_or_default();
    let has_partner =
        |card: Card| picked.iter().any(|&other| other != card && group_of(other) == group_of(card));
    let remark = match picked.iter().rfind(|&&card| has_partner(card)) {
        Some(&second) => {
            let is_partner = |&card: &Card| group_of(card) == group_of(second);
            let first = picked.iter().copied().find(is_partner).unwrap_or(second);
            say!(experiment_pair, first, second)
        }
        None if picked.is_empty() => say!(experiment_pick_first),
        None => say!(experiment_no_pair_yet, left = wanted.saturating_sub(picked.len())),
    };

    let hands = Vec::from_iter(tries.iter().filter(|cards| cards.len() >= wanted));
    let has_best_try = hands.iter().any(|hand| groups_in(hand).len() == groups.len());
    Observation {
        remark,
        figure: Figure::row(&picked, |_, card| (name_of(card), has_partner(card))),
        is_enough: has_best_try || hands.len() >= 2,
    }
}

/// Each try is where the two cards lay at one time. The figure shows the shorter way between them.
fn spread_apart(circle: &[Card], tries: &[Vec<Card>]) -> Observation {
    let length = circle.len();
    let paths = Vec::from_iter(tries.iter().filter_map(|cards| shorter_path(circle, cards)));
    let steps_of = |path: &Vec<usize>| path.len() - 1;

    let path = paths.last().cloned().unwrap_or_default();
    let short = path.len().saturating_sub(1);
    let long = length - short;
    let is_farthest = short == length / 2;
    let remark = if is_farthest {
        say!(experiment_farthest, short, long)
    } else {
        say!(experiment_apart, short, long)
    };
    // The first try is where the cards start, which the learner didn't choose.
    let moves = paths.get(1..).unwrap_or_default();
    let has_been_farthest = moves.iter().any(|path| steps_of(path) == length / 2);
    Observation {
        remark,
        figure: Figure::Circle { cards: circle.to_vec(), path },
        is_enough: has_been_farthest || moves.len() >= ENOUGH_MOVES,
    }
}

/// The indices along the shorter way between two cards of a circle, clockwise and with both ends.
fn shorter_path(circle: &[Card], cards: &[Card]) -> Option<Vec<usize>> {
    let length = circle.len();
    let index_of = |card: &Card| circle.iter().position(|other| other == card);
    let first = index_of(cards.first()?)?;
    let second = index_of(cards.get(1)?)?;
    let steps = (second + length - first) % length;
    let (start, steps) =
        if 2 * steps <= length { (first, steps) } else { (second, length - steps) };
    Some((start..=start + steps).map(|index| index % length).collect())
}

/// Each try is an order in which the cards were laid. The figure lists the different ones.
fn find_orders(cards: &[Card], tries: &[Vec<Card>]) -> Observation {
    let is_order = |laid: &&Vec<Card>| {
        laid.len() == cards.len() && cards.iter().all(|card| laid.contains(card))
    };
    let mut found: Vec<&Vec<Card>> = Vec::new();
    let mut is_latest_new = false;
    for order in tries.iter().filter(is_order) {
        is_latest_new = !found.contains(&order);
        if is_latest_new {
            found.push(order);
        }
    }

    let count = found.len();
    let is_enough = count == (1..=cards.len()).product::<usize>();
    let remark = if count == 0 {
        say!(experiment_lay_first)
    } else if is_enough {
        say!(experiment_all_orders, count)
    } else if is_latest_new {
        say!(experiment_new_order, count)
    } else {
        say!(experiment_same_order)
    };
    let mut rows = vec![vec![CardPhrase::default(), say!(heading_order)]];
    for (number, order) in (1..).zip(found) {
        rows.push(vec![CardPhrase::verbatim(number), CardPhrase::spaced(order)]);
    }
    Observation { remark, figure: Figure::Table { rows, lit: None }, is_enough }
}
