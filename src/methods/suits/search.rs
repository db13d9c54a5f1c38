//! The search for all the rules that fit some rounds.
//!
//! Once a sorting and the key's position are assumed, a round says just one thing: that a certain
//! order of three cards means a certain step. Take the row 2C 7H 6D 8S, which hides the 5C. Only
//! the 2C can be the key, and the 5C is 3 steps up from it. With the classic sorting, the other
//! cards lie middle, low, high. So the round says that this order means step 3.
//!
//! Rounds are counted by what they say: for each sorting, direction and position, and for each
//! class of rounds (see [`super::fit`]). The search tries every table of orders against those
//! counts, and never looks at the rounds again. So its time doesn't grow with the number of rounds.

use super::{
    fit::{ANY_POSITION, CLASSES, Fit, KeyMovement, LONGEST_CYCLE},
    roles::Suits,
};
use crate::{
    cards::{Card, playing},
    parts::order,
    rules::{Direction, Rules, Sorting},
};

/// The directions of counting, in the order in which [`RuleSearch::counts`] is indexed.
const DIRECTIONS: [Direction; 2] = [Direction::Up, Direction::Down];

/// `[step - 1][order]` is the number of rounds which say that this order means this step.
type StepCounts = [[u32; 6]; 6];

/// The counts for one sorting and one direction, indexed by `[class][position of the key]`.
type ClassCounts = [[StepCounts; 4]; CLASSES];

/// One round that was played.
#[derive(Clone, Copy)]
pub(super) struct Observation {
    /// The line of the input that the round came from.
    pub(super) line: usize,
    pub(super) round: u64,
    pub(super) row: [Card; 4],
    pub(super) hidden: Card,
}

impl Observation {
    /// Whether a magician who plays by `suits` names this round's hidden card.
    pub(super) fn fits(&self, suits: &Suits) -> bool {
        suits.named_card(&self.row, self.round) == Some(self.hidden)
    }
}

/// What some rounds say, under each of the sortings that are searched.
pub(super) struct RuleSearch {
    /// The method, set up with each sorting. Its other rules are not used.
    sortings: Vec<Suits>,
    /// For each sorting, the counts for each of [`DIRECTIONS`].
    counts: Vec<[ClassCounts; 2]>,
    /// How many rounds each class has.
    class_sizes: [u32; CLASSES],
}

impl RuleSearch {
    /// A search, with no rounds yet, among the rules that have the ace low or high. These are the
    /// usual orders of ranks, so they are searched first.
    pub(super) fn with_ace_low_or_high() -> Self {
        let ace_low = Rules::default().sorting;
        Self::new(&[ace_low, Sorting { ace_high: true, ..ace_low }])
    }

    /// A search, with no rounds yet, among the rules that have this order of ranks. `ranks` is
    /// lowest first, with 0 for the ace. It serves for the king lowest, and for a rules file's own
    /// `rank_order`.
    pub(super) fn with_ranks(ranks: [u8; 13]) -> Self {
        Self::new(&[Sorting { ranks: Some(ranks), ..Rules::default().sorting }])
    }

    /// Varies each of these sortings by every order of suits, and by whether rank or suit is first.
    fn new(rank_orders: &[Sorting]) -> Self {
        let mut sortings = Vec::new();
        for suits in permutations() {
            for &rank_order in rank_orders {
                for rank_first in [false, true] {
                    let sorting = Sorting { rank_first, suits, ..rank_order };
                    sortings.push(Suits::new(&Rules { sorting, ..Rules::default() }));
                }
            }
        }
        let no_rounds: ClassCounts = [[StepCounts::default(); 4]; CLASSES];
        let counts = vec![[no_rounds; 2]; sortings.len()];
        Self { sortings, counts, class_sizes: [0; CLASSES] }
    }

    /// Counts what a round says, for each of its cards that could be the key.
    pub(super) fn add(&mut self, observation: &Observation) {
        let Observation { round, row, hidden, .. } = *observation;
        let classes = KeyMovement::ALL.map(|movement| movement.class(round, &row));
        for class in classes {
            self.class_sizes[class] += 1;
        }
        for (position, key) in row.into_iter().enumerate() {
            if key == hidden || playing::suit(key) != playing::suit(hidden) {
                continue;
            }
            // A step is at most 6, so only one of `DIRECTIONS` leads from this key to the card.
            let steps_up = Direction::Up.steps(key, hidden);
            let (direction, step) = if steps_up <= 6 { (0, steps_up) } else { (1, 13 - steps_up) };
            for (suits, counts) in self.sortings.iter().zip(&mut self.counts) {
                let order = suits.card_order.order(suits.read_from(&row, position).others);
                for class in classes {
                    counts[direction][class][position][step - 1][order] += 1;
                }
            }
        }
    }

    /// All the rules that misread at most `most_misread` of the rounds. A table gives each step the
    /// index of its order, as in [`Rules::table`].
    pub(super) fn fits(&self, most_misread: u32) -> Vec<Fit> {
        let tables: Vec<[u8; 6]> =
            permutations::<6>().map(|table| table.map(|order| order as u8)).collect();
        let mut fits = Vec::new();
        for (suits, counts_by_direction) in self.sortings.iter().zip(&self.counts) {
            let sorting = suits.rules.sorting;
            for (direction, counts) in DIRECTIONS.into_iter().zip(counts_by_direction) {
                for movement in KeyMovement::ALL {
                    if !self.could_fit(counts, movement, most_misread) {
                        continue;
                    }
                    for &table in &tables {
                        let by_table =
                            |step: usize, orders: &[u32; 6]| orders[usize::from(table[step])];
                        let best = self.best_positions(counts, movement, most_misread, by_table);
                        if let Some(position_sets) = best {
                            fits.push(Fit { sorting, direction, table, movement, position_sets });
                        }
                    }
                }
            }
        }
        fits
    }

    /// A quick test that spares trying all 720 tables. No table reads more rounds rightly than
    /// taking the most common order for each step would, so if that fails, every table does.
    fn could_fit(&self, counts: &ClassCounts, movement: KeyMovement, most_misread: u32) -> bool {
        let most_common = |_, orders: &[u32; 6]| orders.iter().copied().max().unwrap_or(0);
        self.best_positions(counts, movement, most_misread, most_common).is_some()
    }

    /// For each class of a movement, the set of the key's positions that misread the fewest rounds.
    /// Returns `None` if even those misread more than `most_misread` rounds in all.
    ///
    /// `count_right` stands for the table. It is given a step, from 0, and that step's count for
    /// each order, and returns how many of those rounds are read rightly.
    #[inline]
    fn best_positions(
        &self,
        counts: &ClassCounts,
        movement: KeyMovement,
        most_misread: u32,
        count_right: impl Fn(usize, &[u32; 6]) -> u32,
    ) -> Option<[u8; LONGEST_CYCLE]> {
        let sum_right =
            |steps: &StepCounts| (0..6).map(|step| count_right(step, &steps[step])).sum();
        let mut allowance = most_misread;
        let mut position_sets = [ANY_POSITION; LONGEST_CYCLE];
        for (set, class) in position_sets.iter_mut().zip(movement.classes()) {
            if self.class_sizes[class] == 0 {
                continue;
            }
            let right_by_position: [u32; 4] = counts[class].each_ref().map(sum_right);
            let most_right = right_by_position.into_iter().max()?;
            let misread = self.class_sizes[class] - most_right;
            allowance = allowance.checked_sub(misread)?;
            *set = 0;
            for (position, right) in right_by_position.into_iter().enumerate() {
                *set |= u8::from(right == most_right) << position;
            }
        }
        Some(position_sets)
    }
}

/// Every order of the numbers `0..N`, lexicographically. `N` is at most 7.
pub(super) fn permutations<const N: usize>() -> impl Iterator<Item = [usize; N]> {
    let count = (1..=N).product();
    (0..count)
        .map(|order_number| std::array::from_fn(|position| order::place(N, order_number, position)))
}
