//! `cheney check --by COLUMN`: a line of CSV for each value of a column, such as each pupil's name.

use std::collections::HashMap;

use cheney::{
    Error, Routine,
    unstable::{
        diagnose::diagnose_entry,
        read::{Batch, Entry, GroupColumn},
        teaching::{MistakeCounts, text_cell},
    },
};

use crate::cli::{
    input::{BadLine, Handler, InputOptions},
    output::{Output, print_verdict},
    report::{CommandError, Result, Status},
};

const HEADER: &str = "name,right,total,unread,commonest_mistake";

/// The lines that have one value in the column.
#[derive(Default)]
struct Score {
    name: String,
    total: u64,
    right: u64,
    wrong: u64,
    mistakes: MistakeCounts,
}

impl Score {
    fn as_csv(&self) -> String {
        let Self { right, total, .. } = self;
        let unread = total - right - self.wrong;
        let mistake = self.mistakes.commonest().map_or("", |mistake| mistake.name);
        format!("{},{right},{total},{unread},{mistake}", text_cell(&self.name))
    }
}

/// Marks each line, and adds it to its group's score.
struct Scores {
    routine: Routine,
    /// `None` until a table has started.
    column: Option<GroupColumn>,
    /// In order of appearance.
    scores: Vec<Score>,
    indices: HashMap<String, usize>,
    /// The index of the score of the line that is being read.
    current: usize,
}

impl Handler for Scores {
    fn group_by(&mut self, column: GroupColumn) {
        self.column = Some(column);
    }

    /// Counts the line here, since a line that can't be read gets no further.
    fn before_case(&mut self, text: &str, _output: &mut Output) {
        let name = self.column.as_ref().map(|column| column.value_in(text)).unwrap_or_default();
        self.current = *self.indices.entry(name).or_insert_with_key(|name| {
            self.scores.push(Score { name: name.clone(), ..Score::default() });
            self.scores.len() - 1
        });
        self.scores[self.current].total += 1;
    }

    fn answer(
        &mut self,
        _line: usize,
        entry: &Entry,
        _: &mut Output,
    ) -> std::result::Result<(), Error> {
        self.routine.set_round(entry.round);
        let score = &mut self.scores[self.current];
        match diagnose_entry(&self.routine, entry)?.first() {
            None => score.right += 1,
            Some(diagnosis) => {
                score.wrong += 1;
                score.mistakes.add(diagnosis.mistake);
            }
        }
        Ok(())
    }
}

/// Marks the input and prints the scores. The status is the same as without `--by`.
pub fn print_by(column: &str, input: &InputOptions, mut batch: Batch, routine: Routine) -> Result {
    batch.group_by(column);
    let mut marked =
        Scores { routine, column: None, scores: Vec::new(), indices: HashMap::new(), current: 0 };
    let input_status = input.run(batch, BadLine::Nothing, &mut marked)?;
    if marked.column.is_none() && !marked.scores.is_empty() {
        return Err(CommandError::usage(
            "--by needs a table, and the input has no header that can be read",
            "start it with a line such as name,hand,shown, or name its columns with --columns",
        ));
    }
    let mut lines = vec![HEADER.to_owned()];
    lines.extend(marked.scores.iter().map(Score::as_csv));
    print_verdict(lines.join("\n"))?;
    let are_all_right = marked.scores.iter().all(|score| score.wrong == 0);
    Ok(input_status.max(Status::yes_if(are_all_right)))
}
