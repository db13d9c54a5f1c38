//! Practice statistics.

use std::collections::BTreeMap;

use cheney::unstable::practice::{History, Progress, Score};

use super::{colours::BOLD, table::table};

pub fn time(millis: u64) -> String {
    format!("{:.1} s", millis as f64 / 1000.0)
}

fn percent(score: Score) -> String {
    format!("{}%", 100 * score.right / score.tries.max(1))
}

/// A table for each method and role.
pub fn tables(rows: &[Progress]) -> String {
    let groups = rows.chunk_by(|a, b| (a.title(), a.role) == (b.title(), b.role)).map(|group| {
        let mut cells =
            vec![["step", "tries", "right", "median time", "trend"].map(String::from).to_vec()];
        cells.extend(group.iter().map(|row| {
            let name = row.step.map_or("whole round".into(), |step| step.to_string());
            let median = row.all.millis.map_or("-".into(), time);
            vec![
                name,
                row.all.tries.to_string(),
                percent(row.all),
                median,
                row.trend.map_or("-".into(), trend),
            ]
        }));
        format!(
            "{BOLD}As {}, by {}{BOLD:#}\n{}\n",
            group[0].role,
            group[0].title(),
            table(&cells, 1)
        )
    });
    let key = "A right round counts for every step, and a miss against the one at fault.\n\
               Only a drill (--step) times a step. The trend compares your latest tries,\n\
               up to 20, with as many before them.";
    groups.chain([key.into()]).collect::<Vec<_>>().join("\n")
}

fn trend([before, latest]: [Score; 2]) -> String {
    let times =
        before.millis.zip(latest.millis).map(|(a, b)| format!(", {} to {}", time(a), time(b)));
    format!("{} to {}{}", percent(before), percent(latest), times.unwrap_or_default())
}

/// How one session went, and what to drill next.
pub fn summary(session: &History) -> Option<String> {
    let drill = session.records.first()?.drill;
    let score = session.progress().into_iter().find(|row| row.step == drill)?.all;
    let mut text =
        format!("{} of {} right, median time {}.", score.right, score.tries, time(score.millis?));
    let mut misses = BTreeMap::new();
    for skill in session.records.iter().filter_map(|record| record.mistake?.skill) {
        *misses.entry(skill).or_insert(0) += 1;
    }
    if let Some((skill, _)) =
        misses.into_iter().max_by_key(|&(_, count)| count).filter(|_| drill.is_none())
    {
        text += &format!(" To drill your weakest step, add --step {skill}.");
    }
    Some(text)
}
