//! The statement of the problem for one role, in LaTeX.

use crate::{
    cards::{Card, Deck, Laid, Style, write::write_separated},
    interface::Role,
    jobs::{cases::TestCase, package::filled},
    lesson::CardPhrase,
    methods::suits::roles::Suits,
    rules::{ORDERS, Rules},
    text::grouped,
};

/// The most cases that a test may have.
pub(super) const MOST_CASES: usize = 10_000;

/// The problem's name.
pub(super) fn title(role: Role) -> &'static str {
    match role {
        Role::Assistant => "The Magician's Assistant",
        Role::Magician => "The Fifth Card",
    }
}

/// Playing cards as a test has them, with spaces between.
pub(super) fn spaced(cards: &[Card]) -> String {
    write_separated(&Deck::standard(), &Laid::plain(cards).placed(), Style::Short, " ")
}

/// The statement, with these rules, and with `example` worked through.
pub(super) fn write(rules: &Rules, role: Role, example: &TestCase) -> String {
    let task = match role {
        Role::Assistant => include_str!("assistant.tex"),
        Role::Magician => include_str!("magician.tex"),
    };
    let round = example.round.get();
    let row = example.right.shown();
    let suits = Suits::new(rules);
    let reading = suits.read(row, round);
    let orders = rules.table.map(|order| ORDERS[order]);
    let list_item = |(step, order)| format!(r"  \item {order} means {step}.");
    let texts = [
        ("title", title(role).to_owned()),
        ("most", grouped(MOST_CASES)),
        ("counting", as_latex(&rules.direction.how_to_count())),
        ("key rule", as_latex(&rules.key_position.rule())),
        ("sorting", as_latex(&rules.sorting.sentence())),
        ("orders", Vec::from_iter((1..).zip(orders).map(list_item)).join("\n")),
        ("hand", typed(&example.hand)),
        ("row", typed(row)),
        ("key", typed(&[reading.key])),
        ("hidden", typed(&[reading.hidden])),
        ("step", reading.step.to_string()),
        ("direction", rules.direction.to_string()),
        ("others", typed(&reading.others)),
        ("sorted", typed(&suits.card_order.sorted(reading.others))),
        ("order", orders[reading.step - 1].to_owned()),
        ("key reason", as_latex(&rules.key_position.reason(round, row))),
    ];
    filled(&[include_str!("rules.tex"), task].join("\n"), &texts)
}

/// Cards in the typeface of a program's input.
fn typed(cards: &[Card]) -> String {
    format!(r"\texttt{{{}}}", spaced(cards))
}

/// One of the library's sentences on the rules. Its only sign that LaTeX would misprint is `<`.
fn as_latex(sentence: &CardPhrase) -> String {
    sentence.text(&Deck::standard(), Style::Short).replace('<', r"\textless{}")
}
