//! What the GM does in a running fight. On a phone it stays under the thumb.

use leptos::prelude::*;

use super::desk::Desk;
use super::monsters::Setting;
use super::stepper;
use crate::play::log::headline;
use crate::rules::damage::DamageType;
use crate::rules::effect::{Effect, Until};
use crate::rules::named::Named;
use crate::save::limits;
use crate::sheet::listed;
use crate::table::fight::{Key, MOST_ROUNDS, Order, Waiting, lasting};
use crate::ui::fields::{Keyboard, local_field, local_menu, number_in};
use crate::ui::view::{View, element};
use crate::ui::widgets::{block, button, fold, group, live, live_text, memo, named_button, para, plain, when};

/// The one duration that is no `Until`.
const ROUNDS: &str = "rounds";

/// The combatants that the next order is for.
#[derive(Clone, Copy)]
pub struct Selection {
    pub keys: RwSignal<Vec<Key>>,
    /// They have had an order. Another can follow, but a tap on someone else starts a new choice.
    served: StoredValue<bool>,
}

impl Selection {
    pub fn new() -> Self {
        Self { keys: RwSignal::default(), served: StoredValue::new(false) }
    }

    pub fn toggle(self, key: Key) {
        let mut keys = self.keys.write();
        match (keys.contains(&key), self.served.get_value()) {
            (_, true) => *keys = vec![key],
            (true, false) => keys.retain(|&other| other != key),
            (false, false) => keys.push(key),
        }
        self.served.set_value(false);
    }

    fn clear(self) {
        self.keys.set(Vec::new());
    }

    /// Less those who have left the fight.
    fn present(self, desk: Desk) -> Vec<Key> {
        self.keys.read().iter().copied().filter(|&key| desk.table.read().fight.get(key).is_some()).collect()
    }

    fn order(self, desk: Desk, order: &dyn Fn(Vec<Key>) -> Order) {
        if desk.in_fight(order(untrack(|| self.present(desk)))) {
            self.served.set_value(true);
        }
    }
}

pub fn result(desk: Desk) -> View {
    let lines = live(move || {
        desk.event.with(|event| {
            let first = headline(event);
            group(vec![para("headline", first), para("detail", event[first.len()..].trim_start())])
        })
    });
    element("div").class("gm-result").attr("role", "status").around(lines)
}

pub fn controls(desk: Desk, selection: Selection, setting: Setting) -> View {
    let pass = move |order: Order| {
        if desk.in_fight(order) {
            selection.clear();
        }
    };
    let turn = vec![
        button("", "Delay", move || pass(Order::Wait(Waiting::Delayed))),
        button("", "Ready", move || pass(Order::Wait(Waiting::Readied))),
        button("primary", "Next turn", move || pass(Order::NextTurn)),
    ];
    let attack = memo(move || {
        let table = desk.table.read();
        table
            .fight
            .active()
            .and_then(|active| active.monster.as_deref().map(|monster| monster.attack_text()))
            .unwrap_or_default()
    });
    let chosen = memo(move || !selection.present(desk).is_empty());
    let idle = move || {
        group(vec![
            live(move || para("gm-attack", attack.get())),
            para("hint", "Tap one creature or several to wound, heal or hinder them."),
        ])
    };
    let (amount, kind) = (RwSignal::new(String::new()), RwSignal::new(DamageType::default().id().to_owned()));
    let tools = move || tools(desk, selection, setting, [amount, kind], attack);
    let scrolling = vec![result(desk), when(move || !chosen.get(), idle), when(move || chosen.get(), tools)];
    block("gm-controls", vec![block("gm-scroll", scrolling), block("even", turn)])
}

fn tools(
    desk: Desk,
    selection: Selection,
    setting: Setting,
    [amount, kind]: [RwSignal<String>; 2],
    attack: Memo<String>,
) -> View {
    let names = live_text(move || {
        let (keys, table) = (selection.present(desk), desk.table.read());
        let names: Vec<&str> =
            keys.iter().filter_map(|&key| table.fight.get(key)).map(|each| each.name.as_str()).collect();
        if names.len() > 3 { format!("{} creatures", names.len()) } else { listed(&names, "and") }
    });
    let number = move || number_in(&amount.get_untracked()).unwrap_or(0);
    let damage_type = move || DamageType::from_id(&kind.get_untracked()).unwrap_or_default();
    let wounds = vec![
        button("harm", "Damage", move || selection.order(desk, &|keys| Order::Damage(keys, number(), damage_type()))),
        button("mend", "Heal", move || selection.order(desk, &|keys| Order::Heal(keys, number()))),
        button("", "Temporary", move || selection.order(desk, &|keys| Order::Temporary(keys, number()))),
    ];
    let strike = move || button("roll", "Roll the monster's attack", move || selection.order(desk, &Order::Attack));
    let close = named_button("close", "×", "Choose nobody".to_owned(), move || selection.clear());
    block(
        "gm-tools",
        vec![
            block("gm-head", vec![block("name", vec![names]), close]),
            when(move || !attack.read().is_empty(), strike),
            block(
                "pair",
                vec![
                    local_field("Amount", Keyboard::Digits, amount),
                    local_menu("Damage type", DamageType::menu(), kind),
                ],
            ),
            block("even", wounds),
            fold("fold", plain("Conditions and more"), move || more(desk, selection, setting)),
        ],
    )
}

fn more(desk: Desk, selection: Selection, setting: Setting) -> View {
    let sheet = setting.model.read_untracked().0.sheet();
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
        sheet.conditions.into_iter().map(|each| button("chip", each.name.clone(), move || afflict(each.clone())));
    let refuse = move |reason: &str| desk.app.error.set(reason.to_owned());

    let most = limits::BONUS as i32;
    let (ongoing, kind) = (RwSignal::new(Some(5)), text(DamageType::default().id()));
    let add_ongoing = move || match ongoing.get_untracked().filter(|amount| (1..=most).contains(amount)) {
        Some(amount) => afflict(Effect::ongoing(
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
                vec![stepper("Each turn", ongoing, (1, most)), local_menu("Of type", DamageType::menu(), kind)],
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
