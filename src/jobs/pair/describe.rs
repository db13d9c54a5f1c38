//! The report on a pair of solvers: an assistant program and a magician program, marked together.

use super::{Clash, FailedTurn, PairTrial};
use crate::{
    cards::Laid,
    interface::Role,
    jobs::{
        cases::as_given,
        report::{WordSettings, WriteCards, detail_line, said_line},
    },
    text::{grouped, plural},
};

impl PairTrial {
    /// The verdict as a few printable lines, with the earliest wrong answer and the first shared
    /// row, if there are any. Cards are as `write` writes them, and settings as `word` words them.
    pub fn describe(&self, write: &WriteCards<'_>, word: &WordSettings<'_>) -> String {
        let mut lines = Vec::new();
        if let Some(failed) = &self.first_failed {
            lines.extend(self.describe_failed_turn(failed, write, word));
        }
        if let Some(clash) = self.clash {
            lines.extend(self.describe_clash(clash, write));
        }
        if lines.is_empty() {
            return match self.marked() {
                1 => "pass: the only hand was named rightly".to_owned(),
                count => format!("pass: all {} were named rightly", plural(count, "hand")),
            };
        }
        lines.join("\n")
    }

    /// The lines on a wrong answer: who went wrong and how often, and then the case, what the
    /// solver said, and what is wrong with that.
    fn describe_failed_turn(
        &self,
        failed: &FailedTurn,
        write: &WriteCards<'_>,
        word: &WordSettings<'_>,
    ) -> Vec<String> {
        let wrong = grouped(self.wrong);
        let hands = plural(self.marked(), "hand");
        let mut lines = match failed.role {
            Role::Assistant => vec![
                format!("wrong: the assistant laid no proper row for {wrong} of {hands}"),
                self.case_line(failed.case, write),
            ],
            Role::Magician => vec![
                format!("wrong: the magician named the wrong cards for {wrong} of {hands}"),
                self.case_line(failed.case, write),
                self.row_line(failed.case, write),
            ],
        };
        lines.push(said_line(&failed.said));
        lines.push(detail_line("fault:", &failed.problem.describe(self.terms.trick.deck(), word)));
        lines
    }

    /// The lines on an assistant that laid one row for different hidden cards: how often it did,
    /// and then the first two such hands and their row.
    fn describe_clash(&self, clash: Clash, write: &WriteCards<'_>) -> Vec<String> {
        let hands = plural(clash.count, "hand");
        vec![
            format!(
                "wrong: the assistant gave {hands} the row of another, so no magician can tell \
                 them apart"
            ),
            self.case_line(clash.earlier_case, write),
            self.case_line(clash.later_case, write),
            self.row_line(clash.earlier_case, write),
        ]
    }

    /// The line that shows a case's hand. `case` counts from 0, and the report from 1.
    fn case_line(&self, case: usize, write: &WriteCards<'_>) -> String {
        let hand = Laid::plain(self.hand(case)).placed();
        detail_line(&format!("case {}:", case + 1), &write(&hand))
    }

    /// The line that shows the assistant's row for a case, as the magician sees it.
    fn row_line(&self, case: usize, write: &WriteCards<'_>) -> String {
        let row = as_given(&self.terms.trick, self.answers.row(case), case as u64);
        detail_line("row:", &write(&row))
    }
}
