//! Adding monsters to a fight.

use std::rc::Rc;
use std::sync::Arc;

use leptos::prelude::*;

use super::desk::Desk;
use super::line_up::stat_block;
use super::setting::Setting;
use super::{stepper, typed};
use crate::rules::named::Named;
use crate::save::limits;
use crate::table::budget::TOP_LEVEL;
use crate::table::fight::{Group, MOST_COMBATANTS};
use crate::table::monster::Defense;
use crate::table::quick::{Rank, Recipe, Role, Yardstick};
use crate::ui::fields::{Keyboard, local_field, local_menu, number_field, switch};
use crate::ui::view::View;
use crate::ui::widgets::{block, button, fold, group, live, memo, nothing, para, plain, span, when};

/// A stepper that follows `usual` until the GM sets it.
fn following(label: &str, own: RwSignal<Option<i32>>, usual: Memo<i32>, most: i32) -> View {
    let emptied = RwSignal::new(false);
    let text =
        memo(move || if emptied.get() { String::new() } else { own.get().unwrap_or_else(|| usual.get()).to_string() });
    let set = move |number: Option<i32>, _| {
        emptied.set(number.is_none());
        own.set(number);
    };
    let mut field = number_field(label.to_owned(), text, (1, most), Rc::new(set));
    field.on_leave = Box::new(move || _ = emptied.try_set(false));
    field.view()
}

pub fn adder(desk: Desk, setting: Setting) -> View {
    let quick = move || {
        let own = fold("fold", plain("Type a monster's numbers"), move || typed::form(desk, None));
        block("stack", vec![quick_form(desk, setting), own])
    };
    group(vec![
        when(move || setting.has_quick_monsters(), quick),
        when(move || !setting.has_quick_monsters(), move || typed::form(desk, None)),
    ])
}

fn quick_form(desk: Desk, setting: Setting) -> View {
    let text = |start: &str| RwSignal::new(start.to_owned());
    let (name, role, rank, against) = (text(""), text(Role::default().id()), text(Rank::default().id()), text(""));
    let (count, level, area) = (RwSignal::new(Some(1)), RwSignal::new(None), RwSignal::new(false));
    let party_level = memo(move || setting.party_level());
    let yardstick = memo(move || Yardstick::new(&setting.model.read().0, party_level.get()));
    let monster = memo(move || {
        let recipe = Recipe {
            level: Some(level.get().unwrap_or_else(|| party_level.get()))
                .filter(|level| (1..=TOP_LEVEL).contains(level))?,
            role: Role::from_id(&role.read()).unwrap_or_default(),
            rank: Rank::from_id(&rank.read()).unwrap_or_default(),
            against: Defense::from_id(&against.read()),
            area: area.get(),
        };
        let mut monster = yardstick.read().as_ref()?.monster(recipe);
        if !name.read().trim().is_empty() {
            monster.name = name.read().trim().chars().take(limits::NAME).collect();
        }
        Some(monster)
    });
    let add = move || match (monster.get_untracked(), count.get_untracked()) {
        (Some(monster), Some(count @ 1..)) => desk.add(Group { monster: Arc::new(monster), count }),
        _ => desk.app.error.set(format!("Give a level from 1 to {TOP_LEVEL}, and how many there are.")),
    };
    let more = move || {
        let defenses = [vec![("", "The usual")], Defense::menu().split_off(1)].concat();
        let party = vec![
            following("Party level", setting.level, memo(move || setting.model.read().1), TOP_LEVEL),
            following("Heroes", setting.heroes, memo(move || setting.party_size(desk)), MOST_COMBATANTS as i32),
        ];
        let advice = "Monsters and their budget are measured against the party. Set its level and size here to prepare for a later night.";
        block(
            "stack",
            vec![
                local_menu("It attacks", defenses, against),
                switch(
                    "It attacks two at once, for less damage".to_owned(),
                    memo(move || area.get()),
                    Box::new(move |on| area.set(on)),
                ),
                para("hint", advice),
                block("pair", party),
            ],
        )
    };
    group(vec![
        block(
            "pair",
            vec![
                stepper("How many", count, (1, MOST_COMBATANTS as i32)),
                following("Monster level", level, party_level, TOP_LEVEL),
            ],
        ),
        block("pair", vec![local_menu("Role", Role::menu(), role), local_menu("Rank", Rank::menu(), rank)]),
        para(
            "hint",
            "The role shifts the numbers below. By rank, a minion has 1 hit point, an elite counts as two monsters and a solo as five.",
        ),
        local_field("Monster name", Keyboard::Line, name),
        live(move || {
            monster
                .read()
                .as_ref()
                .map_or_else(nothing, |monster| block("gm-block", stat_block(monster, &monster.name)))
        }),
        block(
            "gm-head",
            vec![
                span("hint", "The numbers are our stand-in, after 4th edition's."),
                button("primary", "Add to the fight", add),
            ],
        ),
        fold("fold", plain("Adjust its attack or the party"), more),
    ])
}
