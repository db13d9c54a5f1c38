//! The coach: what a session holds, when a skill comes back, and when a learner is ready.

use std::{collections::BTreeSet, time::SystemTime};

use cheney::{
    Routine, Style,
    unstable::{
        Role,
        coaching::{Now, Purpose, Session, SkillState, Standing, role_for_today},
        practice::{Effort, History, Question},
        routines::load,
    },
};
use itertools::Itertools;
use serde_json::{Value, json};

use crate::{
    rounds::ROLES,
    support::{CHENEY, Folder, finish},
};

const DAY: u64 = 24 * 60 * 60;

/// Noon of a day, in Greenwich.
fn noon(day: u64) -> Now {
    Now { time: day * DAY + DAY / 2, utc_offset: 0 }
}

/// The text of a history, which is built up line by line. Each line is a right, quick whole round
/// of the classic magician, unless it is changed.
#[derive(Clone, Default)]
struct Lines(String);

impl Lines {
    fn add(mut self, day: u64, count: usize, changes: Value) -> Self {
        let mut line = json!({
            "version": 1, "time": noon(day).time, "role": "magician", "method": "suits",
            "drill": null, "step": 4, "mistake": null, "millis": 5000,
        });
        line.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        self.0 += &format!("{line}\n").repeat(count);
        self
    }

    fn right(self, day: u64, count: usize) -> Self {
        self.add(day, count, json!({}))
    }

    fn miss(self, day: u64) -> Self {
        self.add(day, 1, json!({"mistake": "no-wrap"}))
    }

    fn drills(self, day: u64, count: usize, skill: &str) -> Self {
        self.add(day, count, json!({"drill": skill}))
    }

    fn history(&self) -> History {
        let history = History::read(&self.0);
        assert_eq!(history.damaged + history.newer, 0);
        history
    }

    fn standing_in(&self, routine: &Routine, now: Now) -> Standing {
        Standing::new(routine, Role::Magician, &self.history(), now).unwrap()
    }

    fn is_ready(&self, day: u64) -> bool {
        self.standing_in(&classic(), noon(day)).readiness.is_ready()
    }

    fn counting(&self, day: u64) -> SkillState {
        let skills = self.standing_in(&classic(), noon(day)).skills;
        skills.iter().find(|standing| standing.skill.name == "count").unwrap().state()
    }

    fn plan(&self, day: u64) -> String {
        let parts = self.standing_in(&classic(), noon(day)).plan();
        parts.iter().map(|part| format!("{} x{}", part.title(), part.count)).join("; ")
    }
}

fn lines() -> Lines {
    Lines::default()
}

/// A magician who became ready on day 2.
fn ready() -> Lines {
    lines().right(1, 20).right(2, 20)
}

fn classic() -> Routine {
    Routine::named("classic").unwrap()
}

#[test]
fn a_skill_is_learnt_at_nine_right_of_the_last_ten() {
    assert_eq!(lines().counting(1), SkillState::New);
    assert_eq!(lines().drills(1, 8, "count").counting(1), SkillState::Learning);
    assert_eq!(lines().drills(1, 9, "count").counting(1), SkillState::Learnt { days: 1 });

    let one_miss = lines().drills(1, 5, "count").miss(1).drills(1, 4, "count");
    assert_eq!(one_miss.counting(1), SkillState::Learnt { days: 1 });
    let two_misses = lines().drills(1, 5, "count").miss(1).miss(1).drills(1, 8, "count");
    assert_eq!(two_misses.counting(1), SkillState::Learning);
}

#[test]
fn a_skill_comes_back_after_1_3_7_and_21_days_and_at_once_after_a_miss() {
    let mut day = 1;
    let mut history = lines().drills(day, 9, "count");
    for days in [1, 3, 7, 21, 21] {
        assert_eq!(history.counting(day), SkillState::Learnt { days });
        // An answer that comes early doesn't put the skill off.
        history = history.drills(day + days - 1, 1, "count");
        day += days;
        assert_eq!(history.counting(day), SkillState::Due);
        history = history.drills(day, 3, "count");
    }
    history = history.miss(day);
    assert_eq!(history.counting(day), SkillState::Missed);
    assert_eq!(history.clone().right(day, 19).counting(day), SkillState::Missed);
    assert_eq!(history.clone().right(day, 20).counting(day), SkillState::Learnt { days: 1 });
    assert_eq!(history.drills(day, 3, "count").counting(day), SkillState::Learnt { days: 1 });
}

#[test]
fn helped_answers_count_for_nothing() {
    let helped = json!({"helped": true});
    assert_eq!(lines().add(1, 20, helped.clone()).counting(1), SkillState::New);
    assert!(!lines().right(1, 20).add(2, 20, helped.clone()).is_ready(2));
    // A learner who took a hint for each hard round would otherwise be called ready.
    assert!(!lines().right(1, 20).right(2, 10).add(2, 1, helped).right(2, 10).is_ready(2));
    let helped_miss = json!({"helped": true, "mistake": "no-wrap"});
    assert!(ready().add(3, 5, helped_miss).is_ready(3));
}

#[test]
fn a_session_takes_misses_then_what_is_due_then_the_next_skill_then_whole_rounds() {
    assert_eq!(lines().plan(1), "Learn: Pairs x9; Whole rounds x11");
    let history = lines().drills(1, 9, "suit").miss(1);
    assert_eq!(history.plan(1), "Mend a miss: Counting x4; Learn: Sorting x9; Whole rounds x7");
    assert_eq!(
        history.plan(2),
        "Mend a miss: Counting x4; Revise: Pairs x3; Learn: Sorting x7; Whole rounds x6"
    );
    assert_eq!(lines().right(1, 9).plan(1), "A test of whole rounds x20");
    assert_eq!(lines().right(1, 9).plan(5), "A test of whole rounds x20");
    assert_eq!(lines().right(1, 30).miss(1).plan(1), "Mend a miss: Counting x4; Whole rounds x16");
}

#[test]
fn readiness_takes_twenty_in_a_row_on_each_of_two_days() {
    assert!(ready().is_ready(2));
    assert!(lines().right(1, 20).miss(5).miss(5).right(5, 20).is_ready(5));
    assert!(!lines().right(1, 60).is_ready(1));
    assert!(!lines().right(1, 20).right(2, 19).is_ready(2));
    assert!(!lines().right(1, 30).right(2, 10).right(3, 10).is_ready(3));
    assert!(!lines().right(1, 20).right(2, 19).miss(2).right(2, 19).is_ready(2));
    assert!(!lines().right(1, 20).drills(2, 20, "count").is_ready(2));
    assert!(!lines().right(1, 20).add(2, 20, json!({"role": "assistant"})).is_ready(2));
}

#[test]
fn the_median_must_be_within_the_pace_of_the_role() {
    for (role, pace) in [(Role::Magician, 10_000), (Role::Assistant, 20_000)] {
        let is_ready = |slow_count: usize| {
            let mut history = lines();
            for day in [1, 2] {
                history = history
                    .add(day, slow_count, json!({"role": role, "millis": pace + 1}))
                    .add(day, 20 - slow_count, json!({"role": role, "millis": pace}));
            }
            let standing = Standing::new(&classic(), role, &history.history(), noon(2));
            standing.unwrap().readiness.is_ready()
        };
        assert!(is_ready(9) && !is_ready(11), "{role}");
    }
}

#[test]
fn readiness_lapses_after_two_misses_in_twenty_or_thirty_idle_days() {
    assert!(ready().miss(3).right(3, 19).miss(3).is_ready(3));
    let lapsed = ready().miss(3).right(3, 18).miss(3);
    assert!(!lapsed.is_ready(3));
    assert!(!lapsed.clone().right(4, 20).is_ready(4));
    assert!(lapsed.right(4, 20).right(5, 20).is_ready(5));

    assert!(ready().is_ready(31) && !ready().is_ready(32));
    assert!(ready().drills(25, 1, "sort").is_ready(50));
    assert!(!ready().right(40, 20).is_ready(40));
}

#[test]
fn a_day_ends_at_the_learners_midnight() {
    // The two runs are an hour apart, on either side of midnight in Greenwich.
    let run_at = |time: u64| json!({"time": time});
    let history = lines().add(0, 20, run_at(2 * DAY - 1800)).add(0, 20, run_at(2 * DAY + 1800));
    let is_ready = |utc_offset| {
        history
            .standing_in(&classic(), Now { time: 2 * DAY + 3600, utc_offset })
            .readiness
            .is_ready()
    };
    assert!(is_ready(0) && !is_ready(-5 * 3600));
}

/// Plays a whole session rightly, and adds it to the history. Returns its questions.
fn play_rightly(routine: &Routine, role: Role, history: &mut History, day: u64) -> Vec<Question> {
    let mut session = Session::new(routine.clone(), role, history.clone(), noon(day), day).unwrap();
    let effort = Effort { time: noon(day).time, millis: 3000, helped: false };
    let mut questions = Vec::new();
    while let Some(question) = session.ask() {
        assert_eq!(question.mark(&question.solution(Style::Short)), Ok(None));
        history.line(&session.record(&question, None, effort).line());
        questions.push(question);
    }
    questions
}

/// Practises rightly once a day until ready, and returns the last day's questions.
fn play_until_ready(routine: &Routine, role: Role, history: &mut History) -> Vec<Question> {
    for day in 1..=12 {
        let questions = play_rightly(routine, role, history, day);
        assert_eq!(questions.len(), 20);
        if Standing::new(routine, role, history, noon(day)).unwrap().readiness.is_ready() {
            return questions;
        }
    }
    panic!("never ready as the {role} of {routine:?}");
}

#[test]
fn other_rules_and_other_tricks_start_the_count_again() {
    let mit = load("version = 1\nmethod = 'suits'\nrules = 'mit'", None).unwrap();
    assert!(!ready().standing_in(&mit, noon(2)).readiness.is_ready());
    let mut history = ready().history();
    play_rightly(&mit, Role::Magician, &mut history, 3);
    assert_eq!(history.records[40].rules.as_deref(), Some(r#"sort = "rank-first""#));
    let is_ready = |routine: &Routine, history: &History| {
        Standing::new(routine, Role::Magician, history, noon(12)).unwrap().readiness.is_ready()
    };
    assert!(!is_ready(&classic(), &history));

    // Kleber's rule is one method with eight cards and with 124.
    let [eight, kleber] = ["eight", "kleber"].map(|name| Routine::named(name).unwrap());
    let mut history = History::default();
    play_until_ready(&eight, Role::Magician, &mut history);
    assert!(is_ready(&eight, &history) && !is_ready(&kleber, &history));
}

#[test]
fn a_test_deals_the_rare_cases_too() {
    for role in ROLES {
        let test = |name: &str| {
            play_until_ready(&Routine::named(name).unwrap(), role, &mut History::default())
        };
        let hidden = |question: &Question| question.answer.hidden()[0].index();
        let key = |question: &Question| question.answer.shown()[0].index();

        let steps = test("classic").iter().map(|it| (hidden(it) + 13 - key(it)) % 13).collect_vec();
        assert_eq!(BTreeSet::from_iter(steps), BTreeSet::from_iter(1..=6));

        // Each of these comes up less than once in 300 deals.
        let jokers = test("jokers");
        assert!(jokers.iter().any(|it| hidden(it) >= 52), "a hidden joker");
        assert!(jokers.iter().any(|it| key(it) >= 52 && hidden(it) % 13 == 12), "a king");

        let aces =
            test("three-card").iter().map(hidden).filter(|card| card % 13 == 0).collect_vec();
        assert_eq!(aces.iter().unique().count(), 4, "every outsider");
    }
}

#[test]
fn a_skip_in_a_test_is_a_miss_and_the_summary_says_what_comes_next() {
    let history = lines().right(1, 20).history();
    let mut session = Session::new(classic(), Role::Magician, history, noon(2), 1).unwrap();
    let effort = Effort { time: noon(2).time, millis: 2000, helped: false };
    let question = session.ask().unwrap();
    assert_eq!(session.part().unwrap().purpose, Purpose::Test);
    assert!(session.clone().skip(&question, effort).unwrap().mistake.is_some());

    session.record(&question, None, effort);
    while let Some(question) = session.ask() {
        session.record(&question, None, effort);
    }
    let summary = session.summary(noon(2)).unwrap();
    let sentences = [&summary.score].into_iter().chain(&summary.changes).chain([&summary.next]);
    assert_eq!(
        sentences.format(" ").to_string(),
        "20 of 20 right. You are ready to perform as the magician. \
         Revised: Pairs, Counting, Sorting, Orders, The key. \
         Your rounds are quicker: 2.0 s, down from 5.0 s. \
         To stay ready, practise again within 30 days."
    );
    assert!(summary.is_ready && !summary.has_more_today);
}

#[test]
fn the_role_is_the_last_one_until_the_learner_is_ready_in_it() {
    let role = |lines: Lines| role_for_today(&classic(), &lines.history(), noon(3)).unwrap();
    assert_eq!(role(lines()), Role::Magician);
    assert_eq!(role(lines().right(1, 5).add(2, 1, json!({"role": "assistant"}))), Role::Assistant);
    assert_eq!(role(ready()), Role::Assistant);
}

#[test]
fn the_command_runs_todays_practice_and_records_help() {
    let folder = Folder::new();
    let ran =
        folder.feed("practice --seed 1 --history h", "help\nC\nhint\nC\ncue\nC\nskip\nquit\n");
    assert_eq!((ran.status, &*ran.err), (0, ""));
    for part in ["as the magician", "Learn: Pairs", "the cue card", "of 3 right.", "Next comes"] {
        assert!(ran.out.contains(part), "no {part:?} in {}", ran.out);
    }
    let history = History::read(&String::from_utf8(folder.read("h")).unwrap());
    assert_eq!(
        history.records.iter().map(|record| record.helped).collect_vec(),
        [false, true, true]
    );

    let ran = folder.feed("practice --role assistant --routine six --history h", "");
    assert!(ran.out.contains("as the assistant") && ran.out.contains("Circles"), "{ran:?}");
    folder.run("practice --routine bridge --history new").refuses("has no practice");
    assert!(!folder.path().join("new").exists());
}

#[test]
fn the_statistics_say_who_is_ready() {
    let today = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() / DAY;
    let history = lines().right(today - 3, 20).right(today - 2, 20).add(
        today - 2,
        20,
        json!({"role": "assistant"}),
    );
    let folder = Folder::new().with("h", history.0);
    let mut command = folder.program(CHENEY);
    command.args(["practice", "stats", "--json", "--history", "h"]).env("TZ", "UTC");
    let rows = finish(&mut command, b"").out;
    let rows = rows.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let with_verdict = rows.filter(|row| row.get("ready").is_some());
    assert_eq!(
        with_verdict.map(|row| json!([row["role"], row["step"], row["ready"]])).collect_vec(),
        [json!(["assistant", null, false]), json!(["magician", null, true])]
    );
}
