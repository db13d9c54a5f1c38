//! Starting a program, and making sure that it ends, with every process that it started.

use std::{
    collections::BTreeSet,
    ffi::OsString,
    io::{self, PipeReader, PipeWriter},
    mem,
    process::{Child, ChildStderr, ChildStdout, Command, ExitStatus, Stdio},
    sync::{Mutex, MutexGuard, Once, PoisonError},
};

use super::start::refuse_crlf_script;

/// The exit status that shells give a command which Ctrl-C ended.
const INTERRUPTED: i32 = 130;

/// The process ids of the programs that are running, for the handler of Ctrl-C.
static RUNNING_IDS: Mutex<BTreeSet<u32>> = Mutex::new(BTreeSet::new());

fn running_ids() -> MutexGuard<'static, BTreeSet<u32>> {
    RUNNING_IDS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A running program. Dropping it kills the program and its descendants.
pub struct Process {
    child: Child,
    /// A copy of the program's end of its input, through which we can see how much is waiting.
    input: PipeReader,
    /// How many bytes were waiting there when we last looked.
    unread: u64,
}

/// Our ends of a program's three streams.
pub struct Pipes {
    pub stdin: PipeWriter,
    pub stdout: ChildStdout,
    pub stderr: ChildStderr,
}

impl Process {
    /// Starts the program that the first word names, with the other words as its arguments.
    pub fn start(command_line: &[OsString]) -> io::Result<(Self, Pipes)> {
        kill_on_ctrl_c();
        refuse_crlf_script(&command_line[0])?;
        let (input, stdin) = io::pipe()?;
        let mut command = Command::new(&command_line[0]);
        command.args(&command_line[1..]);
        command.stdin(input.try_clone()?).stdout(Stdio::piped()).stderr(Stdio::piped());
        // In a process group of its own, the program can be killed together with its descendants.
        // The group 0 means a new one, with the program's own id.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);

        // The lock is taken first, so that Ctrl-C can't come between the start and the record of
        // it.
        let mut ids = running_ids();
        let mut process = Self { child: command.spawn()?, input, unread: 0 };
        ids.insert(process.child.id());
        drop(ids);
        let (Some(stdout), Some(stderr)) =
            (process.child.stdout.take(), process.child.stderr.take())
        else {
            return Err(io::ErrorKind::BrokenPipe.into());
        };
        Ok((process, Pipes { stdin, stdout, stderr }))
    }

    /// Whether the program has taken any input since the last call. A short input fits in the pipe
    /// at once, so this is the only sign of life from a program that holds back its output.
    pub fn has_read_more(&mut self) -> bool {
        let unread = bytes_waiting(&self.input);
        unread < mem::replace(&mut self.unread, unread)
    }

    /// The program's exit status, if it has ended. Any descendants are then killed, since they
    /// could hold its output open.
    pub fn poll_exit(&mut self) -> io::Result<Option<ExitStatus>> {
        let status = self.child.try_wait()?;
        if status.is_some() {
            kill_with_descendants(self.child.id());
        }
        Ok(status)
    }
}

impl Drop for Process {
    /// Kills the program, and waits for it so that it leaves no zombie process behind.
    fn drop(&mut self) {
        kill_with_descendants(self.child.id());
        running_ids().remove(&self.child.id());
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Sets a handler for Ctrl-C, once, that kills the running programs and then exits. A terminal
/// sends Ctrl-C only to our own process group, so the programs wouldn't get it.
fn kill_on_ctrl_c() {
    static SET_HANDLER: Once = Once::new();
    SET_HANDLER.call_once(|| {
        let _ = ctrlc::set_handler(|| {
            // The lock is held to the end, so that no other thread starts another program.
            let ids = running_ids();
            ids.iter().copied().for_each(kill_with_descendants);
            std::process::exit(INTERRUPTED);
        });
    });
}

/// Kills the process group that the program with this id leads.
#[cfg(unix)]
fn kill_with_descendants(id: u32) {
    use rustix::process::{Pid, Signal, kill_process_group};
    if let Some(group) = i32::try_from(id).ok().and_then(Pid::from_raw) {
        let _ = kill_process_group(group, Signal::KILL);
    }
}

/// Kills a program and its tree of processes on Windows.
#[cfg(not(unix))]
fn kill_with_descendants(id: u32) {
    let _ = Command::new("taskkill").args(["/T", "/F", "/PID", &id.to_string()]).output();
}

/// How many bytes a pipe holds.
#[cfg(unix)]
fn bytes_waiting(pipe: &PipeReader) -> u64 {
    rustix::io::ioctl_fionread(pipe).unwrap_or(0)
}

/// Windows has no safe way to ask, so there a program must print to show that it is alive.
#[cfg(not(unix))]
fn bytes_waiting(_pipe: &PipeReader) -> u64 {
    0
}
