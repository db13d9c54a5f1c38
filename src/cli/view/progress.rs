//! Practice statistics. The text for users calls a skill a "step".

use std::collections::BTreeMap;

use cheney::unstable::{
    drill_wording::{self, answer_time},
    practice::{History, Progress, Score, Skill},
};

use super::{
    colours::BOLD,
    table::{Align, cells, table},
};

const LEGEND: &str = "\
A right round counts for every step, and a miss against the one at fault.
Only a drill (--step) times a step. The trend compares your latest tries,
up to 20, with as many before them.";

/// The share of right answers, rounded down, as "85%". It is "0%" if there were no tries.
fn percent_right(score: Score) -> String {
    format!("{}%", 100 * score.right / score.tries.max(1))
}

/// A table for each method and role, and then a legend. The rows of one table must be adjacent.
/// `is_ready` says whether the learner is ready to perform in a row's role and method.
pub fn tables(rows: &[Progress], is_ready: impl Fn(&Progress) -> bool) -> String {
    let mut parts = Vec::new();
    for rows in rows.chunk_by(are_in_one_table) {
        let verdict = if is_ready(&rows[0]) { "Ready to perform." } else { "Not ready yet." };
        parts.push(format!("{}{verdict}\n", titled_table(rows)));
    }
    parts.push(LEGEND.into());
    parts.join("\n")
}

/// Whether two rows are of the same method and role. Some methods keep separate statistics for each
/// routine, so the routine must match too.
fn are_in_one_table(a: &Progress, b: &Progress) -> bool {
    a.method.name == b.method.name && a.routine == b.routine && a.role == b.role
}

/// The table for one method and role, under a title that names them. `rows` must not be empty.
fn titled_table(rows: &[Progress]) -> String {
    let title = format!("As {}, by {}", rows[0].role, rows[0].title());
    let mut lines = vec![cells(&["step", "tries", "right", "median time", "trend"])];
    lines.extend(rows.iter().map(row_cells));
    format!("{BOLD}{title}{BOLD:#}\n{}\n", table(&lines, Align::LabelsLeft))
}

/// The statistics of one skill, or of whole rounds, in the order of the table's headings.
fn row_cells(row: &Progress) -> Vec<String> {
    vec![
        row.step.map_or("whole round".into(), |skill| skill.to_string()),
        row.all.tries.to_string(),
        percent_right(row.all),
        row.all.millis.map_or("-".into(), answer_time),
        row.trend.map_or("-".into(), trend),
    ]
}

/// "60% to 90%, 8.0 s to 5.5 s", or only the first half if the answers weren't timed.
fn trend([earlier, latest]: [Score; 2]) -> String {
    let mut text = format!("{} to {}", percent_right(earlier), percent_right(latest));
    if let (Some(earlier), Some(latest)) = (earlier.millis, latest.millis) {
        text += &format!(", {} to {}", answer_time(earlier), answer_time(latest));
    }
    text
}

/// How one session went, and what to drill next. `None` if it had no answer.
pub fn summary(session: &History) -> Option<String> {
    // Every answer of a session drills the same skill, or is a whole round (`None`).
    let drilled_skill = session.records.first()?.drill;
    let score = session.progress().into_iter().find(|row| row.step == drilled_skill)?.all;
    let mut text = drill_wording::score(score.right, score.tries, score.millis?);
    if drilled_skill.is_none()
        && let Some(skill) = weakest_skill(session)
    {
        text += &format!(" {}", drill_wording::drill_weakest(skill));
    }
    Some(text)
}

/// The skill to which the most mistakes were put down.
fn weakest_skill(session: &History) -> Option<Skill> {
    let mut mistake_counts = BTreeMap::new();
    for skill in session.records.iter().filter_map(|record| record.mistake?.skill) {
        *mistake_counts.entry(skill).or_insert(0) += 1;
    }
    let (skill, _) = mistake_counts.into_iter().max_by_key(|&(_, count)| count)?;
    Some(skill)
}
