//! Every routine's cue card, lessons, drills and diagnoses, as text in `tests/snapshots/`.
//!
//! Wording may change, and these files make each change show in review. To accept one, run the
//! tests with `UPDATE_EXPECT=1`.
//!
//! Many rounds are played, and a text is kept only if none like it has been kept before. So each
//! sentence that a routine can say stands in its file about once.

use std::{collections::HashSet, fmt::Write};

use cheney::{
    Card, Routine, Style,
    unstable::{
        Role,
        diagnose::{Diagnosis, diagnose_assistant, diagnose_magician},
        lesson::{CardPhrase, Figure, Lesson, cue_card, lesson},
        practice::{Drill, Question},
        routines::routine_info,
        row::{Laid, whole_answer},
        text::{placed_name, write_placed},
    },
};
use expect_test::expect_file;
use itertools::{Itertools, iproduct};

use crate::rounds::{ROLES, hands, routines, row, rows, text};

/// Words that differ from round to round within one sentence.
const VARYING: &str = "clubs diamonds hearts spades first second third fourth fifth sixth low \
    middle high lowest highest key any face down turned up step steps card cards LMH LHM MLH MHL \
    HLM HML A J Q K";

/// The text of one routine's file.
struct Snapshot {
    routine: Routine,
    text: String,
    /// The shapes of the sentences so far.
    shapes: HashSet<String>,
}

impl Snapshot {
    fn words(&self, words: &CardPhrase) -> String {
        words.text(self.routine.trick().deck(), Style::Short)
    }

    /// Whether no sentence so far differs from this one only in its cards, numbers and the like.
    fn is_new(&mut self, kind: &str, words: &CardPhrase) -> bool {
        let without_cards = words.worded(|_| "");
        let words = without_cards.split(|c: char| !c.is_alphabetic());
        let mut fixed = words.filter(|word| !word.is_empty() && !VARYING.split(' ').contains(word));
        self.shapes.insert(format!("{kind}: {}", fixed.join(" ")))
    }

    fn heading(&mut self, heading: &str) {
        writeln!(self.text, "\n## {heading}").unwrap();
    }

    fn figure(&self, figure: &Figure) -> String {
        let deck = self.routine.trick().deck();
        let mark = |text: String, is_lit: bool| if is_lit { format!("[{text}]") } else { text };
        match figure {
            Figure::Row(spots) => {
                let mut spots = spots.iter().map(|spot| {
                    let name = placed_name(deck, spot.card, Style::Short);
                    mark(format!("{name} {}", self.words(&spot.tag)).trim().to_owned(), spot.lit)
                });
                format!("row: {}", spots.join(" | "))
            }
            Figure::Circle { cards, path } => {
                format!("circle: {}, counting {path:?}", deck.write(cards, Style::Short))
            }
            Figure::Table { rows, lit } => {
                let mut rows = rows.iter().enumerate().map(|(at, cells)| {
                    let cells = cells.iter().enumerate();
                    let is_lit = |column: usize| *lit == Some((at, column));
                    cells.map(|(column, cell)| mark(self.words(cell), is_lit(column))).join(" | ")
                });
                format!("table: {}", rows.join(" // "))
            }
            Figure::Sum(words) => format!("sum: {}", self.words(words)),
        }
    }

    fn add_lesson(&mut self, heading: &str, lesson: &Lesson) {
        let new_scenes = lesson
            .scenes
            .iter()
            .filter(|scene| self.is_new(&self.words(&scene.title), &scene.text));
        if new_scenes.count() == 0 {
            return;
        }
        self.heading(heading);
        for scene in &lesson.scenes {
            let mut lines = format!("{}: {}\n", self.words(&scene.title), self.words(&scene.text));
            lines.extend(
                scene.figures.iter().map(|figure| format!("    {}\n", self.figure(figure))),
            );
            self.text += &lines;
        }
    }

    fn add_lessons(&mut self) {
        let routine = self.routine.clone();
        if let Some(card) = cue_card(&routine) {
            self.add_lesson("Cue card", &card);
        }
        for (hand, role) in iproduct!(hands(&routine, 200), ROLES) {
            let answer = routine.assist(&hand).unwrap();
            let heading =
                format!("Lesson for the {role}: {}", text(&routine, whole_answer(&answer)));
            self.add_lesson(&heading, &lesson(&routine, &answer, role));
        }
    }

    fn add_drills(&mut self) {
        let routine_info = routine_info(&self.routine);
        if routine_info.subject.is_none() {
            return;
        }
        let skills =
            [None].into_iter().chain(routine_info.skills.iter().map(|skill| Some(skill.name)));
        for (skill, role) in iproduct!(skills, ROLES) {
            let name = format!("Drill for the {role}: {}", skill.unwrap_or("a whole round"));
            let mut drill = Drill::new(self.routine.clone(), role, skill, 1).unwrap();
            for _ in 0..12 {
                self.add_question(&name, &drill.ask().unwrap(), skill.is_some());
            }
        }
    }

    /// Adds a question with its solution, and with `has_misses` what some wrong answers are told.
    fn add_question(&mut self, name: &str, question: &Question, has_misses: bool) {
        let deck = self.routine.trick().deck().clone();
        let solution = question.solution(Style::Short);
        let faces = question.cards.iter().filter_map(|card| card.face);
        let from_table = faces.permutations(solution.split(',').count()).take(24);
        let from_deck = (0..deck.size().min(124)).map(|index| Vec::from_iter(deck.card(index)));
        let cards = from_table.chain(from_deck).map(|cards| deck.write(&cards, Style::Short));
        let numbers = (0..125).map(|number| number.to_string());
        let guesses = cards.chain(numbers).chain(["C", "D"].map(String::from));

        let mut misses = String::new();
        for guess in guesses.take(if has_misses { usize::MAX } else { 0 }) {
            if let Ok(Some(miss)) = question.mark(&guess)
                && self.is_new(name, &miss.words())
            {
                writeln!(misses, "    {guess} -> {}", self.diagnosis(&miss)).unwrap();
            }
        }
        if self.is_new(name, &question.prompt) || !misses.is_empty() {
            self.heading(name);
            let table = write_placed(&deck, &question.cards, Style::Short);
            let prompt = self.words(&question.prompt);
            write!(self.text, "{table}: {prompt}\n    {solution} -> right\n{misses}").unwrap();
        }
    }

    fn diagnosis(&self, diagnosis: &Diagnosis) -> String {
        format!("({}) {}", diagnosis.mistake.name, self.words(&diagnosis.words()))
    }

    /// Adds all the diagnoses of an answer, likeliest first, if any of them is new.
    fn add_diagnoses(&mut self, role: Role, answer: &str, all: &[Diagnosis]) {
        if all.iter().filter(|each| self.is_new(&role.to_string(), &each.words())).count() > 0 {
            self.heading(&format!("Diagnoses of the {role}: {answer}"));
            self.text += &all.iter().map(|each| self.diagnosis(each) + "\n").join("");
        }
    }

    fn add_wrong_answers(&mut self) {
        let routine = self.routine.clone();
        let deck = routine.trick().deck();
        for hand in hands(&routine, 10) {
            // A large hand has too many rows to try them all.
            let stride = if hand.len() > 5 { 97 } else { 1 };
            for (cards, orientations) in rows(&routine, &hand).step_by(stride).take(400) {
                let said = Laid { cards: &cards, orientations };
                let answer =
                    format!("{} -> {}", deck.write(&hand, Style::Short), text(&routine, said));
                let all = diagnose_assistant(&routine, Some(&hand), said).unwrap();
                self.add_diagnoses(Role::Assistant, &answer, &all);
            }
            let right = routine.assist(&hand).unwrap();
            let seen = write_placed(deck, &row(&right).row().placed(), Style::Short);
            // Each guess has one card in the place of a right one.
            for (at, index) in iproduct!(0..right.hidden().len().min(2), 0..deck.size()) {
                let mut guess: Vec<Card> = right.hidden().to_vec();
                guess[at] = deck.card(index).unwrap();
                if guess.iter().all_unique() {
                    let answer = format!("{seen} -> {}", deck.write(&guess, Style::Short));
                    let all = diagnose_magician(&routine, row(&right).row(), &guess).unwrap();
                    self.add_diagnoses(Role::Magician, &answer, &all);
                }
            }
        }
    }
}

#[test]
fn what_each_routine_says_is_as_its_snapshot_has_it() {
    let by_routine = routines().into_iter().chunk_by(|(_, routine)| routine_info(routine).name);
    for (name, variants) in &by_routine {
        let mut text = String::new();
        let mut shapes = HashSet::new();
        for (title, routine) in variants {
            writeln!(text, "\n# {}", title.trim_end()).unwrap();
            let mut snapshot = Snapshot { routine, text, shapes };
            snapshot.add_lessons();
            snapshot.add_drills();
            snapshot.add_wrong_answers();
            Snapshot { text, shapes, .. } = snapshot;
        }
        let path = format!("{}/tests/snapshots/{}.txt", env!("CARGO_MANIFEST_DIR"), name.unwrap());
        expect_file![path].assert_eq(text.trim_start());
    }
}
