//! Finding the columns whose names count up, such as `A,B,C` or `x1,x2,x3`. Such columns belong
//! together and have an order, even if we don't know what their names mean.

use std::collections::BTreeMap;

use crate::read::vocabulary::words_of;

/// A column's place among others whose names count up: `A,B,C` or `x1,x2,x3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct InSeries {
    /// The column that starts the series, which identifies it.
    pub(super) first_column: usize,
    /// From 0.
    pub(super) place: usize,
    pub(super) length: usize,
    /// Whether the series starts at the beginning: at 1, A or I, or at 0.
    pub(super) starts_at_one: bool,
}

/// How the names of a series count up.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Counter {
    Digits,
    Letters,
    Roman,
}

/// Each way to see a name as a stem and a count: `x2` is `x` and 2, and `Card B` is `card` and 2.
fn stems_and_counts(text: &str) -> Vec<(String, Counter, u64)> {
    const ROMAN: [&str; 8] = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii"];
    let mut words = words_of(text);
    let Some(last) = words.pop() else { return Vec::new() };
    let stem = words.join(" ");
    let mut ways = Vec::new();
    if let Ok(number) = last.parse() {
        ways.push((stem.clone(), Counter::Digits, number));
    }
    if let [letter @ b'a'..=b'z'] = last.as_bytes() {
        ways.push((stem.clone(), Counter::Letters, u64::from(letter - b'a') + 1));
    }
    if let Some(at) = ROMAN.iter().position(|&numeral| numeral == last) {
        ways.push((stem, Counter::Roman, at as u64 + 1));
    }
    ways
}

/// For each of a header's names, its place in a series, if it is in one.
pub(super) fn find_series(names: &[&str]) -> Vec<Option<InSeries>> {
    // For each stem and way of counting, this has the count and the column of each name.
    let mut by_stem: BTreeMap<(String, Counter), Vec<(u64, usize)>> = BTreeMap::new();
    for (column, name) in names.iter().enumerate() {
        for (stem, counter, count) in stems_and_counts(name) {
            by_stem.entry((stem, counter)).or_default().push((count, column));
        }
    }
    let mut series = vec![None; names.len()];
    for mut members in by_stem.into_values() {
        members.sort_unstable();
        for run in members.chunk_by(|a, b| b.0 - a.0 == 1) {
            let starts_at_one = run[0].0 <= 1;
            // A run that starts later counts only if it goes from left to right, since `M,L` may be
            // initials.
            let is_in_order = run.is_sorted_by_key(|&(_, column)| column);
            if run.len() < 2 || !(starts_at_one || is_in_order) {
                continue;
            }
            for (place, &(_, column)) in run.iter().enumerate() {
                let first_column = run[0].1;
                series[column] =
                    Some(InSeries { first_column, place, length: run.len(), starts_at_one });
            }
        }
    }
    series
}
