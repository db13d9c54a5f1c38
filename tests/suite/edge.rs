//! The edge of the bound: the fine ladder, the tricks that are built in, and the other bounds.

use cheney::{ErrorKind, Hand, Method, Strategy, Trick, largest_deck, unstable::search::coverage};
use itertools::{Itertools, iproduct};
use serde_json::Value;

use crate::{
    general::play_exhaustively,
    support::{numbered, round_trip, run, tricks},
};

fn cases(file: &str, list: &str) -> Vec<Value> {
    serde_json::from_str::<Value>(file).unwrap()[list].as_array().unwrap().clone()
}

const FINE: &str = include_str!("../data/fine-ladder.json");

#[test]
fn the_prototypes_rows_hold() {
    let list = |cards: &Value| cards.as_array().unwrap().iter().join(",");
    for case in cases(FINE, "rows") {
        let flags = format!(
            "--method fine-ladder --numbered-from 0 --deck {} --hand {} --show {}",
            case["deck"], case["hand"], case["show"]
        );
        let (shown, hidden) = (list(&case["shown"]), list(&case["hidden"]));
        run(&format!("assist {flags} {hidden},{shown}")).prints(&format!("{shown},{hidden}\n"));
        run(&format!("reveal {flags} {shown}")).prints(&format!("{hidden}\n"));
        assert!(run(&format!("reveal --explain {flags} {shown}")).out.contains("mark"));
    }
    run("assist --method fine-ladder --deck 124 1 2 3 4 5")
        .ends(1, "")
        .says("the fine ladder doesn't reach it");
}

#[test]
fn the_fine_ladder_plays_every_hand_of_the_small_tricks_that_it_reaches() {
    let mut played = 0;
    for trick in tricks(40)
        .filter(|trick| trick.bound().hands().to_u64().is_some_and(|hands| hands < 60_000))
    {
        match Strategy::with_method(&trick, Method::FineLadder) {
            Ok(strategy) => {
                play_exhaustively(&strategy);
                played += 1;
            }
            Err(error) => {
                assert!([ErrorKind::Impossible, ErrorKind::NoStrategy].contains(&error.kind()))
            }
        }
    }
    assert!(played > 20, "{played}");
}

/// Seeded hands, and each mixture of the lowest cards and the highest.
fn play_some(trick: &Trick) {
    let (strategy, deck, size) = (Strategy::new(trick).unwrap(), trick.deck(), trick.hand() as u64);
    let ends = |low: u64| {
        (0..low).chain(deck.size() - (size - low)..deck.size()).filter_map(|index| deck.card(index))
    };
    for hand in trick.deal(1).take(30).chain((0..=size).map(|low| Hand::new(ends(low)).unwrap())) {
        round_trip(&strategy, &hand);
    }
}

/// A ladder that reaches a deck reaches every smaller one, and the jump takes a hand of over half the
/// deck to a smaller hand that hides fewer. So these are all the tricks that the ladder misses.
fn beyond_the_ladder(hand: usize, show: usize) -> impl Iterator<Item = Trick> {
    let largest = largest_deck(hand, show).unwrap().to_u64().unwrap_or(u64::MAX).min(10u64.pow(18));
    let decks = (2 * hand as u64..=largest).rev();
    decks
        .map(move |deck| numbered(deck, hand, show))
        .take_while(|trick| trick.default_method() != Some(Method::Ladder))
}

#[test]
fn every_possible_trick_that_hides_up_to_ten_plays_but_one() {
    let (mut missed, mut left, mut open) = ([0; 11], Vec::new(), Vec::new());
    for (hand, hidden) in iproduct!(2..=500, 1..=10).filter(|(hand, hidden)| hand > hidden) {
        for trick in beyond_the_ladder(hand, hand - hidden) {
            let size = [trick.deck().size(), hand as u64, trick.show() as u64];
            missed[hidden] += 1;
            left.extend(
                (size[0] > 54 && trick.default_method() != Some(Method::FineLadder))
                    .then_some(size),
            );
            match trick.default_method() {
                Some(_) => play_some(&trick),
                None => open.push(size),
            }
        }
    }
    assert_eq!(missed[1..], [0, 112, 147, 153, 201, 249, 214, 287, 316, 321]);
    let listed = cases(FINE, "left")
        .into_iter()
        .map(|size| serde_json::from_value::<[u64; 3]>(size).unwrap());
    assert!(left.into_iter().sorted().eq(listed.sorted()));
    assert_eq!(open, [[3510, 32, 22]]);
}

#[test]
fn every_record_with_a_hand_of_up_to_twenty_plays() {
    let sizes = (2..=20).flat_map(|hand| (1..hand).map(move |show| (hand, show)));
    let records = sizes.filter_map(|(hand, show)| {
        let deck =
            largest_deck(hand, show).unwrap().to_u64().filter(|&deck| deck <= 10u64.pow(18))?;
        Some(numbered(deck, hand, show))
    });
    assert_eq!(records.inspect(play_some).count(), 189);
}

#[test]
fn coverage_counts_what_plays() {
    let methods = tricks(124).filter(|trick| trick.bound().is_possible()).map(|trick| {
        let method = trick.default_method();
        if method.is_some_and(|method| method != Method::Ladder) && trick.deck().size() > 54 {
            play_some(&trick);
        }
        method
    });
    let (counts, found) = (methods.counts(), coverage(124, &mut |_| ()));
    let count = |method| counts[&Some(method)] as u64;
    assert_eq!(
        [found.ladder, found.plans, found.fine_ladder],
        [Method::Ladder, Method::Plan, Method::FineLadder].map(count)
    );
    assert_eq!((found.possible, counts.values().sum()), (252_526, 252_526));
    assert!(found.ladder + found.plans + found.fine_ladder >= 252_520);
}

#[test]
fn the_spectators_choice_has_the_published_bounds() {
    for (list, hidden) in [("spectator_hides_one", 1), ("spectator_hides_two", 2)] {
        for case in cases(include_str!("../data/routines.json"), list) {
            let (hand, deck) = (case["hand"].as_u64().unwrap(), case["deck"].as_u64().unwrap());
            let flags = format!("bound --spectator-hides --hand {hand} --show {}", hand - hidden);
            run(&flags).prints(&format!("{deck}\n"));
            assert_eq!(
                [0, 1].map(|more| run(&format!("{flags} --deck {}", deck + more)).status),
                [0, 1]
            );
        }
    }
}

#[test]
fn tables_come_as_csv_and_latex() {
    let table = |flags: &str| run(&format!("bound --table --format {flags}")).out;
    assert!(
        table("csv --hand 7")
            .starts_with("hand,1 hidden,2 hidden,3 hidden,4 hidden,5 hidden,6 hidden\n2,3,,,,,\n")
    );
    assert!(
        table("csv --hand 7").contains("\n7,5046,76,")
            && table("latex --hand 7").contains("\n7 & 5{,}046 & 76 & ")
    );
    assert_eq!(
        table("latex --deck 9 --hand 4"),
        "\\begin{tabular}{rrr}\nhand & fewest shown & hidden \\\\\n\\hline\n2 & none &  \\\\\n3 & none &  \\\\\n4 & 3 & 1 \\\\\n\\end{tabular}\n"
    );
    run("bound --format csv").refuses("--table");
}
