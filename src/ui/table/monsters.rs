//! Making quick monsters, and the list of those in the fight with their XP.

use std::rc::Rc;
use std::sync::Arc;

use leptos::prelude::*;

use super::desk::Desk;
use super::{stepper, typed};
use crate::hero::Hero;
use crate::rules::named::Named;
use crate::save::limits;
use crate::table::fight::{Group, MOST_COMBATANTS, Order};
use crate::table::monster::{Defense, Monster};
use crate::table::quick::{self, Rank, Recipe, Role, TOP_LEVEL, Yardstick};
use crate::table::{invitation, party};
use crate::ui::fields::{Keyboard, local_field, local_menu, number_field, switch};
use crate::ui::view::View;
use crate::ui::widgets::{block, button, fold, group, live, memo, named_button, nothing, para, plain, span, when};

/// A GM who prepares before anyone has arrived most likely expects this many.
const USUAL_PARTY: i32 = 5;

/// Whom the fight is for: the party or, while there is none, the heroes that the table link would make.
#[derive(Clone, Copy)]
pub struct Setting {
    /// A hero of the table, and the party's level.
    pub model: Memo<(Hero, i32)>,
    /// What the GM typed in place of the party's level and size.
    level: RwSignal<Option<i32>>,
    heroes: RwSignal<Option<i32>>,
}

impl Setting {
    pub fn new(desk: Desk, pattern: Memo<Hero>) -> Self {
        let model = memo(move || {
            let (hero, level) =
                party::model(&desk.party.read()).unwrap_or_else(|| (pattern.get(), invitation::level(&pattern.read())));
            // Only the switches count, so that a wound does not make the monsters anew.
            let blank = hero.system.blank();
            (invitation::at_table(&blank, &hero, level).unwrap_or(blank), level)
        });
        Self { model, level: RwSignal::new(None), heroes: RwSignal::new(None) }
    }

    fn party_level(self) -> i32 {
        self.level.get().unwrap_or_else(|| self.model.read().1).clamp(1, TOP_LEVEL)
    }

    fn party_size(self, desk: Desk) -> i32 {
        let present = Some(desk.party.read().len() as i32).filter(|&count| count > 0);
        self.heroes.get().or(present).unwrap_or(USUAL_PARTY).clamp(1, MOST_COMBATANTS as i32)
    }

    fn has_quick_monsters(self) -> bool {
        self.model.read().0.system.monsters.is_some()
    }
}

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
        (Some(monster), Some(count @ 1..)) => {
            _ = desk.in_fight(Order::Add(Group { monster: Arc::new(monster), count }))
        }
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

fn stat_block(monster: &Monster, title: &str) -> Vec<View> {
    vec![
        block("gm-who", vec![span("name", title), span("hint", &monster.note)]),
        para("", monster.body_text()),
        para("", monster.attack_text()),
    ]
}

pub fn line_up(desk: Desk, setting: Setting) -> View {
    let groups = memo(move || desk.table.read().fight.groups());
    let entry = move |group: Group| {
        let (kind, name) = (group.clone(), &group.monster.name);
        let remove = move || {
            let fight = desk.table.read_untracked().fight.clone();
            let alike = fight.combatants.iter().filter(|each| each.monster.as_ref().is_some_and(|its| kind.is_of(its)));
            desk.in_fight(Order::Remove(alike.map(|each| each.key).collect()));
        };
        let mut parts = vec![named_button("close", "×", format!("Remove every {name}"), remove)];
        parts.extend(stat_block(&group.monster, &group.text()));
        parts.push(fold("fold", plain("Change its numbers"), move || typed::form(desk, Some(group.monster.clone()))));
        block("gm-block", parts)
    };
    let entries = live(move || match groups.get() {
        none if none.is_empty() => para("hint", "No monsters yet."),
        groups => group(groups.into_iter().map(entry).collect()),
    });
    group(vec![entries, when(move || setting.has_quick_monsters(), move || budget(desk, setting))])
}

fn budget(desk: Desk, setting: Setting) -> View {
    let figures = memo(move || (desk.table.read().fight.xp(), setting.party_size(desk), setting.party_level()));
    live(move || {
        let (spent, heroes, level) = figures.get();
        let steps = quick::budget(heroes, level).map(|(name, from)| format!("{name} from {from}"));
        let verdict =
            if spent == 0 { String::new() } else { format!("{spent} XP: {}", quick::difficulty(spent, heroes, level)) };
        let scale = format!(
            "Each monster is worth XP, and the total rates the fight. For a level {level} party of {heroes}: {}.",
            steps.join(", ")
        );
        block("gm-budget", vec![para("headline", verdict), para("hint", scale)])
    })
}
