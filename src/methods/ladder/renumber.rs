//! The unit of Kleber's rule in which the deck is numbered again without the shown cards.
//!
//! With the cards numbered from 0, say that 17, 38, 62 and 120 are shown. Three of them are below
//! the hidden card 116, so it is renumbered 113. [`super::kleber`] explains what that number is
//! for.

use super::kleber::Arithmetic;
use crate::{
    cards::Card,
    catalogue::caption,
    interface::{Ask, Case, Diagnosis, Mistake, Reply, Role, Skill, Unit, Wanted},
    lesson::{CardPhrase, Figure, Scene},
    parts::ladder_lesson::ascending,
    phrase::say,
};

pub(super) const RENUMBER: Skill = Skill::new("renumber", caption!(skill_renumber));
pub(super) const NOT_RENUMBERED: Mistake =
    Mistake::new("renumber", caption!(mistake_renumber), RENUMBER);
/// The common mistake of miscounting, which here belongs to the skill of renumbering.
pub(super) const MISCOUNT: Mistake = Mistake { skill: Some(RENUMBER), ..Mistake::MISCOUNT };

/// The diagnosis of taking a card's number in the whole deck for its number without the shown
/// cards.
pub(super) fn not_renumbered(hidden: Card, renumbered: u64) -> Diagnosis {
    NOT_RENUMBERED.diagnosis(say!(kleber_wrong_renumbering, renumbered, hidden))
}

/// Goes from the hidden card to its number in the deck without the shown cards, or back.
pub(super) struct Renumber<'a> {
    pub(super) case: Case<'a>,
}

impl Renumber<'_> {
    fn hidden(&self) -> Card {
        self.case.hidden()[0]
    }

    fn arithmetic(&self) -> Arithmetic {
        Arithmetic::new(self.case.answer.shown(), self.hidden())
    }

    /// The unit's one scene, for the case's partner. The lesson puts it among scenes that belong to
    /// no unit.
    pub(super) fn scene(&self) -> Scene {
        match self.case.role {
            Role::Assistant => self.assistant_scene(),
            Role::Magician => self.magician_scene(),
        }
    }

    /// Takes the count of lower shown cards off the hidden card's number, and divides the result by
    /// the hand's size to get the order to lay.
    fn assistant_scene(&self) -> Scene {
        let hidden = self.hidden();
        let Arithmetic { hand_size, place, renumbered, order, remainder, .. } = self.arithmetic();
        let text = say!(kleber_renumber, below = place, renumbered, remainder, order);
        let hand = Figure::row(&ascending(self.case.answer.cards()), |_, card| {
            if card == hidden {
                (say!(kleber_tag_renumbered, renumbered), true)
            } else {
                (say!(kleber_tag_out), false)
            }
        });
        let number = hidden.0;
        let sum =
            format!("{number} - {place} = {renumbered} = {order} x {hand_size} + {remainder}");
        Scene::new(say!(kleber_renumber_title), text)
            .with(hand)
            .with(Figure::Sum(CardPhrase::verbatim(sum)))
    }

    /// Puts the renumbered card together from the order and the remainder, and then adds one for
    /// each lower shown card to get the hidden card.
    fn magician_scene(&self) -> Scene {
        let hidden = self.hidden();
        let Arithmetic { hand_size, place, renumbered, order, remainder, .. } = self.arithmetic();
        let text = say!(kleber_count, order, hand = hand_size, remainder, renumbered, hidden);
        let shown = self.case.answer.shown();
        let row = self.case.revealed_figure(|position| {
            if shown[position] < hidden { say!(kleber_tag_add_one) } else { CardPhrase::default() }
        });
        let sum = format!("{renumbered} + {place} = {}", hidden.0);
        Scene::new(say!(kleber_count_title), text)
            .with(row)
            .with(Figure::Sum(CardPhrase::verbatim(sum)))
    }
}

impl Unit for Renumber<'_> {
    fn skill(&self) -> Skill {
        RENUMBER
    }

    fn scenes(&self) -> Vec<Scene> {
        vec![self.scene()]
    }

    /// Asks the assistant for the hidden card's new number, or the magician for the card that has
    /// it.
    fn drill(&self) -> Option<Ask> {
        let hidden = self.hidden();
        let Arithmetic { place, renumbered, .. } = self.arithmetic();
        let (prompt, wanted) = match self.case.role {
            Role::Assistant => (say!(kleber_ask_renumbered, hidden), Wanted::Number(renumbered)),
            Role::Magician => (say!(kleber_ask_card, renumbered), Wanted::Card(hidden)),
        };
        let reason = say!(kleber_reason_renumbered, below = place, hidden, renumbered);
        Some(Ask::new(self.case.answer.shown(), prompt, wanted, MISCOUNT, reason))
    }

    /// Recognises a reply that only repeats the number in the question, without renumbering.
    fn diagnose(&self, reply: Reply) -> Option<Diagnosis> {
        let renumbered = self.arithmetic().renumbered;
        let kept_whole_deck = match reply {
            Reply::Number(number) => number == self.hidden().0,
            Reply::Card(card) => card.0 == renumbered,
        };
        kept_whole_deck.then(|| not_renumbered(self.hidden(), renumbered))
    }
}
