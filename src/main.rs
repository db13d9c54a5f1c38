fn main() -> std::process::ExitCode {
    cheney::unstable::cli::run(std::env::args_os()).into()
}
