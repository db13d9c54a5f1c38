//! The unit of Kleber's rule in which the deck is numbered again without the shown cards.

use super::kleber::Mental;
use crate::{
    cards::Card,
    catalogue::caption,
    interface::{Ask, Case, Diagnosis, Mistake, Reply, Role, Skill, Unit, Wanted},
    lesson::{CardPhrase, Figure, Scene},
    phrase::english,
    text::plural,
};

pub(super) const RENUMBER: Skill = Skill::new("renumber", caption!(skill_renumber));
pub(super) const NOT_RENUMBERED: Mistake =
    Mistake::new("renumber", caption!(mistake_renumber), RENUMBER);
pub(super) const MISCOUNT: Mistake = Mistake { skill: Some(RENUMBER), ..Mistake::MISCOUNT };

/// The diagnosis of taking a card's number in the whole deck for its number without the shown cards.
pub(super) fn not_renumbered(card: Card, renumbered: u64) -> Diagnosis {
    NOT_RENUMBERED.here(english!(
        "counting from 0 without the shown cards, number {renumbered} is the card {}",
        card
    ))
}

pub(super) struct Renumber<'a> {
    pub(super) case: Case<'a>,
}

impl Renumber<'_> {
    fn hidden(&self) -> Card {
        self.case.hidden()[0]
    }

    fn arithmetic(&self) -> Mental {
        Mental::new(self.case.answer.shown(), self.hidden())
    }

    pub(super) fn scene(&self) -> Scene {
        match self.case.role {
            Role::Assistant => self.assistant_scene(),
            Role::Magician => self.magician_scene(),
        }
    }

    fn assistant_scene(&self) -> Scene {
        let Mental { size, below, renumbered, order, remainder, .. } = self.arithmetic();
        let lower = plural(below, "shown card");
        let text = format!(
            "Take the shown cards out of the deck and number the rest from 0. With {lower} below \
             it, the hidden card becomes {renumbered}. The magician gets its remainder, \
             {remainder}, from the sum of the shown cards, so the order need only say {order}."
        );
        let mut hand = self.case.answer.cards().to_vec();
        hand.sort_unstable();
        let hand = Figure::row(&hand, |_, card| {
            if card == self.hidden() {
                (format!("now {renumbered}"), true)
            } else {
                ("out".into(), false)
            }
        });
        let number = self.hidden().0;
        let sum = format!("{number} - {below} = {renumbered} = {order} x {size} + {remainder}");
        Scene::new("Renumber the deck", text).with(hand).with(Figure::Sum(sum.into()))
    }

    fn magician_scene(&self) -> Scene {
        let Mental { size, below, renumbered, order, remainder, .. } = self.arithmetic();
        let text = english!(
            "{order} x {size} + {remainder} = {renumbered}. That is the hidden card's number, from \
             0, in the deck without the shown cards. Go through those from the lowest, adding 1 \
             for each that is not above your number. The hidden card is {}.",
            self.hidden()
        );
        let shown = self.case.answer.shown();
        let row = self.case.named(|at| if shown[at] < self.hidden() { "add 1" } else { "" });
        let sum = format!("{renumbered} + {below} = {}", self.hidden().0);
        Scene::new("Count in the renumbered deck", text).with(row).with(Figure::Sum(sum.into()))
    }
}

impl Unit for Renumber<'_> {
    fn skill(&self) -> Skill {
        RENUMBER
    }

    fn scenes(&self) -> Vec<Scene> {
        vec![self.scene()]
    }

    fn drill(&self) -> Option<Ask> {
        let Mental { below, renumbered, .. } = self.arithmetic();
        let (prompt, wanted): (CardPhrase, _) = match self.case.role {
            Role::Assistant => (
                english!(
                    "Without these, and counting from 0, what number is the card {}?",
                    self.hidden()
                ),
                Wanted::Number(renumbered),
            ),
            Role::Magician => (
                english!("Without these, and counting from 0, which card is number {renumbered}?"),
                Wanted::Card(self.hidden()),
            ),
        };
        let lower = plural(below, "shown card");
        let reason =
            english!("with {lower} below it, the card {} is number {renumbered}", self.hidden());
        Some(Ask::new(self.case.answer.shown(), prompt, wanted, MISCOUNT, reason))
    }

    fn diagnose(&self, reply: Reply) -> Option<Diagnosis> {
        let renumbered = self.arithmetic().renumbered;
        let kept_whole_deck = match reply {
            Reply::Number(number) => number == self.hidden().0,
            Reply::Card(card) => card.0 == renumbered,
        };
        kept_whole_deck.then(|| not_renumbered(self.hidden(), renumbered))
    }
}
