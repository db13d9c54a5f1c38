//! Generated tables, whose true rounds are known. The reader must give each record its true cards
//! or refuse it, and must name every column that it ignores.

use std::num::NonZeroU64;

use cheney::{
    Card, Deck, Style, Trick,
    unstable::read::{Batch, Outcome, ReadOptions, Record, Want},
};
use itertools::Itertools;
use proptest::{
    prelude::{Strategy, any, prop, prop_assert, prop_assert_eq, proptest},
    sample::{Index, select},
};

use crate::support::seeded;

/// How much a header's names tell the reader.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Names {
    /// Which column is which, in any order. The table must be read.
    SayWhich,
    /// Nothing, but one cell holds the row. The table must be read.
    LeaveItToCells,
    /// Only that some columns belong together. The table may be refused.
    Hint,
}

/// The names of the row's columns and of the hidden card's, with `|` between columns.
const WORDINGS: &[(&str, &str, Names)] = &[
    ("shown1|shown2|shown3|shown4", "hidden", Names::SayWhich),
    ("shown", "hidden1", Names::SayWhich),
    ("Card 1|Card 2|Card 3|Card 4", "Hidden card", Names::SayWhich),
    ("First card|Second card|Third card|Fourth card", "Hidden card", Names::SayWhich),
    ("First card|Second card|Third card|Fourth card", "Fifth card", Names::SayWhich),
    ("1st|2nd|3rd|4th", "Which card was hidden?", Names::SayWhich),
    ("1|2|3|4", "Hidden", Names::SayWhich),
    ("A|B|C|D", "The secret card", Names::SayWhich),
    ("Cards shown", "Card hidden", Names::SayWhich),
    ("Your row", "Your guess", Names::SayWhich),
    ("Q2. Row 1|Q3. Row 2|Q4. Row 3|Q5. Row 4", "Q6. Hidden card", Names::SayWhich),
    ("Karte 1|Karte 2|Karte 3|Karte 4", "Verdeckte Karte", Names::SayWhich),
    ("Gezeigte Karten", "Versteckt", Names::SayWhich),
    (
        "Première carte|Deuxième carte|Troisième carte|Quatrième carte",
        "Carte cachée",
        Names::SayWhich,
    ),
    ("Carta 1|Carta 2|Carta 3|Carta 4", "Carta oculta", Names::SayWhich),
    ("Eerste kaart|Tweede kaart|Derde kaart|Vierde kaart", "Verborgen kaart", Names::SayWhich),
    ("On the table", "Mystery", Names::LeaveItToCells),
    ("Not hidden", "Not shown", Names::LeaveItToCells),
    ("Face up", "Face down", Names::LeaveItToCells),
    ("A|B|C|D", "Mystery", Names::Hint),
    ("x1|x2|x3|x4", "Kept back", Names::Hint),
    ("C1|C2|C3|C4", "Mystery", Names::Hint),
    ("I|II|III|IV", "Prize", Names::Hint),
    ("card1|card2|card3|card4", "The other one", Names::Hint),
    ("shown1|shown2|shown3|shown4", "Mystery", Names::Hint),
    ("card1|card2|crad3|card4", "card5", Names::Hint),
];

/// Columns without cards, and what their cells may hold.
const EXTRAS: &[(&str, &[&str])] = &[
    ("name", &["Ann", "Ah", "Li Wei"]),
    ("Pupil", &["Zoë", "Lee, Jo", "As"]),
    ("Class", &["5C", "7D"]),
    ("Timestamp", &["2026/01/05 9:00:01"]),
    ("Comment", &["", "well done", "hid 6C; at last", "two\nlines", "said \"ta-da\""]),
    ("Mark", &["3", "10", ""]),
];

/// What goes wrong in a record.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Damage {
    None,
    BlankCell,
    MissingCell,
    MisspeltCell,
}

#[derive(Clone, Debug)]
struct Recipe {
    is_numbered: bool,
    want: Want,
    wording: (&'static str, &'static str, Names),
    has_hand: bool,
    extras: Vec<(&'static str, &'static [&'static str])>,
    /// A number for each column, by which the columns are sorted.
    order: Vec<u8>,
    delimiter: char,
    records: Vec<(Damage, Index)>,
    seed: u64,
}

fn recipes() -> impl Strategy<Value = Recipe> {
    use Damage::{BlankCell, MissingCell, MisspeltCell, None};
    let damage = select(&[None, None, None, None, None, BlankCell, MissingCell, MisspeltCell][..]);
    (
        (prop::bool::weighted(0.25), select(&[Want::Hands, Want::Rows, Want::Answers][..])),
        (select(WORDINGS), prop::bool::weighted(0.25)),
        prop::sample::subsequence(EXTRAS, 0..=3),
        prop::collection::vec(0..4u8, 12),
        select(&[',', ';', '\t', '|'][..]),
        prop::collection::vec((damage, any::<Index>()), 1..5),
        any::<u64>(),
    )
        .prop_map(|(trick, names, extras, order, delimiter, records, seed)| Recipe {
            is_numbered: trick.0,
            want: trick.1,
            wording: names.0,
            has_hand: names.1,
            extras,
            order,
            delimiter,
            records,
            seed,
        })
        .prop_map(|mut recipe| {
            // Where only the cells can show the layout, one record must show it.
            let has_short_record = recipe.records.iter().any(|(damage, _)| *damage == MissingCell);
            if recipe.wording.2 != Names::SayWhich || has_short_record {
                recipe.records[0].0 = None;
            }
            recipe
        })
}

impl Recipe {
    fn trick(&self) -> Trick {
        Trick::new(Deck::new(if self.is_numbered { 124 } else { 52 }).unwrap(), 5, 4).unwrap()
    }

    /// Puts the cells of a line, which start with the row's, into the table's order.
    fn arrange(&self, cells: Vec<String>) -> Vec<String> {
        let row_columns = self.wording.0.split('|').count();
        // Names that only hint keep the row together, since nothing else says its order.
        let key = |at: usize| match self.wording.2 {
            Names::Hint if at < row_columns => self.order[0],
            _ => self.order[at],
        };
        let sorted = cells.into_iter().enumerate().sorted_by_key(|(at, _)| key(*at));
        sorted.map(|(_, cell)| cell).collect()
    }

    /// Whether the table must be read, and may not be refused.
    fn leaves_no_doubt(&self) -> bool {
        let (row, hidden, names) = self.wording;
        // Five cards in a series may be a hand as it was dealt, which is no row.
        let may_be_hand = hidden == "Fifth card" && self.want == Want::Rows;
        let names_the_row = !["A|B|C|D", "1|2|3|4"].contains(&row);
        match names {
            Names::SayWhich => !may_be_hand && (names_the_row || !self.has_hand),
            Names::LeaveItToCells => !self.has_hand,
            Names::Hint => false,
        }
    }

    fn header(&self) -> Vec<String> {
        let cards = self.wording.0.split('|').chain([self.wording.1]);
        let others = self.has_hand.then_some("Hand dealt").into_iter();
        let names = cards.chain(others).chain(self.extras.iter().map(|extra| extra.0));
        self.arrange(names.map(String::from).collect())
    }

    /// The cells of a round, given as its row and then its hidden card.
    fn record(&self, round: &[Card], pick: Index) -> Vec<String> {
        let trick = self.trick();
        let write = |cards: &[Card]| trick.deck().write(cards, Style::Short).replace(',', " ");
        let cards_in_cell = 4 / self.wording.0.split('|').count();
        let mut cells = round[..4].chunks(cards_in_cell).map(write).collect_vec();
        cells.push(write(&round[4..]));
        if self.has_hand {
            cells.push(write(&round.iter().copied().sorted().collect_vec()));
        }
        cells.extend(self.extras.iter().map(|extra| pick.get(extra.1).to_string()));
        self.arrange(cells)
    }

    /// Whether no reader could tell which cell a short record lacks: it is exactly a row, or its
    /// class or mark passes for a card. Such a record is read as lacking its last cell, with a
    /// note.
    fn hides_a_missing_cell(&self, cells: &[String]) -> bool {
        let trick = self.trick();
        let passes_for_card = |cell: &&String| {
            let is_extra = self.extras.iter().any(|extra| extra.1.contains(&cell.as_str()));
            is_extra && trick.deck().read(cell).is_ok_and(|cards| cards.len() == 1)
        };
        // Under a numbered deck, a hidden card that no name declares may as well be a mark.
        let has_unnamed_number = self.is_numbered && self.wording.2 != Names::SayWhich;
        self.want == Want::Rows && (has_unnamed_number || trick.read_row(&cells.join(" ")).is_ok())
            || cells.iter().any(|cell| passes_for_card(&cell))
    }

    fn line(&self, cells: &[String]) -> String {
        let quote = |cell: &String| {
            if cell.contains([self.delimiter, '"', '\n']) {
                format!("\"{}\"", cell.replace('"', "\"\""))
            } else {
                cell.clone()
            }
        };
        cells.iter().map(quote).join(&self.delimiter.to_string())
    }
}

/// What the reader made of a text.
#[derive(Debug, Default)]
struct Reading {
    /// For each record its cards, or `None` if it was refused.
    records: Vec<Option<Vec<Card>>>,
    notes: String,
}

/// Reads a text as a file, or as a pipe on which each line arrives alone.
fn read(recipe: &Recipe, text: &str, is_slow_pipe: bool) -> Reading {
    let mut batch =
        Batch::new(&recipe.trick(), recipe.want, NonZeroU64::MIN, ReadOptions::default());
    let mut reading = Reading::default();
    let mut take = |record: Record, outcome: Outcome| {
        match outcome {
            Outcome::Read(entry) => reading.records.push(Some(entry.cards.to_vec())),
            Outcome::Bad(_) => reading.records.push(None),
            Outcome::Grouping(_) => unreachable!("no column was asked for"),
            Outcome::Skipped(_) => reading.notes += record.text,
            Outcome::Note(note) => reading.notes += &note.to_string(),
        }
        Ok::<(), ()>(())
    };
    for (number, line) in (1..).zip(text.lines()) {
        batch.line(number, line, &mut take).unwrap();
        if is_slow_pipe {
            batch.pause(&mut take).unwrap();
        }
    }
    batch.finish(&mut take).unwrap();
    reading
}

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn a_record_gives_its_true_cards_or_is_refused(recipe in recipes(), is_slow_pipe: bool) {
        let header = recipe.header();
        let rounds = recipe.trick().deal(recipe.seed).take(recipe.records.len()).collect_vec();
        let mut lines = vec![recipe.line(&header)];
        let mut undecidable = Vec::new();
        for (round, &(damage, pick)) in rounds.iter().zip(&recipe.records) {
            let mut cells = recipe.record(round, pick);
            let at = pick.index(cells.len());
            match damage {
                Damage::None => {}
                Damage::BlankCell => cells[at].clear(),
                Damage::MissingCell => drop(cells.remove(at)),
                Damage::MisspeltCell => cells[at].push('X'),
            }
            undecidable.push(damage == Damage::MissingCell && recipe.hides_a_missing_cell(&cells));
            lines.push(recipe.line(&cells));
        }
        let text = lines.join("\n");
        let reading = read(&recipe, &text, is_slow_pipe);
        let context = format!("{:?}\n{text}\n{reading:?}", recipe.want);

        let is_undamaged = recipe.records.iter().all(|(damage, _)| *damage == Damage::None);
        if is_undamaged && recipe.leaves_no_doubt() {
            prop_assert!(reading.records.iter().all(Option::is_some), "{context}");
        }
        if reading.records.iter().all(Option::is_none) {
            return Ok(());
        }
        prop_assert_eq!(reading.records.len(), rounds.len(), "{}", context);

        for ((cards, round), is_undecidable) in reading.records.iter().zip(&rounds).zip(undecidable) {
            let Some(cards) = cards else { continue };
            let is_true = match recipe.want {
                Want::Hands => cards.iter().sorted().eq(round.iter().sorted()),
                // Beside its hand, an answer may leave out the hidden card.
                _ => cards.len() >= 4 && round.starts_with(cards),
            };
            let is_reported = reading.notes.contains("cells for");
            prop_assert!(is_true || is_undecidable && is_reported, "{context}");
        }
        for (name, _) in recipe.extras.iter().filter(|extra| extra.0 != "name") {
            prop_assert!(reading.notes.contains(name), "{name} is ignored in silence: {context}");
        }
    }
}
