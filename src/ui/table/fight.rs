//! The Fight page: first the monsters are mustered, then the order of turns takes over.

use leptos::prelude::*;

use super::controls::{self, Selection};
use super::desk::Desk;
use super::line_up::line_up;
use super::setting::Setting;
use super::{invite, monsters, odds, order, prepared};
use crate::hero::Hero;
use crate::parts::Part;
use crate::rules::health::Health;
use crate::table::fight::{MOST_HEROES, Order, points_text};
use crate::table::party::{self, Member};
use crate::ui::fields::{Keyboard, TextField, number_in};
use crate::ui::view::View;
use crate::ui::widgets::{
    block, button, fold, group, heading, keyed, live, live_text, memo, named_button, para, plain, section, when,
};

pub fn page(desk: Desk) -> Result<View, Part> {
    let running = memo(move || desk.table.read().fight.is_running());
    let setting = Setting::new(desk, invite::pattern(desk)?);
    Ok(group(vec![
        when(move || !running.get(), move || mustering(desk, setting)),
        when(move || running.get(), move || fighting(desk, setting)),
    ]))
}

fn mustering(desk: Desk, setting: Setting) -> View {
    let mustered = vec![line_up(desk, setting), opening(desk), controls::result(desk)];
    let columns = vec![
        section("panel stack", "Add monsters", vec![monsters::adder(desk, setting)]),
        block(
            "stack",
            vec![section("panel stack", "The line-up", mustered), odds::odds(desk), prepared::prepared(desk)],
        ),
    ];
    block("gm-page", vec![heading(1, plain("A new fight")), block("gm-columns", columns)])
}

/// The button that starts the fight, and fields for the players who roll their own initiative.
fn opening(desk: Desk) -> View {
    let typed: RwSignal<Vec<(String, String)>> = RwSignal::default();
    let field = move |id: String| {
        let name = party::find(&desk.saved.read(), &id).map(|member| member.hero.name().to_owned());
        let own = id.clone();
        let value = memo(move || {
            typed.read().iter().find(|(each, _)| *each == own).map(|(_, text)| text.clone()).unwrap_or_default()
        });
        let set = move |text: String| {
            typed.write().retain(|(each, _)| *each != id);
            typed.write().push((id.clone(), text));
        };
        TextField::new(format!("{} rolled", name.unwrap_or_default()), Keyboard::Digits, value, Box::new(set)).view()
    };
    let ids = move || desk.party.read().iter().take(MOST_HEROES).map(|member| member.hero.id.clone()).collect();
    let fields = move || {
        let hint = para("hint", "Type the totals that your players call out. An empty field is rolled for you.");
        block("stack", vec![hint, block("gm-fields", vec![keyed(ids, field)])])
    };
    let start = move || {
        let filled = typed.get_untracked().into_iter().filter(|(_, text)| !text.trim().is_empty());
        match filled.map(|(id, text)| Some((id, number_in(&text)?))).collect() {
            Some(rolled) => _ = desk.in_fight(Order::Start(rolled)),
            None => desk.app.error.set("An initiative must be a whole number.".to_owned()),
        }
    };
    group(vec![
        when(move || !desk.party.read().is_empty(), move || fold("fold", plain("Players roll their own"), fields)),
        button("roll", "Roll initiative", start),
    ])
}

fn fighting(desk: Desk, setting: Setting) -> View {
    let selection = Selection::new();
    let title = heading(1, live_text(move || format!("Round {}", desk.table.read().fight.round)));
    let end = button("", "End the fight", move || _ = desk.in_fight(Order::End));
    let more = fold("fold", plain("Add monsters"), move || monsters::adder(desk, setting));
    let columns = vec![
        block(
            "stack",
            vec![block("gm-head", vec![title, end]), disputes(desk), order::order(desk, selection), latecomers(desk)],
        ),
        controls::controls(desk, selection, setting),
        block(
            "stack",
            vec![
                section("panel stack", "Monsters", vec![line_up(desk, setting), more]),
                odds::odds(desk),
                prepared::prepared(desk),
            ],
        ),
    ];
    block("gm-page gm-fighting", columns)
}

pub fn disputes(desk: Desk) -> View {
    let disputed = memo(move || desk.table.read().fight.disputes(&desk.saved.read()));
    let question = move |(key, ours, member): (_, Health, Member)| {
        let (name, vitals) = (member.hero.name(), member.sheet().standing.vitals);
        let answer = |whose: &str, health: Health, ours: bool| {
            let face = format!("{whose}: {}{}", points_text(&health, &vitals), if health.dead { ", dead" } else { "" });
            named_button("", &face, format!("{face}, for {name}"), move || _ = desk.in_fight(Order::Settle(key, ours)))
        };
        let answers = vec![answer("Mine", ours, true), answer("The player's", member.play.health, false)];
        block(
            "notice stack gm-screen",
            vec![para("", format!("{name}'s sheet has changed. Whose hit points stand?")), block("row", answers)],
        )
    };
    live(move || group(disputed.get().into_iter().map(question).collect()))
}

fn latecomers(desk: Desk) -> View {
    let late = memo(move || {
        let table = desk.table.read();
        let is_late = |member: &&Member| !table.fight.has(member);
        desk.party.read().iter().filter(is_late).take(MOST_HEROES).cloned().collect::<Vec<_>>()
    });
    let offer = move |hero: &Hero| {
        let id = hero.id.clone();
        button("", format!("{} joins the fight", hero.name()), move || _ = desk.in_fight(Order::Join(id.clone())))
    };
    live(move || block("row", late.read().iter().map(|member| offer(&member.hero)).collect()))
}
