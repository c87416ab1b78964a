//! Hit points: the hero's, and those of companions and summons.

use leptos::prelude::*;

use crate::play::Action;
use crate::rules::damage::DamageType;
use crate::rules::health::FATAL_FAILURES;
use crate::rules::named::Named;
use crate::sheet::Sheet;
use crate::sheet::standing::Ally;
use crate::sheet::stat::Group;
use crate::ui::cards::buttons;
use crate::ui::fields::{Keyboard, local_field, local_menu, number_in};
use crate::ui::session::Session;
use crate::ui::view::{View, element};
use crate::ui::widgets::{block, button, heading, live, live_text, named_button, plain};
use crate::ui::{form, stats};

fn amount_in(field: RwSignal<String>) -> i32 {
    number_in(&field.get_untracked()).unwrap_or(0)
}

pub fn health(session: Session) -> View {
    let (amount, kind) = (RwSignal::new(String::new()), RwSignal::new(DamageType::default().id().to_owned()));
    let damage = move || {
        let kind = DamageType::from_id(&kind.get_untracked()).unwrap_or_default();
        session.act(Action::Damage { amount: amount_in(amount), kind, ally: None });
    };
    let kinds = session.sheet.read_untracked().damage_menu();
    let entry = vec![local_field("Amount", Keyboard::Digits, amount), local_menu("Damage type", kinds, kind)];
    let actions = vec![
        button("harm", "Damage", damage),
        button("mend", "Heal", move || session.act(Action::Heal { amount: amount_in(amount), ally: None })),
        button("", "Temporary", move || session.act(Action::Temporary(amount_in(amount)))),
    ];
    let status = session.part(|sheet| sheet.standing.status.id());
    let parts = vec![
        block(
            "now",
            vec![stats::tiles(session, "gauges", Group::Now, false), block("status", vec![session.text(status_line)])],
        ),
        gauge(session),
        block("pair", entry),
        block("even", actions),
        buttons(session, |sheet| sheet.reserves.clone()),
        form::inputs(session, session.part(|sheet| sheet.counters.clone())),
        stats::tiles(session, "tiles-4", Group::Health, false),
    ];
    element("div").class("health stack").live_attr("data-status", Box::new(move || Some(status.get()))).holding(parts)
}

fn status_line(sheet: &Sheet) -> String {
    let standing = &sheet.standing;
    let mut line = standing.status.label().to_owned();
    if standing.health.temporary > 0 {
        line += &format!("\n+{} temporary", standing.health.temporary);
    }
    if standing.health.failed_saves > 0 {
        line += &format!("\n{} of {FATAL_FAILURES} saves failed", standing.health.failed_saves);
    }
    line
}

fn gauge(session: Session) -> View {
    let width = session.part(|sheet| {
        let (health, vitals) = (&sheet.standing.health, &sheet.standing.vitals);
        format!("{}%", health.hp(vitals).max(0) * 100 / vitals.max_hp.max(1))
    });
    block("gauge", vec![element("div").styled("width", Box::new(move || width.get())).empty()])
}

pub fn allies(session: Session) -> View {
    session
        .numbers
        .rows(|sheet| sheet.allies.iter().map(|ally| ally.key.clone()).collect(), move |key| ally(session, key))
}

fn ally(session: Session, key: String) -> View {
    let ally = session.part(move |sheet| sheet.allies.iter().find(|ally| ally.key == key).cloned().unwrap_or_default());
    let Ally { name, .. } = ally.get_untracked();
    let amount = RwSignal::new(String::new());
    let whom = move || Some(ally.read_untracked().key.clone());
    let damage =
        move || session.act(Action::Damage { amount: amount_in(amount), kind: DamageType::default(), ally: whom() });
    let controls = vec![
        local_field(&format!("Amount for {name}"), Keyboard::Digits, amount),
        named_button("harm", "Damage", format!("Damage to {name}"), damage),
        named_button("mend", "Heal", format!("Heal {name}"), move || {
            session.act(Action::Heal { amount: amount_in(amount), ally: whom() })
        }),
    ];
    let hit_points = live_text(move || ally.with(|ally| format!("{} of {} hit points", ally.hp, ally.max_hp)));
    let head = block("head", vec![heading(3, plain(name)), block("tags", vec![hit_points])]);
    let facts = live(move || stats::fact_list(&ally.read().facts));
    block("card ally", vec![head, facts, block("row", controls), buttons(session, move |_| ally.read().moves.clone())])
}
