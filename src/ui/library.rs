//! The list of saved heroes, with the deleted and the damaged.

use std::collections::BinaryHeap;

use leptos::prelude::*;

use super::app::App;
use super::fields::{Keyboard, local_field, local_menu};
use super::route::{self, Tab};
use super::view::View;
use super::widgets::{
    alert, block, button, fold, group, link, live, live_text, named_button, para, section, span, when,
};
use crate::browser::{files, page};
use crate::play::edit::{self, Edit};
use crate::save::library::{Damaged, Saved, Shelf};
use crate::sheet::{counted, reference};

/// Read once for each change, for both halves of the home page.
#[derive(Clone, Copy)]
struct Contents(Memo<(Vec<Saved>, Vec<Damaged>)>);

fn contents(app: App) -> Memo<(Vec<Saved>, Vec<Damaged>)> {
    let read = move |_: Option<&_>| {
        app.library_changed.track();
        app.all()
    };
    let Contents(contents) = use_context().unwrap_or_else(|| Contents(Memo::new_with_compare(read, |_, _| true)));
    provide_context(Contents(contents));
    contents
}

pub fn library(app: App) -> View {
    let contents = contents(app);
    let count = move || contents.read().0.iter().filter(|saved| !saved.shelf.deleted).count();
    let heroes = move || {
        let (search, order) = (RwSignal::new(String::new()), RwSignal::new("edited".to_owned()));
        let orders = vec![("edited", "Last edited"), ("name", "Name"), ("exported", "Longest unexported")];
        let finders = move || {
            group(vec![
                local_field("Search heroes", Keyboard::Search, search),
                local_menu("Sort by", orders.clone(), order),
            ])
        };
        let rows = live(move || {
            let rows: Vec<View> = found(&contents.read().0, &search.read(), &order.read())
                .into_iter()
                .map(|saved| row(app, saved))
                .collect();
            if rows.is_empty() { para("hint", "No hero matches.") } else { block("shelf", rows) }
        });
        let tools = vec![when(move || count() > 1, finders), button("", "Back up all", move || app.back_up())];
        let hint =
            para("hint", "Browsers sometimes clear what a site has stored. A backup file is the copy that lasts.");
        section("", "Your heroes", vec![block("row finders", tools), rows, hint])
    };
    let damaged = live(move || group(contents.read().1.iter().map(|damaged| damaged_row(app, damaged)).collect()));
    group(vec![damaged, when(move || count() > 0, heroes)])
}

fn found<'a>(all: &'a [Saved], search: &str, order: &str) -> Vec<&'a Saved> {
    let search = lowercase(search);
    let wanted = |saved: &Saved| {
        search.is_empty() || reference::matches(&search, &[&lowercase(&[saved.hero.name(), &blurb(saved)].join(" "))])
    };
    let rank = |(position, saved): (usize, &Saved)| {
        let first = match order {
            "edited" => -saved.shelf.edited,
            "exported" => saved.shelf.exported,
            _ => 0,
        };
        (first, saved.hero.name().to_ascii_lowercase(), position)
    };
    // A heap sorts in a fraction of the wasm that `sort` takes.
    let ranked: BinaryHeap<_> =
        all.iter().enumerate().filter(|(_, saved)| !saved.shelf.deleted && wanted(saved)).map(rank).collect();
    ranked.into_sorted_vec().into_iter().map(|(_, _, position)| &all[position]).collect()
}

/// The browser has Unicode's case tables already. Rust's would be 9 KB more to fetch.
fn lowercase(text: &str) -> String {
    js_sys::JsString::from(text).to_lower_case().into()
}

fn blurb(saved: &Saved) -> String {
    (saved.hero.system.blurb)(&saved.hero)
}

fn exported(shelf: Shelf) -> String {
    let changed = if shelf.edited > shelf.exported { ", changed since" } else { "" };
    match (page::now() - shelf.exported) / 86_400 {
        _ if shelf.exported == 0 => "Never exported".to_owned(),
        ..=0 => format!("Exported in the last day{changed}"),
        days => format!("Exported {} ago{changed}", counted(days as i32, "day")),
    }
}

fn row(app: App, saved: &Saved) -> View {
    let (hero, name, id) = (saved.hero.clone(), saved.hero.name(), saved.hero.id.clone());
    let duplicate = move || {
        let renamed = edit::apply(&hero, &[Edit::Set("name".to_owned(), format!("{} (copy)", hero.name()).into())]);
        app.add_as_new(renamed.unwrap_or_else(|_| hero.clone()));
    };
    let delete = move || {
        app.mark(&id, &|shelf| shelf.deleted = true);
        app.news.set("Deleted. You can restore it from Deleted heroes, at the foot of this page.".to_owned());
    };
    block(
        "saved",
        vec![
            link("name", route::to_hero(&saved.hero.id, Tab::Play), name),
            span("blurb", blurb(saved)),
            span("hint", exported(saved.shelf)),
            named_button("quiet", "Duplicate", format!("Duplicate {name}"), duplicate),
            named_button("quiet", "Delete", format!("Delete {name}"), delete),
        ],
    )
}

fn damaged_row(app: App, damaged: &Damaged) -> View {
    let Damaged { id, text, error } = damaged.clone();
    let downloaded = RwSignal::new(false);
    let download = move || {
        files::download("second-wind-damaged.txt", &text);
        downloaded.set(true);
    };
    let erase = move || {
        let id = id.clone();
        button("", "Delete it for good", move || app.change(&mut |library| library.erase(&id)))
    };
    let actions = vec![button("", "Download damaged save", download), when(move || downloaded.get(), erase)];
    alert(vec![para("", format!("A saved hero does not open, and is kept as it is. {error}")), block("row", actions)])
}

pub fn leftovers(app: App) -> View {
    let contents = contents(app);
    let count = move || contents.read().0.iter().filter(|saved| saved.shelf.deleted).count();
    let row = move |saved: &Saved| {
        let (name, id, same_id) = (saved.hero.name(), saved.hero.id.clone(), saved.hero.id.clone());
        let restore = named_button("quiet", "Restore", format!("Restore {name}"), move || {
            app.mark(&id, &|shelf| shelf.deleted = false)
        });
        // Nothing undoes it, and the next row takes this one's place under a double click.
        let (asked, whom) = (RwSignal::new(false), name.to_owned());
        let erase = live(move || {
            let (id, sure) = (same_id.clone(), asked.get());
            let (class, face) = if sure { ("harm", "Yes, for good") } else { ("quiet", "Delete for good") };
            let press = move || if sure { app.change(&mut |library| library.erase(&id)) } else { asked.set(true) };
            named_button(class, face, format!("{face}: {whom}"), press)
        });
        block(
            "saved",
            vec![span("name", name), span("blurb", blurb(saved)), span("hint", exported(saved.shelf)), restore, erase],
        )
    };
    let rows = move || {
        live(move || block("shelf", contents.read().0.iter().filter(|saved| saved.shelf.deleted).map(row).collect()))
    };
    when(move || count() > 0, move || fold("fold", live_text(move || format!("Deleted heroes ({})", count())), rows))
}
