//! Any deck, any hand, any number of hidden cards: the bound and the default strategies.

use std::collections::HashSet;

use cheney::{ErrorKind, Hand, Method, Strategy, Trick, fewest_shown, largest_deck};
use itertools::Itertools;
use proptest::prelude::{any, prop_assert_eq, proptest};
use serde_json::Value;

use crate::support::{numbered, round_trip, run, seeded, tricks};

#[test]
fn published_and_prototyped_cases_hold() {
    let file: Value = serde_json::from_str(include_str!("../data/general.json")).unwrap();
    let cases = |name: &str| file[name].as_array().unwrap().clone();
    let list = |cards: &Value| cards.as_array().unwrap().iter().join(",");
    for case in [cases("published"), cases("ladder")].concat() {
        let flags = format!(
            "--numbered-from 0 --deck {} --hand {} --show {}",
            case["deck"], case["hand"], case["show"]
        );
        let (shown, hidden) = (list(&case["shown"]), list(&case["hidden"]));
        run(&format!("assist {flags} {hidden},{shown}")).prints(&format!("{shown},{hidden}\n"));
        run(&format!("reveal {flags} {shown}")).prints(&format!("{hidden}\n"));
    }
    for case in cases("largest_deck") {
        run(&format!("bound --hand {} --show {}", case["hand"], case["show"]))
            .prints(&format!("{}\n", case["deck"]));
    }
}

/// Plays every hand, and if the rows are few enough to list, checks that all others are refused.
pub fn play_exhaustively(strategy: &Strategy) {
    let trick = strategy.trick();
    let used: HashSet<_> = trick.all_hands().map(|hand| round_trip(strategy, &hand)).collect();
    assert_eq!(Some(used.len() as u64), trick.bound().hands().to_u64());
    if trick.bound().rows().to_u64().is_some_and(|rows| rows <= 200_000) {
        let cards = (0..trick.deck().size()).filter_map(|index| trick.deck().card(index));
        for row in cards.permutations(trick.show()).filter(|row| !used.contains(row)) {
            assert_eq!(
                strategy.reveal(&row).map_err(|error| error.kind()),
                Err(ErrorKind::UnusedRow)
            );
        }
    }
}

#[test]
fn every_hand_of_every_possible_trick_up_to_sixteen_cards_plays() {
    for trick in tricks(16) {
        match Strategy::new(&trick) {
            Ok(strategy) => play_exhaustively(&strategy),
            Err(error) => {
                assert!(error.kind() == ErrorKind::Impossible && !trick.bound().is_possible())
            }
        }
    }
}

#[test]
fn seeded_hands_of_every_possible_trick_up_to_fifty_four_cards_play() {
    let mut played = [0; 55];
    for (trick, seed) in tricks(54).filter(|trick| trick.bound().is_possible()).zip(1..) {
        let strategy = Strategy::new(&trick).unwrap();
        assert_eq!(Some(strategy.method()), trick.default_method());
        let count = if strategy.method() == Method::Plan { 2000 } else { 10 };
        let hands = trick.deal(seed).take(count).chain(trick.all_hands().take(2));
        hands.for_each(|hand| drop(round_trip(&strategy, &hand)));
        played[trick.deck().size() as usize] += 1;
    }
    assert_eq!(played[..=52].iter().sum::<u32>(), 18_007);
}

#[test]
fn a_trick_with_no_strategy_built_in_is_sent_to_the_search() {
    let error = Strategy::new(&numbered(114, 47, 16)).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::NoStrategy);
    assert!(error.to_string().contains("exists") && error.to_string().contains("cheney plan"));
}

#[test]
fn the_bound_agrees_with_plain_counting() {
    let is_possible = |n: u64, m: usize, k: usize| {
        let hands = (0..m as u128).fold(1, |ways, i| ways * (u128::from(n) - i) / (i + 1));
        hands <= (0..k as u128).map(|i| u128::from(n) - i).product()
    };
    for trick in tricks(30) {
        let (n, m, k) = (trick.deck().size(), trick.hand(), trick.show());
        assert_eq!(trick.bound().is_possible(), is_possible(n, m, k));
        assert_eq!(
            largest_deck(m, k).unwrap().to_u64().is_none_or(|most| n <= most),
            is_possible(n, m, k)
        );
        assert_eq!(fewest_shown(n, m).unwrap(), (1..m).find(|&k| is_possible(n, m, k)));
    }
    // 25! + 24, and a number of 1,135 digits.
    assert_eq!(largest_deck(25, 24).unwrap().to_string(), "15511210043330985984000024");
    assert!(largest_deck(500, 499).unwrap().to_string().ends_with("000499"));
}

proptest! {
    #![proptest_config(seeded(400))]

    /// Sizes of every width of arithmetic, at the largest deck that the ladder reaches.
    #[test]
    fn the_ladder_plays_the_ends_of_its_largest_decks(hand in 3..40usize, hidden in 1..12usize, seed in any::<u64>()) {
        let show = hand.saturating_sub(hidden).max(2);
        let mut deck = largest_deck(hand, show).unwrap().to_u64().unwrap_or(u64::MAX).min(10u64.pow(18));
        while numbered(deck, hand, show).default_method() != Some(Method::Ladder) {
            deck -= deck.div_ceil(200);
        }
        let trick: Trick = numbered(deck, hand, show);
        let strategy = Strategy::new(&trick).unwrap();
        let highest = Hand::new((1..=hand as u64).filter_map(|down| trick.deck().card(deck - down))).unwrap();
        for hand in trick.deal(seed).take(20).chain(trick.all_hands().take(1)).chain([highest]) {
            prop_assert_eq!(round_trip(&strategy, &hand).len(), show);
        }
    }
}

#[test]
fn the_largest_trick_plays() {
    let trick = numbered(10u64.pow(18), 500, 470);
    round_trip(&Strategy::new(&trick).unwrap(), &trick.deal(1).next().unwrap());
}
