//! Measures the speed and memory targets, each against its baseline in the same run, and prints the
//! table that the manual shows. `cargo bench -- WORD` runs the groups whose names hold WORD.
//!
//! It needs `cut`, `/bin/true` and GNU `time`, and Python with SciPy for the matching baseline.

mod kleber;

use std::{
    fs::File,
    io::Write,
    path::Path,
    process::{Command, ExitCode, Stdio},
    time::Instant,
};

use cheney::{
    Routine, Strategy, Trick,
    unstable::{
        game::random_rules,
        infer::{Evidence, Inference},
    },
};
use itertools::{Itertools, iproduct};

const CHENEY: &str = env!("CARGO_BIN_EXE_cheney");

fn command(program: &str, arguments: &str, folder: &Path) -> Command {
    let mut command = Command::new(program);
    command.args(arguments.split_whitespace()).current_dir(folder).env("LC_ALL", "C");
    // Cargo's library path would slow the start of every program alike, and flatter the ratios.
    command.env_remove("LD_LIBRARY_PATH").stdout(Stdio::null()).stderr(Stdio::null());
    command
}

fn run(command: &mut Command) {
    assert!(command.status().expect("the program starts").success(), "{command:?} failed");
}

/// The least seconds of each job, in turns. A shared machine runs at two speeds, so two medians
/// may each be from another.
fn race<const N: usize>(turns: usize, mut jobs: [&mut dyn FnMut(); N]) -> [f64; N] {
    let mut times = [f64::MAX; N];
    for _ in 0..turns {
        for (job, least) in jobs.iter_mut().zip(&mut times) {
            let start = Instant::now();
            job();
            *least = least.min(start.elapsed().as_secs_f64());
        }
    }
    times
}

fn time(seconds: f64) -> String {
    if seconds < 0.1 { format!("{:.1} ms", seconds * 1e3) } else { format!("{seconds:.2} s") }
}

enum Target {
    AtMost(f64),
    AtLeast(f64),
}

struct Bench<'a> {
    folder: &'a Path,
    all_met: bool,
}

impl Bench<'_> {
    fn cheney(&self, arguments: &str) -> impl FnMut() + use<> {
        self.program(CHENEY, arguments)
    }

    fn program(&self, program: &str, arguments: &str) -> impl FnMut() + use<> {
        let mut command = command(program, arguments, self.folder);
        move || run(&mut command)
    }

    fn write(&self, arguments: &str, file: &str) {
        let file = File::create(self.folder.join(file)).unwrap();
        run(command(CHENEY, arguments, self.folder).stdout(file));
    }

    fn peak_bytes(&self, arguments: &str) -> f64 {
        run(command("time", "-f %M -o peak", self.folder).arg(CHENEY).args(arguments.split(' ')));
        let kilobytes = std::fs::read_to_string(self.folder.join("peak")).unwrap();
        kilobytes.trim().parse::<f64>().unwrap() * 1024.0
    }

    fn row(&mut self, what: &str, measured: String, value: f64, unit: &str, target: Target) {
        let (met, target) = match target {
            Target::AtMost(most) => (value <= most, format!("at most {most}")),
            Target::AtLeast(least) => (value >= least, format!("at least {least}")),
        };
        self.all_met &= met;
        let missed = if met { "" } else { ", **missed**" };
        println!("| {what} | {measured} | {value:.2} {unit} | {target}{missed} |");
    }

    fn slower(&mut self, what: &str, [ours, theirs]: [f64; 2], most: f64) {
        let measured = format!("{} against {}", time(ours), time(theirs));
        self.row(what, measured, ours / theirs, "times as long", Target::AtMost(most));
    }

    fn faster(&mut self, what: &str, [ours, theirs]: [f64; 2], least: f64) {
        let measured = format!("{} against {}", time(ours), time(theirs));
        self.row(what, measured, theirs / ours, "times as fast", Target::AtLeast(least));
    }
}

/// Writes the file `hands`: every hand once, with both the lines and the cards in them shuffled.
fn shuffled_hands(bench: &Bench) -> String {
    bench.write("deal --all", "sorted");
    let sorted = std::fs::read_to_string(bench.folder.join("sorted")).unwrap();
    let mut state = 1u64;
    let mut random = move || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        state >> 24
    };
    let mut lines: Vec<String> = Vec::new();
    for line in sorted.lines() {
        let mut cards: Vec<_> = line.split(',').collect();
        cards.sort_by_cached_key(|_| random());
        lines.push(cards.join(",") + "\n");
    }
    lines.sort_by_cached_key(|_| random());
    let text = lines.concat();
    std::fs::write(bench.folder.join("hands"), &text).unwrap();
    text
}

fn files(bench: &mut Bench) {
    let text = shuffled_hands(bench);
    for (name, copies) in [("hands", 1), ("hands10", 10)] {
        let mut file = File::create(bench.folder.join(name)).unwrap();
        (0..copies).for_each(|_| file.write_all(text.as_bytes()).unwrap());
        file.sync_all().unwrap();
    }
    let (mut ours, mut cut) =
        (bench.cheney("assist --file hands"), bench.program("cut", "-d, -f1-4 hands"));
    bench.slower(
        "`assist` on all hands, shuffled, against `cut`",
        race(9, [&mut ours, &mut cut]),
        1.75,
    );
    for (what, file) in [("Its memory", "hands"), ("Its memory on ten times as many", "hands10")] {
        let peak = bench.peak_bytes(&format!("assist --file {file}"));
        bench.row(what, "peak resident".into(), peak / 1e6, "MB", Target::AtMost(20.0));
    }
}

/// The same million hands in each form that people bring, and slips in a long list of names.
fn forms(bench: &mut Bench) {
    let dealt = |style: &str| {
        bench.write(&format!("deal --count 1000000 --seed 1 --style {style}"), "dealt");
        std::fs::read_to_string(bench.folder.join("dealt")).unwrap()
    };
    let plain = dealt("short");
    let each = |write: &dyn Fn(usize, &str) -> String| -> String {
        plain.lines().enumerate().map(|(number, line)| write(number, line) + "\n").collect()
    };
    let pupils = ["Ann", "Mohammed", "Li Wei", "Zoë", "Bartholomew"];
    let table = each(&|number, line| format!("{number},{},{line}", pupils[number * 7 % 11 % 5]));
    let forms = [
        ("`10D`", dealt("ten")),
        ("symbols", dealt("symbols")),
        ("words", dealt("words")),
        ("`7H, 2D`", plain.replace(',', ", ")),
        ("Python lists", each(&|_, line| format!("['{}']", line.replace(',', "', '")))),
        ("a table", format!("id,name,card1,card2,card3,card4,card5\n{table}")),
    ];
    let mut peak = 0f64;
    for (form, text) in forms {
        std::fs::write(bench.folder.join("form"), text).unwrap();
        let (mut ours, mut cut) =
            (bench.cheney("assist --file form"), bench.program("cut", "-d, -f1-4 form"));
        let what = format!("`assist` on a million hands as {form}, against `cut`");
        bench.slower(&what, race(7, [&mut ours, &mut cut]), 3.5);
        peak = peak.max(bench.peak_bytes("assist --file form"));
    }
    bench.row(
        "The most memory of those",
        "peak resident".into(),
        peak / 1e6,
        "MB",
        Target::AtMost(20.0),
    );

    let name = |number: usize| format!("Pupil Number {:05}", number * 7);
    let names: String = (0..10_000).map(|number| name(number) + "\n").collect();
    let slip = |number| name(number).replace("Number", "Numbr");
    let lines =
        (0..20).map(|line| [0, 1, 2, 3, 4, 5, 6, 7].map(|at| slip(8 * line + at)).join(",") + "\n");
    std::fs::write(bench.folder.join("names"), names).unwrap();
    std::fs::write(bench.folder.join("slips"), lines.collect::<String>()).unwrap();
    let mut suggest = command(CHENEY, "assist --deck names --hand 8 --file slips", bench.folder);
    let [took] = race(5, [&mut || assert_eq!(suggest.status().unwrap().code(), Some(2))]);
    bench.row(
        "Near names for 20 bad lines, among 10,000",
        time(took),
        took,
        "s",
        Target::AtMost(0.5),
    );
}

/// `assist`, `reveal` and `check` on a million lines, under each routine that people perform.
fn routine_lines(bench: &mut Bench) {
    let mut ratios = Vec::new();
    let mut peak = 0f64;
    for name in Routine::names().filter(|&name| name != "bridge") {
        bench.write(&format!("deal --routine {name} --count 1000000 --seed 1"), "dealt");
        bench.write(&format!("assist --routine {name} --file dealt --row-only"), "rows");
        bench.write(&format!("assist --routine {name} --file dealt"), "answers");
        for (job, file) in [("assist", "dealt"), ("reveal", "rows"), ("check", "answers")] {
            let arguments = format!("{job} --routine {name} --file {file}");
            let mut cut = bench.program("cut", &format!("-d, -f1-4 {file}"));
            let [ours, cut] = race(5, [&mut bench.cheney(&arguments), &mut cut]);
            ratios.push((ours / cut, format!("`{job} --routine {name}`")));
            peak = peak.max(bench.peak_bytes(&arguments));
        }
    }
    ratios.sort_by(|a, b| a.0.total_cmp(&b.0));
    let what = "`assist`, `reveal` and `check` under each routine, against `cut`";
    let (median, _) = ratios[ratios.len() / 2];
    let measured = format!("the median of {}", ratios.len());
    bench.row(what, measured, median, "times as long", Target::AtMost(4.0));
    let (worst, command) = ratios.pop().unwrap();
    bench.row("The slowest of those", command, worst, "times as long", Target::AtMost(8.0));
    let what = "The most memory under a routine";
    bench.row(what, "peak resident".into(), peak / 1e6, "MB", Target::AtMost(20.0));
}

/// A whole codebook of the classic trick in random order, and the first half of it.
fn codebooks(bench: &mut Bench) {
    shuffled_hands(bench);
    bench.write("assist --file hands", "book");
    let book = std::fs::read_to_string(bench.folder.join("book")).unwrap();
    let half: String = book.split_inclusive('\n').take(2_598_960 / 2).collect();
    std::fs::write(bench.folder.join("half"), half).unwrap();
    let commands =
        ["check --file book", "codebook check --file book", "codebook finish --file half"];
    let [mut check, mut whole, mut half] = commands.map(|command| bench.cheney(command));
    let [check, whole, half] = race(5, [&mut check, &mut whole, &mut half]);
    bench.slower("`codebook check` on all hands, against `check`", [whole, check], 3.0);
    bench.slower("`codebook finish` on a random half, against that `check`", [half, check], 20.0);
    let peak = bench.peak_bytes(commands[1]).max(bench.peak_bytes(commands[2]));
    bench.row(
        "The most memory of those two",
        "peak resident".into(),
        peak / 1e6,
        "MB",
        Target::AtMost(300.0),
    );
}

fn start(bench: &mut Bench) {
    let [bridge, classic, nothing] = race(
        501,
        [
            &mut bench.cheney("assist --hand 13 --show 7 974.AJ3.63.AK963"),
            &mut bench.cheney("assist 7H,2D,6D,5C,6C"),
            &mut bench.program("/bin/true", ""),
        ],
    );
    bench.slower("One hand, against `/bin/true`", [classic, nothing], 3.0);
    bench.slower("One bridge hand, against a classic one", [bridge, classic], 10.0);
}

fn verify(bench: &mut Bench) {
    let mut plain = || assert_eq!(kleber::play_all(), 225_150_024);
    let times = race(3, [&mut bench.cheney("verify --deck 124 --threads 2"), &mut plain]);
    bench.faster("`verify --deck 124`, against a plain loop", times, 1.2);
    for (what, scope, hands) in [
        ("random", "--sample 4000000", 4e6),
        ("in order", "--shard 70000/160000", 635_013_559_600.0 / 16e4),
    ] {
        let [seconds] =
            race(5, [&mut bench.cheney(&format!("verify --hand 13 --show 7 --threads 2 {scope}"))]);
        let what = format!("`verify` on bridge hands, {what}");
        bench.row(
            &what,
            time(seconds),
            hands / seconds / 1e6,
            "million a second",
            Target::AtLeast(2.0),
        );
    }
}

fn edge(bench: &mut Bench) {
    let verify = |deck| format!("verify --deck {deck} --hand 9 --show 7 --sample 4000000 --seed 1");
    let times = race(5, [&mut bench.cheney(&verify(609)), &mut bench.cheney(&verify(608))]);
    bench.faster("The fine ladder on (609, 9, 7), against the ladder on (608, 9, 7)", times, 0.5);
    let [took] = race(1, [&mut bench.cheney("bound --coverage 500")]);
    bench.row("`bound --coverage 500`", time(took), took, "s", Target::AtMost(7.0));
}

/// Every hand of each routine that people perform, or enough of them to time.
fn routines(bench: &mut Bench) {
    for name in Routine::names().filter(|&name| name != "bridge") {
        let all = Routine::named(name).unwrap().trick().bound().hands().to_u64().unwrap();
        let (scope, hands) = match all {
            ..2_000_000 => ("--sample 4000000", 4e6),
            2_000_000..30_000_000 => ("", all as f64),
            _ => ("--shard 20/40", all as f64 / 40.0),
        };
        let [seconds] =
            race(5, [&mut bench.cheney(&format!("verify --routine {name} --threads 2 {scope}"))]);
        let (what, rate) = (format!("`verify --routine {name}`"), hands / seconds / 1e6);
        bench.row(&what, time(seconds), rate, "million a second", Target::AtLeast(5.0));
    }
}

/// Each combination of the variants' flags, with a hand of five and the largest deck that the
/// method plays, for each number shown.
fn variants(bench: &mut Bench) {
    const SAMPLE: f64 = 2e6;
    let layouts = ["", "--unordered", "--hidden-in-row"];
    let mut rates = Vec::new();
    for (hider, turns, layout) in iproduct!(["", "--spectator-hides"], ["", "--turns 2"], layouts) {
        let flags = [hider, turns, layout].iter().filter(|flag| !flag.is_empty()).join(" ");
        if flags.is_empty() {
            continue;
        }
        for show in 1..5 {
            let variant = format!("--show {show} {flags}");
            bench.write(&format!("bound --hand 5 {variant}"), "deck");
            let largest = std::fs::read_to_string(bench.folder.join("deck")).unwrap();
            let mut tricks = (5..=largest.trim().parse().unwrap())
                .rev()
                .map(|deck: u64| format!("verify --deck {deck} {variant}"));
            let plays = |trick: &String| {
                let mut trial = command(CHENEY, &format!("{trick} --sample 1"), bench.folder);
                trial.status().unwrap().success()
            };
            let trick = tricks.find(plays).unwrap();
            let [seconds] =
                race(3, [&mut bench.cheney(&format!("{trick} --threads 2 --sample {SAMPLE}"))]);
            rates.push((SAMPLE / seconds / 1e6, trick));
        }
    }
    let count = rates.len();
    let (rate, trick) = rates.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
    let what = format!("`verify` under each variant, the slowest of {count}");
    bench.row(&what, format!("`{trick}`"), rate, "million a second", Target::AtLeast(2.0));

    // In order, each hand is played with all five of the spectator's choices.
    let trick = "verify --deck 60 --spectator-hides --turns 2 --hidden-in-row --threads 2";
    let [seconds] = race(3, [&mut bench.cheney(trick)]);
    let what = "`verify` under three variants, with every choice of each hand";
    let rate = 5_461_512.0 / seconds / 1e6;
    bench.row(what, time(seconds), rate, "million a second", Target::AtLeast(2.0));
}

fn matching(bench: &mut Bench) {
    let flags = |[n, m, k]: [u32; 3]| {
        format!("verify --method matching --sample 1000 --deck {n} --hand {m} --show {k}")
    };
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/targets/scipy_flow.py");
    for trick in [[52, 5, 4], [22, 7, 4], [19, 9, 4]] {
        let [ours] = race(5, [&mut bench.cheney(&flags(trick))]);
        let scipy = Command::new("python3").arg(script).args(trick.map(|n| n.to_string())).output();
        let scipy = String::from_utf8(scipy.expect("python3 starts").stdout).unwrap();
        let scipy = scipy.trim().parse().expect("SciPy is installed: pip install scipy");
        let [n, m, k] = trick;
        bench.faster(&format!("Matching ({n}, {m}, {k}), against SciPy"), [ours, scipy], 5.0);
    }
    for (trick, hands) in
        [([80, 5, 4], 24_040_016.0), ([31, 9, 5], 20_160_075.0), ([27, 13, 12], 20_058_300.0)]
    {
        let start = Instant::now();
        let (peak, [n, m, k]) = (bench.peak_bytes(&flags(trick)), trick);
        let (what, took) =
            (format!("Memory of matching ({n}, {m}, {k})"), time(start.elapsed().as_secs_f64()));
        bench.row(
            &what,
            format!("{:.0} MB, in {took}", peak / 1e6),
            peak / hands,
            "bytes a hand",
            Target::AtMost(16.0),
        );
    }
}

fn infer(bench: &mut Bench) {
    bench.write("rules random --seed 1", "rules.toml");
    for count in [60, 60_000, 600_000] {
        bench.write(&format!("deal --count {count} --seed 1"), "dealt");
        bench.write("assist --rules rules.toml --file dealt", &format!("rounds{count}"));
    }
    let [few, many, more] = race(
        5,
        [
            &mut bench.cheney("infer --file rounds60"),
            &mut bench.cheney("infer --file rounds60000"),
            &mut bench.cheney("infer --file rounds600000"),
        ],
    );
    bench.row("`infer` on 60 lines", time(few), few, "s", Target::AtMost(0.2));
    bench.slower("`infer` on 600,000 lines, against 60,000", [more, many], 12.0);
    for (what, suggested) in [("random", false), ("suggested", true)] {
        let mut rounds: Vec<usize> =
            (0..200).map(|seed| rounds_to_settle(seed, suggested)).collect();
        rounds.sort_unstable();
        println!(
            "| Rounds until `infer` is sure, {what} hands | 200 secret rules | median {}, nine in ten by {} | |",
            rounds[100], rounds[179]
        );
    }
}

/// How many rounds it takes to leave one way of playing, under the secret rules of this seed.
fn rounds_to_settle(seed: u64, suggested: bool) -> usize {
    let (strategy, mut evidence) = (Strategy::with_rules(&random_rules(seed)), Evidence::default());
    let mut next_hand = None;
    for (round, dealt) in (1..).zip(Trick::classic().deal(seed)) {
        let answer = strategy.assist(&next_hand.filter(|_| suggested).unwrap_or(dealt)).unwrap();
        evidence.add(0, round, answer.shown(), answer.hidden()[0]).unwrap();
        let Inference::Fits(findings) = evidence.infer() else { panic!("no rules fit") };
        next_hand = findings.next_hand;
        if next_hand.is_none() {
            break;
        }
    }
    evidence.rounds()
}

type Group = (&'static str, fn(&mut Bench));

/// Sixty copies of a package's Python magician, judged together and one after another.
fn class(bench: &mut Bench) {
    bench.write("judge package magician --seed 1 -o problem", "written");
    let solution = bench.folder.join("problem/submissions/accepted/solution.py");
    let names: Vec<String> = (1..=60).map(|number| format!("student{number}.py")).collect();
    for name in &names {
        std::fs::copy(&solution, bench.folder.join(name)).unwrap();
    }
    let flags = "magician --count-first --separator ' '";
    let scripts = [
        format!("$0 judge class {flags} --run 'python3 {{}}' \"$@\""),
        format!("for file; do $0 judge {flags} -- python3 $file; done"),
    ];
    let [mut together, mut in_a_loop] = scripts.map(|script| {
        let mut shell = command("sh", "-ec", bench.folder);
        shell.args([&script, CHENEY]).args(&names);
        move || run(&mut shell)
    });
    let times = race(5, [&mut together, &mut in_a_loop]);
    bench.slower("`judge class` on 60 Python programs, against a shell loop", times, 0.7);
}

fn main() -> ExitCode {
    let groups: &[Group] = &[
        ("files", files),
        ("forms", forms),
        ("lines", routine_lines),
        ("codebooks", codebooks),
        ("start", start),
        ("verify", verify),
        ("routines", routines),
        ("variants", variants),
        ("edge", edge),
        ("matching", matching),
        ("infer", infer),
        ("class", class),
    ];
    let words: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let folder = tempfile::tempdir().unwrap();
    let mut bench = Bench { folder: folder.path(), all_met: true };
    println!("| What | Measured | Result | Target |\n|---|---|---|---|");
    for (name, group) in groups {
        if words.is_empty() || words.iter().any(|word| name.contains(word)) {
            group(&mut bench);
        }
    }
    if bench.all_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
