//! Giving each column of a table its role, from its name and its cells.
//!
//! The evidence is used in this order.
//!
//! 1. **The names.** Columns named for the hand, the row or the hidden cards take those roles,
//!    unless their cells hold something else. Columns that are only named as cards (`card1`) or as
//!    an answer take whichever role is left.
//! 2. **The cells.** If the named columns hold too few cards, the *spare* ones make up the rest:
//!    those that hold cards under names that say nothing. Among them, a cell that holds a whole row
//!    is the row.
//! 3. **Left to right**, if nothing says which cards are hidden.
//!
//! Where the names hint at two readings, as in `Mystery,A,B,C,D`, the table is refused.
//!
//! Columns are given by their indices from the left. `Parts` lists those of the hand, the row and
//! the hidden cards. The questions about names and cells, such as `named` and `count_cards`, are in
//! `evidence`.

use super::{
    evidence::ColumnEvidence,
    header::{Header, NameTrust, Topic},
    layout::{Column, ColumnRole, Layout, Parts, as_setting},
    refusals::Refusal,
    survey::Survey,
};
use crate::{
    error::{Error, ErrorKind},
    phrase::{Grouped, say},
    read::entry::{Reader, Want},
    text::quoted,
};

/// The layout of a table with this header, whose first records have been surveyed.
pub(super) fn find_layout(
    header: &Header,
    survey: &Survey,
    reader: &Reader,
) -> Result<Layout, Refusal> {
    if let Some(name) = header.repeated_name() {
        let message = say!(reader_repeated_column, name = quoted(&name.text));
        let error = Error::new(ErrorKind::Malformed, message).advise(say!(reader_rename_column));
        return Err(Refusal::Ambiguous(error));
    }
    let evidence = ColumnEvidence::new(header, survey, reader);
    let parts = evidence.find_parts()?;
    evidence.refuse_misleading_names(&parts)?;
    if reader.want == Want::Rows {
        evidence.refuse_hand_as_row(&parts)?;
    }
    if parts.hand_is_own_answer(reader.want) {
        evidence.refuse_unread_answer(&parts)?;
    }

    let round = evidence.round_column();
    let columns = header.names.iter().zip(&survey.columns).enumerate();
    let columns = columns.map(|(at, (name, contents))| {
        let role = match parts.role_of(at) {
            Some(role) => role,
            None if round == Some(at) => ColumnRole::Round,
            None if name.topic == Topic::Name => ColumnRole::Name,
            None => ColumnRole::Ignored,
        };
        let is_plain = name.trust == NameTrust::Plain
            && name.topic != Topic::Answer
            && role != ColumnRole::Ignored;
        Column { name: name.text.clone(), role, is_plain, contents: contents.clone() }
    });
    Ok(Layout {
        delimiter: header.delimiter,
        columns: columns.collect(),
        parts,
        padded_width: survey.padded_width,
        has_fitting_records: survey.fitting_records > 0,
        is_given: false,
    })
}

impl ColumnEvidence<'_> {
    /// Says which columns hold the hand, the row and the hidden cards.
    fn find_parts(&self) -> Result<Parts, Refusal> {
        let mut parts = Parts {
            hand: self.named(Topic::Hand),
            shown: self.named(Topic::Shown),
            hidden: self.named(Topic::Hidden),
        };
        let cards = self.named(Topic::Card);
        for group in [&parts.hand, &parts.shown, &cards] {
            self.refuse_gap(group, &parts, &cards)?;
        }
        self.place_cards(&mut parts, cards);
        self.place_key(&mut parts);
        if self.reader.want == Want::Answers {
            self.place_answer(&mut parts);
        }
        self.take_short_hand_for_row(&mut parts);
        if self.cards_held(&parts) < self.reader.cards_needed() {
            self.add_spare_columns(&mut parts)?;
        }
        if parts.hand.is_empty() && parts.shown.is_empty() {
            let needed = Grouped(self.reader.cards_needed());
            return Err(self.wrong_cards(say!(reader_no_known_columns, needed)));
        }
        Ok(parts)
    }

    /// Gives a role to the columns that are only named as cards, such as `card1`. They are the hand
    /// if they hold a whole one and no other column is named so, or else the row if that has no
    /// columns yet.
    fn place_cards(&self, parts: &mut Parts, cards: Vec<usize>) {
        if cards.is_empty() {
            return;
        }
        // In `hand,card1,card2,…` the first column may only number the hands.
        let is_numbering =
            |&hand: &usize| !self.cells[hand].is_blank() && self.cards_seen_in(hand) < 2;
        if parts.hand.len() == 1 && parts.hand.iter().all(is_numbering) {
            parts.hand.clear();
        }
        let size = self.count_cards(&cards, self.reader.cards_needed());
        let is_whole_hand = size >= self.reader.hand;
        let is_vague = self.names[cards[0]].trust == NameTrust::Vague;
        match (parts.hand.is_empty(), parts.shown.is_empty()) {
            (true, true) if is_whole_hand => {
                // In `card1,…,card5,first,…,fourth` the second series is the row.
                let others = self.named_except(Topic::Card, &cards);
                let all_hold_cards = others.iter().all(|&at| self.cells[at].has_any_cards());
                if all_hold_cards && others.len() > 1 && others.len() == self.reader.show {
                    parts.shown = others;
                }
                parts.hand = cards;
            }
            (_, true) => parts.shown = cards,
            (true, false) if is_whole_hand && !is_vague => parts.hand = cards,
            _ => {}
        }
    }

    /// Adds a column named `key` to a row that lacks one card, where it stands.
    fn place_key(&self, parts: &mut Parts) {
        let key = self.spare_beside(parts).into_iter().find(|&column| self.is_key_card(column));
        if let Some(key) = key
            && !parts.shown.is_empty()
            && self.count_cards(&parts.shown, self.reader.show) + 1 == self.reader.show
        {
            parts.shown = self.merge(&parts.shown, &[key]);
        }
    }

    /// Takes a column named as an answer for the row, or else for the hidden cards.
    fn place_answer(&self, parts: &mut Parts) {
        let mut answer = self.named(Topic::Answer);
        // Several such columns belong together only if they are numbered, as `answer 1,answer 2`
        // are.
        if answer.first().is_some_and(|&first| self.names[first].number.is_none()) {
            answer.truncate(1);
        }
        let size = self.count_cards(&answer, self.reader.show);
        let can_only_be_hidden = size == self.hidden_count() && size != self.reader.show;
        // Beside `hidden`, an answer without cards is a remark such as "yes".
        let if_none_seen = 0;
        let is_remark = !parts.hidden.is_empty() && self.count_cards(&answer, if_none_seen) == 0;
        if parts.shown.is_empty() && !can_only_be_hidden && !is_remark {
            parts.shown = answer;
        } else if parts.hidden.is_empty() {
            parts.hidden = answer;
        }
    }

    /// In `hand,hidden`, a hand that lacks the hidden cards is the row.
    fn take_short_hand_for_row(&self, parts: &mut Parts) {
        let is_short = self.count_cards(&parts.hand, self.reader.show) < self.reader.hand;
        if parts.shown.is_empty() && !parts.hidden.is_empty() && is_short {
            parts.shown = std::mem::take(&mut parts.hand);
        }
    }

    /// How many cards an entry would get from these parts, to compare with how many it needs.
    fn cards_held(&self, parts: &Parts) -> usize {
        let Reader { hand, show, want, .. } = *self.reader;
        let in_hand = self.count_cards(&parts.hand, self.reader.cards_needed());
        let in_row = self.count_cards(&parts.shown, show);
        match want {
            Want::Rows if parts.shown.is_empty() => in_hand,
            Want::Rows => in_row,
            _ if in_hand >= hand => in_hand,
            _ => in_hand.max(in_row + self.count_cards(&parts.hidden, self.hidden_count())),
        }
    }

    /// Makes up the cards that the named columns lack from the spare ones, if together they hold
    /// exactly a row or a hand. If they don't, and no column is named for either, the table is
    /// refused.
    fn add_spare_columns(&self, parts: &mut Parts) -> Result<(), Refusal> {
        if !parts.hand.is_empty() && !parts.shown.is_empty() {
            return Ok(());
        }
        let named = [&parts.hand[..], &parts.shown].concat();
        let held = self.count_cards(&named, self.reader.show)
            + self.count_cards(&parts.hidden, self.hidden_count());
        let spare = self.spare_to_add(parts, held);
        let total = held + self.cards_if_filled(&spare);
        let is_just_a_row = self.reader.want == Want::Rows && total == self.reader.show;
        // A cell that is named as the row holds all of it, so one with too few cards is just wrong.
        let is_row_in_one_cell =
            matches!(parts.shown[..], [only] if self.names[only].topic == Topic::Shown);
        let is_wrong_row =
            is_row_in_one_cell && self.count_cards(&named, self.reader.show) != self.reader.show;
        if spare.is_empty() || is_wrong_row {
            return Ok(());
        }
        if is_just_a_row && parts.hidden.is_empty()
            || total == self.reader.hand && !parts.hidden.is_empty()
        {
            parts.hand.clear();
            parts.shown = self.merge(&named, &spare);
        } else if total == self.reader.hand {
            *parts = self.find_hidden_cards(&named, &spare)?;
        } else if named.is_empty() {
            let needed = self.reader.cards_needed();
            let message = say!(reader_columns_hold_wrong_count, held = Grouped(total), needed);
            return Err(self.wrong_cards(message));
        }
        Ok(())
    }

    /// The spare columns that may complete some parts, which hold `held` cards so far.
    fn spare_to_add(&self, parts: &Parts, held: usize) -> Vec<usize> {
        let mut spare = self.spare_beside(parts);
        let mut named_row = parts.hand.iter().chain(&parts.shown);
        let has_plain_names = named_row.any(|&column| self.names[column].is_plain_name_of_cards());
        if has_plain_names && !self.has_playing_cards() {
            // Whoever wrote `shown4` would have written `hidden`, so a lone number may be a score.
            spare.retain(|&column| self.cards_if_filled(&[column]) > 1);
        }
        // If those are too few, the first records may have left some columns blank.
        let lacking = self.reader.hand.saturating_sub(held + self.cards_if_filled(&spare));
        if held + self.cards_if_filled(&spare) < self.reader.cards_needed() {
            let is_blank = |&column: &usize| {
                let name = &self.names[column];
                matches!(name.topic, Topic::Unknown | Topic::Key)
                    && !name.text.is_empty()
                    && self.cells[column].is_blank()
                    && !spare.contains(&column)
            };
            let blank: Vec<usize> = self.columns().filter(is_blank).collect();
            let has_series = self.names.iter().any(|name| name.series.is_some());
            if has_series && blank.len() <= lacking {
                spare.extend(blank);
                spare.sort_unstable();
            }
        }
        spare
    }

    /// Divides the `named` and `spare` columns into the row and the hidden cards, when together
    /// they hold a whole hand and no name says which are hidden. If nothing sets a row apart, they
    /// are all read as one hand, from left to right.
    fn find_hidden_cards(&self, named: &[usize], spare: &[usize]) -> Result<Parts, Refusal> {
        let all = self.merge(named, spare);
        let left_to_right = Parts { hand: all.clone(), ..Parts::default() };
        if self.reader.want == Want::Hands && !self.reader.read_options.ends_in_choice {
            return Ok(left_to_right);
        }
        let Some(row) = self.find_row(named, spare) else {
            return self.accept_undivided_hand(left_to_right);
        };
        let rest: Vec<usize> = all.iter().copied().filter(|column| !row.contains(column)).collect();

        if let Some(&key) = rest.iter().find(|&&column| self.is_key_card(column)) {
            // The key is shown, so the columns that looked like the row are not just that.
            return match self.reader.want {
                Want::Rows => {
                    Err(self.ambiguous(say!(reader_column_is_shown, column = self.mention(key))))
                }
                _ => Ok(left_to_right),
            };
        }
        let is_surely_the_row = row.len() == 1 || self.names[row[0]].topic == Topic::Shown;
        let row_comes_first = all.starts_with(&row);
        // The user has said that the hidden cards come first, which outweighs a mere guess at the
        // row.
        if self.reader.hidden_first
            && !is_surely_the_row
            && (row_comes_first || all.ends_with(&row))
        {
            return Ok(left_to_right);
        }
        if is_surely_the_row || row_comes_first {
            return Ok(Parts { hand: Vec::new(), shown: row, hidden: rest });
        }
        // In `Mystery,A,B,C,D` the first column may be hidden, or the first card of the row. The
        // refusal suggests the `--columns` that makes it hidden.
        let hidden_first = Parts { hand: Vec::new(), shown: row, hidden: rest };
        let roles =
            self.columns().map(|at| hidden_first.role_of(at).unwrap_or(ColumnRole::Ignored));
        let setting = as_setting(&roles.collect::<Vec<_>>());
        let column = self.mention(hidden_first.hidden[0]);
        Err(Refusal::ambiguous(say!(reader_column_hidden_or_shown, column), setting))
    }

    /// Accepts parts that are a whole hand with no row set apart, unless rows are wanted. Then
    /// there is no telling which cards the magician sees.
    fn accept_undivided_hand(&self, parts: Parts) -> Result<Parts, Refusal> {
        if self.reader.want == Want::Rows {
            let message = say!(reader_columns_hold_whole_hand, held = Grouped(self.reader.hand));
            return Err(self.wrong_cards(message));
        }
        Ok(parts)
    }

    /// Finds columns that belong together and hold exactly a row. They are the named ones if there
    /// are any, or else one spare column, or else a series of spare ones such as `A,B,C,D`.
    fn find_row(&self, named: &[usize], spare: &[usize]) -> Option<Vec<usize>> {
        let show = self.reader.show;
        if !named.is_empty() {
            return if self.count_cards(named, show) == show { Some(named.to_vec()) } else { None };
        }
        let whole_rows: Vec<usize> = spare
            .iter()
            .copied()
            .filter(|&column| self.cards_if_filled(&[column]) == show)
            .collect();
        if whole_rows.len() == 1 {
            return Some(whole_rows);
        }
        let mut all_series = spare.iter().filter_map(|&column| self.names[column].series);
        let series = all_series.rfind(|series| series.length == show)?;
        let is_member = |column: &usize| {
            self.names[*column].series.is_some_and(|own| own.first_column == series.first_column)
        };
        let mut row: Vec<usize> = spare.iter().copied().filter(is_member).collect();
        self.sort_by_names(&mut row);
        if self.cards_if_filled(&row) == show { Some(row) } else { None }
    }
}
