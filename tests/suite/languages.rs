//! Cards, lessons, drills and diagnoses in each language.

use std::{collections::BTreeSet, fs, path::Path};

use cheney::{
    Deck, Routine, Style,
    unstable::{
        Language,
        cli::{plain_cue_card, plain_lesson},
        diagnose::{diagnose_assistant, diagnose_magician},
        in_language,
        lesson::cue_card,
        practice::Drill,
        routines::{self, routine_info},
        row::Laid,
        teaching::mark_class,
    },
};
use itertools::{Itertools, iproduct};

use crate::{
    rounds::{self, ROLES, hands, row, rows},
    support::{Folder, feed, run},
};

fn translations() -> impl Iterator<Item = Language> {
    Language::all().filter(|&language| language != Language::ENGLISH)
}

#[test]
fn every_card_reads_back_in_every_language() {
    let styles =
        [Style::Short, Style::Ten, Style::Symbols, Style::Words, Style::Glyphs, Style::Spaced];
    let english = Deck::new(54).unwrap();
    let cards = (0..54).filter_map(|index| english.card(index)).collect_vec();
    for (language, style) in Language::all().cartesian_product(styles) {
        let deck = in_language(english.clone(), language);
        for text in [deck.write(&cards, style), english.write(&cards, style)] {
            for text in [text.to_uppercase(), text.to_lowercase(), text.replace(',', " "), text] {
                assert_eq!(deck.read(&text).as_ref(), Ok(&cards), "{language}: {text}");
            }
        }
    }
}

#[test]
fn each_language_reads_as_its_speakers_write() {
    for (language, text, cards) in [
        ("de", "Pik-Ass, Herzdame, KÖNIG Karo, Kreuz Koenig, Herz As, AS", ""),
        ("de", "Pik-Ass, Herzdame, KÖNIG Karo, Kreuz Koenig, Herz As", "AS,QH,KD,KC,AH"),
        ("de", "DD DS D7 BH SK, roter Joker", "QD,QS,7D,JH,KS,JK2"),
        ("fr", "AS, as ♦, as♥, ♣ as, R♦, le valet de COEUR", "AS,AD,AH,AC,KD,JH"),
        ("fr", "as 2♦ dame de tre\u{300}fle joker rouge joker noir", "AS,2D,QC,JK2,JK1"),
        ("fr", "AS ♠10 as ♦ 3D", "AS,TS,AD,3D"),
        ("es", "AS, el as de treboles, reina de picas, comodín rojo", "AS,AC,QS,JK2"),
        ("es", "as de oros, 7 de copas, sota de bastos, caballo de espadas", "AD,7H,JC,QS"),
        ("es", "el rey de oros, 1 copas, siete de bastos, 2espadas, J oros", "KD,AH,7C,2S,JD"),
        ("es", "sota de picas, 12 de corazones, 10 de diamantes", "JS,QH,TD"),
        ("nl", "hartenvrouw, schoppen aas, HH, H7, 8H, ♦ H", "QH,AS,KH,7H,8H,KD"),
        ("nl", "AHV.B5..2", "AS,KS,QS,JH,5H,2C"),
        ("nl", "S AH5 H 92", "AS,KS,5S,9H,2H"),
        ("it", "asso di picche, la donna di cuori, regina di fiori, RE DI QUADRI", "AS,QH,QC,KD"),
        ("it", "il fante di fiori, jack di cuori, jolly rosso e jolly nero", "JC,JH,JK2,JK1"),
        ("it", "asso di denari, 7 di coppe, fante di bastoni, cavallo di spade", "AD,7H,JC,QS"),
        ("it", "l'asso di cuori, l’otto di fiori e L'ASSO DI DENARI", "AH,8C,AD"),
        ("fr", "l'as de pique, 'l’as de cœur'", "AS,AH"),
        ("fr", "l, 7H", ""),
        ("fr", "['l', 'AH']", ""),
        ("it", "re di spade, sette di spade, 10 di picche, nine of spades", "KS,7S,TS,9S"),
    ] {
        let deck = in_language(Deck::new(54).unwrap(), language.parse().unwrap());
        let read = deck.read(text).map(|cards| deck.write(&cards, Style::Short));
        assert_eq!(read.unwrap_or_default(), cards, "{text}");
    }
    run("reveal --language nl --style symbols TC 2D 7H 3D").prints("V♣\n");
    run("reveal --language de --style words JC 8D 6H AD").prints("Kreuz Zwei\n");
    run("assist 7♥ 2♦ D♠ R♣ 6♣").refuses("--language fr");
    run("assist Herz 7").refuses("--language de");
    feed("assist", "Drei Karten\n7H 2D 6D 5C 6C\n").prints("5C,2D,6D,7H,6C\n");
}

#[test]
fn beside_a_regional_suit_no_number_above_seven_is_read() {
    for (language, of, suits, words) in [
        ("es", "de", "bastos oros copas espadas", "ocho nueve diez"),
        ("it", "di", "bastoni denari coppe spade", "otto nove dieci"),
    ] {
        let deck = in_language(Deck::standard(), language.parse().unwrap());
        let ranks = "0 8 9 10 T 11 12 13 14".split(' ').chain(words.split(' '));
        for (rank, suit) in iproduct!(ranks, suits.split(' ')) {
            for card in [format!("{rank} {of} {suit}"), format!("{rank} {suit}")] {
                let error = deck.read(&card).unwrap_err();
                assert!(error.to_string().contains("above 7"), "{card}: {error}");
            }
            assert!(deck.read(&format!("{suit} {rank}")).is_err());
        }
    }
    // Such a line is a bad hand, and not a title to pass over.
    let hand = "12 de oros, 11 de copas, 10 de bastos, 12 de copas, 10 de oros";
    feed("assist --language es", format!("{hand}\n7H 2D 6D 5C 6C\n"))
        .ends(2, "?\n5C,2D,6D,7H,6C\n");
    run("assist sota de oros").refuses("--language es");
}

/// The words of a text that have small letters. Short cards and orders, such as `LMH`, have none.
fn words_of(text: &str) -> BTreeSet<String> {
    let words = text.split(|c: char| !c.is_alphabetic());
    words.filter(|word| word.contains(char::is_lowercase)).map(str::to_lowercase).collect()
}

/// Every word of the library's messages in a language, without their ids, arguments and variants.
fn words_of_catalogue(language: Language) -> BTreeSet<String> {
    let folder =
        Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("catalogue/{language}/library"));
    let mut text = String::new();
    for file in folder.read_dir().unwrap() {
        for line in fs::read_to_string(file.unwrap().path()).unwrap().lines() {
            let without_id = line.split_once(' ').map_or("", |(_, rest)| rest);
            let is_text = |piece: &&str| !piece.starts_with(['$', '[', '*']);
            text.extend(without_id.split(' ').filter(is_text).flat_map(|piece| [piece, " "]));
        }
    }
    words_of(&text)
}

/// A routine's cue card, and a sample of its lessons, drills and diagnoses.
fn teaching_of(routine: &Routine) -> String {
    let deck = routine.trick().deck();
    let mut texts = Vec::new();
    texts.extend(cue_card(routine).map(|card| plain_cue_card(&card, deck, Style::Short)));
    for hand in hands(routine, 6) {
        let answer = routine.assist(&hand).unwrap();
        for role in ROLES {
            let lesson = cheney::unstable::lesson::lesson(routine, &answer, role);
            texts.push(plain_lesson(&lesson, deck, Style::Short));
        }
        let mut diagnoses = Vec::new();
        for (cards, orientations) in rows(routine, &hand).step_by(7).take(10) {
            let said = Laid { cards: &cards, orientations };
            diagnoses.extend(diagnose_assistant(routine, Some(&hand), said).unwrap());
        }
        if answer.hidden().len() == 1 {
            for guess in (0..deck.size()).step_by(5).filter_map(|index| deck.card(index)) {
                diagnoses.extend(diagnose_magician(routine, row(&answer).row(), &[guess]).unwrap());
            }
        }
        texts.extend(diagnoses.iter().map(|each| each.words().text(deck, Style::Short)));
    }
    for (skill, role) in iproduct!(routine_info(routine).skills, ROLES) {
        let mut drill = Drill::new(routine.clone(), role, Some(skill.name), 1).unwrap();
        texts.push(drill.ask().unwrap().prompt.text(deck, Style::Short));
    }
    texts.join("\n")
}

#[test]
fn no_english_is_left_in_what_a_routine_teaches() {
    let untranslated = include_str!("../../catalogue/untranslated.txt");
    for language in translations() {
        if untranslated.contains(&format!("\n{language} library ")) {
            continue;
        }
        let known = words_of_catalogue(language);
        for (_, routine) in rounds::routines() {
            let taught = words_of(&teaching_of(&routines::in_language(routine, language)));
            let foreign = taught.difference(&known).collect_vec();
            assert!(taught.len() > 20 && foreign.is_empty(), "{language}: {foreign:?}");
        }
    }
}

#[test]
fn lessons_spell_orders_and_court_cards_in_their_language() {
    let cue = run("routines cue jokers --language fr").out;
    assert!(cue.contains("PMG") && cue.contains("9 10 V D"), "{cue}");
    assert!(!cue.contains("LMH") && !cue.contains("J Q"), "{cue}");
    let lesson = run("assist --deck 124 --language de --explain 17 38 62 116 120").out;
    assert!(lesson.contains("Karte") && !lesson.contains("card"), "{lesson}");
}

#[test]
fn what_programs_read_is_the_same_in_every_language() {
    let answers = "5C 2D 6D 7H 6C\n5C 2D 7H 6D 6C\n";
    for language in Language::all() {
        let plain = feed(&format!("check --language {language}"), answers);
        assert!(plain.status == 1 && plain.out.starts_with("ok\nwrong: "), "{plain:?}");
        assert_eq!(plain.out.contains("misread the order"), language == Language::ENGLISH);
        let json = feed(&format!("check --json --language {language}"), answers).out;
        assert!(json.contains(r#""ok":false,"mistake":"misread-order","message""#), "{json}");

        let folder = Folder::new();
        let practice = format!("practice magician --seed 1 --history h --language {language}");
        let session = folder.feed(&practice, "QD\n").out;
        assert_eq!(session.contains("A right answer is"), language == Language::ENGLISH);
        let history = String::from_utf8(folder.read("h")).unwrap();
        assert!(history.contains(r#""role":"magician""#) && history.contains("wrong-way"));
    }
}

#[test]
fn a_language_is_spoken_only_while_it_is_asked_for() {
    let message = || Deck::standard().read("2C 2C").unwrap_err().to_string();
    let german: Language = "de".parse().unwrap();
    assert!(german.speak(message).contains("die Kreuz Zwei"));
    assert!(german.speak(|| Language::ENGLISH.speak(message)).contains("the two of clubs"));
    assert!(message().contains("the two of clubs"));
}

#[test]
fn a_class_may_be_marked_under_the_headings_that_each_language_asks_for() {
    let classic = Routine::named("classic").unwrap();
    for language in Language::all() {
        let refusal =
            || mark_class(&classic, "1".parse().unwrap(), "a\nb").err().unwrap().to_string();
        let advice = language.speak(refusal);
        let before_numbers = advice.split(",1,2,3").next().unwrap();
        let mut words = before_numbers.rsplit(|c: char| !c.is_alphabetic());
        let sheet = words.next().unwrap();
        let name = words.next().unwrap();

        let table = format!("X,{name},{sheet},1,2,3,4,5\nred,Ada,{sheet} 7,2C,2C,2C,2C,2C\n");
        let marking = mark_class(&classic, "1".parse().unwrap(), &table).unwrap();
        let pupil = &marking.pupils[0];
        assert_eq!(pupil.name, "Ada", "{table}");
        assert_eq!(pupil.sheet.as_ref().ok().unwrap().number.to_string(), "7", "{table}");
    }
}
