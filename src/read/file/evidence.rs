//! A header's names and its columns' cells, side by side, and what can be asked of them.
//!
//! `header` gives each name a `Topic`, which is what it speaks of, and a `NameTrust`, which is how
//! sure that is. `survey` sums up each column's cells in the first records. `column_roles` and
//! `refusals` add the methods that decide from both.

use super::{
    header::{ColumnName, Header, NameTrust, Topic},
    layout::Parts,
    survey::{Contents, Survey},
};
use crate::read::entry::Reader;

/// All that is known of a table's columns. A column is given by its index from the left.
pub(super) struct ColumnEvidence<'a> {
    pub(super) names: Vec<ColumnName>,
    /// What each column holds in the first records.
    pub(super) cells: &'a [Contents],
    pub(super) reader: &'a Reader,
}

impl<'a> ColumnEvidence<'a> {
    /// Pairs the names with the cells, and corrects the names that only the cells can explain.
    pub(super) fn new(header: &Header, survey: &'a Survey, reader: &'a Reader) -> Self {
        let mut evidence = Self { names: header.names.clone(), cells: &survey.columns, reader };
        evidence.spread_merged_names();
        evidence.recognise_hand_among_cards();
        evidence
    }

    /// In `Cards,Card 1,Card 2,…`, a first column that holds a whole hand is the hand.
    fn recognise_hand_among_cards(&mut self) {
        let count = |topic: Topic| self.names.iter().filter(|name| name.topic == topic).count();
        if count(Topic::Card) < 2 || count(Topic::Hand) > 0 {
            return;
        }
        let is_whole_hand = |&column: &usize| {
            self.names[column].topic == Topic::Card
                && self.cards_seen_in(column) == self.reader.hand
        };
        if let Some(column) = self.columns().find(is_whole_hand) {
            self.names[column].topic = Topic::Hand;
        }
    }

    /// The index of every column, from the left.
    pub(super) fn columns(&self) -> impl Iterator<Item = usize> + use<> {
        0..self.names.len()
    }

    /// Whether the deck is of playing cards. Under any other deck, a score or a pupil's name can
    /// pass for a card, so a cell with one card proves nothing.
    pub(super) fn has_playing_cards(&self) -> bool {
        self.reader.scanner.deck.is_playing_cards()
    }

    /// How many cards the trick hides.
    pub(super) fn hidden_count(&self) -> usize {
        self.reader.hidden
    }

    /// How many cards these columns hold. A lone column without cards so far is taken to hold what
    /// is `expected` of it, and one of several to hold one card.
    pub(super) fn count_cards(&self, columns: &[usize], expected: usize) -> usize {
        let unknown = if columns.len() == 1 { expected } else { 1 };
        columns.iter().map(|&column| self.cells[column].cards_per_cell().unwrap_or(unknown)).sum()
    }

    /// How many cards a column's cells usually hold, or 0 if none of them has held any.
    pub(super) fn cards_seen_in(&self, column: usize) -> usize {
        self.cells[column].cards_per_cell().unwrap_or(0)
    }

    /// How many cards these columns hold, if each one without cards so far will hold one.
    pub(super) fn cards_if_filled(&self, columns: &[usize]) -> usize {
        columns.iter().map(|&column| self.cells[column].cards_per_cell().unwrap_or(1)).sum()
    }

    /// A spreadsheet saves a name that spans several columns as `Hand,,,,`. Gives each of those
    /// columns the name.
    fn spread_merged_names(&mut self) {
        for column in 1..self.names.len() {
            let are_single_cards =
                [column - 1, column].map(|at| self.cells[at].cards_per_cell()) == [Some(1); 2];
            let left = &self.names[column - 1];
            let continues_name = self.names[column].text.is_empty()
                && left.is_name_of_cards()
                && left.number.is_none()
                && (left.topic != Topic::Hidden || self.hidden_count() > 1);
            if are_single_cards && continues_name {
                self.names[column] = ColumnName { text: String::new(), ..left.clone() };
            }
        }
    }

    /// The column that is named for the round. Of several, it is the first with the most trusted
    /// name.
    pub(super) fn round_column(&self) -> Option<usize> {
        let rounds = self.columns().filter(|&column| self.names[column].topic == Topic::Round);
        rounds.min_by_key(|&column| self.names[column].trust)
    }

    /// The columns that are named for a topic and whose cells agree, in the order of their numbers.
    pub(super) fn named(&self, topic: Topic) -> Vec<usize> {
        self.named_except(topic, &[])
    }

    /// Like [`Self::named`], but leaves out the columns in `taken`. Where several names compete for
    /// the topic, it keeps only the best.
    pub(super) fn named_except(&self, topic: Topic, taken: &[usize]) -> Vec<usize> {
        let is_open =
            |column: &usize| self.names[*column].topic == topic && !taken.contains(column);
        let all: Vec<usize> = self.columns().filter(is_open).collect();
        let is_numbered = |column: usize| self.names[column].number.is_some();
        let has_cards = |column: usize| self.cells[column].has_any_cards();
        let series_has_cards = all.iter().any(|&column| is_numbered(column) && has_cards(column));
        let agrees = |&column: &usize| match self.names[column].trust {
            NameTrust::Plain => true,
            _ if has_cards(column) || is_numbered(column) && series_has_cards => true,
            NameTrust::Known => self.cells[column].is_blank(),
            NameTrust::Vague => false,
        };
        let mut candidates: Vec<usize> = all.iter().copied().filter(agrees).collect();

        // The best names count, and lesser ones only where they continue the same series. A lower
        // merit is better: first the more trusted name, then a column with cards, and then one with
        // more than a lone card. So `Row number` is the lesser beside `Row`, if that holds several
        // cards.
        let is_lone_card = |column: usize| !is_numbered(column) && self.cards_seen_in(column) == 1;
        let merit =
            |column: usize| (self.names[column].trust, !has_cards(column), is_lone_card(column));
        candidates.sort_by_key(|&column| merit(column));
        let mut group: Vec<usize> = Vec::new();
        for &column in &candidates {
            let best = candidates[0];
            let number = self.names[column].number;
            let is_new_number = group.iter().all(|&other| self.names[other].number != number);
            let continues_series = is_numbered(best) && is_numbered(column) && is_new_number;
            let is_as_good = match self.names[column].trust {
                NameTrust::Plain => true,
                _ => merit(column) == merit(best),
            };
            if is_as_good || continues_series {
                group.push(column);
            }
        }
        if let [only] = group[..]
            && !self.suits_topic_alone(only)
        {
            return Vec::new();
        }
        self.sort_by_names(&mut group);
        group
    }

    /// Whether a column's cells hold as many cards as its name suggests, if it is the only one of
    /// its topic. `Row` may hold the rows' numbers, and `Not shown` one card.
    fn suits_topic_alone(&self, column: usize) -> bool {
        let name = &self.names[column];
        let Some(size) = self.cells[column].cards_per_cell() else { return true };
        let is_vague = name.trust == NameTrust::Vague;
        let is_credible = size > 1 || self.has_playing_cards();
        match name.topic {
            _ if name.trust == NameTrust::Plain => true,
            Topic::Hidden => size == self.hidden_count() && (is_credible || !is_vague),
            Topic::Answer => is_credible || !is_vague,
            _ if is_vague => is_credible && [self.reader.show, self.reader.hand].contains(&size),
            _ => size > 1 || is_credible && self.reader.show == 1,
        }
    }

    /// Sorts columns by the numbers in their names, or else by their series, or else from the left.
    pub(super) fn sort_by_names(&self, columns: &mut [usize]) {
        columns.sort_by_key(|&column| match &self.names[column] {
            ColumnName { number: Some(number), .. } => (Some(*number), column, 0),
            ColumnName { series: Some(series), .. } => (None, series.first_column, series.place),
            _ => (None, column, 0),
        });
    }

    /// The *spare* columns, from the left: those that hold cards, but are in none of the groups
    /// that are `taken`.
    pub(super) fn spare_columns(&self, taken: &[&[usize]]) -> Vec<usize> {
        let series = |column: usize| self.names[column].series.map(|series| series.first_column);
        let holds_cards = |column: usize| match self.names[column].topic {
            Topic::Round => false,
            Topic::Name => self.cells[column].is_mostly_cards() && self.cards_seen_in(column) > 1,
            _ => self.cells[column].is_mostly_cards(),
        };
        // One blank or misspelt cell mustn't take a column out of its series.
        let series_with_cards: Vec<usize> =
            self.columns().filter(|&column| holds_cards(column)).filter_map(series).collect();
        let is_spare = |&column: &usize| {
            let is_in_series = series(column).is_some_and(|own| series_with_cards.contains(&own));
            (holds_cards(column) || is_in_series) && !taken.iter().any(|all| all.contains(&column))
        };
        self.columns().filter(is_spare).collect()
    }

    /// The columns that hold cards, but are not yet the hand's, the row's or the hidden cards'.
    pub(super) fn spare_beside(&self, parts: &Parts) -> Vec<usize> {
        self.spare_columns(&[&parts.hand, &parts.shown, &parts.hidden])
    }

    /// Whether a column is named for the key card, which is shown and so belongs in the row.
    pub(super) fn is_key_card(&self, column: usize) -> bool {
        self.names[column].topic == Topic::Key
    }

    /// Joins spare columns to a named group. Each spare one stays where it stands, unless it is in
    /// a series, and the members of the group and of each series keep their order. So in
    /// `Card 2,Key,Card 1` the key comes between the two cards, and card 1 is still first.
    pub(super) fn merge(&self, group: &[usize], spare: &[usize]) -> Vec<usize> {
        let mut places = [group, spare].concat();
        places.sort_unstable();
        let mut sorted_spare = spare.to_vec();
        sorted_spare.sort_by_key(|&column| self.names[column].series.map(|series| series.place));
        let series = |column: usize| self.names[column].series.map(|series| series.first_column);

        let mut group_left = group.iter().copied();
        let mut merged = Vec::new();
        for place in places {
            if group.contains(&place) {
                merged.extend(group_left.next());
            } else if series(place).is_some() {
                let next = sorted_spare.iter().position(|&column| series(column) == series(place));
                merged.extend(next.map(|at| sorted_spare.remove(at)));
            } else {
                merged.push(place);
            }
        }
        merged
    }
}
