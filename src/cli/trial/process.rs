//! Starting a program, and making sure that it ends, with every process that it started.

use std::{
    ffi::OsString,
    io,
    process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio},
    sync::{
        Once,
        atomic::{AtomicU32, Ordering},
    },
};

/// The exit status that shells give a command which Ctrl-C ended.
const INTERRUPTED: i32 = 130;

/// The process id of the program that is running, or 0, for the handler of Ctrl-C.
static RUNNING_ID: AtomicU32 = AtomicU32::new(0);

/// A running program. Dropping it kills the program and its descendants.
pub struct Process(Child);

/// Our ends of a program's three streams.
pub struct Pipes {
    pub stdin: ChildStdin,
    pub stdout: ChildStdout,
    pub stderr: ChildStderr,
}

impl Process {
    /// Starts the program that the first word names, with the other words as its arguments.
    pub fn start(command_line: &[OsString]) -> io::Result<(Self, Pipes)> {
        kill_on_ctrl_c();
        let mut command = Command::new(&command_line[0]);
        command.args(&command_line[1..]);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        // In a process group of its own, the program can be killed together with its descendants.
        // The group 0 means a new one, with the program's own id.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);

        let mut process = Self(command.spawn()?);
        RUNNING_ID.store(process.0.id(), Ordering::SeqCst);
        let pipes = process.take_pipes().ok_or(io::ErrorKind::BrokenPipe)?;
        Ok((process, pipes))
    }

    /// Moves the streams out of the child. All three were piped, so the first call always succeeds.
    fn take_pipes(&mut self) -> Option<Pipes> {
        Some(Pipes {
            stdin: self.0.stdin.take()?,
            stdout: self.0.stdout.take()?,
            stderr: self.0.stderr.take()?,
        })
    }

    /// The program's exit status, if it has ended. Any descendants are then killed, since they
    /// could hold its output open.
    pub fn poll_exit(&mut self) -> io::Result<Option<ExitStatus>> {
        let status = self.0.try_wait()?;
        if status.is_some() {
            kill_with_descendants(self.0.id());
        }
        Ok(status)
    }
}

impl Drop for Process {
    /// Kills the program, and waits for it so that it leaves no zombie process behind.
    fn drop(&mut self) {
        kill_with_descendants(RUNNING_ID.swap(0, Ordering::SeqCst));
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Sets a handler for Ctrl-C, once, that kills the running program and then exits. A terminal sends
/// Ctrl-C only to our own process group, so the program wouldn't get it.
fn kill_on_ctrl_c() {
    static SET_HANDLER: Once = Once::new();
    SET_HANDLER.call_once(|| {
        let _ = ctrlc::set_handler(|| {
            kill_with_descendants(RUNNING_ID.load(Ordering::SeqCst));
            std::process::exit(INTERRUPTED);
        });
    });
}

/// Kills the process group that the program with this id leads. The id 0 stands for no program.
#[cfg(unix)]
fn kill_with_descendants(id: u32) {
    use rustix::process::{Pid, Signal, kill_process_group};
    if let Some(group) = i32::try_from(id).ok().and_then(Pid::from_raw) {
        let _ = kill_process_group(group, Signal::KILL);
    }
}

/// Kills a program and its tree of processes on Windows. The id 0 stands for no program.
#[cfg(not(unix))]
fn kill_with_descendants(id: u32) {
    if id != 0 {
        let _ = Command::new("taskkill").args(["/T", "/F", "/PID", &id.to_string()]).output();
    }
}
