use clap::CommandFactory;

use crate::cli::{
    Cli,
    output::print,
    report::{Failure, Result, Status},
};

#[derive(clap::Args)]
#[command(before_help = "Example:\n  $ cheney completions bash > cheney.bash")]
pub struct Completions {
    shell: clap_complete::Shell,
}

#[derive(clap::Args)]
#[command(
    before_help = "Example:\n  $ cheney man > cheney.1\n  $ cheney man assist > cheney-assist.1"
)]
pub struct Man {
    command: Vec<String>,
}

fn print_bytes(bytes: &[u8]) -> Result {
    print(String::from_utf8_lossy(bytes).trim_end()).map(|()| Status::Yes)
}

impl Completions {
    pub fn run(self) -> Result {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "cheney", &mut script);
        print_bytes(&script)
    }
}

impl Man {
    pub fn run(self) -> Result {
        let mut all = Cli::command().disable_help_subcommand(true);
        all.build();
        let command = self.command.iter().try_fold(&all, |command, name| {
            let unknown = || {
                Failure::usage(format_args!("there is no command {name}"), "see `cheney --help`")
            };
            command.find_subcommand(name).ok_or_else(unknown)
        })?;
        let mut page = Vec::new();
        let rendered = clap_mangen::Man::new(command.clone()).render(&mut page);
        rendered.map_err(|error| Failure::system("write the man page", &error))?;
        print_bytes(&page)
    }
}
