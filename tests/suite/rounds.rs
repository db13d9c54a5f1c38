//! The routines, hands and rows that the tests of every routine share.

use std::num::NonZeroU64;

use cheney::{
    Answer, Card, Hand, Routine, Rules, Style,
    unstable::{
        Role,
        judge::{Cases, cases},
        practice::Effort,
        routines::{listed, load, routine_info},
        row::{Laid, Orientation, Orientations, whole_answer},
        text::write_placed,
    },
};
use itertools::{Itertools, iproduct};

pub const ROLES: [Role; 2] = [Role::Assistant, Role::Magician];

/// Every setting of a rules file, away from its usual value.
const ODD_RULES: [(&str, &str); 7] = [
    ("sort", "'rank-first'"),
    ("suit_order", "'HSDC'"),
    ("ace", "'high'"),
    ("table", "['HML', 'LMH', 'MHL', 'LHM', 'HLM', 'MLH']"),
    ("direction", "'down'"),
    ("key_position", "{ rank_sum = [3, 1, 4, 2] }"),
    ("pair_choice", "'lowest-hidden'"),
];

/// Each routine, and again under the oddest rules that it takes, with the key moving in both ways.
pub fn routines() -> Vec<(String, Routine)> {
    let variants = listed().into_iter().flat_map(|each| {
        let plain = Routine::named(each.name).unwrap();
        let keys = routine_info(&plain).rule_keys;
        let odd = ODD_RULES.iter().filter(|(key, _)| keys.contains(key));
        let odd = odd.map(|(key, value)| format!("{key} = {value}\n")).join("");
        let by_round = odd.replace("rank_sum", "round").replace("lowest-hidden", "first-typed");
        let files = [odd, by_round].into_iter().dedup().filter(|file| !file.is_empty());
        let others = files.map(move |file| {
            let mut routine = load(each.file, Some(&file.parse::<Rules>().unwrap())).unwrap();
            routine.set_round(NonZeroU64::new(3).unwrap());
            (format!("{} with\n{file}", each.name), routine)
        });
        [(each.name.to_owned(), plain)].into_iter().chain(others)
    });
    variants.collect()
}

/// Hands with each edge case among them.
pub fn hands(routine: &Routine, count: u64) -> Vec<Hand> {
    let given = cases(routine, Role::Assistant, &Cases::sample(count, 1), true);
    given.map(|case| Hand::new(case.given().iter().flat_map(|card| card.face)).unwrap()).collect()
}

pub fn text(routine: &Routine, cards: Laid) -> String {
    write_placed(routine.trick().deck(), &cards.placed(), Style::Short)
}

pub fn row(answer: &Answer) -> Laid<'_> {
    whole_answer(answer).first(answer.shown().len())
}

pub fn rest(hand: &[Card], row: &[Card]) -> Vec<Card> {
    hand.iter().copied().filter(|card| !row.contains(card)).sorted().collect()
}

/// The ways that a routine's cards may lie.
pub fn orientations(routine: &Routine) -> Vec<Orientations> {
    let may = routine_info(routine).orientations;
    let one = iproduct!([false, may.down], [false, may.turned]).unique();
    let all = (0..routine.trick().show())
        .map(|_| one.clone().map(|(down, turned)| Orientation { down, turned }));
    all.multi_cartesian_product()
        .map(|orientations| Orientations::of(orientations).unwrap())
        .collect()
}

/// Every row that can be laid from a hand, or the first of them if there are very many.
pub fn rows(
    routine: &Routine,
    hand: &[Card],
) -> impl Iterator<Item = (Vec<Card>, Orientations)> + use<> {
    let orders = Vec::from(hand).into_iter().permutations(routine.trick().show());
    iproduct!(orders, orientations(routine)).take(25_000)
}

/// An unhelped answer at the start of 1970, which took so many milliseconds.
pub fn effort(millis: u64) -> Effort {
    Effort { time: 0, millis, helped: false }
}
