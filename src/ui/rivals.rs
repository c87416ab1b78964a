//! The choice between a saved hero and an arriving copy that differs.

use leptos::prelude::*;

use super::app::App;
use super::arrivals::{at_the_table, replace};
use super::view::View;
use super::widgets::{block, button, live, nothing, para, section, span};
use crate::hero::Hero;
use crate::save::library::Saved;
use crate::sheet::changes::{self, Difference};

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
