//! Spelling out a card, explained for a newcomer: each partner's lesson, and the cue card.
//!
//! The first card is a **pointer**, which says the suit by its place among the shown cards. The
//! rank is split into **sixes** (0, 6 or 12) and a step. [`super`] has an example.

use super::{
    roles::ChosenCard,
    sixes::{SixesCode, Spelling},
};
use crate::{
    cards::{Card, language::spoken_corner},
    interface::{Case, Role, Units, lesson_from},
    lesson::{CardPhrase, Figure, Lesson, Scene},
    parts::{
        card_order::CardOrder,
        pointer::{self, Standing},
        units::{order::SayStep, tagged::TaggedRound},
    },
    phrase::say,
    wording::suit_name,
};

impl<Code: SixesCode> ChosenCard<Code> {
    /// The suits in words, lowest first. A pointer's place is an index into these.
    pub(super) fn suit_names(&self) -> [CardPhrase; 4] {
        self.card_order.sorting.suits.map(suit_name)
    }

    /// The suit that a pointer at this place, from 0 to 3, stands for.
    pub(super) fn suit_at(&self, place: usize) -> CardPhrase {
        suit_name(self.card_order.sorting.suits[place])
    }

    /// A statement of which suit a row's first card says, such as "5D is the third lowest of 3C JC
    /// 5D 9H KS, which means hearts". The highest of five cards says no suit.
    pub(super) fn suit_meaning(&self, row: &[Card]) -> CardPhrase {
        let Standing { pointer, height, cards } = pointer::standing(&self.card_order, row);
        match pointer::read(&self.card_order, row) {
            place @ 0..4 => {
                say!(chosen_means_suit, pointer, height, cards, suit = self.suit_at(place))
            }
            _ => say!(chosen_means_no_suit, pointer, height, cards),
        }
    }
}

/// The round, with each shown card tagged by what it says.
fn tagged<'a, Code: SixesCode>(method: &ChosenCard<Code>, case: &Case<'a>) -> TaggedRound<'a> {
    let row = case.answer.shown();
    let spelling = method.spell(case.hidden()[0]);
    TaggedRound::new(case, |position| match position {
        0 => method.suit_at(spelling.suit_place),
        // A card between the pointer and the last three says the sixes.
        _ if position < Code::SHOW - 3 => say!(tag_add, added = spelling.added()),
        _ => method.card_order.height(ChosenCard::<Code>::last_three(row), row[position]),
    })
}

/// The unit in which the last three cards say the step.
pub(super) fn say_step<'a, Code: SixesCode>(
    method: &'a ChosenCard<Code>,
    case: &Case<'_>,
) -> SayStep<'a> {
    let laid = ChosenCard::<Code>::last_three(case.answer.shown());
    let title = match case.role {
        Role::Assistant => say!(chosen_say_step_title),
        Role::Magician => say!(chosen_read_step_title),
    };
    let cards_figure = Some(tagged(method, case).row_figure(&laid));
    SayStep { role: case.role, card_order: &method.card_order, laid, title, cards_figure }
}

/// Explains a rightly played round by its units. The assistant's lesson ends by laying the row.
pub(super) fn lesson<Code: SixesCode>(
    method: &ChosenCard<Code>,
    case: &Case<'_>,
    units: &Units<'_>,
) -> Lesson {
    let mut lesson = lesson_from(units);
    if case.role == Role::Assistant {
        let spelling = method.spell(case.hidden()[0]);
        let suit = method.suit_at(spelling.suit_place);
        let text = say!(chosen_lay, suit, sum = spelling.sum());
        lesson.scenes.push(tagged(method, case).laying_scene(text));
    }
    lesson
}

/// The scene in which the assistant splits the rank, or the magician adds it up.
pub(super) fn rank_scene<Code: SixesCode>(method: &ChosenCard<Code>, case: &Case<'_>) -> Scene {
    match case.role {
        Role::Assistant => split_scene(method, case),
        Role::Magician => add_up_scene(method, case),
    }
}

/// The scene in which the magician adds the sixes and the step, and names the card.
fn add_up_scene<Code: SixesCode>(method: &ChosenCard<Code>, case: &Case<'_>) -> Scene {
    let kept = case.hidden()[0];
    let spelling = method.spell(kept);
    let text = say!(
        chosen_add_up,
        kept,
        suit = method.suit_at(spelling.suit_place),
        added = spelling.added(),
        step = spelling.step,
        rank = spelling.rank()
    );
    Scene::new(say!(chosen_add_up_title), text).with(tagged(method, case).revealed_figure())
}

/// The scene in which the assistant splits the rank of the spectator's card into its sixes and its
/// step.
fn split_scene<Code: SixesCode>(method: &ChosenCard<Code>, case: &Case<'_>) -> Scene {
    let kept = case.hidden()[0];
    let spelling = method.spell(kept);
    let text = say!(chosen_split, kept, shown = Code::SHOW, sum = spelling.sum());
    Scene::new(say!(chosen_split_title), text)
        .with(Figure::row_with_tag(case.hand, kept, say!(tag_hidden)))
        .with(ranks_figure::<Code>(&method.card_order, Some(spelling)))
}

/// The scene in which the assistant chooses, or the magician reads, the first card, which says the
/// suit.
pub(super) fn suit_scene<Code: SixesCode>(method: &ChosenCard<Code>, case: &Case<'_>) -> Scene {
    let row = case.answer.shown();
    let shown = row.len();
    let place = method.spell(case.hidden()[0]).suit_place;
    let (title, sort, point) = match case.role {
        Role::Assistant => (
            say!(chosen_point_title),
            say!(chosen_sort, shown),
            say!(
                chosen_point,
                suit = method.suit_at(place),
                height = pointer::height(place),
                pointer = row[0]
            ),
        ),
        Role::Magician => (
            say!(chosen_read_suit_title),
            say!(chosen_sort_in_head, shown),
            say!(chosen_read_suit, working = method.suit_meaning(row)),
        ),
    };
    let places = say!(chosen_places, suits = CardPhrase::join(method.suit_names(), ", "));
    let text = CardPhrase::sentences([sort, method.card_order.sorting.sentence(), places, point]);
    Scene::new(title, text).with(pointer::figure(&method.card_order, row, &method.suit_names()))
}

/// The table of ranks, with a row for each number of sixes and a column for each step. `lit` is the
/// spelling whose rank to highlight, if any.
fn ranks_figure<Code: SixesCode>(card_order: &CardOrder, lit: Option<Spelling>) -> Figure {
    let mut headings = vec![Code::SIGN_HEADING.into()];
    for step in 1..=6 {
        headings.push(CardPhrase::verbatim(format_args!("{step} ")).then(card_order.letters(step)));
    }
    let mut rows = vec![headings];
    for sixes in 0..3 {
        let added = 6 * sixes;
        let mut row = vec![say!(chosen_sign_adds, added, sign = Code::sign(sixes))];
        // The last row has only the king.
        let ranks = (added..added + 6).map(|rank| if rank < 13 { spoken_corner(rank) } else { "" });
        row.extend(ranks.map(CardPhrase::verbatim));
        rows.push(row);
    }
    Figure::Table { rows, lit: lit.map(|spelling| (spelling.sixes + 1, spelling.step)) }
}

/// A summary to perform from: how the suit and the rank are said, and what each partner does.
pub(super) fn cue_card<Code: SixesCode>(method: &ChosenCard<Code>) -> Lesson {
    let shown = Code::SHOW;
    let suit =
        CardPhrase::sentences([method.card_order.sorting.sentence(), say!(chosen_cue_suit, shown)]);
    let headings = [say!(heading_first_card), say!(heading_suit)];
    let places = (0..4).map(pointer::height).zip(method.suit_names());
    let rank =
        CardPhrase::sentences([say!(chosen_cue_rank), Code::RULE.into(), say!(chosen_cue_step)]);
    Lesson::from([
        Scene::new(say!(chosen_cue_suit_title), suit).with(Figure::pairs(headings, places, None)),
        Scene::new(say!(chosen_cue_rank_title), rank)
            .with(ranks_figure::<Code>(&method.card_order, None)),
        Scene::new(say!(cue_assistant), say!(chosen_cue_assistant, shown)),
        Scene::new(say!(cue_magician), say!(chosen_cue_magician)),
    ])
}
