//! Summing up a marked class: scores, the commonest mistakes, and the table as CSV.

use std::cmp::Reverse;

use super::{
    answer::Verdict,
    marks::{MarkedSheet, Marking, Pupil},
};
use crate::{
    interface::{Mistake, Role},
    jobs::gradebook::{MistakeCounts, text_cell},
};

/// One row of cards that weren't dealt may be a slip. This many suggest another sheet.
const FEWEST_FOREIGN_ROWS: usize = 3;

/// How many of a pupil's answers got each verdict.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
#[allow(missing_docs)]
pub struct SheetScore {
    pub right: usize,
    pub wrong: usize,
    pub unanswered: usize,
    pub unread: usize,
}

/// A mistake, and how much of the class made it in one role.
#[derive(Clone, Copy, Debug)]
pub struct CommonMistake {
    /// The mistake.
    pub mistake: Mistake,
    /// The role in which it was made, and should be drilled.
    pub role: Role,
    /// How many answers have it.
    pub answers: usize,
    /// How many pupils made it.
    pub pupils: usize,
}

impl MarkedSheet {
    /// Counts its verdicts.
    pub fn score(&self) -> SheetScore {
        let mut score = SheetScore::default();
        for answer in &self.answers {
            match answer.verdict {
                Verdict::Right => score.right += 1,
                Verdict::Wrong(_) => score.wrong += 1,
                Verdict::Unanswered => score.unanswered += 1,
                Verdict::Unread(_) => score.unread += 1,
            }
        }
        score
    }

    /// Its mistakes, each with the role that it was made in.
    fn mistakes(&self) -> impl Iterator<Item = (Mistake, Role)> {
        self.answers.iter().filter_map(|answer| match &answer.verdict {
            Verdict::Wrong(diagnosis) => Some((diagnosis.mistake, answer.role)),
            _ => None,
        })
    }

    /// The mistake that the pupil made most often.
    pub fn commonest_mistake(&self) -> Option<Mistake> {
        let mut counts = MistakeCounts::default();
        self.mistakes().for_each(|(mistake, _)| counts.add(mistake));
        counts.commonest()
    }

    /// Whether the answers are probably to another sheet, since their rows have cards that this one
    /// didn't deal.
    pub fn seems_another_sheet(&self) -> bool {
        let foreign_rows = self.mistakes().filter(|(mistake, _)| *mistake == Mistake::NOT_IN_HAND);
        foreign_rows.count() >= FEWEST_FOREIGN_ROWS
    }
}

impl Marking {
    /// Every mistake that was made, that of the most pupils first.
    pub fn common_mistakes(&self) -> Vec<CommonMistake> {
        let mut common: Vec<CommonMistake> = Vec::new();
        for sheet in self.pupils.iter().flat_map(|pupil| &pupil.sheet) {
            let mut made = Vec::new();
            for (mistake, role) in sheet.mistakes() {
                let is_same =
                    |it: &CommonMistake| it.mistake.name == mistake.name && it.role == role;
                let index = common.iter().position(is_same).unwrap_or_else(|| {
                    common.push(CommonMistake { mistake, role, answers: 0, pupils: 0 });
                    common.len() - 1
                });
                common[index].answers += 1;
                common[index].pupils += usize::from(!made.contains(&index));
                made.push(index);
            }
        }
        common.sort_by_key(|it| Reverse((it.pupils, it.answers)));
        common
    }

    /// The marks as a CSV file for a spreadsheet, with a line for each pupil.
    pub fn to_csv(&self) -> String {
        // Without a byte-order mark, a spreadsheet may garble any name that isn't in ASCII.
        let mut csv =
            "\u{FEFF}name,sheet,right,total,unanswered,unread,commonest_mistake".to_owned();
        for number in &self.problems {
            csv += &format!(",problem{number}");
        }
        for pupil in &self.pupils {
            csv += "\r\n";
            csv += &self.csv_line(pupil);
        }
        csv + "\r\n"
    }

    fn csv_line(&self, pupil: &Pupil) -> String {
        let name = text_cell(&pupil.name);
        let total = self.problems.len();
        let Ok(sheet) = &pupil.sheet else {
            // The score is left blank, so that it can't pass for a nought.
            return format!("{name},,,{total},,{total},{}", ",unread".repeat(total));
        };
        let SheetScore { right, unanswered, unread, .. } = sheet.score();
        let mistake = sheet.commonest_mistake().map_or("", |mistake| mistake.name);
        let mut line =
            format!("{name},{},{right},{total},{unanswered},{unread},{mistake}", sheet.number);
        for answer in &sheet.answers {
            line.push(',');
            line += match &answer.verdict {
                Verdict::Right => "right",
                Verdict::Wrong(diagnosis) => diagnosis.mistake.name,
                Verdict::Unanswered => "unanswered",
                Verdict::Unread(_) => "unread",
            };
        }
        line
    }
}
