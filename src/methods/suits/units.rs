//! The suit method's teaching, as a list of the shared units in [`crate::parts::units`].

use super::roles::{SuitReading, Suits};
use crate::{
    cards::playing,
    interface::{Case, Role, Units},
    lesson::CardPhrase,
    parts::units::{
        circle::{Circle, HasCircles},
        count::CountFromKey,
        key::PlaceKey,
        order::SayStep,
        pair::FindPair,
        sort::SortCards,
        tagged::TaggedRound,
    },
    phrase::say,
    wording::suit_name,
};

/// The units of a round whose key shares a suit with the hidden card. They are in the order in
/// which the case's partner needs them.
pub(crate) fn units<'a>(suits: &'a Suits, case: &Case<'a>) -> Units<'a> {
    let round = KeyedRound::new(suits, case);
    let suit = suit_name(playing::suit(round.reading.key));
    let meaning = say!(suits_key_gives_suit, suit);

    let place_key = Box::new(round.place_key(meaning));
    let find_pair = Box::new(round.find_pair());
    let sort = Box::new(round.sort_cards());
    let say_step = Box::new(round.say_step());
    let count = Box::new(round.count_from_key());
    match case.role {
        Role::Assistant => vec![find_pair, count, sort, say_step, place_key],
        Role::Magician => vec![place_key, find_pair, sort, say_step, count],
    }
}

impl HasCircles for Suits {
    fn circles_to_teach(&self) -> Vec<Circle> {
        let aces = (0..4).map(|suit| playing::card(0, suit));
        aces.map(|ace| Circle::of_suit(ace, self.rules.direction)).collect()
    }
}

/// A round of a key and three other cards, from which units are made. The jokers method makes its
/// units from one too, so the key may be a joker.
#[derive(Clone)]
pub(crate) struct KeyedRound<'a> {
    suits: &'a Suits,
    pub(crate) reading: SuitReading,
    pub(crate) tagged: TaggedRound<'a>,
}

impl<'a> KeyedRound<'a> {
    /// Reads the case's row, and tags each shown card "key", "low", "middle" or "high".
    pub(crate) fn new(suits: &'a Suits, case: &Case<'a>) -> Self {
        let row = case.answer.shown();
        let reading = suits.read(row, case.round);
        let tagged = TaggedRound::new(case, |at| {
            if at == reading.position {
                say!(tag_key)
            } else {
                suits.card_order.height(reading.others, row[at])
            }
        });
        Self { suits, reading, tagged }
    }

    pub(crate) fn case(&self) -> &Case<'a> {
        &self.tagged.case
    }

    /// The unit on finding two cards of one suit. The key must not be a joker.
    fn find_pair(&self) -> FindPair<'a> {
        let case = self.case();
        // The deck is larger only if the jokers method is using this unit.
        let why = if case.deck.size() == 52 {
            say!(suits_why_pair)
        } else {
            say!(suits_why_pair_with_jokers)
        };
        FindPair {
            case: *case,
            method: self.suits,
            count: self.suits.count_to_teach(&self.reading),
            why,
            pairs: self.suits.valid_pairs(case.hand, case.round),
        }
    }

    /// The unit on counting round the suit to the hidden card. The key must not be a joker.
    fn count_from_key(&self) -> CountFromKey<'a> {
        CountFromKey { round: self.tagged.clone(), count: self.suits.count_to_teach(&self.reading) }
    }

    /// The unit on sorting the three cards beside the key. Its figure shows the assistant the whole
    /// hand with those three sorted, and the magician the row.
    pub(crate) fn sort_cards(&self) -> SortCards<'a> {
        let SuitReading { key, others, .. } = self.reading;
        let card_order = &self.suits.card_order;
        let scene = match self.case().role {
            Role::Assistant => {
                let cards =
                    [&[key, self.case().hidden()[0]], &card_order.sorted(others)[..]].concat();
                (say!(suits_sort_title), self.tagged.held_figure(&cards, &others))
            }
            Role::Magician => (say!(suits_mark_title), self.tagged.row_figure(&others)),
        };
        SortCards { scene: Some(scene), ..SortCards::of_three(self.case(), card_order, others) }
    }

    /// The unit in which the order of the three cards says the step. The magician needs no figure
    /// of the cards, because the scene on sorting has just shown the row.
    pub(crate) fn say_step(&self) -> SayStep<'a> {
        let SuitReading { key, others, .. } = self.reading;
        let role = self.case().role;
        let (title, cards_figure) = match role {
            Role::Assistant => {
                let cards = [&[key, self.case().hidden()[0]], &others[..]].concat();
                (say!(suits_say_title), Some(self.tagged.held_figure(&cards, &others)))
            }
            Role::Magician => (say!(suits_read_title), None),
        };
        SayStep { role, card_order: &self.suits.card_order, laid: others, title, cards_figure }
    }

    /// The unit on where the key lies in the row. `meaning` is a sentence on what the key tells the
    /// magician, which differs if the key is a joker.
    pub(crate) fn place_key(&self, meaning: CardPhrase) -> PlaceKey<'a> {
        let case = self.case();
        let key_position = &self.suits.rules.key_position;
        PlaceKey {
            round: self.tagged.clone(),
            position: self.reading.position,
            reason: key_position.reason(case.round, case.answer.shown()),
            statement: key_position.statement(case.round, case.answer.shown()),
            rule: key_position.is_moving().then(|| key_position.rule()),
            deciding_step: None,
            meaning,
        }
    }
}
