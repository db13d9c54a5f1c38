//! The course: every routine with a coach has one, which follows its rules.

use std::{collections::BTreeSet, fmt::Write};

use cheney::{
    Card, Deck, Routine, Rules, Style,
    unstable::{
        course::{Chapter, Experiment, Stage, Task, course, example_hands},
        lesson::CardPhrase,
        routines::{built_in, load, routine_info},
        text::write_placed,
    },
};
use expect_test::expect_file;
use itertools::Itertools;

use crate::rounds::routines;

fn classic_with(rules: &str) -> Routine {
    load(built_in("classic").unwrap().file, Some(&rules.parse::<Rules>().unwrap())).unwrap()
}

fn chapter(routine: &Routine, name: &str) -> Chapter {
    course(routine).unwrap().into_iter().find(|chapter| chapter.name == name).unwrap()
}

fn words(phrase: &CardPhrase) -> String {
    phrase.text(&Deck::standard(), Style::Short)
}

/// All that a chapter explains, as one text.
fn explanations(chapter: &Chapter) -> String {
    let scenes = chapter.stages.iter().flat_map(|stage| &stage.explanation);
    scenes.map(|scene| words(&scene.text)).join(" ")
}

fn first_experiment(name: &str) -> Experiment {
    match chapter(&classic_with(""), name).stages.remove(0).task {
        Task::Experiment(experiment) => experiment,
        Task::Question(_) => panic!("{name} starts with a question"),
    }
}

/// The remark on some tries, and whether they are enough.
fn observe(experiment: &Experiment, tries: &[&str]) -> (String, bool) {
    let tries = tries.iter().map(|text| Deck::standard().read(text).unwrap()).collect_vec();
    let observation = experiment.observe(&tries);
    (words(&observation.remark), observation.is_enough)
}

#[test]
fn every_skill_has_a_chapter_that_starts_with_a_try_and_every_question_can_be_answered() {
    for (title, routine) in routines() {
        let info = routine_info(&routine);
        let Ok(chapters) = course(&routine) else {
            assert!(info.subject.is_none(), "{title}");
            continue;
        };
        let names = chapters.iter().map(|chapter| chapter.name).sorted().collect_vec();
        let skills = info.skills.iter().map(|skill| skill.name);
        assert_eq!(
            names,
            skills.chain(["assistant", "magician"]).sorted().collect_vec(),
            "{title}"
        );

        for chapter in &chapters {
            assert!(chapter.stages[0].invitation.is_some(), "{title} {}", chapter.name);
            for stage in &chapter.stages {
                assert_eq!(stage.invitation.is_some(), !stage.explanation.is_empty(), "{title}");
                if let Task::Question(question) = &stage.task {
                    assert_eq!(
                        question.mark(&question.solution(Style::Short)),
                        Ok(None),
                        "{title}"
                    );
                    assert!(!question.hints().is_empty(), "{title} {}", chapter.name);
                }
            }
        }
    }
}

/// Reads the numbers of the sentence that follows some words.
fn numbers_after(text: &str, words: &str) -> Vec<usize> {
    let sentence = text.split_once(words).unwrap().1.split('.').next().unwrap();
    sentence.split(' ').filter_map(|word| word.parse().ok()).collect()
}

/// The step that a chapter's shortcut gives for an order such as "MHL", by following its words.
fn step_by_shortcut(text: &str, order: &str) -> usize {
    let heights = order.chars().map(|letter| "LMH".find(letter).unwrap()).collect_vec();
    let by_position =
        ["The first of the three", "The second of the three", "The last of the three"];
    let by_height = ["The low card gives", "The middle card gives", "The high card gives"];
    let (position, worth) = match by_position.iter().position(|words| text.contains(words)) {
        Some(position) => (position, numbers_after(text, by_position[position])[heights[position]]),
        None => {
            let height = by_height.iter().position(|words| text.contains(words)).unwrap();
            let position = heights.iter().position(|&other| other == height).unwrap();
            (position, numbers_after(text, by_height[height])[position])
        }
    };
    let others = (0..3).filter(|&other| other != position).map(|at| heights[at]).collect_vec();
    worth + numbers_after(text, "The other two add")[usize::from(others[0] > others[1])]
}

#[test]
fn a_table_is_taught_by_a_shortcut_that_works_or_else_by_heart() {
    let usual = explanations(&chapter(&classic_with(""), "order"));
    assert!(usual.contains("The first of the three gives 0 if it is low, 2 if it is middle and 4"));
    assert!(usual.contains("The other two add 1 if they rise and 2 if they fall."));

    let orders = ["LMH", "LHM", "MLH", "MHL", "HLM", "HML"];
    let mut counts = [0, 0];
    for table in orders.into_iter().permutations(6).step_by(7) {
        let text = explanations(&chapter(&classic_with(&format!("table = {table:?}")), "order"));
        let has_shortcut = !text.contains("must be learnt by heart");
        counts[usize::from(has_shortcut)] += 1;
        if has_shortcut {
            let steps = table.iter().map(|order| step_by_shortcut(&text, order)).collect_vec();
            assert_eq!(steps, [1, 2, 3, 4, 5, 6], "{table:?}: {text}");
        }
    }
    assert!(counts.iter().all(|&count| count > 10), "{counts:?}");
}

#[test]
fn the_course_follows_the_rules() {
    let routine =
        classic_with("direction = 'down'\nkey_position = { round = [2, 4] }\nace = 'high'");
    let counting = explanations(&chapter(&routine, "count"));
    assert!(counting.contains("always count down") && counting.contains("add 13 first"));
    assert!(explanations(&chapter(&routine, "sort")).contains("ace high"));

    let key = chapter(&routine, "key");
    assert!(explanations(&key).contains("Round by round the key lies second, fourth"));
    let solution = |stage: &Stage| match &stage.task {
        Task::Question(question) => question.solution(Style::Short),
        Task::Experiment(_) => String::new(),
    };
    assert_eq!(key.stages[..2].iter().map(solution).collect_vec(), ["2", "4"]);
}

#[test]
fn the_experiments_say_what_the_tries_show() {
    let pairs = first_experiment("suit");
    assert_eq!(observe(&pairs, &["2C 5H"]), ("No pair so far. 3 to go.".into(), false));
    let (remark, is_enough) = observe(&pairs, &["2C 5H 9S AD KH"]);
    assert!(remark.starts_with("5H and KH make a pair") && is_enough);
    assert!(!observe(&pairs, &["2C 3C 4C 5C 6C"]).1);

    let circle = first_experiment("count");
    let Experiment::SpreadApart { circle: cards } = &circle else { panic!() };
    for (a, b) in (0..13).tuple_combinations() {
        let observation = circle.observe(&[cards[..2].to_vec(), vec![cards[b], cards[a]]]);
        let short = (b - a).min(13 - (b - a));
        let expected = format!("They are {short} apart one way, and {} the other.", 13 - short);
        assert!(words(&observation.remark).starts_with(&expected));
        assert_eq!(observation.is_enough, short == 6);
    }

    let orders = first_experiment("order");
    let Experiment::FindOrders { cards } = &orders else { panic!() };
    let mut tries: Vec<Vec<Card>> = cards.iter().copied().permutations(3).collect();
    assert!(orders.observe(&tries).is_enough);
    tries[5] = tries[0].clone();
    assert!(!orders.observe(&tries).is_enough);
    assert_eq!(words(&orders.observe(&tries).remark), "You have that one already.");
}

#[test]
fn the_example_hands_of_jokers_start_with_a_joker_and_show_each_case() {
    let routine = Routine::named("jokers").unwrap();
    let is_joker = |card: &Card| card.index() >= 52;
    let hands = example_hands(&routine, 1);
    assert!(hands[0].iter().any(is_joker));
    let answers = hands.iter().map(|hand| routine.assist(hand).unwrap());
    let cases = answers.map(|it| (is_joker(&it.shown()[0]), is_joker(&it.hidden()[0])));
    assert_eq!(cases.unique().count(), 3);
}

/// A course as text: each stage's invitation, task and explanation.
fn written_out(routine: &Routine, chapters: &[Chapter]) -> String {
    let deck = routine.trick().deck();
    let words = |phrase: &CardPhrase| phrase.text(deck, Style::Short);
    let mut text = String::new();
    for chapter in chapters {
        writeln!(text, "\n## {}", chapter.title).unwrap();
        for stage in chapter.stages.iter().filter(|stage| stage.invitation.is_some()) {
            writeln!(text, "{}", stage.invitation.iter().map(words).join("")).unwrap();
            if let Task::Question(question) = &stage.task {
                let cards = write_placed(deck, &question.cards, Style::Short);
                writeln!(text, "  ? {cards}: {}", words(&question.prompt)).unwrap();
            }
            for scene in &stage.explanation {
                writeln!(text, "  {}: {}", words(&scene.title), words(&scene.text)).unwrap();
            }
        }
    }
    text
}

#[test]
fn what_each_course_says_is_as_its_snapshot_has_it() {
    let mut text = String::new();
    let names = "classic piquet six four-card jokers any-card any-of-five two-of-eight kleber";
    for name in names.split(' ') {
        let routine = Routine::named(name).unwrap();
        let chapters = course(&routine).unwrap();
        let on_skills = &chapters[..chapters.len() - 2];
        text += &format!("\n# {name}\n{}", written_out(&routine, on_skills));
    }
    let path = format!("{}/tests/snapshots/courses.txt", env!("CARGO_MANIFEST_DIR"));
    expect_file![path].assert_eq(text.trim_start());
}

/// The page ends a diagnosis itself, so it must be a bare statement.
#[test]
fn no_diagnosis_of_a_drill_ends_with_a_full_stop() {
    let mut diagnosed_skills = BTreeSet::new();
    for (title, routine) in routines() {
        let deck = routine.trick().deck();
        for stage in course(&routine).into_iter().flatten().flat_map(|chapter| chapter.stages) {
            let Task::Question(question) = stage.task else { continue };
            let cards =
                question.cards.iter().map(|&card| write_placed(deck, &[card], Style::Short));
            let cards = cards.collect_vec();
            let guesses = [cards.join(" "), cards[0].clone(), "1".into(), "2".into()];
            for diagnosis in guesses.iter().filter_map(|guess| question.mark(guess).ok()?) {
                let text = diagnosis.words().text(deck, Style::Short);
                assert!(!text.ends_with('.'), "{title}: {text}");
                diagnosed_skills.extend(question.skill.map(|skill| skill.name));
            }
        }
    }
    assert!(diagnosed_skills.contains("key") && diagnosed_skills.len() > 10);
}
