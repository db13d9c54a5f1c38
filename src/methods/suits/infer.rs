//! Working out the rules from rounds that were played by them.
//!
//! With the key at a given position, a round says one thing: that an order means a step. Rounds are
//! tallied by what they say under each way of sorting and counting, and for each *class* of rounds
//! that shares a position: a remainder of the round's number, or of the ranks' sum. The search then
//! reads only the tallies, so its time doesn't grow with the rounds.

use super::{
    fit::{Agreement, CLASSES, Fit, LONGEST_CYCLE},
    roles::Suits,
    suggest::suggest,
};
use crate::{
    cards::{Card, Hand, playing},
    error::{Error, ErrorKind, Result},
    parts::order,
    rules::{Direction, KING_LOWEST, KeyPosition, Rules, Sorting},
};

/// The most miscopied lines that are looked for.
const MOST_SLIPS: u32 = 3;
const DIRECTIONS: [Direction; 2] = [Direction::Up, Direction::Down];

#[derive(Clone, Copy)]
pub(super) struct Seen {
    line: usize,
    pub(super) round: u64,
    pub(super) row: [Card; 4],
    pub(super) hidden: Card,
}

/// For one way of sorting and counting: `[class][position][step - 1][order]`, the rounds that say so.
type Tally = [[[[u32; 6]; 6]; 4]; CLASSES];

/// The rounds seen so far.
pub struct Evidence {
    pub(super) seen: Vec<Seen>,
    sortings: Vec<Suits>,
    /// For each sorting, up and then down.
    tallies: Vec<Tally>,
    totals: [u32; CLASSES],
}

/// What the rounds say about the rules.
#[derive(Clone, Debug)]
pub enum Inference {
    /// Some rules fit every round.
    Fits(Box<Findings>),
    /// None do. Without these lines some would; the list is empty if three aren't enough.
    NoFit(Vec<usize>),
}

/// The rules that fit.
#[derive(Clone, Debug)]
pub struct Findings {
    /// The simplest.
    pub rules: Rules,
    /// How many ways of playing fit. Rules that read every row alike count once.
    pub ways: u64,
    /// Among which rules that was counted, as words that follow "among rules".
    pub among: &'static str,
    /// The orders of ranks among which the ways were counted.
    pub rank_orders: RankOrders,
    /// Whether some rules with the king lowest fit too, though they weren't counted.
    pub king_lowest_fits: bool,
    /// The keys of a rules file on which those differ.
    pub undecided: Vec<Undecided>,
    /// If several fit, the hand that would tell most in the next round.
    pub next_hand: Option<Hand>,
}

/// The orders of ranks that [`Findings`] are about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RankOrders {
    /// The ranks run from the ace or from the two.
    AceLowOrHigh,
    /// The king is lowest. This order is counted only if no rules fit with the ace low or high.
    KingLowest,
}

/// A key whose value is open.
#[derive(Clone, Debug)]
pub struct Undecided {
    /// Its name in a rules file.
    pub key: &'static str,
    /// Two values that fit, as a rules file writes them: that of the simplest rules, and another.
    pub values: [String; 2],
}

/// The orders of `N` things, lexicographically.
pub(super) fn permutations<const N: usize>() -> impl Iterator<Item = [usize; N]> {
    let ranks = 0..(1..=N).product();
    ranks.map(|rank| std::array::from_fn(|at| order::place(N, rank, at)))
}

impl Default for Evidence {
    fn default() -> Self {
        Self::among([(false, None), (true, None)])
    }
}

impl Evidence {
    /// No rounds yet, for rules that put the ace and the other ranks in one of these ways.
    fn among<const N: usize>(orders: [(bool, Option<[u8; 13]>); N]) -> Self {
        let mut sortings = Vec::new();
        for suits in permutations() {
            for (rank_first, (ace_high, ranks)) in
                orders.into_iter().flat_map(|order| [(false, order), (true, order)])
            {
                let sorting = Sorting { rank_first, suits, ace_high, ranks };
                sortings.push(Suits::new(&Rules { sorting, ..Rules::default() }));
            }
        }
        let tallies = vec![[[[[0; 6]; 6]; 4]; CLASSES]; 2 * sortings.len()];
        Self { seen: Vec::new(), sortings, tallies, totals: [0; CLASSES] }
    }

    /// The same rounds, for rules with this order of ranks.
    fn with_ranks(&self, ranks: [u8; 13]) -> Self {
        let mut other = Self::among([(false, Some(ranks))]);
        self.seen.iter().for_each(|&seen| other.take(seen));
        other
    }

    /// Takes a round (from 1) of the classic trick: four shown cards and the hidden one.
    pub fn add(&mut self, line: usize, round: u64, row: &[Card], hidden: Card) -> Result<()> {
        let is_classic =
            |row: &[Card; 4]| round > 0 && row.iter().chain([&hidden]).all(|card| card.0 < 52);
        let row = row.try_into().ok().filter(is_classic).ok_or_else(|| {
            Error::new(ErrorKind::InvalidTrick, "rules can be inferred only for the classic trick")
        })?;
        self.take(Seen { line, round, row, hidden });
        Ok(())
    }

    pub(super) fn take(&mut self, seen: Seen) {
        let Seen { round, row, hidden, .. } = seen;
        let classes = Agreement::ALL.map(|scheme| scheme.class(round, &row));
        classes.iter().for_each(|&class| self.totals[class] += 1);
        for position in (0..4)
            .filter(|&at| row[at] != hidden && playing::suit(row[at]) == playing::suit(hidden))
        {
            let up = Direction::Up.steps(row[position], hidden);
            let (direction, step) = if up <= 6 { (0, up) } else { (1, 13 - up) };
            for (sorting, suits) in self.sortings.iter().enumerate() {
                let order = suits.card_order.order(suits.read_from(&row, position).others);
                let tally = &mut self.tallies[2 * sorting + direction];
                classes.iter().for_each(|&class| tally[class][position][step - 1][order] += 1);
            }
        }
        self.seen.push(seen);
    }

    /// How many rounds there are.
    pub fn rounds(&self) -> usize {
        self.seen.len()
    }

    /// The round after the last one given.
    pub fn next_round(&self) -> u64 {
        self.seen.last().map_or(1, |seen| seen.round.saturating_add(1))
    }

    /// The rules that fit, across everything a rules file can say but `pair_choice` and `rank_order`.
    /// The king is tried lowest if nothing else fits.
    pub fn infer(&self) -> Inference {
        let (base, king_lowest) = (Rules::default(), self.with_ranks(KING_LOWEST));
        let (usual, others) = (self.search(0), king_lowest.search(0));
        let (fits, among) = match usual.is_empty() {
            false => (&usual, "whose ranks run from the ace or the two"),
            true => (&others, "with the king lowest, since none fit with the ace low or high"),
        };
        let Some(rules) = simplest(fits, &base) else {
            let mut tries = [self, &king_lowest]
                .into_iter()
                .flat_map(|each| (1..=MOST_SLIPS).map(move |slips| (each, slips)));
            let nearly = tries.find_map(|(each, slips)| simplest(&each.search(slips), &base));
            return Inference::NoFit(nearly.map_or(Vec::new(), |rules| self.misread(&rules)));
        };
        let (ways, king_lowest_fits) =
            (fits.iter().map(Fit::ways).sum(), !usual.is_empty() && !others.is_empty());
        let next_hand = (ways > 1).then(|| suggest(fits, self.next_round()));
        let undecided = undecided(fits, &rules);
        let rank_orders =
            if usual.is_empty() { RankOrders::KingLowest } else { RankOrders::AceLowOrHigh };
        Inference::Fits(
            Findings { rules, ways, among, rank_orders, king_lowest_fits, undecided, next_hand }
                .into(),
        )
    }

    /// The lines that don't fit these rules.
    pub(super) fn misread(&self, rules: &Rules) -> Vec<usize> {
        let suits = Suits::new(rules);
        let is_misread = |seen: &&Seen| suits.name(&seen.row, seen.round) != Some(seen.hidden);
        self.seen.iter().filter(is_misread).map(|seen| seen.line).collect()
    }

    /// The rules that fit and differ least from these.
    pub(super) fn nearest(&self, base: &Rules) -> Option<Rules> {
        let with = |ranks| simplest(&self.with_ranks(ranks).search(0), base);
        base.sorting
            .ranks
            .and_then(with)
            .or_else(|| simplest(&self.search(0), base))
            .or_else(|| with(KING_LOWEST))
    }

    /// All the rules that misread at most `slips` rounds.
    fn search(&self, slips: u32) -> Vec<Fit> {
        let tables: Vec<[u8; 6]> =
            permutations().map(|table: [usize; 6]| table.map(|order| order as u8)).collect();
        let mut fits = Vec::new();
        for (number, tally) in self.tallies.iter().enumerate() {
            let (sorting, direction) =
                (self.sortings[number / 2].rules.sorting, DIRECTIONS[number % 2]);
            for scheme in Agreement::ALL {
                // No table does better than each step's most common order.
                let best_order = |_, orders: &[u32; 6]| orders.iter().copied().max().unwrap_or(0);
                if self.positions(tally, scheme, slips, best_order).is_none() {
                    continue;
                }
                fits.extend(tables.iter().filter_map(|&table| {
                    let by_table =
                        |step: usize, orders: &[u32; 6]| orders[usize::from(table[step])];
                    let positions = self.positions(tally, scheme, slips, by_table)?;
                    Some(Fit { sorting, direction, table, scheme, positions })
                }));
            }
        }
        fits
    }

    /// For each class, the positions that misread the fewest rounds, if those are at most `slips`
    /// in all. `right` counts the rounds of a step that are read rightly.
    #[inline]
    fn positions(
        &self,
        tally: &Tally,
        scheme: Agreement,
        mut slips: u32,
        right: impl Fn(usize, &[u32; 6]) -> u32,
    ) -> Option<[u8; LONGEST_CYCLE]> {
        let mut positions = [0xF; LONGEST_CYCLE];
        for (bits, class) in positions.iter_mut().zip(scheme.classes()) {
            if self.totals[class] > 0 {
                let read =
                    |steps: &[[u32; 6]; 6]| (0..6).map(|step| right(step, &steps[step])).sum();
                let counts: [u32; 4] = tally[class].each_ref().map(read);
                let most = counts.into_iter().max()?;
                slips = slips.checked_sub(self.totals[class] - most)?;
                *bits = (0..4).map(|at| u8::from(counts[at] == most) << at).sum();
            }
        }
        Some(positions)
    }
}

fn simplest(fits: &[Fit], base: &Rules) -> Option<Rules> {
    let fit = fits.iter().min_by_key(|fit| fit.complexity(base))?;
    let usual = |at: &usize| base.key_position == KeyPosition::Fixed(*at);
    let rules = fit.rules(|choices| choices.iter().copied().find(usual).unwrap_or(choices[0]));
    Some(Rules { pair_choice: base.pair_choice, ..rules })
}

fn undecided(fits: &[Fit], rules: &Rules) -> Vec<Undecided> {
    let with = |differs: &dyn Fn(&Fit) -> bool| {
        fits.iter().find(|fit| differs(fit)).map(|fit| fit.rules(|choices| choices[0]))
    };
    // Where a fit has ways of its own, one of these picks isn't a repeat of a simpler scheme's.
    let plays_otherwise = |fit: &Fit| {
        (0..=LONGEST_CYCLE).find_map(|odd| {
            let mut class = 0..;
            let other = fit.rules(|choices| {
                choices[if class.next() == Some(odd) { choices.len() - 1 } else { 0 }]
            });
            (other.key_position.shortest() != rules.key_position.shortest()).then_some(other)
        })
    };
    let others = [
        with(&|fit| fit.sorting.rank_first != rules.sorting.rank_first),
        with(&|fit| fit.sorting.suits != rules.sorting.suits),
        with(&|fit| fit.sorting.ace_high != rules.sorting.ace_high),
        with(&|fit| fit.table.map(usize::from) != rules.table),
        with(&|fit| fit.direction != rules.direction),
        fits.iter().filter(|fit| fit.ways() > 0).find_map(plays_otherwise),
    ];
    let keys = ["sort", "suit_order", "ace", "table", "direction", "key_position"];
    let open = keys.into_iter().zip(others).filter_map(|(key, other)| {
        let value = |rules: &Rules| {
            rules.settings().into_iter().find(|(own, _)| *own == key).map(|(_, value)| value)
        };
        Some(Undecided { key, values: [value(rules)?, value(&other?)?] })
    });
    open.collect()
}
