//! Holding a program's lines until its run is over, and then pairing them with the cases.
//!
//! Only at the end is it known whether there are as many lines as cases. A very long output can't
//! all be held, so it is marked in its order, a part at a time.

use std::{iter::Peekable, mem};

use cheney::unstable::judge::{Examiner, Fit, Match, align};

use super::solver::Line;

/// A line that answers no case.
pub struct ExtraLine {
    pub line: Line,
    /// Whether any answer comes after it.
    pub precedes_answer: bool,
    /// Whether it is the same as the line before it.
    pub is_repeat: bool,
}

/// A case that got no answer, although a later one did.
pub struct SkippedCase {
    /// Its number, from 1.
    pub number: u64,
    /// The cases from this number on have the same answer, so any of them may be the skipped one.
    pub earliest: u64,
    /// The case as the program was given it.
    pub given: String,
    /// The number of the line that came in the place of its answer.
    pub line_number: u64,
    /// Whether that line is blank. Otherwise it is the answer to a later case.
    pub is_blank: bool,
}

/// Where a run's lines and its cases don't go one to one.
#[derive(Default)]
pub struct Slips {
    /// How many answers the program has given, in this run and earlier ones.
    pub answers: u64,
    /// Whether the lines were marked in their order, because they couldn't all be held.
    pub is_too_long_to_search: bool,
    pub extra_count: u64,
    pub first_extra: Option<ExtraLine>,
    pub skipped_count: u64,
    pub first_skipped: Option<SkippedCase>,
    /// The case after the last one that was answered, as the program was given it.
    pub first_unanswered: Option<String>,
}

/// The lines of one run, and its cases.
pub struct Transcript<'a, Case> {
    /// The cases that no line has been marked against yet.
    cases: Peekable<Box<dyn Iterator<Item = Case> + Send>>,
    examiner: &'a mut dyn Examiner<Case>,
    /// The lines that haven't been marked yet.
    lines: Vec<Line>,
    /// How much memory they take.
    bytes: usize,
    slips: Slips,
}

impl<'a, Case> Transcript<'a, Case> {
    /// How much memory the lines may take. It is enough for about 100,000 short answers.
    pub const MOST_BYTES: usize = 8 << 20;

    /// A transcript with no lines. Earlier runs have answered `cases_before` cases.
    pub fn new(
        cases: Box<dyn Iterator<Item = Case> + Send>,
        examiner: &'a mut dyn Examiner<Case>,
        cases_before: u64,
    ) -> Self {
        let slips = Slips { answers: cases_before, ..Slips::default() };
        let cases = cases.peekable();
        Self { cases, examiner, lines: Vec::new(), bytes: 0, slips }
    }

    /// Adds the program's next line.
    pub fn push(&mut self, line: Line) {
        self.bytes += line.size();
        self.lines.push(line);
        if self.bytes > Self::MOST_BYTES {
            self.mark_in_order();
        }
    }

    /// Marks the held lines against the next cases, with no search for slips.
    fn mark_in_order(&mut self) {
        let cases: Vec<Case> = self.cases.by_ref().take(self.lines.len()).collect();
        let pairs = Vec::from_iter((0..cases.len()).map(|case| Match { line: case, case }));
        self.mark(&cases, &pairs);
        self.slips.is_too_long_to_search = true;
    }

    /// How many lines the program has printed, if all are still held.
    pub fn held_lines(&self) -> Option<usize> {
        (!self.slips.is_too_long_to_search).then_some(self.lines.len())
    }

    /// Takes another run's lines in the place of those that are held.
    pub fn replace_lines(&mut self, lines: Vec<Line>) {
        self.lines = lines;
    }

    /// Marks the lines that are still held. `write_case` writes a case as the program got it.
    pub fn finish(mut self, write_case: &dyn Fn(&Case) -> String) -> Slips {
        if self.slips.is_too_long_to_search {
            self.mark_in_order();
            self.slips.first_unanswered = self.cases.peek().map(write_case);
            return self.slips;
        }
        // The search for slips gives up on a program that answers under half of the cases, so any
        // further cases would make no difference to it.
        let cases: Vec<Case> = self.cases.by_ref().take(2 * self.lines.len() + 1).collect();
        let pairs =
            align(self.examiner, &cases, &Vec::from_iter(self.lines.iter().map(Line::as_said)));

        let cases_passed = pairs.last().map_or(0, |last| last.case + 1);
        let next_case = cases.get(cases_passed).or_else(|| self.cases.peek());
        self.slips.first_unanswered = next_case.map(write_case);
        self.slips.skipped_count = (cases_passed - pairs.len()) as u64;
        self.slips.first_skipped = self.first_skipped(&cases, &pairs, write_case);
        self.mark(&cases, &pairs);
        self.slips
    }

    fn first_skipped(
        &mut self,
        cases: &[Case],
        pairs: &[Match],
        write_case: &dyn Fn(&Case) -> String,
    ) -> Option<SkippedCase> {
        // The first pair that isn't at its own case's index comes just after a skipped case.
        let skipped = (0..pairs.len()).find(|&index| pairs[index].case != index)?;
        let next_line = &self.lines[pairs[skipped].line];
        // A program that puts a blank line after every answer gave no blank answer.
        let after_blanks = self.lines.iter().filter(|line| line.blanks_before > 0).count();
        let is_blank =
            next_line.blanks_before > 0 && after_blanks as u64 <= self.slips.skipped_count;
        let fits_next_case = |pair: &&Match| {
            self.examiner.fit(&cases[pair.case + 1], &self.lines[pair.line].text) == Fit::Right
        };
        let in_doubt = pairs[..skipped].iter().rev().take_while(fits_next_case).count();
        let number = self.slips.answers + skipped as u64 + 1;
        Some(SkippedCase {
            number,
            earliest: if is_blank { number } else { number - in_doubt as u64 },
            given: write_case(&cases[skipped]),
            line_number: next_line.number - if is_blank { next_line.blanks_before } else { 0 },
            is_blank,
        })
    }

    /// Marks these pairs of the held lines and `cases`, and lets go of the lines.
    fn mark(&mut self, cases: &[Case], pairs: &[Match]) {
        let lines = mem::take(&mut self.lines);
        self.bytes = 0;
        for pair in pairs {
            self.examiner.mark(&cases[pair.case], &lines[pair.line].text);
        }
        self.slips.answers += pairs.len() as u64;
        self.slips.extra_count += (lines.len() - pairs.len()) as u64;

        let is_extra = |&index: &usize| pairs.get(index).is_none_or(|pair| pair.line != index);
        if let Some(index) = (0..lines.len()).find(is_extra) {
            self.slips.first_extra.get_or_insert_with(|| ExtraLine {
                line: lines[index].clone(),
                precedes_answer: index < pairs.len(),
                is_repeat: index > 0 && lines[index - 1].text == lines[index].text,
            });
        }
    }
}
