//! The `cheney` program. The command itself is in the library, so that the Python package can run it
//! too.

fn main() -> std::process::ExitCode {
    cheney::unstable::cli::run(std::env::args_os()).into()
}
