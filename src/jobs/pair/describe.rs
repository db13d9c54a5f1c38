//! The report on a pair of solvers.

use super::{Clash, FailedTurn, PairTrial};
use crate::{
    cards::Laid,
    interface::Role,
    jobs::report::{WordSettings, WriteCards, detail_line, said_line},
    text::{grouped, plural},
};

impl PairTrial {
    /// A few printable lines, with cards as `write` writes them, and settings as `word` words them.
    pub fn describe(&self, write: &WriteCards<'_>, word: &WordSettings<'_>) -> String {
        let mut lines = Vec::new();
        if let Some(failed) = &self.first_failed {
            lines.extend(self.describe_failed_turn(failed, write, word));
        }
        if let Some(clash) = self.clash {
            lines.extend(self.describe_clash(clash, write));
        }
        if lines.is_empty() {
            return format!("pass: all {} were named rightly", plural(self.marked(), "hand"));
        }
        lines.join("\n")
    }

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

    fn case_line(&self, case: usize, write: &WriteCards<'_>) -> String {
        let hand = Laid::plain(self.hand(case)).placed();
        detail_line(&format!("case {}:", case + 1), &write(&hand))
    }

    fn row_line(&self, case: usize, write: &WriteCards<'_>) -> String {
        detail_line("row:", &write(&self.answers.row(case).placed()))
    }
}
