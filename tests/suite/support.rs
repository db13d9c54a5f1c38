//! What the tests share.

use std::{
    io::Write,
    path::Path,
    process::{Command, Stdio},
};

use cheney::{Card, Deck, Hand, Strategy, Style, Trick};
use itertools::Itertools;
use proptest::{
    prelude::{Just, Strategy as Generator, any, prop, prop_oneof},
    test_runner::{Config, RngSeed},
};

pub const CHENEY: &str = env!("CARGO_BIN_EXE_cheney");

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    #[track_caller]
    pub fn prints(self, out: &str) -> Self {
        self.ends(0, out)
    }

    #[track_caller]
    pub fn ends(self, status: i32, out: &str) -> Self {
        assert_eq!((self.status, &*self.out), (status, out), "{}", self.err);
        self
    }

    #[track_caller]
    pub fn says(self, part: &str) -> Self {
        assert!(self.err.contains(part), "no {part:?} in {self:#?}");
        self
    }

    /// Bad input: status 2, nothing printed, and a message with this in it.
    #[track_caller]
    pub fn refuses(self, part: &str) -> Self {
        self.ends(2, "").says(part)
    }
}

/// A folder of its own to run the command in, which is also its home.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        std::fs::write(self.path().join(name), content).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path().join(name)).unwrap()
    }

    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.path()).env("HOME", self.path());
        for name in ["XDG_DATA_HOME", "NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"] {
            command.env_remove(name);
        }
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, arguments: &str) -> Ran {
        self.feed(arguments, "")
    }

    pub fn feed(&self, arguments: &str, input: impl AsRef<[u8]>) -> Ran {
        finish(self.program(CHENEY).args(arguments.split_whitespace()), input.as_ref())
    }
}

pub fn finish(command: &mut Command, input: &[u8]) -> Ran {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

pub fn run(arguments: &str) -> Ran {
    Folder::new().run(arguments)
}

pub fn feed(arguments: &str, input: impl AsRef<[u8]>) -> Ran {
    Folder::new().feed(arguments, input)
}

pub fn numbered(deck: u64, hand: usize, show: usize) -> Trick {
    Trick::new(Deck::numbered(deck, 0).unwrap(), hand, show).unwrap()
}

pub fn short(cards: &[Card]) -> String {
    Deck::new(54).unwrap().write(cards, Style::Short)
}

/// Every trick with a deck of up to `largest`, possible or not.
pub fn tricks(largest: u64) -> impl Iterator<Item = Trick> {
    (2..=largest)
        .flat_map(|n| (2..=n as usize).flat_map(move |m| (1..m).map(move |k| numbered(n, m, k))))
}

/// Plays a hand through both roles, and returns its row.
#[track_caller]
pub fn round_trip(strategy: &Strategy, hand: &Hand) -> Vec<Card> {
    let answer = strategy.assist(hand).unwrap();
    assert_eq!(answer.shown().len(), strategy.trick().show());
    assert!(answer.hidden().is_sorted());
    assert!(answer.cards().iter().sorted().eq(hand.iter().sorted()), "{strategy:?} {hand:?}");
    assert_eq!(strategy.reveal(answer.shown()).as_ref(), Ok(&answer), "{strategy:?} {hand:?}");
    answer.shown().to_vec()
}

/// Property tests run the same cases every time.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1950), failure_persistence: None, ..Config::default() }
}

/// Rules as plain values, with an independent reading of them that shares no code with the library.
#[derive(Clone, Debug)]
pub struct Agreement {
    pub rank_first: bool,
    pub suits: Vec<char>,
    pub ace_high: bool,
    pub table: Vec<&'static str>,
    pub down: bool,
    /// "", "round" or "rank_sum", and the positions from 1.
    pub key: (&'static str, Vec<usize>),
    pub pair_choice: &'static str,
}

pub fn agreements(longest_cycle: usize) -> impl Generator<Value = Agreement> {
    let positions = |count| prop::collection::vec(1..=4usize, count);
    let key = prop_oneof![
        (Just(""), positions(1..=1)),
        (Just("round"), positions(1..=longest_cycle)),
        (Just("rank_sum"), positions(4..=4)),
    ];
    let suits = Just(vec!['C', 'D', 'H', 'S']).prop_shuffle();
    let table = Just(vec!["LMH", "LHM", "MLH", "MHL", "HLM", "HML"]).prop_shuffle();
    let choice = prop::sample::select(&["lowest-key", "lowest-hidden", "first-typed"][..]);
    (any::<[bool; 3]>(), suits, table, key, choice).prop_map(
        |([rank_first, ace_high, down], suits, table, key, pair_choice)| Agreement {
            rank_first,
            suits,
            ace_high,
            table,
            down,
            key,
            pair_choice,
        },
    )
}

impl Agreement {
    pub fn file(&self) -> String {
        let pick = |flag: bool, yes, no| if flag { yes } else { no };
        let key = match &self.key {
            ("", positions) => positions[0].to_string(),
            (by, positions) => format!("{{ {by} = {positions:?} }}"),
        };
        format!(
            "sort = {:?}\nsuit_order = {:?}\nace = {:?}\ntable = {:?}\ndirection = {:?}\n\
             key_position = {key}\npair_choice = {:?}\n",
            pick(self.rank_first, "rank-first", "suit-first"),
            String::from_iter(&self.suits),
            pick(self.ace_high, "high", "low"),
            self.table,
            pick(self.down, "down", "up"),
            self.pair_choice,
        )
    }

    fn rank(card: &str) -> usize {
        "A23456789TJQK".find(&card[..1]).unwrap() + 1
    }

    pub fn height(&self, card: &str) -> (usize, usize) {
        let rank = if self.ace_high && Self::rank(card) == 1 { 14 } else { Self::rank(card) };
        let suit = self.suits.iter().position(|&suit| card.ends_with(suit)).unwrap();
        if self.rank_first { (rank, suit) } else { (suit, rank) }
    }

    /// The key of a row in short style, and the card that the row names.
    pub fn read<'a>(&self, row: &[&'a str], round: u64) -> (&'a str, String) {
        let turn = match self.key.0 {
            "rank_sum" => row.iter().map(|card| Self::rank(card)).sum(),
            _ => round as usize - 1,
        };
        let mut others = row.to_vec();
        let key = others.remove(self.key.1[turn % self.key.1.len()] - 1);
        let below =
            |card| others.iter().filter(|other| self.height(other) < self.height(card)).count();
        let order: String = others.iter().map(|card| ['L', 'M', 'H'][below(card)]).collect();
        let step = self.table.iter().position(|&entry| entry == order).unwrap() + 1;
        let rank = (Self::rank(key) - 1 + if self.down { 13 - step } else { step }) % 13;
        (key, format!("{}{}", &"A23456789TJQK"[rank..=rank], &key[1..]))
    }
}
