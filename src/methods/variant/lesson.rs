//! The lesson of the method `variant`.
//!
//! Both partners start from how many numbers a row can say. The assistant then finds the number and
//! lays it, and the magician takes the same scenes in reverse.

use num_bigint::BigUint;

use super::{
    choice,
    laying::{Reading, lower_count},
    roles::VariantRoles,
    split::Split,
};
use crate::{
    cards::{Card, Placed},
    interface::{Case, Role},
    lesson::{CardPhrase, Figure, Lesson, Scene},
    parts::{
        jump,
        ladder_lesson::{
            RungTable, jump_scene, jumped_cards, look_up_scene, naming_scene, numbering_scene,
            order_scene,
        },
        token_int::TokenInt,
    },
    phrase::{Grouped, say},
    trick::variant::Layout,
};

/// Explains one round to the case's partner.
pub(super) fn lesson<T>(roles: &VariantRoles<T>, case: &Case<'_>) -> Lesson
where
    T: TokenInt + Into<BigUint>,
{
    // The case's answer is valid, so its row reads.
    let Some(reading) = roles.laying.read(case.row()) else { return Lesson::default() };
    let number = roles.laying.token(&reading).into();

    let mut steps = split_scenes(roles, case, &reading.shown, &number);
    let may_turn = roles.variant.orientations().turned;
    let has_order = roles.variant.layout != Layout::Unordered;
    if may_turn && has_order {
        steps.push(two_parts_scene(roles, case.role, &reading));
    }
    match roles.variant.layout {
        Layout::Ordered => steps.push(order_scene(case.role, &reading.shown)),
        Layout::HiddenInRow => steps.push(arrangement_scene(roles, case, &reading)),
        Layout::Unordered => {}
    }
    if may_turn {
        steps.push(turns_scene(case, &reading));
    }
    match case.role {
        Role::Assistant => {
            let remark = if has_order { CardPhrase::default() } else { say!(variant_any_order) };
            steps.push(case.laying_scene(remark, |_| CardPhrase::default()));
        }
        Role::Magician => {
            steps.reverse();
            steps.push(naming_scene(case).with(case.revealed_figure(|_| CardPhrase::default())));
        }
    }

    let mut scenes = vec![ways_scene(roles)];
    scenes.extend(numbering_scene(case));
    scenes.extend(steps);
    Lesson { scenes }
}

/// The scene that counts the ways to lay the shown cards, and so the numbers that a row can say.
fn ways_scene<T: TokenInt>(roles: &VariantRoles<T>) -> Scene {
    let show = roles.size.show;
    let count = Grouped(&roles.laying.arrangements);
    let mut sentences = vec![match roles.variant.layout {
        Layout::Ordered => say!(variant_ways_ordered, count),
        Layout::Unordered => say!(variant_ways_unordered),
        Layout::HiddenInRow => say!(variant_ways_hidden_in_row, count),
    }];
    if roles.variant.orientations().turned {
        sentences.push(say!(variant_ways_turned, factor = Grouped(1u128 << show)));
    }
    let highest = roles.variant.ways(roles.size.hand, show) - 1u8;
    sentences.push(if highest == BigUint::ZERO {
        say!(variant_ways_only_one)
    } else {
        say!(variant_ways_total, highest = Grouped(highest))
    });
    Scene::new(say!(variant_ways_title), CardPhrase::sentences(sentences))
}

/// The scenes of the first stage, in the assistant's order. `number` is the token.
fn split_scenes<T: TokenInt>(
    roles: &VariantRoles<T>,
    case: &Case<'_>,
    shown: &[Card],
    number: &BigUint,
) -> Vec<Scene> {
    if let Split::Chosen = roles.split {
        return vec![choice_scene(case, shown, number)];
    }
    let size = jump::reduce(roles.size);
    let jumped = jumped_cards(case, size.hand);
    let mut scenes = Vec::new();
    if !jumped.is_empty() {
        scenes.push(jump_scene(case.role, &jumped));
    }
    if let Split::Table(_) = roles.split {
        scenes.push(look_up_scene(case, &jumped, number));
    } else if size.hand > size.show {
        let mut table = RungTable::new(vec![size.deck]);
        roles.split.split(roles.size, case.hand, &mut case.hand.to_vec(), &mut table);
        scenes.push(table.scene(case.role, CardPhrase::default(), number));
    }
    scenes
}

/// The scene that goes between the spectator's cards and their number.
fn choice_scene(case: &Case<'_>, shown: &[Card], number: &BigUint) -> Scene {
    let places: Vec<u64> = case.hidden().iter().map(|&card| choice::place(card, shown)).collect();
    let cards = CardPhrase::list(case.hidden());
    let number = number.to_string();
    let role = case.role.choice();
    let working = if places.len() == 1 {
        say!(variant_choice_of_one, role, card = cards, number)
    } else {
        let terms = (1..).zip(&places).map(|(count, place)| format!("C({place}, {count})"));
        let sum = Vec::from_iter(terms).join(" + ");
        let places = CardPhrase::join(places.iter().map(CardPhrase::verbatim), ", ");
        say!(variant_choice_of_several, role, cards, places, sum, number)
    };
    let text = CardPhrase::sentences([say!(variant_choice_renumber), working]);
    Scene::new(say!(variant_choice_title, role = case.role.choice()), text)
}

/// The scene that goes between the token and its two parts, for the arrangement and the turns.
fn two_parts_scene<T: TokenInt>(
    roles: &VariantRoles<T>,
    role: Role,
    reading: &Reading<T>,
) -> Scene {
    let number = roles.laying.token(reading).to_string();
    let count = roles.laying.arrangements.to_string();
    let arrangement = reading.arrangement.to_string();
    let turns = reading.turns;
    let sum = format!("{number} = {turns} x {count} + {arrangement}");
    let text = say!(variant_parts, role = role.choice(), number, count, arrangement, turns);
    Scene::new(say!(variant_parts_title, role = role.choice()), text)
        .with(Figure::Sum(CardPhrase::verbatim(sum)))
}

/// The scene that goes between a number and an arrangement of faces and backs.
fn arrangement_scene<T: TokenInt>(
    roles: &VariantRoles<T>,
    case: &Case<'_>,
    reading: &Reading<T>,
) -> Scene {
    let row = case.row();
    let terms = roles.laying.terms_with_backs(&reading.shown, row.orientations());
    let terms: Vec<String> = terms.map(|term| term.to_string()).collect();
    let straight: Vec<Placed> = row.seen().map(|card| card.straight().into()).collect();
    let text = say!(
        variant_arrangement,
        role = case.role.choice(),
        sum = terms.join(" + "),
        number = reading.arrangement.to_string()
    );
    let tag = |position: usize, _| (CardPhrase::verbatim(&terms[position]), true);
    Scene::new(say!(variant_arrangement_title, role = case.role.choice()), text)
        .with(Figure::row(&straight, tag))
}

/// The scene that goes between a number and the cards that are turned to spell it.
fn turns_scene<T>(case: &Case<'_>, reading: &Reading<T>) -> Scene {
    let worth = |card: Card| 1u64 << lower_count(&reading.shown, card);
    let mut turned = reading.shown.to_vec();
    turned.retain(|&card| reading.turns & worth(card) != 0);
    turned.sort_unstable();

    let role = case.role.choice();
    let working = if turned.is_empty() {
        say!(variant_turns_none, role)
    } else {
        let worths = turned.iter().map(|&card| CardPhrase::verbatim(worth(card)));
        let mut sum = CardPhrase::join(worths, " + ");
        if turned.len() > 1 {
            sum = sum.then(CardPhrase::verbatim(format!(" = {}", reading.turns)));
        }
        say!(variant_turns_some, role, cards = CardPhrase::list(&turned), sum)
    };
    let mark = |_, card: Placed| {
        let tag = card.face.map(|face| CardPhrase::verbatim(worth(face)));
        (tag.unwrap_or_default(), card.orientation.turned)
    };
    let text = CardPhrase::sentences([say!(variant_turns_rule), working]);
    Scene::new(say!(variant_turns_title, role = case.role.choice()), text)
        .with(Figure::row(&case.row().placed(), mark))
}
