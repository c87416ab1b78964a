//! What the GM does in a running fight. On a phone it stays under the thumb.

use leptos::prelude::*;

use super::afflictions::more;
use super::desk::Desk;
use super::setting::Setting;
use crate::play::log::headline;
use crate::rules::damage::DamageType;
use crate::rules::named::Named;
use crate::sheet::listed;
use crate::table::fight::{Key, Order, Waiting};
use crate::ui::fields::{Keyboard, local_field, local_menu, number_in};
use crate::ui::view::{View, element};
use crate::ui::widgets::{block, button, fold, group, live, live_text, memo, named_button, para, plain, when};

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

    pub fn clear(self) {
        self.keys.set(Vec::new());
    }

    /// Less those who have left the fight.
    pub fn present(self, desk: Desk) -> Vec<Key> {
        self.keys.read().iter().copied().filter(|&key| desk.table.read().fight.get(key).is_some()).collect()
    }

    pub fn order(self, desk: Desk, order: &dyn Fn(Vec<Key>) -> Order) {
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
                    local_menu("Damage type", setting.sheet.read_untracked().damage_menu(), kind),
                ],
            ),
            block("even", wounds),
            fold("fold", plain("Conditions and more"), move || more(desk, selection, setting)),
        ],
    )
}
