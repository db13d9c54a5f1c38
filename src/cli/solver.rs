//! Running someone else's program on lines of input, whatever it does.
//!
//! Its three streams each have a thread, so neither side ever waits for the other: a program may
//! answer line by line, or read everything first.

use std::{
    ffi::OsString,
    io::{self, BufWriter, Read, Write},
    process::{Child, Command, ExitStatus, Stdio},
    sync::{
        Arc, Mutex, Once,
        atomic::{AtomicU32, Ordering},
        mpsc::{self, RecvTimeoutError, SyncSender},
    },
    thread,
    time::{Duration, Instant},
};

use cheney::unstable::{
    limits,
    read::{Lines, decode},
};

use crate::cli::report::{Failure, Result};

/// How a program can fail, apart from its answers.
pub enum Misconduct {
    /// It neither read nor answered for the whole time limit.
    Hang,
    /// It ended with a failing status.
    Crash(ExitStatus),
    /// It printed a line without end, or more lines than there are cases.
    Flood,
}

pub struct Ending {
    pub misconduct: Option<Misconduct>,
    /// The last of what it wrote to standard error.
    pub complaints: String,
}

enum Event {
    /// The program has taken more input.
    Fed,
    Lines(Vec<String>),
    EndlessLine,
}

/// The program that is running, or 0, for the handler of Ctrl-C.
static RUNNING: AtomicU32 = AtomicU32::new(0);

/// Kills the program, and all that it started, when dropped.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        kill_family(RUNNING.swap(0, Ordering::SeqCst));
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[cfg(unix)]
fn kill_family(id: u32) {
    use rustix::process::{Pid, Signal, kill_process_group};
    let _ = i32::try_from(id)
        .ok()
        .and_then(Pid::from_raw)
        .map(|group| kill_process_group(group, Signal::KILL));
}

#[cfg(not(unix))]
fn kill_family(id: u32) {
    if id != 0 {
        let _ = Command::new("taskkill").args(["/T", "/F", "/PID", &id.to_string()]).output();
    }
}

fn start(program: &[OsString]) -> io::Result<Running> {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| {
        let _ = ctrlc::set_handler(|| {
            kill_family(RUNNING.load(Ordering::SeqCst));
            std::process::exit(130);
        });
    });
    let mut command = Command::new(&program[0]);
    command.args(&program[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let child = command.spawn()?;
    RUNNING.store(child.id(), Ordering::SeqCst);
    Ok(Running(child))
}

/// Feeds the program these lines, and gives each line that it prints, unless blank, to `take`,
/// which answers false if that is one too many. The advice is for a program that won't start.
pub fn run(
    program: &[OsString],
    advice: &str,
    input: impl Iterator<Item = String> + Send + 'static,
    patience: Duration,
    mut take: impl FnMut(&str) -> bool,
) -> Result<Ending> {
    let cant_run = |error: io::Error| {
        Failure::usage(format_args!("can't run {}: {error}", program[0].display()), advice)
    };
    let mut running = start(program).map_err(cant_run)?;
    let child = &mut running.0;
    let (Some(stdin), Some(stdout), Some(stderr)) =
        (child.stdin.take(), child.stdout.take(), child.stderr.take())
    else {
        return Err(cant_run(io::ErrorKind::BrokenPipe.into()));
    };
    // The output's thread holds the only lasting sender, so the channel closes with the output.
    let (sender, events) = mpsc::sync_channel(16);
    let sender = Arc::new(sender);
    let fed = Arc::downgrade(&sender);
    thread::spawn(move || {
        write_lines(stdin, input, || drop(fed.upgrade().map(|events| events.try_send(Event::Fed))))
    });
    thread::spawn(move || read_lines(stdout, &sender));
    let tail = Arc::new(Mutex::new(Vec::new()));
    let listener = thread::spawn({
        let tail = Arc::clone(&tail);
        move || keep_tail(stderr, &tail)
    });

    let (mut active, mut status) = (Instant::now(), None);
    let misconduct = loop {
        match events.recv_timeout(Duration::from_millis(20)) {
            Ok(Event::Fed) => active = Instant::now(),
            Ok(Event::Lines(lines)) if lines.iter().all(|line| take(line)) => {
                active = Instant::now()
            }
            Ok(_) => break Some(Misconduct::Flood),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => match status {
                Some(status) => {
                    break Some(status)
                        .filter(|s: &ExitStatus| !s.success())
                        .map(Misconduct::Crash);
                }
                None => thread::sleep(Duration::from_millis(1)),
            },
        }
        if status.is_none() {
            status = child.try_wait().map_err(cant_run)?;
            // What it left running could hold its output open.
            status.inspect(|_| kill_family(child.id()));
        }
        if active.elapsed() > patience {
            break Some(Misconduct::Hang);
        }
    };
    drop(running);
    let stopped = Instant::now();
    while !listener.is_finished() && stopped.elapsed().as_millis() < 200 {
        thread::sleep(Duration::from_millis(1));
    }
    let complaints = tail.lock().map(|tail| decode(&tail)).unwrap_or_default();
    Ok(Ending { misconduct, complaints })
}

fn write_lines(
    stdin: impl Write,
    lines: impl Iterator<Item = String>,
    fed: impl Fn(),
) -> io::Result<()> {
    let mut stdin = BufWriter::new(stdin);
    for (number, line) in lines.enumerate() {
        writeln!(stdin, "{line}")?;
        if number % 256 == 0 {
            fed();
        }
    }
    stdin.flush()
}

fn read_lines(mut stdout: impl Read, events: &SyncSender<Event>) -> Option<()> {
    let (mut lines, mut bytes, mut since_line) = (Lines::default(), vec![0; 1 << 16], 0);
    loop {
        let (length, mut batch) = (stdout.read(&mut bytes).ok()?, Vec::new());
        let keep = |line: &str| {
            if line.len() > limits::LINE_BYTES {
                return Err(());
            }
            batch.extend((!line.trim().is_empty()).then(|| line.to_owned()));
            Ok(())
        };
        let is_overlong = lines.feed(&bytes[..length], keep).is_err();
        since_line = if batch.is_empty() { since_line + length } else { 0 };
        if is_overlong || since_line > limits::LINE_BYTES {
            return events.send(Event::EndlessLine).ok();
        }
        if !batch.is_empty() {
            events.send(Event::Lines(batch)).ok()?;
        }
        if length == 0 {
            return Some(());
        }
    }
}

fn keep_tail(mut stderr: impl Read, tail: &Mutex<Vec<u8>>) -> Option<()> {
    let mut bytes = [0; 8192];
    loop {
        let length = stderr.read(&mut bytes).ok().filter(|&length| length > 0)?;
        let mut tail = tail.lock().ok()?;
        tail.extend(&bytes[..length]);
        let excess = tail.len().saturating_sub(1000);
        tail.drain(..excess);
    }
}
