//! Reading one line of cards.

use cheney::{Deck, ErrorKind, Style, Trick};
use itertools::Itertools;
use proptest::prelude::{any, prop, prop_assert, prop_assert_eq, proptest};

use crate::support::{seeded, short};

const STYLES: [Style; 6] =
    [Style::Short, Style::Ten, Style::Symbols, Style::Words, Style::Glyphs, Style::Spaced];

fn cases(file: &str) -> impl Iterator<Item = Vec<&str>> {
    file.lines().filter(|line| !line.starts_with("//")).map(|line| line.split(" ==> ").collect())
}

#[test]
fn every_notation_reads() {
    for case in cases(include_str!("../data/readable.txt")) {
        let read = Deck::new(54).unwrap().read(case[0]);
        assert_eq!(read.as_deref().map(short).as_deref(), Ok(case[1]), "{}", case[0]);
    }
}

#[test]
fn what_is_not_a_hand_is_refused_at_its_place() {
    for case in cases(include_str!("../data/refused.txt")) {
        let error = Trick::classic().read_hand(case[0]).expect_err(case[0]);
        let place = &case[0][error.spans()[0].clone()];
        assert_eq!((&*format!("{:?}", error.kind()), place), (case[1], case[2]), "{}", case[0]);
        assert!(error.to_string().contains(case[3]), "{}: {error}", case[0]);
    }
}

#[test]
fn invisible_and_odd_characters_change_nothing() {
    for text in [
        "6♠\u{FE0F} 7♥\u{FE0E}",
        "\u{FEFF}6S\u{A0}7H\u{200B}",
        "６Ｓ，７Ｈ",
        "6S\t7H",
        "6♠\u{FE0F}7♥\u{FE0F}",
    ] {
        assert_eq!(short(&Deck::standard().read(text).unwrap()), "6S,7H", "{text:?}");
    }
}

#[test]
fn glyphs_skip_the_knight() {
    let deck = Deck::standard();
    let written = deck.write(&deck.read("JH QH KH AS").unwrap(), Style::Glyphs);
    assert_eq!(written, "\u{1F0BB},\u{1F0BD},\u{1F0BE},\u{1F0A1}");
}

#[test]
fn every_card_reads_back_in_every_style() {
    let deck = Deck::new(54).unwrap();
    for (count, style) in [52, 54].into_iter().cartesian_product(STYLES) {
        let cards = (0..count).map(|index| deck.card(index).unwrap()).collect_vec();
        let text = deck.write(&cards, style);
        assert_eq!(text, cards.iter().map(|&card| deck.name(card, style)).join(","));
        for text in [text.clone(), text.to_uppercase(), text.to_lowercase(), text.replace(',', " ")]
        {
            assert_eq!(deck.read(&text).unwrap(), cards, "{text}");
        }
    }
}

#[test]
fn cards_by_suit_are_a_hand_and_never_a_row() {
    for text in ["♠AK ♥Q ♦- ♣J", "AK.Q..J"] {
        assert_eq!(Trick::classic().read_row(text).unwrap_err().kind(), ErrorKind::Malformed);
    }
    assert_eq!(short(&Trick::classic().read_row("♠A ♥K ♦Q ♣J").unwrap()), "AS,KH,QD,JC");
}

#[test]
fn two_readings_are_both_shown() {
    let error = Deck::standard().read("♠ A K ♥ Q ♦ J ♣").unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Ambiguous);
    assert!(error.message().contains("AS,KH,QD,JC") && error.message().contains("AS,KS,QH,JD"));
}

#[test]
fn numbered_cards_run_from_first_to_last() {
    let deck = Deck::new(124).unwrap();
    assert_eq!(
        deck.write(&deck.read("[1, 124; 7.00E+00 17.0].").unwrap(), Style::Words),
        "1,124,7,17"
    );
    for (text, part) in [
        ("0", "--numbered-from 0"),
        ("125", "1 to 124"),
        ("1.5", "not a card"),
        ("-3", "not a card"),
        ("1.000", "not a card"),
        ("1.2E+02", "not a card"),
        ("7H", "not a card"),
        ("99999999999999999999999", "not in this deck"),
    ] {
        assert!(deck.read(text).unwrap_err().to_string().contains(part), "{text}");
    }
    let advises = |text| {
        let error = Deck::numbered(124, 0).unwrap().read(text).unwrap_err();
        error.to_string().contains("--numbered-from 1")
    };
    assert!(advises("124") && !advises("125"));
}

const FRAGMENTS: &[&str] = &[
    "A",
    "k",
    "T",
    "10",
    "1",
    "0",
    "7",
    "14",
    "S",
    "h",
    "♠",
    "♦",
    "♡",
    "\u{FE0F}",
    " ",
    " ",
    ",",
    ";",
    "\t",
    "-",
    "_",
    ".",
    ":",
    "\"",
    "'",
    "[",
    "]",
    "of",
    "the",
    "ace",
    "spades",
    "joker",
    "second",
    "🂱",
    "🂼",
    "#",
    "->",
    "?",
    "é",
    "Ann",
    "Lee",
    "card1",
    "hidden",
    "round",
    "|",
    "\n",
    "\r",
    "AS,2S,3S,4S,5S",
    "“",
];

pub fn noise() -> impl proptest::strategy::Strategy<Value = String> {
    use proptest::strategy::Strategy;
    prop::collection::vec(prop::sample::select(FRAGMENTS), 0..24).prop_map(|parts| parts.concat())
}

static ROUTINES: std::sync::LazyLock<[cheney::Routine; 4]> = std::sync::LazyLock::new(|| {
    ["three-card", "four-card", "piquet", "jokers"]
        .map(|name| cheney::Routine::named(name).unwrap())
});

pub fn decks() -> [Deck; 3] {
    let names = ["Ann", "Lee", "Ann Lee", "é", "A, \"k\"", "[T]", "7"];
    [Deck::new(53).unwrap(), Deck::new(14).unwrap(), Deck::named(names).unwrap()]
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn any_text_is_cards_that_read_back_or_an_error_with_a_place(text in noise(), bytes in any::<Vec<u8>>()) {
        for (deck, text) in decks().iter().cartesian_product([&*text, &String::from_utf8_lossy(&bytes)]) {
            match deck.read(text) {
                Ok(cards) if cards.len() < 2 => {}
                Ok(cards) => prop_assert_eq!(deck.read(&deck.write(&cards, Style::Short)), Ok(cards)),
                Err(error) => {
                    prop_assert!(!error.spans().is_empty());
                    prop_assert!(error.spans().iter().all(|span| text.get(span.clone()).is_some()));
                    prop_assert!(!error.to_string().contains(char::is_control));
                }
            }
        }
    }

    /// An invisible character makes a word be cut into pieces, not looked up whole.
    #[test]
    fn a_word_means_what_its_pieces_do(text in "[A2TK0Xa][CDHSsK]([, ][A2TK9a][CDHSs]){3,5}") {
        let read = |text: &str| Trick::classic().read_hand(text).map_err(|error| error.kind());
        prop_assert_eq!(read(&text), read(&text.replace([',', ' '], "\u{200B}")));
    }

    /// The same under routines, whose cards may have marks and whose pack may be short.
    #[test]
    fn a_marked_word_means_what_its_pieces_do(
        words in prop::collection::vec("([A7TK][CHs]|XX|xx|JK1)(:down|:turned|:DOWN){0,2}", 2..5),
        routine in prop::sample::select(&ROUTINES[..]),
    ) {
        let text = words.join(" ");
        let in_pieces = text.replace('C', "\u{200B}C").replace('H', "\u{200B}H").replace('s', "\u{200B}s");
        let read = |text: &str| routine.read_row(text).map_err(|error| error.kind());
        prop_assert_eq!(read(&text), read(&in_pieces));
    }
}
