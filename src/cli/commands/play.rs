use std::{
    io::{self, IsTerminal},
    path::{Path, PathBuf},
};

use cheney::{
    Routine, Seen, Style, Trick,
    unstable::{
        Role,
        game::{Game, LogLayout, Round, log_hazard, log_header, log_needs_mark, require_loggable},
        routines::routine_info,
        row::{Laid, Placed, laid},
        text::{plural, write_placed},
    },
};

use crate::cli::{
    journal::Journal,
    options::{RoutineOptions, StyleOption},
    output::print,
    prompt::Prompt,
    report::{Failure, Result, Source, Status, note, say},
    view::{BOLD, cards::draw, table::table},
};

#[derive(clap::Args)]
#[command(before_help = "\
Example:
  $ echo 7H 2D 6D 5C 6C | cheney play assistant --rules classroom
  six of clubs
  seven of hearts
  two of diamonds
  five of clubs
  $ echo 6C 7H 2D 5C | cheney play magician --rules classroom
  six of diamonds")]
pub struct Play {
    /// The computer's role
    role: Role,

    /// Add each finished round to this CSV file
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,

    #[command(flatten)]
    style: StyleOption,

    #[command(flatten)]
    routine: RoutineOptions,
}

const WORDS: &[&str] = &["undo", "restart", "history", "help", "quit"];
const HELP: &str = "\
Type one card or several, like 7H or queen of spades; Tab completes a name.
Or type `undo` (a card), `restart` (the round), `history` or `quit`.";

impl Play {
    pub fn run(self) -> Result {
        let mut game = Game::new(self.routine.routine()?, self.role);
        self.style.check(game.trick().deck());
        let log = self.log.as_deref().map(|path| open_log(path, game.routine())).transpose()?;
        let mut prompt = Prompt::new(game.trick().deck(), WORDS)?;
        let is_live = prompt.is_terminal();
        if is_live {
            let cards = plural(game.wanted(), "card");
            say(match self.role {
                Role::Assistant => {
                    format!("I am the assistant. Pick any {cards}.\n{}", self.help(&game))
                }
                Role::Magician => format!(
                    "I am the magician. Tell me the {cards} shown, in order.\n{}",
                    self.help(&game)
                ),
            });
        }
        let ask = |game: &Game| {
            format!(
                "Round {}, card {} of {}: ",
                game.round(),
                game.given().len() + 1,
                game.wanted()
            )
        };
        while let Some(line) = prompt.line(&ask(&game))? {
            // A deck may have a card named like a command, so the cards come first.
            match (game.enter(&line), &*line.trim().to_lowercase()) {
                (Ok(None), _) => {}
                (Ok(Some(round)), _) => {
                    if let Some((journal, layout)) = &log {
                        prompt.record(journal, &layout.line(game.trick(), &round))?;
                    }
                    self.announce(game.routine(), &round)?;
                }
                (_, "undo") => match game.undo() {
                    Some(card) => {
                        say(format_args!("Took back: {}.", self.list(game.trick(), &[card])))
                    }
                    None => say("This round has no card yet."),
                },
                (_, "restart") => while game.undo().is_some() {},
                (_, "history") => print(self.history(&game))?,
                (_, "help" | "?") if is_live => say(self.help(&game)),
                (_, "quit" | "exit") => break,
                (Err(error), _) => {
                    Failure::at(&error, Source { text: &line, place: None }).report();
                    if !game.given().is_empty() {
                        say(format_args!("So far: {}.", self.list(game.trick(), game.given())));
                    }
                }
            }
        }
        if !game.given().is_empty() {
            note(format_args!("round {} is unfinished", game.round()));
        }
        Ok(Status::Yes)
    }

    fn help(&self, game: &Game) -> String {
        let (deck, routine_info) = (game.trick().deck(), routine_info(game.routine()));
        let name = |index| deck.write(deck.card(index).as_slice(), Style::Short);
        let mut help = match deck.is_playing_cards() && deck.size() >= 52 {
            true => HELP.to_owned(),
            false => HELP
                .replace("7H or queen of spades", &[name(0), name(deck.size() - 1)].join(" or ")),
        };
        for (applies, role, line) in [
            (
                routine_info.read_options.ends_in_choice,
                Role::Assistant,
                "\nThe last card is the one that you keep.",
            ),
            (
                routine_info.orientations.down,
                Role::Magician,
                "\nType XX for a card that lies face down.",
            ),
            (
                routine_info.orientations.turned,
                Role::Magician,
                "\nAdd :turned to one that lies sideways.",
            ),
        ] {
            help.extend((applies && role == self.role).then_some(line));
        }
        help
    }

    fn list(&self, trick: &Trick, cards: &[Placed]) -> String {
        let names = cards
            .iter()
            .map(|&card| write_placed(trick.deck(), &[card], self.style.or(Style::Words)));
        names.collect::<Vec<_>>().join(", ")
    }

    /// The assistant never prints a hidden card.
    fn announce(&self, routine: &Routine, round: &Round) -> Result<()> {
        let trick = routine.trick();
        let (row, hidden) = (laid(&round.answer).first(trick.show()), round.answer.hidden());
        let is_assistant = self.role == Role::Assistant;
        let cards = if is_assistant { row.placed() } else { Laid::plain(hidden).placed() };
        let lines: Vec<String> = cards.iter().map(|&card| self.list(trick, &[card])).collect();
        if !io::stdout().is_terminal() {
            return print(lines.join("\n"));
        }
        // Beside a row that may have backs of its own, a hidden card would pass for one of them.
        let backs =
            if is_assistant && !routine_info(routine).orientations.down { hidden.len() } else { 0 };
        let faces = [cards, vec![Seen::face_down().into(); backs]].concat();
        let title = if is_assistant { "I show, in this order:" } else { "You are hiding:" };
        print(format_args!(
            "\n{BOLD}{title}{BOLD:#}\n{}\n{}\n",
            draw(trick.deck(), &faces),
            lines.join("\n")
        ))
    }

    fn history(&self, game: &Game) -> String {
        if game.rounds().is_empty() {
            return "No round is finished yet.".into();
        }
        let write = |cards: Laid| {
            write_placed(game.trick().deck(), &cards.placed(), self.style.or(Style::Symbols))
        };
        let mut rows = vec![["round", "shown", "hidden"].map(String::from).to_vec()];
        rows.extend(game.rounds().iter().map(|Round { number, answer }| {
            vec![
                number.to_string(),
                write(laid(answer).first(answer.shown().len())),
                write(Laid::plain(answer.hidden())),
            ]
        }));
        if self.role == Role::Assistant {
            rows.iter_mut().for_each(|row| row.truncate(2));
        }
        table(&rows, 3)
    }
}

fn open_log(path: &Path, routine: &Routine) -> Result<(Journal, LogLayout)> {
    let trick = routine.trick();
    require_loggable(trick.deck())?;
    let (header, mark) = (log_header(trick), if log_needs_mark(trick) { "\u{FEFF}" } else { "" });
    let journal = Journal::open(path, &format!("{mark}{header}\n"))?;
    let not_a_log = || {
        let message = format!("{} is not a log of this trick", path.display());
        Failure::usage(message, &format!("name a new file, or one that starts with {header}"))
    };
    let (mut layout, mut foreign) = (None, None);
    let first_bad_line = Journal::read(path, |number, line| {
        match layout {
            None if LogLayout::is_preamble(line) => {}
            None => layout = Some(LogLayout::of_header(trick, line).ok_or_else(not_a_log)?),
            Some(layout) if foreign.is_none() => {
                foreign = layout.foreign_cell(routine, line).map(|cell| (number, cell));
            }
            Some(_) => {}
        }
        Ok(())
    })?;
    let layout = layout.ok_or_else(not_a_log)?;
    if let Some((number, cell)) = foreign {
        let why = if first_bad_line.is_some_and(|bad| bad <= number) {
            "is not in this deck, and the log is not UTF-8 text; save it as CSV UTF-8"
        } else {
            "is not in this deck; the log is of another deck, or a spreadsheet changed it"
        };
        note(format_args!("{}:{number}: {cell} {why}", path.display()));
    }
    log_hazard(trick.deck()).into_iter().for_each(note);
    Ok((journal, layout))
}
