//! Conditions and effects for the chosen combatants, and the rarer orders.

use leptos::prelude::*;

use super::controls::Selection;
use super::desk::Desk;
use super::setting::Setting;
use super::stepper;
use crate::rules::damage::DamageType;
use crate::rules::effect::{Effect, Until};
use crate::rules::named::Named;
use crate::save::limits;
use crate::table::fight::{MOST_ROUNDS, Order, lasting};
use crate::ui::fields::{Keyboard, local_field, local_menu};
use crate::ui::view::View;
use crate::ui::widgets::{block, button, para, when};

/// The one duration that is no `Until`.
const ROUNDS: &str = "rounds";

pub fn more(desk: Desk, selection: Selection, setting: Setting) -> View {
    let sheet = setting.sheet.get_untracked();
    let mut durations: Vec<_> = sheet.durations.iter().map(|&until| (until.id(), lasting(until))).collect();
    durations.push((ROUNDS, "a number of rounds"));
    let text = |start: &str| RwSignal::new(start.to_owned());
    let until = text(durations.first().map_or("", |(id, _)| id));
    let rounds = RwSignal::new(Some(3));
    let afflict = move |effect: Effect| {
        selection.order(desk, &|keys| match Until::from_id(&until.get_untracked()) {
            Some(until) => Order::Afflict(keys, Effect { until, ..effect.clone() }),
            None => Order::AfflictFor(keys, effect.clone(), rounds.get_untracked().unwrap_or(0)),
        });
    };
    let conditions =
        sheet.conditions.iter().cloned().map(|each| button("chip", each.name.clone(), move || afflict(each.clone())));
    let refuse = move |reason: &str| desk.app.error.set(reason.to_owned());

    let most = limits::BONUS as i32;
    let (ongoing, kind) = (RwSignal::new(Some(5)), text(DamageType::default().id()));
    let add_ongoing = move || match ongoing.get_untracked().filter(|amount| (1..=most).contains(amount)) {
        Some(amount) => afflict(setting.sheet.get_untracked().ongoing(
            amount,
            DamageType::from_id(&kind.get_untracked()).unwrap_or_default(),
            Until::default(),
        )),
        None => refuse(&format!("Ongoing damage is a whole number from 1 to {most}.")),
    };
    let name = text("");
    let add_own = move || match name.get_untracked().trim() {
        "" => refuse("First give the effect a name."),
        name => afflict(Effect::new(name, Until::default())),
    };
    let remove = move || {
        // A newcomer can be given the key of one who has left.
        if desk.in_fight(Order::Remove(untrack(|| selection.present(desk)))) {
            selection.clear();
        }
    };
    let initiative = RwSignal::new(None);
    let set_initiative = move || match initiative.get_untracked().filter(|total| (-most..=most).contains(total)) {
        Some(total) => selection.order(desk, &|keys| Order::SetInitiative(keys, total)),
        None => refuse("First type the initiative."),
    };
    block(
        "stack",
        vec![
            block(
                "pair",
                vec![
                    local_menu("It lasts", durations, until),
                    when(move || *until.read() == ROUNDS, move || stepper("Rounds", rounds, (1, MOST_ROUNDS))),
                ],
            ),
            block("chips", conditions.collect()),
            para("hint", "The source of an effect is whoever's turn it is."),
            block(
                "pair",
                vec![stepper("Each turn", ongoing, (1, most)), local_menu("Of type", sheet.damage_menu(), kind)],
            ),
            button("", "Add ongoing damage", add_ongoing),
            block("pair", vec![local_field("Effect name", Keyboard::Line, name), button("", "Add effect", add_own)]),
            block(
                "pair",
                vec![stepper("Initiative", initiative, (-most, most)), button("", "Set initiative", set_initiative)],
            ),
            button("", "Remove from the fight", remove),
        ],
    )
}
