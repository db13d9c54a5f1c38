//! The games and a drill, through a real pseudo-terminal.

use rexpect::{
    process::wait::WaitStatus,
    session::{PtySession, spawn_command},
};

use crate::support::{CHENEY, Folder};

struct Terminal(PtySession);

impl Terminal {
    fn start(folder: &Folder, arguments: &str, no_color: &str) -> Self {
        let mut command = std::process::Command::new(CHENEY);
        command.args(arguments.split(' ')).current_dir(folder.path());
        command.env("TERM", "xterm").env("NO_COLOR", no_color).env_remove("CLICOLOR");
        Self(spawn_command(command, Some(30_000)).unwrap())
    }

    /// Waits for this text, and returns what came before it.
    #[track_caller]
    fn sees(&mut self, text: &str) -> String {
        self.0.exp_string(text).unwrap()
    }

    #[track_caller]
    fn answers(&mut self, prompt: &str, keys: &str) -> String {
        let before = self.sees(prompt);
        self.0.send(keys).unwrap();
        self.0.flush().unwrap();
        before
    }

    #[track_caller]
    fn ends_cleanly(mut self) {
        self.0.exp_eof().unwrap();
        assert!(matches!(self.0.process.wait(), Ok(WaitStatus::Exited(_, 0))));
    }
}

#[test]
fn the_assistant_edits_completes_undoes_and_leaves_on_ctrl_d() {
    let folder = Folder::new();
    let mut terminal = Terminal::start(&folder, "play assistant", "");
    terminal.answers("card 1 of 5: ", "sev\th\t\r");
    terminal.answers("card 2 of 5: ", "7H\r");
    terminal.sees("appears twice");
    terminal.answers("card 2 of 5: ", "2X\x7fD AS\r");
    terminal.answers("card 4 of 5: ", "und\t\r");
    terminal.sees("Took back: ace of spades");
    terminal.answers("card 3 of 5: ", "6D 5C 6C\r");
    let shown = terminal.answers("Round 2, card 1 of 5: ", "\x04");
    assert!(
        shown.contains("five of clubs\r\ntwo of diamonds\r\nsix of diamonds\r\nseven of hearts")
    );
    assert!(shown.contains("\x1b[31m7    ") && !shown.contains("six of clubs"));
    terminal.ends_cleanly();
}

#[test]
fn the_magician_lists_history_without_colour_and_leaves_on_ctrl_c() {
    let folder = Folder::new();
    let mut terminal = Terminal::start(&folder, "play magician --log log.csv --style words", "1");
    terminal.answers("card 1 of 4: ", "JC 8D 6H AD\r");
    let named = terminal.answers("Round 2, card 1 of 4: ", "history\r");
    assert!(
        named.contains("two of clubs") && named.contains("2    ") && !named.contains("\x1b[1m")
    );
    terminal.sees("jack of clubs,eight of diamonds");
    terminal.answers("card 1 of 4: ", "\x03");
    terminal.ends_cleanly();
    folder.run("check --file log.csv").prints("ok\n");
}

#[test]
fn a_drill_diagnoses_explains_and_sums_up() {
    let folder = Folder::new();
    let mut terminal = Terminal::start(
        &folder,
        "practice magician --step count --seed 1 --count 2 --history h",
        "1",
    );
    terminal.sees("the step is 4");
    terminal.answers("> ", "QD\r");
    terminal.sees("counted the wrong way");
    terminal.answers("> ", "explain\r");
    terminal.sees("key: start here");
    terminal.answers("> ", "quit\r");
    terminal.sees("0 of 1 right");
    terminal.ends_cleanly();
}

#[test]
fn a_log_that_cannot_be_written_can_be_tried_again_or_skipped() {
    let folder = Folder::new();
    let log = folder.path().join("log.csv");
    let aside = folder.path().join("aside.csv");
    let mut terminal = Terminal::start(&folder, "play magician --log log.csv", "1");
    terminal.sees("Round 1, card 1 of 4: ");
    // Nobody can write to a folder, not even the superuser.
    std::fs::rename(&log, &aside).unwrap();
    std::fs::create_dir(&log).unwrap();
    terminal.answers("", "JC 8D 6H AD\r");
    terminal.answers("to go on without it: ", "skip\r");
    terminal.sees("two of clubs");
    terminal.answers("Round 2, card 1 of 4: ", "5C 2D 6D 7H\r");
    terminal.sees("to go on without it: ");
    std::fs::remove_dir(&log).unwrap();
    std::fs::rename(&aside, &log).unwrap();
    terminal.answers("", "\r");
    terminal.answers("Round 3, card 1 of 4: ", "\x04");
    terminal.ends_cleanly();
    assert!(folder.read("log.csv").ends_with(b"hidden1\n2,5C,2D,6D,7H,6C\n"));
}
