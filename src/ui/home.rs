//! The home page: the saved heroes, and the ways to a new one.

use std::rc::Rc;

use leptos::prelude::*;

use super::app::App;
use super::parts::later;
use super::view::View;
use super::widgets::{block, button, chip, group, heading, link, live, memo, para, plain, pressable, section, span};
use super::{imports, library, rehearsal, route, shell};
use crate::browser::device;
use crate::hero::Hero;
use crate::systems::{self, ReadyMade, System};

pub fn home(app: App) -> View {
    let pitch = "A character sheet that does the sums, explains every number and knows the odds. No account: your heroes stay on this device.";
    let for_gm = block("for-gm", vec![plain("Running the game? "), link("", "#/table/invite", "Start a table")]);
    let mut parts = vec![
        block("welcome", vec![heading(1, plain("A hero in two minutes")), para("", pitch), for_gm]),
        library::library(app),
    ];
    parts.push(new_hero(app));
    parts.push(section("", "Bring a hero", vec![imports::import_controls(app)]));
    parts.push(library::leftovers(app));
    parts.push(para("hint credit", "4e Lite, Spirits of Eden, Simplex and the 3.5 house rules were designed by others. The wording here, and whatever is marked as a stand-in, is ours. The 3.5 facts are used under the Open Game License, which is under Rules."));
    let tools = vec![block(
        "tools",
        vec![
            link("button quiet", route::PARTY, "Party"),
            link("button quiet", route::RULES, "Rules"),
            link("button quiet", route::PRINT_MANY, "Print pack"),
        ],
    )];
    shell::frame(app, tools, block("home", parts))
}

fn new_hero(app: App) -> View {
    let chosen = RwSignal::new(systems::MENU[0].0);
    let choice = |(id, name): (&'static str, &str)| {
        chip(name.to_owned(), memo(move || chosen.get() == id), Box::new(move || chosen.set(id)))
    };
    let starts = live(move || {
        let id = chosen.get();
        let start = move |hero: Hero| app.open(&app.add_as_new(hero));
        later(move || Ok(ways_to_start(app, systems::find(id).expect("it is on the menu")?, Rc::new(start))))
    });
    let advice = para("hint", "Choose the rules that your table plays. The first is the quickest to learn.");
    section("stack", "New hero", vec![advice, block("chips rule-sets", systems::MENU.map(choice).into()), starts])
}

pub fn ways_to_start(app: App, system: &'static System, start: Rc<dyn Fn(Hero)>) -> View {
    let (blank, random) = (Rc::clone(&start), Rc::clone(&start));
    let tile = |ReadyMade { hero, pitch }| {
        let role = hero.node().get("story/occupation").text().to_owned();
        let face = block("", vec![span("name", hero.name()), span("role", role), span("pitch", pitch)]);
        let start = Rc::clone(&start);
        pressable("ready", None, face, Box::new(move || start(hero.clone())))
    };
    let own = vec![
        button("", "Blank hero", move || blank(system.blank())),
        button("", "Random hero", move || random(device::with_dice(|dice| system.random_hero(dice)))),
        span("hint", "Or take one who is ready to play:"),
    ];
    let ready_made = system.ready_made_heroes();
    rehearsal::soon(app, ready_made[0].hero.clone());
    let tiles = ready_made.into_iter().map(tile).collect();
    group(vec![block("row starts", own), block("tiles", tiles)])
}
