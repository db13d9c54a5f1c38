//! The lesson and the cue card that follow from circles and a table.

use super::{
    calls::{Reading, Says, Signals},
    pattern::Pattern,
};
use crate::{
    cards::{Card, Placed, playing::SUIT_WORDS},
    lesson::{Figure, Lesson, Scene, Words},
    phrase::say,
    rules::{Direction, KeyPosition},
    seam::{Case, Role},
    text::{ordinal, plural},
};

pub(super) fn lesson(signals: &Signals, case: &Case<'_>) -> Lesson {
    let Some(Reading { pattern, says }) = signals.read(case.row(), case.round) else {
        return Lesson::default();
    };
    let teller = Teller { signals, case, pattern };
    let scenes = match (says, case.role) {
        (Says::Outsider(card), _) => teller.outsider(card),
        (Says::Step { key, step }, Role::Assistant) => teller.assistant(key, step),
        (Says::Step { key, step }, Role::Magician) => teller.magician(key, step),
    };
    Lesson { scenes: scenes.into_iter().flatten().collect() }
}

struct Teller<'a> {
    signals: &'a Signals,
    case: &'a Case<'a>,
    pattern: &'a Pattern,
}

impl Teller<'_> {
    fn row(&self) -> Vec<Placed> {
        self.case.answer.laid().placed()
    }

    fn tagged(&self, is_lit: impl Fn(usize) -> bool) -> Figure {
        Figure::row(&self.row(), |at, _| (self.pattern.tag(at), is_lit(at)))
    }

    /// The scene on telling low from high, if the pattern does.
    fn sorting(&self) -> Option<Scene> {
        let shown = self.case.answer.shown();
        let cards = Words::join(self.pattern.ranked.iter().map(|&at| shown[at]), " < ");
        let text = say!(
            "The order of {} cards matters. Compare them {}: {}.",
            self.pattern.ranked.len().to_string(),
            self.signals.sorting(),
            cards
        );
        let scene = Scene::new("Tell low from high", text)
            .with(self.tagged(|at| self.pattern.ranked.contains(&at)));
        (self.pattern.ranked.len() > 1).then_some(scene)
    }

    /// Why the key lies where it does, if the rules move it.
    fn position(&self) -> String {
        let shown = self.signals.in_whole_pack(self.case.answer.shown().iter().copied());
        match &self.signals.rules.key_position {
            KeyPosition::Fixed(_) => String::new(),
            moving => moving.reason(self.case.round, &shown) + " ",
        }
    }

    /// The scene on the table, unless there is only one step to say.
    fn table(&self, title: &str, step: usize) -> Option<Scene> {
        let (signals, words) = (self.signals, self.pattern.in_words());
        let binary = signals.binary().map(|worths| match self.pattern.lies.down {
            0 => "With every card face up, the order of those after the key decides. ".into(),
            _ => format!("The faces count in binary: the places are worth {worths}, and those face up add to {step}. "),
        });
        let text = format!(
            "{}The partners agreed on a pattern for each step. {}Step {step} is: {words}.",
            self.position(),
            binary.unwrap_or_default()
        );
        let table = signals.table(self.case.round, self.case.answer.shown().iter().copied());
        let scene = Scene::new(title, text).with(self.tagged(|_| true));
        (signals.longest_step() > 1).then(|| scene.with(signals.table_figure(table, Some(step))))
    }

    fn outsider(&self, card: Card) -> Vec<Option<Scene>> {
        let (words, table) = (self.pattern.in_words(), self.signals.outsiders_figure(Some(card)));
        let is = say!("{} is an outsider: it is in no circle, and has a pattern of its own", card);
        match self.case.role {
            Role::Assistant => vec![
                Some(
                    Scene::new(
                        "Hide the outsider",
                        say!("{}. It can be hidden whenever it is held, and needs no pair.", is),
                    )
                    .with(Figure::row(self.case.hand, |_, held| {
                        (if held == card { "outsider" } else { "" }, held == card)
                    }))
                    .with(table),
                ),
                self.sorting(),
                Some(
                    self.case
                        .laying(format!("Its pattern is: {words}."), |at| self.pattern.tag(at)),
                ),
            ],
            Role::Magician => vec![
                self.sorting(),
                Some(
                    Scene::new(
                        "Look at how the cards lie",
                        format!("They lie: {words}. No step has that pattern, so there is no key."),
                    )
                    .with(self.tagged(|_| true))
                    .with(table),
                ),
                Some(
                    Scene::new(
                        "Name the outsider",
                        say!("{}, which is this one. The hidden card is {}.", is, card),
                    )
                    .with(self.case.named(|at| self.pattern.tag(at))),
                ),
            ],
        }
    }

    fn assistant(&self, key: Card, step: usize) -> Vec<Option<Scene>> {
        let (signals, hidden, hand) = (self.signals, self.case.hidden()[0], self.case.hand);
        let (circle, group) = (signals.circle(key).unwrap_or_default(), signals.group());
        let (size, groups) = (hand.len(), plural(signals.circles.len(), group));
        let but = if signals.outsiders.is_empty() { "" } else { ", unless one is an outsider" };
        let which = match signals.suit(key).filter(|_| group == "suit") {
            Some(suit) => format!("are both {}", SUIT_WORDS[suit]).into(),
            None => say!("are both in the circle {}", signals.runs(circle)),
        };
        let (length, reach, way) =
            (circle.len(), plural(signals.reach(key), "step"), signals.rules.direction);
        let near = match signals.reach(key) == length / 2 {
            true => format!(
                "On a circle of {length}, one of two cards is always at most {reach} {way} from the other."
            ),
            false => format!(
                "The hand always has two cards of which one is at most {reach} {way} from the other."
            ),
        };
        let tag = |_, card| match card {
            _ if card == key => ("key", true),
            _ if card == hidden => ("hidden", true),
            _ => ("", false),
        };
        let any = match self.pattern.filling.len() > self.pattern.ranked.len() {
            true => " Any of the other cards will do where the pattern says any or face down.",
            false => "",
        };
        let position = ordinal(self.pattern.key.unwrap_or(0));
        vec![
            Some(Scene::new("Find a pair", say!("There are {size} cards and only {groups}, so two cards always share one{but}. Here {} and {} {}.", key, hidden, which))
                .with(Figure::row(hand, |_, card| ("", card == key || card == hidden)))),
            Some(Scene::new("Hide one of them", say!("{near} {}, so hide {}. Show {}: it is the key, and tells the magician where to start counting.", signals.counted(key, step), hidden, key))
                .with(Figure::row(hand, tag))
                .with(signals.circle_figure(key, step))),
            self.sorting(),
            self.table("Let the row say the step", step),
            Some(self.case.laying(format!("The key lies {position}.{any}"), |at| self.pattern.tag(at))),
        ]
    }

    fn magician(&self, key: Card, step: usize) -> Vec<Option<Scene>> {
        let (signals, at) = (self.signals, self.pattern.key.unwrap_or(0));
        let (position, steps, way) = (ordinal(at), plural(step, "step"), signals.rules.direction);
        let circle = signals.runs(signals.circle(key).unwrap_or_default());
        vec![
            self.sorting(),
            self.table("Read the step from the row", step),
            Some(Scene::new("Find the key", say!("The key lies {position}: it is {}. The hidden card is in its circle, which runs {}, and round again.", key, circle))
                .with(self.tagged(|place| place == at))),
            Some(Scene::new("Count round the circle", say!("Count {steps} {way} from {}. The hidden card is {}.", key, self.case.hidden()[0]))
                .with(self.case.named(|at| self.pattern.tag(at)))
                .with(signals.circle_figure(key, step))),
        ]
    }
}

pub(super) fn cue_card(signals: &Signals) -> Lesson {
    let (group, way, longest) = (signals.group(), signals.rules.direction, signals.longest_step());
    let along = if way == Direction::Up {
        "Counting up follows this order, which is clockwise on a ring."
    } else {
        "Counting down goes against this order, which is clockwise on a ring."
    };
    let alike = group == "suit" && signals.have_same_ranks();
    let each = if alike { "Each suit is a circle like this" } else { "Each of these is a circle" };
    let mut circles =
        Scene::new("Circles", format!("{each}: after its last card comes its first. {along}"));
    circles.figures.extend(
        signals
            .circles
            .iter()
            .take(if alike { 1 } else { usize::MAX })
            .map(|cards| Figure::Circle { cards: cards.clone(), path: Vec::new() }),
    );

    let position = &signals.rules.key_position;
    let mut text = Words::from(match position {
        KeyPosition::Fixed(_) => String::new(),
        moving => {
            moving.rule() + " The table has it first: move it, and keep the others in order. "
        }
    });
    if let Some(worths) = signals.binary() {
        text = text.then(format!(
            "The faces count in binary: the places are worth {worths}, and those face up add to the step. The key is the first card face up. "
        ));
    }
    if signals.patterns().any(|pattern| pattern.lies.turned != 0) {
        text = text.then("A turned card lies sideways. ");
    }
    if signals.patterns().any(|pattern| pattern.filling.len() > pattern.ranked.len()) {
        let backs = if signals.patterns().any(|pattern| pattern.lies.down != 0) {
            ", and any card may lie face down"
        } else {
            ""
        };
        text = text.then(format!("Where it says any, lay any card face up{backs}. "));
    }
    if signals.patterns().any(|pattern| pattern.ranked.len() > 1) {
        text =
            text.then(say!("Low and high compare the cards beside the key {}.", signals.sorting()));
    }
    let table = &signals.tables
        [if let KeyPosition::Fixed(at) = position { *at % signals.tables.len() } else { 0 }];
    let patterns = Scene::new("Patterns", text).with(signals.table_figure(table, None));

    let outsiders = Scene::new(
        "Outsiders",
        "These are in no circle. Each has a pattern of its own, with no key.",
    )
    .with(signals.outsiders_figure(None));
    let has_outsiders = !signals.outsiders.is_empty();
    let (first, unless) = match has_outsiders {
        true => (
            "If you hold an outsider, hide it and lay its pattern. Otherwise find",
            "If the pattern is an outsider's, name that. Otherwise it",
        ),
        false => ("Find", "The pattern"),
    };
    let range = match longest {
        1 => "1 step".into(),
        _ if signals.circles.iter().all(|circle| signals.reach(circle[0]) == longest) => {
            format!("1 to {longest} steps")
        }
        _ => format!("1 to {longest} steps, and at most half its circle,"),
    };
    let roles = [
        Scene::new(
            "Assistant",
            format!(
                "{first} two cards of one {group}. Hide the one that is {range} {way} from the other, which is the key. Lay the pattern for that step."
            ),
        ),
        Scene::new(
            "Magician",
            format!(
                "{unless} gives the key and the step. Count that many {way} from the key, round its circle."
            ),
        ),
    ];
    Lesson {
        scenes: [circles, patterns]
            .into_iter()
            .chain(has_outsiders.then_some(outsiders))
            .chain(roles)
            .collect(),
    }
}
