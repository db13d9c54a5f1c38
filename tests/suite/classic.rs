//! The suit method: published cases, every hand, and random rules against brute force.

use std::{collections::BTreeSet, num::NonZeroU64};

use cheney::{Deck, ErrorKind, Hand, Rules, Strategy, Trick};
use itertools::Itertools;
use proptest::prelude::{any, prop_assert_eq, proptest};
use serde_json::Value;

use crate::support::{agreements, run, seeded, short};

pub fn published() -> Vec<Value> {
    let file: Value = serde_json::from_str(include_str!("../data/classic.json")).unwrap();
    file["cases"].as_array().unwrap().clone()
}

pub fn list(cards: &Value) -> String {
    cards.as_array().unwrap().iter().map(|card| card.as_str().unwrap()).join(",")
}

#[test]
fn published_cases_hold() {
    let line = |answer: &Value| {
        format!("{},{}", list(&answer["shown"]), answer["hidden"].as_str().unwrap())
    };
    assert_eq!(published().len(), 50);
    for case in published() {
        let rules = case["rules"].as_str().unwrap();
        let flags = format!("--rules {rules} --round {}", case["round"].as_u64().unwrap_or(1));
        let (hand, hidden) = (list(&case["hand"]), case["hidden"].as_str().unwrap());
        run(&format!("reveal {flags} {}", list(&case["shown"]))).prints(&format!("{hidden}\n"));
        run(&format!("check {flags} {hand}->{}", line(&case))).prints("ok\n");

        let all = run(&format!("assist --all {flags} {hand}")).out;
        run(&format!("assist {flags} {hand}")).prints(all.split_inclusive('\n').next().unwrap());
        assert!(all.lines().contains(&*line(&case)), "{case}");
        if let Some(others) = case["also_valid"].as_array() {
            let valid = others.iter().chain([&case]).map(line).sorted();
            assert_eq!(all.lines().sorted().collect_vec(), valid.collect_vec());
        }
        if ["classroom", "poj2200"].contains(&rules) {
            assert_eq!(all.lines().next().unwrap(), line(&case));
        }
    }
}

#[test]
fn every_hand_plays_under_every_preset() {
    let bits = |cards: &[cheney::Card]| cards.iter().map(|card| 1u64 << card.index()).sum::<u64>();
    assert_eq!(Rules::presets().count(), 6);
    for name in Rules::presets() {
        let mut strategy = Strategy::with_rules(&Rules::preset(name).unwrap());
        for round in 1..=if name == "checkio" { 4 } else { 1 } {
            strategy.set_round(NonZeroU64::new(round).unwrap());
            let played = Trick::classic().all_hands().inspect(|hand| {
                let answer = strategy.assist(hand).unwrap();
                let named = strategy.reveal(answer.shown()).unwrap();
                assert_eq!(bits(answer.shown()) + bits(named.hidden()), bits(hand), "{name}");
                assert_eq!(named, answer);
            });
            assert_eq!(played.count(), 2_598_960);
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn random_rules_agree_with_brute_force(rules in agreements(26), seed in any::<u64>(), round in 1..60u64) {
        let parsed: Rules = rules.file().parse().unwrap();
        prop_assert_eq!(parsed.to_string(), rules.file());
        let mut strategy = Strategy::with_rules(&parsed);
        strategy.set_round(NonZeroU64::new(round).unwrap());
        for hand in Trick::classic().deal(seed).take(10) {
            let typed = short(&hand);
            let mut valid = Vec::new();
            for order in typed.split(',').permutations(5) {
                let (key, named) = rules.read(&order[..4], round);
                let revealed = strategy.reveal(&Deck::standard().read(&order[..4].join(" ")).unwrap());
                let expected = Some(named.clone()).filter(|named| !order[..4].contains(&&**named));
                prop_assert_eq!(revealed.ok().map(|answer| short(answer.hidden())), expected);
                if named == order[4] {
                    let [a, b] = [key, &named].map(|card| typed.find(card).unwrap());
                    let preference = match rules.pair_choice {
                        "lowest-key" => (rules.height(key), rules.height(&named)),
                        "lowest-hidden" => (rules.height(&named), rules.height(key)),
                        _ => ((a.min(b), a.max(b)), (0, 0)),
                    };
                    valid.push((preference, order.join(",")));
                }
            }
            let valid = valid.into_iter().sorted().map(|(_, line)| line).collect_vec();
            let all = strategy.assist_all(&hand).unwrap();
            prop_assert_eq!(&short(strategy.assist(&hand).unwrap().cards()), &valid[0]);
            prop_assert_eq!(all.iter().map(|answer| short(answer.cards())).collect_vec(), valid);
        }
    }
}

#[test]
fn cards_from_another_trick_are_refused_by_every_kind_of_strategy() {
    let large = Deck::new(1000).unwrap();
    let tricks =
        [(52, 5, 4), (53, 5, 4), (52, 13, 7), (124, 5, 4), (76, 7, 5), (13, 6, 3), (10, 7, 3)];
    for (deck, hand, show) in tricks {
        let strategy =
            Strategy::new(&Trick::new(Deck::new(deck).unwrap(), hand, show).unwrap()).unwrap();
        let cards = |count: usize, last: u64| {
            (0..count as u64 - 1)
                .chain([last])
                .map(|index| large.card(index).unwrap())
                .collect_vec()
        };
        let mut room = cards(hand, 0);
        for (last, kind) in [
            (deck, ErrorKind::OutsideDeck),
            (265, ErrorKind::OutsideDeck),
            (0, ErrorKind::RepeatedCard),
        ] {
            assert_eq!(
                strategy.assist_into(&cards(hand, last), &mut room).unwrap_err().kind(),
                kind
            );
            assert_eq!(strategy.reveal(&cards(show, last)).unwrap_err().kind(), kind);
        }
        let too_few = Hand::new(cards(hand - 1, 9 + hand as u64)).unwrap();
        let errors = [
            strategy.assist(&too_few).unwrap_err(),
            strategy.reveal(&[]).unwrap_err(),
            strategy.assist_into(&cards(hand, deck - 1), &mut []).unwrap_err(),
            strategy.reveal_into(&cards(show, deck - 1), &mut []).unwrap_err(),
        ];
        assert!(errors.iter().all(|error| error.kind() == ErrorKind::WrongCount));
    }
}

#[test]
fn deals_are_distinct_cards_spread_evenly() {
    let mut counts = [[0; 52]; 5];
    for hand in Trick::classic().deal(3).take(52_000) {
        assert_eq!(BTreeSet::from_iter(hand.iter()).len(), 5);
        (0..5).for_each(|place| counts[place][hand[place].index() as usize] += 1);
    }
    // Five standard deviations either side of 1,000.
    assert!(counts.as_flattened().iter().all(|count| (843..1157).contains(count)));
}
