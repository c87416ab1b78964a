//! Small pieces that all views share. Each is compiled once, which keeps the wasm small.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::tachys::reactive_graph::OwnedView;
use leptos::tachys::view::keyed::keyed as keyed_list;

use super::view::{Element, View, element};

pub fn block(class: &'static str, children: Vec<View>) -> View {
    element("div").class(class).holding(children)
}

pub fn text_element(tag: &'static str, class: &'static str, text: String) -> View {
    element(tag).class(class).attr("dir", "auto").around(View::Text(text))
}

pub fn span(class: &'static str, text: impl Into<String>) -> View {
    text_element("span", class, text.into())
}

/// An empty text gives no element.
pub fn para(class: &'static str, text: impl Into<String>) -> View {
    let text: String = text.into();
    if text.is_empty() { nothing() } else { text_element("p", class, text) }
}

pub fn nothing() -> View {
    View::Text(String::new())
}

pub fn group(children: Vec<View>) -> View {
    View::Group(children)
}

pub fn heading(level: u8, text: View) -> View {
    element(["h1", "h2", "h3"][usize::from(level) - 1]).attr("dir", "auto").around(text)
}

pub fn plain(text: impl Into<String>) -> View {
    View::Text(text.into())
}

pub fn section(class: &'static str, title: &str, children: Vec<View>) -> View {
    element("section").class(class).holding(vec![heading(2, plain(title)), group(children)])
}

pub fn link(class: &'static str, href: impl Into<String>, text: impl Into<String>) -> View {
    element("a").class(class).text_attr("href", Some(href.into())).attr("dir", "auto").around(plain(text))
}

pub fn alert(children: Vec<View>) -> View {
    element("div").class("alert").attr("role", "alert").holding(children)
}

/// A block with a role and a name, for those who hear the page.
pub fn named_block(class: &'static str, role: &'static str, name: String) -> Element {
    element("div").class(class).attr("role", role).text_attr("aria-label", Some(name))
}

pub fn landmark(tag: &'static str, class: &'static str, name: &'static str) -> Element {
    element(tag).class(class).attr("aria-label", name)
}

/// What appears in it is read out.
pub fn announced(content: View) -> View {
    element("div").attr("aria-live", "polite").around(content)
}

pub fn button(class: &'static str, label: impl Into<String>, on_click: impl Fn() + 'static) -> View {
    pressable(class, None, plain(label), Box::new(on_click))
}

/// A button whose name says more than its face: "Delete" that is named "Delete Brakka".
pub fn named_button(class: &'static str, face: &str, name: String, on_click: impl Fn() + 'static) -> View {
    pressable(class, Some(name), plain(face), Box::new(on_click))
}

pub fn pressable(class: &'static str, name: Option<String>, face: View, on_click: Box<dyn Fn()>) -> View {
    clickable(class, on_click).text_attr("aria-label", name).around(face)
}

pub fn clickable(class: &'static str, on_click: Box<dyn Fn()>) -> Element {
    element("button").attr("type", "button").class(class).on("click", Box::new(move |_| on_click()))
}

/// A button that is greyed out unless it is `possible`.
pub fn button_if(class: &'static str, label: &str, possible: Memo<bool>, on_click: Box<dyn Fn()>) -> View {
    clickable(class, on_click)
        .live_attr("disabled", Box::new(move || (!possible.get()).then_some("")))
        .around(plain(label))
}

/// A button that shows whether it is chosen.
pub fn toggle(class: &'static str, chosen: Box<dyn Fn() -> bool>, on_click: Box<dyn Fn()>) -> Element {
    clickable(class, on_click)
        .live_attr("aria-pressed", Box::new(move || Some(if chosen() { "true" } else { "false" })))
}

pub fn chip(label: String, chosen: Memo<bool>, on_click: Box<dyn Fn()>) -> View {
    toggle("chip", Box::new(move || chosen.get()), on_click).around(plain(label))
}

pub type Reader<T> = Box<dyn Fn() -> T + Send + Sync>;

pub fn memo<T: PartialEq + Send + Sync + 'static>(read: impl Fn() -> T + Send + Sync + 'static) -> Memo<T> {
    fn shared<T: PartialEq + Send + Sync + 'static>(read: Reader<T>) -> Memo<T> {
        Memo::new(move |_| read())
    }
    shared(Box::new(read))
}

/// Runs again when a signal that it reads changes. Put no text field under it.
pub fn live(render: impl Fn() -> View + Send + Sync + 'static) -> View {
    fn shared(render: Reader<View>) -> View {
        View::Reactive(Box::new(move || Box::new(render.build())))
    }
    shared(Box::new(render))
}

pub fn live_text(read: impl Fn() -> String + Send + Sync + 'static) -> View {
    live(move || View::Text(read()))
}

/// Builds its content when the condition turns true, and leaves it alone while it stays so.
pub fn when(
    condition: impl Fn() -> bool + Send + Sync + 'static,
    render: impl Fn() -> View + Send + Sync + 'static,
) -> View {
    fn shared(holds: Memo<bool>, render: Reader<View>) -> View {
        live(move || if holds.get() { untrack(&render) } else { nothing() })
    }
    shared(memo(condition), Box::new(render))
}

/// One row for each key. A row whose key stays is not rebuilt.
pub fn keyed(
    keys: impl Fn() -> Vec<String> + Send + Sync + 'static,
    row: impl Fn(String) -> View + Send + Sync + 'static,
) -> View {
    rows_of(memo(keys), Arc::new(row))
}

pub fn rows_of(keys: Memo<Vec<String>>, row: Arc<dyn Fn(String) -> View + Send + Sync>) -> View {
    // As Leptos's `<For>`: each row has an owner that outlasts changes to the list.
    let parent = Owner::current().unwrap_or_default();
    let owned_row = move |_, key| {
        let owner = parent.with(Owner::new);
        (drop, OwnedView::new_with_owner(owner.with(|| untrack(|| row(key))), owner))
    };
    let rows = move || keyed_list(keys.get(), String::clone, owned_row.clone());
    View::Reactive(Box::new(move || Box::new(rows.build())))
}

/// A `<details>` whose content is built only while it is open.
pub fn fold(class: &'static str, summary: View, content: impl Fn() -> View + Send + Sync + 'static) -> View {
    let open = RwSignal::new(false);
    details(class, summary, open, when(move || open.get(), content))
}

pub fn details(class: &'static str, summary: View, open: RwSignal<bool>, content: View) -> View {
    let toggled = move |event| _ = open.try_set(event_target::<web_sys::HtmlDetailsElement>(&event).open());
    element("details")
        .class(class)
        .live_attr("open", Box::new(move || open.get().then_some("")))
        .on("toggle", Box::new(toggled))
        .holding(vec![element("summary").around(summary), content])
}
