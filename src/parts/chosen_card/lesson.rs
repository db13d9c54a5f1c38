//! Spelling a card, explained for a newcomer.

use super::{
    roles::Speller,
    sixes::{SixesCode, Spelling},
};
use crate::{
    cards::{Card, playing},
    interface::{Case, Role},
    lesson::{CardPhrase, Figure, Lesson, Scene},
    parts::{
        card_order::CardOrder,
        pointer,
        units::{order::SayStep, tagged::TaggedRound},
    },
    phrase::english,
};

const RANKS: &str = "The ace is 1, the jack 11, the queen 12 and the king 13.";

/// The round, with each shown card tagged by what it says.
fn tagged<'a, W: SixesCode>(speller: &Speller<W>, case: &Case<'a>) -> TaggedRound<'a> {
    let row = case.answer.shown();
    let spelling = speller.spell(case.hidden()[0]);
    TaggedRound::new(case, |at| match at {
        0 => speller.suits()[spelling.place].to_owned(),
        _ if at < W::SHOW - 3 => format!("add {}", spelling.added()),
        _ => speller.card_order.height(Speller::<W>::last(row), row[at]).to_owned(),
    })
}

/// The unit in which the last three cards say the step.
pub(super) fn say_step<'a, W: SixesCode>(speller: &'a Speller<W>, case: &Case<'_>) -> SayStep<'a> {
    let laid = Speller::<W>::last(case.answer.shown());
    let title = match case.role {
        Role::Assistant => "Let the last three say the step",
        Role::Magician => "Read the step from the last three",
    };
    let cards_figure = Some(tagged(speller, case).row_figure(&laid));
    SayStep { role: case.role, card_order: &speller.card_order, laid, title, cards_figure }
}

pub(super) fn lesson<W: SixesCode>(speller: &Speller<W>, case: &Case<'_>) -> Lesson {
    let card_order = &speller.card_order;
    let sorting = card_order.sorting;
    let row = case.answer.shown();
    let count = row.len();
    let round = tagged(speller, case);

    let kept = case.hidden()[0];
    let spelling = speller.spell(kept);
    let Spelling { place, step, .. } = spelling;
    let added = spelling.added();
    let rank = spelling.rank();
    let sum = spelling.sum();

    let suits = speller.suits();
    let suit = suits[place];
    let in_order = suits.join(", ");
    let pointing = pointer::figure(card_order, row, &suits);
    match case.role {
        Role::Assistant => Lesson::from([
            Scene::new(
                "Split the spectator's card",
                english!(
                    "The spectator keeps {}, so the other {count} cards must spell out its suit and \
                     its rank. {RANKS} Split the rank into 0, 6 or 12 and a step from 1 to 6: {sum}.",
                    kept
                ),
            )
            .with(Figure::row(case.hand, |_, card| {
                if card == kept { ("hidden", true) } else { ("", false) }
            }))
            .with(ranks::<W>(card_order, Some(spelling))),
            Scene::new(
                "Let the first card point to the suit",
                english!(
                    "Sort the {count} cards {sorting}. From the lowest, their places stand for \
                     {in_order}. For {suit} take the {}, {}, and lay it first. Its own suit \
                     doesn't matter.",
                    pointer::height(place),
                    row[0]
                ),
            )
            .with(pointing),
            W::scene(card_order, case, spelling),
            say_step(speller, case).scene(),
            round.laying_scene(format!("The row says {suit}, and {sum}.")),
        ]),
        Role::Magician => Lesson::from([
            Scene::new(
                "Read the suit from the first card",
                english!(
                    "In your head, sort all {count} cards {sorting}. From the lowest, their places \
                     stand for {in_order}. The first card points to the suit by its place: {}.",
                    speller.suit_meaning(row)
                ),
            )
            .with(pointing),
            W::scene(card_order, case, spelling),
            say_step(speller, case).scene(),
            Scene::new(
                "Add them up",
                english!(
                    "The rank is {added} + {step} = {rank}. {RANKS} The suit is {suit}, so the \
                     hidden card is {}.",
                    kept
                ),
            )
            .with(round.revealed_figure()),
        ]),
    }
}

/// The ranks, by their sixes and their step.
fn ranks<W: SixesCode>(card_order: &CardOrder, lit: Option<Spelling>) -> Figure {
    let steps = (1..=6).map(|step| format!("{step} {}", card_order.letters(step)).into());
    let mut rows: Vec<Vec<CardPhrase>> =
        vec![[CardPhrase::from(W::SIGNS[0])].into_iter().chain(steps).collect()];
    for (sixes, sign) in W::SIGNS[1..].iter().enumerate() {
        let rank =
            |step: usize| CardPhrase::from(*playing::RANKS.get(6 * sixes + step).unwrap_or(&""));
        let heading = CardPhrase::from(format!("{sign}: add {}", 6 * sixes));
        rows.push([heading].into_iter().chain((0..6).map(rank)).collect());
    }
    Figure::Table { rows, lit: lit.map(|spelling| (spelling.sixes + 1, spelling.step)) }
}

pub(super) fn cue_card<W: SixesCode>(speller: &Speller<W>) -> Lesson {
    let (card_order, count, rule) = (&speller.card_order, W::SHOW, W::RULE);
    let places = (0..4).map(pointer::height).zip(speller.suits());
    Lesson::from([
        Scene::new(
            "The suit",
            format!(
                "Cards sort {}. The first card says the suit by its place among all {count} shown. \
                 Its own suit doesn't matter.",
                card_order.sorting
            ),
        )
        .with(Figure::pairs(["first card", "suit"], places, None)),
        Scene::new(
            "The rank",
            format!(
                "It is 0, 6 or 12 and a step from 1 to 6. {rule} The last three cards are low (L), \
                 middle (M) and high (H), and their order, from the left, says the step."
            ),
        )
        .with(ranks::<W>(card_order, None)),
        Scene::new(
            "Assistant",
            format!(
                "Hide the card that the spectator keeps, and sort the other {count}. Lay first the \
                 one that says its suit. Find its rank in the table: its line tells how to say \
                 0, 6 or 12, and its column the order of the last three."
            ),
        ),
        Scene::new(
            "Magician",
            "Read the suit from the first card. Read the 0, 6 or 12, and add the step of the last \
             three: that is the rank.",
        ),
    ])
}

impl<W: SixesCode> Speller<W> {
    /// The suits in words, lowest first.
    pub(super) fn suits(&self) -> [&'static str; 4] {
        self.card_order.sorting.suits.map(|suit| playing::SUIT_WORDS[suit])
    }

    /// What the first card says, and why.
    pub(super) fn suit_meaning(&self, row: &[Card]) -> CardPhrase {
        let suit =
            self.suits().get(pointer::read(&self.card_order, row)).copied().unwrap_or("no suit");
        english!("{}, which means {suit}", pointer::meaning(&self.card_order, row))
    }
}
