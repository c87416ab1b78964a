//! Fights saved for later, and the whole table as a file.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::FileList;

use super::desk::Desk;
use crate::browser::files;
use crate::table::fight::Group;
use crate::table::{Order, Prepared, format};
use crate::ui::fields::{Keyboard, file_button, local_field};
use crate::ui::view::View;
use crate::ui::widgets::{block, button, fold, group, live, memo, named_button, para, plain, section, span};

pub fn prepared(desk: Desk) -> View {
    let all = memo(move || desk.table.read().prepared.clone());
    let entry = move |Prepared { name, groups }: &Prepared| {
        let action = |face: &str, order: Order| {
            named_button("quiet", face, format!("{face} {name}"), move || desk.order_aloud(order.clone()))
        };
        let monsters = groups.iter().map(Group::text).collect::<Vec<_>>().join(", ");
        let about = block("gm-who", vec![span("name", name), span("hint", monsters)]);
        block(
            "gm-head",
            vec![about, action("Use", Order::Stage(name.clone())), action("Delete", Order::Discard(name.clone()))],
        )
    };
    let name = RwSignal::new(String::new());
    let save = button("", "Save for later", move || desk.order_aloud(Order::Prepare(name.get_untracked())));
    section(
        "panel stack",
        "Prepared fights",
        vec![
            live(move || group(all.read().iter().map(entry).collect())),
            block("pair", vec![local_field("Name of this fight", Keyboard::Line, name), save]),
            fold("fold", plain("Back up, or move to another device"), move || as_a_file(desk)),
        ],
    )
}

fn as_a_file(desk: Desk) -> View {
    let chosen = move |list: Option<FileList>| {
        let Some(file) = list.and_then(|files| files.get(0)) else { return };
        spawn_local(async move {
            match files::read_text(&file).await.and_then(|text| format::import(&text)) {
                _ if desk.table.is_disposed() => {}
                Ok(table) => desk.order_aloud(Order::Replace(Box::new(table))),
                Err(error) => desk.app.error.set(format!("{} was not loaded. {error}", file.name())),
            }
        });
    };
    let picker = file_button("Load a table", false, Box::new(chosen));
    let hint = "The file holds your table link, this fight and the prepared ones, but no heroes. Loading one replaces them all, and can be undone.";
    block(
        "stack",
        vec![block("row", vec![button("", "Export the table", move || desk.export()), picker]), para("hint", hint)],
    )
}
