//! Rules files and presets.

use cheney::{ErrorKind, Rules};
use proptest::prelude::{prop_assert, proptest};

use crate::support::{Folder, run, seeded};

#[test]
fn an_empty_file_is_classic_and_each_preset_reads_back() {
    assert_eq!("".parse(), Rules::preset("classic"));
    assert_eq!("".parse(), Ok(Rules::default()));
    let list = run("rules list").out;
    assert!(list.lines().map(|line| line.split(' ').next().unwrap()).eq(Rules::presets()));
    for name in Rules::presets() {
        assert_eq!(run(&format!("rules show {name}")).out.parse(), Rules::preset(name));
    }
}

#[test]
fn a_file_reads_alike_however_it_was_saved() {
    let utf16 =
        "\u{FEFF}sort = 'rank-first'\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let typed = [
        "\u{FEFF}# ours\rsort = \"Rank-First\"\r",
        "sort\u{A0}= “rank first”",
        "sort='rank-first'\nsuit_order='♣♦♥♠'",
    ];
    for file in typed.map(Vec::from).into_iter().chain([utf16]) {
        Folder::new()
            .with("r.toml", file)
            .run("rules show r.toml")
            .prints(&run("rules show mit").out);
    }
}

#[test]
fn each_fault_is_named_at_its_place() {
    for (file, place, part) in [
        ("suit_ordr = \"CDHS\"", "suit_ordr", "did you mean `suit_order`?"),
        ("colour = 1", "colour", "the keys are"),
        ("sort = \"rank\"", "\"rank\"", "\"suit-first\" or \"rank-first\""),
        ("ace = 1", "1", "\"low\" or \"high\""),
        ("suit_order = \"CDHH\"", "\"CDHH\"", "once"),
        ("table = [\"LMH\"]", "[\"LMH\"]", "six orders"),
        ("key_position = 0", "0", "1, 2, 3 or 4"),
        ("key_position = { round = [1, 5] }", "5", "1, 2, 3 or 4"),
        ("key_position = { round = [] }", "[]", "at least one"),
        ("key_position = { rank_sum = [1, 2] }", "[1, 2]", "four positions"),
        ("key_position = { rounds = [1] }", "rounds", "did you mean `round`?"),
        ("key_position = {}", "{}", "one of"),
        ("ace = high", "high", "quotes"),
        ("ace = “top”", "“top”", "\"low\" or \"high\""),
    ] {
        let error = file.parse::<Rules>().unwrap_err();
        assert_eq!(
            (error.kind(), &file[error.spans()[0].clone()]),
            (ErrorKind::InvalidRules, place)
        );
        assert!(error.to_string().contains(part), "{error}");
    }
    Folder::new().with("r.toml", "\nace = 3").run("verify --rules r.toml").refuses("r.toml:2:");
    Folder::new().with("r.toml", "a\0c\0e\0=\0").run("verify --rules r.toml").refuses("as UTF-8");
    run("verify --rules clasic").refuses("did you mean `classic`?");
    run("verify --rules gone.toml").refuses("can't read gone.toml");
}

#[test]
fn a_file_with_a_presets_name_is_never_passed_over() {
    let folder = Folder::new().with("mit", "").with("poj2200", "int main() {}");
    folder.run("reveal --rules mit JC 8D 6H AD").refuses("./mit");
    folder.run("reveal --rules ./mit JC 8D 6H AD").prints("2C\n");
    folder.run("rules show poj2200").prints(&run("rules show poj2200").out);
}

#[test]
fn a_rules_file_may_be_one_mebibyte_and_no_more() {
    let file = |length| Folder::new().with("r.toml", "#".repeat(length)).run("rules show r.toml");
    file(1 << 20).prints(&Rules::default().to_string());
    file((1 << 20) + 1).refuses("1 MiB");
    assert!(format!("table = {}", "[".repeat(100_000)).parse::<Rules>().is_err());
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_is_rules_or_an_error_with_a_place(text in "(ace|table|key_position|round|=|[ \r\n\u{A0}]|[“”\"\\[\\]{},1é#]){0,14}") {
        if let Err(error) = text.parse::<Rules>() {
            prop_assert!(text.get(error.spans()[0].clone()).is_some());
        }
    }
}
