//! Some of the shown cards are told apart as low and high, so that their order can say something.

use crate::{
    cards::{Card, Deck, playing},
    interface::{Ask, Case, Diagnosis, Mistake, Role, Skill, Unit, Wanted},
    lesson::{CardPhrase, Figure, Scene},
    parts::card_order::CardOrder,
    phrase::english,
    rules::Sorting,
};

pub(crate) struct SortCards<'a> {
    pub(crate) case: Case<'a>,
    /// The cards, lowest first.
    pub(crate) sorted: Vec<Card>,
    /// How they are compared: "by suit (clubs < …), then by rank (ace low)".
    pub(crate) rule: CardPhrase,
    /// The scene's title, which says which cards these are, and its figure. `None` if the lesson
    /// has already sorted them among other cards.
    pub(crate) scene: Option<(&'static str, Figure)>,
}

impl<'a> SortCards<'a> {
    /// The unit for three playing cards, with no scene of its own.
    pub(crate) fn of_three(case: &Case<'a>, card_order: &CardOrder, cards: [Card; 3]) -> Self {
        let sorted = card_order.sorted(cards).to_vec();
        Self { case: *case, sorted, rule: card_order.sort_rule(case.deck), scene: None }
    }
}

impl Unit for SortCards<'_> {
    fn skill(&self) -> Skill {
        Skill::SORT
    }

    fn scenes(&self) -> Vec<Scene> {
        let Some((title, figure)) = self.scene.clone() else { return Vec::new() };
        let text = match self.case.role {
            Role::Assistant => english!("Sort them {}.", self.rule.clone()),
            Role::Magician => english!("Compare them {}.", self.rule.clone()),
        };
        vec![Scene::new(title, text).with(figure)]
    }

    fn drill(&self) -> Option<Ask> {
        let prompt = if self.sorted.len() == 3 {
            "Sort these: low, middle, high."
        } else {
            "Sort these, lowest first."
        };
        Some(Ask::new(
            &self.case.as_dealt(&self.sorted),
            prompt,
            Wanted::Cards(self.sorted.clone()),
            Mistake::WRONG_SORT,
            english!("they sort {}", self.rule.clone()),
        ))
    }
}

/// The diagnosis of sorting in another way, which `how` describes, such as "with the ace high".
/// `sorted` has the cards as the rules sort them.
pub(crate) fn wrong_sort(how: &str, sorted: &[Card]) -> Diagnosis {
    let sorted = CardPhrase::join(sorted.iter().copied(), " < ");
    Mistake::WRONG_SORT.here(english!("that is sorted {how}; the rules give {}", sorted))
}

/// What teaching needs to know about the sorting of playing cards.
impl CardOrder {
    /// How this deck's cards sort: "by suit (clubs < …), then by rank (ace low)".
    pub(crate) fn sort_rule(&self, deck: &Deck) -> CardPhrase {
        let sorting = self.sorting;
        match deck.size() {
            53 if deck.is_playing_cards() => format!("{sorting}, with the joker highest").into(),
            54 if deck.is_playing_cards() => english!(
                "{sorting}, with the jokers highest ({} < {})",
                playing::FIRST_JOKER,
                playing::SECOND_JOKER
            ),
            _ => sorting.to_string().into(),
        }
    }

    /// Whether these cards change places if suits and ranks are compared in the other order.
    pub(crate) fn is_easy_to_missort(&self, cards: &[Card]) -> bool {
        let other_way = Sorting { rank_first: !self.sorting.rank_first, ..self.sorting };
        self.with_sorting(other_way).ascending(cards) != self.ascending(cards)
    }

    /// The diagnosis that fits if a wrong answer would be right under a way of sorting these cards
    /// that people often use by mistake. `is_right` tests the answer under one way of sorting.
    pub(crate) fn sorted_otherwise(
        &self,
        cards: &[Card],
        is_right: impl Fn(&Self) -> bool,
    ) -> Option<Diagnosis> {
        if is_right(self) {
            return None;
        }
        let mut other_ways = self.sorting.slips().into_iter();
        let (_, how) = other_ways.find(|(sorting, _)| is_right(&self.with_sorting(*sorting)))?;
        Some(wrong_sort(how, &self.ascending(cards)))
    }

    /// The diagnosis that fits if these three would say this step under another way of sorting.
    pub(crate) fn sorted_to_say(&self, laid: [Card; 3], step: usize) -> Option<Diagnosis> {
        self.sorted_otherwise(&laid, |card_order| card_order.step(laid) == step)
    }
}
