//! What docs/promises.md says never changes: the Rust API, the keys of `--json`, and stored files.
//!
//! Add to this file and to the files that it reads. Change nothing that is in them.

use std::{
    fmt::{Debug, Display},
    hash::Hash,
    num::NonZeroU64,
    ops::{Deref, Range},
    panic::{RefUnwindSafe, UnwindSafe},
    str::FromStr,
};

use cheney::{
    Answer, Bound, Card, Count, Deck, Error, ErrorKind, Hand, Method, Plan, Routine, Rules, Seen,
    Strategy, Style, Trick, fewest_shown, largest_deck,
};
use serde_json::{Value, json};

use crate::support::{CHENEY, Folder, finish};

type Result<T> = std::result::Result<T, Error>;

// Signatures. Each elided lifetime is promised too.
const _: () = {
    let _: fn(usize, usize) -> Result<Count> = largest_deck;
    let _: fn(u64, usize) -> Result<Option<usize>> = fewest_shown;

    let _: fn(&Answer) -> &[Card] = Answer::shown;
    let _: fn(&Answer) -> &[Card] = Answer::hidden;
    let _: fn(&Answer) -> &[Card] = Answer::cards;

    let _: fn(&Bound) -> &Count = Bound::hands;
    let _: fn(&Bound) -> &Count = Bound::rows;
    let _: fn(&Bound) -> bool = Bound::is_possible;

    let _: fn(Card) -> u64 = Card::index;
    let _: fn(&Count) -> Option<u64> = Count::to_u64;

    let _: fn() -> Deck = Deck::standard;
    let _: fn(u64) -> Result<Deck> = Deck::new;
    let _: fn(u64, u64) -> Result<Deck> = Deck::numbered;
    let _: fn(&Deck) -> u64 = Deck::size;
    let _: fn(&Deck, u64) -> Option<Card> = Deck::card;
    let _: fn(&Deck) -> bool = Deck::is_playing_cards;
    let _: fn(&Deck, &str) -> Result<Vec<Card>> = Deck::read;
    let _: fn(&Deck, &[Card], Style) -> String = Deck::write;
    let _: fn(&Deck, Card, Style) -> String = Deck::name;

    let _: fn(&Error) -> ErrorKind = Error::kind;
    let _: fn(&Error) -> &str = Error::message;
    let _: fn(&Error) -> Option<&str> = Error::help;
    let _: fn(&Error) -> &[Range<usize>] = Error::spans;

    let _: fn(&[u8]) -> Result<Plan> = Plan::from_bytes;
    let _: fn(&str) -> Result<Rules> = Rules::preset;

    let _: fn(&str) -> Result<Routine> = Routine::named;
    let _: fn(&str) -> Result<Routine> = Routine::from_str;
    let _: fn(Strategy) -> Routine = Routine::from;
    let _: fn(&Routine) -> &Trick = Routine::trick;
    let _: fn(&mut Routine, NonZeroU64) = Routine::set_round;
    let _: fn(&Routine, &str) -> Result<Hand> = Routine::read_hand;
    let _: fn(&Routine, &str) -> Result<Vec<Seen>> = Routine::read_row;
    let _: fn(&Routine, &Answer, Style) -> String = Routine::write;
    let _: fn(&Routine, &Hand) -> Result<Answer> = Routine::assist;
    let _: fn(&Routine, &Hand) -> Result<Vec<Answer>> = Routine::assist_all;
    let _: fn(&Routine, &[Seen]) -> Result<Vec<Card>> = Routine::reveal;
    let _: fn(&Answer) -> Vec<Seen> = Answer::seen;
    let _: fn(Card) -> Seen = Seen::face_up;
    let _: fn() -> Seen = Seen::face_down;
    let _: fn(Seen) -> Seen = Seen::turned;
    let _: fn(Seen) -> Option<Card> = Seen::face;
    let _: fn(Seen) -> bool = Seen::is_turned;

    let _: fn(&Trick) -> Result<Strategy> = Strategy::new;
    let _: fn(&Rules) -> Strategy = Strategy::with_rules;
    let _: fn(&Trick, Method) -> Result<Strategy> = Strategy::with_method;
    let _: fn(&Trick, &Plan) -> Result<Strategy> = Strategy::with_plan;
    let _: fn(&Strategy) -> &Trick = Strategy::trick;
    let _: fn(&Strategy) -> Method = Strategy::method;
    let _: fn(&Strategy) -> Option<&Rules> = Strategy::rules;
    let _: fn(&mut Strategy, NonZeroU64) = Strategy::set_round;
    let _: fn(&Strategy, &Hand) -> Result<Answer> = Strategy::assist;
    let _: fn(&Strategy, &[Card], &mut [Card]) -> Result<()> = Strategy::assist_into;
    let _: fn(&Strategy, &Hand) -> Result<Vec<Answer>> = Strategy::assist_all;
    let _: fn(&Strategy, &[Card]) -> Result<Answer> = Strategy::reveal;
    let _: fn(&Strategy, &[Card], &mut [Card]) -> Result<()> = Strategy::reveal_into;

    let _: fn() -> Trick = Trick::classic;
    let _: fn(Deck, usize, usize) -> Result<Trick> = Trick::new;
    let _: fn(&Trick) -> &Deck = Trick::deck;
    let _: fn(&Trick) -> usize = Trick::hand;
    let _: fn(&Trick) -> usize = Trick::show;
    let _: fn(&Trick) -> Bound = Trick::bound;
    let _: fn(&Trick) -> Option<Method> = Trick::default_method;
    let _: fn(&Trick, &str) -> Result<Hand> = Trick::read_hand;
    let _: fn(&Trick, &str) -> Result<Vec<Card>> = Trick::read_row;
};

/// Signatures with `impl Trait`, which no function pointer can spell.
fn _generic<S: AsRef<str>>(
    names: impl IntoIterator<Item = S>,
    cards: impl IntoIterator<Item = Card>,
    trick: &Trick,
    seed: u64,
) {
    fn hands(_: impl Iterator<Item = Hand> + Clone + Send + Sync + 'static) {}
    fn presets(_: impl Iterator<Item = &'static str> + Send + Sync + 'static) {}
    let _: Result<Deck> = Deck::named::<S>(names);
    let _: Result<Hand> = Hand::new(cards);
    hands(trick.deal(seed));
    hands(trick.all_hands());
    presets(Rules::presets());
}

/// What is a `const fn`.
const fn _constant(strategy: &mut Strategy, card: Card) -> (Deck, Trick) {
    strategy.set_round(NonZeroU64::MIN);
    let (trick, deck) = (strategy.trick(), strategy.trick().deck());
    let _ = (strategy.method(), trick.hand(), trick.show(), deck.size(), deck.card(card.index()));
    (Deck::standard(), Trick::classic())
}

/// Each type has its own traits, and those that all share.
macro_rules! traits {
    ($($name:ty: [$($own:tt)*])*) => {$(
        const _: () = {
            const fn has<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static + $($own)*>() {}
            has::<$name>()
        };
    )*};
}

traits! {
    Answer: [Eq + Hash]
    Bound: [Eq]
    Card: [Copy + Ord + Hash]
    Count: [Ord + Hash + Display]
    Deck: [Eq]
    Error: [Eq + std::error::Error]
    ErrorKind: [Copy + Eq + Hash]
    Hand: [Eq + Hash + Deref<Target = [Card]>]
    Method: [Copy + Eq + Hash + Display + FromStr<Err = Error>]
    Plan: []
    Rules: [Eq + Hash + Default + Display + FromStr<Err = Error>]
    Routine: []
    Seen: [Copy + Eq + Hash]
    Strategy: []
    Style: [Copy + Eq + Hash + Default]
    Trick: [Eq]
}

/// Callers can see a variant's number, with `as`.
#[test]
fn variants_keep_their_names_and_numbers() {
    use ErrorKind::*;
    let kinds = [
        UnknownCard,
        OutsideDeck,
        RepeatedCard,
        WrongCount,
        Ambiguous,
        Malformed,
        UnusedRow,
        InvalidDeck,
        InvalidTrick,
        InvalidRules,
        InvalidPlan,
        Impossible,
        NoStrategy,
        TooLarge,
    ];
    assert!(kinds.map(|kind| kind as u8).into_iter().eq(0..14));
    let styles = [Style::Short, Style::Ten, Style::Symbols, Style::Words, Style::Glyphs];
    assert_eq!(
        (styles.map(|style| style as u8), Style::default()),
        ([0, 1, 2, 3, 4], Style::Short)
    );
    assert_eq!(Style::Spaced as u8, 5);
    let methods = [Method::Suits, Method::Ladder, Method::Plan, Method::Matching];
    assert_eq!(methods.map(|method| method as u8), [0, 1, 2, 3]);
    assert_eq!(methods.map(|method| method.to_string()), ["suits", "ladder", "plan", "matching"]);
}

/// A folder with one file of each format, as release 0.1.0 wrote or read it.
fn stored() -> Folder {
    let data = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data");
    let names = "deck-1.txt history-1.jsonl ladder-1.plan log-1.csv log-names-1.csv matching-1.plan piles-1.plan rules-1.toml";
    names.split(' ').fold(Folder::new(), |folder, name| {
        folder.with(name, std::fs::read(data.join(name)).unwrap())
    })
}

/// Whether a value has the sample's type and at least its keys. An array's items are like the sample's first.
fn is_like(value: &Value, sample: &Value) -> bool {
    match (value, sample) {
        (Value::Object(value), Value::Object(sample)) => sample
            .iter()
            .all(|(key, sample)| value.get(key).is_some_and(|value| is_like(value, sample))),
        (Value::Array(items), Value::Array(sample)) => {
            !items.is_empty() && items.iter().all(|item| is_like(item, &sample[0]))
        }
        (Value::Number(number), Value::Number(_)) => number.is_u64(),
        _ => std::mem::discriminant(value) == std::mem::discriminant(sample),
    }
}

#[test]
fn json_keeps_its_keys_and_their_types() {
    let round = "5C,2D,6D,7H,6C";
    let folder =
        stored().with("one", round).with("clash", format!("{round}\n{round}\n5C,2D,6D,7H,7C\n"));
    let many = folder.feed("assist", folder.run("deal --count 300 --seed 1").out).out;
    let folder = folder.with("many", many);
    let (answer, error) =
        (json!({ "line": 0, "shown": [""], "hidden": [""] }), json!({ "line": 0, "error": "" }));
    let score = json!({ "tries": 0, "right": 0, "millis": 0 });
    for (arguments, status, sample) in [
        ("assist --json 7H 2D 6D 5C 6C", 0, answer.clone()),
        ("assist --json --deck 124 1 2 3 4 5", 0, answer.clone()),
        ("assist --json --row-only 7H 2D 6D 5C 6C", 0, json!({ "line": 0, "shown": [""] })),
        ("assist --json --explain 7H 2D 6D 5C 6C", 0, json!({ "explanation": "" })),
        ("assist --json 7H", 2, error.clone()),
        ("reveal --json JC 8D 6H AD", 0, answer),
        ("reveal --json --explain JC 8D 6H AD", 0, json!({ "explanation": "" })),
        ("reveal --json AS 2S 3S 4S", 2, error.clone()),
        ("check --json --file one", 0, json!({ "line": 0, "ok": true })),
        (
            "check --json 2D 5C 6D 7H 6C",
            1,
            json!({ "line": 0, "ok": false, "mistake": "", "message": "" }),
        ),
        ("check --json 7H", 2, error),
        ("deal --json", 0, json!({ "hand": [""] })),
        ("verify --json --sample 1", 0, json!({ "hands": 0, "failures": 0 })),
        ("bound --json --hand 5 --show 4", 0, json!({ "largest_deck": "" })),
        ("bound --json --deck 52 --hand 13", 0, json!({ "fewest_shown": 0 })),
        ("bound --json --deck 52 --hand 4", 1, json!({ "fewest_shown": null })),
        (
            "bound --json --deck 52 --hand 5 --show 4",
            0,
            json!({ "possible": true, "hands": "", "rows": "", "method": "" }),
        ),
        (
            "bound --json --deck 125 --hand 5 --show 4",
            1,
            json!({ "possible": false, "hands": "", "rows": "", "method": null }),
        ),
        ("bound --json --table --hand 2", 0, json!({ "hand": 0, "show": 0, "largest_deck": "" })),
        ("bound --json --table --deck 3", 0, json!({ "hand": 0, "fewest_shown": 0 })),
        ("bound --json --coverage 130", 0, json!({ "tricks": 0, "built_in": 0, "open": [[0]] })),
        (
            "infer --json --file one",
            0,
            json!({ "rules": "", "ways": 0, "undecided": [""], "next_hand": [""] }),
        ),
        ("infer --json --file many", 0, json!({ "rules": "", "ways": 0, "next_hand": null })),
        ("infer --json --file clash", 1, json!({ "rules": null, "suspect_lines": [0] })),
        ("infer --json --file clash", 1, json!({ "cause": null })),
        (
            "rules compare --json classic mit",
            0,
            json!({ "different": 0, "rows": 0, "examples": [[""]] }),
        ),
        (
            "judge assistant --json -- cheney assist",
            0,
            json!({ "verdict": "", "answers": 0, "wrong": 0, "mistake": null, "message": "" }),
        ),
        (
            "judge assistant --json -- cheney assist --rules mit",
            1,
            json!({ "verdict": "", "answers": 0, "wrong": 0, "mistake": "", "message": "" }),
        ),
        (
            "practice stats --json --history history-1.jsonl",
            0,
            json!({ "method": "", "role": "", "step": null, "all": score, "trend": [score] }),
        ),
        (
            "practice stats --json --history history-1.jsonl",
            0,
            json!({ "step": "", "trend": null }),
        ),
    ] {
        let words = arguments.split(' ').map(|word| if word == "cheney" { CHENEY } else { word });
        let ran = finish(folder.program(CHENEY).args(words), b"");
        let objects: Vec<Value> =
            ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        assert_eq!(ran.status, status, "{arguments}: {ran:#?}");
        assert!(objects.iter().any(|object| is_like(object, &sample)), "{arguments}: {}", ran.out);
    }
}

#[test]
fn stored_plans_of_each_kind_give_every_hand_the_same_row() {
    let folder = stored();
    for (kind, trick, checksum) in [
        ("ladder", "--deck 52", 757_394_746),
        ("piles", "--deck 31 --hand 6 --show 4", 943_971_114),
        ("matching", "--deck 8 --hand 3", 1_339_510_854),
    ] {
        let hands = folder.run(&format!("deal --all {trick}")).out;
        let ran = folder.feed(&format!("assist {trick} --plan {kind}-1.plan"), hands);
        assert_eq!((ran.status, crc32fast::hash(ran.out.as_bytes())), (0, checksum), "{kind}");
    }
}

#[test]
fn stored_rules_and_their_log_mean_the_same() {
    let folder = stored();
    let answers = "TS,7D,7H,8D,3D\nJC,JS,9S,6S,3S\nKC,3D,2S,KH,8C\n4S,JD,KD,AD,9D\n5D,5S,KS,QC,7C\nAS,3D,JH,TC,8S\n";
    folder
        .feed("assist --rules rules-1.toml", folder.run("deal --count 6 --seed 1").out)
        .prints(answers);
    folder.run("assist --rules rules-1.toml --file log-1.csv").prints(answers);
    let shown = folder.run("rules show rules-1.toml").out;
    assert!(include_str!("../data/rules-1.toml").lines().all(|line| shown.contains(line)));

    let before = folder.read("log-1.csv");
    folder
        .feed("play magician --rules rules-1.toml --log log-1.csv", "TS 7D 7H 8D")
        .prints("three of diamonds\n");
    assert!(folder.read("log-1.csv").starts_with(&before));
    folder.run("check --rules rules-1.toml --file log-1.csv").prints(&"ok\n".repeat(7));
}

#[test]
fn a_stored_deck_and_its_log_mean_the_same() {
    let (folder, flags) = (stored(), "--deck deck-1.txt --hand 3");
    let cards = |arguments: &str, keys: &[&str]| -> Vec<String> {
        let out = folder.run(&format!("{arguments} --json")).out;
        let objects = out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        let line = |object: Value| {
            keys.iter()
                .flat_map(|key| object[key].as_array().unwrap())
                .map(|name| name.as_str().unwrap())
                .collect::<Vec<_>>()
                .join("|")
        };
        objects.map(line).collect()
    };
    assert_eq!(
        cards("deal --all --deck deck-1.txt --hand 8", &["hand"]),
        ["Zoë|Mary Ann|Smith, Jo|=1+1|@home, now|say \"hi\"|O'Neil|007"]
    );
    assert_eq!(
        cards(&format!("assist {flags} --file log-names-1.csv"), &["shown", "hidden"]),
        [
            "007|say \"hi\"|=1+1",
            "=1+1|Smith, Jo|O'Neil",
            "O'Neil|Mary Ann|007",
            "Smith, Jo|Mary Ann|say \"hi\"",
            "Mary Ann|O'Neil|=1+1",
            "=1+1|Smith, Jo|O'Neil"
        ]
    );
    folder.feed(&format!("play assistant {flags} --log log-names-1.csv"), "Zoë\n@home, now\n007\n");
    folder.run(&format!("check {flags} --file log-names-1.csv")).prints(&"ok\n".repeat(7));
}
