//! The variants' counts and rows, against published cases and brute force.

use std::{collections::HashMap, ops::RangeBounds};

use cheney::{
    Card, Deck, ErrorKind, Hand, Method, Routine, Seen, Strategy, Style, Trick,
    unstable::{
        Role, choose, default_routine,
        diagnose::diagnose_assistant,
        lesson::lesson,
        routines::routine_info,
        row::whole_answer,
        variant::{Variant, VariantRequest, in_variant, routine_that_works},
    },
};
use itertools::{Itertools, iproduct};
use proptest::prelude::*;
use serde_json::Value;

use crate::support::{numbered, run, seeded, tricks};

/// Every combination of the flags, with up to this many turns. The plain trick is among them.
pub fn requests(most_turns: u64) -> Vec<VariantRequest> {
    let layouts = [(false, false), (true, false), (false, true)];
    let request = |(spectator_hides, turns, (unordered, hidden_in_row))| VariantRequest {
        spectator_hides,
        turns: Some(turns),
        unordered,
        hidden_in_row,
    };
    iproduct!([false, true], 1..=most_turns, layouts).map(request).collect()
}

pub fn varied(trick: &Trick, request: VariantRequest) -> Trick {
    in_variant(trick.clone(), request.variant().unwrap())
}

pub fn by_method(trick: &Trick, method: Method) -> Result<Routine, cheney::Error> {
    choose(trick, None, None, Some(method), &mut |_| true).map(Option::unwrap)
}

fn choose_from(n: u64, k: u64) -> u128 {
    (0..k).fold(1, |ways, i| ways * u128::from(n - i) / u128::from(i + 1))
}

/// The test of the manual, in plain arithmetic.
fn is_possible(request: VariantRequest, n: u64, m: u64, k: u64) -> bool {
    let arrangements: u128 = match (request.unordered, request.hidden_in_row) {
        (true, _) => 1,
        (_, true) => (u128::from(m - k) + 1..=u128::from(m)).product(),
        _ => (1..=u128::from(k)).product(),
    };
    let ways = arrangements * u128::from(request.turns.unwrap()).pow(k as u32);
    if request.spectator_hides {
        choose_from(n - k, m - k) <= ways
    } else {
        choose_from(n, m) <= choose_from(n, k) * ways
    }
}

#[test]
fn the_bounds_agree_with_plain_counting() {
    for (request, trick) in iproduct!(requests(3), tricks(14).collect_vec()) {
        let n = trick.deck().size();
        let m = trick.hand() as u64;
        let possible = is_possible(request, n, m, trick.show() as u64);
        let variant = request.variant().unwrap();
        assert_eq!(varied(&trick, request).bound().is_possible(), possible);
        let largest = variant.largest_deck(trick.hand(), trick.show()).unwrap();
        assert_eq!(largest.to_u64().is_none_or(|most| n <= most), possible);
        let fewest = (1..m).find(|&k| is_possible(request, n, m, k));
        assert_eq!(variant.fewest_shown(n, trick.hand()).unwrap(), fewest.map(|k| k as usize));
    }
}

#[test]
fn the_published_rows_hold() {
    let file: Value = serde_json::from_str(include_str!("../data/variants.json")).unwrap();
    let cases = file["cases"].as_array().unwrap();
    assert!(cases.len() > 20);
    for case in cases {
        let list = |key: &str| case[key].as_array().unwrap().iter().join(",");
        let flags = case["flags"].as_str().unwrap();
        let sizes = format!("{flags} --hand {} --show {}", case["hand"], case["show"]);
        run(&format!("bound {sizes}")).prints(&format!("{}\n", case["largest_deck"]));
        let trick = format!("{sizes} --deck {} --numbered-from 0", case["deck"]);
        let row = case["row"].as_str().unwrap();
        run(&format!("assist {trick} --row-only {}", list("cards"))).prints(&format!("{row}\n"));
        run(&format!("reveal {trick} {row}")).prints(&format!("{}\n", list("hidden")));
    }
}

/// Every hand of a trick, once for each choice that the spectator has.
fn all_hands(trick: &Trick, request: VariantRequest) -> Vec<Hand> {
    if !request.spectator_hides {
        return trick.all_hands().collect();
    }
    let mut hands = Vec::new();
    for hand in trick.all_hands() {
        for shown in hand.iter().copied().combinations(trick.show()) {
            let hidden = hand.iter().copied().filter(|card| !shown.contains(card));
            hands.push(Hand::new(shown.iter().copied().chain(hidden)).unwrap());
        }
    }
    hands
}

/// Calls `visit` with every row that the variant allows. An unordered row comes only ascending.
fn each_row(trick: &Trick, request: VariantRequest, mut visit: impl FnMut(&[Seen])) {
    let show = trick.show();
    let length = if request.hidden_in_row { trick.hand() } else { show };
    let turn_masks = if request.turns == Some(2) { 1 << show } else { 1 };
    let deck = (0..trick.deck().size()).map(|index| trick.deck().card(index).unwrap());
    let mut row = vec![Seen::face_down(); length];
    for faces in deck.permutations(show).filter(|faces| !request.unordered || faces.is_sorted()) {
        for positions in (0..length).combinations(show) {
            row.fill(Seen::face_down());
            for mask in 0..turn_masks {
                for (index, &card) in faces.iter().enumerate() {
                    let face = Seen::face_up(card);
                    row[positions[index]] =
                        if mask >> index & 1 == 1 { face.turned() } else { face };
                }
                visit(&row);
            }
        }
    }
}

/// Checks that each hand has a row of its own, which names its hidden cards, and that every other
/// row is refused.
fn check_every_row(routine: &Routine, request: VariantRequest) {
    let trick = routine.trick();
    let mut hidden_behind: HashMap<Vec<Seen>, Vec<Card>> = HashMap::new();
    for hand in all_hands(trick, request) {
        let answer = routine.assist(&hand).unwrap();
        let faces = answer.seen().into_iter().filter_map(Seen::face);
        assert!(
            faces.chain(answer.hidden().iter().copied()).sorted().eq(hand.iter().copied().sorted())
        );
        assert!(answer.hidden().is_sorted());
        if request.spectator_hides {
            assert_eq!(answer.hidden(), &hand[trick.show()..]);
        }
        assert_eq!(routine.reveal(&answer.seen()).unwrap(), answer.hidden());
        let earlier = hidden_behind.insert(answer.seen(), answer.hidden().to_vec());
        assert_eq!(earlier, None, "{routine:?} {request:?}: {hand:?} shares its row");
    }
    let mut rows = 0;
    let mut accepted = 0;
    each_row(trick, request, |row| {
        rows += 1;
        accepted += usize::from(reveals(routine, row));
    });
    // Each hand's row is accepted, so any more would be a row that no hand leads to.
    assert_eq!(accepted, hidden_behind.len(), "{routine:?} {request:?}");
    assert_eq!(Some(rows), trick.bound().rows().to_u64());
}

fn reveals(routine: &Routine, row: &[Seen]) -> bool {
    routine.reveal(row).inspect_err(|error| assert_eq!(error.kind(), ErrorKind::UnusedRow)).is_ok()
}

/// The quick test leaves the tricks with more rows than this to the slow one.
const MOST_ROWS_FOR_QUICK_TEST: u64 = 300_000;

/// Checks a method on every variant of every trick with a deck of up to 9, if its number of rows is
/// in this range. Returns how many of those tricks are possible.
fn check_every_trick(method: Method, rows: impl RangeBounds<u64>) -> usize {
    let mut checked = 0;
    for (sizes, request) in iproduct!(tricks(9).collect_vec(), requests(2)) {
        let trick = varied(&sizes, request);
        if !rows.contains(&trick.bound().rows().to_u64().unwrap()) {
            continue;
        }
        if method == Method::Matching && request.spectator_hides {
            assert_eq!(by_method(&trick, method).unwrap_err().kind(), ErrorKind::InvalidTrick);
        } else if !trick.bound().is_possible() {
            assert_eq!(by_method(&trick, method).unwrap_err().kind(), ErrorKind::Impossible);
        } else {
            let routine = by_method(&trick, method).or_else(|error| {
                assert_eq!(error.kind(), ErrorKind::NoStrategy);
                by_method(&trick, Method::Matching)
            });
            check_every_row(&routine.unwrap(), request);
            checked += 1;
        }
    }
    checked
}

#[test]
fn in_small_decks_each_hand_has_its_own_row_and_no_other_row_reads() {
    assert!(check_every_trick(Method::Variant, ..MOST_ROWS_FOR_QUICK_TEST) > 800);
    assert!(check_every_trick(Method::Matching, ..MOST_ROWS_FOR_QUICK_TEST) > 400);
}

#[test]
#[ignore = "it tries five billion rows"]
fn the_same_holds_for_the_small_decks_with_the_most_rows() {
    assert!(check_every_trick(Method::Variant, MOST_ROWS_FOR_QUICK_TEST..) > 50);
}

#[test]
fn a_row_that_lies_wrongly_is_refused() {
    let flags = "reveal --hand 4 --numbered-from 0 --hidden-in-row";
    run(&format!("{flags} XX 23 33 28")).prints("4\n");
    // The face of a face-down card is never used.
    run(&format!("{flags} 9:down 23 33 28")).prints("4\n");
    run(&format!("{flags} 4 23 33 28")).says("one card must lie face down, not 0");
    run(&format!("{flags} XX XX 33 28")).says("one card must lie face down, not 2");
    run(&format!("{flags} XX 23:turned 33 28")).says("no card of this routine is turned");
    run(&format!("{flags} --turns 2 XX:turned 23 33 28")).says("never turned");
    run("reveal --turns 2 XX 2C 3C 4C").says("lies face up");
    run("reveal --deck 5 --hand 4 --show 2 --numbered-from 0 --unordered 1,3")
        .says("no hand leads");
}

#[test]
fn the_ladder_misses_few_tricks_and_a_matching_plays_them() {
    let turned = VariantRequest { turns: Some(2), ..VariantRequest::default() };
    let in_row = VariantRequest { hidden_in_row: true, ..VariantRequest::default() };
    for (request, expected) in [(turned, (78, 21_269)), (in_row, (67, 22_541))] {
        let all = tricks(54).map(|trick| varied(&trick, request));
        let possible = all.filter(|trick| trick.bound().is_possible()).collect_vec();
        let missed = possible.iter().filter(|trick| trick.default_method().is_none()).collect_vec();
        assert_eq!((missed.len(), possible.len()), expected);

        let smallest = missed.iter().min_by_key(|trick| trick.bound().hands().clone()).unwrap();
        let error = default_routine(smallest).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::NoStrategy);
        assert!(error.to_string().contains("--method matching"));
        check_every_row(&by_method(smallest, Method::Matching).unwrap(), request);
    }
}

#[test]
fn on_the_plain_trick_the_method_is_the_ladder() {
    for trick in tricks(12).filter(|trick| trick.default_method() == Some(Method::Ladder)) {
        let ladder = Strategy::new(&trick).unwrap();
        let variant = Strategy::with_method(&trick, Method::Variant).unwrap();
        assert!(trick.all_hands().all(|hand| ladder.assist(&hand) == variant.assist(&hand)));
    }
}

#[test]
fn a_routine_file_gives_a_variant_and_a_strategy_refuses_it() {
    let routine: Routine = include_str!("../data/routine-1-variant.toml").parse().unwrap();
    let answer = routine.assist(&routine.read_hand("4 23 28 33").unwrap()).unwrap();
    assert_eq!(routine.write(&answer, Style::Short), "4:down,23,33,28");
    assert_eq!(routine.trick().default_method(), Some(Method::Variant));
    assert_eq!(Strategy::new(routine.trick()).unwrap_err().kind(), ErrorKind::InvalidTrick);

    for (keys, message) in [
        ("unordered = 1", "`unordered` must be `true` or `false`"),
        ("turns = 0", "must be from 1 to"),
        ("turns = 3", "counted but not played"),
        ("unordered = true\nhidden_in_row = true", "doesn't go with"),
        ("spectator_hides = true", "impossible"),
    ] {
        let file = format!("version = 1\nmethod = 'variant'\n{keys}");
        let error = file.parse::<Routine>().unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
    assert!("version = 1\nmethod = 'ladder'\nturns = 2".parse::<Routine>().is_err());
}

#[test]
fn every_built_in_routine_that_gets_round_the_count_is_advised() {
    for name in Routine::names() {
        let routine = Routine::named(name).unwrap();
        let spectator_hides = routine_info(&routine).read_options.ends_in_choice;
        let request = VariantRequest { spectator_hides, ..VariantRequest::default() };
        let trick = varied(routine.trick(), request);
        let expected = if trick.bound().is_possible() { None } else { Some(name) };
        assert_eq!(routine_that_works(&trick), expected);
    }
    assert_eq!(routine_that_works(&numbered(52, 4, 3)), None);
}

proptest! {
    #![proptest_config(seeded(300))]

    /// Each trick has the largest deck that its sizes allow, so its tokens are large too.
    #[test]
    fn large_tricks_play_and_have_lessons(
        request in prop::sample::select(requests(2)),
        hand in 2..=64usize,
        hidden in 1..40usize,
        seed: u64,
    ) {
        let show = hand.saturating_sub(hidden).max(1);
        let variant: Variant = request.variant().unwrap();
        let largest = variant.largest_deck(hand, show).unwrap().to_u64().unwrap_or(u64::MAX);
        let in_deck = |size| {
            varied(&Trick::new(Deck::numbered(size, 0).unwrap(), hand, show).unwrap(), request)
        };
        let decks = (hand as u64..=largest.min(1_000_000_000_000_000_000)).rev();
        let routine = decks.map(in_deck).find_map(|trick| by_method(&trick, Method::Variant).ok());
        let routine = routine.unwrap();

        let dealt = routine.trick().deal(seed).next().unwrap();
        let answer = routine.assist(&dealt).unwrap();
        let mut row = answer.seen();
        if request.unordered {
            row.reverse();
        }
        prop_assert_eq!(routine.reveal(&row).unwrap(), answer.hidden());
        let faults = diagnose_assistant(&routine, Some(&dealt), whole_answer(&answer)).unwrap();
        prop_assert!(faults.is_empty());
        for role in [Role::Assistant, Role::Magician] {
            prop_assert!(lesson(&routine, &answer, role).scenes.len() >= 2);
        }
    }
}
