//! Each typical mistake of a routine is told apart, with the value that would have been right.

use cheney::{
    ErrorKind, Routine, Style,
    unstable::{
        diagnose::{diagnose_assistant, diagnose_magician},
        routines::{load, routine_info},
        row::{Laid, Orientation, Orientations},
        verify::{Scope, Shard, Verification},
    },
};

/// Checks lines of `GIVEN -> SAID | likeliest mistake | part of its detail`. Given a hand, the
/// assistant says a row; given a row, the magician says the hidden cards. `~` follows a turned card.
fn assert_mistakes(name: &str, lines: &str) {
    let routine = Routine::named(name).unwrap();
    let (trick, mut unseen) =
        (routine.trick(), routine_info(&routine).subject.unwrap().mistakes.to_vec());
    let read = |text: &str| {
        let orientation = |word: &str| Orientation { down: false, turned: word.ends_with('~') };
        let orientations = Orientations::of(text.split_whitespace().map(orientation)).unwrap();
        (trick.deck().read(&text.replace('~', "")).unwrap(), orientations)
    };
    let mut wrong = Vec::new();
    for line in lines.trim().lines().map(str::trim) {
        let [round, mistake_name, part] = line.split(" | ").collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let (given, said) = round.split_once(" -> ").unwrap();
        let ((cards, orientations), (said, said_lies)) = (read(given), read(said));
        let diagnoses = if cards.len() == trick.hand() {
            let hand = trick.read_hand(given).unwrap();
            diagnose_assistant(
                &routine,
                Some(&hand),
                Laid { cards: &said, orientations: said_lies },
            )
        } else {
            diagnose_magician(&routine, Laid { cards: &cards, orientations }.row(), &said)
        };
        let first = diagnoses.unwrap().into_iter().next();
        let found = first.map(|it| (it.mistake.name, it.detail.text(trick.deck(), Style::Short)));
        if !found
            .as_ref()
            .is_some_and(|(name, detail)| *name == mistake_name && detail.contains(part))
        {
            wrong.push(format!("{line}\n    {found:?}"));
        }
        unseen.retain(|mistake| mistake.name != mistake_name);
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    assert!(unseen.is_empty(), "{name} has no line for {unseen:?}");
}

#[test]
fn any_card() {
    assert_mistakes(
        "any-card",
        "2H 3H 4H 5H 6H TH -> 2H 4H 5H 6H 3H | own-suit | TH needs the third lowest first
         3C JC 5D 9H KS TH -> 3C 5D 9H KS JC | wrong-pointer | TH needs the third lowest first
         3C JC 5D 9H KS 7C -> KS JC 3C 5D 9H | from-top | 7C needs the lowest first
         3C 4C 5S 9S KS 2H -> 4C 3C 5S KS 9S | wrong-pointer | which means diamonds
         3S 4S 5S 9S KS 2H -> 4S 3S 5S KS 9S | counted-hidden | 2H needs the third lowest first
         3C JC 5D 9H KS 2C -> 3C 5D 9H KS JC | wrong-sort | 3C < JC < 5D < 9H < KS
         2C 3C 4C 5C 6C QH -> 4C 5C 6C 3C 2C | wrong-split | 12 = 6 + 6
         2C 3C 4C 5C 6C TH -> 4C 2C 5C 6C 3C | no-sixes | TH needs 6
         2C 3C 4C 5C 6C KC -> 2C 4C 3C 5C 6C | counted-first | KC needs 12
         2C 3C 4C 5C 6C TH -> 4C 5C 3C 6C 2C | wrong-sixes | TH needs 6
         2C 3C 4C 5C 6C TH -> 4C 3C 6C 2C 5C | misread-order | TH needs step 4, MHL
         5D JC 9H KS 3C -> TD | own-suit | which means hearts; the suit is not diamonds
         5D JC 9H KS 3C -> TS | wrong-pointer | which means hearts; the suit is not spades
         5D JC 9H KS 3C -> 4H | no-sixes | which adds 6; the row doesn't add 0
         5D JC 9H KS 3C -> JH | misread-order | step 4, not 5
         3C 5D 9H KS JC -> 2C | wrong-sort | by rank instead of suit",
    );
}

#[test]
fn any_of_five() {
    assert_mistakes(
        "any-of-five",
        "3C JD 5H 9S TH -> 5H JD 9S 3C | no-turn | TH needs 6
         3C JD 5H 9S TH -> 5H JD~ 9S 3C | wrong-turn | TH needs 6
         3C JD 5H 9S TH -> 5H JD 9S~ 3C | wrong-turn | the third card is never turned
         3C JD 5H 9S 6H -> 5H~ 9S JD 3C | wrong-split | 6 = 0 + 6
         3C JD 5H 9S TH -> JD~ 5H 9S 3C | from-top | TH needs the third lowest first
         3S 4S 5S 9S 2H -> 4S 3S 9S 5S | counted-hidden | 2H needs the third lowest first
         2C 3C 4C 5C TH -> 4C~ 5C 2C 3C | misread-order | TH needs step 4, MHL
         3C JD 5H 9S AC -> 3C 5H 9S JD | wrong-sort | 3C < JD < 5H < 9S
         4C~ 3C 5C 2C -> TC | own-suit | which means hearts; the suit is not clubs
         4C~ 3C 5C 2C -> TS | wrong-pointer | which means hearts; the suit is not spades
         4C~ 3C 5C 2C -> 4H | no-turn | which adds 6; the row doesn't add 0
         4C 2C~ 3C 5C -> 7H | wrong-turn | which adds 12; the row doesn't add 6",
    );
}

#[test]
fn jokers() {
    assert_mistakes(
        "jokers",
        "JK1 9C 4C QH 2S -> JK1 4C 9C QH | missed-pair | 4C and 9C share a suit
         JK1 9C 4D QH 2S -> 9C 4D QH 2S | joker-key | show JK1 as the key
         JK1 9C 4D QH 2S -> 9C JK1 4D QH | key-place | belongs first
         JK1 9C 4D QH 2S -> JK1 4D QH 2S | wrong-sum | 27 leaves 3 when divided by 4, which means spades
         JK1 2C 3D 4H 6S -> JK1 2C 3D 4H | wrong-four | 5 6 7 8, which is step 2
         JK1 2C 3D 4H 6S -> JK1 4H 3D 2C | misread-order | step 2 is LHM
         JK1 JK2 9C 4D QH -> JK1 JK2 9C 4D | other-joker | hide the other
         JK1 JK2 2C 4D QH -> JK1 2C 4D QH | other-joker | step 5 is HLM
         JK1 4C 5C 6D 7H -> 4C JK1 6D 7H | joker-low | 6D < 7H < JK1
         JK1 4C 5C 6D 7H -> 5C 6D 7H JK1 | wrong-way | show 4C and hide 5C
         4C JK1 6D 7H -> 5C | joker-low | 6D < 7H < JK1
         4C JK1 6D 7H -> JK2 | joker-key | the key 4C is no joker
         4C JK1 6D 7H -> JD | wrong-card | 5 up from the key 4C is 9C
         4C JK1 6D 7H -> KC | miscount | 5 up from the key 4C is 9C
         JC JK1 6D 7H -> KC | no-wrap | 5 up from the key JC is 3C
         JK1 9C 4D QH -> 2H | wrong-suit | spades
         JK1 9C 4D QH -> 3S | wrong-sum | 25 + 2 = 27
         JK1 9C 4D QH -> 6S | wrong-four | step 1
         JK1 9C 4D QH -> TS | wrong-sort | 9C < 4D < QH
         JK1 9C 4D QH -> JK2 | misread-order | step 1, not 5
         JK1 QH 9C 4D -> KS | other-joker | that is JK2",
    );
}

#[test]
fn two_of_eight() {
    assert_mistakes(
        "two-of-eight",
        "2C 6C 4D JH AH 3S 9D KS -> 2C 4D JH 3S KS AH | key-order | step 5 = 2 + 3
         2C 6C 4D 9D 3H 5H 7H 9H -> 4D 2C 7H 5H 9H 3H | from-top | step 5 = 2 + 3
         2C 6C 4D JH AH 3S 9D KS -> 4D 2C KS JH 3S AH | wrong-pointer | which the pointer never is
         2C 6C 4D JH AH 3S 9D KS -> 4D 2C AH KS JH 3S | swapped-steps | lower key, 2C
         2C 6C 4D JH AH 3S 9D KS -> 4D 2C JH AH 3S KS | misread-order | 2C to 6C is step 4, MHL
         2C 6C 4D JH AH 3S 9D KS -> 4D 6C JH 3S KS AH | wrong-way | show 2C and hide 6C
         2C 6C 4D JH AH 3S 9D KS -> JH 4D 2C 3S KS AH | keys-first | start the row with 2C and 4D
         4D 2C JH 3S KS AH -> 6C 6D | key-order | the step from 4D is 5, not 2
         4D 2C JH 3S KS AH -> 7C 8D | swapped-steps | lower key, 2C
         4D 2C 5H 7H 9H 3H -> 6C 8D | wrong-pointer | the step from 4D is 5, not 4
         4D 2C JH 3S KS AH -> 6C 9S | wrong-suit | in diamonds
         4D 2C JH 3S KS AH -> JC 9D | wrong-way | 4 up from the key 2C is 6C
         4D 2C JH 3S KS AH -> 9C 9D | miscount | 4 up from the key 2C is 6C
         4D 2C JH 3S KS AH -> 6C TD | wrong-sort | by rank instead of suit
         QD 2C JH 3S KS AH -> 6C KD | no-wrap | 5 up from the key QD is 4D",
    );
}

#[test]
fn jokers_plays_a_pack_with_one_joker() {
    let routine = load("version = 1\nmethod = 'jokers'\ndeck = 53", None).unwrap();
    let scope = Scope::Sample { hands: 50_000, seed: 1 };
    let tally = Verification::new(&routine, scope, Shard::WHOLE).unwrap().run(Some(1), &|_| true);
    assert_eq!((tally.hands, tally.failures), (50_000, 0));

    let both = routine.trick().deck().read("JK1 QH 9C 4D").unwrap();
    let row = Vec::from_iter(Laid::plain(&both).row().seen());
    assert_eq!(routine.reveal(&row).unwrap_err().kind(), ErrorKind::UnusedRow);
}

#[test]
fn a_method_refuses_a_trick_that_it_cannot_play() {
    for method in ["jokers", "any-card", "any-of-five", "two-of-eight"] {
        for setting in ["deck = 51", "hand = 7", "show = 3", "numbered_from = 1"] {
            let error = format!("version = 1\nmethod = '{method}'\n{setting}").parse::<Routine>();
            assert!(error.unwrap_err().to_string().contains("plays only"), "{method}, {setting}");
        }
    }
}
