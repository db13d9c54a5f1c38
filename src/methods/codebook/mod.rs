//! Codebooks: strategies written out hand by hand. A codebook is its own file, so no routine file
//! names this method.

pub(crate) mod book;
pub(crate) mod finish;
mod numbering;

use self::book::{Codebook, Line};
use crate::{
    cards::{Answer, Card, Orientations, Row, blank},
    interface::{Case, Role, Roles, Scheme},
    lesson::{CardPhrase, Figure, Lesson, Scene},
    parts::card_set::Sorted,
    phrase::english,
};

impl Codebook {
    /// The lines for a hand; none unless it is of distinct cards of the deck.
    fn look_up(&self, hand: &[Card]) -> Vec<Line> {
        let sorted = &mut blank(hand.len());
        match Sorted::new(self.trick.deck().size(), hand, sorted) {
            Some(_) => self.with_hand(self.hands.number(sorted) as usize, sorted).collect(),
            None => Vec::new(),
        }
    }
}

impl Roles for Codebook {
    fn assist(&self, hand: &[Card], _: u64, laid: &mut [Card]) -> Option<Orientations> {
        laid.copy_from_slice(self.look_up(hand).first()?.answer.cards());
        Some(Orientations::PLAIN)
    }

    fn reveal(&self, row: Row<'_>, _: u64, hidden: &mut [Card]) -> Option<()> {
        let row =
            row.plain().filter(|row| row.iter().all(|card| card.0 < self.trick.deck().size()))?;
        self.with_row(row).map(|line| hidden.copy_from_slice(line.answer.hidden()))
    }
}

impl Scheme for Codebook {
    fn lesson(&self, case: &Case<'_>) -> Lesson {
        let line = self.with_row(case.answer.shown()).and_then(|line| line.number);
        let place =
            line.map_or("The codebook".into(), |line| format!("Line {line} of the codebook"));
        match case.role {
            Role::Assistant => Lesson::from([
                Scene::new("Look up the hand", format!("{place} has these cards."))
                    .with(Figure::row(case.hand, |_, _| ("", true))),
                case.laying("No other hand has its row.", |_| ""),
            ]),
            Role::Magician => Lesson::from([
                Scene::new(
                    "Look up the row",
                    format!("{place} has this row, and no other hand does."),
                )
                .with(Figure::row(case.answer.shown(), |_, _| ("", true))),
                Scene::new(
                    "Name the rest of that hand",
                    english!("Hidden: {}.", CardPhrase::list(case.hidden())),
                )
                .with(case.named(|_| "")),
            ]),
        }
    }

    fn answers(&self, hand: &[Card], _: u64) -> Vec<Answer> {
        self.look_up(hand).into_iter().map(|line| line.answer).collect()
    }

    fn refusal(&self, _: Row<'_>, _: u64) -> Option<CardPhrase> {
        Some("the codebook doesn't have it".into())
    }
}
