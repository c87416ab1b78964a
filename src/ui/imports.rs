//! Reads heroes from files and pasted text.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use super::app::App;
use super::arrivals::{at_the_table, receive};
use super::fields::{Keyboard, file_button, local_field};
use super::parts::{self, patiently};
use super::route;
use super::view::View;
use super::widgets::{block, button, fold, group, plain, span};
use crate::browser::storage::LocalStore;
use crate::browser::{files, page};
use crate::hero::Hero;
use crate::parts::Part;
use crate::rules::named::Named;
use crate::save::error::LoadError;
use crate::save::library::Store;
use crate::save::{file, import};
use crate::systems;

pub fn file_picker(app: App) -> View {
    file_button("Import", true, Box::new(move |list| import_files(app, files::in_list(list))))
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

async fn heroes_in(text: Result<String, LoadError>) -> Result<Vec<Hero>, LoadError> {
    let text = text?;
    // A backup can need several rule sets, and reading it would name them one after another.
    for part in systems::ids().into_iter().filter(|id| text.contains(&format!("\"{id}\""))).filter_map(Part::from_id) {
        spawn_local(async move { _ = parts::fetch(part).await });
    }
    patiently(&|| import::read(&text)).await
}

pub fn import_text(app: App, text: &str) {
    let text = text.to_owned();
    spawn_local(async move {
        match heroes_in(Ok(text.clone())).await {
            Ok(heroes) => receive(app, heroes, restore_table(app, import::table_in(&text))),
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
    Some(&text[text.find(route::JOIN)?..])
}

/// One bad file stops them all, so that nothing changes.
pub fn import_files(app: App, chosen: Vec<File>) {
    if chosen.is_empty() {
        return;
    }
    spawn_local(async move {
        let (mut heroes, mut table) = (Vec::new(), None);
        for chosen in chosen {
            let text = files::read_text(&chosen).await;
            table = table.or_else(|| import::table_in(text.as_ref().ok()?));
            match heroes_in(text).await {
                Ok(more) => heroes.extend(more),
                Err(error) => return app.error.set(format!("{} was not imported. {error}", chosen.name())),
            }
        }
        receive(app, heroes, restore_table(app, table));
    });
}

/// A backup's table replaces none, since only the GM's pages can undo that. Gives what to tell.
fn restore_table(app: App, table: Option<String>) -> &'static str {
    let Some(table) = table else { return "" };
    match LocalStore.get(file::STORED_TABLE) {
        Some(held) if held == table => "",
        None if LocalStore.set(file::STORED_TABLE, &table).is_ok() => {
            // A tab gets no storage event for its own writing.
            app.library_changed.notify();
            " The GM's table is restored."
        }
        _ => " The backup also holds a GM's table. To use it, give the file to Load a table, on the Fight page.",
    }
}
