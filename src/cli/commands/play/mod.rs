//! `cheney play`: the computer takes a role, and is told its cards one or several at a time.

mod log;

use std::{
    io::{self, IsTerminal},
    path::PathBuf,
};

use cheney::{
    Deck, Routine, Seen, Style, Trick,
    unstable::{
        Role,
        game::{Game, Round},
        routines::routine_info,
        row::{Laid, Placed, whole_answer},
        text::{plural, write_placed},
        variant::{Layout, variant_of},
    },
};

use self::log::GameLog;
use crate::cli::{
    help::main_flags,
    options::{RoutineOptions, StyleOption},
    output::print,
    prompt::Prompt,
    report::{CommandError, Result, Source, Status, note, print_to_stderr},
    view::{
        self, BOLD,
        table::{Align, cells, table},
    },
};

/// What can be typed instead of a card, for Tab to complete.
const COMMANDS: &[&str] = &["undo", "restart", "history", "help", "quit"];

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
#[command(mut_args(main_flags(&["routine", "rules", "language"])))]
pub struct PlayCommand {
    /// The role that the computer takes
    role: Role,

    /// Add each finished round to this CSV file
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,

    #[command(flatten)]
    style: StyleOption,

    #[command(flatten)]
    routine: RoutineOptions,
}

impl PlayCommand {
    /// Plays rounds until the input ends or the user quits. A line that is neither cards nor a
    /// command is reported, and the game goes on.
    pub fn run(self) -> Result {
        let mut game = Game::new(self.routine.load()?, self.role);
        self.style.note_if_unused(game.trick().deck());
        let log =
            self.log.as_deref().map(|path| GameLog::open(path, game.routine())).transpose()?;
        let mut prompt = Prompt::new(game.trick().deck(), COMMANDS)?;
        if prompt.is_terminal() {
            print_to_stderr(self.greeting(&game));
            print_to_stderr(self.help(&game));
        }
        while let Some(line) = prompt.read_line(&prompt_text(&game))? {
            // A deck may have a card named like a command, so the line is tried as cards first.
            match game.enter(&line) {
                Ok(None) => {}
                Ok(Some(round)) => {
                    if let Some(log) = &log {
                        log.append(game.trick(), &round, &mut prompt)?;
                    }
                    self.announce(game.routine(), &round)?;
                }
                Err(error) => match line.trim().to_lowercase().as_str() {
                    "undo" => self.undo(&mut game),
                    "restart" => restart_round(&mut game),
                    "history" => print(self.history(&game))?,
                    "help" | "?" if prompt.is_terminal() => print_to_stderr(self.help(&game)),
                    "quit" | "exit" => break,
                    _ => {
                        CommandError::at(&error, Source::typed(&line)).report();
                        self.say_cards_so_far(&game);
                    }
                },
            }
        }
        if !game.given().is_empty() {
            note(format_args!("round {} is unfinished", game.round()));
        }
        Ok(Status::Yes)
    }

    /// The first line on a terminal, which gives the computer's role and the cards that it needs.
    fn greeting(&self, game: &Game) -> String {
        let cards = plural(game.wanted(), "card");
        match self.role {
            Role::Assistant => format!("I am the assistant. Pick any {cards}."),
            Role::Magician => {
                let order = if is_ordered(game.trick()) { "in order" } else { "in any order" };
                format!("I am the magician. Tell me the {cards} shown, {order}.")
            }
        }
    }

    /// How to type cards and commands, with the extra hints that this routine and role need.
    fn help(&self, game: &Game) -> String {
        let examples = example_cards(game.trick().deck());
        let mut text = format!(
            "Type one card or several, like {examples}; Tab completes a name.\n\
             Or type `undo` (a card), `restart` (the round), `history` or `quit`."
        );
        let info = routine_info(game.routine());
        if self.role == Role::Assistant && info.read_options.ends_in_choice {
            text += &match game.trick().hand() - game.trick().show() {
                1 => "\nThe last card is the one that you keep.".to_owned(),
                count => format!("\nThe last {count} cards are the ones that you keep."),
            };
        }
        if self.role == Role::Magician && info.orientations.down {
            text += "\nType XX for a card that lies face down.";
        }
        if self.role == Role::Magician && info.orientations.turned {
            text += "\nAdd :turned to one that lies sideways.";
        }
        text
    }

    /// Takes back the last card of the unfinished round, and says which it was.
    fn undo(&self, game: &mut Game) {
        match game.undo() {
            Some(card) => print_to_stderr(format_args!(
                "Took back: {}.",
                self.card_name(game.trick().deck(), card)
            )),
            None => print_to_stderr("This round has no card yet."),
        }
    }

    /// Reminds the user which cards of this round still stand, after a line was refused.
    fn say_cards_so_far(&self, game: &Game) {
        if !game.given().is_empty() {
            let names = self.card_names(game.trick().deck(), game.given());
            print_to_stderr(format_args!("So far: {}.", names.join(", ")));
        }
    }

    /// A card as the game says it: in words, unless `--style` asks for another form.
    fn card_name(&self, deck: &Deck, card: Placed) -> String {
        write_placed(deck, &[card], self.style.or(Style::Words))
    }

    fn card_names(&self, deck: &Deck, cards: &[Placed]) -> Vec<String> {
        cards.iter().map(|&card| self.card_name(deck, card)).collect()
    }

    /// Prints the computer's part of a finished round, one card a line, with a picture on a
    /// terminal. The assistant never prints a hidden card.
    fn announce(&self, routine: &Routine, round: &Round) -> Result<()> {
        let deck = routine.trick().deck();
        let (title, mut cards) = match self.role {
            Role::Assistant if is_ordered(routine.trick()) => {
                ("I show, in this order:", shown_cards(round))
            }
            Role::Assistant => ("I show, in any order:", shown_cards(round)),
            Role::Magician => ("You are hiding:", hidden_cards(round)),
        };
        let names = self.card_names(deck, &cards).join("\n");
        if !io::stdout().is_terminal() {
            return print(names);
        }
        // The hidden cards are drawn face down, unless they could pass for part of the row.
        if self.role == Role::Assistant && !routine_info(routine).orientations.down {
            cards.resize(round.answer.cards().len(), Seen::face_down().into());
        }
        let picture = view::cards::draw(deck, &cards);
        print(format_args!("\n{BOLD}{title}{BOLD:#}\n{picture}\n{names}\n"))
    }

    /// A table of the finished rounds.
    fn history(&self, game: &Game) -> String {
        if game.rounds().is_empty() {
            return "No round is finished yet.".into();
        }
        let deck = game.trick().deck();
        let style = self.style.or(Style::Symbols);
        let mut rows = vec![cells(&["round", "shown", "hidden"])];
        for round in game.rounds() {
            rows.push(vec![
                round.number.to_string(),
                write_placed(deck, &shown_cards(round), style),
                write_placed(deck, &hidden_cards(round), style),
            ]);
        }
        // The magician may be watching the assistant's screen, so the hidden cards are left out.
        if self.role == Role::Assistant {
            for row in &mut rows {
                row.pop();
            }
        }
        table(&rows, Align::Left)
    }
}

/// Takes back every card of the round so far.
fn restart_round(game: &mut Game) {
    while game.undo().is_some() {}
}

/// Asks for the next card, as in "Round 2, card 3 of 5: ".
fn prompt_text(game: &Game) -> String {
    let card_number = game.given().len() + 1;
    format!("Round {}, card {card_number} of {}: ", game.round(), game.wanted())
}

/// Two of the deck's cards, to show how they are typed.
fn example_cards(deck: &Deck) -> String {
    let is_full_pack = deck.is_playing_cards() && deck.size() >= 52;
    if is_full_pack {
        return "7H or queen of spades".into();
    }
    let name = |index| deck.write(deck.card(index).as_slice(), Style::Short);
    format!("{} or {}", name(0), name(deck.size() - 1))
}

/// Whether the order of a trick's shown cards says anything.
fn is_ordered(trick: &Trick) -> bool {
    variant_of(trick).layout() != Layout::Unordered
}

/// The round's row, with how each card lies. It has the faces of face-down cards too, since the
/// user must know which cards to lay. Only a hidden card that lies in the row goes unnamed.
fn shown_cards(round: &Round) -> Vec<Placed> {
    let answer = &round.answer;
    let mut row = whole_answer(answer).first(answer.shown().len()).placed();
    for card in &mut row {
        card.face = card.face.filter(|face| !answer.hidden().contains(face));
    }
    row
}

/// The round's hidden cards, as face-up cards that can be named or drawn.
fn hidden_cards(round: &Round) -> Vec<Placed> {
    Laid::plain(round.answer.hidden()).placed()
}
