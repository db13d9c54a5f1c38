//! Matching, the search for piles, and plan files.

use std::collections::HashMap;

use cheney::{ErrorKind, Method, Plan, Strategy, unstable::search};
use itertools::Itertools;
use petgraph::{algo::maximum_matching, graph::UnGraph};
use proptest::prelude::{any, prop, proptest};

use crate::{
    general::play_exhaustively,
    support::{Folder, numbered, run, seeded, tricks},
};

#[test]
fn the_solver_matches_as_many_hands_as_a_library_does() {
    let is_small = |trick: &cheney::Trick| {
        trick.bound().rows().to_u64() < Some(1800) && trick.show() < 4 && trick.hand() < 8
    };
    let mut kinds = [0; 2];
    for trick in tricks(13).filter(is_small) {
        let (mut graph, mut rows) = (UnGraph::<(), ()>::default(), HashMap::new());
        for hand in trick.all_hands() {
            let node = graph.add_node(());
            for row in hand.iter().copied().permutations(trick.show()) {
                let row = *rows.entry(row).or_insert_with(|| graph.add_node(()));
                graph.add_edge(node, row, ());
            }
        }
        let ours = search::largest_matching(&trick).unwrap();
        assert_eq!(ours.len(), maximum_matching(&graph).len(), "{trick:?}");
        assert!(
            ours.iter().map(|(hand, _)| hand).all_unique()
                && ours.iter().map(|(_, row)| row).all_unique()
        );
        assert!(ours.iter().all(
            |(hand, row)| row.iter().all_unique() && row.iter().all(|card| hand.contains(card))
        ));
        assert_eq!(
            Some(ours.len() as u64) == trick.bound().hands().to_u64(),
            trick.bound().is_possible()
        );
        kinds[usize::from(trick.bound().is_possible())] += 1;
    }
    assert!(kinds[0] > 50 && kinds[1] > 50, "{kinds:?}");
}

#[test]
fn matching_plays_every_possible_trick_up_to_thirteen_cards_and_survives_saving() {
    for trick in tricks(13).filter(|trick| trick.bound().is_possible()) {
        let solved = Strategy::with_method(&trick, Method::Matching).unwrap();
        play_exhaustively(&solved);
        let file = search::plan_file(&search::by_matching(&trick, &mut |_| true).unwrap().unwrap());
        let saved = Strategy::with_plan(&trick, &Plan::from_bytes(&file).unwrap()).unwrap();
        assert!(trick.all_hands().all(|hand| saved.assist(&hand) == solved.assist(&hand)));
    }
}

#[test]
fn matching_takes_any_trick_within_its_limit() {
    for flags in [
        "--deck 52",
        "--deck 500 --hand 497",
        "--deck 52 --hand 47 --show 4",
        "--deck 24 --hand 12 --show 11",
    ] {
        run(&format!("verify --method matching --sample 50 {flags}"))
            .prints("50 hands, 0 failures\n")
            .says("cheney plan");
    }
    run("verify --method matching --deck 81").refuses("25,000,000");
}

#[test]
fn a_plan_of_piles_is_found_saved_and_played() {
    let (folder, flags) = (Folder::new(), "--deck 18 --hand 8 --show 4");
    folder.run(&format!("plan {flags} --method piles")).prints("18-8-4.plan\n").says("best load");
    let plan = Plan::from_bytes(&folder.read("18-8-4.plan")).unwrap();
    play_exhaustively(&Strategy::with_plan(&numbered(18, 8, 4), &plan).unwrap());
    // The jump makes this the same trick.
    folder
        .run("verify --deck 18 --hand 10 --show 4 --plan 18-8-4.plan")
        .prints("43758 hands, 0 failures\n");
    folder.run("verify --deck 17 --hand 8 --show 4 --plan 18-8-4.plan").refuses(flags);
    folder.run(&format!("plan {flags}")).refuses("--force");
    folder.run(&format!("plan {flags} --force")).prints("18-8-4.plan\n");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    // After the jump, this one has no step to take.
    folder.run("plan --deck 10 --hand 7 --show 3 --piles 5,5 -o p").prints("p\n");
    folder.run("verify --deck 10 --hand 7 --show 3 --plan p").prints("120 hands, 0 failures\n");
}

#[test]
fn the_search_solves_tricks_that_use_nearly_every_row() {
    let folder = Folder::new();
    for (n, m, k) in [(22, 7, 4), (31, 9, 5), (32, 16, 6), (51, 10, 6), (77, 14, 8)] {
        let flags = format!("--deck {n} --hand {m} --show {k}");
        folder.run(&format!("plan {flags} --method piles -o p --force")).prints("p\n");
        folder
            .run(&format!("verify {flags} --plan p --sample 3000"))
            .prints("3000 hands, 0 failures\n");
    }
}

#[test]
fn plans_of_piles_play_large_decks() {
    let folder = Folder::new();
    for (flags, piles) in [
        ("--deck 590 --hand 9 --show 7", "503,87"),
        ("--deck 100 --hand 40 --show 19", "71,29"),
        ("--deck 205 --hand 45 --show 20", "204,1"),
    ] {
        folder.run(&format!("plan {flags} --piles {piles} -o p --force")).prints("p\n");
        folder
            .run(&format!("verify {flags} --plan p --sample 3000"))
            .prints("3000 hands, 0 failures\n");
    }
}

#[test]
fn a_given_cut_is_tried_at_gentler_paces_and_the_note_gives_the_load_that_fits() {
    let made = Folder::new().run("plan --deck 925 --hand 26 --show 17 --piles 735,119,71 -o p");
    let loads = made.err.split(' ').filter_map(|word| word.replace(',', "").parse::<u64>().ok());
    let (load, allowed) = loads.filter(|&load| load > 1 << 40).collect_tuple().unwrap();
    assert!(made.status == 0 && load <= allowed, "{}", made.err);
}

#[test]
fn a_search_that_fails_says_how_near_it_came_and_writes_nothing() {
    let folder = Folder::new();
    folder
        .run("plan --deck 13 --hand 6 --show 3 --piles 7,5,1")
        .ends(1, "")
        .says("of 6 allowed")
        .says("exists");
    folder.run("plan --deck 114 --hand 47 --show 16 --time-limit 0.2").ends(1, "");
    folder.run("plan --deck 13 --hand 6 --show 3 --piles 7,5").refuses("add up to 13");
    folder
        .run("plan --deck 1000000000000000000 --hand 21 --piles 999999999999999999,1")
        .refuses("128 bits");
    folder.run("plan --deck 8 --hand 3 --method matching --piles 4,4").refuses("no piles");
    folder.run("plan -o no/folder/x").refuses("no folder");
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    folder
        .run("plan --deck 13 --hand 6 --show 3 --time-limit 0.2")
        .prints("13-6-3.plan\n")
        .says("matching");
}

#[test]
fn every_damaged_byte_and_every_cut_is_refused() {
    let file = include_bytes!("../../plans/30-9-5.plan");
    assert!(Plan::from_bytes(file).is_ok());
    for at in 0..file.len() {
        let mut damaged = file.to_vec();
        damaged[at] ^= 1 << (at % 8);
        for bytes in [&damaged, &file[..at]] {
            assert_eq!(Plan::from_bytes(bytes).unwrap_err().kind(), ErrorKind::InvalidPlan);
        }
    }
    Folder::new().with("p", "cheney plan 2\n....").run("verify --plan p").refuses("upgrade");
}

/// A version 1 file, written as the manual specifies, from numbers below 128.
fn file_of(body: &[u8]) -> Vec<u8> {
    let packed = miniz_oxide::deflate::compress_to_vec(body, 1);
    [b"cheney plan 1\n", &packed[..], &crc32fast::hash(&packed).to_le_bytes()].concat()
}

#[test]
fn the_validity_check_decides() {
    // The manual's example: (31, 6, 4) with piles 29 and 2, and the first pile's share of the
    // shapes (4,2), (5,1), (3,2) and (4,1).
    let plan = |shares: [u8; 4]| {
        Plan::from_bytes(&file_of(&[&[31, 6, 4, 1, 2, 29, 2], &shares[..]].concat()))
    };
    play_exhaustively(
        &Strategy::with_plan(&numbered(31, 6, 4), &plan([1, 1, 1, 3]).unwrap()).unwrap(),
    );
    for shares in [[1, 1, 1, 4], [2, 1, 1, 3], [1, 1, 7, 3]] {
        assert!(plan(shares).unwrap_err().message().contains("validity"));
    }
    // The ladder for a trick that it misses, and a matching that always shows the lowest card.
    assert!(Plan::from_bytes(&file_of(&[31, 6, 4, 0])).is_err());
    assert!(Plan::from_bytes(&file_of(&[3, 2, 1, 2, 0, 0, 0])).is_err());
    assert!(Plan::from_bytes(&file_of(&[3, 2, 1, 2, 0, 1, 0])).is_ok());
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn whatever_passes_the_check_plays(sizes in (1..6u8, 1..5u8, 2..7u8, 1..5u8), shares in prop::collection::vec(0..3u8, 0..5), junk in any::<Vec<u8>>()) {
        let _ = Plan::from_bytes(&file_of(&junk));
        let (a, b, hand, show) = sizes;
        if let Ok(plan) = Plan::from_bytes(&file_of(&[&[a + b, hand, show, 1, 2, a, b], &shares[..]].concat()))
            && show < hand
            && let Ok(strategy) = Strategy::with_plan(&numbered((a + b).into(), hand.into(), show.into()), &plan)
        {
            play_exhaustively(&strategy);
        }
    }
}

#[test]
fn built_in_plans_are_all_used_and_small() {
    let mut bytes = 0;
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/plans")).unwrap().flatten()
    {
        if let Some(name) = file.file_name().to_str().unwrap().strip_suffix(".plan") {
            let (n, m, k) = name.split('-').map(|n| n.parse().unwrap()).collect_tuple().unwrap();
            assert_eq!(numbered(n as u64, m, k).default_method(), Some(Method::Plan), "{name}");
            bytes += file.metadata().unwrap().len();
        }
    }
    assert!((1..=1_500_000).contains(&bytes));
}

#[cfg(unix)]
#[test]
fn a_plan_is_written_whole_or_not_at_all_and_keeps_the_files_mode() {
    use std::{
        fs,
        os::unix::fs::{PermissionsExt, symlink},
    };

    use crate::support::{CHENEY, finish};

    let folder = Folder::new().with("old", "in use");
    let plan = |setting: &str, name: &str| {
        let script = format!(
            "{setting}; exec \"$0\" plan --deck 20 --hand 4 --method matching --force -o {name}"
        );
        finish(folder.program("sh").args(["-c", &script, CHENEY]), b"")
    };
    for name in ["new", "old"] {
        plan("trap '' XFSZ; ulimit -f 0", name)
            .refuses(&format!("can't write {name}: file too large"));
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
        assert_eq!(folder.read("old"), b"in use");
    }
    let path = |name| folder.path().join(name);
    fs::set_permissions(path("old"), fs::Permissions::from_mode(0o604)).unwrap();
    for (link, name, mode) in [("to-old", "old", 0o604), ("to-new", "new", 0o640)] {
        symlink(name, path(link)).unwrap();
        plan("umask 027", link).prints(&format!("{link}\n"));
        assert!(path(link).is_symlink() && Plan::from_bytes(&folder.read(name)).is_ok());
        assert_eq!(path(name).metadata().unwrap().permissions().mode() & 0o777, mode);
    }
}
