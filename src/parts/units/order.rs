//! The order of three cards says a step from 1 to 6.

use crate::{
    cards::Card,
    interface::{Ask, Mistake, Role, Skill, Unit, Wanted},
    lesson::{CardPhrase, Figure, Scene},
    parts::card_order::CardOrder,
    phrase::english,
};

const SIX_ORDERS: &str =
    "Three cards can lie in six orders, and the partners agreed on a number for each.";

pub(crate) struct SayStep<'a> {
    pub(crate) role: Role,
    pub(crate) card_order: &'a CardOrder,
    /// The three cards, as they lie in the row.
    pub(crate) laid: [Card; 3],
    /// The scene's title, which says which three cards these are.
    pub(crate) title: &'static str,
    /// The figure that shows them, unless the scene before has just done so.
    pub(crate) cards_figure: Option<Figure>,
}

impl SayStep<'_> {
    pub(crate) fn scene(&self) -> Scene {
        let step = self.card_order.step(self.laid);
        let letters = self.card_order.letters(step);
        let heights = self.laid.map(|card| self.card_order.height(self.laid, card)).join(", ");
        let text = match self.role {
            Role::Assistant => english!(
                "{SIX_ORDERS} Step {step} is {letters}, which is {heights}: {}.",
                CardPhrase::list(&self.laid)
            ),
            Role::Magician => {
                english!("{SIX_ORDERS} These lie {heights}, or {letters}, which means step {step}.")
            }
        };
        let mut scene = Scene::new(self.title, text);
        scene.figures.extend(self.cards_figure.clone());
        scene.with(self.card_order.table_figure(Some(step)))
    }
}

impl Unit for SayStep<'_> {
    fn skill(&self) -> Skill {
        Skill::ORDER
    }

    fn scenes(&self) -> Vec<Scene> {
        vec![self.scene()]
    }

    fn drill(&self) -> Option<Ask> {
        let step = self.card_order.step(self.laid);
        let reason = format!("{} means step {step}", self.card_order.letters(step));
        Some(match self.role {
            Role::Assistant => Ask::new(
                &self.card_order.sorted(self.laid),
                format!("These are low, middle and high. Lay them to say step {step}."),
                Wanted::Cards(self.laid.to_vec()),
                Mistake::MISREAD_ORDER,
                reason,
            ),
            Role::Magician => Ask::new(
                &self.laid,
                "Which step does this order say?",
                Wanted::Number(step as u64),
                Mistake::MISREAD_ORDER,
                reason,
            ),
        })
    }
}

/// What teaching needs to know about the table of orders.
impl CardOrder {
    /// "low", "middle" or "high", for one of three cards.
    pub(crate) fn height(&self, cards: [Card; 3], card: Card) -> &'static str {
        let lower = cards.iter().filter(|&&other| self.place(other) < self.place(card));
        ["low", "middle", "high"][lower.count().min(2)]
    }

    /// The six steps and their orders, with one of them lit.
    pub(crate) fn table_figure(&self, lit_step: Option<usize>) -> Figure {
        let columns = (1..=6).map(|step| (step.to_string(), self.letters(step)));
        Figure::pairs(["step", "order"], columns, lit_step.map(|step| step - 1))
    }

    /// "8D 6H AD lie MHL, which means step 4".
    pub(crate) fn meaning(&self, laid: [Card; 3]) -> CardPhrase {
        let step = self.step(laid);
        let letters = self.letters(step);
        english!("{} lie {letters}, which means step {step}", CardPhrase::join(laid, " "))
    }
}
