//! The general methods, explained: Kleber's rule as people do it, or else step by step.

use cheney::{
    Answer, Card, Deck, Style,
    unstable::{
        explain::{InSteps, Mental, Step},
        text::plural,
    },
};

use super::{Part, Role, table::table};

struct Teller<'a> {
    why: &'a InSteps,
    deck: &'a Deck,
    answer: &'a Answer,
    style: Style,
}

pub(super) fn steps(
    why: &InSteps,
    deck: &Deck,
    answer: &Answer,
    role: Role,
    style: Style,
) -> Vec<Part> {
    let teller = Teller { why, deck, answer, style };
    let mut parts = Vec::from_iter(teller.numbering(role));
    match (&why.mental, role) {
        (Some(mental), Role::Assistant) => parts.extend(teller.kleber_assistant(mental)),
        (Some(mental), Role::Magician) => parts.extend(teller.kleber_magician(mental)),
        (None, Role::Assistant) => {
            parts.extend(teller.jump(role).into_iter().chain(teller.rungs(role)));
            parts.push(teller.order(role));
        }
        (None, Role::Magician) => {
            parts.push(teller.order(role));
            parts.extend(teller.rungs(role).into_iter().chain(teller.jump(role)));
            let hidden = teller.list(answer.hidden());
            parts.push(Part::new("Name the cards", format!("Hidden: {hidden}.")));
        }
    }
    parts
}

impl Teller<'_> {
    fn name(&self, card: Card) -> String {
        self.deck.name(card, self.style)
    }

    fn list(&self, cards: &[Card]) -> String {
        cards.iter().map(|&card| self.name(card)).collect::<Vec<_>>().join(", ")
    }

    fn hand(&self) -> Vec<Card> {
        let mut hand = self.answer.cards().to_vec();
        hand.sort_unstable();
        hand
    }

    fn sum(cards: &[Card]) -> String {
        cards.iter().map(|card| card.index().to_string()).collect::<Vec<_>>().join(" + ")
    }

    fn numbering(&self, role: Role) -> Option<Part> {
        let cards =
            if role == Role::Assistant { self.hand() } else { self.answer.shown().to_vec() };
        let pairs = cards.iter().map(|&card| format!("{} is {}", self.name(card), card.index()));
        let prose = format!(
            "Number the deck from 0, lowest first: {}.",
            pairs.collect::<Vec<_>>().join(", ")
        );
        (self.name(cards[0]) != cards[0].index().to_string())
            .then(|| Part::new("Number the cards", prose))
    }

    fn kleber_assistant(&self, mental: &Mental) -> [Part; 3] {
        let (step, hidden) = (&self.why.steps[0], self.answer.hidden()[0]);
        let (size, name, rank) = (step.count, self.name(hidden), &self.why.rank);
        let Mental { renumbered, remainder, .. } = mental;
        [
            Part::new(
                "Let the sum choose the hidden card",
                format!(
                    "{} = {}, which leaves {} when divided by {size} (the sum mod {size}). Sort the hand \
                 and count its places from 0: the card at place {} is {name}. Hide it.",
                    Self::sum(&self.hand()),
                    step.sum,
                    step.place,
                    step.place
                ),
            ),
            Part::new(
                "Renumber the deck",
                format!(
                    "Take the shown cards out of the deck and number the rest from 0. With {} below it, \
                 the hidden card becomes {} - {} = {renumbered}, which is {rank} x {size} + \
                 {remainder}. The magician gets the {remainder} from the sum of the shown cards, so \
                 the order need only say {rank}.",
                    plural(step.place, "shown card"),
                    hidden.index(),
                    step.place
                ),
            ),
            self.order(Role::Assistant),
        ]
    }

    fn kleber_magician(&self, mental: &Mental) -> [Part; 3] {
        let (step, hidden) = (&self.why.steps[0], self.answer.hidden()[0]);
        let (size, rank) = (step.count, &self.why.rank);
        let Mental { renumbered, remainder, shown_sum } = mental;
        [
            Part::new(
                "Add up the shown cards",
                format!(
                    "{} = {shown_sum}, which is {remainder} short of a multiple of {size} (minus the \
                 sum, mod {size}).",
                    Self::sum(self.answer.shown())
                ),
            ),
            self.order(Role::Magician),
            Part::new(
                "Count in the renumbered deck",
                format!(
                    "{rank} x {size} + {remainder} = {renumbered}. That is the hidden card's number, \
                 from 0, in the deck without the shown cards. Go through those from the lowest, \
                 adding 1 for each that is not above your number: {renumbered} + {} = {}. The \
                 hidden card is {}.",
                    step.place,
                    hidden.index(),
                    self.name(hidden)
                ),
            ),
        ]
    }

    fn order(&self, role: Role) -> Part {
        let (rank, row) = (&self.why.rank, self.answer.shown());
        let mut rows =
            vec![["card", "lower cards after it", "each worth"].map(String::from).to_vec()];
        for (&card, (digit, worth)) in row.iter().zip(&self.why.digits) {
            rows.push(vec![self.name(card), digit.to_string(), worth.clone()]);
        }
        let terms = self.why.digits.iter().map(|(digit, worth)| format!("{digit} x {worth}"));
        let sum = terms.collect::<Vec<_>>().join(" + ");
        let rule = "Number the orders from 0, as in a dictionary.";
        match role {
            Role::Assistant => Part::new("Say the number with the order", format!(
                "{rule} {rank} = {sum}, so lay each card with that many lower ones after it. Show {}.",
                self.list(row))),
            Role::Magician => Part::new("Read the order as a number", format!(
                "{rule} For each card, count the lower ones after it: {sum} = {rank}.")),
        }
        .with(table(&rows, 1))
    }

    fn jump(&self, role: Role) -> Option<Part> {
        let action = match role {
            Role::Assistant => "Drop the highest unpaired cards of the hand",
            Role::Magician => "Add the lowest unpaired cards outside those found",
        };
        let prose = format!(
            "The hand is more than half the deck. Going up the deck, a card not held opens a bracket \
             and a card held closes one; pair them as brackets pair. {action}: {}.",
            self.list(&self.why.jumped)
        );
        (!self.why.jumped.is_empty()).then(|| Part::new("Jump", prose))
    }

    fn rungs(&self, role: Role) -> Option<Part> {
        let InSteps { piles, steps, rank, jumped, .. } = self.why;
        if piles.is_empty() {
            let mut rest = self.answer.hidden().to_vec();
            rest.retain(|card| !jumped.contains(card));
            return Some(Part::new(
                "Look it up",
                format!(
                    "The matching gives every hand its cards to show, and numbers the hands that show \
                 the same ones from 0. Number {rank} of those that show these is the one with {}.",
                    self.list(&rest)
                ),
            ));
        }
        let (title, verb, mut prose) = match role {
            Role::Assistant => ("Step down the ladder", "drop", "Drop one card at a time. With c \
                cards held, of sum s, and token u of t: z = ceil((s - c + 1) t / c) + u. Drop the \
                card at place p = s - floor(z c / t), leaving the sum s'. The next token is u' = z - \
                ceil(s' t / c).".to_owned()),
            Role::Magician => ("Step up the ladder", "add", "With c - 1 cards of sum s', and the \
                token u': z = u' + ceil(s' t / c). Counting from 0 the cards not \
                held, add number floor(z c / t) - s', making the sum s. The token before was u = z - \
                ceil((s - c + 1) t / c).".to_owned()),
        };
        let has_piles = piles.len() > 1;
        if has_piles {
            let sizes = piles.iter().map(u64::to_string).collect::<Vec<_>>().join(", ");
            prose += &format!(
                " The plan cuts the deck into piles of {sizes} cards, each numbered from 0. Its table \
                 gives each pile a block of the tokens, and t, u and u' count within a block."
            );
        }
        if let Some(Step { next, .. }) = steps.last() {
            prose += &match rank.parse::<u64>().ok().zip(next.parse::<u64>().ok()) {
                Some((rank, next)) if has_piles => format!(
                    " The block for the row starts at {0}, so the row's number is {0} + {next} = {rank}.",
                    rank - next
                ),
                _ => format!(" The row's number is the token u' = {rank}."),
            };
        }
        let mut rows =
            vec![[verb, "pile", "c", "s", "t", "u", "z", "p", "u'"].map(String::from).to_vec()];
        for step in steps {
            let [pile, c, p] = [step.pile + 1, step.count, step.place].map(|n| n.to_string());
            let [s, t, u, z, next] =
                [&step.sum, &step.tokens, &step.token, &step.point, &step.next].map(String::clone);
            rows.push(vec![self.name(step.card), pile, c, s, t, u, z, p, next]);
        }
        if role == Role::Magician {
            rows[1..].reverse();
        }
        if !has_piles {
            rows.iter_mut().for_each(|row| drop(row.remove(1)));
        }
        (!steps.is_empty()).then(|| Part::new(title, prose).with(table(&rows, 1)))
    }
}
