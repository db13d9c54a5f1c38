//! The order of three cards says a step from 1 to 6.

use super::shortcut::{Shortcut, height_of_three, remembering_scenes};
use crate::{
    cards::Card,
    interface::{Ask, Diagnosis, Experiment, Idea, Mistake, Role, Skill, Unit, Wanted},
    lesson::{CardPhrase, Figure, Scene},
    parts::card_order::CardOrder,
    phrase::say,
};

/// The unit on the six orders of three cards. The assistant lays one to say the step, and the
/// magician reads it.
pub(crate) struct SayStep<'a> {
    pub(crate) role: Role,
    pub(crate) card_order: &'a CardOrder,
    /// The three cards, as they lie in the row.
    pub(crate) laid: [Card; 3],
    /// The scene's title, which says which three cards these are.
    pub(crate) title: CardPhrase,
    /// The figure that shows them, unless the scene before has just done so.
    pub(crate) cards_figure: Option<Figure>,
}

impl SayStep<'_> {
    /// The unit's one scene, with the table of orders. A method that writes its lesson out, and
    /// doesn't list units, calls this directly.
    pub(crate) fn scene(&self) -> Scene {
        let step = self.card_order.step(self.laid);
        let letters = self.card_order.letters(step);
        let heights = self.laid.map(|card| self.card_order.height(self.laid, card));
        let heights = CardPhrase::join(heights, ", ");
        let six_orders = say!(order_six_orders);
        let this_order = match self.role {
            Role::Assistant => {
                say!(order_to_lay, step, letters, heights, cards = CardPhrase::list(&self.laid))
            }
            Role::Magician => say!(order_as_read, heights, letters, step),
        };
        let mut sentences = vec![six_orders, this_order];
        if let Some(shortcut) = Shortcut::find(self.card_order) {
            sentences.push(shortcut.working(self.card_order, self.laid, step));
        }
        let mut scene = Scene::new(self.title.clone(), CardPhrase::sentences(sentences));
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

    /// Asks the assistant to lay the three cards for a step, and the magician for the step that
    /// they say.
    fn drill(&self) -> Option<Ask> {
        let step = self.card_order.step(self.laid);
        let reason = say!(order_letters_mean, step, letters = self.card_order.letters(step));
        Some(match self.role {
            Role::Assistant => Ask::new(
                &self.card_order.sorted(self.laid),
                say!(order_ask_to_lay, step),
                Wanted::Cards(self.laid.to_vec()),
                Mistake::MISREAD_ORDER,
                reason,
            ),
            Role::Magician => Ask::new(
                &self.laid,
                say!(order_ask_step),
                Wanted::number_among(step, 1..=6),
                Mistake::MISREAD_ORDER,
                reason,
            ),
        })
    }

    /// The learner finds the six orders, and is then shown how to tell which step each says.
    fn idea(&self) -> Idea {
        let table = Scene::new(say!(idea_six_orders_title), say!(idea_six_orders))
            .with(self.card_order.table_figure(None));
        let sorted = self.card_order.sorted(self.laid);
        let mut explanation = vec![table];
        explanation.extend(remembering_scenes(self.card_order, sorted));
        Idea {
            experiment: Some(Experiment::FindOrders { cards: sorted.to_vec() }),
            ..Idea::new("orders", say!(idea_find_orders, count = 3usize), explanation)
        }
    }

    fn subcase(&self) -> usize {
        self.card_order.step(self.laid)
    }
}

/// What teaching needs to know about the table of orders.
impl CardOrder {
    /// The tag "low", "middle" or "high" for `card`, which is one of the three `cards`.
    pub(crate) fn height(&self, cards: [Card; 3], card: Card) -> CardPhrase {
        height_of_three(cards.iter().filter(|&&other| self.place(other) < self.place(card)).count())
    }

    /// A figure of the six steps and their orders. `lit_step` is the step to highlight, if any.
    pub(crate) fn table_figure(&self, lit_step: Option<usize>) -> Figure {
        let headings = [say!(heading_step), say!(heading_order)];
        let columns = (1..=6).map(|step| (CardPhrase::verbatim(step), self.letters(step)));
        Figure::pairs(headings, columns, lit_step.map(|step| step - 1))
    }

    /// A statement of what three cards say, for a diagnosis: "8D 6H AD lie MHL, which means step
    /// 4".
    pub(crate) fn meaning(&self, laid: [Card; 3]) -> CardPhrase {
        let step = self.step(laid);
        say!(order_meaning, step, cards = CardPhrase::spaced(&laid), letters = self.letters(step))
    }

    /// The diagnosis of a magician who took these three cards to say another step than they do.
    pub(crate) fn misread(&self, laid: [Card; 3], taken_step: usize) -> Diagnosis {
        let step = self.step(laid);
        Mistake::MISREAD_ORDER.diagnosis(say!(
            order_misread,
            step,
            taken_step,
            cards = CardPhrase::spaced(&laid),
            letters = self.letters(step)
        ))
    }
}
