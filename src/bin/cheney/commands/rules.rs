use std::path::PathBuf;

use cheney::unstable::preset_users;

use crate::{
    files,
    output::{Output, print},
    report::{Result, Status},
};

/// List and show the rules that partners can agree on
#[derive(clap::Args)]
#[command(before_help = "\
Example:
  $ cheney rules show mit > ours.toml
  $ cheney reveal --rules ours.toml JC 6H 8D AD
  2C")]
pub struct Rules {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// List the presets, and who plays by each
    #[command(before_help = "Example:\n  $ cheney rules list\n  classic    Code Golf question 175431 and MATLAB Cody problem 51451\n  ...")]
    List,

    /// Print rules as a rules file, with every key
    #[command(before_help = "Example:\n  $ cheney rules show classroom\n  sort = \"rank-first\"\n  ...")]
    Show {
        /// A preset or a rules file
        #[arg(value_name = "NAME|FILE")]
        rules: PathBuf,
    },
}

impl Rules {
    pub fn run(self) -> Result {
        match self.action {
            Action::List => {
                let mut output = Output::default();
                for name in cheney::Rules::presets() {
                    output
                        .line(format_args!("{name:10} {}", preset_users(name).unwrap_or_default()));
                }
                output.flush()?;
            }
            Action::Show { rules } => print(files::rules(&rules)?.to_string().trim_end())?,
        }
        Ok(Status::Yes)
    }
}
