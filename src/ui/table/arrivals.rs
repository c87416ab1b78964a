//! Bringing heroes to the table, and saying who is here.

use leptos::prelude::*;

use super::desk::Desk;
use crate::table::{Order, party};
use crate::ui::fields::{Keyboard, local_field, switch};
use crate::ui::imports;
use crate::ui::view::View;
use crate::ui::widgets::{block, button, fold, keyed, live_text, memo, para, section, when};

pub fn arrivals(desk: Desk) -> View {
    let (app, text) = (desk.app, RwSignal::new(String::new()));
    let read = button("primary", "Add to the party", move || imports::import_text(app, &text.get_untracked()));
    // A text that was refused stays, so that it can be mended.
    Effect::new(move || {
        if !app.news.read().is_empty() {
            text.set(String::new());
        }
    });
    let count = move || format!("Who is here ({} of {})", desk.party.read().len(), desk.saved.read().len());
    section(
        "panel stack gm-screen",
        "Bring heroes",
        vec![
            local_field("Players' links", Keyboard::Paragraphs, text),
            block("row", vec![read, imports::file_picker(app)]),
            para("hint", "Paste one link or several, chat and all, or import files. A newer link updates its hero."),
            when(
                move || !desk.saved.read().is_empty(),
                move || fold("fold", live_text(count), move || roll_call(desk)),
            ),
        ],
    )
}

fn roll_call(desk: Desk) -> View {
    let ids = move || desk.saved.read().iter().map(|member| member.hero.id.clone()).collect::<Vec<_>>();
    let one = move |id: String| {
        let name = party::find(&desk.saved.read(), &id).map(|member| member.hero.name().to_owned());
        let own = id.clone();
        let set = move |here: bool| _ = desk.order(Order::Attend(vec![id.clone()], here));
        switch(name.unwrap_or_default(), memo(move || !desk.table.read().absent.contains(&own)), Box::new(set))
    };
    let all = vec![
        button("", "Everyone", move || _ = desk.order(Order::Attend(untrack(ids), true))),
        button("", "No one", move || _ = desk.order(Order::Attend(untrack(ids), false))),
    ];
    block("stack", vec![block("row", all), block("gm-list", vec![keyed(ids, one)])])
}
