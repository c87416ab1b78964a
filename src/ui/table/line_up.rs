//! The monsters in the fight, with their XP.

use leptos::prelude::*;

use super::desk::Desk;
use super::setting::Setting;
use super::typed;
use crate::table::budget;
use crate::table::fight::{Group, Order};
use crate::table::monster::Monster;
use crate::ui::view::View;
use crate::ui::widgets::{block, fold, group, live, memo, named_button, para, plain, span, when};

pub fn stat_block(monster: &Monster, title: &str) -> Vec<View> {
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
            let alike = fight.combatants.iter().filter(|each| kind.includes(each));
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
        let steps = budget::steps(heroes, level).map(|(name, from)| format!("{name} from {from}"));
        let verdict = if spent == 0 {
            String::new()
        } else {
            format!("{spent} XP: {}", budget::difficulty(spent, heroes, level))
        };
        let scale = format!(
            "Each monster is worth XP, and the total rates the fight. For a level {level} party of {heroes}: {}.",
            steps.join(", ")
        );
        block("gm-budget", vec![para("headline", verdict), para("hint", scale)])
    })
}
