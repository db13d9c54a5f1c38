//! What is wrong with a codebook, worded for a student or written as JSON.
//!
//! A codebook can have three kinds of fault. In a *clash*, two hands lay the same row. A *stray* is
//! a row with a card that isn't in its hand. A *missing* hand has no row. A codebook with no fault
//! is *whole*. A *shortage* is a set of missing hands that outnumber the rows still free for them,
//! which proves that the codebook can't be finished.

use cheney::{
    Card, Deck, Style,
    unstable::{
        codebook::{Codebook, Examples, Line, Shortage, Stray},
        text::{grouped, plural},
    },
};
use serde_json::{Value, json};

use crate::cli::output::json_cards;

/// A list in words shows at most this many items, and counts the rest.
const MOST_LISTED: usize = 30;

const SHORTAGE_CONCLUSION: &str = "\
No two hands may share a row, so one is left out however the rest is filled in. Change or remove
one of those lines. Hall's theorem says that such a shortage is the only thing that can stop you.";

/// "whole: …", or "not whole: …" with the number of faults of each kind.
pub fn verdict(book: &Codebook) -> String {
    let all_hands = plural(book.all_hands(), "hand");
    if book.is_whole() {
        return format!("whole: each of the {all_hands} has a row of its own");
    }
    let mut faults = Vec::new();
    match book.clashes().count {
        0 => {}
        1 => faults.push("1 clash".to_owned()),
        clashes => faults.push(format!("{} clashes", grouped(clashes))),
    }
    let strays = book.strays().count;
    if strays > 0 {
        faults.push(format!("{} not from the hand", plural(strays, "row")));
    }
    let missing = book.missing().count;
    if missing > 0 {
        faults.push(format!("{} of {all_hands} missing", grouped(missing)));
    }
    format!("not whole: {}", faults.join("; "))
}

/// Describes codebooks of one deck, with its cards in one style.
#[derive(Clone, Copy)]
pub struct CodebookView<'a> {
    pub deck: &'a Deck,
    pub style: Style,
}

impl CodebookView<'_> {
    /// The verdict, and lists of the faults of all three kinds.
    pub fn all_faults(self, book: &Codebook) -> String {
        let missing =
            list_examples("These hands have no row:", &book.missing(), |hand| self.cards(hand));
        self.clashes_and_strays(book) + &missing
    }

    /// The verdict, and lists of the faults that adding lines can't mend.
    pub fn clashes_and_strays(self, book: &Codebook) -> String {
        let mut text = verdict(book);
        text += &list_examples(
            "Two hands lay one row, so the magician can't tell which it is:",
            book.clashes(),
            |lines| self.clash(lines),
        );
        text += &list_examples("The assistant doesn't hold these cards:", book.strays(), |stray| {
            self.stray(stray)
        });
        text
    }

    /// Says which two lines lay the same row, and for which hands.
    fn clash(self, [first, second]: &[Line; 2]) -> String {
        let hand = |line: &Line| format!("{} (line {})", self.hand_of(line), line_number(line));
        let row = self.cards(first.answer.shown());
        format!("{} and {} both lay {row}", hand(first), hand(second))
    }

    /// Says which card of a line isn't in that line's hand.
    fn stray(self, stray: &Stray) -> String {
        let card = self.cards(&[stray.card]);
        format!("line {}: {card} is not in the hand {}", stray.line, self.cards(&stray.hand))
    }

    /// The proof that a codebook can't be finished: some hands outnumber the rows left for them.
    pub fn shortage(self, Shortage { hands, free, taken }: &Shortage) -> String {
        let hand_count = plural(hands.len(), "hand");
        let free_count = plural(free.len(), "row");
        let row_count = plural(free.len() + taken.len(), "row");
        let taken_count = if free.is_empty() { "them all".into() } else { grouped(taken.len()) };

        let mut text;
        let hands_title;
        if hands.len() == 1 {
            text = "impossible: one hand has no row left".to_owned();
            hands_title = "This hand still needs a row:";
        } else {
            text = format!("impossible: {hand_count} have only {free_count} left between them");
            hands_title = "These hands still need a row each:";
        }
        let taken_title = format!(
            "There are {row_count} that could be laid, but your lines have taken {taken_count}:"
        );
        let free_title = format!("That leaves {free_count} for {hand_count}:");

        text += &list(hands_title, hands.len(), hands, |hand| self.cards(hand));
        text += &list(&taken_title, taken.len(), taken, |line| self.taken_row(line));
        text += &list(&free_title, free.len(), free, |row| self.cards(row));
        format!("{text}\n{SHORTAGE_CONCLUSION}")
    }

    /// Says which line uses up a row that a shortage's hands could have laid.
    fn taken_row(self, line: &Line) -> String {
        let row = self.cards(line.answer.shown());
        format!("line {}: {row} for the hand {}", line_number(line), self.hand_of(line))
    }

    /// A line's hand, sorted so that it doesn't look like a row.
    fn hand_of(self, line: &Line) -> String {
        let mut hand = line.answer.cards().to_vec();
        hand.sort_unstable();
        self.cards(&hand)
    }

    fn cards(self, cards: &[Card]) -> String {
        self.deck.write(cards, self.style)
    }

    /// What [`Self::all_faults`] says, for `--json`.
    pub fn json_faults(self, book: &Codebook) -> Value {
        json!({
            "whole": book.is_whole(),
            "hands": book.all_hands(),
            "clashes": json_examples(book.clashes(), |lines| self.json_lines(lines)),
            "strays": json_examples(book.strays(), |stray| self.json_stray(stray)),
            "missing": json_examples(&book.missing(), |hand| self.json_cards(hand)),
        })
    }

    /// What [`Self::shortage`] says, for `--json`.
    pub fn json_shortage(self, Shortage { hands, free, taken }: &Shortage) -> Value {
        json!({
            "whole": false,
            "short_hands": hands.iter().map(|hand| self.json_cards(hand)).collect::<Value>(),
            "free_rows": free.iter().map(|row| self.json_cards(row)).collect::<Value>(),
            "taken": self.json_lines(taken),
        })
    }

    /// A line of a codebook as an object. Its number is null if `codebook finish` added it.
    pub fn json_line(self, line: &Line) -> Value {
        json!({
            "line": line.number,
            "shown": self.json_cards(line.answer.shown()),
            "hidden": self.json_cards(line.answer.hidden()),
        })
    }

    fn json_lines(self, lines: &[Line]) -> Value {
        lines.iter().map(|line| self.json_line(line)).collect()
    }

    fn json_stray(self, stray: &Stray) -> Value {
        json!({
            "line": stray.line,
            "hand": self.json_cards(&stray.hand),
            "shown": self.json_cards(&stray.row),
        })
    }

    fn json_cards(self, cards: &[Card]) -> Value {
        json_cards(self.deck, cards, self.style)
    }
}

/// A line's number in the user's input. Only the lines that finishing adds have none, and those are
/// never at fault, so the 0 is never printed.
fn line_number(line: &Line) -> usize {
    line.number.unwrap_or(0)
}

/// A titled list of `count` items, of which `first` are at hand, or nothing if there are none. Each
/// line has a line break before it, so that lists can be appended to a text.
fn list<T>(title: &str, count: usize, first: &[T], describe: impl Fn(&T) -> String) -> String {
    if count == 0 {
        return String::new();
    }
    let mut text = format!("\n{title}");
    for item in first.iter().take(MOST_LISTED) {
        text += &format!("\n  {}", describe(item));
    }
    if count > MOST_LISTED {
        text += &format!("\n  and {} more", grouped(count - MOST_LISTED));
    }
    text
}

/// A [`list`] of the faults of one kind. The library counts them all, but keeps only the first
/// ones.
fn list_examples<T>(
    title: &str,
    examples: &Examples<T>,
    describe: impl Fn(&T) -> String,
) -> String {
    list(title, examples.count, &examples.first, describe)
}

/// The number of faults of one kind, and the first ones, which are all that the library keeps.
fn json_examples<T>(examples: &Examples<T>, to_json: impl Fn(&T) -> Value) -> Value {
    let first: Value = examples.first.iter().map(to_json).collect();
    json!({ "count": examples.count, "first": first })
}
