//! The built-in routines against published cases, how their cards lie, and routine files.

use cheney::{
    ErrorKind, Routine, Rules, Strategy, Trick,
    unstable::{
        infer::{Evidence, Inference},
        verify::{Scope, Shard, Verification},
    },
};
use itertools::Itertools;
use proptest::prelude::{any, prop, prop_assert_eq, proptest};
use serde_json::Value;

use crate::support::{Folder, feed, run, seeded};

fn cases(list: &str) -> Vec<Value> {
    let all: Value = serde_json::from_str(include_str!("../data/routines.json")).unwrap();
    all[list].as_array().unwrap().clone()
}

#[test]
fn the_prototypes_cases_hold() {
    for case in cases("cases") {
        let [name, hand, default] =
            ["routine", "hand", "default"].map(|key| case[key].as_str().unwrap());
        let valid = case["valid"].as_array().unwrap().iter().map(|line| line.as_str().unwrap());
        let all = run(&format!("assist --routine {name} --all {hand}")).out;
        assert_eq!(all.lines().next(), Some(default), "{name} {hand}");
        assert_eq!(
            all.lines().sorted().collect_vec(),
            valid.sorted().collect_vec(),
            "{name} {hand}"
        );
        feed(&format!("check --routine {name}"), &all).prints(&"ok\n".repeat(all.lines().count()));
        let show = Routine::named(name).unwrap().trick().show();
        let part = |range: std::ops::Range<usize>| {
            all.lines()
                .map(|line| line.split(',').take(range.end).skip(range.start).join(",") + "\n")
                .join("")
        };
        feed(&format!("reveal --routine {name}"), part(0..show)).prints(&part(show..99));
    }
    for case in cases("refused") {
        let [name, row] = ["routine", "row"].map(|key| case[key].as_str().unwrap());
        run(&format!("reveal --routine {name} {row}")).refuses("no hand leads to this row: ");
    }
}

#[test]
fn every_hand_of_every_routine_plays_or_a_sample_of_over_20_million() {
    assert!(Routine::names().count() >= 16);
    for routine in Routine::names().map(|name| Routine::named(name).unwrap()) {
        let all = routine.trick().bound().hands().to_u64().filter(|&hands| hands <= 20_000_000);
        let scope = all.map_or(Scope::Sample { hands: 300_000, seed: 1 }, |_| Scope::All);
        let tally = Verification::new(&routine, scope, Shard::WHOLE).unwrap().run(None, &|_| true);
        assert_eq!((tally.hands, tally.failures), (all.unwrap_or(300_000), 0), "{routine:?}");
    }
}

#[test]
fn how_a_card_lies_is_written_in_every_style_and_read_back() {
    for (name, style) in ["four-card", "three-card", "any-of-five"].into_iter().cartesian_product([
        "short",
        "ten",
        "symbols",
        "words",
        "glyphs",
        "words --language de",
    ]) {
        let hands = run(&format!("deal --routine {name} --count 40 --seed 1")).out;
        let flags = format!("--routine {name} --style {style}");
        let (answers, rows) = (
            feed(&format!("assist {flags}"), &hands).out,
            feed(&format!("assist --row-only {flags}"), &hands).out,
        );
        assert!(answers.contains(':') && !rows.contains(":down"));
        let hidden =
            answers.lines().map(|line| line.rsplit(',').next().unwrap().to_owned() + "\n").join("");
        feed(&format!("reveal {flags}"), rows).prints(&hidden);
        let language = style.strip_prefix("words").unwrap_or("");
        feed(&format!("check --routine {name} {language}"), answers).prints(&"ok\n".repeat(40));
    }
    let json = |line: &str| line.to_owned() + "\n";
    run("assist --routine four-card --json 4H 9H 7C 9D")
        .prints(&json(r#"{"line":1,"shown":["4H","7C:down","9D"],"hidden":["9H"]}"#));
    run("reveal --routine four-card --json 4H 7C:down 9D")
        .prints(&json(r#"{"line":1,"shown":["4H","XX","9D"],"hidden":["9H"]}"#));
    feed(
        "reveal --routine four-card",
        "name;shown1;shown2;shown3\nAnn;4H;xx;9D\nBo;4h;\"9H:DOWN\";9d\n",
    )
    .prints("9H\n9H\n");
    feed("check --routine four-card", "Ann: 4H XX 9D -> 9H\n4H 9H 7C 9D -> 4H XX 9D\n")
        .prints("ok\nok\n");
    for wrong in ["4H XX 9D -> 8H", "4H 9H 7C 9D -> 4H 9H:down 9D", "4H 9H 7C 9D -> 4H XX 9D 7C"] {
        assert!(feed("check --routine four-card", wrong).out.starts_with("wrong: "), "{wrong}");
    }
    run("reveal --routine four-card 4H 7C :down 9D").refuses("must follow its card");
    run("assist --routine four-card 4H XX 7C 9D").refuses("must be named");
    run("reveal JC XX 6H AD").refuses("XX");
    run("assist --routine piquet 2C 7C 8D 9H TS")
        .refuses("the two of clubs is not in this routine's deck");
    run("assist --routine any-of-five AK.Q.J.T").refuses("order");
}

#[test]
fn a_log_keeps_how_cards_lay_and_can_be_checked() {
    let folder = Folder::new();
    let play = |role: &str, typed| {
        folder.feed(&format!("play {role} --routine three-card --style short --log l"), typed)
    };
    play("assistant", "9S 5S\n6S\n").prints("9S:down\n5S\n");
    assert_eq!(
        play("magician", "XX:turned\nundo\nxx:turned\n6S\n")
            .prints("9S\n")
            .err
            .matches("note")
            .count(),
        0
    );
    assert_eq!(
        folder.read("l"),
        b"round,shown1,shown2,hidden1\n1,9S:down,5S,6S\n1,XX:turned,6S,9S\n"
    );
    folder.run("check --routine three-card --file l").prints("ok\nok\n");
}

#[test]
fn each_slip_under_signals_is_told_apart() {
    for (routine, line, mistake) in [
        ("four-card", "4H 7C 9D:down 9H", "wrong-pattern"),
        ("four-card", "7C 4H:down 9D 9H", "key-place"),
        ("four-card", "9H 7C:down 9D 4H", "wrong-way"),
        ("four-card", "4H 9H:down 9D 7C", "wrong-circle"),
        ("four-card", "4H 9H:down 9D AS", "wrong-outsider"),
        ("four-card", "4H:turned 7C:down 9D 9H", "wrong-lie"),
        ("four-card", "XX XX KC -> AC", "wrong-circle"),
        ("four-card", "XX KC XX -> 2S", "wrong-pattern"),
        ("four-card", "XX 4S XX -> 5S", "no-wrap"),
        ("four-card", "4H XX 9D -> 6S", "wrong-card"),
        ("four-card", "XX XX 4H -> 3H", "wrong-way"),
        ("four-card", "XX XX 4H -> 2H", "miscount"),
        ("four-card", "XX XX XX -> 2H", "wrong-outsider"),
        ("fifteen", "AC 2H 3D 2C", "wrong-sort"),
        ("fifteen", "AC 3H 2D 2C", "misread-order"),
    ] {
        let out = feed(&format!("check --json --routine {routine}"), line).out;
        assert_eq!(
            serde_json::from_str::<Value>(&out).unwrap()["mistake"],
            mistake,
            "{line}: {out}"
        );
    }
}

#[test]
fn a_built_in_routine_plays_the_same_from_its_file_however_that_was_saved() {
    for name in Routine::names() {
        let file = run(&format!("routines show {name}")).out;
        let saved = format!("\u{FEFF}{}", file.replace('\n', "\r\n"));
        let (folder, hands) = (
            Folder::new().with("r.toml", saved),
            run(&format!("deal --routine {name} --count 5 --seed 1")).out,
        );
        folder
            .feed("assist --routine r.toml", &hands)
            .prints(&feed(&format!("assist --routine {name}"), &hands).out);
    }
}

#[test]
fn a_stored_file_of_names_plays_and_teaches() {
    let folder = Folder::new().with("zoo.toml", include_str!("../data/routine-1.toml"));
    folder.run("assist --routine zoo.toml ant eel hen newt").prints("ant,hen,newt,eel\n");
    folder
        .feed("assist --routine zoo.toml", "yak, snowy owl, ant, hen\n")
        .prints("ant:down,hen,snowy owl:turned,yak\n");
    folder
        .feed(
            "reveal --routine zoo.toml",
            "XX,hen,snowy owl:turned\nxx hen ant:turned\n\"XX, hen, ant:turned\"",
        )
        .prints("yak\nyak\nyak\n");
    folder.run("verify --routine zoo.toml").prints("1820 hands, 0 failures\n");
    assert!(folder.run("routines cue zoo.toml").out.contains("kiwi, lion, mole, newt, snowy owl"));
    let drilled = folder.feed(
        "practice magician --routine zoo.toml --step outsider --count 1 --history h",
        "ant\n",
    );
    assert!(drilled.out.contains("mistook an outsider"));
}

#[test]
fn six_cards_reach_a_deck_of_245() {
    let circles = (0..5)
        .map(|circle| format!("{:?}", (circle * 49..circle * 49 + 49).collect_vec()))
        .join(", ");
    let table =
        (1..=4).permutations(4).map(|order| format!("\"K {}\"", order.iter().join(" "))).join(", ");
    let file = format!("version = 1\nmethod = 'signals'\ncircles = [{circles}]\ntable = [{table}]");
    let folder = Folder::new().with("r.toml", file);
    folder
        .run("verify --routine r.toml --sample 50000 --seed 1")
        .prints("50000 hands, 0 failures\n");
    folder.run("reveal --routine r.toml 48 244 200 100 50").prints("23\n");
}

#[test]
fn a_bad_routine_file_is_refused_with_its_cause() {
    let signals = |rest: &str| format!("version = 1\nmethod = 'signals'\n{rest}");
    let two = |table: &str| {
        signals(&format!("circles = ['AC 2C 3C 4C 5C', 'AD 2D 3D']\ntable = {table}"))
    };
    for (file, cause) in [
        (two("['K *']"), "the hand AC,3C,AD fails"),
        (two("['K *', '* K']"), "`K *` and `* K` look alike"),
        (two("['K L H', 'L K H']"), "look alike"),
        (two("['K *', 'K - -']"), "not as long"),
        (two("['K K']"), "comes twice"),
        (two("['* *']"), "needs its key"),
        (two("['K Q']"), "`Q` is not"),
        (two("['K * * * * * * *']"), "1 to 7 places"),
        (two("[]"), "lists patterns"),
        (two(&format!("[{}]", "'K *',".repeat(1001))), "at most 1,000 patterns"),
        (two("['K *', 'K -']\noutsiders = { AC = '- -' }"), "in the deck twice"),
        (two("['K *', 'K -']\n[rules]\nkey_position = 2"), "`key_position = 2` means nothing"),
        (two("['K *', 'K -']\nace = 'high'"), "[rules]"),
        (signals("circles = ['AC', 'AD', 'AH']\ntable = ['K *']"), "at most 2 circles"),
        (signals("circles = [['a', 'b', 3]]\ntable = ['K']"), "only one kind"),
        (signals("circles = [['a', 'b'], 'AC 2C']\ntable = ['K *']"), "only one kind"),
        (signals("circles = [['a', 'b', 'xx']]\ntable = ['K']"), "how a card lies"),
        (signals("circles = [['a', 'b', 'c:d']]\ntable = ['K']"), "how a card lies"),
        (
            signals(&format!("circles = [{:?}]\ntable = ['K']", (0..10_001).collect_vec())),
            "at most 10,000 cards",
        ),
        ("version = 2".into(), "later release"),
        ("method = 'suits'".into(), "version = 1"),
        ("version = 1\nmethod = 'magic'".into(), "must be one of"),
        ("version = 1\nmethod = 'ladder'\ndeck = 125".into(), "impossible"),
    ] {
        let error = file.parse::<Routine>().unwrap_err();
        assert!(error.to_string().contains(cause), "{cause}: {error}");
        assert!(error.spans().iter().all(|span| file.get(span.clone()).is_some()));
    }
    assert_eq!(Routine::named("sixx").unwrap_err().kind(), ErrorKind::InvalidRoutine);
    run("assist --routine sixx").refuses("did you mean `six`?");
    run("assist --routine six --deck 52").refuses("--deck");
    run("assist --routine kleber --rules mit").refuses("means nothing to this routine");
    run("bound --routine six").refuses("--routine");
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn circles_load_exactly_when_every_hand_has_a_pair_within_the_table(
        sizes in prop::collection::vec(1..9usize, 1..4), steps in 1..5usize, is_down in any::<bool>()
    ) {
        let cards = sizes.iter().enumerate().flat_map(|(circle, &size)| (0..size).map(move |at| (circle, at, size))).collect_vec();
        let circles = sizes.iter().enumerate().map(|(circle, &size)| format!("{:?}", (0..size).map(|at| 10 * circle + at).collect_vec()));
        let file = format!(
            "version = 1\nmethod = 'signals'\ncircles = [{}]\ntable = {:?}\nrules.direction = '{}'",
            circles.format(","), &["K *", "K -", "- K", "K~ *"][..steps], if is_down { "down" } else { "up" }
        );
        let is_pair = |(a, b): (&&(usize, usize, usize), &&(usize, usize, usize))| a.0 == b.0 && (b.1 - a.1).min(a.2 - (b.1 - a.1)) <= steps;
        let works = cards.len() >= 3 && cards.iter().combinations(3).all(|hand| hand.iter().tuple_combinations().any(is_pair));
        let routine = file.parse::<Routine>();
        prop_assert_eq!(routine.is_ok(), works, "{}", file);
        if let Ok(routine) = routine {
            prop_assert_eq!(Verification::new(&routine, Scope::All, Shard::WHOLE).unwrap().run(Some(1), &|_| true).failures, 0);
        }
    }
}

#[test]
fn the_suit_method_plays_any_deck_of_52() {
    run("reveal --method suits --numbered-from 0 1 14 27 40").prints("2\n");
    let folder = Folder::new().with("names", (0..52).map(|at| format!("n{at}\n")).join(""));
    folder.run("reveal --method suits --deck names n12 n40 n27 n14").prints("n5\n");
    assert!(
        folder
            .run("assist --method suits --deck names --explain n1 n2 n14 n27 n40")
            .out
            .contains("n13 to n25 are")
    );
    run("reveal --method suits --deck 53 1 2 3 4").refuses("a deck of 52");
    run("reveal --deck 53 JC 8D 6H AD").prints("6D\n").says("--routine jokers");
}

#[test]
fn a_rank_order_sorts_and_is_inferred_only_when_nothing_else_fits() {
    let file = "rank_order = \"KA23456789TJQ\"\nsuit_order = \"HDCS\"\n";
    let (folder, rules) = (Folder::new().with("k.toml", file), file.parse::<Rules>().unwrap());
    folder.run("reveal --rules k.toml 2C KD 5D 9S").prints("3C\n");
    assert_eq!(rules.to_string().parse::<Rules>().unwrap(), rules);
    assert_eq!(format!("{file}ace = 'low'").parse::<Rules>().unwrap(), rules);
    assert!(!Rules::default().to_string().contains("rank_order"));
    assert!(format!("{file}ace = 'high'").parse::<Rules>().is_err());
    assert!("rank_order = 'KA23456789TJJ'".parse::<Rules>().is_err());

    let (strategy, mut evidence) = (Strategy::with_rules(&rules), Evidence::default());
    for (round, hand) in (1..).zip(Trick::classic().deal(1).take(300)) {
        let answer = strategy.assist(&hand).unwrap();
        evidence.add(0, round, answer.shown(), answer.hidden()[0]).unwrap();
    }
    let Inference::Fits(found) = evidence.infer() else { panic!() };
    assert_eq!((found.rules, found.ways), (rules, 1));
    let rounds = feed("assist", run("deal --count 200 --seed 1").out).out;
    assert!(
        !feed("infer", rounds).says("Settled, among rules whose ranks").out.contains("rank_order")
    );
}

#[test]
fn what_may_say_how_a_card_lies_or_which_is_chosen_is_never_passed_over() {
    for (command, text, cause) in [
        (
            "reveal --routine four-card",
            "shown1,shown2,shown3,face down\n4H,7C,9D,2\n",
            "may say how a card lies",
        ),
        (
            "reveal --routine any-of-five",
            "4H 2C 3D 9S\nFirst turned: 5H JD 9S 3C",
            "may say how a card lies",
        ),
        (
            "assist --routine any-of-five",
            "hand,hidden,shown\nTH 3C JD 5H 9S,TH,5H:turned JD 9S 3C\n",
            "last card",
        ),
        ("reveal --routine four-card", "4H X 9D", "XX for a back"),
    ] {
        let ran = feed(command, text).says(cause);
        assert!(ran.status == 2 && ran.out.ends_with("?\n"), "{text}");
    }
    feed("reveal --routine four-card", "shown,turned\n4H XX 9D,\n").prints("9H\n");
    feed("check --routine four-card", "4H 9H 7C 9D -> XX XX XX")
        .ends(1, "wrong: not from the hand: this row names AS, which wasn't dealt\n");
    assert!(!run("assist --routine eight 2 5 8").refuses("0 to 7").err.contains("--numbered-from"));
    let latin =
        b"version = 1\nmethod = 'signals'\ntable = ['K']\ncircles = [['\xE9meu', 'b', 'c']]";
    Folder::new().with("r.toml", latin).run("verify --routine r.toml").refuses("UTF-8");
}

#[test]
fn curly_quotes_are_straightened_round_a_name_and_kept_inside_it() {
    for (written, name) in [
        ("\"Dragon’s egg\"", "Dragon’s egg"),
        ("“Dragon’s egg”", "Dragon’s egg"),
        ("‘Dragon’s egg’", "Dragon’s egg"),
        ("'Dragon’s egg'", "Dragon’s egg"),
        ("„Drachenei“", "Drachenei"),
        ("\"Dragon egg”", "Dragon egg"),
        ("\"The “Big” One\"", "The “Big” One"),
        ("\"Dragons’, eggs\"", "Dragons’, eggs"),
    ] {
        let circles = format!("circles = [[{written}, 'b', 'c']]");
        let file = format!("version = 1\nmethod = 'signals'\ntable = ['K']\n{circles}");
        let routine: Routine = file.parse().unwrap_or_else(|error| panic!("{written}: {error}"));
        let deck = routine.trick().deck();
        assert_eq!(deck.name(deck.card(0).unwrap(), cheney::Style::Short), name);
    }
}
