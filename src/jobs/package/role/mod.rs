//! The problem of writing one role of the classic trick, in the legacy package format.
//!
//! Each test starts at round 1, and each of its cases is one round later than the one before.

mod statement;

use self::statement::{MOST_CASES, spaced};
use super::{Package, PackageFile, as_lines, counted, uuid, with_mistake, with_settings};
use crate::{
    cards::{Answer, Deck, Hand, Style, write::write_separated},
    error::{Error, ErrorKind, Result},
    interface::Role,
    jobs::cases::{Cases, Hands, TestCase, cases, edge_cases},
    phrase::english,
    routine::Routine,
    rules::{Direction, KeyPosition, ORDERS, Rules, Sorting},
    strategy::Strategy,
    trick::Trick,
};

/// How many cases each of the secret tests of random hands has.
const RANDOM_TEST_SIZES: [usize; 4] = [1, 100, 1000, MOST_CASES];

/// The hands of the sample. Each has only one pair of a suit, so that its answer is the only one.
/// The second goes past the king.
const SAMPLE_HANDS: &str = "3H 7H 2S 9D 6C, 8D QS 2S 4H JC, TD KH 5S 4D AC";

/// The files of a problem that asks for this role. `seed` deals the secret tests. Fails unless the
/// trick is the classic one.
pub fn role_package(
    trick: &Trick,
    rules: &Rules,
    role: Role,
    seed: u64,
) -> Result<Vec<PackageFile>> {
    trick.variant.require_plain(english!("a package"))?;
    let routine = Routine::from(Strategy::with_rules(rules));
    if trick != routine.trick() {
        let message = english!("a package for one role is only for 5 of the 52 playing cards");
        let advice = english!("a package for a pair can be for any trick with one hidden card");
        return Err(Error::new(ErrorKind::InvalidTrick, message).advise(advice));
    }
    let mut package = Package::default();
    let tests = Tests { routine: &routine, role };

    let sample_hands = SAMPLE_HANDS.split(',').map(|hand| routine.read_hand(hand));
    let sample = tests.add(&mut package, "sample/1", sample_hands.collect::<Result<_>>()?)?;
    tests.add(&mut package, "secret/1-edge-cases", edge_cases(&routine))?;
    let mut dealt = trick.deal(seed);
    for (number, size) in (2..).zip(RANDOM_TEST_SIZES) {
        let hands = dealt.by_ref().take(size).collect();
        tests.add(&mut package, &format!("secret/{number}-random"), hands)?;
    }
    package.add("problem_statement/problem.en.tex", &statement::write(rules, role, &sample[0]));
    add_validators(&mut package, role);
    add_solutions(&mut package, rules, role);
    package.add("attachments/starter.py", include_str!("starter/starter.py"));
    package.add("attachments/Starter.java", include_str!("starter/Starter.java"));
    package.add("attachments/starter.cpp", include_str!("starter/starter.cpp"));

    // A magician has only one right answer, which the judge's own validator can compare.
    let validation = if role == Role::Assistant { "custom" } else { "default" };
    let name = statement::title(role);
    let uuid = uuid(&package, seed);
    package.add("problem.yaml", &format!("name: {name}\nuuid: {uuid}\nvalidation: {validation}"));
    Ok(package.0)
}

/// Writes the tests for one role.
struct Tests<'a> {
    routine: &'a Routine,
    role: Role,
}

impl Tests<'_> {
    /// Adds the input and the answers for these hands, and returns their cases.
    fn add(&self, package: &mut Package, name: &str, hands: Vec<Hand>) -> Result<Vec<TestCase>> {
        let which = Cases { hands: Hands::Listed(hands.into()), is_sorted: false };
        let is_same_round = false;
        let cases: Vec<TestCase> = cases(self.routine, self.role, &which, is_same_round).collect();
        let deck = Deck::standard();
        let given = |case: &TestCase| write_separated(&deck, &case.given(), Style::Short, " ");
        package.add(format!("data/{name}.in"), &counted(&Vec::from_iter(cases.iter().map(given))));
        let answers: Result<Vec<String>> =
            cases.iter().map(|case| self.answer_line(case)).collect();
        package.add(format!("data/{name}.ans"), &as_lines(answers?));
        Ok(cases)
    }

    /// A case's line in the answer file. For an assistant it has every valid row, with `#` between
    /// them. The validator reads a contestant's line only up to a `#`, so this is a valid output
    /// too.
    fn answer_line(&self, case: &TestCase) -> Result<String> {
        if self.role == Role::Magician {
            return Ok(spaced(case.right.hidden()));
        }
        let mut routine = self.routine.clone();
        routine.set_round(case.round);
        let row = |answer: &Answer| spaced(answer.shown());
        Ok(Vec::from_iter(routine.assist_all(&case.hand)?.iter().map(row)).join(" # "))
    }
}

fn add_validators(package: &mut Package, role: Role) {
    let cards_per_case = if role == Role::Assistant { 5 } else { 4 };
    let settings =
        [("CARDS_PER_CASE", cards_per_case.to_string()), ("MOST_CASES", MOST_CASES.to_string())];
    let input_validator = with_settings(include_str!("check_cards.py"), &settings);
    package.add("input_validators/check_cards.py", &input_validator);
    if role == Role::Assistant {
        package.add("output_validators/check_rows/check_rows.py", include_str!("check_rows.py"));
    }
}

/// Adds the accepted solution, and copies of it that each make one common mistake.
fn add_solutions(package: &mut Package, rules: &Rules, role: Role) {
    let (program, wrapping, not_wrapping) = match role {
        Role::Assistant => (include_str!("assistant.py"), "distance % 13", "min(abs(distance), 6)"),
        Role::Magician => (include_str!("magician.py"), "rank % 13", "max(0, min(rank, 12))"),
    };
    let solution = |rules: &Rules| with_settings(program, &rule_settings(rules));
    package.add("submissions/accepted/solution.py", &solution(rules));

    let sorting = Sorting { rank_first: !rules.sorting.rank_first, ..rules.sorting };
    let direction = rules.direction.opposite();
    let wrong_solutions = [
        (
            "wrong_sort",
            "it compares ranks and suits in the other order",
            solution(&Rules { sorting, ..rules.clone() }),
        ),
        (
            "wrong_way",
            "it counts in the other direction",
            solution(&Rules { direction, ..rules.clone() }),
        ),
        (
            "no_wrap",
            "it forgets that the king and the ace are neighbours",
            solution(rules).replace(wrapping, not_wrapping),
        ),
    ];
    for (name, mistake, program) in wrong_solutions {
        package
            .add(format!("submissions/wrong_answer/{name}.py"), &with_mistake(mistake, &program));
    }
}

/// The rules, as values for the settings at the top of a solution.
fn rule_settings(rules: &Rules) -> [(&'static str, String); 7] {
    let (key_goes_by, key_positions) = match &rules.key_position {
        KeyPosition::Fixed(position) => ("round", vec![*position]),
        KeyPosition::Round(cycle) => ("round", cycle.to_vec()),
        KeyPosition::RankSum(positions) => ("rank sum", positions.to_vec()),
    };
    let letters = |letters: &str, order: &[usize]| {
        let in_order = order.iter().map(|&index| &letters[index..=index]);
        format!("{:?}", String::from_iter(in_order))
    };
    let sorting = rules.sorting;
    [
        ("SUIT_ORDER", letters("CDHS", &sorting.suits)),
        ("RANK_ORDER", letters("A23456789TJQK", &sorting.rank_order().map(usize::from))),
        ("RANK_FIRST", if sorting.rank_first { "True" } else { "False" }.to_owned()),
        ("ORDERS", format!("{:?}", rules.table.map(|order| ORDERS[order]))),
        ("DIRECTION", if rules.direction == Direction::Up { "1" } else { "-1" }.to_owned()),
        ("KEY_GOES_BY", format!("{key_goes_by:?}")),
        ("KEY_POSITIONS", format!("{key_positions:?}")),
    ]
}
