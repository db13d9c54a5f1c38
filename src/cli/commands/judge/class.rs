//! `cheney judge class`: judges many programs, and prints a gradebook.

use std::{
    fs,
    num::NonZero,
    path::{Path, PathBuf},
    sync::atomic::{AtomicUsize, Ordering},
    thread,
    time::Duration,
};

use cheney::unstable::{Role, teaching::text_cell};
use indicatif::ProgressBar;
use serde_json::json;

use super::feedback::Feedback;
use crate::cli::{
    help::main_flags,
    output::Output,
    report::{CommandError, Result, Status, progress_bar},
    trial::{
        AnswerTotals, CommandLine, Exam, ExamOptions, NO_SHELL_ADVICE, Outcome, Program,
        StartFailure, Trouble, Verdict, run_to_end,
    },
};

/// A build may take this long, or as long as `--timeout` if that is more.
const BUILD_TIME: Duration = Duration::from_secs(60);

/// Judge many programs at once, and print a gradebook as CSV
///
/// This is no sandbox. Each program runs with your rights, and can read or change your files and
/// the other submissions. Run code that you don't trust in a container, or as another user.
#[derive(clap::Args)]
#[command(before_help = "\
Example:
  $ echo 'cheney reveal' > first.sh
  $ echo 'echo Welcome; cheney reveal' > second.sh
  $ cheney judge class magician --run 'sh {}' first.sh second.sh
  submission,verdict,right,cases,mistake
  first.sh,pass,1029,1029,
  second.sh,flood,1029,1029,")]
#[command(mut_args(main_flags(&["run", "rules", "count-first", "separator"])))]
pub struct ClassCommand {
    /// The programs' role
    role: Role,

    /// The submissions, each a file or a folder
    #[arg(required = true, value_name = "FILES")]
    submissions: Vec<PathBuf>,

    /// How to run one, with {} for its path, as in 'python3 {}'. There is no shell, and no sandbox
    #[arg(long, value_name = "CMD")]
    run: CommandLine,

    /// How to build one first, as in 'cc {} -o {}.out'
    #[arg(long, value_name = "CMD")]
    build: Option<CommandLine>,

    /// Write each submission's report to a file in this folder
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,

    #[command(flatten)]
    exam: ExamOptions,
}

impl ClassCommand {
    /// Judges every submission. The status is 0 only if all of them pass.
    pub fn run(self) -> Result {
        self.check_commands()?;
        for path in &self.submissions {
            fs::metadata(path).map_err(|error| {
                CommandError::system(format_args!("read {}", path.display()), &error)
            })?;
        }
        let exam = Exam::new(&self.exam, self.role)?;
        let feedback = self.feedback.as_deref();
        let feedback =
            feedback.map(|folder| Feedback::new(folder, &self.submissions)).transpose()?;

        let outcomes = self.judge_all(&exam)?;
        let status = Status::yes_if(outcomes.iter().all(|each| each.verdict == Verdict::Pass));
        // The gradebook is printed even if the reports can't be saved, and the other way round.
        let saved = feedback.map_or(Ok(()), |feedback| feedback.save(&outcomes));
        let printed = self.print_gradebook(&exam, &outcomes);
        saved.and(printed).map_err(|error| error.with_status_at_least(status))?;
        Ok(status)
    }

    /// Refuses commands that would treat every submission alike, or run a file's name as code.
    fn check_commands(&self) -> Result<()> {
        for (flag, command) in [("--run", Some(&self.run)), ("--build", self.build.as_ref())] {
            let Some(command) = command else { continue };
            if !command.has_placeholder() {
                let help = "write {} where the submission's path goes, as in 'python3 {}'";
                return Err(CommandError::usage(format_args!("{flag} has no {{}}"), help));
            }
            if command.has_placeholder_in_script() {
                return Err(CommandError::usage(
                    format_args!("{flag} has {{}} in a script, so a file's name could run as code"),
                    "give it as an argument, as in sh -c 'cd \"$1\" && make' sh {}",
                ));
            }
        }
        Ok(())
    }

    /// The outcome of each submission, in the order given.
    fn judge_all(&self, exam: &Exam) -> Result<Vec<Outcome>> {
        let count = self.submissions.len();
        let workers = thread::available_parallelism().map_or(1, NonZero::get).min(count);
        let bar = progress_bar(count as u64, "judging {wide_bar} {human_pos} of {human_len}");
        let next = AtomicUsize::new(0);
        let work = || {
            let mut done = Vec::new();
            loop {
                let index = next.fetch_add(1, Ordering::Relaxed);
                let Some(path) = self.submissions.get(index) else { return done };
                done.push((index, self.judge(exam, path)));
                bar.inc(1);
            }
        };
        let mut results: Vec<_> = thread::scope(|scope| {
            let threads: Vec<_> = (0..workers).map(|_| scope.spawn(work)).collect();
            let join = |thread: thread::ScopedJoinHandle<_>| {
                thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            };
            threads.into_iter().flat_map(join).collect()
        });
        results.sort_by_key(|(index, _)| *index);

        let mut outcomes = Vec::new();
        for (index, result) in results {
            let mut outcome = result?;
            // Another submission may have slowed this one down, so it is judged again alone.
            if outcome.verdict == Verdict::Hang && workers > 1 {
                bar.inc_length(1);
                outcome = self.judge(exam, &self.submissions[index])?;
                bar.inc(1);
            }
            outcomes.push(outcome);
        }
        Ok(outcomes)
    }

    /// Builds and runs one submission. Fails only if the fault is in the flags, such as a misspelt
    /// interpreter, which would otherwise fail the whole class.
    fn judge(&self, exam: &Exam, submission: &Path) -> std::result::Result<Outcome, StartFailure> {
        // With `./` before it, a name can't be taken for an option, or looked up as a command.
        let path: PathBuf = Path::new(".").join(submission).components().collect();
        let never_ran = |trouble| Outcome::new(&[trouble], &AnswerTotals::default(), &exam.count);
        let cant_start = |command: &CommandLine, verdict, failure: StartFailure| {
            if !command.starts_with_placeholder() {
                return Err(failure);
            }
            let clues = vec![failure.advice];
            Ok(never_ran(Trouble { verdict, explanation: failure.message, clues }))
        };

        if let Some(build) = &self.build {
            let words = build.words_for(&path);
            match run_to_end(&words, self.exam.trial.timeout.max(BUILD_TIME)) {
                Ok(None) => {}
                Ok(Some((how, clues))) => {
                    let explanation = format!("{} {how}", words[0].display());
                    return Ok(never_ran(Trouble { verdict: Verdict::Build, explanation, clues }));
                }
                Err(error) => {
                    let failure = StartFailure::new(&words[0], &error, NO_SHELL_ADVICE);
                    return cant_start(build, Verdict::Build, failure);
                }
            }
        }
        let command_line = &self.run.words_for(&path);
        let program = Program { name: "program", command_line, advice: NO_SHELL_ADVICE };
        exam.sit(&program, ProgressBar::hidden())
            .or_else(|failure| cant_start(&self.run, Verdict::Crash, failure))
    }

    fn print_gradebook(&self, exam: &Exam, outcomes: &[Outcome]) -> Result<()> {
        let is_json = self.exam.trial.format.json;
        let mut output = Output::default();
        if !is_json {
            output.line("submission,verdict,right,cases,mistake");
        }
        for (path, outcome) in self.submissions.iter().zip(outcomes) {
            let name = path.to_string_lossy();
            if is_json {
                let mut object = outcome.json();
                object["submission"] = json!(name);
                output.line(object);
            } else {
                let name = text_cell(&name);
                let verdict = outcome.verdict.name();
                let mistake = outcome.mistake.map_or("", |mistake| mistake.name);
                output.line(format_args!(
                    "{name},{verdict},{},{},{mistake}",
                    outcome.right, exam.count
                ));
            }
        }
        output.flush()
    }
}
