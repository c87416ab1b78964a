//! Heroes who arrive from outside, and the saved ones that they meet.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::DragEvent;

use super::app::App;
use super::parts::HOME;
use super::route::{self, Route};
use crate::browser::{device, files, page};
use crate::hero::Hero;
use crate::parts::Part;
use crate::play::history::next_revision;
use crate::save::library::{Saved, Shelf};

pub fn accept_drops(app: App) {
    let has_files = |event: &DragEvent| event.data_transfer().filter(|data| data.types().includes(&"Files".into(), 0));
    for name in ["dragover", "drop"] {
        let handle = move |event: web_sys::Event| {
            let Some(data) = has_files(event.unchecked_ref()) else { return };
            event.prevent_default();
            if name == "drop" {
                let dropped = files::in_list(data.files());
                app.once_fetched(
                    Part::Home,
                    Box::new(move || HOME.get().iter().for_each(|home| (home.import)(app, dropped.clone()))),
                );
            }
        };
        page::listen(name, Box::new(handle));
    }
}

/// On the GM's pages a newer copy of a hero needs no question, and no hero opens.
pub fn at_the_table() -> bool {
    matches!(route::parse(&page::fragment()).0, Route::Table(_))
}

/// Saves what is new, and queues what differs from a saved hero for the player to decide.
/// A lone hero opens, unless there is `more_news`, which a change of page would wipe.
pub fn receive(app: App, heroes: Vec<Hero>, more_news: &'static str) {
    if let Some(part) = app.wanted_for(&heroes) {
        return app.once_fetched(part, Box::new(move || receive(app, heroes, more_news)));
    }
    app.error.set(String::new());
    let (mut arrived, mut rivals, at_the_table) = (Vec::new(), Vec::new(), at_the_table());
    for hero in heroes {
        let id = hero.id.clone();
        match app.find(&id) {
            // A damaged save keeps its place.
            held if id.is_empty() || matches!(held, Some(Err(_))) => arrived.push(app.add_as_new(hero)),
            Some(Ok(held)) if held.hero.same_state(&hero) => {
                app.mark(&id, &|shelf| shelf.deleted = false);
                arrived.push(id);
            }
            Some(Ok(held)) if !(held.shelf.deleted || at_the_table && hero.revision > held.hero.revision) => {
                rivals.push(hero)
            }
            _ => {
                replace(app, hero);
                arrived.push(id);
            }
        }
    }
    match (&arrived[..], rivals.is_empty() && !at_the_table && more_news.is_empty()) {
        ([only], true) => app.open(only),
        ([], _) => app.news.set(more_news.to_owned()),
        ([only], _) => {
            if let Some(Ok(saved)) = app.find(only) {
                app.news.set(format!("Imported: {}.{more_news}", saved.hero.name()));
            }
        }
        (several, _) => app.news.set(format!("Heroes imported: {}.{more_news}", several.len())),
    }
    if !rivals.is_empty() {
        page::scroll_to_top();
    }
    app.rivals.set(rivals);
}

/// The version that it replaces goes among the deleted heroes, where it can be restored.
pub fn replace(app: App, mut hero: Hero) {
    if let Some(Ok(old)) = app.find(&hero.id) {
        hero.revision = hero.revision.max(next_revision(&old.hero));
        let kept = device::with_dice(|dice| old.hero.with_new_identity(dice));
        app.put(Saved { hero: kept, shelf: Shelf { deleted: true, ..old.shelf } });
    }
    app.add(hero);
    app.changed_elsewhere.notify();
}
