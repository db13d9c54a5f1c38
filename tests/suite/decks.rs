//! Decks with jokers, numbers and names.

use cheney::{Deck, ErrorKind, Style, Trick};
use itertools::Itertools;
use proptest::prelude::{prop, prop_assert_eq, proptest};

use crate::support::{CHENEY, Folder, finish, run, seeded};

const NAMES: [&str; 8] =
    ["The Fool", "The Sun", "Zoë", "O'Neil", "Smith, J.", "Straße", "say \"hi\"", "=1+1"];

fn read(deck: &Deck, text: &str) -> Vec<u64> {
    deck.read(text).unwrap().iter().map(|card| card.index()).collect()
}

#[test]
fn names_match_whole_in_any_case_and_normal_form() {
    let deck = Deck::named(NAMES).unwrap();
    assert_eq!(read(&deck, "the  sun ZOE\u{308} o’neil STRASSE the fool."), [1, 2, 3, 5, 0]);
    assert_eq!(read(&deck, r#""Smith, J.";"say ""hi""";'=1+1"#), [4, 6, 7]);
    assert_eq!(read(&deck, r#"["Smith, J.", "Zoë"]"#), [4, 2]);
    assert_eq!(read(&deck, "['The Sun', 'Zoë']"), [1, 2]);
    assert_eq!(read(&deck, r#""The Sun,Zoë""#), [1, 2]);
    for (text, part) in [
        ("ZoëStraße", "not in this deck"),
        ("The", "`The`"),
        ("Zoë, The Fol", "did you mean `The Fool`?"),
    ] {
        assert!(deck.read(text).unwrap_err().to_string().contains(part), "{text}");
    }
}

#[test]
fn a_name_with_a_full_width_comma_is_quoted() {
    let deck = Deck::named(["a，b", "c"]).unwrap();
    assert_eq!(deck.write(&deck.read("\"A，B\" c").unwrap(), Style::Short), "\"a，b\",c");
}

#[test]
fn names_that_read_two_ways_are_refused_unless_count_or_commas_decide() {
    let trick = Trick::new(Deck::named(["Ann", "Ann Lee", "Lee Roy", "Roy", "Lee"]).unwrap(), 2, 1)
        .unwrap();
    let error = trick.read_hand("Ann Lee Roy").unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Ambiguous);
    assert!(error.message().contains("Ann Lee,Roy") && error.message().contains("Ann,Lee Roy"));
    assert_eq!(read(trick.deck(), "Ann Lee, Roy"), [1, 3]);
    assert_eq!(trick.read_hand("Ann Lee").unwrap().len(), 2);
    assert_eq!(trick.read_row("Ann Lee").unwrap().len(), 1);
}

#[test]
fn a_deck_file_plays_through_every_command() {
    let file = format!("\u{FEFF}{}\r\n\r\n", NAMES.join(" \r\n"));
    let (folder, flags) = (Folder::new().with("deck.txt", file), "--deck deck.txt --hand 3");
    let hands = folder
        .run(&format!("deal --all {flags}"))
        .says("read 8 names from deck.txt; the first is The Fool")
        .out;
    let answers = folder.feed(&format!("assist {flags}"), format!("Our class\n{hands}")).out;
    folder.feed(&format!("check {flags}"), answers).prints(&"ok\n".repeat(56));
    let arguments =
        ["assist", "--deck=deck.txt", "--hand=3", "--json", "Smith, J.", "the sun", "zoë"];
    finish(folder.program(CHENEY).args(arguments), b"")
        .prints("{\"line\":1,\"shown\":[\"The Sun\",\"Smith, J.\"],\"hidden\":[\"Zoë\"]}\n");
    let whole_hand = ["assist", "--deck=deck.txt", "--hand=3", "The Fool, The Sun, Zoë"];
    assert_eq!(finish(folder.program(CHENEY).args(whole_hand), b"").status, 0);
    Folder::new().with("d", "Ann\n  ann\n").run("deal --deck d --hand 2").refuses("d:2:3");
    folder.feed(&format!("assist {flags}"), "Zoë, The Fol, Strase\n").ends(2, "?\n");
}

#[test]
fn a_faulty_deck_file_is_refused_at_its_line() {
    let faults: [(&[u8], &str); 6] = [
        ("Zoë\nB\nZOE\u{308}\n".as_bytes(), "matches name 1"),
        (b"A\nB\n?\n", "bad line"),
        (b"A\nB\n#1\n", "comment"),
        (b"A\nB\nZo\xEB\n", "UTF-8"),
        (b"A\nB\n\x1b[31mC\n", "control character"),
        (&[b"A\nB\n", &[b'x'; 201][..]].concat(), "200 characters"),
    ];
    for (file, part) in faults {
        Folder::new().with("d", file).run("deal --deck d --hand 2").refuses(part).says("d:3:");
    }
    Folder::new().with("d", "").run("deal --deck d").refuses("at least 2");
    run("deal --deck tarot.txt").refuses("no deck file");
}

#[test]
fn decks_stop_at_their_limits() {
    let names = |count| (0..count).map(|n: u32| n.to_string());
    assert_eq!(Deck::named(names(1_000_000)).unwrap().size(), 1_000_000);
    assert_eq!(Deck::named(names(1_000_001)).unwrap_err().kind(), ErrorKind::TooLarge);
    assert_eq!(run("deal --deck 1000000000000000000 --hand 500").out.split(',').count(), 500);
    run("deal --deck 1000000000000000001").refuses("10^18");
    run("deal --deck 99999999999999999999999999").refuses("10^18");
    run("deal --deck 1000 --hand 501").refuses("at most 500");
}

#[test]
fn fifty_two_to_fifty_four_are_playing_cards_unless_numbered() {
    run("assist --deck 53 joker AC 2D 3H 4S").prints("AC,4S,3H,JK1,2D\n");
    run("assist --deck 53 --numbered-from 0 52 0 14 28 42").prints("0,42,28,52,14\n");
    run("assist --deck 53 JK2 AC 2D 3H 4S").refuses("--deck 54");
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_names_read_back(names in prop::collection::vec("[abÉ，、 \"',;|.\\[\\]()#=>-]{1,5}", 2..6)) {
        if let Ok(deck) = Deck::named(&names) {
            let cards = (0..deck.size()).rev().map(|index| deck.card(index).unwrap()).collect_vec();
            let text = deck.write(&cards, Style::Short);
            prop_assert_eq!(deck.read(&text), Ok(cards), "{}", text);
        }
    }
}
