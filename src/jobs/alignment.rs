//! Finding which of a solver's lines answers which case.
//!
//! Normally the first line answers the first case, and so on. But one `Welcome` at the start, or
//! one case without an answer, puts every later line against the wrong case. Marked like that, a
//! right program seems to get nearly everything wrong.
//!
//! The search starts only if there are more or fewer lines than cases, so a slip is certain and
//! only its place is in doubt. Even so, a wrong answer fits a neighbouring case now and then by
//! chance. Another pairing is therefore believed only if it does far better than chance could.

/// How a line suits a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    /// It is a right answer.
    Right,
    /// It is an answer, but not a right one.
    Wrong,
    /// It can't be read as an answer.
    NoAnswer,
}

/// What marks a solver's lines.
pub trait Examiner<Case> {
    /// How a line would do as the answer to a case. It doesn't count toward the report.
    fn fit(&mut self, case: &Case, said: &str) -> Fit;

    /// Marks a line as the answer to a case. Cases come in order, but some may be left out.
    fn mark(&mut self, case: &Case, said: &str);
}

/// A line of a solver's output, which isn't blank.
#[derive(Clone, Copy, Debug)]
pub struct Said<'a> {
    /// The line itself.
    pub text: &'a str,
    /// How many blank lines come just before it.
    pub blanks_before: usize,
}

/// A line and the case that it answers, each by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Match {
    /// The index of the line.
    pub line: usize,
    /// The index of the case.
    pub case: usize,
}

/// A new pairing must gain a right answer for every so many lines that it moves to other cases.
/// That is well above chance, since a card that is named at random is right once in 52 times.
const MOVED_LINES_PER_GAIN: usize = 4;

/// Pairs lines with cases, both in ascending order. A line that is left out is extra, and a case
/// that is left out got no answer.
pub fn align<Case>(
    examiner: &mut dyn Examiner<Case>,
    cases: &[Case],
    lines: &[Said<'_>],
) -> Vec<Match> {
    let mut search = Search { examiner, cases, lines };
    let all = Vec::from_iter(0..lines.len());
    let mut best = search.in_order(&all);
    if lines.len() == cases.len() || best.is_empty() {
        return best;
    }
    let readable = search.readable_lines();
    let readable_in_order = search.in_order(&readable);
    // If the readable lines are as many as the cases, the unreadable ones are the extra lines,
    // unless far more answers are right with those left in place.
    if readable.len() == cases.len() && !search.is_far_better(&best, &readable_in_order) {
        return readable_in_order;
    }
    // Neighbouring cases may have the same answer, and then only a blank line tells which was
    // skipped. So that pairing comes first, and another must do better to replace it.
    let candidates = [
        search.with_blanks_as_answers().unwrap_or_default(),
        readable_in_order,
        search.with_one_gap(&readable),
        search.with_one_gap(&all),
        search.with_every_answer_right().unwrap_or_default(),
    ];
    for candidate in candidates {
        if search.is_far_better(&candidate, &best) {
            best = candidate;
        }
    }
    best
}

struct Search<'a, Case> {
    examiner: &'a mut dyn Examiner<Case>,
    cases: &'a [Case],
    lines: &'a [Said<'a>],
}

impl<Case> Search<'_, Case> {
    fn fit(&mut self, Match { line, case }: Match) -> Fit {
        self.examiner.fit(&self.cases[case], self.lines[line].text)
    }

    fn is_right(&mut self, pair: Match) -> bool {
        self.fit(pair) == Fit::Right
    }

    /// The indexes of the lines that could answer some case. Each is tried on the case that it
    /// would get if the unreadable ones were left out, since its label may have to name that case's
    /// round.
    fn readable_lines(&mut self) -> Vec<usize> {
        let mut readable = Vec::new();
        for line in 0..self.lines.len() {
            let case = readable.len().min(self.cases.len() - 1);
            if self.fit(Match { line, case }) != Fit::NoAnswer {
                readable.push(line);
            }
        }
        readable
    }

    /// These lines against the cases in turn, until either run out.
    fn in_order(&self, lines: &[usize]) -> Vec<Match> {
        lines.iter().zip(0..self.cases.len()).map(|(&line, case)| Match { line, case }).collect()
    }

    /// The pairing in which each blank line takes up a case, if there are enough cases for that.
    fn with_blanks_as_answers(&self) -> Option<Vec<Match>> {
        let mut blanks = 0;
        let pair = |(line, said): (usize, &Said<'_>)| {
            blanks += said.blanks_before;
            (line + blanks < self.cases.len()).then_some(Match { line, case: line + blanks })
        };
        self.lines.iter().enumerate().map(pair).collect()
    }

    /// These lines against the cases, with the whole surplus of either left out in one place. The
    /// pairs before that gap count from the start, and those after it from the end. It is put where
    /// most answers are right, and among equally good places at the latest.
    fn with_one_gap(&mut self, lines: &[usize]) -> Vec<Match> {
        let from_start = self.in_order(lines);
        let backwards = lines.iter().rev().zip((0..self.cases.len()).rev());
        let from_end: Vec<Match> =
            backwards.map(|(&line, case)| Match { line, case }).rev().collect();

        // `lead` is how many more answers are right with the gap here than at the very start.
        let mut lead = 0;
        let mut best_lead = 0;
        let mut gap = 0;
        for (index, (&early, &late)) in from_start.iter().zip(&from_end).enumerate() {
            lead += i64::from(self.is_right(early)) - i64::from(self.is_right(late));
            if lead >= best_lead {
                best_lead = lead;
                gap = index + 1;
            }
        }
        [&from_start[..gap], &from_end[gap..]].concat()
    }

    /// The pairing of a right solver that slips many times, if there is one. With too many lines,
    /// each case takes the next line that is right for it. With too few, each line takes the next
    /// case that it is right for.
    fn with_every_answer_right(&mut self) -> Option<Vec<Match>> {
        let line_count = self.lines.len();
        let case_count = self.cases.len();
        // If there are many more cases than lines, even wrong lines could each find one by chance.
        if 2 * line_count < case_count {
            return None;
        }
        let mut pairs = Vec::new();
        let mut next = Match { line: 0, case: 0 };
        while next.line < line_count && next.case < case_count {
            if self.is_right(next) {
                pairs.push(next);
                next = Match { line: next.line + 1, case: next.case + 1 };
            } else if line_count > case_count {
                next.line += 1;
            } else {
                next.case += 1;
            }
        }
        (pairs.len() == line_count.min(case_count)).then_some(pairs)
    }

    /// Whether `candidate` makes so many more answers right than `best` that it can't be chance.
    fn is_far_better(&mut self, candidate: &[Match], best: &[Match]) -> bool {
        let moved = candidate.iter().filter(|pair| best.binary_search(pair).is_err()).count();
        let gain = self.count_right(candidate).saturating_sub(self.count_right(best));
        gain > 0 && gain * MOVED_LINES_PER_GAIN >= moved
    }

    fn count_right(&mut self, pairs: &[Match]) -> usize {
        pairs.iter().filter(|&&pair| self.is_right(pair)).count()
    }
}
