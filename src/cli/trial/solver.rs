//! Running someone else's program on lines of input, whatever it does.
//!
//! Its three streams each have a thread, so neither side ever waits for the other: a program may
//! answer line by line, or read everything first. The threads for its input and output report to
//! the calling thread through one channel. The calling thread takes the answers, and ends a program
//! that has been idle for too long.

use std::{
    ffi::OsString,
    io::{self, BufWriter, PipeWriter, Read, Write},
    iter, mem,
    process::{ChildStderr, ChildStdout, ExitStatus},
    sync::{
        Arc, Mutex, Weak,
        mpsc::{self, Receiver, RecvTimeoutError, SyncSender},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use cheney::unstable::{
    judge::Said,
    limits,
    read::{Lines, decode},
};

use super::process::Process;
use crate::cli::report::seconds;

/// How long to wait for an event before looking at the program's status and at the clock.
const EVENT_WAIT: Duration = Duration::from_millis(20);

/// How long to sleep between looks at a process or a thread that is about to end.
const POLL_INTERVAL: Duration = Duration::from_millis(1);

/// How long to wait for the rest of standard error once the program has been ended.
const STDERR_WAIT: Duration = Duration::from_millis(200);

/// How much of the end of standard error is kept.
const STDERR_TAIL_BYTES: usize = 1000;

/// How many events may be waiting. A program that prints faster than we mark is then held up.
const CHANNEL_CAPACITY: usize = 16;

/// One in this many lines of input is reported as a sign that the program is reading.
const LINES_PER_REPORT: usize = 256;

/// A program may print this many lines for each answer that is due, so that the answers can still
/// be found among its messages.
const MOST_LINES_PER_ANSWER: u64 = 10;

/// It may print this many more, such as a long greeting before a single case.
const SPARE_LINES: u64 = 1000;

/// A line that a program printed, which isn't blank.
#[derive(Clone)]
pub struct Line {
    /// Its number among all the lines of the run, from 1.
    pub number: u64,
    /// How many blank lines come just before it.
    pub blanks_before: u64,
    pub text: String,
}

impl Line {
    /// The line as the library's search for slips takes it.
    pub fn as_said(&self) -> Said<'_> {
        Said { text: &self.text, blanks_before: self.blanks_before as usize }
    }

    /// About how many bytes of memory it takes.
    pub fn size(&self) -> usize {
        2 * size_of::<Self>() + self.text.len()
    }
}

/// How a program can fail, apart from its answers.
pub enum Misconduct {
    /// It neither read nor answered for the whole time limit.
    Hang,
    /// It ended with a failing status.
    Crash(ExitStatus),
    /// It printed a line without end, or blank lines without end.
    EndlessLine,
    /// It printed many times as many lines as there are cases.
    EndlessLines,
}

/// How one run of a program ended.
pub struct Ending {
    pub misconduct: Option<Misconduct>,
    /// The last of what the program wrote to standard error.
    pub stderr_tail: String,
}

/// What the threads for a program's input and output report.
enum StreamEvent {
    /// The program has taken more input.
    TookInput,
    /// It has printed these lines.
    Printed(Vec<Line>),
    /// It has printed more than a line may hold, without finishing an answer.
    EndlessLine,
}

/// Runs a program on the lines of `input`, which call for `answers_due` lines in return. Each line
/// that it prints, unless blank, goes to `take_line`. The program may be idle for up to `timeout`
/// at a time. An error means that the program couldn't be run.
pub fn run(
    command_line: &[OsString],
    input: impl Iterator<Item = String> + Send + 'static,
    answers_due: u64,
    timeout: Duration,
    take_line: impl FnMut(Line),
) -> io::Result<Ending> {
    let (mut process, pipes) = Process::start(command_line)?;
    let events = spawn_input_and_output(pipes.stdin, pipes.stdout, input);
    let stderr_tail = StderrTail::spawn(pipes.stderr);
    let misconduct = watch(&mut process, &events, answers_due, timeout, take_line)?;
    // This kills the program if it still runs, and so closes its standard error.
    drop(process);
    Ok(Ending { misconduct, stderr_tail: stderr_tail.finish() })
}

/// Runs a program that needs no input, such as a compiler, for up to `timeout`. If it fails, the
/// result says how, and has the first and last of what it printed.
pub fn run_to_end(
    command_line: &[OsString],
    timeout: Duration,
) -> io::Result<Option<(String, Vec<String>)>> {
    const QUOTED_LINES: usize = 20;
    let mut printed = Vec::new();
    let keep = |line: Line| {
        if printed.len() < QUOTED_LINES {
            printed.push(line.text);
        }
    };
    let ending = run(command_line, iter::empty(), SPARE_LINES, timeout, keep)?;
    let how = match ending.misconduct {
        None => return Ok(None),
        Some(Misconduct::Crash(status)) => format!("ended with {status}"),
        Some(Misconduct::Hang) => format!("did nothing for {}", seconds(timeout)),
        Some(Misconduct::EndlessLine | Misconduct::EndlessLines) => "printed too much".to_owned(),
    };
    printed.extend(ending.stderr_tail.lines().map(str::to_owned));
    Ok(Some((how, printed)))
}

/// Takes the program's answers until it misbehaves, or has both closed its output and ended.
fn watch(
    process: &mut Process,
    events: &Receiver<StreamEvent>,
    answers_due: u64,
    timeout: Duration,
    mut take_line: impl FnMut(Line),
) -> io::Result<Option<Misconduct>> {
    let most_lines = answers_due.saturating_mul(MOST_LINES_PER_ANSWER).saturating_add(SPARE_LINES);
    let mut line_count = 0;
    let mut last_activity = Instant::now();
    let mut exit_status: Option<ExitStatus> = None;
    loop {
        match events.recv_timeout(EVENT_WAIT) {
            Ok(StreamEvent::TookInput) => last_activity = Instant::now(),
            Ok(StreamEvent::Printed(lines)) => {
                // Lines beyond those that are due buy no more time, or a slow flood would never
                // end.
                let were_due = line_count < answers_due;
                line_count += lines.len() as u64;
                lines.into_iter().for_each(&mut take_line);
                if line_count > most_lines {
                    return Ok(Some(Misconduct::EndlessLines));
                }
                if were_due {
                    last_activity = Instant::now();
                }
            }
            Ok(StreamEvent::EndlessLine) => return Ok(Some(Misconduct::EndlessLine)),
            Err(RecvTimeoutError::Timeout) => {}
            // The output is closed, and every line of it has been taken.
            Err(RecvTimeoutError::Disconnected) => match exit_status {
                Some(status) if status.success() => return Ok(None),
                Some(status) => return Ok(Some(Misconduct::Crash(status))),
                None => thread::sleep(POLL_INTERVAL),
            },
        }
        if exit_status.is_none() {
            exit_status = process.poll_exit()?;
        }
        if process.has_read_more() {
            last_activity = Instant::now();
        }
        if last_activity.elapsed() > timeout {
            return Ok(Some(Misconduct::Hang));
        }
    }
}

/// Starts the threads that write the program's input and read its output. The channel closes when
/// the output does, because the thread for the input holds only a weak reference to the sender.
fn spawn_input_and_output(
    stdin: PipeWriter,
    stdout: ChildStdout,
    input: impl Iterator<Item = String> + Send + 'static,
) -> Receiver<StreamEvent> {
    let (sender, events) = mpsc::sync_channel(CHANNEL_CAPACITY);
    let sender = Arc::new(sender);
    let weak_sender = Arc::downgrade(&sender);
    thread::spawn(move || write_input(stdin, input, &weak_sender));
    thread::spawn(move || read_output(stdout, &sender));
    events
}

/// Writes the lines to the program, and then closes its input. A full pipe blocks the writing, so
/// progress here is reported as a sign that the program is reading, even if it is silent.
fn write_input(
    stdin: PipeWriter,
    lines: impl Iterator<Item = String>,
    events: &Weak<SyncSender<StreamEvent>>,
) -> io::Result<()> {
    let mut stdin = BufWriter::new(stdin);
    for (index, line) in lines.enumerate() {
        writeln!(stdin, "{line}")?;
        if index % LINES_PER_REPORT == 0
            && let Some(events) = events.upgrade()
        {
            // If the channel is full, the events in it already show that the program is active.
            let _ = events.try_send(StreamEvent::TookInput);
        }
    }
    stdin.flush()
}

/// Reports the program's lines until its output ends, or nobody takes the reports.
fn read_output(mut stdout: ChildStdout, events: &SyncSender<StreamEvent>) {
    let mut splitter = LineSplitter::default();
    let mut buffer = vec![0; 1 << 16];
    // This count also catches a program that prints blank lines for ever.
    let mut bytes_since_answer = 0;
    while let Ok(length) = stdout.read(&mut buffer) {
        let Some(answers) = splitter.lines_in(&buffer[..length]) else {
            let _ = events.send(StreamEvent::EndlessLine);
            return;
        };
        if answers.is_empty() {
            bytes_since_answer += length;
        } else {
            bytes_since_answer = 0;
            if events.send(StreamEvent::Printed(answers)).is_err() {
                return;
            }
        }
        if bytes_since_answer > limits::LINE_BYTES {
            let _ = events.send(StreamEvent::EndlessLine);
            return;
        }
        if length == 0 {
            return;
        }
    }
}

/// Cuts a program's output into numbered lines.
#[derive(Default)]
struct LineSplitter {
    decoder: Lines,
    line_count: u64,
    /// How many blank lines there have been since the last other one.
    blanks: u64,
}

impl LineSplitter {
    /// The lines that a chunk completes, without the blank ones. `None` if a line is too long.
    fn lines_in(&mut self, chunk: &[u8]) -> Option<Vec<Line>> {
        let mut lines = Vec::new();
        let decoded = self.decoder.feed(chunk, |text| {
            if text.len() > limits::LINE_BYTES {
                return Err(());
            }
            self.line_count += 1;
            if text.trim().is_empty() {
                self.blanks += 1;
            } else {
                let blanks_before = mem::take(&mut self.blanks);
                lines.push(Line { number: self.line_count, blanks_before, text: text.to_owned() });
            }
            Ok(())
        });
        decoded.is_ok().then_some(lines)
    }
}

/// A thread that reads a program's standard error, and keeps the end of it.
struct StderrTail {
    bytes: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
}

impl StderrTail {
    /// Starts reading at once, so that the program never blocks on a full pipe.
    fn spawn(stderr: ChildStderr) -> Self {
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let shared_bytes = Arc::clone(&bytes);
        let reader = thread::spawn(move || keep_tail(stderr, &shared_bytes));
        Self { bytes, reader }
    }

    /// The text that was kept. The thread gets only a moment to end, since a process that has left
    /// the program's group could hold the stream open for ever.
    fn finish(self) -> String {
        let start = Instant::now();
        while !self.reader.is_finished() && start.elapsed() < STDERR_WAIT {
            thread::sleep(POLL_INTERVAL);
        }
        self.bytes.lock().map(|bytes| decode(&bytes)).unwrap_or_default()
    }
}

/// Reads the stream to its end, and keeps only its last [`STDERR_TAIL_BYTES`] bytes in `tail`.
fn keep_tail(mut stderr: ChildStderr, tail: &Mutex<Vec<u8>>) {
    let mut buffer = [0; 8192];
    while let Ok(length @ 1..) = stderr.read(&mut buffer) {
        let Ok(mut tail) = tail.lock() else { return };
        tail.extend(&buffer[..length]);
        let excess = tail.len().saturating_sub(STDERR_TAIL_BYTES);
        tail.drain(..excess);
    }
}
