//! What is wrong with a codebook, worded for a student.

use cheney::{
    Card, Deck, Style,
    unstable::{
        codebook::{Codebook, Examples, Line, Shortage},
        text::{grouped, plural},
    },
};
use serde_json::{Value, json};

use crate::cli::output::json_cards;

/// How many of a kind are listed in words.
const LISTED: usize = 30;

/// "whole: …" or "not whole: …".
pub fn verdict(book: &Codebook) -> String {
    if book.is_whole() {
        return format!(
            "whole: each of the {} has a row of its own",
            plural(book.all_hands(), "hand")
        );
    }
    let (clashes, strays, missing) =
        (book.clashes().count, book.strays().count, book.missing().count);
    let faults = [
        (clashes, format!("{} clash{}", grouped(clashes), if clashes == 1 { "" } else { "es" })),
        (strays, format!("{} not from the hand", plural(strays, "row"))),
        (missing, format!("{} of {} missing", grouped(missing), plural(book.all_hands(), "hand"))),
    ];
    let faults: Vec<_> =
        faults.into_iter().filter(|(count, _)| *count > 0).map(|(_, words)| words).collect();
    format!("not whole: {}", faults.join("; "))
}

/// Writes the cards of one deck.
#[derive(Clone, Copy)]
pub struct Teller<'a>(pub &'a Deck, pub Style);

fn list<T>(title: &str, count: usize, items: &[T], write: impl Fn(&T) -> String) -> String {
    let mut text = if count > 0 { format!("\n{title}") } else { String::new() };
    text.extend(items.iter().take(LISTED).map(|item| format!("\n  {}", write(item))));
    text.extend((count > LISTED).then(|| format!("\n  and {} more", grouped(count - LISTED))));
    text
}

fn hand_of(line: &Line) -> Vec<Card> {
    let mut hand = line.answer.cards().to_vec();
    hand.sort_unstable();
    hand
}

impl Teller<'_> {
    fn write(self, cards: &[Card]) -> String {
        self.0.write(cards, self.1)
    }

    fn json(self, cards: &[Card]) -> Value {
        json_cards(self.0, cards, self.1)
    }

    pub fn json_line(self, line: &Line) -> Value {
        json!({ "line": line.number, "shown": self.json(line.answer.shown()), "hidden": self.json(line.answer.hidden()) })
    }

    /// The verdict, and the faults. Missing hands are listed only if they are `at_fault`.
    pub fn faults(self, book: &Codebook, are_missing_at_fault: bool) -> String {
        let (clashes, strays, missing) = (book.clashes(), book.strays(), book.missing());
        let place = |line: &Line| {
            format!("{} (line {})", self.write(&hand_of(line)), line.number.unwrap_or(0))
        };
        let missing_count = if are_missing_at_fault { missing.count } else { 0 };
        [
            verdict(book),
            list(
                "Two hands lay one row, so the magician can't tell which it is:",
                clashes.count,
                &clashes.first,
                |[a, b]| {
                    format!(
                        "{} and {} both lay {}",
                        place(a),
                        place(b),
                        self.write(a.answer.shown())
                    )
                },
            ),
            list("The assistant doesn't hold these cards:", strays.count, &strays.first, |stray| {
                format!(
                    "line {}: {} is not in the hand {}",
                    stray.line,
                    self.write(&[stray.card]),
                    self.write(&stray.hand)
                )
            }),
            list(
                "These hands have no row:",
                missing_count,
                &missing.first[..missing_count.min(missing.first.len())],
                |hand| self.write(hand),
            ),
        ]
        .concat()
    }

    pub fn json_faults(self, book: &Codebook) -> Value {
        fn examples<T>(all: &Examples<T>, write: impl Fn(&T) -> Value) -> Value {
            json!({ "count": all.count, "first": all.first.iter().map(write).collect::<Value>() })
        }
        json!({
            "whole": book.is_whole(),
            "hands": book.all_hands(),
            "clashes": examples(book.clashes(), |lines| lines.iter().map(|line| self.json_line(line)).collect()),
            "strays": examples(book.strays(), |stray| {
                json!({ "line": stray.line, "hand": self.json(&stray.hand), "shown": self.json(&stray.row) })
            }),
            "missing": examples(&book.missing(), |hand| self.json(hand)),
        })
    }

    pub fn shortage(self, Shortage { hands, free, taken }: &Shortage) -> String {
        let (these, rows) = (plural(hands.len(), "hand"), plural(free.len() + taken.len(), "row"));
        let (verdict, they) = match hands.len() {
            1 => ("impossible: one hand has no row left".into(), "This hand still needs a row"),
            _ => (
                format!(
                    "impossible: {these} have only {} left between them",
                    plural(free.len(), "row")
                ),
                "These hands still need a row each",
            ),
        };
        let took = format!(
            "There are {rows} that could be laid, but your lines have taken {}:",
            if free.is_empty() { "them all".into() } else { grouped(taken.len()) }
        );
        let moral = "\nNo two hands may share a row, so one is left out however the rest is filled in. Change or remove\n\
                     one of those lines. Hall's theorem says that such a shortage is the only thing that can stop you.";
        [
            verdict,
            list(&format!("{they}:"), hands.len(), hands, |hand| self.write(hand)),
            list(&took, taken.len(), taken, |line| {
                format!(
                    "line {}: {} for the hand {}",
                    line.number.unwrap_or(0),
                    self.write(line.answer.shown()),
                    self.write(&hand_of(line))
                )
            }),
            list(
                &format!("That leaves {} for {these}:", plural(free.len(), "row")),
                free.len(),
                free,
                |row| self.write(row),
            ),
            moral.into(),
        ]
        .concat()
    }

    pub fn json_shortage(self, Shortage { hands, free, taken }: &Shortage) -> Value {
        json!({
            "whole": false,
            "short_hands": hands.iter().map(|hand| self.json(hand)).collect::<Value>(),
            "free_rows": free.iter().map(|row| self.json(row)).collect::<Value>(),
            "taken": taken.iter().map(|line| self.json_line(line)).collect::<Value>(),
        })
    }
}
