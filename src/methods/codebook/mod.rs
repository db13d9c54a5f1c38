//! Codebooks: strategies written out hand by hand. A codebook is its own file, so no routine file
//! names this method.
//!
//! [`book`] stores and checks the lines, and [`finish`] gives rows to the hands that lack one. This
//! file plays by a codebook.

pub(crate) mod book;
pub(crate) mod finish;
mod flow;
mod numbering;

use self::book::{Codebook, Line};
use crate::{
    cards::{Answer, Card, Orientations, Row, blank},
    interface::{Case, Role, Roles, Scheme},
    lesson::{CardPhrase, Lesson, Scene},
    parts::{card_set::SortedCards, ladder_lesson::all_lit},
    phrase::say,
};

impl Codebook {
    /// The lines for a hand in any order. There are none unless it is of distinct cards of the
    /// deck.
    fn look_up(&self, hand: &[Card]) -> Vec<Line> {
        let mut sorted = blank(hand.len());
        if SortedCards::new(self.trick.deck().size(), hand, &mut sorted).is_none() {
            return Vec::new();
        }
        self.lines_for_hand(self.hands.number(&sorted) as usize, &sorted).collect()
    }
}

impl Roles for Codebook {
    /// Copies the answer of the hand's first line into `laid`. Returns `None` if no line has the
    /// hand.
    fn assist(&self, hand: &[Card], _round: u64, laid: &mut [Card]) -> Option<Orientations> {
        laid.copy_from_slice(self.look_up(hand).first()?.answer.cards());
        Some(Orientations::PLAIN)
    }

    /// Copies the hidden cards from the line that has this row. Returns `None` if there is no such
    /// line.
    fn reveal(&self, row: Row<'_>, _round: u64, hidden: &mut [Card]) -> Option<()> {
        let row = row.plain()?;
        if row.iter().any(|card| card.0 >= self.trick.deck().size()) {
            return None;
        }
        hidden.copy_from_slice(self.line_for_row(row)?.answer.hidden());
        Some(())
    }
}

impl Scheme for Codebook {
    /// A codebook has no rule to teach, so the lesson says where to look the answer up.
    fn lesson(&self, case: &Case<'_>) -> Lesson {
        let line_number = self.line_for_row(case.answer.shown()).and_then(|line| line.number);
        match case.role {
            Role::Assistant => assistant_lesson(case, line_number),
            Role::Magician => magician_lesson(case, line_number),
        }
    }

    /// The answer of each line that has this hand, since a codebook may give a hand several rows.
    fn answers(&self, hand: &[Card], _round: u64) -> Vec<Answer> {
        self.look_up(hand).into_iter().map(|line| line.answer).collect()
    }

    /// Says why `reveal` found no hand for a row. The reason is always that no line has the row.
    fn refusal(&self, _row: Row<'_>, _round: u64) -> Option<CardPhrase> {
        Some(say!(codebook_lacks_row))
    }
}

/// Tells the assistant to find the hand in the codebook and lay its row. `line_number` is `None`
/// for a line that was filled in, and so is in no file.
fn assistant_lesson(case: &Case<'_>, line_number: Option<usize>) -> Lesson {
    let found = match line_number {
        Some(line) => say!(codebook_find_hand_on_line, line),
        None => say!(codebook_find_hand),
    };
    let reason: CardPhrase = say!(codebook_row_is_unique);
    Lesson::from([
        Scene::new(say!(codebook_find_hand_title), found).with(all_lit(case.hand)),
        case.laying_scene(reason, |_| CardPhrase::default()),
    ])
}

/// Tells the magician to find the row in the codebook and name the rest of its hand. `line_number`
/// is `None` for a line that was filled in, and so is in no file.
fn magician_lesson(case: &Case<'_>, line_number: Option<usize>) -> Lesson {
    let found = match line_number {
        Some(line) => say!(codebook_find_row_on_line, line),
        None => say!(codebook_find_row),
    };
    let named = say!(codebook_name, cards = CardPhrase::list(case.hidden()));
    Lesson::from([
        Scene::new(say!(codebook_find_row_title), found).with(all_lit(case.answer.shown())),
        Scene::new(say!(codebook_name_title), named)
            .with(case.revealed_figure(|_| CardPhrase::default())),
    ])
}
