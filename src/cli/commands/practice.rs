use std::{
    io::{self, IsTerminal},
    path::PathBuf,
    time::{Instant, SystemTime},
};

use cheney::{
    Style,
    unstable::{
        Role,
        diagnose::Diagnosis,
        lesson::lesson,
        practice::{Drill, Form, History, Progress, Question, subjects},
        row::Orientation,
        text::write_placed,
    },
};
use clap::builder::{PossibleValue, PossibleValuesParser};
use serde_json::{Value, json};

use crate::cli::{
    history::HistoryOption,
    options::{JsonOption, RoutineOptions, SeedOption, StyleOption},
    output::{Output, print},
    prompt::Prompt,
    report::{Failure, Result, Source, Status},
    view::{self, BAD, BOLD, GOOD, cards::draw, lesson::wrap, progress},
};

#[derive(clap::Args)]
#[command(before_help = "\
Example:
  $ echo 7D | cheney practice magician --count 1 --seed 1
  1 of 1: 3♦ 7♥ 10♠ 8♦
  ...")]
pub struct Practice {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// See a hand, and lay the row
    #[command(
        before_help = "Example:\n  $ echo 8D 7H TS | cheney practice assistant --step sort --count 1 --seed 1\n  1 of 1: 7♥ 10♠ 8♦\n  ..."
    )]
    Assistant(Session),

    /// See a row, and name the hidden card
    #[command(
        before_help = "Example:\n  $ echo 115 | cheney practice magician --deck 124 --numbered-from 0 --count 1 --seed 1\n  1 of 1: 77, 49, 36, 47\n  ..."
    )]
    Magician(Session),

    /// Add the answers of another history, such as the page exports, to yours
    #[command(
        before_help = "Example:\n  $ echo 7D | cheney practice magician --count 1 --history phone.jsonl > /dev/null\n  $ cheney practice import phone.jsonl --history ours.jsonl\n  Added 1 answer; 0 already there."
    )]
    Import {
        /// The other history
        file: PathBuf,

        #[command(flatten)]
        history: HistoryOption,
    },

    /// Show accuracy and time for each step, and the trend
    #[command(
        before_help = "Example:\n  $ echo 7D | cheney practice magician --count 1 --history ours.jsonl > /dev/null\n  $ cheney practice stats --history ours.jsonl\n  As magician, by the suit method\n  ..."
    )]
    Stats {
        #[command(flatten)]
        history: HistoryOption,

        #[command(flatten)]
        format: JsonOption,
    },
}

#[derive(clap::Args)]
struct Session {
    /// Drill one step alone
    #[arg(long, alias = "drill", value_parser = steps())]
    step: Option<String>,

    /// How many questions
    #[arg(long, value_name = "N", default_value = "10")]
    count: u64,

    #[command(flatten)]
    history: HistoryOption,

    #[command(flatten)]
    seed: SeedOption,

    #[command(flatten)]
    style: StyleOption,

    #[command(flatten)]
    routine: RoutineOptions,
}

/// The steps of every method.
fn steps() -> PossibleValuesParser {
    let mut skills: Vec<_> = subjects().flat_map(|subject| subject.skills).collect();
    skills.sort_unstable();
    skills.dedup_by_key(|skill| skill.name);
    PossibleValuesParser::new(
        skills
            .into_iter()
            .map(|skill| PossibleValue::new(skill.name).help(skill.about.to_string())),
    )
}

fn json_row(row: &Progress) -> Value {
    let step = row.step.map(|step| step.name);
    let mut object = json!({ "method": row.method.name, "role": row.role, "step": step, "all": row.all, "trend": row.trend });
    if let Some(routine) = &row.routine {
        object["routine"] = routine.as_str().into();
    }
    object
}

impl Practice {
    pub fn run(self) -> Result {
        match self.action {
            Action::Assistant(session) => session.run(Role::Assistant),
            Action::Magician(session) => session.run(Role::Magician),
            Action::Import { file, history } => print(history.import(&file)?).map(|()| Status::Yes),
            Action::Stats { history, format } => {
                let rows = history.read()?.progress();
                let mut output = Output::default();
                match (format.json, rows.is_empty()) {
                    (true, _) => rows.iter().for_each(|row| output.line(json_row(row))),
                    (false, true) => {
                        output.line("No practice yet. Try `cheney practice magician`.")
                    }
                    (false, false) => output.line(progress::tables(&rows)),
                }
                output.flush().map(|()| Status::Yes)
            }
        }
    }
}

/// What the learner did with a question.
enum Reply {
    Marked(Option<Diagnosis>),
    Skipped,
    Left,
}

impl Session {
    fn run(&self, role: Role) -> Result {
        let (routine, style) = (self.routine.routine()?, self.style.or(Style::Symbols));
        self.style.check(routine.trick().deck());
        let mut prompt = Prompt::new(routine.trick().deck(), &["skip", "explain", "quit"])?;
        let mut drill = Drill::new(routine, role, self.step.as_deref(), self.seed.get()?)?;
        let (journal, earlier) = self.history.open()?;
        earlier.records.iter().for_each(|record| drill.remember(record));
        if prompt.is_terminal() {
            print(format_args!(
                "You are the {role}. Or type `skip`, `explain` (the last one) or `quit`.\n"
            ))?;
        }
        let (mut session, mut last) = (History::default(), None);
        for number in 1..=self.count {
            let question = drill.ask()?;
            self.show(number, &question, style)?;
            let mut start = Instant::now();
            let again = || {
                let explanation = last.as_ref().map(|last: &Question| {
                    let steps = lesson(&last.routine, &last.answer, role);
                    view::lesson::draw(&steps, last.routine.trick().deck(), style, true)
                });
                print(explanation.as_deref().unwrap_or("No question is finished yet.\n"))?;
                self.show(number, &question, style)
            };
            match reply(&mut prompt, &question, &mut start, again)? {
                Reply::Left => break,
                Reply::Skipped => {
                    print(format_args!("An answer is {}.\n", question.solution(style)))?
                }
                Reply::Marked(miss) => {
                    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
                    let record = drill.record(
                        &question,
                        miss.as_ref(),
                        start.elapsed().as_millis() as u64,
                        now,
                    );
                    prompt.record(&journal, &record.line())?;
                    print(verdict(&question, miss, record.millis, style))?;
                    session.records.push(record);
                }
            }
            last = Some(question);
        }
        progress::summary(&session).into_iter().try_for_each(print)?;
        Ok(Status::Yes)
    }

    fn show(&self, number: u64, question: &Question, style: Style) -> Result<()> {
        let deck = question.routine.trick().deck();
        let gap = if deck.is_playing_cards() && style != Style::Words { " " } else { ", " };
        let names: Vec<String> =
            question.cards.iter().map(|&card| write_placed(deck, &[card], style)).collect();
        let round = question.round.map(|round| format!(", round {round}")).unwrap_or_default();
        let mut text = format!("{number} of {}{round}: {}", self.count, names.join(gap));
        if io::stdout().is_terminal() {
            text = format!("{BOLD}{text}{BOLD:#}\n{}", draw(deck, &question.cards));
        }
        let how = match question.form() {
            Form::FromTable(_, Orientation { down: true, turned: true }) => {
                " Add :down, :turned or both to say how one lies."
            }
            Form::FromTable(_, Orientation { down: true, .. }) => {
                " Add :down to one that lies face down."
            }
            Form::FromTable(_, Orientation { turned: true, .. }) => {
                " Add :turned to one that lies sideways."
            }
            _ => "",
        };
        print(format_args!(
            "{text}\n{}",
            wrap(&(question.prompt.text(deck, style) + how), 79).join("\n")
        ))
    }
}

/// Asks until there is an answer. The clock starts again after an explanation.
fn reply(
    prompt: &mut Prompt,
    question: &Question,
    start: &mut Instant,
    explain: impl Fn() -> Result<()>,
) -> Result<Reply> {
    while let Some(line) = prompt.line("> ")? {
        match (question.mark(&line), &*line.trim().to_lowercase()) {
            (Ok(miss), _) => return Ok(Reply::Marked(miss)),
            (_, "skip") => return Ok(Reply::Skipped),
            (_, "quit" | "exit") => break,
            (_, "explain") => {
                explain()?;
                *start = Instant::now();
            }
            (Err(error), _) => {
                _ = Failure::at(&error, Source { text: &line, place: None }).report()
            }
        }
    }
    Ok(Reply::Left)
}

fn verdict(question: &Question, miss: Option<Diagnosis>, millis: u64, style: Style) -> String {
    let time = progress::time(millis);
    match miss {
        None => format!("{GOOD}Right{GOOD:#}, in {time}.\n"),
        Some(miss) => {
            let why =
                wrap(&miss.words().text(question.routine.trick().deck(), style), 77).join("\n  ");
            format!(
                "{BAD}Wrong{BAD:#}, in {time}. A right answer is {}.\n  {why}\n",
                question.solution(style)
            )
        }
    }
}
