//! Rows, defaults and deals are promises. If a test here fails, the code is wrong, not the figure.

use cheney::{
    Deck, Method, Routine, Rules, Strategy, Style, Trick,
    unstable::{
        game::{Level, Secret, random_rules},
        routines::{built_in, load, routine_info},
        teaching::{SheetNumber, Worksheet},
    },
};
use itertools::Itertools;

use crate::{
    support::{numbered, tricks},
    variants::{by_method, requests, varied},
};

/// FNV-1a, over whole numbers.
fn fingerprint(numbers: impl Iterator<Item = u64>) -> u64 {
    numbers.fold(0xCBF2_9CE4_8422_2325, |hash, number| {
        (hash ^ number).wrapping_mul(0x100_0000_01B3).rotate_left(29)
    })
}

fn rows(mut strategy: Strategy, hands: usize) -> u64 {
    let dealt = (1..).zip(strategy.trick().deal(1).take(hands));
    fingerprint(dealt.flat_map(|(round, hand)| {
        strategy.set_round(round.try_into().unwrap());
        strategy.assist(&hand).unwrap().cards().iter().map(|card| card.index()).collect_vec()
    }))
}

/// Settings that together take each rule away from its usual value, in each way that it can go.
const OTHER_RULES: [&str; 12] = [
    "sort = 'rank-first'",
    "suit_order = 'HSDC'",
    "ace = 'high'",
    "rank_order = 'KA23456789TJQ'",
    "table = ['HML', 'LMH', 'MHL', 'LHM', 'HLM', 'MLH']",
    "direction = 'down'",
    "key_position = 2",
    "key_position = { round = [2, 1, 2] }",
    "key_position = { rank_sum = [3, 1, 4, 2] }",
    "pair_choice = 'lowest-hidden'",
    "pair_choice = 'first-typed'",
    "sort = 'rank-first'\nace = 'high'\nsuit_order = 'DCHS'",
];

/// A routine's rows under each of those settings that it takes.
fn rows_under_other_rules(name: &str) -> u64 {
    let mut lines = String::new();
    for file in OTHER_RULES {
        let rules: Rules = file.parse().unwrap();
        let Ok(mut routine) = load(built_in(name).unwrap().file, Some(&rules)) else { continue };
        for (round, hand) in (1..).zip(routine.trick().deal(1).take(2000)) {
            routine.set_round(round.try_into().unwrap());
            lines += &routine.write(&routine.assist(&hand).unwrap(), Style::Short);
        }
    }
    fingerprint(lines.bytes().map(u64::from))
}

/// The rows of the method `variant`, for these sizes in each variant where the trick is possible.
fn variant_rows(sizes: &Trick) -> u64 {
    let mut lines = String::new();
    for request in requests(2) {
        let Ok(routine) = by_method(&varied(sizes, request), Method::Variant) else { continue };
        for hand in sizes.deal(1).take(500) {
            lines += &routine.write(&routine.assist(&hand).unwrap(), Style::Short);
        }
    }
    fingerprint(lines.bytes().map(u64::from))
}

fn measure(kind: &str, name: &str) -> u64 {
    let trick = || {
        let (n, m, k) = name.split('-').map(|n| n.parse::<u64>().unwrap()).collect_tuple().unwrap();
        numbered(n, m as usize, k as usize)
    };
    match kind {
        "deal" => fingerprint(
            trick().deal(1).take(3000).flat_map(|hand| hand.to_vec()).map(|card| card.index()),
        ),
        "secrets" => {
            let files = (0..name.parse().unwrap()).map(|seed| random_rules(seed).to_string());
            fingerprint(files.flat_map(String::into_bytes).map(u64::from))
        }
        "middle-secrets" => {
            let rules = |number| Secret { level: Level::Middle, number }.rules().to_string();
            let files = (0..name.parse().unwrap()).map(rules);
            fingerprint(files.flat_map(String::into_bytes).map(u64::from))
        }
        "distinct-sheets" => {
            let routine = Routine::named(name).unwrap();
            let numbers = SheetNumber { seed: 1, is_distinct: true }.run(300);
            let sheets = numbers.map(|number| Worksheet::new(&routine, number).unwrap());
            let hands = sheets.flat_map(|sheet| sheet.problems).map(|problem| problem.hand);
            fingerprint(hands.flat_map(|hand| hand.to_vec()).map(|card| card.index()))
        }
        "rules" => rows(Strategy::with_rules(&Rules::preset(name).unwrap()), 100_000),
        "routine" => {
            let routine = Routine::named(name).unwrap();
            let line =
                |hand| routine.write(&routine.assist(&hand).unwrap(), Style::Short).into_bytes();
            fingerprint(routine.trick().deal(1).take(20_000).flat_map(line).map(u64::from))
        }
        "routine-rules" => rows_under_other_rules(name),
        "variants" => variant_rows(&trick()),
        "fine" => rows(Strategy::with_method(&trick(), Method::FineLadder).unwrap(), 3000),
        "default" => rows(Strategy::new(&trick()).unwrap(), 3000),
        _ => {
            let ladders = tricks(name.parse().unwrap())
                .filter(|trick| trick.default_method() == Some(Method::Ladder));
            fingerprint(ladders.map(|trick| rows(Strategy::new(&trick).unwrap(), 3)))
        }
    }
}

#[test]
fn rows_and_deals_never_change() {
    let pinned = include_str!("../data/fingerprints.txt");
    let measured = pinned.lines().map(|line| {
        let (kind, name, _) = line.split(' ').collect_tuple().unwrap();
        format!("{kind} {name} {:016x}\n", measure(kind, name))
    });
    let measured: String = measured.collect();
    assert!(measured == pinned, "{measured}");
    assert!(Routine::names().all(|name| pinned.contains(&format!("routine {name} "))));
    for name in Routine::names() {
        let has_rules = !routine_info(&Routine::named(name).unwrap()).rule_keys.is_empty();
        assert_eq!(pinned.contains(&format!("routine-rules {name} ")), has_rules, "{name}");
    }
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/plans")).unwrap().flatten()
    {
        let name = file.file_name().into_string().unwrap();
        assert!(
            name.strip_suffix(".plan")
                .is_none_or(|name| pinned.contains(&format!("default {name} "))),
            "{name}"
        );
    }
}

#[test]
fn only_the_classic_trick_on_playing_cards_defaults_to_suits() {
    assert_eq!(Trick::classic().default_method(), Some(Method::Suits));
    for deck in [Deck::new(53), Deck::numbered(52, 1)] {
        assert_eq!(Trick::new(deck.unwrap(), 5, 4).unwrap().default_method(), Some(Method::Ladder));
    }
    let mit = Rules::preset("mit").unwrap();
    assert_eq!(Strategy::with_rules(&mit).rules(), Some(&mit));
    assert_eq!(Strategy::new(&numbered(124, 5, 4)).unwrap().rules(), None);
}
