//! The suit method, explained for a twelve-year-old.

use cheney::{
    Answer, Card, Deck, Style,
    unstable::{
        explain::BySuits,
        playing::{RANKS, SUIT_WORDS, rank, suit},
        text::plural,
    },
};

use super::{MARK, Part, Role, table::table};

pub(super) fn steps(why: &BySuits, answer: &Answer, role: Role, style: Style) -> Vec<Part> {
    let name = |card| Deck::standard().name(card, style);
    let list = |cards: &[Card]| cards.iter().map(|&card| name(card)).collect::<Vec<_>>().join(", ");
    let (key, hidden, suit) = (name(why.key), name(why.hidden), SUIT_WORDS[suit(why.key)]);
    let (step, way) = (why.path.len(), if why.up { "up" } else { "down" });
    let height = |card: &Card| why.sorted.iter().position(|other| other == card).unwrap_or(0);
    let marked = |cards: &[Card; 3]| {
        let marks = cards.iter().map(|card| ["low", "middle", "high"][height(card)].to_owned());
        table(&[cards.map(name).to_vec(), marks.collect()], 3)
    };
    let order = why.table[step - 1];
    let in_words = why.others.map(|card| ["low", "middle", "high"][height(&card)]).join(", ");
    let orders = "Three cards can lie in six orders, and the partners agreed on a number for each.";
    let steps = plural(step, "step");
    match role {
        Role::Assistant => vec![
            Part::new("Find a pair", format!(
                "There are five cards and only four suits, so two cards always share a suit. \
                 Here {key} and {hidden} are both {suit}.")),
            Part::new("Hide one of them", format!(
                "Put the ranks in a circle. One of the two is always at most 6 steps {way} from the \
                 other. {hidden} is {steps} {way} from {key}, so hide {hidden}. Show {key}: it is \
                 the key, and tells the magician the suit and where to start counting."))
            .with(circle(why)),
            Part::new("Sort the other three", format!("Sort them {}.", why.sorting))
                .with(marked(&why.sorted)),
            Part::new("Let their order say the step", format!(
                "{orders} Step {step} is {order}, which is {in_words}: {}.", list(&why.others)))
            .with(order_table(why)),
            Part::new("Lay the row", format!("{} Show {}.", why.position_reason, list(answer.shown()))),
        ],
        Role::Magician => vec![
            Part::new("Find the key", format!(
                "{} That is {key}. It makes a pair with the hidden card, so the suit is {suit}.",
                why.position_reason)),
            Part::new("Mark the other three", format!("Compare them {}.", why.sorting))
                .with(marked(&why.others)),
            Part::new("Read the step from their order", format!(
                "{orders} These lie {in_words}, or {order}, which means step {step}."))
            .with(order_table(why)),
            Part::new("Count round the circle", format!(
                "Count {steps} {way} from {key}. The hidden card is {hidden}."))
            .with(circle(why)),
        ],
    }
}

fn order_table(why: &BySuits) -> String {
    let (mut steps, mut orders) = ("step ".to_owned(), "order".to_owned());
    for (at, order) in why.table.iter().enumerate() {
        steps += &format!("   {}  ", at + 1);
        orders += &match at + 1 == why.path.len() {
            true => format!(" {MARK}[{order}]{MARK:#}"),
            false => format!("  {order} "),
        };
    }
    format!("{steps}\n{orders}")
}

/// The thirteen ranks clockwise from the ace, with the count written beside them.
fn circle(why: &BySuits) -> String {
    const CENTRE: usize = 30;
    /// For each line below the ace, how far its two ranks are from the centre.
    const REACH: [usize; 6] = [6, 10, 12, 11, 8, 3];
    let label = |at: usize| match why.path.iter().position(|&card| rank(card) == at) {
        _ if rank(why.key) == at => "key: start here".to_owned(),
        Some(step) if step + 1 == why.path.len() => format!("step {}: hidden", step + 1),
        Some(step) => format!("step {}", step + 1),
        None => String::new(),
    };
    // Both halves are padded before they are styled, since styles take no room.
    let half = |at: usize, width: usize, is_left: bool| {
        let (label, rank) = (label(at), RANKS[at]);
        let text = match (label.is_empty(), is_left) {
            (true, _) => format!(" {rank} "),
            (false, true) => format!("{label} [{rank}]"),
            (false, false) => format!("[{rank}] {label}"),
        };
        let padding = " ".repeat(width.saturating_sub(if is_left { text.len() } else { 0 }));
        if label.is_empty() { padding + &text } else { format!("{padding}{MARK}{text}{MARK:#}") }
    };
    let mut lines = vec![half(0, CENTRE + 1, false)];
    for (line, reach) in REACH.into_iter().enumerate() {
        lines.push(
            half(12 - line, CENTRE + 4 - reach, true) + &half(line + 1, 2 * reach - 3, false),
        );
    }
    lines.join("\n")
}
