//! `cheney completions` and `cheney man`, which are made from clap's definition of the command.

use crate::cli::{
    output::print,
    report::{CommandError, Result, Status},
};

#[derive(clap::Args)]
#[command(before_help = "\
Example:
  $ cheney completions bash > cheney.bash")]
pub struct CompletionsCommand {
    shell: clap_complete::Shell,
}

#[derive(clap::Args)]
#[command(before_help = "\
Example:
  $ cheney man > cheney.1
  $ cheney man assist > cheney-assist.1")]
pub struct ManCommand {
    command: Vec<String>,
}

impl CompletionsCommand {
    /// Prints the shell's script. `definition` describes the whole of `cheney`, with its
    /// subcommands.
    pub fn run(self, mut definition: clap::Command) -> Result {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut definition, "cheney", &mut script);
        print_bytes(&script)
    }
}

impl ManCommand {
    /// Prints the page of the subcommand that the arguments name, such as `judge pair`, or with
    /// none the page of `cheney` itself.
    pub fn run(self, definition: clap::Command) -> Result {
        let mut definition = definition.disable_help_subcommand(true);
        // Building sets up the flags of every subcommand, which are otherwise deferred.
        definition.build();
        let mut command = &definition;
        for name in &self.command {
            command = command.find_subcommand(name).ok_or_else(|| {
                CommandError::usage(
                    format_args!("there is no command {name}"),
                    "see `cheney --help`",
                )
            })?;
        }
        let mut page = Vec::new();
        clap_mangen::Man::new(command.clone())
            .render(&mut page)
            .map_err(|error| CommandError::system("write the man page", &error))?;
        print_bytes(&page)
    }
}

/// Prints what one of clap's generators wrote. They write to a buffer, and not to standard output,
/// so that a closed pipe is handled as in every other command.
fn print_bytes(bytes: &[u8]) -> Result {
    print(String::from_utf8_lossy(bytes).trim_end())?;
    Ok(Status::Yes)
}
