//! Working out rules, comparing them, and inventing them.

use std::{collections::HashSet, num::NonZeroU64};

use cheney::{
    Rules, Strategy, Trick,
    unstable::{
        game::{Level, Secret, random_rules},
        infer::{Evidence, Inference, RankOrders, compare},
    },
};
use itertools::{Itertools, iproduct};
use proptest::prelude::{any, prop_assert, prop_assert_eq, proptest};

use crate::support::{Agreement, Folder, agreements, feed, run, seeded, short};

/// Rounds 1 to `count` by these rules, in short style, and the evidence of them.
fn play(rules: &Rules, seed: u64, count: usize) -> (Vec<String>, Evidence) {
    let (mut strategy, mut evidence) = (Strategy::with_rules(rules), Evidence::default());
    let lines = (1..).zip(Trick::classic().deal(seed).take(count)).map(|(round, hand)| {
        strategy.set_round(NonZeroU64::new(round).unwrap());
        let answer = strategy.assist(&hand).unwrap();
        evidence.add(round as usize, round, answer.shown(), answer.hidden()[0]).unwrap();
        short(answer.cards())
    });
    (lines.collect(), evidence)
}

/// The ways of playing that fit, by trying every sorting, direction and table.
fn brute_force(any_rules: &Agreement, lines: &[String]) -> usize {
    let rounds = lines.iter().map(|line| line.split(',').collect_vec()).collect_vec();
    let rank = |card: &str| "A23456789TJQK".find(&card[..1]).unwrap();
    let sums = rounds
        .iter()
        .map(|cards| cards[..4].iter().map(|card| rank(card) + 1).sum::<usize>())
        .collect_vec();
    let (mut ways, meanings) = (0, (1..=6).permutations(6).collect_vec());
    for (suits, rank_first, ace_high, down) in
        iproduct!("CDHS".chars().permutations(4), [false, true], [false, true], [false, true])
    {
        let table = vec!["LMH", "LHM", "MLH", "MHL", "HLM", "HML"];
        let plain = Agreement { suits, rank_first, ace_high, down, table, ..any_rules.clone() };
        let steps = |from, to| {
            (13 + rank(if down { from } else { to }) - rank(if down { to } else { from })) % 13
        };
        // For each round and position: the order that lies there, and the step that it must mean.
        let needs = rounds.iter().map(|cards| {
            [1, 2, 3, 4].map(|position| {
                let (key, named) =
                    Agreement { key: ("", vec![position]), ..plain.clone() }.read(&cards[..4], 1);
                let named = &"A23456789TJQK"[rank(&named)..][..1];
                (
                    steps(key, named) - 1,
                    if key[1..] == cards[4][1..] { steps(key, cards[4]) } else { 0 },
                )
            })
        });
        let needs = needs.collect_vec();
        let is_hopeless = |meaning: &[usize]| {
            needs.iter().any(|need| need.iter().all(|&(order, step)| meaning[order] != step))
        };
        for meaning in meanings.iter().filter(|meaning| !is_hopeless(meaning)) {
            let mut plays = HashSet::new();
            for length in 0..=8 {
                let mut allowed = vec![0xF; if length == 0 { 4 } else { length }];
                let fits = needs.iter().enumerate().all(|(round, need)| {
                    let class =
                        &mut allowed[if length == 0 { sums[round] % 4 } else { round % length }];
                    *class &= (0..4)
                        .map(|at| u8::from(meaning[need[at].0] == need[at].1) << at)
                        .sum::<u8>();
                    *class != 0
                });
                let choices =
                    allowed.iter().map(|bits| (0..4u8).filter(move |at| bits >> at & 1 == 1));
                for positions in
                    fits.then(|| choices.multi_cartesian_product()).into_iter().flatten()
                {
                    let by_sum = length == 0 && !positions.iter().all_equal();
                    plays.insert((
                        by_sum,
                        positions.iter().cycle().take(840).copied().collect_vec(),
                    ));
                }
            }
            ways += plays.len();
        }
    }
    ways
}

fn read_alike(first: &Rules, second: &Rules) -> bool {
    let [mut a, mut b] = [first, second].map(Strategy::with_rules);
    (1..).zip(Trick::classic().deal(0).take(5000)).all(|(round, hand)| {
        [&mut a, &mut b]
            .map(|strategy| {
                strategy.set_round(NonZeroU64::new(round).unwrap());
                strategy.reveal(&hand[..4]).ok()
            })
            .iter()
            .all_equal()
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn sixty_rounds_settle_the_rules_exactly_when_one_way_fits(rules in agreements(8), seed in any::<u64>()) {
        let truth: Rules = rules.file().parse().unwrap();
        let (lines, evidence) = play(&truth, seed, 60);
        let Inference::Fits(found) = evidence.infer() else { panic!("no fit") };
        prop_assert_eq!(found.ways, brute_force(&rules, &lines) as u64);
        prop_assert_eq!([found.undecided.is_empty(), found.next_hand.is_none()], [found.ways == 1; 2]);
        prop_assert!(found.ways > 1 || read_alike(&found.rules, &truth));
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn a_few_rounds_leave_the_ways_that_brute_force_finds(rules in agreements(8), seed in any::<u64>(), count in 9..20usize) {
        let (lines, evidence) = play(&rules.file().parse().unwrap(), seed, count);
        let Inference::Fits(found) = evidence.infer() else { panic!("no fit") };
        prop_assert_eq!(found.ways, brute_force(&rules, &lines) as u64);
        prop_assert_eq!(found.undecided.is_empty(), found.ways == 1);
        let folder = Folder::new().with("found.toml", found.rules.to_string());
        folder.feed("check --rules found.toml", lines.join("\n")).prints(&"ok\n".repeat(count));
    }
}

#[test]
fn the_command_prints_the_simplest_rules_and_what_is_open() {
    for name in Rules::presets() {
        let rules = Rules::preset(name).unwrap();
        let ran = feed("infer", play(&rules, 1, 150).0.join("\n")).says("Settled");
        assert!(
            rules.to_string().starts_with(&ran.out) && ran.out.contains("key_position"),
            "{name}"
        );
    }
    let ran = run("infer 5C 2D 6D 7H 6C")
        .says("Still undecided")
        .says("  table = ")
        .says("next, as round 2: ");
    assert_eq!(ran.out.parse(), Ok(Rules::default()));
    feed("infer", "").refuses("no rounds");
}

#[test]
fn any_deck_that_the_suit_method_plays_can_be_inferred_from() {
    let names: String = (0..52).map(|number| format!("Pupil {number}\n")).collect();
    let folder = crate::support::Folder::new().with("names", names);
    for deck in ["--numbered-from 0", "--numbered-from 1", "--deck names"] {
        let hands = folder.run(&format!("deal --count 150 --seed 1 {deck}")).out;
        let rounds = folder.feed(&format!("assist --method suits --rules mit {deck}"), hands).out;
        assert_eq!(folder.feed(&format!("infer {deck}"), rounds).out.parse(), Rules::preset("mit"));
    }
    feed("infer --deck 124", "1 2 3 4 5\n").refuses("deck of 52");
}

#[test]
fn other_orders_of_ranks_are_mentioned_before_a_line_is_blamed() {
    let message = feed("infer", "2C 3C 4C 5C 9H\n").ends(1, "").err;
    let place = |part: &str| message.find(part).unwrap();
    assert!(place("no order of ranks was tried but") < place("without line 1"));
}

#[test]
fn miscopied_lines_are_named_up_to_three() {
    let (mut lines, _) = play(&random_rules(4), 1, 60);
    for (line, named) in [
        (7, "without line 7;"),
        (20, "lines 7 and 20;"),
        (41, "lines 7, 20 and 41;"),
        (55, "isn't enough"),
    ] {
        lines[line - 1] = lines[line - 1].split(',').rev().join(",");
        feed("infer", lines.join("\n")).ends(1, "").says(named);
    }
}

#[test]
fn suggested_hands_settle_the_rules_sooner_than_random_ones() {
    let rounds = |seed, suggested: bool| {
        let (rules, mut hands) = (random_rules(seed), Trick::classic().deal(seed).skip(6));
        let (_, mut evidence) = play(&rules, seed, 6);
        while let Inference::Fits(found) = evidence.infer()
            && let Some(hand) = found.next_hand
        {
            let hand = if suggested { hand } else { hands.next().unwrap() };
            let answer = Strategy::with_rules(&rules).assist(&hand).unwrap();
            evidence.add(0, evidence.next_round(), answer.shown(), answer.hidden()[0]).unwrap();
        }
        evidence.rounds()
    };
    let [suggested, random] =
        [true, false].map(|suggested| (0..6).map(|seed| rounds(seed, suggested)).sum::<usize>());
    assert!(suggested < random, "{suggested} {random}");
}

#[test]
fn compare_counts_every_row_and_its_examples_go_wrong() {
    let files = [
        "sort = 'rank-first'\nsuit_order = 'CHSD'",
        "key_position = { round = [1, 1, 2] }",
        "key_position = { round = [1, 2] }",
        "key_position = 2",
        "key_position = { round = [1, 1] }",
    ];
    let [chsd, three, two, second, same] = files.map(|file| file.parse::<Rules>().unwrap());
    let (mit, classic) = (Rules::preset("mit").unwrap(), Rules::default());
    let found = compare(&mit, &chsd);
    let [a, b] = [&mit, &chsd].map(Strategy::with_rules);
    let rows = (0..52).filter_map(|index| cheney::Deck::standard().card(index)).permutations(4);
    let read = |strategy: &Strategy, row: &[cheney::Card]| strategy.reveal(row).ok();
    assert_eq!(found.different as usize, rows.filter(|row| read(&a, row) != read(&b, row)).count());
    assert_eq!((found.rows, found.examples.len()), (6_497_400, 3));
    for example in found.examples {
        let laid = a.assist(&example.hand).unwrap();
        assert!(read(&b, laid.shown()) != Some(laid));
    }
    // Of six rounds, the keys lie differently in rounds 2, 3 and 4.
    let cycles = compare(&three, &two);
    assert_eq!(
        (cycles.different, cycles.rows),
        (3 * compare(&classic, &second).different, 6 * 6_497_400)
    );
    assert_eq!(compare(&classic, &same).different, 0);
    assert!(
        Folder::new()
            .with("b.toml", files[0])
            .run("rules compare mit b.toml")
            .out
            .contains("(5.81%)")
    );
}

#[test]
fn secret_rules_follow_the_seed_and_are_no_preset() {
    assert_eq!(run("rules random --seed 9").out.parse(), Ok(random_rules(9)));
    assert!((0..200).map(random_rules).unique().count() > 195);
    for (seed, name) in iproduct!(0..200, Rules::presets().collect_vec()) {
        assert!(!read_alike(&random_rules(seed), &Rules::preset(name).unwrap()));
    }
}

#[test]
fn a_level_says_how_far_secret_rules_are_from_the_classic_ones() {
    let classic = Rules::default().to_string();
    let mut counts = HashSet::new();
    for number in 0..200 {
        let at = |level| Secret { level, number }.rules();
        assert_eq!(at(Level::Gentle), Rules::default());
        assert_eq!(at(Level::Hard), random_rules(number));
        let middle = at(Level::Middle).to_string();
        counts.insert(middle.lines().zip(classic.lines()).filter(|(a, b)| a != b).count());
    }
    assert_eq!(counts, HashSet::from([1, 2]));

    let middle = run("rules random --seed 9 --level middle").out;
    assert!(middle.starts_with("# cheney rules random --seed 9 --level middle\n"));
    assert_eq!(middle.parse(), Ok(Secret { level: Level::Middle, number: 9 }.rules()));
    assert_eq!(run("rules random --seed 9 --level hard").out, run("rules random --seed 9").out);
    run("rules random --level easy").refuses("gentle, middle, hard");
}

#[test]
fn a_code_is_read_however_it_is_grouped() {
    let plain = |text: &str| text.parse::<Secret>().ok().map(|secret| secret.to_string());
    for text in ["M358878", "m 358 878", " M-358,878 ", "M358\u{202F}878"] {
        assert_eq!(plain(text).as_deref(), Some("M358878"), "{text}");
    }
    assert_eq!(plain("358 878").as_deref(), Some("358878"));
    assert_eq!(plain("g7").as_deref(), Some("G7"));
    for text in ["", "M", "-1", "+1", "X12", "12M", "é1", "99999999999999999999"] {
        assert_eq!(plain(text), None, "{text}");
    }
}

#[test]
fn a_suggested_hand_shows_that_the_king_is_lowest() {
    let rules: Rules = "rank_order = 'KA23456789TJQ'".parse().unwrap();
    let mut tested = 0;
    for seed in 0..60 {
        let (lines, mut evidence) = play(&rules, seed, 14);
        let Inference::Fits(found) = evidence.infer() else { panic!("seed {seed}") };
        let Some(hand) = found.hand_to_test_king else { continue };
        feed("infer", lines.join("\n")).says("Try this hand next");
        let answer = Strategy::with_rules(&rules).assist(&hand).unwrap();
        evidence.add(0, evidence.next_round(), answer.shown(), answer.hidden()[0]).unwrap();
        let Inference::Fits(found) = evidence.infer() else { panic!("seed {seed}") };
        assert_eq!(found.rank_orders, RankOrders::KingLowest, "seed {seed}");
        tested += 1;
    }
    assert!(tested > 0);
}
