//! The two screens that lead to paper: a hero's Print view, and the page for a whole table.

use leptos::prelude::*;

use super::choices;
use super::job::{self, Item};
use super::printer::{print_now, set_ticked, ticked};
use crate::hero::Hero;
use crate::systems;
use crate::ui::app::use_app;
use crate::ui::fields::switch;
use crate::ui::route;
use crate::ui::view::View;
use crate::ui::widgets::{
    Reader, block, button, details, heading, link, live, live_text, memo, named_block, nothing, para, plain,
};

pub fn hero_view(hero: Signal<Hero>) -> View {
    let more = link("", route::PRINT_MANY, "Several heroes, a blank sheet or the rules");
    let title = heading(1, live_text(move || format!("{} on paper", hero.read().name())));
    block("pr-table", vec![title, desk(Vec::new(), Some(more), Box::new(move || vec![Item::Hero(hero.get())]))])
}

pub fn table_view() -> View {
    let saved = untrack(|| use_app().saved_heroes());
    // With no heroes of their own yet, a GM has most likely come for the first ready-made ones.
    let mut wanted = saved.is_empty();
    let entries = RwSignal::new(Vec::new());
    let mut lists = vec![checklist(entries, "Saved heroes", saved.into_iter().map(Item::Hero).collect(), true)];
    for system in systems::fetched() {
        let heroes = system.ready_made_heroes().into_iter().map(|each| Item::Hero(each.hero)).collect();
        lists.push(checklist(entries, &format!("Ready-made for {}", system.name), heroes, wanted));
        wanted = false;
    }
    let aids = systems::fetched().into_iter().flat_map(|system| [Item::Blank(system), Item::Rules(system)]);
    lists.push(checklist(entries, "Blank sheets and rules", aids.chain([Item::EdenRules]).collect(), false));

    publish(entries);
    on_cleanup(|| set_ticked(Vec::new()));
    let title = heading(1, plain("Print for the table"));
    block("pr-table", vec![title, desk(lists, None, Box::new(ticked))])
}

type Entries = RwSignal<Vec<(Item, bool)>>;

/// Adds the items to the entries, and gives a fold with a switch for each and one for all.
fn checklist(entries: Entries, title: &str, items: Vec<Item>, on: bool) -> View {
    if items.is_empty() {
        return nothing();
    }
    let for_range = |label: String, from: usize, to: usize| {
        let set = move |on| {
            entries.write()[from..to].iter_mut().for_each(|entry| entry.1 = on);
            publish(entries);
        };
        switch(label, memo(move || entries.read()[from..to].iter().all(|entry| entry.1)), Box::new(set))
    };
    let first = entries.read_untracked().len();
    let labels: Vec<String> = items.iter().map(label).collect();
    entries.write_untracked().extend(items.into_iter().map(|item| (item, on)));
    let mut switches = vec![for_range("All of these".to_owned(), first, first + labels.len())];
    switches.extend(labels.into_iter().zip(first..).map(|(label, at)| for_range(label, at, at + 1)));
    details("fold", plain(title), RwSignal::new(on), block("pr-group", switches))
}

fn publish(entries: Entries) {
    set_ticked(entries.read_untracked().iter().filter(|(_, on)| *on).map(|(item, _)| item.clone()).collect());
}

fn label(item: &Item) -> String {
    match item {
        Item::Hero(hero) => hero.name().to_owned(),
        Item::Blank(system) => format!("Blank sheet, {}", system.name),
        Item::Rules(system) => format!("Rules summary, {}", system.name),
        Item::EdenRules => "Rules summary, Spirits of Eden".to_owned(),
    }
}

/// The controls beside the pages that they make.
fn desk(lists: Vec<View>, more: Option<View>, items: Reader<Vec<Item>>) -> View {
    let mut controls = vec![button("primary", "Print now", print_now), choices::controls()];
    controls.push(block("", lists));
    controls.push(para("hint", "Print at 100% scale. If a hero needs more pages, scroll the preview sideways."));
    controls.extend(more);
    let pages = move || {
        let choices = choices::current();
        let documents = job::documents(&items(), choices);
        if documents.is_empty() {
            return para("hint", "Tick something to print.");
        }
        block(job::paper_class(choices.paper), documents.into_iter().zip(1..).map(preview).collect())
    };
    block("pr-desk", vec![block("panel pr-controls", controls), block("pr-previews", vec![live(pages)])])
}

/// Columns the size of the paper break a document where the printer will.
fn preview((document, number): (View, i32)) -> View {
    let name = format!("Preview {number}");
    let strip = named_block("pr-strip", "group", name).attr("tabindex", "0").around(document);
    block("pr-frame", vec![strip])
}
