//! A hero's page, saved or from a link.

use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::app::App;
use super::parts::{REST, later};
use super::route::{self, Tab};
use super::session::Session;
use super::view::{View, element};
use super::widgets::{block, button, button_if, group, keyed, landmark, memo, para, plain, when};
use super::{arrivals, build, dock, shell};
use crate::browser::page;
use crate::hero::Hero;
use crate::rules::named::Named;
use crate::save::library::{Saved, Shelf};

pub fn saved(app: App, saved: Saved, tab: Memo<Tab>) -> View {
    let id = saved.hero.id.clone();
    let session = Session::new(app, saved);
    show_name(session);
    Effect::new(move || {
        app.changed_elsewhere.track();
        untrack(|| session.catch_up());
    });
    undo_keys(session);

    let sharing = RwSignal::new(false);
    let tab_link = |each: Tab| {
        let current = move || (tab.get() == each).then_some("page");
        element("a")
            .text_attr("href", Some(route::to_hero(&id, each)))
            .live_attr("aria-current", Box::new(current))
            .around(plain(each.label()))
    };
    let travel = |(label, back): (&'static str, bool)| {
        button_if("", label, memo(move || session.can_travel(back)), Box::new(move || session.travel(back)))
    };
    let mut thumb: Vec<View> = Tab::all().map(tab_link).collect();
    thumb.extend([("Undo", true), ("Redo", false)].map(travel));
    let share = move || {
        sharing.update(|open| *open = !*open);
        page::scroll_to_top();
    };
    let tools = vec![
        landmark("nav", "tabs", "This hero").holding(thumb),
        block(
            "tools",
            vec![
                button("quiet", "Share", share),
                button("quiet", "Export", move || app.export(&session.hero.get_untracked())),
            ],
        ),
    ];
    let content = keyed(
        move || vec![tab.get().id().to_owned()],
        move |tab| match Tab::from_id(&tab).unwrap_or_default() {
            Tab::Build => build::build(session),
            Tab::Play => later(move || Ok((REST.get()?.play)(session))),
            Tab::Print => later(move || Ok((REST.get()?.print)(session.hero.into()))),
        },
    );
    shell::frame(
        app,
        tools,
        group(vec![
            when(move || sharing.get(), move || later(move || Ok((REST.get()?.share)(session, sharing)))),
            content,
        ]),
    )
}

pub fn linked(app: App, hero: Hero) -> View {
    let session = Session::new(app, Saved { hero, shelf: Shelf::default() });
    show_name(session);
    let save = button("primary", "Save a copy", move || arrivals::receive(app, vec![session.hero.get_untracked()], ""));
    let offer =
        block("panel row offer", vec![para("", "This hero came in a link. Save a copy to play or change it."), save]);
    shell::frame(
        app,
        Vec::new(),
        block("linked", vec![offer, build::sheet(session), dock::dock(vec![dock::explanation(session)])]),
    )
}

fn show_name(session: Session) {
    let name = session.part(|sheet| sheet.name.clone());
    Effect::new(move || page::set_title(&format!("{} · Second Wind", name.read())));
}

fn undo_keys(session: Session) {
    let listener = window_event_listener_untyped("keydown", move |event| {
        // Autofill sends a keydown that is no keyboard event.
        let Some(event) = event.dyn_ref::<web_sys::KeyboardEvent>() else { return };
        let back = match event.key().as_str() {
            _ if !(event.ctrl_key() || event.meta_key()) || event.alt_key() || event.is_composing() => return,
            "z" | "Z" => !event.shift_key(),
            "y" | "Y" => false,
            _ => return,
        };
        event.prevent_default();
        session.travel(back);
    });
    on_cleanup(move || listener.remove());
}
