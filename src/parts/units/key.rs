//! The key lies where the magician will look for it.

use super::tagged::TaggedRound;
use crate::{
    cards::Card,
    interface::{Ask, Diagnosis, Mistake, Role, Skill, Unit, Wanted},
    lesson::{CardPhrase, Figure, Scene},
    phrase::english,
    text::ordinal,
};

pub(crate) struct PlaceKey<'a> {
    pub(crate) round: TaggedRound<'a>,
    /// The key's position in the row, from 0.
    pub(crate) position: usize,
    /// Why the key lies there, as a sentence.
    pub(crate) reason: String,
    /// The round's step, if the key's position depends on it.
    pub(crate) deciding_step: Option<usize>,
    /// What the key tells the magician, as a sentence.
    pub(crate) meaning: CardPhrase,
}

impl PlaceKey<'_> {
    fn key(&self) -> Card {
        self.round.case.answer.shown()[self.position]
    }

    fn magician_scene(&self) -> Scene {
        let reason = &self.reason;
        let text = english!("{reason} That is {}. {}", self.key(), self.meaning.clone());
        let row = Figure::row(&self.round.case.row().placed(), |at, _| {
            if at == self.position { ("key", true) } else { ("", false) }
        });
        Scene::new("Find the key", text).with(row)
    }

    fn assistant_drill(&self) -> Ask {
        let case = &self.round.case;
        let last = case.answer.shown().len();
        let prompt = match self.deciding_step {
            Some(step) => english!(
                "You will show these to say step {step}, with {} as the key. At which position, \
                 1 to {last}?",
                self.key()
            ),
            None => english!(
                "You will show these, with {} as the key. At which position, 1 to {last}?",
                self.key()
            ),
        };
        let wanted = Wanted::Number(self.position as u64 + 1);
        let cards = case.as_dealt(case.answer.shown());
        Ask::new(&cards, prompt, wanted, Mistake::KEY_PLACE, self.reason.as_str())
    }

    fn magician_drill(&self) -> Ask {
        Ask::new(
            &self.round.case.row().placed(),
            "Which card is the key?",
            Wanted::Cards(vec![self.key()]),
            Mistake::KEY_PLACE,
            self.reason.as_str(),
        )
    }
}

impl Unit for PlaceKey<'_> {
    fn skill(&self) -> Skill {
        Skill::KEY
    }

    fn scenes(&self) -> Vec<Scene> {
        match self.round.case.role {
            Role::Assistant => vec![self.round.laying_scene(self.reason.as_str())],
            Role::Magician => vec![self.magician_scene()],
        }
    }

    fn drill(&self) -> Option<Ask> {
        match self.round.case.role {
            Role::Assistant => Some(self.assistant_drill()),
            Role::Magician => Some(self.magician_drill()),
        }
    }
}

/// The diagnosis of an assistant who laid the key at one position, when it belongs at another.
pub(crate) fn misplaced_key(key: Card, laid_at: usize, belongs_at: usize) -> Diagnosis {
    let (orientations, belongs) = (ordinal(laid_at), ordinal(belongs_at));
    Mistake::KEY_PLACE.here(english!("the key {} lies {orientations}, but belongs {belongs}", key))
}
