//! On a phone Play is several screens long, so a row at the top leads to each part.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::ui::view::View;
use crate::ui::widgets::{button, landmark};

const PARTS: [(&str, &str); 5] = [
    ("HP", ".at-health"),
    ("Turn", ".at-turn"),
    ("Attack", ".at-attack"),
    ("Rest", ".at-rest"),
    ("Checks", ".at-checks"),
];

pub fn jumps() -> View {
    let jump = |&(label, selector): &(&str, &'static str)| button("quiet", label, move || _ = go_to(selector));
    let buttons: Vec<View> = PARTS.iter().map(jump).collect();
    landmark("nav", "jumps", "Jump to").holding(buttons)
}

/// The focus goes along, for those who use a keyboard or a screen reader.
fn go_to(selector: &str) -> Option<()> {
    let part: HtmlElement = document().query_selector(selector).ok()??.unchecked_into();
    part.set_attribute("tabindex", "-1").ok()?;
    part.focus().ok()?;
    part.scroll_into_view();
    Some(())
}
