//! The unit of Kleber's rule in which the deck is numbered again without the shown cards.
//!
//! With the cards numbered from 0, say that 17, 38, 62 and 120 are shown. Three of them are below
//! the hidden card 116, so it is renumbered 113. [`super::kleber`] explains what that number is
//! for.

use super::kleber::Arithmetic;
use crate::{
    cards::Card,
    catalogue::caption,
    interface::{Ask, Case, Diagnosis, Idea, Mistake, Reply, Role, Skill, Unit, Wanted},
    lesson::{CardPhrase, Figure, Scene},
    parts::{
        ladder_lesson::{ascending, counts_from_zero, number_tag},
        units::own::worked_example,
    },
    phrase::say,
};

pub(super) const RENUMBER: Skill =
    Skill::new("renumber", caption!(skill_renumber_title), caption!(skill_renumber));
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

    /// Takes the count of lower shown cards off the hidden card's number, and divides the result by
    /// the hand's size to get the order to lay.
    fn assistant_scene(&self) -> Scene {
        let hidden = self.hidden();
        let Arithmetic { hand_size, place, renumbered, order, remainder, .. } = self.arithmetic();
        let mut sentences = Vec::new();
        if !counts_from_zero(self.case.deck) {
            sentences.push(say!(kleber_hidden_number, hidden, number = hidden.0));
        }
        sentences.push(say!(kleber_renumber, below = place, renumbered, remainder, order));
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
        Scene::new(say!(kleber_renumber_title), CardPhrase::sentences(sentences))
            .with(hand)
            .with(Figure::Sum(CardPhrase::verbatim(sum)))
    }

    /// Puts the renumbered card together from the order and the remainder, and then adds one for
    /// each lower shown card to get the hidden card.
    fn magician_scene(&self) -> Scene {
        let hidden = self.hidden();
        let Arithmetic { hand_size, place, renumbered, order, remainder, .. } = self.arithmetic();
        let deck = self.case.deck;
        let result = if counts_from_zero(deck) {
            say!(kleber_count_result, hidden)
        } else {
            say!(kleber_count_result_by_number, number = hidden.0, hidden)
        };
        let working = say!(kleber_count, order, hand = hand_size, remainder, renumbered);
        let text = CardPhrase::sentences([working, result]);
        let shown = self.case.answer.shown();
        let row = self.case.revealed_figure(|position| {
            let card = shown[position];
            if card > hidden {
                number_tag(deck, card)
            } else if counts_from_zero(deck) {
                say!(kleber_tag_add_one)
            } else {
                say!(kleber_tag_number_add_one, number = card.0)
            }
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
        match self.case.role {
            Role::Assistant => vec![self.assistant_scene()],
            Role::Magician => vec![self.magician_scene()],
        }
    }

    /// Asks the assistant for the hidden card's new number, or the magician for the card that has
    /// it.
    fn drill(&self) -> Option<Ask> {
        let hidden = self.hidden();
        let Arithmetic { place, renumbered, .. } = self.arithmetic();
        let (prompt, wanted) = match self.case.role {
            Role::Assistant => (say!(kleber_ask_renumbered, hidden), Wanted::number(renumbered)),
            Role::Magician => (say!(kleber_ask_card, renumbered), Wanted::Card(hidden)),
        };
        let reason = say!(kleber_reason_renumbered, below = place, hidden, renumbered);
        Some(Ask::new(self.case.answer.shown(), prompt, wanted, MISCOUNT, reason))
    }

    fn idea(&self) -> Idea {
        worked_example(self.case.role, caption!(idea_try_renumbering), self.scenes())
    }

    /// How many shown cards are below the hidden one. With none, its number doesn't change. That
    /// would be a poor first example, so it comes last.
    fn subcase(&self) -> usize {
        match self.arithmetic().place as usize {
            0 => self.case.answer.shown().len(),
            below => below - 1,
        }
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
