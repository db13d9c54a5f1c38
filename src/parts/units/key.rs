//! The key lies where the magician will look for it.

use super::tagged::TaggedRound;
use crate::{
    cards::Card,
    interface::{Ask, Diagnosis, Idea, Mistake, Role, Skill, Unit, Wanted},
    lesson::{CardPhrase, Figure, Scene},
    phrase::say,
    wording::ordinal,
};

/// The unit on the key's position, where the assistant lays it and the magician finds it.
pub(crate) struct PlaceKey<'a> {
    pub(crate) round: TaggedRound<'a>,
    /// The key's position in the row, from 0.
    pub(crate) position: usize,
    /// Why the key lies there, as a sentence.
    pub(crate) reason: CardPhrase,
    /// The same, as a statement for a diagnosis.
    pub(crate) statement: CardPhrase,
    /// The rule for every round, as a sentence, if the key doesn't always lie in one place.
    pub(crate) rule: Option<CardPhrase>,
    /// The round's step, if the key's position depends on it.
    pub(crate) deciding_step: Option<usize>,
    /// What the key tells the magician, as a sentence.
    pub(crate) meaning: CardPhrase,
}

impl PlaceKey<'_> {
    fn key(&self) -> Card {
        self.round.case.answer.shown()[self.position]
    }

    /// Points out the key in the row, and says why it lies there and what it tells.
    fn magician_scene(&self) -> Scene {
        let key = self.key();
        let that_is = say!(key_that_is, key);
        let text = CardPhrase::sentences([self.reason.clone(), that_is, self.meaning.clone()]);
        let row = Figure::row_with_tag(&self.round.case.row().placed(), key, say!(tag_key));
        Scene::new(say!(key_title), text).with(row)
    }

    /// Asks at which position the key goes, counting from 1.
    fn assistant_drill(&self) -> Ask {
        let case = &self.round.case;
        let key = self.key();
        let last = case.answer.shown().len();
        let prompt = match self.deciding_step {
            Some(step) => say!(key_ask_position_for_step, step, key, last),
            None => say!(key_ask_position, key, last),
        };
        let wanted = Wanted::number_among(self.position + 1, 1..=last);
        let cards = case.as_dealt(case.answer.shown());
        Ask::new(&cards, prompt, wanted, Mistake::KEY_POSITION, self.statement.clone())
    }

    /// Shows the row, and asks which card is the key.
    fn magician_drill(&self) -> Ask {
        Ask::new(
            &self.round.case.row().placed(),
            say!(key_ask_which),
            Wanted::Cards(vec![self.key()]),
            Mistake::KEY_POSITION,
            self.statement.clone(),
        )
    }
}

impl Unit for PlaceKey<'_> {
    fn skill(&self) -> Skill {
        Skill::KEY
    }

    /// Placing the key is the last thing that an assistant does, so that scene also gives the whole
    /// row.
    fn scenes(&self) -> Vec<Scene> {
        match self.round.case.role {
            Role::Assistant => vec![self.round.laying_scene(self.reason.clone())],
            Role::Magician => vec![self.magician_scene()],
        }
    }

    fn drill(&self) -> Option<Ask> {
        match self.round.case.role {
            Role::Assistant => Some(self.assistant_drill()),
            Role::Magician => Some(self.magician_drill()),
        }
    }

    fn idea(&self) -> Idea {
        let mut sentences = vec![say!(idea_key)];
        sentences.extend(self.rule.clone());
        sentences.extend([self.reason.clone(), say!(idea_key_aside)]);
        let row = Figure::row_with_tag(&self.round.case.row().placed(), self.key(), say!(tag_key));
        let explanation = Scene::new(say!(idea_key_title), CardPhrase::sentences(sentences));
        Idea::new("position", say!(idea_guess_key), vec![explanation.with(row)])
    }

    fn subcase(&self) -> usize {
        self.position
    }
}

/// The diagnosis of an assistant who laid the key at one position, when it belongs at another.
pub(crate) fn misplaced_key(key: Card, laid_at: usize, belongs_at: usize) -> Diagnosis {
    Mistake::KEY_POSITION.diagnosis(say!(
        key_misplaced,
        key,
        position = ordinal(laid_at),
        right_position = ordinal(belongs_at)
    ))
}

/// Advice to an assistant whose pair doesn't work: a pair that does.
pub(crate) fn better_pair(key: Card, hidden: Card) -> CardPhrase {
    say!(key_better_pair, key, hidden)
}
