//! What passes through the catalogue comes out whole, and the manual's messages are real ones.

use std::{fs, path::Path};

use cheney::{Deck, Trick};

fn text_of_files(folder: &str) -> String {
    let files = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder).read_dir().unwrap();
    // The manual's folder also has pictures, which aren't text.
    files.filter_map(|file| fs::read_to_string(file.unwrap().path()).ok()).collect()
}

#[test]
fn each_message_that_the_manual_shows_is_in_the_catalogue() {
    let catalogue = text_of_files("catalogue/en/library") + &text_of_files("catalogue/en/page");
    let manual = text_of_files("docs");
    let blocks = manual.split("```ftl\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    let messages = Vec::from_iter(blocks.flat_map(str::lines));
    assert!(!messages.is_empty());
    for message in messages {
        assert!(catalogue.lines().any(|line| line == message), "{message}");
    }
}

#[test]
fn a_users_text_that_looks_like_an_argument_stays_text() {
    let error = cheney::Rules::preset("{ $name }").unwrap_err();
    assert_eq!(error.message(), "there is no preset `{ $name }`");
}

#[test]
fn a_number_too_large_for_a_float_keeps_its_digits() {
    let deck = Deck::new(999_999_999_999_999_999).unwrap();
    let trick = Trick::new(deck, 5, 4).unwrap();
    let error = trick.read_hand("1 2 3 4 1000000000000000000").unwrap_err();
    assert!(error.to_string().replace(',', "").contains("999999999999999999"), "{error}");
}

#[test]
fn reading_an_error_leaves_it_equal_to_one_that_is_unread() {
    let [read, unread] = [(); 2].map(|()| Trick::classic().read_hand("2C 2C").unwrap_err());
    assert!(format!("{read:?}").contains(read.message()));
    assert_eq!(read, unread);
}
