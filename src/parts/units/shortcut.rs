//! A way to work out the step that three cards say, for a table of orders that has a pattern.
//!
//! The usual table lists LMH, LHM, MLH, MHL, HLM, HML for the steps 1 to 6. Nobody need learn it:
//! the first card gives 0, 2 or 4 for low, middle or high, and the other two add 1 if they rise and
//! 2 if they fall. Other tables have a pattern of the same kind, in which another card is the one
//! to look at. Most of the 720 tables have none.

use crate::{
    cards::Card,
    lesson::{CardPhrase, Figure, Scene},
    parts::card_order::CardOrder,
    phrase::say,
    wording::ordinal,
};

/// The step of the course's example.
pub(crate) const EXAMPLE_STEP: usize = 4;

/// The heights of three cards from the left: 0 for low, 1 for middle and 2 for high.
type Heights = [usize; 3];

/// The one card to look at first, and what to notice about it.
#[derive(Clone, Copy)]
enum Clue {
    /// Whether the card at this position is low, middle or high.
    HeightAt(usize),
    /// Whether the card of this height lies first, second or third.
    PositionOf(usize),
}

impl Clue {
    /// Which of its three values the clue has in an order, and whether the other two cards rise.
    fn read(self, heights: Heights) -> (usize, bool) {
        let position_of = |height| heights.iter().position(|&other| other == height).unwrap_or(0);
        let (position, value) = match self {
            Self::HeightAt(position) => (position, heights[position]),
            Self::PositionOf(height) => (position_of(height), position_of(height)),
        };
        let mut others = heights.to_vec();
        others.remove(position);
        (value, others[0] < others[1])
    }
}

/// A step as the sum of two small numbers.
pub(crate) struct Shortcut {
    clue: Clue,
    /// What each of the clue's three values gives.
    worths: [usize; 3],
    /// What the other two cards add if they rise.
    rising: usize,
    /// What they add if they fall.
    falling: usize,
}

impl Shortcut {
    /// The shortcut for a table, if the table has one.
    pub(crate) fn find(card_order: &CardOrder) -> Option<Self> {
        let mut clues = (0..3).map(Clue::HeightAt).chain((0..3).map(Clue::PositionOf));
        clues.find_map(|clue| Self::by_clue(card_order, clue))
    }

    /// The shortcut that starts from this clue, if it gives all six steps rightly.
    fn by_clue(card_order: &CardOrder, clue: Clue) -> Option<Self> {
        // For each of the clue's values, the steps of its rising order and of its falling one.
        let mut rising_steps = [0; 3];
        let mut falling_steps = [0; 3];
        for step in 1..=6 {
            match clue.read(heights_of(card_order, step)) {
                (value, true) => rising_steps[value] = step,
                (value, false) => falling_steps[value] = step,
            }
        }
        let worths = [0, 1, 2].map(|value| rising_steps[value].min(falling_steps[value]) - 1);
        let rising = rising_steps[0] - worths[0];
        let falling = falling_steps[0] - worths[0];
        let fits = rising_steps == worths.map(|worth| worth + rising)
            && falling_steps == worths.map(|worth| worth + falling);
        fits.then_some(Self { clue, worths, rising, falling })
    }

    /// The shortcut in two sentences.
    fn rule(&self) -> CardPhrase {
        let Self { clue, worths: [first, second, third], rising, falling } = *self;
        let look = match clue {
            Clue::HeightAt(position) => {
                say!(shortcut_by_height, position, low = first, middle = second, high = third)
            }
            Clue::PositionOf(height) => say!(shortcut_by_position, height, first, second, third),
        };
        CardPhrase::sentences([look, say!(shortcut_other_two, rising, falling)])
    }

    /// The shortcut applied to three cards, which lie so as to say `step`.
    pub(crate) fn working(
        &self,
        card_order: &CardOrder,
        laid: [Card; 3],
        step: usize,
    ) -> CardPhrase {
        let heights = heights_of(card_order, step);
        let (value, does_rise) = self.clue.read(heights);
        let worth = self.worths[value];
        let position = match self.clue {
            Clue::HeightAt(position) => position,
            Clue::PositionOf(_) => value,
        };
        let card = laid[position];
        let height = height_of_three(heights[position]);
        let position = ordinal(position);
        let added = step - worth;
        if does_rise {
            say!(shortcut_working_rising, card, position, height, worth, added, step)
        } else {
            say!(shortcut_working_falling, card, position, height, worth, added, step)
        }
    }
}

/// The heights of the cards in the order that says a step.
fn heights_of(card_order: &CardOrder, step: usize) -> Heights {
    // `lay` only rearranges what it is given, so any three cards can stand for the heights.
    card_order.lay([Card(0), Card(1), Card(2)], step).map(|card| card.0 as usize)
}

/// The scenes on how to remember a table: by its shortcut, or else by heart. The shortcut's example
/// uses these three cards, which are given lowest first.
pub(crate) fn remembering_scenes(card_order: &CardOrder, sorted: [Card; 3]) -> Vec<Scene> {
    let Some(shortcut) = Shortcut::find(card_order) else {
        return vec![Scene::new(say!(shortcut_none_title), say!(shortcut_none))];
    };
    let laid = card_order.lay(sorted, EXAMPLE_STEP);
    let heights = heights_of(card_order, EXAMPLE_STEP);
    let working = shortcut.working(card_order, laid, EXAMPLE_STEP);
    let example = CardPhrase::sentences([working, say!(shortcut_backwards)]);
    let row = Figure::row(&laid, |position, _| (height_of_three(heights[position]), true));
    vec![
        Scene::new(say!(shortcut_title), shortcut.rule()),
        Scene::new(say!(idea_example_title), example).with(row),
    ]
}

/// The tag "low", "middle" or "high", for a card that has so many of the other two below it.
pub(crate) fn height_of_three(lower_cards: usize) -> CardPhrase {
    match lower_cards {
        0 => say!(tag_low),
        1 => say!(tag_middle),
        _ => say!(tag_high),
    }
}
