//! Some of the shown cards are told apart as low and high, so that their order can say something.

use crate::{
    cards::{Card, Deck, playing},
    interface::{Ask, Case, Diagnosis, Idea, Mistake, Skill, Unit, Wanted},
    lesson::{CardPhrase, Figure, Scene},
    parts::card_order::CardOrder,
    phrase::say,
    rules::{Sorting, wording::Missort},
};

/// The unit on sorting the cards whose order says something.
pub(crate) struct SortCards<'a> {
    pub(crate) case: Case<'a>,
    /// The cards, lowest first.
    pub(crate) sorted: Vec<Card>,
    pub(crate) rule: SortRule,
    /// The scene's title, which says which cards these are, and its figure. `None` if the lesson
    /// explains the sorting elsewhere.
    pub(crate) scene: Option<(CardPhrase, Figure)>,
}

/// How a deck's cards are compared, in words.
pub(crate) struct SortRule {
    /// For a lesson or a cue card.
    pub(crate) sentence: CardPhrase,
    /// For a diagnosis.
    pub(crate) statement: CardPhrase,
}

impl SortRule {
    /// The rule for playing cards. It gives the place of the jokers too, if the deck has any.
    pub(crate) fn of_playing_cards(sorting: Sorting, deck: &Deck) -> Self {
        let jokers = if deck.is_playing_cards() { deck.size().saturating_sub(52) } else { 0 };
        let mut sentences = vec![sorting.sentence()];
        let mut statements = vec![sorting.statement()];
        if jokers > 0 {
            let [first, second] = [playing::FIRST_JOKER, playing::SECOND_JOKER];
            sentences.push(say!(sort_jokers_sentence, jokers, first, second));
            statements.push(say!(sort_jokers_statement, jokers, first, second));
        }
        Self {
            sentence: CardPhrase::sentences(sentences),
            statement: CardPhrase::statements(statements),
        }
    }
}

impl<'a> SortCards<'a> {
    /// The unit for three playing cards, with a drill but no scene. A method whose lesson explains
    /// the sorting elsewhere uses it as it is, and the suit method adds a scene.
    pub(crate) fn of_three(case: &Case<'a>, card_order: &CardOrder, cards: [Card; 3]) -> Self {
        Self {
            case: *case,
            sorted: card_order.sorted(cards).to_vec(),
            rule: SortRule::of_playing_cards(card_order.sorting, case.deck),
            scene: None,
        }
    }
}

impl Unit for SortCards<'_> {
    fn skill(&self) -> Skill {
        Skill::SORT
    }

    fn scenes(&self) -> Vec<Scene> {
        let Some((title, figure)) = self.scene.clone() else { return Vec::new() };
        vec![Scene::new(title, self.rule.sentence.clone()).with(figure)]
    }

    /// Shows the cards as they were dealt, and asks for them lowest first.
    fn drill(&self) -> Option<Ask> {
        Some(Ask::new(
            &self.case.as_dealt(&self.sorted),
            say!(sort_ask, cards = self.sorted.len()),
            Wanted::Cards(self.sorted.clone()),
            Mistake::WRONG_SORT,
            self.rule.statement.clone(),
        ))
    }

    fn idea(&self) -> Idea {
        let last = self.sorted.len() - 1;
        let sorted = Figure::row(&self.sorted, |position, _| match position {
            0 => (say!(tag_low), true),
            _ if position == last => (say!(tag_high), true),
            _ => (say!(tag_middle), true),
        });
        let text = CardPhrase::sentences([say!(idea_sorting), self.rule.sentence.clone()]);
        let explanation = Scene::new(say!(idea_sorting_title), text).with(sorted);
        Idea::new("sorting", say!(idea_guess_sorting), vec![explanation])
    }

    /// The hardest thing about these cards, by the mistake in sorting that they would show up.
    fn subcase(&self) -> usize {
        let deck = self.case.deck;
        if !deck.is_playing_cards() {
            return 0;
        }
        let cards = Vec::from_iter(self.sorted.iter().map(|&card| deck.in_whole_pack(card)));
        Difficulty::of(&cards) as usize
    }
}

/// What makes some playing cards hard to sort, the least first.
enum Difficulty {
    /// Their suits and their ranks give the same order.
    None,
    /// It matters whether suits or ranks are compared first.
    SuitAgainstRank,
    /// Two have the same rank, so the order of the suits must be known.
    SameRank,
    /// An ace has another card of its suit, so it matters whether aces are low or high.
    Ace,
    Joker,
}

impl Difficulty {
    /// The greatest difficulty of these cards, which are sorted.
    fn of(cards: &[Card]) -> Self {
        let some_two = |test: fn(Card, Card) -> bool| {
            cards.iter().any(|&a| cards.iter().any(|&b| a != b && test(a, b)))
        };
        if cards.iter().any(|&card| card >= playing::FIRST_JOKER) {
            Self::Joker
        } else if some_two(|a, b| playing::rank(a) == 0 && playing::suit(a) == playing::suit(b)) {
            Self::Ace
        } else if some_two(|a, b| playing::rank(a) == playing::rank(b)) {
            Self::SameRank
        } else if cards.is_sorted() && cards.is_sorted_by_key(|&card| playing::rank(card)) {
            Self::None
        } else {
            Self::SuitAgainstRank
        }
    }
}

/// The diagnosis of sorting in another way. `sorted` has the cards as the rules sort them.
pub(crate) fn wrong_sort(missort: Missort, sorted: &[Card]) -> Diagnosis {
    Mistake::WRONG_SORT.diagnosis(CardPhrase::statements([
        say!(sort_mistaken, how = missort.choice()),
        say!(sort_rules_give, sorted = CardPhrase::ascending(sorted)),
    ]))
}

/// What teaching needs to know about the sorting of playing cards.
impl CardOrder {
    /// Whether these cards change places if suits and ranks are compared in the other order.
    /// Practice deals such cards to a learner who has sorted wrongly.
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
        let mut missorts = self.sorting.missorts().into_iter();
        let (_, missort) = missorts.find(|(sorting, _)| is_right(&self.with_sorting(*sorting)))?;
        Some(wrong_sort(missort, &self.ascending(cards)))
    }

    /// The diagnosis that fits if these three would say this step under another way of sorting.
    pub(crate) fn sorted_to_say(&self, laid: [Card; 3], step: usize) -> Option<Diagnosis> {
        self.sorted_otherwise(&laid, |card_order| card_order.step(laid) == step)
    }
}
