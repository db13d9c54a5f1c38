//! Feeds libFuzzer's bytes to the reader named by `$READER`, and checks what comes out.

#![no_main]

use std::{num::NonZeroU64, sync::LazyLock};

use cheney::{
    Deck, Error, Hand, Plan, Routine, Rules, Strategy, Style, Trick,
    unstable::{
        Language, Role,
        diagnose::{diagnose_assistant, diagnose_magician},
        in_language,
        lesson::{cue_card, lesson},
        practice::History,
        read::{Batch, DeckFile, Lines, Outcome, ReadOptions, Record, Want, decode},
        row::{Laid, whole_answer},
    },
};

static DECKS: LazyLock<Vec<Deck>> = LazyLock::new(|| {
    let names = ["Ann", "Lee", "Ann Lee", "é", "A, \"k\"", "[T]", "7", "=1"];
    let playing = Language::all().map(|language| Ok(in_language(Deck::new(53)?, language)));
    playing.chain([Deck::new(14), Deck::named(names)]).map(Result::unwrap).collect()
});

fn check_error(error: &Error, text: &str) {
    assert!(error.spans().iter().all(|span| text.get(span.clone()).is_some()));
    assert!(!error.to_string().contains(char::is_control));
}

fn cards(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    for deck in &*DECKS {
        match deck.read(&text) {
            Ok(cards) => assert_eq!(deck.read(&deck.write(&cards, Style::Words)), Ok(cards)),
            Err(error) => check_error(&error, &text),
        }
    }
    text.parse::<Rules>().err().inspect(|error| check_error(error, &text));
}

fn lines(bytes: &[u8]) {
    let [choice, bytes @ ..] = bytes else { return };
    let choice = usize::from(*choice);
    let trick = Trick::new(DECKS[choice % 7].clone(), 3, 2).unwrap();
    let want = [Want::Hands, Want::Rows, Want::Answers][choice / 7 % 3];
    let mut batch = Batch::new(
        &trick,
        want,
        NonZeroU64::MIN,
        ReadOptions {
            by_round: choice % 2 == 0,
            has_marks: choice % 7 == 0,
            uses_orientations: choice % 14 == 0,
            ends_in_choice: choice % 11 == 0,
            is_worksheet: choice % 5 == 0,
        },
    );
    if choice % 13 == 0 {
        batch.expect_columns("other,hidden,shown".parse().unwrap());
    }
    let mut check = |record: Record, outcome: Outcome| {
        match outcome {
            Outcome::Note(note) => assert!(!note.to_string().contains(char::is_control)),
            Outcome::Read(entry) => {
                assert!((2..=3).contains(&entry.cards.len()));
                assert!(
                    Hand::new(entry.laid().placed().iter().filter_map(|card| card.face)).is_ok()
                );
            }
            Outcome::Bad(error) | Outcome::Skipped(error) => check_error(&error, record.text),
            Outcome::Grouping(_) => unreachable!("no column was asked for"),
        }
        Ok::<(), ()>(())
    };
    let mut lines = Lines::default();
    for chunk in bytes.chunks(choice / 21 + 1).chain([&[][..]]) {
        let _ = lines.feed(chunk, |line| batch.line(0, line, &mut check));
        if choice % 3 == 0 {
            let _ = batch.pause(&mut check);
        }
    }
    let _ = batch.finish(&mut check);
}

fn deck(bytes: &[u8]) {
    let mut file = DeckFile::default();
    for line in decode(bytes).lines() {
        if let Err(error) = file.line(line) {
            return check_error(&error, line);
        }
    }
    if let Ok(deck) = file.finish() {
        let cards: Vec<_> = (0..deck.size()).filter_map(|index| deck.card(index)).collect();
        assert_eq!(deck.read(&deck.write(&cards, Style::Short)), Ok(cards));
    }
}

/// The bytes as a file, and as the body of one whose checksum is right.
fn plan(bytes: &[u8]) {
    let _ = Plan::from_bytes(bytes);
    let packed = miniz_oxide::deflate::compress_to_vec(bytes, 0);
    let file = [b"cheney plan 1\n", &packed[..], &crc32fast::hash(&packed).to_le_bytes()].concat();
    let (Ok(plan), &[deck, hand, show, ..]) = (Plan::from_bytes(&file), bytes) else { return };
    let trick = Deck::new(deck.into()).and_then(|deck| Trick::new(deck, hand.into(), show.into()));
    if let Ok(strategy) = trick.and_then(|trick| Strategy::with_plan(&trick, &plan)) {
        for hand in strategy.trick().deal(0).take(8) {
            let answer = strategy.assist(&hand).unwrap();
            assert_eq!(strategy.reveal(answer.shown()), Ok(answer));
            let _ = strategy.reveal(&hand[..show.into()]);
        }
    }
}

/// A file that loads must play both roles, and teach them.
fn routine(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let routine = match text.parse::<Routine>() {
        Ok(routine) => routine,
        Err(error) => return check_error(&error, &text),
    };
    cue_card(&routine);
    for hand in routine.trick().deal(0).take(if routine.trick().hand() > 8 { 0 } else { 6 }) {
        let answer = routine.assist(&hand).unwrap();
        assert_eq!(routine.reveal(&answer.seen()).unwrap(), answer.hidden());
        for role in [Role::Assistant, Role::Magician] {
            assert!(!lesson(&routine, &answer, role).scenes.is_empty());
        }
        diagnose_assistant(&routine, Some(&hand), Laid::plain(&hand)).unwrap();
        diagnose_magician(
            &routine,
            whole_answer(&answer).first(answer.shown().len()).row(),
            &hand[..1],
        )
        .unwrap();
    }
}

fn history(bytes: &[u8]) {
    let mut history = History::default();
    decode(bytes).lines().for_each(|line| history.line(line));
    assert!(history.progress().iter().all(|row| row.all.right <= row.all.tries));
    let mut again = History::default();
    history.records.iter().for_each(|record| again.line(&record.line()));
    assert_eq!(again.records, history.records);
}

static READER: LazyLock<fn(&[u8])> = LazyLock::new(|| match std::env::var("READER").as_deref() {
    Ok("cards") => cards,
    Ok("lines") => lines,
    Ok("deck") => deck,
    Ok("plan") => plan,
    Ok("routine") => routine,
    Ok("history") => history,
    _ => panic!("READER must be cards, lines, deck, plan, routine or history"),
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| READER(bytes));
