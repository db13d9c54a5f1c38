//! Running someone else's program on lines of input, whatever it does.
//!
//! Its three streams each have a thread, so neither side ever waits for the other: a program may
//! answer line by line, or read everything first. The threads for its input and output report to
//! the calling thread through one channel. The calling thread takes the answers, and ends a program
//! that has been idle for too long.

use std::{
    ffi::OsString,
    io::{self, BufWriter, Read, Write},
    process::{ChildStderr, ChildStdin, ChildStdout, ExitStatus},
    sync::{
        Arc, Mutex, Weak,
        mpsc::{self, Receiver, RecvTimeoutError, SyncSender},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use cheney::unstable::{
    limits,
    read::{Lines, decode},
};

use super::process::Process;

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

/// How a program can fail, apart from its answers.
pub enum Misconduct {
    /// It neither read nor answered for the whole time limit.
    Hang,
    /// It ended with a failing status.
    Crash(ExitStatus),
    /// It printed a line without end, or more lines than there are cases.
    Flood,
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
    /// It has printed these lines, none of which is blank.
    Printed(Vec<String>),
    /// It has printed more than a line may hold, without finishing an answer.
    EndlessLine,
}

/// Runs a program on the lines of `input`. Each line that it prints, unless blank, goes to
/// `take_answer`, which returns false if that is one line too many. The program may be idle for up
/// to `timeout` at a time. An error means that the program couldn't be run.
pub fn run(
    command_line: &[OsString],
    input: impl Iterator<Item = String> + Send + 'static,
    timeout: Duration,
    take_answer: impl FnMut(&str) -> bool,
) -> io::Result<Ending> {
    let (mut process, pipes) = Process::start(command_line)?;
    let events = spawn_input_and_output(pipes.stdin, pipes.stdout, input);
    let stderr_tail = StderrTail::spawn(pipes.stderr);
    let misconduct = watch(&mut process, &events, timeout, take_answer)?;
    // This kills the program if it still runs, and so closes its standard error.
    drop(process);
    Ok(Ending { misconduct, stderr_tail: stderr_tail.finish() })
}

/// Takes the program's answers until it misbehaves, or has both closed its output and ended.
fn watch(
    process: &mut Process,
    events: &Receiver<StreamEvent>,
    timeout: Duration,
    mut take_answer: impl FnMut(&str) -> bool,
) -> io::Result<Option<Misconduct>> {
    let mut last_activity = Instant::now();
    let mut exit_status: Option<ExitStatus> = None;
    loop {
        match events.recv_timeout(EVENT_WAIT) {
            Ok(StreamEvent::TookInput) => last_activity = Instant::now(),
            Ok(StreamEvent::Printed(lines)) => {
                for line in &lines {
                    if !take_answer(line) {
                        return Ok(Some(Misconduct::Flood));
                    }
                }
                last_activity = Instant::now();
            }
            Ok(StreamEvent::EndlessLine) => return Ok(Some(Misconduct::Flood)),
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
        if last_activity.elapsed() > timeout {
            return Ok(Some(Misconduct::Hang));
        }
    }
}

/// Starts the threads that write the program's input and read its output. The channel closes when
/// the output does, because the thread for the input holds only a weak reference to the sender.
fn spawn_input_and_output(
    stdin: ChildStdin,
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
    stdin: ChildStdin,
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
    let mut decoder = Lines::default();
    let mut buffer = vec![0; 1 << 16];
    // This count also catches a program that prints blank lines for ever.
    let mut bytes_since_answer = 0;
    while let Ok(length) = stdout.read(&mut buffer) {
        let Some(answers) = answers_in(&buffer[..length], &mut decoder) else {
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

/// The lines that a chunk of output completes, without the blank ones. `None` if a line is too long.
fn answers_in(chunk: &[u8], decoder: &mut Lines) -> Option<Vec<String>> {
    let mut answers = Vec::new();
    let decoded = decoder.feed(chunk, |line| {
        if line.len() > limits::LINE_BYTES {
            return Err(());
        }
        if !line.trim().is_empty() {
            answers.push(line.to_owned());
        }
        Ok(())
    });
    if decoded.is_ok() { Some(answers) } else { None }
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
