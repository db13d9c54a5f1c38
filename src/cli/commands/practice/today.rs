//! Today's practice: the session that the coach plans from the history.

use cheney::{
    Routine,
    unstable::{
        Role,
        coaching::{Session, Standing, Summary, role_for_today},
        drill_wording as wording, language_of,
    },
};

use super::{
    clock::now,
    dialogue::{Dialogue, Outcome, wrapped},
    options::SharedOptions,
};
use crate::cli::{output::print, report::Result, view::BOLD};

#[derive(clap::Args)]
pub struct TodayOptions {
    /// Your role in today's practice [default: your last one until you are ready in it, or else
    /// magician]
    #[arg(long, value_enum)]
    role: Option<Role>,

    #[command(flatten)]
    shared: SharedOptions,
}

impl TodayOptions {
    /// Runs today's practice, in the language that the flags ask for.
    pub fn run(&self) -> Result<()> {
        let routine = self.shared.routine()?;
        language_of(routine.trick().deck()).speak(|| self.practise(routine))
    }

    /// Says what today holds, asks the questions, and sums up.
    fn practise(&self, routine: Routine) -> Result<()> {
        let deck = routine.trick().deck().clone();
        let (journal, history) = self.shared.history.open()?;
        let role = match self.role {
            Some(role) => role,
            None => role_for_today(&routine, &history, now())?,
        };
        let mut session = Session::new(routine, role, history, now(), self.shared.seed.get()?)?;

        let style = self.shared.style();
        let mut dialogue = Dialogue::new(&deck, journal, style, session.length() as u64)?;
        print(introduction(session.standing()))?;
        if dialogue.is_terminal() {
            print(format_args!("{}\n", wording::OFFER_OF_HELP))?;
        }
        if ask_all(&mut session, &mut dialogue)? > 0 {
            print(ending(&session.summary(now())?))?;
        }
        Ok(())
    }
}

/// Asks the session's questions until they end or the learner quits. Returns how many answers were
/// recorded.
fn ask_all(session: &mut Session, dialogue: &mut Dialogue) -> Result<usize> {
    let mut recorded_count = 0;
    let mut part = None;
    while let Some(question) = session.ask() {
        if let Some(next_part) = session.part()
            && part != Some(next_part)
        {
            print(format_args!("{BOLD}{}{BOLD:#}\n", next_part.title()))?;
            part = Some(next_part);
        }
        match dialogue.ask(&question)? {
            Outcome::Quit => break,
            Outcome::Skipped(effort) => {
                if let Some(record) = session.skip(&question, effort) {
                    dialogue.keep(&record)?;
                    recorded_count += 1;
                }
                dialogue.give_solution(&question)?;
            }
            Outcome::Answered { diagnosis, effort } => {
                dialogue.keep(&session.record(&question, diagnosis.as_ref(), effort))?;
                recorded_count += 1;
                dialogue.give_feedback(&question, diagnosis.as_ref(), effort)?;
            }
        }
    }
    Ok(recorded_count)
}

/// The role, the parts of the session, and what it takes to be ready.
fn introduction(standing: &Standing) -> String {
    let mut text = format!("{BOLD}{}{BOLD:#}\n", wording::todays_title(standing.role));
    for part in standing.plan() {
        text += &format!("  {}\n", wording::part(part.title().to_string(), part.count));
    }
    text + &wrapped(&standing.verdict().to_string()) + "\n"
}

/// The score, what has changed, and what comes next.
fn ending(summary: &Summary) -> String {
    let mut lines = vec![format!("{BOLD}{}{BOLD:#}", wrapped(&summary.score.to_string()))];
    for sentence in summary.changes.iter().chain([&summary.next]) {
        lines.push(wrapped(&sentence.to_string()));
    }
    lines.join("\n")
}
