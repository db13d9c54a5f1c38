//! The drills that follow from circles and a table.

use super::{
    calls::{Reading, Says, Signals},
    lesson,
    pattern::Pattern,
    slips::{self, CIRCLE, NO_WRAP, OUTSIDER, WRONG_CIRCLE, WRONG_OUTSIDER, WRONG_PATTERN},
};
use crate::{
    cards::{Card, Deck, Placed},
    lesson::{Lesson, Words},
    phrase::say,
    seam::{Ask, Case, Coach, Diagnoses, Mistake, Role, Skill, Subject, Wanted},
    text::ordinal,
};

pub(super) const SUBJECT: Subject = Subject {
    name: "signals",
    title: "a routine of one's own",
    skills: &[CIRCLE, Skill::KEY, Skill::SORT, Skill::ORDER, Skill::LAY, Skill::COUNT, OUTSIDER],
    mistakes: &[
        WRONG_CIRCLE,
        WRONG_OUTSIDER,
        WRONG_PATTERN,
        NO_WRAP,
        Mistake::WRONG_WAY,
        Mistake::MISCOUNT,
        Mistake::KEY_PLACE,
        Mistake::WRONG_CARD,
        Mistake::WRONG_SORT,
        Mistake::MISREAD_ORDER,
    ],
    by_routine: true,
};

impl Signals {
    /// Every way to lay the case's row that says the same.
    fn same_rows(&self, case: &Case<'_>, pattern: &Pattern) -> Wanted {
        let (answer, mut ways) = (case.answer, vec![case.answer.laid().placed()]);
        let key = |cards: &[Card]| pattern.key.map(|at| cards[at]);
        let all = self.all(case.hand, case.round).into_iter();
        let same = all.filter(|other| {
            other.hidden() == answer.hidden() && key(other.shown()) == key(answer.shown())
        });
        ways.extend(
            same.filter(|other| other.lies == answer.lies).map(|other| other.laid().placed()),
        );
        Wanted::Laid(ways)
    }

    fn ask_of_step(
        &self,
        skill: Skill,
        case: &Case<'_>,
        pattern: &Pattern,
        key: Card,
        step: usize,
    ) -> Option<Ask> {
        use Role::{Assistant, Magician};
        let (shown, hidden, seen) = (case.answer.shown(), case.hidden()[0], case.row().placed());
        let (group, way, words) = (self.group(), self.rules.direction, pattern.in_words());
        let (at, table) = (pattern.key?, format!("step {step} is: {words}"));
        Some(match (skill, case.role) {
            (CIRCLE, Assistant) => {
                let pairs = self
                    .pairs(case.hand)
                    .map(|(key, hidden)| vec![case.hand[key], case.hand[hidden]]);
                let prompt = "Name two cards that could be the key and the hidden one.";
                let reason = say!("the two must share a {group}, as {} and {} do", key, hidden);
                Ask::new(case.hand, prompt, Wanted::Set(pairs.collect()), WRONG_CIRCLE, reason)
            }
            (CIRCLE, Magician) => {
                // The end of a run is what has to be learnt, so ask there if the count passes one.
                let path = || (0..step).map(|steps| self.count(key, steps));
                let is_join = |&card: &Card| {
                    self.deck
                        .in_whole_pack(card)
                        .0
                        .abs_diff(self.deck.in_whole_pack(self.count(card, 1)).0)
                        != 1
                };
                let from = path().find(is_join).unwrap_or(key);
                let reason =
                    say!("its circle runs {}, and round again", self.runs(self.circle(key)?));
                let prompt = format!("Which card is 1 step {way} from this one?");
                Ask::new(&[from], prompt, Wanted::Card(self.count(from, 1)), WRONG_CIRCLE, reason)
            }
            (Skill::KEY, Assistant) => {
                let prompt = say!(
                    "You will show these to say step {step}, with {} as the key. At which position, from 1?",
                    key
                );
                Ask::new(
                    &case.as_dealt(shown),
                    prompt,
                    Wanted::Number(at as u64 + 1),
                    Mistake::KEY_PLACE,
                    table,
                )
            }
            (Skill::KEY, Magician) => {
                let reason = format!("the key lies {} in this pattern: {words}", ordinal(at));
                Ask::new(
                    &seen,
                    "Which card is the key?",
                    Wanted::Set(vec![vec![key]]),
                    Mistake::KEY_PLACE,
                    reason,
                )
            }
            (Skill::SORT, _) if pattern.ranked.len() > 1 => {
                let sorted: Vec<Card> = pattern.ranked.iter().map(|&at| shown[at]).collect();
                let reason = say!("they sort {}", self.sorting());
                Ask::new(
                    &case.as_dealt(&sorted),
                    "Sort these, lowest first.",
                    Wanted::Cards(sorted.to_vec()),
                    Mistake::WRONG_SORT,
                    reason,
                )
            }
            (Skill::ORDER | Skill::LAY, Assistant) => {
                let prompt = say!("Lay these to say step {step}, with {} as the key.", key);
                Ask::new(
                    &case.as_dealt(shown),
                    prompt,
                    self.same_rows(case, pattern),
                    self.misreading(),
                    table,
                )
            }
            (Skill::ORDER | Skill::LAY, Magician) => Ask::new(
                &seen,
                "Which step does this row say?",
                Wanted::Number(step as u64),
                self.misreading(),
                table,
            ),
            (Skill::COUNT, Assistant) => {
                let either = [(key, hidden), (hidden, key)]
                    .into_iter()
                    .filter(|&(key, hidden)| self.step_to(key, hidden).is_some());
                let wanted = Wanted::Set(either.map(|(_, hidden)| vec![hidden]).collect());
                Ask::new(
                    &case.as_dealt(&[key, hidden]),
                    "Which of this pair do you hide?",
                    wanted,
                    Mistake::WRONG_WAY,
                    self.counted(key, step),
                )
            }
            (Skill::COUNT, Magician) => {
                let prompt =
                    format!("This is the key, and the step is {step}. Which card is hidden?");
                Ask::new(&[key], prompt, Wanted::Hidden, Mistake::MISCOUNT, self.counted(key, step))
            }
            _ => return None,
        })
    }
}

impl Coach for Signals {
    fn subject(&self) -> &'static Subject {
        &SUBJECT
    }

    fn skills(&self) -> Vec<Skill> {
        let used = &self.tables[0][..self.longest_step()];
        let has = |&skill: &Skill| match skill {
            OUTSIDER => !self.outsiders.is_empty(),
            Skill::SORT => used.iter().any(|pattern| pattern.ranked.len() > 1),
            Skill::ORDER | Skill::LAY => used.len() > 1 && self.misreading().skill == Some(skill),
            _ => !used.is_empty(),
        };
        SUBJECT.skills.iter().copied().filter(has).collect()
    }

    fn ask(&self, skill: Skill, case: &Case<'_>) -> Option<Ask> {
        let Reading { pattern, says } = self.read(case.row(), case.round)?;
        let card = match says {
            Says::Step { key, step } => return self.ask_of_step(skill, case, pattern, key, step),
            Says::Outsider(card) => (skill == OUTSIDER).then_some(card)?,
        };
        let (cards, prompt, wanted): (Vec<Placed>, Words, _) = match case.role {
            Role::Assistant => (
                case.as_dealt(case.answer.shown()).into_iter().map(Placed::from).collect(),
                say!("You hide the outsider {}. Lay these to say so.", card),
                self.same_rows(case, pattern),
            ),
            Role::Magician => {
                (case.row().placed(), "Which outsider does this row name?".into(), Wanted::Hidden)
            }
        };
        let reason = say!("the pattern for {} is: {}", card, pattern.in_words());
        Some(Ask::new(&cards, prompt, wanted, WRONG_OUTSIDER, reason))
    }

    fn assistant_slips(&self, case: &Case<'_>) -> Diagnoses {
        slips::of_assistant(self, case)
    }

    fn magician_slips(&self, case: &Case<'_>, named: &[Card]) -> Diagnoses {
        slips::of_magician(self, case, named[0])
    }

    fn cue_card(&self, _: &Deck) -> Lesson {
        lesson::cue_card(self)
    }

    fn step(&self, case: &Case<'_>) -> Option<usize> {
        match self.read(case.row(), case.round)?.says {
            Says::Step { step, .. } => Some(step),
            Says::Outsider(_) => None,
        }
    }

    fn invites(&self, case: &Case<'_>, mistake: Mistake, at_step: Option<usize>) -> bool {
        let Some(Reading { says: Says::Step { key, step }, .. }) =
            self.read(case.row(), case.round)
        else {
            return mistake == WRONG_OUTSIDER;
        };
        match mistake {
            WRONG_OUTSIDER => false,
            NO_WRAP => self.wraps(key, step),
            WRONG_CIRCLE => self.wraps(key, step) || self.suit(key) != self.suit(case.hidden()[0]),
            _ => at_step.is_none_or(|at_step| at_step == step),
        }
    }
}
