//! Long jobs that let other threads run, and that Ctrl-C can stop.

use std::{sync::OnceLock, thread};

use pyo3::prelude::*;

/// Runs a job without the GIL. The job is given a function that says whether to go on, and must
/// call it often. If a signal's handler raises an exception, as that of Ctrl-C does, the function
/// answers false from then on, and the exception takes the place of the job's result.
pub fn run_interruptibly<T: Send>(
    py: Python<'_>,
    job: impl Send + FnOnce(&(dyn Fn() -> bool + Sync)) -> T,
) -> PyResult<T> {
    let calling_thread = thread::current().id();
    let exception = OnceLock::new();
    let should_go_on = || {
        // Only the calling thread can see a signal. A job's other threads learn of it from here.
        if thread::current().id() == calling_thread
            && let Err(raised) = Python::attach(|py| py.check_signals())
        {
            // The first exception is kept.
            let _ = exception.set(raised);
        }
        exception.get().is_none()
    };
    let result = py.detach(|| job(&should_go_on));
    match exception.into_inner() {
        Some(raised) => Err(raised),
        None => Ok(result),
    }
}
