//! What the library does for the page: reading whole texts, and wording errors in the page's terms.

use cheney::{
    Deck, Routine, Strategy, Trick,
    unstable::{
        advice::{Settings, advised},
        codebook::Codebook,
        infer::infer_from_text,
        page_wording::{NumberField, Refusal, button_label, error_text, within_routine},
    },
};

fn trick(deck: u64, hand: usize) -> Trick {
    Trick::new(Deck::new(deck).unwrap(), hand, hand - 1).unwrap()
}

#[test]
fn a_setting_in_brackets_becomes_only_a_button() {
    let error = Strategy::new(&trick(125, 5)).unwrap_err();
    let text = error_text(&error);
    assert!(
        text.contains("up to 124,") && text.contains("a hand of 6;") && !text.contains("--"),
        "{text}"
    );
    let labels: Vec<String> = advised(&error).filter_map(button_label).collect();
    assert_eq!(
        labels,
        [
            "Play with a deck of 124",
            "Play with a hand of 6 and 5 shown",
            "Play with turned cards",
            "Play with the hidden cards in the row"
        ]
    );
}

#[test]
fn a_setting_in_a_sentence_is_named() {
    let text = error_text(&Trick::classic().read_hand("JK1 2C 3C 4C 5C").unwrap_err());
    assert!(text.ends_with("a deck of 53 has a joker, and a deck of 54 has both"), "{text}");
}

#[test]
fn advice_within_a_routine_never_changes_its_method() {
    let buttons = |name, cards| -> Vec<String> {
        let error = Routine::named(name).unwrap().read_hand(cards).unwrap_err();
        advised(&within_routine(error, name)).filter_map(button_label).collect()
    };
    assert_eq!(buttons("classic", "JK1 2C 3C 4C 5C"), ["Play with the routine jokers"]);
    assert_eq!(buttons("classic", "JK2 2C 3C 4C 5C"), ["Play with the routine jokers"]);
    assert!(buttons("classic", "7 2C 3C 4C 5C").is_empty());
    assert!(buttons("any-card", "JK1 2C 3C 4C 5C 6C").is_empty());
    assert!(buttons("kleber", "124 1 2 3 4").is_empty());

    // A link that names no routine gets the classic trick as a strategy, whose advice is a deck.
    let error = within_routine(Trick::classic().read_hand("JK1").unwrap_err(), "classic");
    assert_eq!(advised(&error).map(Settings::flags).collect::<Vec<_>>(), ["--routine jokers"]);
}

#[test]
fn a_refusal_names_its_field_or_its_command() {
    let refusal = Refusal::NotWholeNumber(NumberField::FirstCard);
    assert_eq!(refusal.to_string(), "the first card must be a whole number");
    let command = "`cheney play assistant --deck 52 --hand 5 --show 4 --method matching`";
    assert!(Refusal::MatchingTooLarge(&Trick::classic()).to_string().ends_with(command));
}

#[test]
fn every_line_of_a_codebooks_text_must_be_read() {
    let read = |text: &str| {
        let mut book = Codebook::new(&trick(3, 2)).unwrap();
        book.add_text(text).map(|()| book.is_whole()).map_err(|error| error.to_string())
    };
    assert_eq!(read(""), Ok(false));
    assert_eq!(read("1 2 -> 1"), Ok(false));
    assert_eq!(read("1 2 -> 1\n\n2 3 -> 2\n1 3 -> 3\n"), Ok(true));
    assert_eq!(read("hand,shown\n1 2,1\n2 3,2\n1 3,3\n"), Ok(true));
    assert!(read("1 2 -> 1\nx").unwrap_err().starts_with("line 2 of the codebook: "));
    assert!(read("Ours\n1 2 -> 1").unwrap_err().starts_with("line 1 of the codebook: "));
}

#[test]
fn a_text_of_rounds_may_have_a_title_but_needs_a_round() {
    let infer = |text| infer_from_text(text, Deck::standard(), None);
    let (_, passed_over) = infer("Title\n5C 2D 6D 7H 6C").unwrap();
    assert_eq!(passed_over.title_lines(), [1]);
    assert!(infer("Title").unwrap_err().message().starts_with("line 1: "));
    assert_eq!(infer("").unwrap_err().message(), "there are no rounds to work from");
}
