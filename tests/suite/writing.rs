//! Writing lines of cards.

use cheney::{
    Card, Deck, Style,
    unstable::{
        Language, in_language,
        row::{Laid, Orientation, Orientations},
        text::{LineWriter, write_placed, write_separated},
    },
};

/// Every way that two cards can lie.
fn orientations_of_two() -> Vec<Orientations> {
    let ways = [(false, false), (false, true), (true, false), (true, true)]
        .map(|(down, turned)| Orientation { down, turned });
    let mut all = Vec::new();
    for first in ways {
        for second in ways {
            all.push(Orientations::of([first, second]).unwrap());
        }
    }
    all
}

/// Tries each card beside its neighbour, as the assistant knows them and as the magician sees them.
fn assert_cached_lines_are_plain_lines(deck: &Deck, style: Style) {
    let writer = LineWriter::new(deck, style);
    let cards: Vec<Card> = (0..deck.size()).filter_map(|index| deck.card(index)).collect();
    for cards in cards.windows(2) {
        for orientations in orientations_of_two() {
            let laid = Laid { cards, orientations };
            let mut bytes = Vec::new();
            writer.push_line(laid, &mut bytes);
            writer.push_seen(laid.row(), &mut bytes);
            let known = write_placed(deck, &laid.placed(), style);
            let seen = write_placed(deck, &laid.row().placed(), style);
            assert_eq!(String::from_utf8(bytes).unwrap(), format!("{known}\n{seen}\n"));
        }
    }
}

#[test]
fn the_fast_writer_writes_playing_cards_as_the_plain_one_does() {
    use Style::{Glyphs, Short, Spaced, Symbols, Ten, Words};
    for language in Language::all() {
        let deck = in_language(Deck::new(54).unwrap(), language);
        for style in [Short, Ten, Symbols, Words, Glyphs, Spaced] {
            assert_cached_lines_are_plain_lines(&deck, style);
        }
    }
}

#[test]
fn the_fast_writer_agrees_on_both_sides_of_its_limits() {
    assert_cached_lines_are_plain_lines(&Deck::new(300).unwrap(), Style::Short);
    let names = ["Smith, Jo".to_owned(), "a".repeat(23), "b".repeat(23), "c".repeat(24)];
    assert_cached_lines_are_plain_lines(&Deck::named(names).unwrap(), Style::Short);
}

#[test]
fn a_name_is_quoted_where_its_separator_needs_that() {
    let deck = Deck::named(["Al", "Mary Ann", "Smith, Jo"]).unwrap();
    let cards = [0, 1, 2].map(|index| deck.card(index).unwrap());
    let down = Orientation { down: true, turned: false };
    let orientations = Orientations::of([Orientation::default(), down]).unwrap();
    let placed = Laid { cards: &cards, orientations }.placed();
    let write = |separator| write_separated(&deck, &placed, Style::Short, separator);
    assert_eq!(write(", "), r#"Al, Mary Ann:down, "Smith, Jo""#);
    assert_eq!(write(" "), r#"Al "Mary Ann":down "Smith, Jo""#);
}
