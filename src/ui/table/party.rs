//! The party at a glance. The browser's Print gives this page, less its controls.

use leptos::prelude::*;

use super::arrivals::arrivals;
use super::desk::Desk;
use super::{fight, gauge};
use crate::rules::named::Named;
use crate::sheet::stat::{Group, Stat};
use crate::systems::System;
use crate::table::Order;
use crate::table::party::{self, Best, Member};
use crate::ui::route::{self, Tab};
use crate::ui::stats;
use crate::ui::view::{View, element, set_attribute};
use crate::ui::widgets::{
    block, button, details, fold, group, heading, keyed, link, live, memo, nothing, para, plain, section, span, when,
};

/// In a larger party, a hero's other numbers are built only when they are unfolded.
const SMALL_PARTY: usize = 20;

pub fn page(desk: Desk) -> View {
    let has_heroes = move || !desk.party.read().is_empty();
    let ids = move || {
        let groups = party::by_system(&desk.party.read());
        groups.iter().flat_map(|(_, members)| members).map(|member| member.hero.id.clone()).collect()
    };
    let tools = move || {
        block(
            "row gm-rests gm-screen",
            vec![
                button("", "Short rest for all", move || desk.order_aloud(Order::Rest("short-rest"))),
                button("", "Extended rest for all", move || desk.order_aloud(Order::Rest("extended-rest"))),
                button("", "Print the party", || _ = window().print()),
            ],
        )
    };
    let empty = || {
        let advice =
            "Nobody is here yet. Send your players a table link, and paste the links that they send back below.";
        block("panel stack", vec![para("", advice), link("button primary", "#/table/invite", "Make a table link")])
    };
    block(
        "gm-page gm-party",
        vec![
            heading(1, plain("The party")),
            fight::disputes(desk),
            when(move || !has_heroes(), empty),
            block("gm-heroes", vec![keyed(ids, move |id| hero(desk, id))]),
            when(has_heroes, tools),
            arrivals(desk),
            best_at_skills(desk),
        ],
    )
}

fn hero(desk: Desk, id: String) -> View {
    let member = memo(move || party::find(&desk.saved.read(), &id).cloned());
    let part = move |view: fn(&Member) -> View| live(move || member.read().as_ref().map_or_else(nothing, view));
    let more = match desk.party.read_untracked().len() <= SMALL_PARTY {
        true => details("fold gm-screen", plain("More"), RwSignal::new(false), part(other_numbers)),
        false => fold("fold gm-screen", plain("More"), move || part(other_numbers)),
    };
    let named = move |card: &web_sys::Element| {
        set_attribute(card, "data-hero", member.read().as_ref().map(|member| member.hero.name()));
    };
    let status = move || member.read().as_ref().map(|member| member.sheet().standing.status.id());
    element("div")
        .class("gm-hero")
        .follow("data-hero", Box::new(named))
        .live_attr("data-status", Box::new(status))
        .holding(vec![part(glance), more])
}

fn is_at_a_glance(stat: &Stat) -> bool {
    stat.group == Group::Now || party::is_defense(stat) || ["max-hp", "initiative", "speed"].contains(&stat.id)
}

fn number(stat: &Stat) -> View {
    crate::ui::stats::number(Some(stat.id), plain(stat.text()))
}

fn glance(member: &Member) -> View {
    let sheet = member.sheet();
    let (health, vitals) = (sheet.standing.health, sheet.standing.vitals);
    let of = |id| sheet.stat(id).map_or_else(nothing, number);
    let cell = |class, label: &str, stat: &Stat| {
        block(class, vec![span("label", label), number(stat), span("gm-aside", stat.aside.clone())])
    };
    let hp = block("", vec![of("hp"), block("gm-of", vec![plain("/"), of("max-hp")])]);
    let mut cells = vec![block(
        "gm-cell gm-hp",
        vec![span("label", "HP"), hp, gauge("gm-gauge", health.hp(&vitals), vitals.max_hp)],
    )];
    let defenses = sheet.stats.iter().filter(|stat| party::is_defense(stat));
    cells.extend(defenses.map(|stat| cell("gm-cell gm-defense", stat.short, stat)));
    let pace = [("initiative", "Init"), ("speed", "Speed")];
    cells.extend(pace.iter().filter_map(|(id, label)| Some(cell("gm-cell", label, sheet.stat(id)?))));

    let mut marks: Vec<View> = member.conditions().into_iter().map(|name| span("gm-mark", name)).collect();
    if health.temporary > 0 {
        marks.push(span("gm-mark", format!("{} temporary", health.temporary)));
    }
    let spent = sheet.stats_in(Group::Now).filter(|stat| stat.id != "hp");
    marks.extend(spent.map(|stat| block("hint", vec![plain(format!("{} ", stat.label)), number(stat)])));
    marks.extend(sheet.resistance_facts().iter().map(|fact| span("hint", format!("{} {}", fact.label, fact.text))));
    let name = link("name", route::to_hero(&member.hero.id, Tab::Play), &sheet.name);
    group(vec![
        block("gm-who", vec![name, span("hint", &sheet.summary)]),
        block("gm-cells", cells),
        block("gm-marks", marks),
    ])
}

fn other_numbers(member: &Member) -> View {
    let sheet = member.sheet();
    let others = sheet.stats.iter().filter(|stat| !is_at_a_glance(stat));
    let powers: Vec<&str> = sheet.cards_on("").map(|card| card.title.as_str()).collect();
    group(vec![
        para("", powers.join(" · ")),
        stats::fact_list(&sheet.traits),
        block("gm-list", others.map(|stat| block("gm-line", vec![span("", stat.label), number(stat)])).collect()),
    ])
}

pub fn best_at_skills(desk: Desk) -> View {
    let line = |Best { skill, bonus, who }| {
        block("gm-line", vec![span("gm-skill", skill), span("gm-bonus", format!("{bonus:+}")), span("gm-best", who)])
    };
    live(move || {
        let groups = party::by_system(&desk.party.read());
        let list = |(system, members): &(&System, Vec<Member>)| {
            let title = if groups.len() > 1 {
                format!("Best at each skill: {}", system.name)
            } else {
                "Best at each skill".to_owned()
            };
            section("", &title, vec![block("gm-list", party::best_at_skills(members).into_iter().map(line).collect())])
        };
        group(groups.iter().map(list).collect())
    })
}
