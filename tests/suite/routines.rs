//! What holds for every routine in the list. A new method joins these tests by joining the list.

use cheney::{
    Card, ErrorKind, Hand, Routine, Seen, Style,
    unstable::{
        Role,
        diagnose::{Diagnosis, diagnose_assistant, diagnose_magician},
        judge::{Cases, Examiner, Marker, cases},
        lesson::{Figure, Lesson, cue_card, lesson},
        practice::{Drill, History},
        routines::{reveal_row, routine_info},
        row::{Laid, whole_answer},
        verify::{Scope, Shard, Verification},
    },
};
use itertools::{Itertools, iproduct};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{RngCore, SeedableRng},
};

use crate::rounds::{ROLES, effort, hands, orientations, rest, routines, row, rows, text};

/// Whether the magician names the rest of the hand, and that is what was to be hidden.
fn is_read_rightly(routine: &Routine, hand: &[Card], row: Laid) -> bool {
    let hidden = rest(hand, row.cards);
    (!routine_info(routine).read_options.ends_in_choice || hidden == hand[hand.len() - 1..])
        && reveal_row(routine, row.row()).is_ok_and(|named| named.hidden() == hidden)
}

#[test]
fn both_roles_agree() {
    for (name, routine) in routines() {
        for hand in hands(&routine, 300) {
            let answer = routine.assist(&hand).unwrap();
            assert_eq!(answer.hidden(), rest(&hand, answer.shown()), "{name}");
            assert_eq!(routine.reveal(&answer.seen()).unwrap(), answer.hidden(), "{name}");
            assert!(orientations(&routine).contains(&row(&answer).orientations), "{name}");
        }
        let scope = Scope::Sample { hands: 20_000, seed: 2 };
        let tally =
            Verification::new(&routine, scope, Shard::WHOLE).unwrap().run(Some(1), &|_| true);
        assert_eq!((tally.hands, tally.failures), (20_000, 0), "{name}");
    }
}

#[test]
fn every_listed_answer_is_read_rightly_and_no_other_is() {
    for (name, routine) in routines() {
        for hand in hands(&routine, 10) {
            let all = routine.assist_all(&hand).unwrap();
            assert!(all.iter().all_unique(), "{name}");
            for answer in &all {
                let is_right = is_read_rightly(&routine, &hand, row(answer));
                assert!(
                    is_right && answer.hidden() == rest(&hand, answer.shown()),
                    "{name}: {}",
                    text(&routine, whole_answer(answer))
                );
            }
            for (cards, orientations) in rows(&routine, &hand) {
                let other = Laid { cards: &cards, orientations };
                let is_listed = all.iter().any(|answer| row(answer) == other);
                assert!(
                    is_listed || !is_read_rightly(&routine, &hand, other),
                    "{name}: {}",
                    text(&routine, other)
                );
            }
        }
    }
}

/// A refused row is unreachable, since every listed answer is read. This is the converse.
#[test]
fn a_row_is_refused_exactly_when_no_hand_leads_to_it() {
    let mut random = ChaCha8Rng::seed_from_u64(3);
    for (name, routine) in routines() {
        let (trick, orientations) = (routine.trick(), orientations(&routine));
        for hand in trick.deal(3).take(1500) {
            let cards = &hand[..trick.show()];
            let seen = Laid {
                cards,
                orientations: orientations[random.next_u32() as usize % orientations.len()],
            }
            .row();
            let leads = |hand: Vec<Card>| {
                let all = Hand::new(hand).and_then(|hand| routine.assist_all(&hand));
                all.is_ok_and(|all| {
                    all.iter().any(|answer| answer.seen().into_iter().eq(seen.seen()))
                })
            };
            let faces = seen.seen().filter_map(Seen::face).collect_vec();
            let deck = (0..trick.deck().size()).filter_map(|index| trick.deck().card(index));
            match routine.reveal(&seen.seen().collect_vec()) {
                Ok(hidden) => {
                    let spare = deck.filter(|card| !faces.contains(card) && !hidden.contains(card));
                    let mut backs = spare.combinations(cards.len() - faces.len());
                    let is_reached =
                        backs.any(|backs| leads([&faces[..], &backs, &hidden].concat()));
                    assert!(is_reached, "{name}: {:?}", seen.placed());
                }
                Err(error) => {
                    assert_eq!(error.kind(), ErrorKind::UnusedRow, "{name}");
                    let mut others = deck.combinations(trick.hand() - cards.len()).take(130);
                    assert!(!others.any(|hidden| leads([cards, &hidden].concat())), "{name}");
                }
            }
        }
    }
}

/// The cards in a lesson's rows, and those that its counts start and end at.
fn drawn(lesson: &Lesson) -> Vec<Card> {
    let all =
        lesson.scenes.iter().flat_map(|scene| &scene.figures).flat_map(|figure| match figure {
            Figure::Row(spots) => spots.iter().filter_map(|spot| spot.card.face).collect(),
            Figure::Circle { cards, path } => {
                path.first().into_iter().chain(path.last()).map(|&at| cards[at]).collect()
            }
            Figure::Table { rows, lit } => {
                assert!(rows.iter().map(Vec::len).all_equal());
                assert!(lit.is_none_or(|(row, column)| row < rows.len() && column < rows[0].len()));
                Vec::new()
            }
            Figure::Sum(_) => Vec::new(),
        });
    all.collect()
}

#[test]
fn a_lesson_names_the_right_cards_and_no_face_that_the_magician_cannot_see() {
    for (name, routine) in routines() {
        let answers =
            hands(&routine, 40).into_iter().flat_map(|hand| routine.assist_all(&hand).unwrap());
        for (answer, role) in iproduct!(answers, ROLES) {
            let (steps, about) =
                (lesson(&routine, &answer, role), text(&routine, whole_answer(&answer)));
            let last = steps.scenes.last().unwrap().text.items().copied().collect_vec();
            let (end, known) = match role {
                Role::Assistant => (row(&answer).placed(), answer.cards().to_vec()),
                Role::Magician => {
                    let faces = answer.seen().into_iter().filter_map(Seen::face);
                    (
                        Laid::plain(answer.hidden()).placed(),
                        faces.chain(answer.hidden().to_vec()).collect(),
                    )
                }
            };
            assert!(last.ends_with(&end), "{name}, {role}: {about}");
            assert!(
                drawn(&steps).iter().all(|card| known.contains(card)),
                "{name}, {role}: {about}"
            );
        }
    }
}

/// A coach names only the slips that its history knows, and never falls back on "wrong cards".
fn assert_told_apart(routine: &Routine, accounts: &[Diagnosis], about: impl Fn() -> String) {
    let Some(subject) = routine_info(routine).subject else { return };
    for Diagnosis { mistake, detail } in accounts {
        let is_common = ["not-chosen", "wrong-lie"].contains(&mistake.name);
        assert!(is_common || subject.mistakes.contains(mistake), "{}: {mistake:?}", about());
        assert!(!detail.text(routine.trick().deck(), Style::Short).contains('?'), "{}", about());
    }
}

#[test]
fn a_right_answer_is_never_diagnosed_and_a_wrong_one_always_is() {
    for (name, routine) in routines() {
        let (deck, hidden) =
            (routine.trick().deck(), routine.trick().hand() - routine.trick().show());
        for hand in hands(&routine, 10) {
            let all = routine.assist_all(&hand).unwrap();
            let listed =
                all.iter().map(|answer| (answer.shown().to_vec(), row(answer).orientations));
            let step = if hand.len() > 6 { 37 } else { 1 };
            for (cards, orientations) in rows(&routine, &hand).step_by(step).chain(listed) {
                let said = Laid { cards: &cards, orientations };
                let about = || {
                    format!(
                        "{name}: {} -> {}",
                        deck.write(&hand, Style::Short),
                        text(&routine, said)
                    )
                };
                let accounts = diagnose_assistant(&routine, Some(&hand), said).unwrap();
                assert_eq!(
                    accounts.is_empty(),
                    all.iter().any(|answer| row(answer) == said),
                    "{}",
                    about()
                );
                assert_told_apart(&routine, &accounts, about);
            }
            let answer = all.last().unwrap();
            let guesses =
                (0..deck.size()).filter_map(|index| deck.card(index)).combinations(hidden);
            for guess in guesses.take(1500).chain([answer.hidden().to_vec()]) {
                let about = || {
                    format!(
                        "{name}: {} is not {}",
                        text(&routine, whole_answer(answer)),
                        deck.write(&guess, Style::Short)
                    )
                };
                let accounts = diagnose_magician(&routine, row(answer).row(), &guess).unwrap();
                assert_eq!(accounts.is_empty(), guess == answer.hidden(), "{}", about());
                assert_told_apart(&routine, &accounts, about);
            }
        }
    }
}

#[test]
fn every_drill_takes_its_solution_refuses_some_other_and_leaves_a_record_that_reads_back() {
    for ((name, routine), role) in iproduct!(routines(), ROLES) {
        let (routine_info, deck) = (routine_info(&routine), routine.trick().deck());
        assert_eq!(cue_card(&routine).is_some(), routine_info.subject.is_some(), "{name}");
        let steps = routine_info.skills.iter().map(|skill| Some(skill.name)).chain([None]);
        for step in steps.filter(|_| routine_info.subject.is_some()) {
            let mut drill = Drill::new(routine.clone(), role, step, 1).unwrap();
            let (mut history, mut kept) = (History::default(), Vec::new());
            for _ in 0..25 {
                let question = drill.ask().unwrap();
                let solution = question.solution(Style::Symbols);
                assert_eq!(question.mark(&solution), Ok(None), "{name}, {role}: {question:?}");
                let faces = question.cards.iter().filter_map(|card| card.face);
                let table = faces.permutations(solution.split(',').count()).take(24);
                let others = routine
                    .trick()
                    .deal(1)
                    .take(3)
                    .map(|hand| hand[question.answer.shown().len()..].to_vec());
                let guesses = table.chain(others).map(|cards| deck.write(&cards, Style::Short));
                let mut guesses = guesses.chain(["0", "1", "2", "C", "D", "7C"].map(String::from));
                let miss = guesses.find_map(|guess| question.mark(&guess).ok()?);
                assert_told_apart(&routine, miss.as_slice(), || {
                    format!("{name}, {role}, {step:?}")
                });
                kept.push(drill.record(&question, miss.as_ref(), effort(1)));
                history.line(&kept.last().unwrap().line());
            }
            assert!(kept.iter().any(|record| record.mistake.is_some()), "{name}, {role}, {step:?}");
            assert_eq!(history.records, kept);
        }
    }
}

#[test]
fn the_judge_passes_each_routine_by_its_own_answers() {
    for ((name, routine), role) in iproduct!(routines(), ROLES) {
        let mut marker = Marker::new(&routine, role, false);
        for case in cases(&routine, role, &Cases::sample(50, 1), false) {
            let right = if role == Role::Assistant {
                whole_answer(&case.right)
            } else {
                Laid::plain(case.right.hidden())
            };
            marker.mark(&case, &text(&routine, right));
        }
        let report = marker.report();
        assert!(report.wrong == 0 && report.marked > 50, "{name}, {role}: {report:?}");
    }
}
