//! The frame of every page: routing, page-wide events and messages.

use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::app::App;
use super::parts::{self, HOME, REST, TABLE, later};
use super::route::{self, Route, Tab};
use super::view::{View, element};
use super::widgets::{
    alert, announced, block, button, group, keyed, landmark, link, live, live_text, memo, named_button, nothing, para,
    plain, when,
};
use super::{arrivals, hero_page};
use crate::browser::page;
use crate::parts::Part;
use crate::save::error::LoadError;
use crate::save::library::id_of;
use crate::save::link as hero_link;
use crate::systems;

pub fn shell() -> View {
    let app = App::provide();
    let fragment = RwSignal::new(page::fragment());
    page::listen(
        "hashchange",
        Box::new(move |_| {
            app.error.set(String::new());
            app.news.set(String::new());
            fragment.set(page::fragment());
            page::scroll_to_top();
        }),
    );
    watch_storage(app);
    arrivals::accept_drops(app);
    // Fetched only once a view is up, so that it takes no bandwidth from a rule set that the view waits for.
    let view_is_up = RwSignal::new(false);
    let printer = when(
        move || view_is_up.get(),
        move || {
            parts::upon(Part::Rest, Box::new(move || REST.get().iter().for_each(|rest| (rest.serve_printer)(app))));
            nothing()
        },
    );

    let tab = memo(move || route::parse(&fragment.read()).1);
    // A hero's tabs share one key, so that its page and its undo history outlast a change of tab.
    let place = move || match route::parse(&fragment.read()).0 {
        Route::Hero(id) => vec![route::to_hero(&id, Tab::Build)[1..].to_owned()],
        _ => vec![fragment.get()],
    };
    let view =
        move |place: String| later(move || view_of(app, route::parse(&place).0, tab).inspect(|_| view_is_up.set(true)));
    group(vec![keyed(place, view), messages(app), printer])
}

fn watch_storage(app: App) {
    let written = move |event: web_sys::Event| match event.unchecked_into::<web_sys::StorageEvent>().key() {
        Some(key) => id_of(&key).into_iter().for_each(|id| app.written_elsewhere(id)),
        None => app.library_changed.notify(),
    };
    page::listen("storage", Box::new(written));
    let leaving = move |event: web_sys::Event| {
        if app.trouble.get_untracked().is_some() {
            event.prevent_default();
        }
    };
    page::listen("beforeunload", Box::new(leaving));
}

fn view_of(app: App, route: Route, tab: Memo<Tab>) -> Result<View, Part> {
    app.shown.set(None);
    page::set_title("Second Wind");
    let fail = |what: &str, error: LoadError| {
        if let LoadError::Unfetched(part) = error {
            return Err(part);
        }
        app.error.set(format!("{what} {error}"));
        Ok(later(move || Ok((HOME.get()?.page)(app))))
    };
    if matches!(route, Route::Rules | Route::PrintMany) {
        systems::require_all()?;
        systems::layer::topics()?;
        app.require_saved()?;
    }
    Ok(match route {
        Route::Home => (HOME.get()?.page)(app),
        Route::Join(code) => frame(app, Vec::new(), (HOME.get()?.join)(app, &code)?),
        Route::Rules => frame(app, Vec::new(), (REST.get()?.rules)()),
        Route::PrintMany => frame(app, Vec::new(), (REST.get()?.print_many)()),
        Route::Table(page) => TABLE.get()?(app, &page),
        Route::Link(code) => match hero_link::read(&code) {
            Ok(hero) => hero_page::linked(app, hero),
            Err(error) => fail("This link did not open.", error)?,
        },
        Route::Hero(id) => match app.find(&id) {
            Some(Ok(saved)) => hero_page::saved(app, saved, tab),
            Some(Err(damaged)) => fail("This hero's save did not open.", damaged.error)?,
            None => fail(
                "This browser has no such hero.",
                LoadError::invalid("To send one, use its Share button, not the address bar."),
            )?,
        },
    })
}

pub fn frame(app: App, tools: Vec<View>, content: View) -> View {
    let rivals = when(move || !app.rivals.read().is_empty(), move || later(move || Ok((REST.get()?.rivals)(app))));
    group(vec![
        element("header").class("bar").holding(vec![named_home_link(), group(tools)]),
        element("main").holding(vec![trouble(app), rivals, content]),
    ])
}

/// Its name differs from the Second Wind button's.
fn named_home_link() -> View {
    landmark("a", "brand", "Second Wind home").attr("href", route::HOME).around(plain("Second Wind"))
}

fn trouble(app: App) -> View {
    live(move || {
        let Some(trouble) = app.trouble.get() else { return nothing() };
        let advice = format!("Your latest changes are not saved: {trouble}. They last until you close this page.");
        let actions = vec![
            button("primary", "Export unsaved heroes", move || app.export_unsaved()),
            button("", "Try saving again", move || app.change(&mut |library| library.retry())),
            link("button", route::HOME, "Make room"),
        ];
        block("trouble", vec![alert(vec![para("", advice), block("row", actions)])])
    })
}

fn messages(app: App) -> View {
    let body = |text: RwSignal<String>| {
        let close = named_button("close", "×", "Close message".to_owned(), move || text.set(String::new()));
        vec![block("", vec![live_text(move || text.get())]), close]
    };
    let error = when(move || !app.error.read().is_empty(), move || alert(body(app.error)));
    let news = when(move || !app.news.read().is_empty(), move || block("news", body(app.news)));
    landmark("aside", "messages", "Messages").holding(vec![error, announced(news)])
}
