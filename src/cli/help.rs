//! How the help is laid out: the commands in groups, and the few flags that `-h` shows.
//!
//! The words of each command and flag are its doc comment, which clap takes as its help.

use clap::{
    Arg, Command,
    error::{ContextKind, ContextValue, ErrorKind},
};

use super::report::CommandError;

/// Commands that serve one purpose.
struct Group {
    heading: &'static str,
    commands: &'static [&'static str],
    /// Whether `-h` only names its commands, and leaves it to `--help` to describe them.
    is_for_specialists: bool,
}

const GROUPS: [Group; 5] = [
    Group {
        heading: "Have the computer do the trick",
        commands: &["assist", "reveal", "play"],
        is_for_specialists: false,
    },
    Group {
        heading: "Learn to do it yourself",
        commands: &["practice", "routines"],
        is_for_specialists: false,
    },
    Group {
        heading: "Teach it, or set it as a problem",
        commands: &["deal", "check", "judge", "rules", "infer"],
        is_for_specialists: false,
    },
    Group {
        heading: "Study it",
        commands: &["bound", "verify", "codebook", "plan", "dump"],
        is_for_specialists: true,
    },
    Group {
        heading: "Set up your shell",
        commands: &["completions", "man"],
        is_for_specialists: true,
    },
];

const INTRODUCTION: &str = "\
Fitch Cheney's card trick: you pick five cards, and an assistant shows four of
them in a row. From that row alone, the magician names the fifth.
To see it and learn it, open the web page, cheney.html; the README says how.";

const SHORT_ENDING: &str =
    "`cheney COMMAND -h` explains a command. `cheney --help` describes them all.";

const LONG_ENDING: &str = "\
`cheney COMMAND -h` shows a command's main flags, and `--help` shows them all.
`cheney --version` prints the version.
Exit status: 0 yes, 1 a verdict of no, 2 bad input or usage.";

/// Words that people try as commands, and where to find what they are looking for.
const SIGNPOSTS: [(&str, &str); 2] = [
    (
        "learn",
        "`cheney routines cue classic` prints the method, and `cheney practice` coaches you in it; \
         the web page, cheney.html, has a whole course under Learn",
    ),
    (
        "explain",
        "add --explain to assist or reveal, as in `cheney assist --explain 7H 2D 6D 5C 6C`",
    ),
];

/// Gives `cheney` itself a help that lists its commands in groups. Clap can only list them flat.
pub fn with_grouped_commands(cheney: Command) -> Command {
    let mut short_list = String::new();
    let mut long_list = String::new();
    for group in &GROUPS {
        // The headings are plain, because clap wraps this text wrongly if it has styles.
        let heading = group.heading;
        let described = format!("{heading}:\n{}", descriptions(&cheney, group));
        long_list += &format!("{described}\n");
        if group.is_for_specialists {
            short_list += &format!("{heading}: {}\n", group.commands.join(", "));
        } else {
            short_list += &described;
        }
    }
    let template =
        format!("{INTRODUCTION}\n\n{{before-help}}{{usage-heading}} {{usage}}{{after-help}}");
    cheney
        .help_template(template)
        .after_help(format!("{short_list}\n{SHORT_ENDING}"))
        .after_long_help(format!("{long_list}{LONG_ENDING}"))
}

/// A line for each command of a group, with what it does.
fn descriptions(cheney: &Command, group: &Group) -> String {
    let mut lines = String::new();
    for name in group.commands {
        let about = cheney.find_subcommand(name).and_then(Command::get_about);
        lines += &format!("  {name:11}  {}\n", about.cloned().unwrap_or_default());
    }
    lines
}

/// Makes a function for clap's `mut_args` that keeps all flags but these out of `-h`.
pub fn main_flags(names: &'static [&str]) -> impl Fn(Arg) -> Arg {
    move |argument| {
        let is_minor_flag = argument.get_long().is_some_and(|name| !names.contains(&name));
        argument.hide_short_help(is_minor_flag)
    }
}

/// A more useful error than clap's, if the user has tried a command such as `learn`.
pub fn signpost(usage_error: &clap::Error) -> Option<CommandError> {
    if usage_error.kind() != ErrorKind::InvalidSubcommand {
        return None;
    }
    let ContextValue::String(tried) = usage_error.get(ContextKind::InvalidSubcommand)? else {
        return None;
    };
    let (name, directions) = SIGNPOSTS.into_iter().find(|(name, _)| name == tried)?;
    Some(CommandError::usage(format_args!("there is no command {name}"), directions))
}
