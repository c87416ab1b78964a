//! Heroes arriving from files, pasted text and links.

use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, FileList};

use super::app::App;
use super::fields::{Keyboard, file_button, local_field};
use super::parts::{REST, patiently};
use super::route::{self, Route};
use super::view::View;
use super::widgets::{block, button, fold, group, live, nothing, para, plain, section, span};
use crate::browser::storage::LocalStore;
use crate::browser::{device, files, page};
use crate::hero::Hero;
use crate::play::history::next_revision;
use crate::save::error::LoadError;
use crate::save::file;
use crate::save::library::{Saved, Shelf, Store};
use crate::sheet::changes::{self, Difference};

pub fn file_picker(app: App) -> View {
    file_button("Import", true, Box::new(move |list| import_files(app, list)))
}

pub fn import_controls(app: App) -> View {
    let paste = move || {
        let text = RwSignal::new(String::new());
        let read = button("", "Read pasted text", move || import_text(app, &text.get_untracked()));
        block("stack", vec![local_field("A hero's text, link or code", Keyboard::Paragraphs, text), read])
    };
    group(vec![
        block(
            "row",
            vec![file_picker(app), span("hint", "A hero file or a backup. You can also drop it on any page.")],
        ),
        fold("fold", plain("Paste instead"), paste),
    ])
}

pub fn accept_drops(app: App) {
    let has_files = |event: &DragEvent| event.data_transfer().filter(|data| data.types().includes(&"Files".into(), 0));
    for name in ["dragover", "drop"] {
        let handle = move |event: web_sys::Event| {
            let Some(data) = has_files(event.unchecked_ref()) else { return };
            event.prevent_default();
            if name == "drop" {
                import_files(app, data.files());
            }
        };
        page::listen(name, Box::new(handle));
    }
}

async fn heroes_in(text: Result<String, LoadError>) -> Result<Vec<Hero>, LoadError> {
    let text = text?;
    patiently(&|| (REST.get()?.import)(&text)).await
}

pub fn import_text(app: App, text: &str) {
    let text = text.to_owned();
    spawn_local(async move {
        match heroes_in(Ok(text.clone())).await {
            Ok(heroes) => receive(app, heroes),
            Err(error) => match table_link(&text).filter(|_| matches!(error, LoadError::Foreign)) {
                Some(_) if at_the_table() => app.error.set(
                    "That is a table link, which holds no hero. Each player opens it, takes a hero and sends you the link from Share."
                        .to_owned(),
                ),
                Some(fragment) => {
                    app.error.set(String::new());
                    page::go(fragment);
                }
                None => app.error.set(format!("The text was not imported. {error}")),
            },
        }
    });
}

/// The fragment of the first table link in a text. A line break may be inside the link, so all that follows is kept.
fn table_link(text: &str) -> Option<&str> {
    Some(&text[text.find("#/table/join/")?..])
}

/// One bad file stops them all, so that nothing changes.
fn import_files(app: App, list: Option<FileList>) {
    let chosen: Vec<_> = list.iter().flat_map(|list| (0..list.length()).filter_map(|at| list.get(at))).collect();
    if chosen.is_empty() {
        return;
    }
    spawn_local(async move {
        let (mut heroes, mut table) = (Vec::new(), None);
        for chosen in chosen {
            let text = files::read_text(&chosen).await;
            table = table.or_else(|| file::table_in(text.as_ref().ok()?));
            match heroes_in(text).await {
                Ok(more) => heroes.extend(more),
                Err(error) => return app.error.set(format!("{} was not imported. {error}", chosen.name())),
            }
        }
        app.news.set(String::new());
        receive(app, heroes);
        if let Some(table) = table {
            app.news.write().push_str(restore_table(&table));
        }
    });
}

/// A backup's table replaces none, since only the GM's pages can undo that. Gives what to tell.
fn restore_table(table: &str) -> &'static str {
    match LocalStore.get(file::STORED_TABLE) {
        Some(held) if held == table => "",
        None if LocalStore.set(file::STORED_TABLE, table).is_ok() => " The GM's table is restored.",
        _ => " The backup also holds a GM's table. To use it, give the file to Load a table, on the Fight page.",
    }
}

/// On the GM's pages a newer copy of a hero needs no question, and no hero opens.
fn at_the_table() -> bool {
    matches!(route::parse(&page::fragment()).0, Route::Table(_))
}

/// Saves what is new, and queues what differs from a saved hero for the player to decide.
pub fn receive(app: App, heroes: Vec<Hero>) {
    if let Some(part) = app.wanted_for(&heroes) {
        return app.once_fetched(part, Box::new(move || receive(app, heroes)));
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
    match (&arrived[..], rivals.is_empty() && !at_the_table) {
        ([only], true) => app.open(only),
        ([], _) => {}
        (several, _) => app.news.set(format!("Heroes imported: {}.", several.len())),
    }
    if !rivals.is_empty() {
        page::scroll_to_top();
    }
    app.rivals.set(rivals);
}

/// The version that it replaces goes among the deleted heroes, where it can be restored.
fn replace(app: App, mut hero: Hero) {
    if let Some(Ok(old)) = app.find(&hero.id) {
        hero.revision = hero.revision.max(next_revision(&old.hero));
        let kept = device::with_dice(|dice| old.hero.with_new_identity(dice));
        app.put(Saved { hero: kept, shelf: Shelf { deleted: true, ..old.shelf } });
    }
    app.add(hero);
    app.changed_elsewhere.notify();
}

pub fn rivals(app: App) -> View {
    live(move || {
        let (new, waiting) = app.rivals.with(|rivals| (rivals.first().cloned(), rivals.len()));
        let Some(new) = new else { return nothing() };
        let Some(Ok(Saved { hero: old, .. })) = app.find(&new.id) else { return nothing() };
        let age =
            ["an older copy", "another copy", "a newer copy"][((new.revision - old.revision).signum() + 1) as usize];
        let settle = move |count: usize, update: bool| {
            let settled: Vec<Hero> = app.rivals.write().drain(..count).collect();
            let mut last = String::new();
            for hero in settled {
                last = hero.id.clone();
                if update { replace(app, hero) } else { last = app.add_as_new(hero) }
            }
            if waiting == 1 && !at_the_table() {
                app.open(&last);
            }
        };
        let mut choices = vec![
            button("primary", "Update", move || settle(1, true)),
            button("", "Keep both", move || settle(1, false)),
            button("", "Keep mine", move || drop(app.rivals.write().remove(0))),
        ];
        if waiting > 1 {
            choices.push(button("", format!("Update all {waiting}"), move || settle(waiting, true)));
            choices.push(button("", "Keep all of mine", move || app.rivals.set(Vec::new())));
        }
        let row = |Difference { label, before, after }| {
            block("difference", vec![span("label", label), span("before", before), span("after", after)])
        };
        let head = Difference { label: String::new(), before: "Saved here".to_owned(), after: "Arriving".to_owned() };
        let rows = std::iter::once(head).chain(changes::between(&old, &new)).map(row).collect();
        let hint = para("hint", "Update keeps the version that it replaces among your deleted heroes.");
        section(
            "panel rival",
            &format!("This is {age} of {}", old.name()),
            vec![block("differences", rows), block("row", choices), hint],
        )
    })
}
